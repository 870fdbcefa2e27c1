// Tells before apply that a computed attribute will be set, or that it will differ from others.

import { isDeferral } from "../../rules/unknown/trace.ts";
import { childrenOf } from "../../syntax/walk.ts";
import { chainsOf, isSource, type Cause, type Chain, type Source } from "../../value/cause.ts";
import { identityOf } from "../../value/identity.ts";
import { causeOf } from "../../value/unknown.ts";
import { elementsOf, hasUnknown, type Value } from "../../value/value.ts";
import { allOf } from "../edit/all-of.ts";
import { childAt, holdsUnknown, isCall, isKind, valueAt, type Cursor } from "../edit/cursor.ts";
import { argumentFor, nameIn, throughLocals } from "../edit/definitions.ts";
import { areUnique } from "../edit/instance-keys.ts";
import { DEEPEST_TEMPLATE } from "../edit/limits.ts";
import { elementsAt } from "./origins.ts";

const IDENTITY = new RegExp(
  "^(id|(invoke_|qualified_)?arn|(dns_)?name|self_link|email|member|number|fqdn|" +
    "(repository_)?url|endpoint|address|bucket)$",
);
const NAMED_IDENTITY =
  /^((unique|principal|object|client|application)_id|private_ip)$|attachment_id$/;
/** These are never blank, though two resources may share them. */
const NEVER_BLANK = new RegExp(
  String.raw`^(rendered|policy_data|secret|default_\w+_id)$|` +
    "^primary_(access_key|connection_string)$|" +
    String.raw`(json|domain_name|zone_id|instrumentation_key|sha\d+|md5)$`,
);

/**
 * Whether an attribute names its resource, so that it is never blank and no two resources share it.
 */
function isIdentity(type: string, path: string): boolean {
  const name = path.slice(path.lastIndexOf(".") + 1);
  if (IDENTITY.test(name) || NAMED_IDENTITY.test(name) || /^(random|tls)_/.test(type)) return true;
  // `zone_id` names an `aws_route53_zone`, but only points from an `aws_lb` to something else.
  const [, noun] = /^(.+)_(?:id|arn|name|ip)$/.exec(name) ?? [];
  return (
    (noun !== undefined && type.endsWith(`_${noun}`)) ||
    (type === "aws_eip" && name === "public_ip")
  );
}

const typeIn = (address: string): string => address.replace(/^data\./, "").split(".")[0] ?? "";

/** The resource type and attribute, if the cursor reads an unknown straight from a resource. */
export function attributeRead(cursor: Cursor): { type: string; name: string } | undefined {
  const value = valueAt(cursor);
  if (!isKind(cursor, "attribute") || !hasUnknown(value)) return undefined;
  const isResource = "absent" in valueAt(childAt(cursor, cursor.node.source));
  const address = isResource ? resourceBehind(causeOf([value])) : undefined;
  return address === undefined ? undefined : { type: typeIn(address), name: cursor.node.name };
}

/** The address of the nearest resource that an unknown comes from. */
function resourceBehind(cause: Cause | undefined): string | undefined {
  if (!cause) return undefined;
  if (cause.kind === "join") return resourceBehind(cause.causes[0]);
  if (isSource(cause) || cause.kind === "configured" || isDeferral(cause)) return cause.subject;
  return resourceBehind(cause.from);
}

/** Whether the cursor reads an attribute that is never null or empty once its resource exists. */
export function isAlwaysSet(cursor: Cursor): boolean {
  const read = attributeRead(cursor);
  if (!read) return false;
  const { type, name } = read;
  return isIdentity(type, name) || NEVER_BLANK.test(name) || type.startsWith("time_");
}

/** These functions give different results for different ids. */
const KEEPS_APART = new Set([
  "format",
  "formatlist",
  "try",
  "sort",
  "compact",
  "distinct",
  "flatten",
]);

function identifies({ source, steps }: Chain): boolean {
  const mayMerge = steps.some(
    (step) =>
      isDeferral(step) ||
      step.kind === "test" ||
      (step.kind === "call" && !KEEPS_APART.has(step.subject)),
  );
  if (mayMerge) return false;
  return source.kind === "impure" || isIdentity(typeIn(source.subject), source.attribute);
}

/** The results of these functions differ when their arguments do. */
const JOINS = [
  "format",
  "join",
  "lower",
  "upper",
  "tostring",
  "trimspace",
  "jsonencode",
  "try",
  "one",
  "element",
  "lookup",
  "coalesce",
  "nonsensitive",
];

/** Whether a value is unknown because of an id, a generated name or the like. */
function isIdentified(value: Value): boolean {
  return hasUnknown(value) && chainsOf(causeOf([value])).some(identifies);
}

/**
 * Whether the unknown elements of a list will all differ, so that a set of them would merge none.
 */
export function willDiffer(list: Cursor): boolean {
  const values = elementsOf(valueAt(list));
  const isWrittenOnce = ({ parent, context }: Cursor): boolean =>
    isKind(parent, "tuple") && !context.bindings;
  if (values.length === 1 && elementsAt(list)?.every(isWrittenOnce)) return true;
  const unknowns = values.filter(hasUnknown);
  if (!unknowns.every(isIdentified)) return false;
  const sources = [...new Set(unknowns.flatMap(sourcesOf))];
  // Two random picks from a small range may well be equal.
  const picks = sources.filter(({ subject }) => /^random_(integer|shuffle)\./.test(subject));
  if (picks.length > 1) return false;

  const numbers = new Map(sources.map((source, at) => [source, at]));
  const variable = nameIn(throughLocals(list), "var");
  const passed = variable === undefined ? list : argumentFor(list.context.scope, variable);
  const elements = (passed && elementsAt(passed)) ?? [];
  const written = allOf(
    elements.filter(holdsUnknown).map((it) => expressionSignature(it, numbers)),
  );
  if (!written) return false;
  if (areUnique(unknowns.map((value) => valueSignature(value, numbers)))) return true;
  return written.length > 0 && areUnique(written);
}

const sourcesOf = (value: Value): Source[] =>
  chainsOf(causeOf([value])).map(({ source }) => source);

/** Values with different signatures will differ. `numbers` tells their sources apart. */
function valueSignature(value: Value, numbers: ReadonlyMap<Source, number>): string {
  if (!hasUnknown(value)) return identityOf(value);
  const prefix = value.kind === "unknown" ? value.refinement.prefix : undefined;
  const sources = sourcesOf(value).map((source) => numbers.get(source));
  return `${sources.join()}:${prefix ?? ""}`;
}

/**
 * A template can make different strings of one id. A function such as `substr` can make equal
 * strings of different ids, and so has no signature.
 */
function expressionSignature(
  start: Cursor,
  numbers: ReadonlyMap<Source, number>,
  depth = 0,
): string | undefined {
  const cursor = throughLocals(start);
  const { node } = cursor;
  const isJoined = node.kind === "template" || node.kind === "tuple" || isCall(cursor, ...JOINS);
  if (!holdsUnknown(cursor) || (!isJoined && node.kind !== "call"))
    return valueSignature(valueAt(cursor), numbers);
  if (!isJoined || depth >= DEEPEST_TEMPLATE) return undefined;
  const parts = childrenOf(node).map((part) => childAt(cursor, part));
  return allOf(parts.map((part) => expressionSignature(part, numbers, depth + 1)))?.join("|");
}
