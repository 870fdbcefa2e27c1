import { groupBy } from "../../support/group-by.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import { contains } from "../../source/source-file.ts";
import { describeValue } from "../../value/describe.ts";
import { identityOf } from "../../value/identity.ts";
import { isConcrete } from "../../value/value.ts";
import { isEmptyOrUnset, memberOf } from "../../eval/resources/members.ts";
import { onlyWhen, quote, writtenAt } from "../places.ts";
import { certainlyExists } from "../repeated-blocks.ts";
import type { Note, Rule, RuleFinding } from "../rule.ts";
import { nameClashesIn, type NameClaim, type NameClash } from "./name-clashes.ts";

export const duplicateIdentity: Rule = {
  id: "duplicate-identity",
  summary: "Two instances, or two nested blocks, name one real object",
  *inPlan({ plan, settled }) {
    const byPlace = groupBy(nameClashesIn(plan, settled), placeOf);
    for (const [first, ...others] of byPlace.values()) yield describe(first, others);
  },
};

/**
 * One argument gives one finding, however many instances of its block clash. So do all the calls of
 * a module that manage one object, unless apply refuses each further call.
 */
function placeOf(clash: NameClash): string {
  const { earlier, later } = clash;
  const isShared = earlier.identity.attribute === later.identity.attribute && !isRefused(clash);
  const { instance, identity } = isShared ? earlier : later;
  const { file, start } = identity.attribute;
  return JSON.stringify([instance.scope.path, file.path, start]);
}

function describe(clash: NameClash, others: readonly NameClash[]): RuleFinding<never> {
  const { earlier, later } = clash;
  const { scope, resource } = later.instance;
  const { fact, attribute, name } = later.identity;
  const more =
    others.length > 0 ? ` This line causes ${plural(others.length, "more repeat")}.` : "";
  const conditions = certainlyExists(later.instance)
    ? []
    : [`${code(resource.address)} is created`];
  const argument = term(fact.name ?? "");
  const subjects = fact.block === undefined ? "resources" : `${term(fact.block)} blocks`;
  return {
    rule: duplicateIdentity.id,
    severity: isRefused(clash) && conditions.length === 0 ? "error" : "warning",
    span: attribute,
    title: `Two ${subjects} have the same ${argument}`,
    explanation: `${sharedName(clash)} ${outcome(clash)}${onlyWhen(conditions)}${more}`,
    advice: `Give one of them another ${argument}, or delete it if they are meant to be one.`,
    trace: [...stepsTo(earlier, "first"), ...stepsTo(later, "second")],
    address: [resource.address, fact.block, fact.name].filter(Boolean).join("."),
    causes: [identityOf(name), ...others.map((other) => identityOf(other.later.identity.name))],
    scope,
    attribute,
    block: resource.block,
  };
}

function isRefused({ earlier, later }: NameClash): boolean {
  return later.identity.fact.clash === "refused" && ![earlier, later].some(overwrites);
}

function overwrites({ instance, identity: { fact } }: NameClaim): boolean {
  if (fact.overwritesWith === undefined) return false;
  const setting = memberOf(instance.body, fact.overwritesWith);
  return setting.value?.kind === "bool" ? setting.value.value : !isEmptyOrUnset(setting);
}

function sharedName({ earlier, later }: NameClash): string {
  const { fact, name } = later.identity;
  const owners =
    fact.block === undefined
      ? `${code(earlier.instance.address)} and ${code(later.instance.address)}`
      : `Two ${term(fact.block)} blocks of ${code(later.instance.address)}`;
  const scope = listed((fact.scope ?? []).map((path) => term(path)));
  const where = scope === "" ? "" : `, with the same ${scope}`;
  if (!isConcrete(name)) {
    const written = quote(later.identity.attribute.value);
    return `${owners} get one and the same value, from ${written}${where}.`;
  }
  const shown = describeValue(name);
  if (identityOf(earlier.identity.name) === identityOf(name))
    return `${owners} both have ${shown}${where}.`;
  const spellings = `${describeValue(earlier.identity.name)} and ${shown}`;
  return `${owners} have ${spellings}, which are the same to the service${where}.`;
}

function outcome(clash: NameClash): string {
  if (isRefused(clash))
    return "The plan can pass, but apply is refused, since that must be unique.";
  return (
    "Apply can succeed, and the two then manage one object: " +
    "each overwrites the other's settings, and destroying either takes it from both."
  );
}

/** The step is where the name was written, which for a loop is the entry that gave it. */
function stepsTo({ instance, identity }: NameClaim, ordinal: string): Note[] {
  const { name, attribute } = identity;
  const note = `the ${ordinal}, in ${code(instance.address)}`;
  const elsewhere = writtenAt(name, note).filter(({ span }) => !contains(attribute, span));
  return elsewhere.length > 0 ? elsewhere : [{ span: attribute, note }];
}
