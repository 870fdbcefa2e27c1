// The wording of `list-not-cleared` and `empty-list-allows-all`.
import { code, term } from "../../support/wording.ts";
import { emptyArgument, lastStep } from "./fact-lookup.ts";
import type { Loss } from "./lost-elements.ts";
import type { ClearingVerdict } from "./clearing-outcome.ts";
import { howToWaive } from "../places.ts";

/** What the change did, as the rest of a sentence whose subject is the collection. */
export function editOf({ now, then }: Loss): string {
  if (now.state === "empty") return "is now empty";
  if (now.value) return `is now ${term("null")}`;
  if (now.blocks.length > 0)
    return `now has no blocks, because its ${term("dynamic")} block makes none`;
  return then.value ? "is no longer set" : "has lost its last block";
}

/** `names` are those of the collections, as Markdown. */
export function titleOf({ outcome }: ClearingVerdict, names: string): string {
  switch (outcome) {
    case "unmanaged":
    case "kept":
      return `This will not clear ${names}`;
    case "fails-at-plan":
    case "not-an-argument":
      return `Emptying ${names} this way will fail at plan time`;
    case "fails-at-apply":
      return `Emptying ${names} will fail during apply`;
    case "allows-all":
      return `Emptying ${names} allows everything`;
    case "handed-over":
      return `The old ${names} will stay after this hand-over`;
    case "unfamiliar":
      return `Check that this clears ${names}`;
  }
}

function mechanismOf({ outcome, successor }: ClearingVerdict): string {
  switch (outcome) {
    case "unmanaged":
      return (
        'The provider takes that as "stop managing it", not "empty it", ' +
        "so the plan shows no change to it and nothing is removed."
      );
    case "kept":
      return "Apply reports success, but nothing is removed.";
    case "fails-at-plan":
      return "The provider refuses that, so the plan fails.";
    case "not-an-argument":
      return 'This is a block and not an argument, so the plan fails with "Unsupported argument".';
    case "fails-at-apply":
      return "The plan passes, and apply fails.";
    case "allows-all":
      return "Here that lifts the restriction; it does not deny access.";
    case "handed-over":
      return (
        `${code(successor?.resource.address ?? "")} takes over, but nothing deletes the old ` +
        "elements, and creating one of them again may fail as a duplicate."
      );
    case "unfamiliar":
      return (
        "Nothing is known of this resource type. " +
        "Some providers keep the old elements, some fail during apply, " +
        "and to some an empty list means everything."
      );
  }
}

export function consequenceOf(verdict: ClearingVerdict): string {
  const { outcome, fact } = verdict;
  const caveat = fact?.otherRelease
    ? "This was seen on another major version of the provider."
    : undefined;
  return [mechanismOf(verdict), outcome === "not-an-argument" ? undefined : fact?.effect, caveat]
    .filter(Boolean)
    .join(" ");
}

function howToWrite(emptyForm: string, { path, now }: Loss): string {
  if (now.blocks.length > 0) {
    const loop = term(`${lastStep(path)} = [for …]`);
    return (
      `Replace the ${term("dynamic")} block by an argument, ${loop}: as ${term("[]")}, ` +
      "that does clear it."
    );
  }
  if (now.value)
    return `Pass the empty value on in place of ${term("null")}: ${term(emptyForm)} does clear it.`;
  return `Write ${term(emptyForm)}, which does clear it.`;
}

export function cureOf(verdict: ClearingVerdict): string {
  const { outcome, fact, emptyForm, loss } = verdict;
  const argument = emptyArgument(loss.instance.schema, loss.path);
  if (outcome === "handed-over") {
    const caution =
      argument === undefined
        ? ""
        : ` Do not write ${term(argument)}: it would fight the new resources.`;
    return (
      "Import the elements that should stay, " +
      `and delete the others outside Terraform.${caution}`
    );
  }
  if (outcome === "unfamiliar") {
    return (
      "See that the plan shows the elements going. " +
      "After apply, look at the real object and plan again: it should be empty, " +
      `and no more open than before. ${term("--provider-schema")} and ` +
      `${term("--provider-facts")} can tell planahead about this provider.`
    );
  }
  if (fact?.cure !== undefined) return fact.cure;
  if (outcome === "allows-all")
    return (
      "Keep at least one element, or remove the rule. " +
      `If everything is meant, ${howToWaive("empty-list-allows-all")}.`
    );
  if (emptyForm !== undefined) return howToWrite(emptyForm, loss);
  return cureWithoutEmptyForm(verdict, argument);
}

/** Advises on a collection that no line is known to clear. `argument` is the one that might. */
function cureWithoutEmptyForm(
  { outcome, fact, risk }: ClearingVerdict,
  argument: string | undefined,
): string {
  if (outcome === "unmanaged" && risk === "untried" && argument !== undefined) {
    return (
      `${term(argument)} may clear it. ` +
      "Check the plan before you apply that: on some resources it forces a replacement."
    );
  }
  if (outcome === "not-an-argument" && (fact?.gone ?? "cleared") === "cleared")
    return "Remove the argument: with no blocks, it is cleared.";
  if (outcome === "fails-at-plan" || outcome === "fails-at-apply")
    return "Keep at least one element, or remove the block or the resource that needs them.";
  const obstacle =
    risk === "replaces"
      ? "Emptying it would replace the resource."
      : "No way to empty it from the configuration is known.";
  return (
    `${obstacle} Name the elements that should remain, ` +
    "or remove the old ones outside Terraform."
  );
}
