// The values of the Terraform language, and two more: an unknown value, which Terraform will not
// know until apply, and an opaque value, which Terraform will know during the plan and we do not.
import type { Span } from "../source/source-file.ts";
import type { Attribute, BinaryOperator, Block, Expression } from "../syntax/ast.ts";
import type { Cause } from "./cause.ts";
import { checkWeight } from "./limits.ts";
import { ANY, BOOL, NUMBER, STRING, type Type } from "./type.ts";

// The bits of `flags`. Marks come first.
export const SENSITIVE = 1;
export const EPHEMERAL = 2;
export const MARKS = SENSITIVE | EPHEMERAL;
/** A mark shifted by this much says that the value or something inside it has the mark. */
const DEEP_MARK_SHIFT = 2;
/** These three hold for a value or anything inside it. */
export const HAS_UNKNOWN = 16;
export const HAS_OPAQUE = 32;
/** It has an opaque part that could turn out to hold an unknown. */
export const MAY_HIDE_UNKNOWN = 64;
/** Terraform may have converted it to the type of something opaque. */
export const LOOSELY_TYPED = 128;
/** It is an opaque number that is certainly not whole. */
export const FRACTIONAL = 256;
const INHERITED = (MARKS << DEEP_MARK_SHIFT) | HAS_UNKNOWN | HAS_OPAQUE | MAY_HIDE_UNKNOWN;

interface Common {
  readonly flags: number;
  /** Its size with every shared part counted, which bounds the cost of a deep operation. */
  readonly weight: number;
  /** Where it was written, if it was. */
  readonly origin: Span | undefined;
}

export interface StringValue extends Common {
  readonly kind: "string";
  readonly value: string;
}
export interface NumberValue extends Common {
  readonly kind: "number";
  readonly value: number;
}
export interface BoolValue extends Common {
  readonly kind: "bool";
  readonly value: boolean;
}
export interface NullValue extends Common {
  readonly kind: "null";
  readonly type: Type;
}

/** Two values that met under one key, or as one element of a set. */
export interface Collision {
  readonly key: Value;
  readonly earlier: Value;
  readonly later: Value;
  /** The call that merged them, for a key lost in `merge([...]...)`. */
  readonly merge?: Span;
}

interface Container extends Common {
  /** The element type; `any` for a tuple or an object. */
  readonly element: Type;
  /** What was lost on the way here, which matters if this feeds a `for_each`. */
  readonly collisions?: readonly Collision[];
  /** Worked out when first asked for. Copies share them, so a copy must not have other elements. */
  cachedType: Type | undefined;
  cachedHash: number;
}

export interface Sequence extends Container {
  readonly kind: "list" | "set" | "tuple";
  readonly items: readonly Value[];
}

export interface Mapping extends Container {
  readonly kind: "map" | "object";
  /** The entries are in no particular order; see `sortedEntries`. */
  readonly entries: ReadonlyMap<string, Value>;
}

/** What is certain about an unknown. `min` and `max` bound a number, or a collection's length. */
export interface Refinement {
  readonly notNull?: boolean;
  readonly prefix?: string;
  readonly min?: number;
  readonly max?: number;
  /** It has opaque parts, so Terraform may know more than this. */
  readonly incomplete?: boolean;
}

/** Not known until apply. */
export interface Unknown extends Common {
  readonly kind: "unknown";
  readonly type: Type;
  readonly cause: Cause;
  readonly refinement: Refinement;
}

/** The question about an opaque value whose possible answers would let evaluation go further. */
export type CaseSplit =
  | { readonly kind: "truth" | "count" | "name"; readonly subject: Opaque }
  | { readonly kind: "equality"; readonly subject: Opaque; readonly other: Value }
  | { readonly kind: "key"; readonly subject: Opaque; readonly keys: Mapping }
  | { readonly kind: "elements"; readonly subject: Opaque; readonly keyed: boolean };

/** The parts of one iteration of a `for`. The key is null if the loop makes a list. */
export interface Iteration {
  readonly filter: Value;
  readonly key: Value;
  readonly value: Value;
}

