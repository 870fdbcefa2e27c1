// Tells from syntax alone that two versions of a file give the same values for all inputs.

import { isHcl } from "../../config/file-names.ts";
import { writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import type { Block, Body, Expression, ObjectEntry } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";

/** The fields of a node that only say where it is written. */
const PLACES = new Set(["file", "start", "end", "headerEnd"]);

/** Whether two trees differ only in layout, and in object entries that a later one overwrites. */
export function haveSameMeaning(one: Body | Expression, other: Body | Expression): boolean {
  const comparison = new MeaningComparison();
  const areSame = (a: object, b: object): boolean => comparison.areSame(a, b);
  if (!("blocks" in one && "blocks" in other)) return areSame(one, other);
  if (one.blocks.length !== other.blocks.length) return false;
  // An edit leaves most of a file's blocks as they are written.
  const isKept = (block: Block, at: number): boolean => {
    const twin = other.blocks[at];
    return twin !== undefined && (isWrittenAlike(block, twin) || areSame(block, twin));
  };
  return one.blocks.every(isKept) && areSame(one.attributes, other.attributes);
}

/** In JSON, a block's type and labels lie outside its text, and in YAML, an alias's value does. */
function isWrittenAlike(one: Span, other: Span): boolean {
  return isHcl(one.file) && textOf(one) === textOf(other);
}

const isNode = (part: unknown): part is object => typeof part === "object" && part !== null;

class MeaningComparison {
  /** A node that YAML aliases share is compared only once. */
  readonly #matches = new Map<object, object>();

  areSame(one: unknown, other: unknown): boolean {
    if (!isNode(one) || !isNode(other)) return one === other;
    if (this.#matches.get(one) === other) return true;
    if (!this.#haveSameParts(one as Expression, other as Expression)) return false;
    this.#matches.set(one, other);
    return true;
  }

  #haveSameParts(one: Expression, other: Expression): boolean {
    if (one.kind === "object" && other.kind === "object")
      return this.#haveSameEntries(one.entries, other.entries);
    if (one.kind === "longNumber")
      return other.kind === "longNumber" && textOf(one) === textOf(other);
    const fields = Object.keys(one) as (keyof Expression)[];
    return (
      fields.length === Object.keys(other).length &&
      fields.every((field) => PLACES.has(field) || this.areSame(one[field], other[field]))
    );
  }

  #haveSameEntries(one: readonly ObjectEntry[], other: readonly ObjectEntry[]): boolean {
    const own = entriesThatCount(one);
    const theirs = entriesThatCount(other);
    if (own.size !== theirs.size) return false;
    return [...own].every(([identity, { key, value }]) => {
      const twin = theirs.get(identity);
      if (!twin) return false;
      if (!isWrittenAlike(value, twin.value) && !this.areSame(value, twin.value)) return false;
      return writtenKey(key) !== undefined || this.areSame(key, twin.key);
    });
  }
}

/**
 * The entries that no later one overwrites, by what tells them apart. A computed key may equal any
 * other, so order matters across one, and nowhere else.
 */
function entriesThatCount(entries: readonly ObjectEntry[]): Map<string, ObjectEntry> {
  const seen = new Set<string>();
  const kept = new Map<string, ObjectEntry>();
  let computedBelow = 0;
  for (const entry of entries.toReversed()) {
    const name = writtenKey(entry.key);
    const isComputed = unwrap(entry.key).kind !== "literal";
    const identity = `${isComputed} ${name ?? ""}`;
    if (name !== undefined && seen.has(identity)) continue;
    seen.add(identity);
    if (isComputed) computedBelow++;
    kept.set(`${computedBelow} ${identity}`, entry);
  }
  return kept;
}
