// Says how to stop one unknown value from spoiling a `count` or `for_each`.
import type { Scope } from "../../eval/scope.ts";
import { contains, type Span } from "../../source/source-file.ts";
import { code, term } from "../../support/wording.ts";
import type { Call, Expression } from "../../syntax/ast.ts";
import { allAttributes, unwrap, walk } from "../../syntax/walk.ts";
import type { Chain, Step } from "../../value/cause.ts";
import { isCollectionType } from "../../value/type.ts";
import { hasUnknown } from "../../value/value.ts";
import { isInRepository } from "../places.ts";
import type { RepeatedBlock } from "../repeated-blocks.ts";
import { isDeferral, sourceName, turningPoints } from "./trace.ts";

/** These make a collection whose size is in the value itself. */
const UNPACKERS = new Set([
  "split",
  "range",
  "regexall",
  "jsondecode",
  "yamldecode",
  "csvdecode",
  "chunklist",
]);
/** These compare or inspect elements, so one unknown element hides the result's length. */
const COMPARING = new Set([
  "compact",
  "distinct",
  "setsubtract",
  "setintersection",
  "coalesce",
  "flatten",
  "sort",
  "tolist",
]);
/** Data sources that work out their result from their arguments, and look up no resource. */
const RENDERER = new RegExp(
  String.raw`^data\.((helm|kubectl|kustomization|template|cloudinit|archive|local|utils|jq)_|` +
    String.raw`(external|http)\.|\w+_policy_document\.|google_iam_policy\.)`,
);

const LATER = "move this block to a configuration that is applied afterwards";
const KNOWN_TEST =
  "Decide with a value that is known, such as a boolean input, " +
  "or drop the test if the value is always set.";
const KNOWN_KEYS =
  "Use a map whose keys you write yourself, or take from a configured name, " +
  "and keep the computed value in the map's values.";

export function cureOf(chain: Chain, site: RepeatedBlock): string {
  if (chain.source.kind === "impure") return cureOfImpure(chain);
  // A `depends_on` is the first cause, even if other data sources wait behind it.
  const deferral =
    chain.steps.find(({ kind }) => kind === "dependsOn") ?? chain.steps.findLast(isDeferral);
  if (deferral && isInRepository(deferral.span)) return cureOfDeferral(deferral, chain);

  const turning = turningPoints(chain).find((step) => !onlyPassesOn(step, site.scope));
  const isOwnBlock = isInRepository(site.block);
  const isOwnTurn = turning && isInRepository(turning.span) && turning.subject !== "toset";
  if (!isOwnBlock && !isOwnTurn) return cureForCaller(chain);
  return cureAt(turning, chain, site);
}

function cureOfImpure({ source }: Chain): string {
  const instead =
    source.subject === "timestamp()"
      ? term("plantimestamp()")
      : `${term("uuidv5")} or a name of your own`;
  return `Use ${instead}, which is known during the plan.`;
}

function cureOfDeferral(deferral: Step, chain: Chain): string {
  const data = code(deferral.subject);
  if (deferral.kind === "dependsOn")
    return (
      `Remove this ${term("depends_on")}, or move it to the resources that need the ordering, ` +
      `so that ${data} is read during the plan.`
    );
  const waitedFor = sourceName(chain.source);
  if (RENDERER.test(deferral.subject)) {
    return chain.source.attribute === ""
      ? `${data} waits for every resource that it names. ` +
          `Pass it the values of ${waitedFor} through a local, so that it is read during the plan.`
      : `Give ${data} only arguments that are known during the plan. If it needs ${waitedFor}, ` +
          "take the keys or the count from a copy of it that has a fixed text in that place.";
  }
  return (
    `If this configuration creates what ${data} looks up, refer to those resources instead. ` +
    `Otherwise give it arguments that do not come from ${waitedFor}, or ${LATER}.`
  );
}

/** The block is in a module that is not in the repository, so only its arguments can change. */
function cureForCaller({ source, steps }: Chain): string {
  const argument = steps.findLast(({ kind, span }) => kind === "argument" && isInRepository(span));
  const start = "The cause is in a module that this repository cannot edit.";
  if (!argument)
    return `${start} Look for an input that turns this part off, or for a release that mends it.`;
  return (
    `${start} Give ${code(argument.subject)} a value that is known during the plan, ` +
    "such as one built from configured names, " +
    `or create ${code(source.subject)} in a configuration that is applied first.`
  );
}

