/**
 * Validation sees no value of a variable, a resource or an output. So most blocks that pass it do
 * so in every deployment, and under every call of their module.
 */
import { isOverrideFile } from "../config/file-names.ts";
import type { Module } from "../config/module.ts";
import { textOf, type Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Block } from "../syntax/ast.ts";
import type { ExpandedBlocks } from "./body-check.ts";
import type { Plan } from "./plan.ts";
import type { Scope } from "./scope.ts";

/** The blocks that were validated without an error, and what each expanded. */
export type ValidBlocks = Map<Block, ExpandedBlocks>;

/** How other blocks are validated depends on the module's caller, or on the modules that it calls. */
const SHARED_TYPES = new Set(["resource", "data", "ephemeral", "output", "locals"]);
/** Paths, files and the workspace have values in validation, and a call may find another module. */
const READS_SURROUNDINGS = /\b(path|terraform|tofu|module)\.|(file\w*|abspath)\s*\(/;
const LOCAL_NAME = /\blocal\.([\p{L}\p{N}_-]+)/gu;

/** By what validation sees outside the module, and then by the module's path. */
const validByModule = new WeakMap<Module, Map<string, Map<string, ValidBlocks>>>();
const selfContainedByModule = new WeakMap<Module, ReadonlySet<Block>>();

/** Gives the map that holds a block of this scope once it is known to be valid. */
export function validBlocksOf(scope: Scope): (block: Block) => ValidBlocks {
  const { module, plan } = scope;
  const { tool, surroundings } = plan.answer(visibleToValidation);
  const bySurroundings = memo(validByModule, module, () => new Map());
  const validAt = (visible: string, path: string): ValidBlocks => {
    const byPath = memo(bySurroundings, visible, () => new Map());
    return memo(byPath, path, () => new Map());
  };
  const here = validAt(surroundings, scope.path);
  // Only a called module is met again in other roots.
  if (!scope.caller) return () => here;
  const anywhere = validAt(tool, "");
  return (block) => {
    const selfContained = memo(selfContainedByModule, module, () => selfContainedBlocks(module));
    return selfContained.has(block) ? anywhere : here;
  };
}

function visibleToValidation({ inputs }: Plan): { tool: string; surroundings: string } {
  const { tool, root } = inputs.configuration;
  const { workspace, copiedFolder, mayMakeFiles } = inputs.deployment;
  const name = inputs.opaqueInputs === "workspace" ? undefined : workspace?.name;
  const toolText = Object.values(tool).join();
  const place = JSON.stringify([root.folder, name, copiedFolder?.folder, mayMakeFiles]);
  return { tool: toolText, surroundings: toolText + place };
}

function selfContainedBlocks(module: Module): ReadonlySet<Block> {
  // An override file's text lies outside the block that it changes.
  if (module.files.some(({ source }) => isOverrideFile(source.path))) return new Set();
  const blocks = module.blocks.filter(({ type }) => SHARED_TYPES.has(type));
  const texts = new Map([...blocks, ...module.locals.values()].map((it) => [it, textOf(it)]));
  const readers = new Map<Span | undefined, Span[]>();
  const dependent = new Set<Span>();
  for (const [declaration, text] of texts) {
    if (READS_SURROUNDINGS.test(text)) dependent.add(declaration);
    for (const [, name = ""] of text.matchAll(LOCAL_NAME))
      memo(readers, module.locals.get(name), () => []).push(declaration);
  }
  // The loop also visits the readers that it adds.
  for (const declaration of dependent)
    for (const reader of readers.get(declaration) ?? []) dependent.add(reader);
  return new Set(blocks.filter((block) => !dependent.has(block)));
}
