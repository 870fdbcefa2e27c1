// Evaluation is on demand, so an expression that nothing asks for would give no event. A sweep
// evaluates every expression that could give one.
import type { Module, ModuleCall } from "../config/module.ts";
import { nestedType } from "../config/overrides.ts";
import { groupBy } from "../support/group-by.ts";
import { memo } from "../support/memo.ts";
import { contains, type Span } from "../source/source-file.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { someExpression } from "../syntax/walk.ts";
import { BodyInstance, bodyOfInstance, META_ARGUMENTS } from "./resources/body.ts";
import { mayCollide } from "./expressions/for.ts";
import type { CallFilter, Plan } from "./plan.ts";
import type { Scope } from "./scope.ts";

const EVENTFUL_CALLS = new Set(["zipmap", "jsondecode", "yamldecode"]);

function isEventful(node: Expression, recordsCall: CallFilter): boolean {
  if (node.kind === "for") return mayCollide(node);
  if (node.kind === "object")
    return node.entries.length > 1 && node.entries.some(({ key }) => key.kind !== "literal");
  return node.kind === "call" && (EVENTFUL_CALLS.has(node.name) || recordsCall(node));
}

/** The parts of a block in which an event can happen. */
interface EventfulParts {
  readonly block: Block;
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly EventfulParts[];
}

function eventfulBlocks(written: readonly Block[], recordsCall: CallFilter): EventfulParts[] {
  return written.flatMap((block) => {
    const attributes = block.attributes.filter(({ value }) =>
      someExpression(value, (node) => isEventful(node, recordsCall)),
    );
    const blocks = eventfulBlocks(block.blocks, recordsCall);
    return attributes.length > 0 || blocks.length > 0 ? [{ block, attributes, blocks }] : [];
  });
}

const eventfulByFilter = new WeakMap<CallFilter, WeakMap<Module, EventfulParts[]>>();

function eventfulBlocksIn({ module, plan }: Scope): EventfulParts[] {
  const { recordsCall } = plan.inputs;
  const byModule = memo(eventfulByFilter, recordsCall, () => new WeakMap());
  return memo(byModule, module, () => eventfulBlocks(module.blocks, recordsCall));
}

/** Evaluates what could hold an event in a module instance, or only what surrounds one place. */
export function sweepScope(scope: Scope, around?: Span): void {
  for (const parts of eventfulBlocksIn(scope)) {
    const { block } = parts;
    const attributes = around
      ? parts.attributes.filter((attribute) => contains(attribute, around))
      : parts.attributes;
    const isWanted = around
      ? attributes.length > 0 || contains(block, around)
      : scope.plan.isInFocus(block);
    if (!isWanted) continue;
    if (block.type === "locals") {
      const wanted = around ? attributes : attributes.filter((it) => scope.plan.isInFocus(it));
      for (const { name } of wanted) scope.local(name);
    } else if (block.type === "variable") {
      if (attributes.length > 0) for (const name of block.labels) scope.variable(name);
    } else if (block.type !== "terraform") sweepInstances(parts, scope);
  }
}

function sweepInstances({ block, attributes, blocks }: EventfulParts, scope: Scope): void {
  const own = {
    block,
    attributes: attributes.filter(({ name }) => !META_ARGUMENTS.has(name)),
    blocks,
  };
  for (const instance of scope.expansion(block).instances)
    sweepBody(bodyOfInstance(scope, block, instance, block.labels.join(".")), own);
}

function sweepBody(body: BodyInstance, { attributes, blocks }: EventfulParts): void {
  for (const attribute of attributes) body.valueOf(attribute);
  // The bodies that a `dynamic` block makes are those of its `content`.
  const partsByBlock = new Map(
    blocks.flatMap((it) => [it, ...it.blocks]).map((it) => [it.block, it]),
  );
  const types = new Set(blocks.map(({ block }) => nestedType(block)));
  for (const inner of [...types].flatMap((type) => body.blocks(type).bodies)) {
    const parts = partsByBlock.get(inner.block);
    if (parts) sweepBody(inner, parts);
  }
}

/** Every module instance of a plan, parents first. */
export const allScopes = (plan: Plan): readonly Scope[] => plan.answer(findAllScopes);

/** The module instances that hold something in the plan's focus, parents first. */
export const scopesInFocus = (plan: Plan): readonly Scope[] => plan.answer(findScopesInFocus);

/** The module instances in focus, with all their events recorded. */
export const sweptScopes = (plan: Plan): readonly Scope[] => plan.answer(sweep);

const findAllScopes = (plan: Plan): Scope[] => scopesThrough(plan, () => true);

const findScopesInFocus = (plan: Plan): Scope[] =>
  scopesThrough(plan, ({ block }) => plan.isInFocus(block));

function scopesThrough(plan: Plan, isFollowed: (call: ModuleCall) => boolean): Scope[] {
  const scopes = [plan.root];
  for (const scope of scopes) {
    for (const call of scope.module.calls.values())
      if (isFollowed(call)) for (const child of scope.children(call)) scopes.push(child);
  }
  return scopes;
}

function sweep(plan: Plan): readonly Scope[] {
  for (const scope of scopesInFocus(plan)) sweepScope(scope);
  return scopesInFocus(plan);
}

/** The instances of each module call in focus, parents first. */
export function scopesByCall(plan: Plan): Scope[][] {
  return [...groupBy(scopesInFocus(plan), ({ path }) => path).values()];
}
