import type { Attribute, Block, Body } from "./ast.ts";
import { Mistake } from "./parse-error.ts";

const NONE: readonly never[] = [];

/** Up to this many arguments, a search is quicker than a set. */
const FEW = 16;

/** Collects a body, in which an argument may be set only once. */
export class BodyBuilder {
  private readonly attributes: Attribute[] = [];
  private readonly blocks: Block[] = [];
  private names: Set<string> | undefined;

  /** Returns the mistake if the item is a repeat. */
  add(item: Attribute | Block): Mistake | undefined {
    if ("type" in item) {
      this.blocks.push(item);
      return undefined;
    }
    if (this.attributes.length === FEW)
      this.names = new Set(this.attributes.map(({ name }) => name));
    if (this.names?.has(item.name) ?? this.attributes.some(({ name }) => name === item.name)) {
      return new Mistake(item, "Duplicate argument: Each argument may be set only once.");
    }
    this.names?.add(item.name);
    this.attributes.push(item);
    return undefined;
  }

  finish(): Body {
    return { attributes: trimmed(this.attributes), blocks: trimmed(this.blocks) };
  }
}

/** An array that grew by `push` keeps room for 16 more, which adds up over a large repository's trees. */
export function trimmed<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
