import type * as Yaml from "yaml";
import { requireLibrary } from "../../support/assets.ts";
import { UnreadableFile } from "../../source/errors.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../ast.ts";
import { Mistake } from "../parse-error.ts";
import { checkNesting, MAX_ALIASED_VALUES } from "../limits.ts";
import { literal } from "../literals.ts";
import { yamlScalar } from "./scalars.ts";

let library: typeof Yaml | undefined;

/** Throws a `Mistake` where `yamldecode` fails. */
export function readYaml(file: SourceFile): Expression {
  const yaml = (library ??= requireLibrary("yaml") as typeof Yaml);
  const spanAt = (start: number, end = start): Span => ({ file, start, end });
  const composer = new yaml.Composer({
    schema: "failsafe",
    resolveKnownTags: false,
    uniqueKeys: false,
    merge: false,
  });
  const [document, second] = composer.compose(tokensOf(file.text, yaml));
  if (!document) throw new Mistake(spanAt(0), "There is no YAML document.");
  const error = document.errors.find(
    ({ message }) => !message.startsWith("Comments must be separated"),
  );
  if (error && error.message.startsWith("Missing closing")) {
    // Terraform lets quotes run on at any indentation, and the library does not.
    throw new UnreadableFile(
      `the quote near line ${file.positionAt(error.pos[0]).line} is not closed within its indentation`,
    );
  }
  if (error) throw new Mistake(spanAt(...error.pos), `${error.message}.`);
  if (second) throw new Mistake(spanAt(second.range[0]), "Only one YAML document is allowed.");
  if (document.directives.yaml.explicit && document.directives.yaml.version !== "1.1")
    throw new Mistake(spanAt(0), "Only %YAML 1.1 is allowed.");
  return new YamlLowering(file, yaml).lower(document.contents, 0, 0);
}

/** Refuses deep nesting as it is met, before the library recurses into it. */
function* tokensOf(text: string, yaml: typeof Yaml): Generator<Yaml.CST.Token> {
  const parser = new yaml.Parser();
  for (const lexeme of lenientLexer(yaml).lex(text)) {
    yield* parser.next(lexeme);
    checkNesting(parser.stack.length);
  }
  yield* parser.end();
}

/** Terraform lets brackets run on at any indentation. The library has no option for that, so its lexer is told to expect none. */
function lenientLexer(yaml: typeof Yaml): Yaml.Lexer {
  let expected = 0;
  return Object.defineProperty(new yaml.Lexer(), "indentNext", {
    get(this: { flowLevel: number }) {
      return this.flowLevel > 0 ? 0 : expected;
    },
    set(indent: number) {
      expected = indent;
    },
  });
}

interface Anchor {
  readonly value: Expression;
  /** How many values it holds and how deep they go, with its own aliases written out. */
  readonly size: number;
  readonly height: number;
}

