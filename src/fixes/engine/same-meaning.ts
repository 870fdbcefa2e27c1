// Tells from syntax alone that two versions of a file give the same values for all inputs.

import { isHcl } from "../../config/file-names.ts";
import { writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Block, Body, Expression, ObjectEntry } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";

/** The fields of a node that only say where it is written. */
const PLACES = new Set(["file", "start", "end", "headerEnd"]);

/** Whether two trees differ only in layout, and in object entries that a later one overwrites. */
export function haveSameMeaning(one: Body | Expression, other: Body | Expression): boolean {
  const meanings = new Meanings();
  const areSame = (a: object, b: object): boolean => meanings.of(a) === meanings.of(b);
  if (!("blocks" in one && "blocks" in other)) return areSame(one, other);
  if (one.blocks.length !== other.blocks.length) return false;
  // An edit leaves most of a file's blocks as they are written.
  const isKept = (block: Block, at: number): boolean => {
    const twin = other.blocks[at];
    return twin !== undefined && (isWrittenAlike(block, twin) || areSame(block, twin));
  };
  return one.blocks.every(isKept) && areSame(one.attributes, other.attributes);
}

/** In JSON, a block's type and labels lie outside its own text. */
function isWrittenAlike(one: Block, other: Block): boolean {
  return isHcl(one.file) && textOf(one) === textOf(other);
}

/** Gives equal numbers to nodes that mean the same. One that aliases share is visited once. */
class Meanings {
  readonly #byNode = new Map<object, number>();
  readonly #byContent = new Map<string, number>();

  of(node: object): number {
    return memo(this.#byNode, node, () => {
      const content = JSON.stringify(this.#contentOf(node));
      return memo(this.#byContent, content, () => this.#byContent.size);
    });
  }

  #contentOf(node: object): unknown {
    const expression = node as Expression;
    if (expression.kind === "object") return ["object", this.#entries(expression.entries)];
    if (expression.kind === "longNumber") return ["longNumber", textOf(expression)];
    return Object.entries(node)
      .filter(([field]) => !PLACES.has(field))
      .map(([field, part]: [string, unknown]) => [
        field,
        typeof part === "object" && part !== null ? { node: this.of(part) } : part,
      ]);
  }

  /** A computed key may equal any other, so order matters across one, and nowhere else. */
  #entries(entries: readonly ObjectEntry[]): string[] {
    const seen = new Set<string>();
    const kept: string[] = [];
    let computedBelow = 0;
    for (const { key, value } of entries.toReversed()) {
      const name = writtenKey(key);
      const isComputed = unwrap(key).kind !== "literal";
      const identity = JSON.stringify([isComputed, name ?? this.of(key)]);
      if (name !== undefined && seen.has(identity)) continue;
      seen.add(identity);
      if (isComputed) computedBelow++;
      kept.push(`${computedBelow} ${identity} ${this.of(value)}`);
    }
    return kept.sort();
  }
}
