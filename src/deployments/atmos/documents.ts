// Reads each of Atmos's YAML files once, as a value in which templates and functions are opaque.
import type { FileReader } from "../../config/file-reader.ts";
import type { ConfigFile } from "../../config/module.ts";
import { dataValue } from "../../eval/expressions/literal.ts";
import { UnreadableFile } from "../../source/errors.ts";
import { SourceFile, textOf, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Expression } from "../../syntax/ast.ts";
import { ParseError } from "../../syntax/parse-error.ts";
import { literalString } from "../../syntax/walk.ts";
import { LimitExceeded } from "../../value/limits.ts";
import { opaque, opaqueCall, writtenAs } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { isMapping, isSequence, object, tuple, type Value } from "../../value/value.ts";
import { parseAtmosYaml } from "./yaml-tree.ts";

export interface YamlDocument {
  /** It has no body. Its problem says why the value is opaque. */
  readonly file: ConfigFile;
  readonly tree: Expression | undefined;
  readonly value: Value;
  readonly start: Span;
}

const NO_BODY = { attributes: [], blocks: [] };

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
      return { file: { source, body: NO_BODY }, tree, value, start: startOf(source) };
    } catch (error) {
      return unreadable(source ?? new SourceFile(path, ""), error);
    }
  }
}

const startOf = (file: SourceFile): Span => ({ file, start: 0, end: 0 });

function unreadable(source: SourceFile, error: unknown): YamlDocument {
  const isExpected = [ParseError, UnreadableFile, LimitExceeded, RangeError].some(
    (kind) => error instanceof kind,
  );
  if (!isExpected) throw error;
  const start = startOf(source);
  const problem =
    error instanceof ParseError
      ? { span: error.span, message: "this is not YAML, or only becomes YAML once it is rendered" }
      : { span: start, message: (error as Error).message };
  const file = { source, body: NO_BODY, problem: { kind: "skipped", ...problem } } as const;
  return { file, tree: undefined, value: opaque(ANY, source.path), start };
}

/** `known` keeps aliases from being worked out again at each use. */
function valueOf(node: Expression, known: Map<Expression, Value>): Value {
  if (node.kind === "call")
    return writtenAs(opaqueCall(ANY, node.name, node.args.map(dataValue)), node);
  if (node.kind === "tuple")
    return memo(known, node, () =>
      tuple(
        node.items.map((item) => valueOf(item, known)),
        node,
      ),
    );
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

export const hasTemplate = (text: string): boolean => text.includes("{{");

/** The value under some keys. An opaque value on the way stands for all that is in it. */
export function valueAt(top: Value | undefined, ...keys: readonly string[]): Value | undefined {
  let value = top;
  for (const key of keys) {
    if (!value || value.kind === "opaque") return value;
    value = isMapping(value) ? value.entries.get(key) : undefined;
  }
  return value;
}

/** The text of a string, a number or a template. */
export function textAt(top: Value | undefined, ...keys: readonly string[]): string | undefined {
  const value = valueAt(top, ...keys);
  if (value?.kind === "string" || value?.kind === "number") return String(value.value);
  const operation = value?.kind === "opaque" ? value.operation : undefined;
  const isTemplate = operation?.kind === "call" && operation.name === "template";
  return isTemplate ? textAt(operation.args[0]) : undefined;
}

export function itemsAt(top: Value | undefined, ...keys: readonly string[]): readonly Value[] {
  const value = valueAt(top, ...keys);
  return value && isSequence(value) ? value.items : [];
}

export function textsAt(top: Value | undefined, ...keys: readonly string[]): string[] {
  return itemsAt(top, ...keys).flatMap((item) => textAt(item) ?? []);
}

export function isFalseAt(top: Value | undefined, ...keys: readonly string[]): boolean {
  const value = valueAt(top, ...keys);
  return value?.kind === "bool" && !value.value;
}

/** Fills in the templates that only name a field, such as `{{ .vars.stage }}`. Others stay. */
export function withFields(text: string, fields: Value | undefined): string {
  return text.replace(/\{\{-?\s*\.([\w.]+)\s*-?\}\}/g, (action, path: string) => {
    return textAt(fields, ...path.split(".")) ?? action;
  });
}
