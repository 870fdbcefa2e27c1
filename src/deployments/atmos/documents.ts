// Reads each of Atmos's YAML files once, as a value in which templates and functions are opaque.
import type { FileReader } from "../../config/file-reader.ts";
import { skippedFile, type ConfigFile } from "../../config/module.ts";
import { dataValue } from "../../eval/expressions/literal.ts";
import { UnreadableFile } from "../../source/errors.ts";
import { SourceFile, startOf, textOf, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Expression } from "../../syntax/ast.ts";
import { ParseError } from "../../syntax/parse-error.ts";
import { literalString } from "../../syntax/walk.ts";
import { LimitExceeded } from "../../value/limits.ts";
import { opaque, opaqueCall, writtenAs } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { object, tuple, type Value } from "../../value/value.ts";
import { parseAtmosYaml } from "./yaml-tree.ts";

export interface YamlDocument {
  /** It has no body. Its problem says why the value is opaque. */
  readonly file: ConfigFile;
  readonly tree: Expression | undefined;
  readonly value: Value;
  readonly start: Span;
}

export class Documents {
  readonly #documents = new Map<string, YamlDocument | undefined>();

  constructor(private readonly reader: FileReader) {}

  /** Undefined if there is no such file. */
  read(path: string): YamlDocument | undefined {
    return memo(this.#documents, path, () => this.#parse(path));
  }

  #parse(path: string): YamlDocument | undefined {
    const { data, revision } = this.reader;
    let source: SourceFile | undefined;
    try {
      source = data.file(revision, path, undefined);
      if (!source) return undefined;
      const tree = parseAtmosYaml(source);
      const value = valueOf(tree, new Map());
      return {
        file: { source, body: { attributes: [], blocks: [] } },
        tree,
        value,
        start: startOf(source),
      };
    } catch (error) {
      return unreadable(source ?? new SourceFile(path, ""), error);
    }
  }
}

function unreadable(source: SourceFile, error: unknown): YamlDocument {
  const isExpected = [ParseError, UnreadableFile, LimitExceeded, RangeError].some(
    (kind) => error instanceof kind,
  );
  if (!isExpected) throw error;
  const file =
    error instanceof ParseError
      ? skippedFile(
          source,
          "this is not YAML, or only becomes YAML once it is rendered",
          error.span,
        )
      : skippedFile(source, (error as Error).message);
  return { file, tree: undefined, value: opaque(ANY, source.path), start: startOf(source) };
}

/** `known` keeps aliases from being worked out again at each use. */
function valueOf(node: Expression, known: Map<Expression, Value>): Value {
  if (node.kind === "call")
    return writtenAs(opaqueCall(ANY, node.name, node.args.map(dataValue)), node);
  if (node.kind === "tuple") {
    return memo(known, node, () => {
      const items = node.items.map((item) => valueOf(item, known));
      return tuple(items, node);
    });
  }
  if (node.kind !== "object") return dataValue(node);
  return memo(known, node, () => {
    const entries = node.entries.map(
      ({ key, value }) => [keyText(key), valueOf(value, known)] as const,
    );
    return object(new Map(entries), node);
  });
}

/** A key with a template in it keeps its text, which `hasTemplate` shows. */
function keyText(key: Expression): string {
  return literalString(key.kind === "call" ? key.args[0] : key) ?? textOf(key);
}
