import type { Attribute, Block, Body } from "./ast.ts";
import { ParseError } from "./parse-error.ts";

const NONE: readonly never[] = [];

/** Up to this many arguments, a search is quicker than a set. */
const FEW = 16;

/** Collects a body, in which an argument may be set only once. */
export class BodyBuilder {
  private readonly attributes: Attribute[] = [];
  private readonly blocks: Block[] = [];
  private names: Set<string> | undefined;

  /** Throws a `ParseError` if the item repeats an argument. */
  add(item: Attribute | Block): void {
    if ("type" in item) {
      this.blocks.push(item);
      return;
    }
    if (this.hasAttribute(item.name)) {
      throw new ParseError(item, "Duplicate argument: Each argument may be set only once.");
    }
    this.names?.add(item.name);
    this.attributes.push(item);
  }

  finish(): Body {
    return { attributes: trimmed(this.attributes), blocks: trimmed(this.blocks) };
  }

  private hasAttribute(name: string): boolean {
    if (this.attributes.length < FEW) return this.attributes.some((other) => other.name === name);
    this.names ??= new Set(this.attributes.map((other) => other.name));
    return this.names.has(name);
  }
}

/** An array that grew by `push` keeps room for 16 more, which adds up over a large repository. */
export function trimmed<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? NONE : items.slice();
}
