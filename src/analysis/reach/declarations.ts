// Splits a module into declarations, and records what each of them reads.
import type { Configuration } from "../../config/loader.ts";
import type { Module, ModuleCall } from "../../config/module.ts";
import { addressOf, referenceAt } from "../../config/references.ts";
import { stepsOf } from "../../eval/resources/moves.ts";
import { blockAddress } from "../../rules/places.ts";
import { textOf } from "../../source/source-file.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, walk } from "../../syntax/walk.ts";

/** What can be referred to as one thing: a block, or a single local. */
export interface Declaration {
  readonly address: string;
  readonly block: Block;
  /** Its text, with what override files add. */
  readonly text: string;
  /** The block as the module has it. */
  readonly written: Block;
}

/** An argument that reads something, and the declaration that it belongs to. */
export interface Reader {
  readonly declaration: Declaration;
  readonly attribute: Attribute;
}

/** Stands for an output's name where a module call is read as a whole. */
export const EVERY_OUTPUT = "*";
/** Stands for an output's name where something waits for all the resources of a module call. */
export const AWAITED = "(resources)";

/** The types of block in which no expression is evaluated. */
export const UNEVALUATED = new Set(["terraform", "moved", "removed"]);
const LISTS_OF_ADDRESSES = new Set(["depends_on", "replace_triggered_by"]);

// Two revisions share the blocks of a file that is the same in both, and so all that is worked out
// here.
const declarationsByBlock = new WeakMap<Block, Declaration[]>();
const declarationsByModule = new WeakMap<Module, Declaration[]>();
const readersByModule = new WeakMap<Module, Map<string, Reader[]>>();

export function declarationsOf(module: Module): readonly Declaration[] {
  return memo(declarationsByModule, module, () =>
    module.blocks.flatMap((block) => memo(declarationsByBlock, block, () => declarationsIn(block))),
  );
}

function declarationsIn(written: Block): Declaration[] {
  if (UNEVALUATED.has(written.type)) return [];
  if (written.type === "locals") {
    return written.attributes.map((it) => ({
      address: `local.${it.name}`,
      block: { ...written, file: it.file, start: it.start, end: it.end, attributes: [it] },
      text: textOf(it),
      written,
    }));
  }
  const overriding = [...written.attributes, ...written.blocks].filter(
    ({ file }) => file !== written.file,
  );
  const text = [written, ...overriding].map(textOf).join("\n");
  return [{ address: blockAddress(written), block: written, text, written }];
}

export function calledBy(
  { block }: Declaration,
  module: Module,
  { targets }: Configuration,
): Module | undefined {
  const call = block.type === "module" ? module.calls.get(block.labels[0] ?? "") : undefined;
  const target = call && targets.get(call);
  return typeof target === "object" ? target : undefined;
}

/** A module call, and the module that it is written in. */
export interface CallInModule {
  readonly parent: Module;
  readonly call: ModuleCall;
}

const callersByConfiguration = new WeakMap<Configuration, Map<unknown, CallInModule[]>>();

/** The calls of each module of a configuration. */
export function callersIn(configuration: Configuration): ReadonlyMap<unknown, CallInModule[]> {
  return memo(callersByConfiguration, configuration, () => {
    const calls = configuration.modules.flatMap((parent) =>
      [...parent.calls.values()].map((call) => ({ parent, call })),
    );
    return groupBy(calls, ({ call }) => configuration.targets.get(call));
  });
}

/** The arguments that read an address. Those of `module.a.b` read that output, and only that. */
export function readersOf(address: string, module: Module): readonly Reader[] {
  return memo(readersByModule, module, () => indexReaders(module)).get(address) ?? [];
}

function indexReaders(module: Module): Map<string, Reader[]> {
  const readers = new Map<string, Reader[]>();
  for (const declaration of declarationsOf(module)) {
    for (const attribute of allAttributes(declaration.block)) {
      if (attribute.value.kind === "literal") continue;
      const reader = { declaration, attribute };
      for (const address of addressesReadBy(attribute))
        memo(readers, address, () => []).push(reader);
    }
  }
  return readers;
}

function addressesReadBy({ name, value }: Attribute): Set<string> {
  if (LISTS_OF_ADDRESSES.has(name) && value.kind === "tuple")
    return new Set([...value.items.flatMap(addressesAwaitedBy), ...addressesIn(value)]);
  return addressesIn(value);
}

/** In JSON and in Terraform 0.11, such an entry is a string and no reference. */
function addressesAwaitedBy(entry: Expression): string[] {
  const address = stepsOf(addressOf(entry) ?? "")[0]?.name;
  return address === undefined ? [] : [address, `${address}.${AWAITED}`];
}

function addressesIn(expression: Expression): Set<string> {
  const addresses = new Set<string>();
  // The walk meets `module.a.b` before the `module.a` inside it.
  const membersRead = new Map<Expression, string>();
  walk(expression, (node) => {
    const address = referenceAt(node);
    if (address === undefined) {
      noteMemberRead(node, membersRead);
      return;
    }
    addresses.add(address);
    if (address.startsWith("module."))
      addresses.add(`${address}.${membersRead.get(node) ?? EVERY_OUTPUT}`);
  });
  return addresses;
}

/** Notes `name` under `source`, for `source.name`, `source[key].name` and `source[*].name`. */
function noteMemberRead(node: Expression, membersRead: Map<Expression, string>): void {
  if (node.kind === "attribute") {
    const { source, name } = node;
    membersRead.set(source.kind === "index" ? source.source : source, name);
  } else if (node.kind === "splat") {
    const { source, each } = node;
    if (each.kind === "attribute" && each.source.kind === "splatItem")
      membersRead.set(source, each.name);
  }
}
