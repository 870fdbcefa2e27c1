// Evaluates references to variables, locals, resources and module calls. Only the instances and
// attributes that a reference reads are evaluated.
import { posix } from "node:path";
import type { ModuleCall, Resource } from "../../config/module.ts";
import { referenceAt } from "../../config/references.ts";
import { isWhollyRead } from "../../config/whole-module.ts";
import type { Block, Expression, GetAttribute, Index, Splat } from "../../syntax/ast.ts";
import { convert } from "../../value/convert.ts";
import { nullUsed } from "../../value/fault.ts";
import { opaque, opaqueDerived, opaqueFrom } from "../../value/opaque.ts";
import { ANY, listOf, mapOf, STRING } from "../../value/type.ts";
import { passedThrough, unknownFrom } from "../../value/unknown.ts";
import { failure, nullOf, object, string, tuple, typeOf, type Value } from "../../value/value.ts";
import { bind, boundValue, SPLAT_ITEM, type Context } from "../context.ts";
import { keyText } from "./elements.ts";
import { instanceWith, type Expansion, type Instance } from "../resources/expansion.ts";
import { evaluate, firstError } from "./evaluate.ts";
import { CHECKOUT, modulePath } from "./file-paths.ts";
import type { PlanInputs } from "../plan.ts";
import { WORKSPACE_NAMES, WORKSPACE_SYMBOL } from "../root-inputs.ts";
import type { Scope } from "../scope.ts";
import {
  hasOnlyUntypedOutputs,
  validatedInstances,
  validatedResource,
  validationValue,
} from "../validation-values.ts";

const NAMESPACES = new Set(["var", "local", "each", "count", "path", "terraform", "tofu"]);

/**
 * A resource or a module call, whose instances and attributes are evaluated only as far as a
 * reference needs.
 */
interface Referent {
  readonly address: string;
  readonly block: Block;
  readonly member: (instance: Instance, name: string) => Value;
  readonly whole: (instance: Instance) => Value;
  /** In validation, the one unknown that stands for it with all its instances, if there is one. */
  readonly validated: Value | undefined;
}

/**
 * The value of a reference, with the instance key and the attribute that follow it. Undefined for
 * any other traversal.
 */
export function evaluateReference(
  node: GetAttribute | Index | Splat,
  context: Context,
): Value | undefined {
  const { scope } = context;
  // Most traversals are settled by the name that they start with, before any address is put
  // together.
  const start = startOf(node);
  if (start.kind !== "variable" || boundValue(context, start.name)) return undefined;
  if (NAMESPACES.has(start.name)) {
    const isWholeName = node.kind === "attribute" && node.source === start;
    return isWholeName ? namedValue(start.name, node.name, context) : undefined;
  }
  const address = referenceAt(node);
  if (address === undefined)
    return node.kind === "attribute" ? readMember(node, context) : readInstances(node, context);
  const referent = referentAt(address, scope, node);
  if (!referent) return scope.undeclared(address);
  return referent.validated ?? allInstances(referent, scope, referent.whole);
}

/** No reference is longer than `data.type.name[key].attribute`, so this goes back no further. */
function startOf(node: GetAttribute | Index | Splat): Expression {
  let start = node.source;
  for (let steps = 0; steps < 3 && (start.kind === "attribute" || start.kind === "index"); steps++)
    start = start.source;
  return start;
}

function referentOf(reference: Expression, scope: Scope, node: Expression): Referent | undefined {
  const address = referenceAt(reference);
  return address === undefined ? undefined : referentAt(address, scope, node);
}

const hasInstanceKeys = ({ repetition }: Expansion): boolean =>
  repetition?.mode === "count" || repetition?.mode === "for_each";

function missingInstance({ address, block }: Referent, key?: Value): Value {
  return failure({ kind: "missingInstance", address, block, key });
}