/** Advises by the step at which the unknown value spoils the result. */
function cureAt(turning: Step | undefined, chain: Chain, site: RepeatedBlock): string {
  const name = turning?.kind === "call" ? turning.subject : undefined;
  if (turning?.kind === "test" || turning?.kind === "filter" || name === "contains")
    return KNOWN_TEST;
  if (name === "try" || name === "can") return cureOfTry(name, chain, site);
  if (isTrulyUnknown(name, chain, site)) {
    return (
      "No edit to this expression can help, because only the provider knows how many there will " +
      "be. Brackets or quotes around it are no cure. " +
      "Either give the whole list to one resource that takes a list or a dynamic block; or, if " +
      `you know the number, write it as the count and index the list in the body; or ${LATER}.`
    );
  }
  if (site.repetition.mode === "for_each") return KNOWN_KEYS;
  return cureOfCount(name ?? "");
}

function cureOfCount(name: string): string {
  if (name === "cidrsubnets")
    return (
      "Make the list with a loop, whose length is known even if its elements are not: " +
      `${term("[for i in range(3) : cidrsubnet(prefix, bits, i)]")}.`
    );
  if (COMPARING.has(name))
    return `Count the list as it is before ${term(name)}, or count something that is known.`;
  return (
    "Count something that is known: a list (a set of unknown values has no known length), " +
    "a number or a boolean input."
  );
}

function cureOfTry(name: "try" | "can", chain: Chain, { repetition }: RepeatedBlock): string {
  const forKey = name === "try" ? "lookup(map, key, default)" : "contains(keys(map), key)";
  const cure =
    `${term(name)} gives up on a value with an unknown anywhere in it. Use ${term(forKey)} for ` +
    `a key that may be missing, and test ${term("length(list)")} for an element.`;
  const makesKeys = turningPoints(chain).some(({ subject }) => subject === "toset");
  return repetition.mode === "for_each" && makesKeys ? `${cure} ${KNOWN_KEYS}` : cure;
}

/** Whether only the provider can say how many instances there are. */
function isTrulyUnknown(
  turningCall: string | undefined,
  { source }: Chain,
  { scope, repetition }: RepeatedBlock,
): boolean {
  if (turningCall !== undefined && UNPACKERS.has(turningCall)) return true;
  const owner = [...scope.plan.scopes.values()].find(({ path }) => path === source.module);
  const resource = owner?.module.resources.get(source.subject);
  const value = resource && owner?.instancesOf(resource)[0]?.attribute(source.attribute);
  if (value?.kind !== "unknown") return false;
  return (
    isCollectionType(value.type) || (value.type.kind === "number" && repetition.mode === "count")
  );
}

/** Whether a step is a `try` of a value that is wholly unknown, which is no worse for it. */
function onlyPassesOn({ kind, subject, span }: Step, { plan }: Scope): boolean {
  if (kind !== "call" || (subject !== "try" && subject !== "can")) return false;
  const owners = [...plan.scopes.values()].filter(({ module }) =>
    module.files.some(({ source }) => source === span.file),
  );
  const [tried, fallback] = (owners[0] && callAt(span, owners[0])?.args) ?? [];
  if (!tried) return false;
  const value = owners.map((owner) => owner.inspect(tried)).find(hasUnknown);
  if (value) return value.kind === "unknown";
  // Inside a loop it cannot be evaluated alone, but the fallback tells a string from a collection.
  return fallback !== undefined && unwrap(fallback).kind === "literal";
}

function callAt(span: Span, { module }: Scope): Call | undefined {
  const block = module.blocks.find((it) => contains(it, span));
  const attribute = block && allAttributes(block).find((it) => contains(it, span));
  let found: Call | undefined;
  const visit = (node: Expression): void => {
    if (node.kind === "call" && node.start === span.start) found = node;
  };
  if (attribute) walk(attribute.value, visit);
  return found;
}
