// What references give in the validation that comes before every plan. Variables, instance keys,
// resources and modules' outputs are all unknown there, and many of them have no type yet.
import { headerOf, type Module, type ModuleCall, type Resource } from "../config/module.ts";
import { isWhollyRead } from "../config/whole-module.ts";
import type { Block } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { opaque } from "../value/opaque.ts";
import { ANY, listOf, mapOf, objectOf, type Type } from "../value/type.ts";
import { unknown } from "../value/unknown.ts";
import type { Value } from "../value/value.ts";
import type { Scope } from "./scope.ts";

/** The unknown that a block gives under `name`. It is opaque if the release may see it otherwise. */
export function validationValue(type: Type, name: string, block: Block, scope: Scope): Value {
  if (!scope.plan.inputs.configuration.tool.hasModelledValidation)
    return opaque(type, scope.prefix + name);
  const span = headerOf(block);
  return unknown(type, {
    kind: "computed",
    span,
    subject: name,
    attribute: "",
    module: scope.path,
  });
}

/** A resource as a whole. Undefined if it has the type of its schema, which we do not trust. */
export function validatedResource({ address, block }: Resource, scope: Scope): Value | undefined {
  const { typesResourcesInValidation } = scope.plan.inputs.configuration.tool;
  if (typesResourcesInValidation && !scope.expansion(block).repetition) return undefined;
  return validationValue(ANY, address, block, scope);
}

/** All instances of a module call. Undefined unless it is repeated, and no output has a type. */
export function validatedInstances(call: ModuleCall, scope: Scope): Value | undefined {
  const mode = scope.expansion(call.block).repetition?.mode;
  if (mode !== "count" && mode !== "for_each") return undefined;
  const target = scope.plan.inputs.configuration.targets.get(call);
  if (typeof target !== "object" || !hasOnlyUntypedOutputs(target)) return undefined;
  const instance = objectOf([...target.outputs.keys()].map((name) => [name, ANY]));
  const type = mode === "count" ? listOf(instance) : mapOf(instance);
  return validationValue(type, call.address, call.block, scope);
}

export function hasOnlyUntypedOutputs(module: Module): boolean {
  return (
    isWhollyRead(module) &&
    [...module.outputs.values()].every((output) => !attributeNamed(output, "type"))
  );
}
