// The wording of `duplicate-key`, which is the same however the key comes to be repeated.
import type { ObjectEntry } from "../../syntax/ast.ts";
import type { Note, RuleFinding } from "../rule.ts";

/** An entry that a later one overwrites. The key and the two values are Markdown. */
export interface LostEntry {
  readonly key: string;
  readonly lost: string;
  readonly kept: string;
  readonly isEqual: boolean;
  /** How Terraform words its refusal, where it does refuse. */
  readonly refusal?: string;
}

function outcomeOf({ isEqual, refusal }: LostEntry): string {
  if (refusal !== undefined) return `Here that stops the plan, with "${refusal}".`;
  if (isEqual) return "Nothing is lost today, but an edit to the first entry would have no effect.";
  return (
    "The later entry wins without a word, and the earlier one is lost. " +
    "A validation cannot catch this, since the map has lost the entry by then."
  );
}

export function wording(
  loss: LostEntry,
): Pick<RuleFinding, "rule" | "severity" | "title" | "explanation" | "advice"> {
  const { key, lost, kept, isEqual, refusal } = loss;
  const values = isEqual
    ? `both times with the value ${kept}`
    : `first as ${lost} and then as ${kept}`;
  return {
    rule: "duplicate-key",
    severity: isEqual && refusal === undefined ? "warning" : "error",
    title: `The key ${key} is written more than once`,
    explanation: `${key} is set ${values}. ${outcomeOf(loss)}`,
    advice: isEqual
      ? "Delete one of the two, or rename it if another key was meant."
      : "If both are wanted, rename one or merge their values; otherwise delete the one that is " +
        "not. To have Terraform refuse repeats, use a list of objects with a uniqueness check.",
  };
}

export function entryTrace(
  earlier: ObjectEntry,
  later: ObjectEntry,
  { lost, kept, isEqual }: LostEntry,
): Note[] {
  const winner = later.merged ? "merge overwrites it" : "entry wins";
  return [
    { span: earlier, note: isEqual ? `first set to ${lost}` : `this entry is lost: ${lost}` },
    { span: later.merged ?? later, note: isEqual ? "set again here" : `this ${winner}: ${kept}` },
  ];
}