/** Reads `block[key]` or `block[*]`. */
function readInstances(node: Index | Splat, context: Context): Value | undefined {
  const { scope } = context;
  const referent = referentOf(node.source, scope, node);
  if (!referent) return undefined;
  const expansion = scope.expansion(referent.block);
  if (referent.validated && hasInstanceKeys(expansion)) return undefined;
  if (node.kind === "splat")
    return expansion.repetition?.mode === "count" ? splatOver(referent, node, context) : undefined;
  if (hasInstanceKeys(expansion))
    return oneInstance(referent, evaluate(node.key, context), scope, referent.whole);
  const isPosition = node.key.kind === "literal" && typeof node.key.value === "number";
  return isPosition ? missingInstance(referent, evaluate(node.key, context)) : undefined;
}

/** Reads `block.name` or `block[key].name`. */
function readMember(node: GetAttribute, context: Context): Value | undefined {
  const { scope } = context;
  const { source } = node;
  const isIndexed = source.kind === "index";
  const referent = referentOf(isIndexed ? source.source : source, scope, node);
  if (!referent) return undefined;
  const expansion = scope.expansion(referent.block);
  if (!isIndexed && expansion.repetition?.mode === "count") return missingInstance(referent);
  if (referent.validated || isIndexed !== hasInstanceKeys(expansion)) return undefined;
  const member = (instance: Instance): Value => referent.member(instance, node.name);
  if (isIndexed) return oneInstance(referent, evaluate(source.key, context), scope, member);
  return expansion.instances.length === 0 ? undefined : allInstances(referent, scope, member);
}

function workspaceOf({ deployment: { workspace }, opaqueInputs }: PlanInputs): Value {
  const isKnown = workspace && opaqueInputs !== "workspace";
  return isKnown ? string(workspace.name) : opaque(STRING, WORKSPACE_SYMBOL);
}

function namedValue(namespace: string, name: string, { scope, instance }: Context): Value {
  if (namespace === "var") return scope.variable(name);
  if (namespace === "local") return scope.local(name);
  const address = `${namespace}.${name}`;
  if (WORKSPACE_NAMES.has(address)) return workspaceOf(scope.plan.inputs);
  switch (address) {
    case "count.index":
    case "each.key":
      return instance?.key ?? scope.undeclared(address);
    case "each.value":
      return instance?.value ?? scope.undeclared(address);
    case "path.module":
      return string(modulePath(scope));
    case "path.root":
      return string(".");
    case "path.cwd":
      return string(posix.join(CHECKOUT, scope.plan.root.module.folder));

    default:
      return scope.undeclared(address);
  }
}

function referentAt(address: string, scope: Scope, node: Expression): Referent | undefined {
  const resource = scope.module.resources.get(address);
  if (resource) return resourceReferent(resource, scope, node);
  const call = address.startsWith("module.")
    ? scope.module.calls.get(address.slice("module.".length))
    : undefined;
  return call && moduleReferent(call, scope);
}

function resourceReferent(resource: Resource, scope: Scope, node: Expression): Referent {
  const { address, block } = resource;
  return {
    address,
    block,
    member: (instance, name) =>
      passedThrough(
        scope.resource(resource, instance).attribute(name),
        "reference",
        node,
        `${address}.${name}`,
      ),
    whole: (instance) =>
      passedThrough(scope.resource(resource, instance).whole(), "reference", node, address),
    validated: scope.plan.inputs.isValidation ? validatedResource(resource, scope) : undefined,
  };
}

function moduleReferent(call: ModuleCall, scope: Scope): Referent {
  const { isValidation } = scope.plan.inputs;
  const member = (instance: Instance, name: string): Value => {
    const child = scope.child(call, instance);
    if (child && !child.module.outputs.has(name) && isWhollyRead(child.module)) {
      const outputs = [...child.module.outputs.keys()];
      return failure({ kind: "missingOutput", address: call.address, name, outputs });
    }
    if (child && !isValidation) return child.output(name);
    if (child && hasOnlyUntypedOutputs(child.module))
      return validationValue(ANY, `${call.address}.${name}`, call.block, scope);
    const module = scope.prefix + call.address + instance.suffix;
    return opaqueFrom(ANY, { kind: "unreadOutput", module, output: name });
  };
  const whole = (instance: Instance): Value => {
    const child = scope.child(call, instance);
    if (!child || !isWhollyRead(child.module) || isValidation)
      return scope.undeclared(call.address + instance.suffix);
    return object(
      new Map([...child.module.outputs.keys()].map((name) => [name, child.output(name)])),
    );
  };
  const validated = isValidation ? validatedInstances(call, scope) : undefined;
  return { address: call.address, block: call.block, member, whole, validated };
}

