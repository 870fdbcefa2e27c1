// Parses YAML as Atmos does, which is not as `yamldecode` does: `no` is a string, a mapping's own
// keys outrank merged ones, and there are templates and functions.
import type * as Yaml from "yaml";
import { startOf, textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { requireLibrary } from "../../support/assets.ts";
import type { Expression, ObjectEntry } from "../../syntax/ast.ts";
import { literal, normalised, numberLiteral } from "../../syntax/literals.ts";
import { ParseError } from "../../syntax/parse-error.ts";
import { literalString } from "../../syntax/walk.ts";

const { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = requireLibrary(
  "yaml",
) as typeof Yaml;

const TEMPLATE_ACTION = /\{\{.*?\}\}/g;
/** Stands for each character of a template's action while the text is parsed. */
const MASK = "\ue000";

/**
 * A template or a YAML function becomes a call, whose one argument is its text. Throws a
 * `ParseError` if the text is not YAML even without its templates.
 */
export function parseAtmosYaml(file: SourceFile): Expression {
  const masked = file.text.replace(TEMPLATE_ACTION, (action) => MASK.repeat(action.length));
  const { errors, contents } = parseDocument(masked, { uniqueKeys: false, prettyErrors: false });
  const problem = errors.find(({ code }) => code !== "MULTIPLE_DOCS");
  if (problem) {
    const [start, end] = problem.pos;
    throw new ParseError({ file, start, end }, problem.message);
  }
  return new TreeBuilder(file).node(contents, startOf(file));
}

class TreeBuilder {
  readonly #anchors = new Map<string, Expression>();

  constructor(private readonly file: SourceFile) {}

  /** `parent` stands in for the span of a node that is left out. */
  node(node: unknown, parent: Span): Expression {
    if (!isNode(node) || !node.range) return literal(parent, null);
    const [start, end] = node.range;
    const span = { file: this.file, start, end: this.#withoutTrailingSpace(start, end) };
    if (isAlias(node)) {
      const anchored = this.#anchors.get(node.source);
      if (!anchored) throw new ParseError(span, "An alias must come after its anchor's value.");
      return anchored;
    }
    const expression = this.#content(node, span);
    if (node.anchor) this.#anchors.set(node.anchor, expression);
    return expression;
  }

  #withoutTrailingSpace(start: number, end: number): number {
    return start + this.file.text.slice(start, end).trimEnd().length;
  }

  #content(node: Yaml.Node, span: Span): Expression {
    if (node.tag?.startsWith("!")) return call(node.tag, textOf(span), span);
    if (isSeq(node))
      return { kind: "tuple", ...span, items: node.items.map((item) => this.node(item, span)) };
    if (isMap(node)) return { kind: "object", ...span, entries: this.#entries(node, span) };
    return isScalar(node) ? scalar(node, span) : literal(span, null);
  }

  #entries({ items }: Yaml.YAMLMap, parent: Span): ObjectEntry[] {
    const written = items.map((pair) => {
      const key = this.node(pair.key, parent);
      const value = this.node(pair.value, key);
      const end = (isNode(pair.value) ? pair.value.range?.[1] : undefined) ?? key.end;
      const { file, start } = key;
      return { file, start, end: this.#withoutTrailingSpace(start, end), key, value };
    });
    const isMerge = ({ key }: ObjectEntry): boolean => literalString(key) === "<<";
    const own = written.filter((entry) => !isMerge(entry));
    const names = new Set(own.map(({ key }) => literalString(key)));
    const merged: ObjectEntry[] = [];
    for (const entry of written.filter(isMerge).flatMap(entriesToMerge)) {
      if (!names.has(literalString(entry.key))) merged.push(entry);
      names.add(literalString(entry.key));
    }
    return [...merged, ...own];
  }
}

/** Of several merged mappings, the first has precedence. */
function entriesToMerge(merge: ObjectEntry): readonly ObjectEntry[] {
  const mappings = merge.value.kind === "tuple" ? merge.value.items : [merge.value];
  return mappings.flatMap((mapping) => {
    if (mapping.kind !== "object") throw new ParseError(merge, "Only mappings can be merged.");
    return mapping.entries;
  });
}

function scalar({ value, source = "" }: Yaml.Scalar, span: Span): Expression {
  if (typeof value === "string") {
    if (!value.includes(MASK)) return literal(span, normalised(value));
    return call("template", textOf(span).replace(/^(["'])(.*)\1$/s, "$2"), span);
  }
  // Go reads digits after a zero as octal, where YAML 1.2 does not.
  if (/^0[0-7]+$/.test(source)) return literal(span, parseInt(source, 8));
  if (typeof value === "number")
    return /^\d+$/.test(source) ? numberLiteral(span, source) : literal(span, value);
  return literal(span, typeof value === "boolean" ? value : null);
}

function call(name: string, text: string, span: Span): Expression {
  return { kind: "call", ...span, name, args: [literal(span, text)], spread: false };
}