/** How an opaque value was computed. Rules look through it to see what the value could be. */
export type Operation = Readonly<
  /** A value from outside the configuration, such as an unset variable or an attribute in state. */
  | { kind: "symbol"; name: string; isUnevaluated?: true }
  /** Something that depends on other values in a way that nothing looks into. */
  | { kind: "derived"; name: string; dependencies: readonly Value[] }
  | { kind: "call"; name: string; args: readonly Value[] }
  | { kind: "not"; operand: Value }
  | { kind: "binary"; operator: BinaryOperator; left: Value; right: Value }
  | { kind: "conditional"; condition: Value; whenTrue: Value; whenFalse: Value }
  | { kind: "template"; parts: readonly Value[] }
  | { kind: "index"; collection: Value; key: Value }
  | { kind: "splat"; source: Value; each?: Value }
  /** Any one key, or any one element, of an opaque collection. */
  | { kind: "key" | "element"; collection: Value }
  /** A `for` over an opaque collection, with one iteration that stands for them all. */
  | ({ kind: "listFor" | "objectFor"; collection: Value } & Iteration)
  /** A `for` over a known collection, with the iterations whose filter is opaque. */
  | { kind: "filteredFor"; certain: Value; uncertain: readonly Iteration[] }
  /** An object with some opaque keys, which `entries` holds under made-up names. */
  | { kind: "object"; opaqueKeys: Sequence; entries: Mapping }
  /** All instances of a block whose `count` or `for_each` is opaque. */
  | { kind: "instances"; repetition: Value; address: string; samples: Sequence }
  /** An output of a module that cannot be read. */
  | { kind: "unreadOutput"; module: string; output: string }
  /** The text of a file. `candidates` holds the texts that an opaque path can name. */
  | { kind: "file"; path: Value; candidates?: Mapping }
>;

/** Terraform will know it and we do not. Opaque values with equal operations are equal. */
export interface Opaque extends Common {
  readonly kind: "opaque";
  /** Here `any` means that we do not know the type. */
  readonly type: Type;
  readonly operation: Operation;
  readonly split: CaseSplit | undefined;
  cachedHash: number;
}

/** What was done with a null. */
export type NullUse = "read" | "key" | "loop" | "template" | "operand" | "condition" | "input";

/** The keys and positions that lead into a value. */
export type ValuePath = readonly (string | number)[];

/** Why evaluation failed. A `reason` is in our own words, and never holds the user's text. */
export type Fault = Readonly<
  | { kind: "missingKey"; collection: Value; key: Value }
  /** The block is a resource or a module call. With no key, the reference needs one. */
  | { kind: "missingInstance"; address: string; block: Block; key: Value | undefined }
  | { kind: "missingOutput"; address: string; name: string; outputs: readonly string[] }
  | { kind: "null"; use: NullUse; value: Value }
  | { kind: "notCollection"; use: "index" | "attribute" | "loop"; value: Value }
  /** The part at `path` cannot be converted, or lacks an attribute that its type needs. */
  | { kind: "mismatch"; path: ValuePath; value: Value; target: Type }
  | { kind: "missingAttribute"; path: ValuePath; value: Mapping; name: string }
  | { kind: "missingFile"; path: string; given: Value }
  | { kind: "undecodable"; span: Span; reason: string }
  | { kind: "missingTemplateVariable"; span: Span; name: string; given: Mapping }
  /** A template failed, or else every argument of `try`, of which this is the last one's error. */
  | { kind: "inTemplate" | "everyAttempt"; inner: ErrorValue }
  | { kind: "unknownFunction"; nearest: string }
  | { kind: "falseCondition"; check: Block; condition: Attribute }
  /** Any other failure, with the arguments of the function that it happened in. */
  | { kind: "refused"; reason: string; args: readonly Value[] }
  /** It fails only on a path that an opaque value may not take. */
  | { kind: "possible" }
>;

/** Evaluation failed. Errors never sit inside collections. */
export interface ErrorValue extends Common {
  readonly kind: "error";
  readonly fault: Fault;
  /** The innermost expression that failed. */
  readonly node: Expression | undefined;
  /** The errors of other parts of the expression that this came out of. */
  readonly others: readonly ErrorValue[];
}

export type Value =
  | StringValue
  | NumberValue
  | BoolValue
  | NullValue
  | Sequence
  | Mapping
  | Unknown
  | Opaque
  | ErrorValue;

/** The text must be in NFC already. */
export function string(value: string, origin?: Span): StringValue {
  return { kind: "string", flags: 0, weight: checkWeight(1 + (value.length >> 4)), origin, value };
}

/**
 * Makes a string from text that an operation has put together, which Terraform normalises again.
 */
export function normalized(value: string, origin?: Span): StringValue {
  checkWeight(value.length >> 4);
  return string(value.normalize("NFC"), origin);
}

export const number = (value: number, origin?: Span): NumberValue => ({
  kind: "number",
  flags: 0,
  weight: 1,
  origin,
  value,
});
export const bool = (value: boolean, origin?: Span): BoolValue => ({
  kind: "bool",
  flags: 0,
  weight: 1,
  origin,
  value,
});
export const nullOf = (type: Type, origin?: Span): NullValue => ({
  kind: "null",
  flags: 0,
  weight: 1,
  origin,
  type,
});
export const failure = (fault: Fault): ErrorValue => ({
  kind: "error",
  flags: 0,
  weight: 1,
  origin: undefined,
  fault,
  node: undefined,
  others: [],
});
export const error = (reason: string): ErrorValue => failure({ kind: "refused", reason, args: [] });

