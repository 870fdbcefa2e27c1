import type { Span } from "../source/source-file.ts";

/** Offsets into a text. The end is exclusive. */
export type Range = Pick<Span, "start" | "end">;

export interface Body {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

/** Spans `name = value`. */
export interface Attribute extends Span {
  readonly name: string;
  readonly value: Expression;
}

/** Spans the whole block, closing brace included. */
export interface Block extends Span, Body {
  readonly type: string;
  readonly labels: readonly string[];
  /** Where the type and labels end. */
  readonly headerEnd: number;
}

export type Expression =
  | Literal
  | LongNumber
  | Template
  | TemplateLoop
  | Wrapped
  | TupleExpression
  | ObjectExpression
  | Variable
  | GetAttribute
  | Index
  | Splat
  | SplatItem
  | Call
  | Unary
  | Binary
  | Conditional
  | For;

/**
 * Also a string or heredoc with no interpolation, and a bare object key. Strings are unescaped and
 * in NFC.
 */
export interface Literal extends Span {
  readonly kind: "literal";
  readonly value: string | number | boolean | null;
}

/** A number that a double cannot hold exactly. */
export interface LongNumber extends Span {
  readonly kind: "longNumber";
}

/** Its parts are joined as strings. An `if` directive is a conditional over two templates. */
export interface Template extends Span {
  readonly kind: "template";
  readonly parts: readonly Expression[];
}

/** A template's `for` directive: the results of the loop, joined. */
export interface TemplateLoop extends Span {
  readonly kind: "templateLoop";
  readonly loop: For;
}

/** `(x)` or `"${x}"`, both of which give `x` unchanged. */
export interface Wrapped extends Span {
  readonly kind: "wrapped";
  readonly inner: Expression;
}

export interface TupleExpression extends Span {
  readonly kind: "tuple";
  readonly items: readonly Expression[];
}

export interface ObjectExpression extends Span {
  readonly kind: "object";
  /** In written order, repeats kept. */
  readonly entries: readonly ObjectEntry[];
}

/** Spans the key and the value, without a trailing comma. */
export interface ObjectEntry extends Span {
  readonly key: Expression;
  readonly value: Expression;
  /** In YAML, the `<<` entry that brought this one in. */
  readonly merged?: Span;
}

export interface Variable extends Span {
  readonly kind: "variable";
  readonly name: string;
}

export interface GetAttribute extends Span {
  readonly kind: "attribute";
  readonly source: Expression;
  readonly name: string;
}

/** `x[key]`, and the legacy `x.0`. */
export interface Index extends Span {
  readonly kind: "index";
  readonly source: Expression;
  readonly key: Expression;
}

/**
 * `source[*].a.b` or `source.*.a.b`; `each` is the traversal, whose innermost source is a
 * `SplatItem`.
 */
export interface Splat extends Span {
  readonly kind: "splat";
  readonly source: Expression;
  readonly each: Expression;
}

export interface SplatItem extends Span {
  readonly kind: "splatItem";
}

export interface Call extends Span {
  readonly kind: "call";
  /** With its namespace, if any: `provider::aws::arn_parse`. */
  readonly name: string;
  readonly args: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly spread: boolean;
}

export interface Unary extends Span {
  readonly kind: "unary";
  readonly operator: "!" | "-";
  readonly operand: Expression;
}

export type BinaryOperator =
  "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

export interface Binary extends Span {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Conditional extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface For extends Span {
  readonly kind: "for";
  readonly keyName: string | undefined;
  readonly valueName: string;
  readonly collection: Expression;
  /** Set for the object form. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly filter: Expression | undefined;
  /** The value is followed by `...`. */
  readonly grouped: boolean;
}
