// The values of attributes that the provider fills in.
import type { Source } from "../../value/cause.ts";
import { opaqueDerived } from "../../value/opaque.ts";
import { set } from "../../value/set.ts";
import { ANY, isCollectionType, STRING, type Type } from "../../value/type.ts";
import { NOT_NULL, unknown, unknownFrom } from "../../value/unknown.ts";
import {
  elementsOf,
  hasUnknown,
  mayHoldUnknown,
  nullOf,
  object,
  typeOf,
  type Value,
} from "../../value/value.ts";
import { opaqueMember, type PlannedBody } from "./planned-values.ts";

/** A computed attribute that the configuration leaves unset. */
export function computedValue(place: PlannedBody, name: string, type: Type): Value {
  const { owner, path } = place;
  if (owner.resource.mode === "data") return readValue(place, name, type);
  if (owner.action === "kept") return opaqueMember(place, name, type);
  const source = owner.asSource("computed", path + name);
  if (owner.resource.type === "terraform_data") return terraformData(place, name, source);
  const planned = owner.schema?.planned(path + name);
  if (!planned) return unknown(type, source);
  const inputs = planned.from.map((argument) => owner.body.argument(argument) ?? nullOf(ANY));
  if (planned.needsSet && inputs.some((input) => input.kind === "null"))
    return unknown(type, source);
  if (owner.resource.type === "aws_acm_certificate" && name === "domain_validation_options")
    return validationOptions(place, inputs, type, source);
  return inputs.some(hasUnknown)
    ? unknownFrom(type, inputs)
    : opaqueDerived(type, `${owner.address}.${path}${name}`, inputs);
}

/** An attribute that a block leaves unset, where no schema says whether it is computed. */
export function guessedValue(place: PlannedBody, name: string): Value {
  const type = /(^|_)(id|arn|name|ip|address|url|uri|endpoint|email|key|fqdn|link)$/.test(name)
    ? STRING
    : ANY;
  if (place.owner.resource.mode === "data") return readValue(place, name, type);
  return place.owner.action === "kept"
    ? opaqueMember(place, name, type)
    : unknown(type, place.owner.asSource("guessed", name));
}

function readValue(place: PlannedBody, name: string, type: Type): Value {
  const { deferral, address, schema } = place.owner;
  if (deferral.kind === "unknown")
    return schema || type !== ANY
      ? unknown(type, deferral.cause)
      : unknown(type, deferral.cause, { incomplete: true });
  return mayHoldUnknown(deferral)
    ? opaqueDerived(type, `${address}.${place.path}${name}`, [deferral])
    : opaqueMember(place, name, type);
}

function terraformData({ body }: PlannedBody, name: string, source: Source): Value {
  if (name === "id") return unknown(STRING, source, NOT_NULL);
  const input = body.argument("input") ?? nullOf(ANY);
  return input.kind === "null"
    ? input
    : unknown(typeOf(input), source, input.kind === "opaque" ? { incomplete: true } : undefined);
}

/** The provider plans one option for each name on the certificate, with only the name known. */
function validationOptions(
  place: PlannedBody,
  [domain, others]: readonly Value[],
  type: Type,
  source: Source,
): Value {
  if (domain?.kind === "unknown") return unknownFrom(type, [domain]);
  const method = place.body.argument("validation_method");
  if (!method || (method.kind === "string" && method.value !== "DNS")) return unknown(type, source);
  const element = isCollectionType(type) ? type.element : ANY;
  if (
    !domain ||
    !others ||
    element.kind !== "object" ||
    others.kind === "opaque" ||
    mayHoldUnknown(others)
  )
    return opaqueMember(place, source.attribute, type);
  const names = set(STRING, [domain, ...elementsOf(others)]).items;
  const optionFor = (name: Value): Value =>
    object(
      new Map(
        [...element.attributes].map(([field, it]) => [
          field,
          field === "domain_name" ? name : unknown(it, source),
        ]),
      ),
    );
  return set(element, names.map(optionFor));
}
