// Finds what an instance was in the base revision, and so whether the plan creates, replaces or
// keeps it.
import { lifecycleAttribute, type Module } from "../../config/module.ts";
import { addressOf, withoutKeys } from "../../config/references.ts";
import { memo } from "../../support/memo.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { identityOf } from "../../value/identity.ts";
import { hasUnknown, isConcrete, isMapping, nullOf, type Value } from "../../value/value.ts";
import { ANY } from "../../value/type.ts";
import { instanceWith, type Expansion, type Instance } from "./expansion.ts";
import type { PlannedAction, Plan } from "../plan.ts";
import type { ResourceInstance } from "./resource-instance.ts";
import type { Scope } from "../scope.ts";

const LONGEST_MOVE_CHAIN = 50;
const STEP =
  /(module\.[^.[]+|(?:data\.)?[^.[]+\.[^.[]+)(\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?(?:\.|$)/gy;
/** These exist only to force a replacement, so even setting one for the first time does. */
const TRIGGERS = new Set(["keepers", "triggers", "triggers_replace"]);

const addressIn = (block: Block, name: string): string | undefined => {
  const attribute = attributeNamed(block, name);
  return attribute && addressOf(attribute.value);
};

const movesByModule = new WeakMap<Module, Map<string, string>>();

/** The `moved` blocks of a module, as a map from each new address to the old one. */
export function movesIn(module: Module): Map<string, string> {
  return memo(
    movesByModule,
    module,
    () =>
      new Map(
        module.blocks
          .filter(({ type }) => type === "moved")
          .flatMap((block) => {
            const from = addressIn(block, "from");
            const to = addressIn(block, "to");
            return from !== undefined && to !== undefined ? [[to, from]] : [];
          }),
      ),
  );
}

/** An address in a scope, and then each that it had before a `moved` block there or in a caller. */
function formerAddresses(scope: Scope, local: string): string[] {
  const scopes = [scope, ...scope.callers.map((caller) => caller.scope)].filter(
    ({ module }) => movesIn(module).size > 0,
  );
  const addresses = new Set([scope.prefix + local]);
  for (const address of addresses) {
    for (const { prefix, module } of scopes.filter((it) => address.startsWith(it.prefix))) {
      const rest = address.slice(prefix.length);
      for (const { index } of `${rest}.`.matchAll(/[.[]/g)) {
        const from = movesIn(module).get(rest.slice(0, index));
        if (from !== undefined && addresses.size < LONGEST_MOVE_CHAIN)
          addresses.add(prefix + from + rest.slice(index));
      }
    }
  }
  return [...addresses];
}

/** Terraform moves a lone instance to or from `[0]` when `count` is added or removed. */
const IMPLICIT_MOVES = new Map([
  ["", "[0]"],
  ["[0]", ""],
]);

function instanceAt(expansion: Expansion, suffix: string): Instance | "unsure" | undefined {
  const renamed = IMPLICIT_MOVES.get(suffix) ?? suffix;
  const found = instanceWith(expansion, suffix) ?? instanceWith(expansion, renamed);
  const isUnsure =
    (expansion.repetition?.verdict.kind ?? "known") !== "known" ||
    (/^\[(\*|"[<#])/.test(suffix) && expansion.instances.length > 0);
  return found ?? (isUnsure ? "unsure" : undefined);
}

/** The block that an address ends in, and the key that it gives that block. */
function blockAt(
  plan: Plan,
  address: string,
): { scope: Scope; block: Block; name: string; suffix: string } | "unsure" | undefined {
  let scope = plan.root;
  for (const { 0: step, 1: name = "", 2: suffix = "", index } of address.matchAll(STEP)) {
    const call = scope.module.calls.get(name.replace(/^module\./, ""));
    const block = (scope.module.resources.get(name) ?? call)?.block;
    if (!block) return scope.module.files.some((file) => file.problem) ? "unsure" : undefined;
    if (!call || index + step.length === address.length) return { scope, block, name, suffix };
    const instance = instanceAt(scope.expansion(block), suffix);
    if (typeof instance !== "object") return instance;
    const child = scope.child(call, instance);
    if (!child) return "unsure";
    scope = child;
  }
  return undefined;
}

function resourceAt(plan: Plan, address: string): ResourceInstance | "unsure" | undefined {
  const found = blockAt(plan, address);
  if (typeof found !== "object") return found;
  const { scope, block, name, suffix } = found;
  const resource = scope.module.resources.get(name);
  const instance = instanceAt(scope.expansion(block), suffix);
  return typeof instance === "object" ? resource && scope.resource(resource, instance) : instance;
}

/**
 * A whole resource or module call at the base, following `moved` blocks that name no instance of
 * it.
 */
export function formerBlock(
  scope: Scope,
  address: string,
  base: Plan,
): { scope: Scope; block: Block } | undefined {
  return formerAddresses(scope, address)
    .map((former) => blockAt(base, former))
    .find((found) => typeof found === "object");
}

/** The same object at the base, following `moved` blocks. Undefined if there is certainly none. */
export function predecessorOf(
  instance: ResourceInstance,
  base: Plan,
): ResourceInstance | "unsure" | undefined {
  for (const address of formerAddresses(instance.scope, instance.body.name)) {
    const found = resourceAt(base, address);
    if (found) return found;
  }
  return undefined;
}

/** Whether `ignore_changes` names the path, or one that holds it. */
export function ignoresChangesTo(
  { resource }: Pick<ResourceInstance, "resource">,
  path: string,
): boolean {
  const attribute = lifecycleAttribute(resource.block, "ignore_changes");
  if (!attribute) return false;
  const value = unwrap(attribute.value);
  const ignored = (value.kind === "tuple" ? value.items : [value]).map(
    (item) => addressOf(item) ?? "",
  );
  // A key at the end names one element, not the collection.
  return ignored.some(
    (it) =>
      it === "all" ||
      it === "*" ||
      (!it.endsWith('"]') && `${path}.`.startsWith(`${withoutKeys(it).replace(/\.\d+/g, "")}.`)),
  );
}

function isImported({ scope, address }: ResourceInstance): boolean {
  return scope.plan.root.module.blocks.some((block) => {
    const to = block.type === "import" ? addressIn(block, "to") : undefined;
    return (
      to === address ||
      (to !== undefined &&
        /\[(\*|"[<#])/.test(to + address) &&
        withoutKeys(to) === withoutKeys(address))
    );
  });
}

/** Opaque parts may be equal, but cannot make up for a difference beside them. */
function certainlyDiffer(now: Value, then: Value): boolean {
  if (isConcrete(now) && isConcrete(then)) return identityOf(now) !== identityOf(then);
  if (!isMapping(now) || !isMapping(then)) return false;
  const differs = (name: string): boolean =>
    certainlyDiffer(now.entries.get(name) ?? nullOf(ANY), then.entries.get(name) ?? nullOf(ANY));
  return [...now.entries.keys(), ...then.entries.keys()].some(differs);
}

/**
 * Whether `replace_triggered_by` names an instance, or a lone resource, that is itself replaced.
 */
function isTriggered({ scope, resource }: ResourceInstance): boolean {
  const triggers = lifecycleAttribute(resource.block, "replace_triggered_by")?.value;
  return (triggers?.kind === "tuple" ? triggers.items : []).some((item) => {
    const address = (addressOf(item) ?? "").replace(/\.id$/, "");
    const trigger = scope.module.resources.get(withoutKeys(address));
    return (
      !!trigger &&
      scope
        .instancesOf(trigger)
        .some(
          ({ body, action }) =>
            (body.name === address || trigger.address === address) && action === "replaced",
        )
    );
  });
}

/**
 * What certainly happens to an instance, given the plan that the base left applied. With no base,
 * everything exists.
 */
export function actionAfter(base: Plan | undefined, instance: ResourceInstance): PlannedAction {
  const before = base ? predecessorOf(instance, base) : "unsure";
  if (!before) return isImported(instance) ? "kept" : "created";
  const replacing = instance.resource.block.attributes.filter(
    ({ name }) => instance.schema?.replacedBy.has(name) && !ignoresChangesTo(instance, name),
  );
  const isReplaced = replacing.some((attribute) => {
    const now = instance.body.valueOf(attribute);
    if (hasUnknown(now)) return true;
    const then = before === "unsure" ? now : (before.body.argument(attribute.name) ?? nullOf(ANY));
    const areSet = TRIGGERS.has(attribute.name) || (now.kind !== "null" && then.kind !== "null");
    const type = instance.schema?.attributes.get(attribute.name)?.type ?? ANY;
    return areSet && certainlyDiffer(convert(now, type), convert(then, type));
  });
  return isReplaced || isTriggered(instance) ? "replaced" : "kept";
}