/**
 * The opaque result of a reference to a block whose instances are not known. A failed block hides
 * the faults of what depends on it.
 */
function withoutKnownInstances(
  referent: Referent,
  scope: Scope,
  read: (instance: Instance) => Value,
  key?: Value,
): Value | undefined {
  const { repetition, instances } = scope.expansion(referent.block);
  if (!repetition || repetition.verdict.kind === "known") return undefined;
  if (repetition.verdict.kind !== "opaque") return scope.undeclared(referent.address);
  const samples = instances.map(read).filter((sample) => sample.kind !== "error");
  const address = scope.prefix + referent.address;
  const { split } = repetition.verdict;
  if (key || repetition.mode === "enabled") {
    const dependencies = [repetition.value, string(address), tuple(samples)];
    if (key) dependencies.push(key);
    return opaqueDerived(typeOf(samples[0] ?? tuple([])), "instance", dependencies, split);
  }
  return opaqueFrom(
    repetition.mode === "count" ? listOf(ANY) : mapOf(ANY),
    { kind: "instances", repetition: repetition.value, address, samples: tuple(samples) },
    split,
  );
}

function allInstances(
  referent: Referent,
  scope: Scope,
  read: (instance: Instance) => Value,
): Value {
  const opaqueResult = withoutKnownInstances(referent, scope, read);
  if (opaqueResult) return opaqueResult;
  const { repetition, instances } = scope.expansion(referent.block);
  scope.plan.inputs.budget.spend(instances.length);
  const values = instances.map(read);
  if (repetition?.mode === "count") return firstError(values) ?? tuple(values);
  if (repetition?.mode !== "for_each") return values[0] ?? nullOf(ANY);
  return object(
    new Map(
      values.map((value, at) => [
        keyText(instances[at]?.key ?? value, scope.plan, true) ?? "",
        value,
      ]),
    ),
  );
}

function oneInstance(
  referent: Referent,
  given: Value,
  scope: Scope,
  read: (instance: Instance) => Value,
): Value {
  const key = convert(given, STRING);
  if (key.kind === "error") return key;
  if (key.kind === "null") return nullUsed("key", key);
  if (key.kind === "unknown") return unknownFrom(ANY, [key]);
  const opaqueResult = withoutKnownInstances(referent, scope, read, key);
  if (opaqueResult) return opaqueResult;
  const expansion = scope.expansion(referent.block);
  const text = keyText(key, scope.plan, true) ?? "";
  const found = instanceWith(
    expansion,
    `[${expansion.repetition?.mode === "count" ? text : JSON.stringify(text)}]`,
  );
  if (found) return read(found);
  if (key.kind !== "opaque") return missingInstance(referent, given);
  const all = allInstances(referent, scope, read);
  return opaqueFrom(
    ANY,
    { kind: "index", collection: all, key },
    all.kind === "object"
      ? { kind: "key", subject: key, keys: all }
      : { kind: "count", subject: key },
  );
}

/** Gives each iteration only the attribute that it goes on to read. */
function splatOver(referent: Referent, node: Splat, context: Context): Value | undefined {
  let first = node.each;
  while (
    (first.kind === "attribute" || first.kind === "index" || first.kind === "splat") &&
    first.source.kind !== "splatItem"
  )
    first = first.source;
  if (first.kind !== "attribute") return undefined;
  const { name } = first;
  return allInstances(referent, context.scope, (instance) => {
    const member = referent.member(instance, name);
    if (member.kind === "error") return member;
    return evaluate(node.each, bind(context, SPLAT_ITEM, object(new Map([[name, member]]))));
  });
}
