import { isDeferral } from "../../rules/unknown/trace.ts";
import { childrenOf } from "../../syntax/walk.ts";
import { chainsOf, isSource, type Cause, type Chain } from "../../value/cause.ts";
import { identityOf } from "../../value/identity.ts";
import { causeOf } from "../../value/unknown.ts";
import { elementsOf, hasUnknown, type Value } from "../../value/value.ts";
import { areUnique } from "../duplicates/wider-keys.ts";
import {
  argumentFor,
  childAt,
  isCall,
  isKind,
  nameIn,
  throughLocals,
  valueAt,
  type Cursor,
} from "../edit/cursor.ts";
import { allOf, elementsAt } from "./origins.ts";

const IDENTITY =
  /^(id|(invoke_|qualified_)?arn|(dns_)?name|self_link|email|member|number|fqdn|(repository_)?url|endpoint|address|bucket)$/;
const NAMED_IDENTITY =
  /^((unique|principal|object|client|application)_id|private_ip)$|attachment_id$/;
/** Never blank, though two resources may share them. */
const FILLED =
  /^(rendered|policy_data|secret|default_\w+_id|primary_(access_key|connection_string))$|(json|domain_name|zone_id|instrumentation_key|sha\d+|md5)$/;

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
  if (
    !isKind(cursor, "attribute") ||
    !hasUnknown(value) ||
    !("absent" in valueAt(childAt(cursor, cursor.node.source)))
  )
    return undefined;
  let cause: Cause | undefined = causeOf([value]);
  while (
    cause &&
    !isSource(cause) &&
    (cause.kind === "join" || !(cause.kind === "configured" || isDeferral(cause)))
  ) {
    cause = cause.kind === "join" ? cause.causes[0] : cause.from;
  }
  return cause && { type: typeIn(cause.subject), name: cursor.node.name };
}

/** Whether the cursor reads an attribute that is never null or empty once its resource exists. */
export function isAlwaysSet(cursor: Cursor): boolean {
  const read = attributeRead(cursor);
  return (
    read !== undefined &&
    (isIdentity(read.type, read.name) || FILLED.test(read.name) || read.type.startsWith("time_"))
  );
}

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
  return (
    !mayMerge && (source.kind === "impure" || isIdentity(typeIn(source.subject), source.attribute))
  );
}

const DEEPEST_TEMPLATE = 5;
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
export function isIdentified(value: Value): boolean {
  return hasUnknown(value) && chainsOf(causeOf([value])).some(identifies);
}

/**
 * Whether the unknown elements of a list will all differ, so that a set of them would merge none.
 */
export function willDiffer(list: Cursor): boolean {
  const values = elementsOf(valueAt(list));
  if (
    values.length === 1 &&
    elementsAt(list)?.every(({ parent, context }) => isKind(parent, "tuple") && !context.bindings)
  )
    return true;
  const unknowns = values.filter(hasUnknown);
  const sources = unknowns.map((value) => chainsOf(causeOf([value])).map(({ source }) => source));
  const numbers = new Map([...new Set(sources.flat())].map((source, at) => [source, at]));
  if (
    !unknowns.every(isIdentified) ||
    [...numbers.keys()].filter(({ subject }) => /^random_(integer|shuffle)\./.test(subject))
      .length > 1
  )
    return false;
  const ofValue = (value: Value): string =>
    !hasUnknown(value)
      ? identityOf(value)
      : `${chainsOf(causeOf([value]))
          .map(({ source }) => numbers.get(source))
          .join()}:${value.kind === "unknown" ? (value.refinement.prefix ?? "") : ""}`;
  // A template can make different strings of one id, and a function such as `substr` equal strings
  // of different ones.
  const ofCursor = (start: Cursor, depth: number): string | undefined => {
    const cursor = throughLocals(start);
    const parts =
      isKind(cursor, "template") || isKind(cursor, "tuple") || isCall(cursor, ...JOINS)
        ? childrenOf(cursor.node).map((it) => childAt(cursor, it))
        : undefined;
    if (!hasUnknown(valueAt(cursor)) || (!parts && !isKind(cursor, "call")))
      return ofValue(valueAt(cursor));
    return parts && depth < DEEPEST_TEMPLATE
      ? allOf(parts.map((part) => ofCursor(part, depth + 1)))?.join("|")
      : undefined;
  };
  const variable = nameIn(throughLocals(list), "var");
  const given = variable === undefined ? list : argumentFor(list.context.scope, variable);
  const written = allOf(
    (given && elementsAt(given))
      ?.filter((it) => hasUnknown(valueAt(it)))
      .map((it) => ofCursor(it, 0)) ?? [],
  );
  return (
    written !== undefined &&
    (areUnique(unknowns.map(ofValue)) || (written.length > 0 && areUnique(written)))
  );
}
