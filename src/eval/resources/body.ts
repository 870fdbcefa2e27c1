import { nestedType } from "../../config/overrides.ts";
import { addressOf } from "../../config/references.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { isMapping, isSequence, object, type Value } from "../../value/value.ts";
import { bind, type Context } from "../context.ts";
import { pairsOf, symbolicPair } from "../expressions/elements.ts";
import { evaluate } from "../expressions/evaluate.ts";
import { Scope, type Cells } from "../scope.ts";
import type { Instance } from "./expansion.ts";

/** The nested blocks of one type, with `dynamic` blocks expanded. */
export interface NestedBlocks {
  /** The blocks as they are written. */
  readonly written: readonly Block[];
  /** The bodies that certainly exist. */
  readonly bodies: readonly BodyInstance[];
  /** The `for_each` values that are unknown or opaque. */
  readonly undecided: readonly Value[];
  /** For each opaque `for_each`, one body that stands for all that it makes. */
  readonly possible: readonly BodyInstance[];
}

const NO_BLOCKS: NestedBlocks = { written: [], bodies: [], undecided: [], possible: [] };

/** A block of a resource in one instance, with its arguments evaluated on demand. */
export class BodyInstance {
  readonly #values: Cells<Attribute> = new Map();
  #nested: Map<string, NestedBlocks> | undefined;

  /** `name` tells this body from the others in its scope. */
  constructor(
    readonly block: Block,
    readonly context: Context,
    readonly name: string,
  ) {}

  valueOf(attribute: Attribute): Value {
    return this.context.scope.cell(
      this.#values,
      attribute,
      attribute,
      `${this.name}.${attribute.name}`,
      () => evaluate(attribute.value, this.context),
    );
  }

  argument(name: string): Value | undefined {
    const attribute = attributeNamed(this.block, name);
    return attribute && this.valueOf(attribute);
  }

  blocks(type: string): NestedBlocks {
    if (!this.block.blocks.some((block) => nestedType(block) === type)) return NO_BLOCKS;
    this.#nested ??= new Map();
    return memo(this.#nested, type, () => this.#expand(type));
  }

  /** The types of its nested blocks, without the language's own. */
  get blockTypes(): string[] {
    return [...new Set(this.block.blocks.map(nestedType))].filter((type) => !META_BLOCKS.has(type));
  }

  #expand(type: string): NestedBlocks {
    const written = this.block.blocks.filter((block) => nestedType(block) === type);
    const bodies: BodyInstance[] = [];
    const possible: BodyInstance[] = [];
    const undecided: Value[] = [];
    const add = (into: BodyInstance[], block: Block, context: Context): void => {
      into.push(
        new BodyInstance(
          block,
          context,
          `${this.name}.${type}[${bodies.length + possible.length}]`,
        ),
      );
    };
    for (const block of written) {
      if (block.type !== "dynamic") {
        add(bodies, block, this.context);
        continue;
      }
      const forEach = attributeNamed(block, "for_each");
      const content = contentOf(block);
      if (!forEach || !content) continue;
      const iteration = (pair: readonly [Value, Value]): Context =>
        iterationContext(block, pair, this.context);
      const collection = this.valueOf(forEach);
      if (collection.kind === "opaque")
        add(possible, content, iteration(symbolicPair(collection, true)));
      const pairs = pairsOf(collection);
      if (!isSequence(collection) && !isMapping(collection)) undecided.push(collection);
      else if (this.context.scope.admits(pairs.length, forEach))
        for (const pair of pairs) add(bodies, content, iteration(pair));
      else undecided.push(this.context.scope.undeclared(`${this.name}.${type}`));
    }
    return { written, bodies, undecided, possible };
  }
}

/** The body of one instance of a top-level block. `address` is the block's, within its module. */
export function bodyOfInstance(
  scope: Scope,
  block: Block,
  instance: Instance,
  address: string,
): BodyInstance {
  return new BodyInstance(
    block,
    { scope, instance, bindings: undefined },
    address + instance.suffix,
  );
}

export function contentOf(dynamic: Block): Block | undefined {
  return dynamic.blocks.find(({ type }) => type === "content");
}

export function iteratorOf(dynamic: Block): string {
  const named = attributeNamed(dynamic, "iterator");
  return (named && addressOf(named.value)) ?? nestedType(dynamic);
}

/** The context of the block that a `dynamic` block makes for one key and value. */
export function iterationContext(
  dynamic: Block,
  [key, value]: readonly [Value, Value],
  outer: Context,
): Context {
  return bind(outer, iteratorOf(dynamic), object(new Map(Object.entries({ key, value }))));
}

export const META_BLOCKS: ReadonlySet<string> = new Set(["lifecycle", "provisioner", "connection"]);
export const META_ARGUMENTS: ReadonlySet<string> = new Set([
  "count",
  "for_each",
  "depends_on",
  "provider",
]);