/** Does not convert, sort or merge the items; `set.ts` makes sets. */
export function sequence(
  kind: Sequence["kind"],
  element: Type,
  items: readonly Value[],
  origin?: Span,
): Sequence {
  let flags = 0;
  let weight = 1;
  for (const item of items) {
    flags |= item.flags;
    weight += item.weight;
  }
  return {
    kind,
    flags: flags & INHERITED,
    weight: checkWeight(weight),
    origin,
    element,
    items,
    cachedType: undefined,
    cachedHash: 0,
  };
}

export function mapping(
  kind: Mapping["kind"],
  element: Type,
  entries: ReadonlyMap<string, Value>,
  origin?: Span,
): Mapping {
  let flags = 0;
  let weight = 1;
  for (const item of entries.values()) {
    flags |= item.flags;
    weight += item.weight;
  }
  return {
    kind,
    flags: flags & INHERITED,
    weight: checkWeight(weight),
    origin,
    element,
    entries,
    cachedType: undefined,
    cachedHash: 0,
  };
}

export const tuple = (items: readonly Value[], origin?: Span): Sequence =>
  sequence("tuple", ANY, items, origin);
export const list = (element: Type, items: readonly Value[]): Sequence =>
  sequence("list", element, items);
export const object = (entries: ReadonlyMap<string, Value>, origin?: Span): Mapping =>
  mapping("object", ANY, entries, origin);
export const map = (element: Type, entries: ReadonlyMap<string, Value>): Mapping =>
  mapping("map", element, entries);

export const isSequence = (value: Value): value is Sequence =>
  value.kind === "tuple" || value.kind === "list" || value.kind === "set";
export const isMapping = (value: Value): value is Mapping =>
  value.kind === "object" || value.kind === "map";
export const hasUnknown = (value: Value): boolean => (value.flags & HAS_UNKNOWN) !== 0;
export const hasOpaque = (value: Value): boolean => (value.flags & HAS_OPAQUE) !== 0;
export const mayHoldUnknown = (value: Value): boolean =>
  (value.flags & (HAS_UNKNOWN | MAY_HIDE_UNKNOWN)) !== 0;
/** Neither unknown nor opaque, at any depth. */
export const isConcrete = (value: Value): boolean =>
  (value.flags & (HAS_UNKNOWN | HAS_OPAQUE)) === 0;

export const ownMarks = (value: Value): number => value.flags & MARKS;
export const deepMarks = (value: Value): number => (value.flags >> DEEP_MARK_SHIFT) & MARKS;
export const allMarks = (values: readonly Value[]): number =>
  values.reduce((marks, value) => marks | deepMarks(value), 0);

export function withMarks<T extends Value>(value: T, marks: number): T {
  return marks === 0 || (value.flags & marks) === marks
    ? value
    : { ...value, flags: value.flags | marks | (marks << DEEP_MARK_SHIFT) };
}

/** Records that Terraform may have converted the value to a type that we cannot see. */
export const looselyTyped = (value: Value): Value => ({
  ...value,
  flags: value.flags | LOOSELY_TYPED,
});

/** Removes marks from the value itself, not from what it holds. */
export function withoutMarks<T extends Value>(value: T, marks: number): T {
  const inner = allMarks(elementsOf(value)) << DEEP_MARK_SHIFT;
  return { ...value, flags: (value.flags & ~(marks | (marks << DEEP_MARK_SHIFT))) | inner };
}

export function elementsOf(value: Value): readonly Value[] {
  if (isSequence(value)) return value.items;
  return isMapping(value) ? [...value.entries.values()] : [];
}

/**
 * Terraform orders strings by their UTF-8 bytes, which is the order of code points and not of
 * UTF-16 units.
 */
export function compareStrings(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function sortedEntries(value: Mapping): [string, Value][] {
  return [...value.entries].sort((a, b) => compareStrings(a[0], b[0]));
}

/** The kind of its type, without the work of building that. */
export function kindOf(value: Value): Type["kind"] {
  if (value.kind === "null" || value.kind === "unknown" || value.kind === "opaque")
    return value.type.kind;
  return value.kind === "error" ? "any" : value.kind;
}

export function typeOf(value: Value): Type {
  switch (value.kind) {
    case "string":
      return STRING;
    case "number":
      return NUMBER;
    case "bool":
      return BOOL;
    case "null":
    case "unknown":
    case "opaque":
      return value.type;
    case "error":
      return ANY;
    default:
      return (value.cachedType ??= containerType(value));
  }
}

function containerType(value: Sequence | Mapping): Type {
  if (value.kind === "tuple") return { kind: "tuple", elements: value.items.map(typeOf) };
  if (value.kind !== "object") return { kind: value.kind, element: value.element };
  const attributes = new Map<string, Type>();
  for (const [name, item] of value.entries) attributes.set(name, typeOf(item));
  return { kind: "object", attributes };
}

export const knownString = (value: Value | undefined): string | undefined =>
  value?.kind === "string" ? value.value : undefined;
