// Reduces a block to what the search for errors must evaluate in each of its instances.
import type { Module } from "../config/module.ts";
import { textOf } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Attribute, Block, Body, Expression } from "../syntax/ast.ts";
import { isJson } from "../syntax/json/parser.ts";
import { attributeNamed, literalString, someExpression } from "../syntax/walk.ts";
import { fallibleParts } from "./fallible-parts.ts";
import { contentOf, iteratorOf, META_ARGUMENTS, META_BLOCKS } from "./resources/body.ts";

/** Plain nested blocks bind no name, so what they hold is listed with their parent's. */
export interface FallibleBody {
  readonly parts: FalliblePart[];
  readonly dynamics: FallibleDynamic[];
}

export interface FalliblePart {
  readonly attribute: Attribute;
  readonly expression: Expression;
  /** It has the same value in every instance of the block, and in every iteration. */
  readonly isInvariant: boolean;
}

export interface FallibleDynamic {
  readonly block: Block;
  readonly forEach: Attribute;
  readonly content: Block;
  readonly body: FallibleBody;
}

/** Like the meta-arguments, these hold addresses or are not evaluated with an instance's body. */
const NOT_IN_INSTANCES_OF: Readonly<Record<string, readonly string[]>> = {
  module: ["source", "version", "providers"],
  output: ["value", "type"],
  import: ["to"],
};

const bodiesByModule = new WeakMap<Module, Map<Block, FallibleBody>>();

export function fallibleBodyOf(block: Block, module: Module): FallibleBody {
  const bodies = memo(bodiesByModule, module, () => new Map());
  return memo(bodies, block, () => {
    const attributes = block.attributes.filter(
      ({ name }) => !META_ARGUMENTS.has(name) && !NOT_IN_INSTANCES_OF[block.type]?.includes(name),
    );
    return reduced({ attributes, blocks: block.blocks }, module, []);
  });
}

function reduced(top: Body, module: Module, iterators: readonly string[]): FallibleBody {
  const names = { resources: module.resources, iterators };
  const varying = ["count", "each", ...iterators];
  const result: FallibleBody = { parts: [], dynamics: [] };
  const add = ({ attributes, blocks }: Body): void => {
    for (const attribute of attributes.filter(isCertainlyArgument)) {
      for (const expression of fallibleParts(attribute.value, names)) {
        const text = textOf(expression);
        const isInvariant = !varying.some((name) => text.includes(name));
        result.parts.push({ attribute, expression, isInvariant });
      }
    }
    for (const block of blocks) {
      if (block.type === "dynamic") addDynamic(block);
      else if (!META_BLOCKS.has(block.type) && block.type !== "precondition") add(block);
    }
  };
  const addDynamic = (block: Block): void => {
    const forEach = attributeNamed(block, "for_each");
    const content = contentOf(block);
    if (!forEach || !content) return;
    const body = reduced(content, module, [...iterators, iteratorOf(block)]);
    result.dynamics.push({ block, forEach, content, body });
  };
  add(top);
  return result;
}

/** In JSON, a nested block looks like an argument, and may hold an empty `dynamic` block. */
function isCertainlyArgument({ file, value }: Attribute): boolean {
  return !isJson(file) || !someExpression(value, (node) => literalString(node) === "dynamic");
}
