// The attributes of a resource, as far as they hold for any release of its provider and any state.
import { lifecycleAttribute } from "../../config/module.ts";
import { convert } from "../../value/convert.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY, elementType, isPrimitiveType, mapOf, STRING, type Type } from "../../value/type.ts";
import { unknown } from "../../value/unknown.ts";
import {
  isMapping,
  list,
  map,
  ownMarks,
  SENSITIVE,
  withMarks,
  type Value,
} from "../../value/value.ts";
import { attributeNamed, someExpression } from "../../syntax/walk.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** Providers rewrite some text, such as "West Europe" or a name with a final dot, but not this. */
const PLAIN_TEXT = /^[a-z\d]([a-z\d_./:-]*[a-z\d])?$/;

const IDENTIFIERS = new Set(["id", "arn"]);

/** Which attributes it has is up to the provider, but it is certainly no string or list. */
export function certainObject({ address }: ResourceInstance): Value {
  return opaque(mapOf(ANY), address);
}

/** What a `terraform_data` computes, as validation sees it. In a plan, it never gets here. */
function validatedTerraformData(owner: ResourceInstance, name: string): Value | undefined {
  if (owner.resource.type !== "terraform_data") return undefined;
  if (name === "output") return unknown(ANY, owner.asSource("computed", name));
  return name === "id" ? unknown(STRING, owner.asSource("computed", name)) : undefined;
}

/** A simple argument that the configuration sets keeps its value. All else is opaque. */
export function certainAttribute(owner: ResourceInstance, name: string): Value {
  const builtIn = validatedTerraformData(owner, name);
  if (builtIn) return builtIn;
  const unsure = (type: Type): Value => opaque(type, `${owner.address}.${name}`);
  const schema = isConfigured(owner, name) ? owner.schema?.attributes.get(name) : undefined;
  const given = schema && owner.body.argument(name);
  if (!schema || !given) return unsure(IDENTIFIERS.has(name) ? STRING : ANY);
  const value = convert(given, schema.type);
  const marks = ownMarks(value) | (schema.sensitive ? SENSITIVE : 0);
  if (isKept(value)) return withMarks(value, marks);
  if (!isPrimitiveType(elementType(schema.type))) return unsure(ANY);
  const kept = (item: Value, key: string | number): Value =>
    isKept(item) ? item : opaque(ANY, `${owner.address}.${name}[${key}]`);
  if (value.kind === "list") return withMarks(list(value.element, value.items.map(kept)), marks);
  // A provider may add keys of its own to a map that it also computes.
  if (!isMapping(value) || schema.computed) return unsure(ANY);
  const entries = new Map([...value.entries].map(([key, item]) => [key, kept(item, key)]));
  return withMarks(map(value.element, entries), marks);
}

function isKept(value: Value): boolean {
  if (value.kind === "string") return PLAIN_TEXT.test(value.value);
  return value.kind === "number" || value.kind === "bool";
}

/** Whether the value is the configuration's, and not one from the state or from a read. */
function isConfigured({ resource, scope }: ResourceInstance, name: string): boolean {
  const { mode, block } = resource;
  if (mode !== "managed" || scope.plan.inputs.isValidation || !attributeNamed(block, name))
    return false;
  const ignored = lifecycleAttribute(block, "ignore_changes");
  if (!ignored) return true;
  return (
    ignored.value.kind === "tuple" &&
    !someExpression(
      ignored.value,
      (node) => node.kind === "literal" || (node.kind === "variable" && node.name === name),
    )
  );
}