class YamlLowering {
  /** Undefined while an anchor's own value is being read. */
  private readonly anchors = new Map<string, Anchor | undefined>();
  private written = 0;
  private aliased = 0;
  private deepest = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly yaml: typeof Yaml,
  ) {}

  /** A value that is left out is a null at `offset`. */
  lower(node: Yaml.ParsedNode | null, offset: number, depth: number): Expression {
    if (!node) return literal({ file: this.file, start: offset, end: offset }, null);
    const span = this.spanOf(node);
    if (this.yaml.isAlias(node)) return this.alias(node.source, span, depth);
    if (node.anchor === undefined) return this.content(node, span, depth);

    const [sizeBefore, deepestBefore] = [this.written + this.aliased, this.deepest];
    this.anchors.set(node.anchor, undefined);
    this.deepest = depth;
    const value = this.content(node, span, depth);
    this.anchors.set(node.anchor, {
      value,
      size: this.written + this.aliased - sizeBefore,
      height: this.deepest - depth,
    });
    this.reach(deepestBefore);
    return value;
  }

  private spanOf({ range: [start, end] }: Yaml.ParsedNode): Span {
    return {
      file: this.file,
      start,
      end: start + this.file.text.slice(start, end).trimEnd().length,
    };
  }

  private reach(depth: number): void {
    checkNesting(depth);
    this.deepest = Math.max(this.deepest, depth);
  }

  private alias(name: string, span: Span, depth: number): Expression {
    const anchor = this.anchors.get(name);
    if (!anchor)
      throw new Mistake(span, "An alias must come after the whole of its anchor's value.");
    if ((this.aliased += anchor.size) > MAX_ALIASED_VALUES)
      throw new UnreadableFile(`its aliases stand for more than ${MAX_ALIASED_VALUES} values`);
    this.reach(depth + anchor.height);
    return anchor.value;
  }

  private content(
    node: Exclude<Yaml.ParsedNode, Yaml.Alias.Parsed>,
    span: Span,
    depth: number,
  ): Expression {
    const { yaml } = this;
    this.written++;
    this.reach(depth);
    const tag = node.tag?.replace(/^tag:yaml\.org,2002:/, "");
    if (yaml.isScalar(node)) return this.scalar(node, span, tag);
    if (tag !== undefined && tag !== (yaml.isMap(node) ? "map" : "seq"))
      throw new Mistake(span, "Unsupported tag.");
    if (yaml.isMap(node))
      return {
        kind: "object",
        ...span,
        entries: node.items.flatMap((pair) => this.entries(pair, span.start, depth + 1)),
      };
    return {
      kind: "tuple",
      ...span,
      items: node.items.map((item) => this.lower(item, span.start, depth + 1)),
    };
  }

  private scalar(
    { type, source }: Yaml.Scalar.Parsed,
    span: Span,
    tag: string | undefined,
  ): Expression {
    // The library ends a block scalar with a line break even when the file stops without one.
    const lacksLineBreak = type?.startsWith("BLOCK") && !this.file.text.includes("\n", span.end);
    const text = lacksLineBreak ? source.replace(/\n$/, "") : source;
    // A folded scalar is read like a plain one, and then made a string: `>- yes` is "true".
    return type === "BLOCK_FOLDED"
      ? asString(yamlScalar(span, text, false, tag), span)
      : yamlScalar(span, text, type !== "PLAIN", tag);
  }

  /** One entry, or for `<<` the entries that it merges in. */
  private entries(
    pair: Yaml.Pair<Yaml.ParsedNode, Yaml.ParsedNode | null>,
    offset: number,
    depth: number,
  ): readonly ObjectEntry[] {
    const keySpan = this.spanOf(pair.key);
    const key = asKey(this.lower(pair.key, offset, depth), keySpan);
    const value = this.lower(pair.value, keySpan.end, depth);
    const span = { ...keySpan, end: pair.value ? this.spanOf(pair.value).end : keySpan.end };
    if (key.kind !== "literal" || key.value !== "<<") return [{ ...span, key, value }];
    if (value.kind !== "object") throw new Mistake(span, "Only a single mapping can be merged.");
    // What is repeated within the merged mapping belongs to that mapping: only its result comes here.
    const winners = new Map(
      value.entries.map((entry) => [entry.key.kind === "literal" ? entry.key.value : entry, entry]),
    );
    return Array.from(
      this.yaml.isAlias(pair.value) ? winners.values() : value.entries,
      (entry) => ({ ...entry, merged: span }),
    );
  }
}

function asKey(key: Expression, span: Span): Expression {
  if (key.kind === "longNumber" || (key.kind === "literal" && key.value !== null))
    return asString(key, span);
  throw new Mistake(span, "Only strings are allowed as mapping keys.");
}

function asString(scalar: Expression, span: Span): Expression {
  if (scalar.kind !== "literal" || scalar.value === null) return scalar;
  const text = String(scalar.value);
  // JavaScript spells the largest and smallest numbers with an exponent and Terraform does not, so those stay numbers.
  return typeof scalar.value === "number" && text.includes("e") ? scalar : literal(span, text);
}
