// Decides whether Terraform reads a data source during the plan, or defers the read until apply.
import { headerOf, type Resource } from "../../config/module.ts";
import { addressOf, withoutKeys } from "../../config/references.ts";
import { memo } from "../../support/memo.ts";
import type { Span } from "../../source/source-file.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, attributeNamed } from "../../syntax/walk.ts";
import { possiblyUnknown, opaqueDerived } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { causeOf, unknown } from "../../value/unknown.ts";
import { hasUnknown, mayHoldUnknown, nullOf, type Value } from "../../value/value.ts";
import { META_ARGUMENTS, type BodyInstance } from "./body.ts";
import { resourcesNamedIn, upstreamOf } from "../dependencies.ts";
import type { ResourceInstance } from "./resource-instance.ts";
import type { Scope } from "../scope.ts";

/**
 * An unknown if the data source is read during apply, an opaque value if it may be, and otherwise
 * null.
 */
export function deferralOf({ scope, resource, body }: ResourceInstance): Value {
  const because = (kind: "deferred" | "dependsOn", span: Span, values: readonly Value[]): Value[] =>
    values
      .filter(mayHoldUnknown)
      .map((value) =>
        hasUnknown(value)
          ? unknown(ANY, { kind, span, subject: resource.address, from: causeOf([value]) })
          : value,
      );
  const { block } = resource;
  const hasConditions = block.blocks.some(
    (inner) => inner.type === "lifecycle" && inner.blocks.length > 0,
  );
  const dependsOn = attributeNamed(block, "depends_on");
  let reasons = because("deferred", headerOf(block), argumentsOf(body));
  if (!reasons.some(hasUnknown)) {
    reasons = reasons.concat(
      dependsOn ? because("dependsOn", dependsOn, awaitedChanges(dependsOn, scope, false)) : [],
      resourcesNamedIn(block, scope).flatMap((named) =>
        because("deferred", named.node, changeTo(named.resource, scope)),
      ),
      hasConditions
        ? because("deferred", headerOf(block), upstreamChanges(scope, allAttributes(block)))
        : [],
      scope.callers.flatMap((caller) => {
        const attribute = attributeNamed(caller.call.block, "depends_on");
        return attribute
          ? because("dependsOn", attribute, awaitedChanges(attribute, caller.scope, true))
          : [];
      }),
    );
  }
  if (reasons.some(hasUnknown)) return unknown(ANY, causeOf(reasons));
  return reasons.length > 0 ? opaqueDerived(ANY, "deferral", reasons) : nullOf(ANY);
}

function argumentsOf(body: BodyInstance): Value[] {
  const own = body.block.attributes
    .filter(({ name }) => !META_ARGUMENTS.has(name))
    .map((attribute) => body.valueOf(attribute));
  return own.concat(
    body.blockTypes.flatMap((type) => {
      const { bodies, possible, undecided } = body.blocks(type);
      // The values inside a known `for_each` count only where the content uses them.
      return [
        ...bodies.flatMap(argumentsOf),
        ...undecided.map((it) => opaqueOrUnknown(it, possible.flatMap(argumentsOf))),
      ];
    }),
  );
}

function opaqueOrUnknown(collection: Value, contents: readonly Value[]): Value {
  if (collection.kind !== "opaque") return collection;
  return opaqueDerived(ANY, "blocks", [collection, ...contents], {
    kind: "elements",
    subject: collection,
    keyed: true,
  });
}

/**
 * An unknown if the plan creates or replaces an instance of the resource, and an opaque value if it
 * may.
 */
function changeTo(resource: Resource, scope: Scope): Value[] {
  const changed =
    resource.mode === "managed"
      ? scope.instancesOf(resource).find(({ action }) => action !== "kept")
      : undefined;
  return changed
    ? [ifExpanded(resource.block, scope, unknown(ANY, changed.asSource("computed", "")))]
    : [];
}

/** A block that may have no instance may also have no change. */
function ifExpanded(block: Block, scope: Scope, change: Value): Value {
  const { repetition } = scope.expansion(block);
  return repetition?.verdict.kind === "opaque"
    ? possiblyUnknown(opaqueDerived(ANY, "change", [repetition.value], repetition.verdict.split))
    : change;
}

const awaitedIn = (): Map<Scope, Map<Attribute, Value[]>> => new Map();

/**
 * Naming a data source in a data source's own `depends_on` does nothing; on a module call, all
 * upstream counts.
 */
function awaitedChanges(dependsOn: Attribute, scope: Scope, withUpstream: boolean): Value[] {
  const entries = dependsOn.value.kind === "tuple" ? dependsOn.value.items : [];
  return memo(
    memo(scope.plan.answer(awaitedIn), scope, () => new Map()),
    dependsOn,
    () => entries.flatMap((entry) => changesAwaitedBy(entry, scope, withUpstream)),
  );
}

function changesAwaitedBy(entry: Expression, scope: Scope, withUpstream: boolean): Value[] {
  const steps = withoutKeys(addressOf(entry) ?? "").split(".");
  const andUpstream = (direct: Value[], attributes: readonly Attribute[]): Value[] =>
    direct.some(hasUnknown) ? direct : [...direct, ...upstreamChanges(scope, attributes)];
  const call = steps[0] === "module" ? scope.module.calls.get(steps[1] ?? "") : undefined;
  if (call) return andUpstream(changesInCall(call.name, scope), call.block.attributes);
  const resource = scope.module.resources.get(
    steps.slice(0, steps[0] === "data" ? 3 : 2).join("."),
  );
  if (!resource) return [];
  return andUpstream(changeTo(resource, scope), withUpstream ? allAttributes(resource.block) : []);
}

function changesInCall(name: string, scope: Scope): Value[] {
  const call = scope.module.calls.get(name);
  const changes = (call ? scope.children(call) : []).flatMap((child) => [
    ...[...child.module.resources.values()].flatMap((resource) => changeTo(resource, child)),
    ...[...child.module.calls.keys()].flatMap((inner) => changesInCall(inner, child)),
  ]);
  return call ? changes.map((change) => ifExpanded(call.block, scope, change)) : [];
}

function upstreamChanges(scope: Scope, attributes: readonly Attribute[]): Value[] {
  return [...upstreamOf(scope, attributes)].flatMap((it) =>
    it.named.flatMap((resource) => changeTo(resource, it.scope)),
  );
}
