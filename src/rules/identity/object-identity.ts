// Works out which real object an instance, or one of its nested blocks, names.
import {
  providerConfigurationOf,
  type ProviderConfiguration,
} from "../../eval/resources/provider-configuration.ts";
import { providerOf, type ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { canonicalAddress } from "../../providers/address.ts";
import type { IdentityFact } from "../../providers/identity-fact.ts";
import type { Attribute } from "../../syntax/ast.ts";
import { identityOf } from "../../value/identity.ts";
import { hasUnknown, knownString, type Value } from "../../value/value.ts";
import {
  contentOf,
  isEmptyOrUnset,
  memberOf,
  membersAt,
  namesIn,
  type BlockOrObject,
  type Member,
} from "../../eval/resources/members.ts";

export interface ObjectIdentity {
  readonly fact: IdentityFact;
  /** Equal for instances that name one object. */
  readonly key: string;
  readonly name: Value;
  /** The argument that gives the name. */
  readonly attribute: Attribute;
  /**
   * Part of it is unknown until apply, and then equal keys prove nothing. In a plan where
   * everything exists, only impure functions make it so.
   */
  readonly isUnknown: boolean;
}

/** The arguments that a resource takes from its provider's configuration unless it sets them. */
const INHERITED_ARGUMENTS = new Map([
  ["hashicorp/aws", ["region"]],
  ["hashicorp/google", ["project", "region", "zone"]],
]);

/** These settings of a provider have no part in which account it signs in to. */
const INCIDENTAL_SETTINGS = new Set([
  "alias",
  "version",
  "features",
  "default_tags",
  "ignore_tags",
  "default_labels",
]);

/** Gives the text that stands for a value in a key. */
export type ValueText = (value: Value) => string;

type ResourceInScope = Pick<ResourceInstance, "scope" | "resource">;

export function identityFactsOf({ scope, resource }: ResourceInScope): readonly IdentityFact[] {
  if (resource.mode !== "managed") return [];
  return scope.plan.inputs.catalog.identityFacts(providerOf(resource, scope), resource.type);
}

/** Whether destroying an instance loses data, or an identity that others refer to. */
export function holdsData(resource: ResourceInScope): boolean {
  return identityFactsOf(resource).some((fact) => fact.holdsData);
}

/**
 * The ways in which an instance is named, its real name first. There is none if its type is not in
 * the table, or if it leaves its name to the service. To compare keys across two revisions, give a
 * `textOf` that does not depend on addresses.
 */
export function identitiesOf(
  instance: ResourceInstance,
  textOf: ValueText = identityOf,
): ObjectIdentity[] {
  return identityFactsOf(instance)
    .filter((fact) => fact.block === undefined)
    .flatMap((fact) => identityUnder(fact, instance, textOf) ?? []);
}

/** Equal for instances that are managed in the same account and region. */
export function locationOf(instance: ResourceInstance, textOf: ValueText): string {
  const { resource, scope, body } = instance;
  const provider = providerConfigurationOf(resource, scope);
  if (!provider) return "";
  const inherited = inheritedArguments(instance);
  const places = inherited.map((name) => {
    const holder = isEmptyOrUnset(memberOf(body, name)) ? provider.body : body;
    return holder ? textOfMember(memberOf(holder, name), textOf) : "";
  });
  return [...places, accountKey(provider, accountSettings(provider, inherited), textOf)].join(" ");
}

function inheritedArguments({ resource, scope }: ResourceInScope): readonly string[] {
  return INHERITED_ARGUMENTS.get(canonicalAddress(providerOf(resource, scope).source)) ?? [];
}

function identityUnder(
  fact: IdentityFact,
  instance: ResourceInstance,
  textOf: ValueText,
): ObjectIdentity | undefined {
  const { resource, scope, body } = instance;
  const provider = providerConfigurationOf(resource, scope);
  if (!provider || lacksScope(fact, instance)) return undefined;
  const inherited = inheritedArguments(instance);
  const inherit = (path: string): Member[] =>
    provider.body && inherited.includes(path) ? [memberOf(provider.body, path)] : [];
  const identity = identityOfBlock(fact, body, inherit, textOf);
  if (!identity || fact.global) return identity;
  const settings = accountSettings(provider, inherited);
  return {
    ...identity,
    key: `${identity.key} ${accountKey(provider, settings, textOf)}`,
    isUnknown: identity.isUnknown || [...settings.values()].some(holdsUnknown),
  };
}

/**
 * An instance that leaves a required part of its scope blank is a placeholder, and names no object.
 */
function lacksScope({ scope = [] }: IdentityFact, { schema, body }: ResourceInstance): boolean {
  return scope.some((name) => {
    const value = schema?.attributes.get(name)?.required ? body.argument(name) : undefined;
    return knownString(value) === "";
  });
}

/**
 * The identity that a block's own arguments give. `inherit` supplies those that it leaves unset.
 */
export function identityOfBlock(
  fact: IdentityFact,
  block: BlockOrObject,
  inherit: (path: string) => Member[] = () => [],
  textOf: ValueText = identityOf,
): ObjectIdentity | undefined {
  if (!holdsFor(fact, block)) return undefined;
  const named = namingArgument(fact, block);
  if (!named) return undefined;
  const parts = [fact.resources[0], normalisedName(named.value, fact, textOf)];
  let isUnknown = hasUnknown(named.value);
  for (const path of fact.scope ?? []) {
    const own = setMembersAt(block, path);
    const members = own.length > 0 ? own : inherit(path);
    parts.push(
      members.map((member) => textOfMember(member, textOf)).join() || (fact.defaults?.[path] ?? ""),
    );
    isUnknown ||= members.some(holdsUnknown);
  }
  const key = JSON.stringify([fact.name, ...parts]);
  return { fact, key, name: named.value, attribute: named.attribute, isUnknown };
}

/** Undefined if the block may leave its name to the service. */
function namingArgument(
  { name }: IdentityFact,
  block: BlockOrObject,
): { value: Value; attribute: Attribute } | undefined {
  if (name === undefined) return undefined;
  const { value, attribute } = setMembersAt(block, name)[0] ?? {};
  return value && attribute && !mayBeUnset(value) ? { value, attribute } : undefined;
}

function holdsFor({ when = {} }: IdentityFact, block: BlockOrObject): boolean {
  return Object.entries(when).every(
    ([name, wanted]) => knownString(memberOf(block, name).value) === wanted,
  );
}

function setMembersAt(block: BlockOrObject, path: string): Member[] {
  return membersAt(block, path.split(".")).filter((member) => !isEmptyOrUnset(member));
}

/** With `var.use_prefix ? null : var.name`, the service may pick the name. */
function mayBeUnset(value: Value): boolean {
  if (value.kind === "null") return true;
  if (value.kind === "string") return value.value === "";
  if (value.kind !== "opaque") return false;
  const { operation } = value;
  if (operation.kind === "conditional")
    return [operation.whenTrue, operation.whenFalse].some(mayBeUnset);
  return operation.kind === "call" && operation.args.some(({ kind }) => kind === "null");
}

function normalisedName(
  name: Value,
  { ignoresCase, ignoresFinalDot }: IdentityFact,
  textOf: ValueText,
): string {
  // The provider converts, so `3` and `"3"` are one priority.
  let text = name.kind === "string" ? name.value : textOf(name);
  if (ignoresCase && name.kind === "string") text = text.toLowerCase();
  if (ignoresFinalDot) text = text.replace(/\.$/, "");
  return text;
}

function textOfMember(member: Member, textOf: ValueText): string {
  const { value, state, undecided = [] } = member;
  if (value?.kind === "string") return value.value;
  return state === "unsure" ? undecided.map(textOf).join() : contentOf(member);
}

function holdsUnknown({ undecided = [], inner }: Member): boolean {
  if (undecided.some(hasUnknown)) return true;
  return inner.some((block) => namesIn(block).some((name) => holdsUnknown(memberOf(block, name))));
}

function accountSettings(
  { body }: ProviderConfiguration,
  inherited: readonly string[],
): Map<string, Member> {
  if (!body) return new Map();
  const names = namesIn(body).filter(
    (name) => !INCIDENTAL_SETTINGS.has(name) && !inherited.includes(name),
  );
  return new Map(names.sort().map((name) => [name, memberOf(body, name)]));
}

/** Equal for configurations that sign in alike. Ones that differ are taken for other accounts. */
function accountKey(
  { address, body }: ProviderConfiguration,
  settings: ReadonlyMap<string, Member>,
  textOf: ValueText,
): string {
  // An alias that nothing configures is passed in by a caller outside the repository.
  if (!body && address.includes(".")) return address;
  return [...settings].map(([name, member]) => `${name}=${textOfMember(member, textOf)}`).join();
}
