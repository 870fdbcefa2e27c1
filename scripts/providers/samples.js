// Makes up configurations and states for a resource schema.
import { encode } from "@msgpack/msgpack";
import { innerBlock } from "../../src/providers/schema.ts";
import { isUnknown } from "./plugin.js";

const STRINGS = [
  [/arns?$/, (word) => `arn:aws:iam::123456789012:role/${word}`],
  [/cidr|ip_range|ip_rules|address_(space|prefix)/, (word) => `10.${word.length}.0.0/16`],
  [/^region$/, (word) => `us-west-${(word.length % 2) + 1}`],
  [/(policy|json|document|definitions?)$/, (word) => JSON.stringify({ Id: word })],
  [/(rfc3339|timestamp)$/, (word) => `203${word.length}-01-01T00:00:00Z`],
];

export const membersOf = (block) => [...block.attributes, ...block.blocks];
export const isCollection = (member) =>
  ["list", "set", "map"].includes(member.nesting ?? member.type.kind);
const mapValues = (entries, change) =>
  Object.fromEntries(Array.from(entries, ([name, value]) => [name, change(value, name)]));

export function sampleOf(type, name, word = "sample") {
  switch (type.kind) {
    case "string":
      return STRINGS.find(([pattern]) => pattern.test(name))?.[1](word) ?? word;
    case "number":
      return word.length;
    case "bool":
      return true;
    case "list":
    case "set":
      return [sampleOf(type.element, name, word)];
    case "map":
      return { key: sampleOf(type.element, name, word) };
    case "tuple":
      return type.elements.map((element) => sampleOf(element, name, word));
    case "object":
      return mapValues(type.attributes, (inner, key) => sampleOf(inner, key, word));
    default:
      // The protocol sends a dynamic value together with its type.
      return [Buffer.from('"string"'), word];
  }
}

/** The value of an attribute or block that the configuration leaves out. */
export function absent(member) {
  if (!member.block || member.nesting === "single") return null;
  return member.nesting === "map" ? {} : [];
}

function nest(member, object) {
  const nesting = member.nesting ?? member.nested.nesting;
  if (nesting === "single") return object;
  return nesting === "map" ? { key: object } : [object];
}

/** The one object inside the value of a block or nested attribute. */
export function inside(member, value) {
  if (value === null || value === undefined || isUnknown(value)) return value;
  return (member.nesting ?? member.nested.nesting) === "single" ? value : Object.values(value)[0];
}

/** Required arguments, the values in `given` by dotted path, and the blocks on the way to them. */
export function configOf(block, given = {}, prefix = "") {
  return mapValues(membersOf(block), (member, name) => {
    const path = prefix + name;
    if (path in given) return given[path];
    const leadsToGiven = Object.keys(given).some((key) => key.startsWith(`${path}.`));
    if (!member.required && !member.minItems && !leadsToGiven) return absent(member);
    const inner = innerBlock(member);
    return inner ? nest(member, configOf(inner, given, `${path}.`)) : sampleOf(member.type, name);
  });
}

/** A value that no provider takes for empty. */
export function filled(member, name) {
  const inner = innerBlock(member);
  if (!inner) return sampleOf(member.type, name);
  const settable = membersOf(inner).filter(([, { optional, block }]) => optional || block);
  const extra = settable.find(([, { type }]) => type?.kind === "string") ?? settable[0];
  const hasRequired = membersOf(inner).some(([, { required, minItems }]) => required || minItems);
  if (hasRequired || !extra) return nest(member, configOf(inner));
  // A block with nothing required would be empty, so it gets one optional member.
  const [extraName, extraMember] = extra;
  return nest(member, configOf(inner, { [extraName]: filled(extraMember, extraName) }));
}

/** What applying a plan could leave. */
export function stateOf(block, planned) {
  return mapValues(membersOf(block), (member, name) => {
    const value = planned[name];
    const inner = innerBlock(member);
    if (!isUnknown(value)) {
      const object = inner && inside(member, value);
      return object ? nest(member, stateOf(inner, object)) : value;
    }
    if (!isCollection(member)) return inner ? null : sampleOf(member.type, name);
    return (member.nesting ?? member.type.kind) === "map" ? {} : [];
  });
}

/**
 * What Terraform proposes to the provider: the configuration, with the prior value of each computed
 * attribute that it leaves unset.
 */
export function proposalOf(block, config, prior) {
  return mapValues(membersOf(block), (member, name) => {
    if (member.computed && config[name] === null) return prior[name];
    const inner = innerBlock(member);
    if (!inner) return config[name];
    const now = inside(member, config[name]);
    const before = inside(member, prior[name]);
    return now && before ? nest(member, proposalOf(inner, now, before)) : config[name];
  });
}

export function valueAt(block, object, path) {
  const [name, ...rest] = path.split(".");
  if (!object || isUnknown(object)) return object ?? undefined;
  if (rest.length === 0) return object[name];
  const member = block.attributes.get(name) ?? block.blocks.get(name);
  return valueAt(innerBlock(member), inside(member, object[name]), rest.join("."));
}

export const isSameValue = (a, b) =>
  Buffer.compare(encode(a, { sortKeys: true }), encode(b, { sortKeys: true })) === 0;

/** Every member that a configuration can reach, as `[path, member]`. */
export function pathsOf(block, depth, prefix = "") {
  return membersOf(block).flatMap(([name, member]) => {
    const path = prefix + name;
    const inner = innerBlock(member);
    const isSettable = member.block || member.optional || member.required;
    if (!inner || !isSettable || depth <= 1) return [[path, member]];
    return [[path, member], ...pathsOf(inner, depth - 1, `${path}.`)];
  });
}
