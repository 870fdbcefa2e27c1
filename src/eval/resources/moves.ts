// Follows `moved` blocks from one address to another. It reads only syntax, as Terraform does: a
// block in a module holds for every instance of that module, whether or not it still exists.
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { addressOf } from "../../config/references.ts";
import { memo } from "../../support/memo.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";

const LONGEST_MOVE_CHAIN = 50;
const STEP =
  /(module\.[^.[]+|(?:data\.)?[^.[]+\.[^.[]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(?:\.|$)/gy;

/** A module call or a resource in an address, such as `module.a` and `["x"]`. */
export interface AddressStep {
  readonly name: string;
  readonly suffix: string;
}

export function stepsOf(address: string): AddressStep[] {
  const steps: AddressStep[] = [];
  for (let match = STEP.exec(address); match; match = STEP.exec(address))
    steps.push({ name: match[1] ?? "", suffix: match[2] ?? "" });
  return steps;
}

export function addressFrom(steps: readonly AddressStep[]): string {
  return steps.map(({ name, suffix }) => name + suffix).join(".");
}

/** The address that the `from` or `to` of a block gives. */
export function addressIn(block: Block, name: "from" | "to"): string | undefined {
  const attribute = attributeNamed(block, name);
  return attribute && addressOf(attribute.value);
}

/** The two addresses of a `moved` block. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

export type Direction = "backward" | "forward";

const movesByModule = new WeakMap<Module, Record<Direction, Map<string, string>>>();

/** The `moved` blocks of a module, as a map from one end to the other. */
export function movesOf(module: Module): Record<Direction, ReadonlyMap<string, string>> {
  return memo(movesByModule, module, () => {
    const moves = { backward: new Map<string, string>(), forward: new Map<string, string>() };
    for (const block of module.blocks.filter(({ type }) => type === "moved")) {
      const from = addressIn(block, "from");
      const to = addressIn(block, "to");
      if (from === undefined || to === undefined) continue;
      moves.backward.set(to, from);
      moves.forward.set(from, to);
    }
    return moves;
  });
}

/** The module that each step of an address is written in, as far as the configuration has them. */
export function modulesAlong(
  { root, targets }: Configuration,
  steps: readonly AddressStep[],
): Module[] {
  const modules = [root];
  for (const { name } of steps.slice(0, -1)) {
    const call = modules.at(-1)?.calls.get(name.slice("module.".length));
    const target = call && targets.get(call);
    if (typeof target !== "object") break;
    modules.push(target);
  }
  return modules;
}

/** Where one module's `moved` blocks send an address within it, the most specific block first. */
function movedWithin(moves: ReadonlyMap<string, string>, steps: readonly AddressStep[]): string[] {
  const address = addressFrom(steps);
  const results: string[] = [];
  for (const [at, { suffix }] of steps.entries()) {
    const instance = addressFrom(steps.slice(0, at + 1));
    const block = instance.slice(0, instance.length - suffix.length);
    // A move takes all of a block's instances along only if neither of its ends has a key.
    const otherBlock = suffix === "" ? undefined : moves.get(block);
    if (otherBlock !== undefined && !otherBlock.endsWith("]"))
      results.push(otherBlock + address.slice(block.length));
    const otherInstance = moves.get(instance);
    if (otherInstance !== undefined) results.push(otherInstance + address.slice(instance.length));
  }
  return results.reverse();
}

const configurationsWithMoves = new WeakMap<Configuration, boolean>();

function hasMoves(configuration: Configuration): boolean {
  return memo(configurationsWithMoves, configuration, () =>
    configuration.modules.some((module) => movesOf(module).forward.size > 0),
  );
}

/** An address, and then each that a chain of `moved` blocks leads to. */
export function movedAddresses(
  configuration: Configuration,
  start: string,
  direction: Direction,
): string[] {
  if (!hasMoves(configuration)) return [start];
  const addresses = new Set([start]);
  for (const address of addresses) {
    if (addresses.size > LONGEST_MOVE_CHAIN) break;
    const steps = stepsOf(address);
    for (const [depth, module] of modulesAlong(configuration, steps).entries()) {
      const prefix = depth === 0 ? "" : `${addressFrom(steps.slice(0, depth))}.`;
      for (const moved of movedWithin(movesOf(module)[direction], steps.slice(depth)))
        addresses.add(prefix + moved);
    }
  }
  return [...addresses];
}

/** Whether a `moved` block names the block that an address ends in, or an instance of it. */
export function isNamedByMove(
  configuration: Configuration,
  steps: readonly AddressStep[],
): boolean {
  const blockSteps = steps.map((step, at) =>
    at === steps.length - 1 ? { name: step.name, suffix: "" } : step,
  );
  return modulesAlong(configuration, steps).some((module, depth) => {
    const block = addressFrom(blockSteps.slice(depth));
    const ends = [...movesOf(module).forward].flat();
    return ends.some((end) => end === block || end.startsWith(`${block}[`));
  });
}

/** Whether an address has an instance key that is opaque, or that stands for all the others. */
export const hasOpaqueKey = (address: string): boolean => /\[(\*|"[<#])/.test(address);
