// Decides what a provider will make of a placeholder, and whether it is likely to meet one.
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import type { ListFact, PlaceholderOutcome } from "../../providers/list-fact.ts";
import { typeAt } from "../../providers/schema.ts";
import { contains } from "../../source/source-file.ts";
import { isSequenceType } from "../../value/type.ts";
import { certainlyExists } from "../repeated-blocks.ts";
import { lastStep } from "./fact-lookup.ts";
import { blockOf } from "../../eval/resources/members.ts";
import type { PlaceholderList } from "./placeholder-search.ts";
import { namesThings, refusesWord, type Placeholder } from "./placeholders.ts";

/** `unfamiliar` is a word on a resource with no schema, whose provider may well take it. */
export type Consequence = Exclude<PlaceholderOutcome, "legal"> | "unchecked" | "unfamiliar";

/** Whether a word or a blank can be no real element of a list with this name. */
function isOutOfPlace({ kind, value }: Placeholder, resourceType: string, name: string): boolean {
  if (kind === "word")
    return value.kind === "string" && refusesWord(resourceType, name, value.value);
  return namesThings(name) || (name === "resources" && resourceType === "aws_iam_policy_document");
}

function outcomeOfText(
  placeholder: Placeholder,
  { schema, resource }: ResourceInstance,
  name: string,
): Consequence | undefined {
  if (!isOutOfPlace(placeholder, resource.type, name)) return undefined;
  return placeholder.kind === "word" && !schema ? "unfamiliar" : "unchecked";
}

/** Undefined if it may be a real element. */
export function outcomeOf(
  instance: ResourceInstance,
  { path, ancestors }: PlaceholderList,
  placeholder: Placeholder,
  fact: ListFact | undefined,
): Consequence | undefined {
  const { schema } = instance;
  const known = fact?.placeholders?.[placeholder.kind];
  if (known) return known === "legal" ? undefined : known;
  // The key of a map, or part of a free-form document, is not the provider's argument.
  const type = schema && typeAt(schema, path);
  if (type && !isSequenceType(type)) return undefined;
  const name = lastStep(path);
  if (placeholder.kind !== "null") return outcomeOfText(placeholder, instance, name);
  if (type) return schema.legacySdk ? "fails-at-plan" : "unchecked";
  return blockOf(ancestors) || namesThings(name) ? "unchecked" : undefined;
}

/**
 * Whether the provider is likely to be sent the placeholder. One that depends on an opaque
 * condition counts only if this module writes it, in a managed resource that certainly exists.
 * Otherwise the same condition, or the same caller, often switches off whatever would use it.
 */
export function isLikely(
  instance: ResourceInstance,
  { attribute, isCertain }: PlaceholderList,
  { condition, value: { origin } }: Placeholder,
): boolean {
  if (!condition) return true;
  const ownAttributes = [attribute, ...instance.scope.module.locals.values()];
  const isSpeltOut = !!origin && ownAttributes.some((written) => contains(written, origin));
  return (
    isSpeltOut && isCertain && instance.resource.mode === "managed" && certainlyExists(instance)
  );
}
