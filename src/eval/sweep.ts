import type { Module } from "../config/module.ts";
import { nestedType } from "../config/overrides.ts";
import { memo } from "../support/memo.ts";
import { contains, type Span } from "../source/source-file.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { someExpression, unwrap } from "../syntax/walk.ts";
import { BodyInstance, META_ARGUMENTS } from "./resources/body.ts";
import { mayCollide } from "./expressions/for.ts";
import type { Plan } from "./plan.ts";
import type { Scope } from "./scope.ts";

const EVENTFUL_CALLS = new Set(["zipmap", "jsondecode", "yamldecode"]);

function isEventful(node: Expression): boolean {
  if (node.kind === "for") return mayCollide(node);
  if (node.kind === "object")
    return node.entries.length > 1 && node.entries.some(({ key }) => key.kind !== "literal");
  if (node.kind !== "call") return false;
  return node.name === "length"
    ? node.args.some((it) => unwrap(it).kind === "tuple")
    : EVENTFUL_CALLS.has(node.name);
}

/** The parts of a block in which an incident can happen. */
interface Watch {
  readonly block: Block;
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Watch[];
}

function watchOf(block: Block): Watch | undefined {
  const attributes = block.attributes.filter(({ value }) => someExpression(value, isEventful));
  const blocks = watchesOf(block.blocks);
  return attributes.length > 0 || blocks.length > 0 ? { block, attributes, blocks } : undefined;
}

const watchesOf = (blocks: readonly Block[]): Watch[] =>
  blocks.map(watchOf).filter((watch) => watch !== undefined);
const watchesByModule = new WeakMap<Module, Watch[]>();

/** Evaluates what could hold an incident in a module instance, or only what surrounds one place. */
export function sweepScope(scope: Scope, around?: Span): void {
  const { module } = scope;
  for (const watch of memo(watchesByModule, module, () => watchesOf(module.blocks))) {
    const { block } = watch;
    const attributes = around
      ? watch.attributes.filter((attribute) => contains(attribute, around))
      : watch.attributes;
    if (around ? attributes.length === 0 && !contains(block, around) : !scope.plan.isInFocus(block))
      continue;
    if (block.type === "locals")
      for (const { name } of attributes.filter((it) => around ?? scope.plan.isInFocus(it)))
        scope.local(name);
    else if (block.type === "variable")
      for (const name of attributes.length > 0 ? block.labels : []) scope.variable(name);
    else if (block.type !== "terraform") sweepInstances(watch, scope);
  }
}

function sweepInstances({ block, attributes, blocks }: Watch, scope: Scope): void {
  const own = {
    block,
    attributes: attributes.filter(({ name }) => !META_ARGUMENTS.has(name)),
    blocks,
  };
  for (const instance of scope.expansion(block).instances) {
    sweepBody(
      new BodyInstance(
        block,
        { scope, instance, bindings: undefined },
        block.labels.join(".") + instance.suffix,
      ),
      own,
    );
  }
}

function sweepBody(body: BodyInstance, { attributes, blocks }: Watch): void {
  for (const attribute of attributes) body.valueOf(attribute);
  // The bodies that a `dynamic` block makes are those of its `content`.
  const watches = new Map(blocks.flatMap((it) => [it, ...it.blocks]).map((it) => [it.block, it]));
  for (const inner of [...new Set(blocks.map(({ block }) => nestedType(block)))].flatMap(
    (type) => body.blocks(type).bodies,
  )) {
    const watch = watches.get(inner.block);
    if (watch) sweepBody(inner, watch);
  }
}

/** Every module instance of a plan, parents first. */
export const allScopes = (plan: Plan): readonly Scope[] => plan.answer(findScopes);

/** The same, with their incidents complete. */
export const sweptScopes = (plan: Plan): readonly Scope[] => plan.answer(sweep);

function findScopes(plan: Plan): Scope[] {
  const scopes = [plan.root];
  for (const scope of scopes) {
    for (const call of scope.module.calls.values())
      if (plan.isInFocus(call.block)) for (const child of scope.children(call)) scopes.push(child);
  }
  return scopes;
}

function sweep(plan: Plan): readonly Scope[] {
  for (const scope of allScopes(plan)) sweepScope(scope);
  return allScopes(plan);
}

/** The instances of each module call, parents first. */
export function scopesByCall(plan: Plan): Scope[][] {
  const groups = new Map<string, Scope[]>();
  for (const scope of allScopes(plan)) memo(groups, scope.path, () => []).push(scope);
  return [...groups.values()];
}
