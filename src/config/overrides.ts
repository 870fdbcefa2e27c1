// Merges the blocks of override files, such as `override.tf`, into those that they override.
import type { Block } from "../syntax/ast.ts";
import { attributeNamed, literalString } from "../syntax/walk.ts";

function identity(block: Block): string {
  const alias =
    block.type === "provider" ? literalString(attributeNamed(block, "alias")?.value) : undefined;
  return JSON.stringify([block.type, block.labels, alias]);
}

/** The type of the blocks that a nested block makes, seeing through `dynamic`. */
export function nestedType(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0] ?? "") : block.type;
}

function merge(original: Block, override: Block): Block {
  const replaced = new Set([
    ...override.attributes.map(({ name }) => name),
    ...override.blocks.map(nestedType),
  ]);
  // Nested blocks are replaced a type at a time, except `lifecycle`, which merges.
  const lifecycle = original.blocks.find((block) => block.type === "lifecycle");
  return {
    ...original,
    attributes: [
      ...original.attributes.filter(({ name }) => !replaced.has(name)),
      ...override.attributes,
    ],
    blocks: [
      ...original.blocks.filter((block) => !replaced.has(nestedType(block))),
      ...override.blocks.map((block) =>
        lifecycle && block.type === "lifecycle" ? merge(lifecycle, block) : block,
      ),
    ],
  };
}

/** `locals` and `terraform` blocks are only appended: of their entries, the later wins. */
export function applyOverrides(
  originals: readonly Block[],
  overrides: readonly Block[],
): readonly Block[] {
  if (overrides.length === 0) return originals;
  const blocks = [...originals];
  const positions = new Map(originals.map((block, position) => [identity(block), position]));
  for (const override of overrides) {
    const position = override.labels.length > 0 ? positions.get(identity(override)) : undefined;
    const original = position === undefined ? undefined : blocks[position];
    if (position === undefined || !original) blocks.push(override);
    else blocks[position] = merge(original, override);
  }
  return blocks;
}
