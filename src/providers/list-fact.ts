export const OUTCOMES = [
  "cleared",
  "kept",
  "fails-at-plan",
  "fails-at-apply",
  "allows-all",
] as const;
export const PLACEHOLDER_OUTCOMES = [
  "legal",
  "passes-plan",
  "fails-at-plan",
  "fails-at-apply",
] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type PlaceholderOutcome = (typeof PLACEHOLDER_OUTCOMES)[number];
export type Literal = string | number | boolean;

/** `empty` is unset, null or without elements, and `set` is its opposite. `not` also holds for an unset argument. */
export type Test =
  "empty" | "set" | { readonly in: readonly Literal[] } | { readonly not: readonly Literal[] };

/**
 * Tests by dotted path from the resource's top, all of which must hold. Blocks that a path shares with the fact's own
 * mean the same element. Through other repeated blocks, `set` and `in` need one element; `empty` and `not` need all.
 */
export type Conditions = Readonly<Record<string, Test>>;

/** What a row says of a collection. */
export interface ListBehaviour {
  /** Tested on the edited resource. */
  readonly when?: Conditions;
  /** Tested on the resource before the edit. */
  readonly before?: Conditions;
  /** The argument is removed or null, or its last block goes, while the block around it stays. */
  readonly gone?: Outcome;
  /** The argument is `[]` or `{}`. Only if this is `cleared` may that be suggested. From a schema alone, that is a guess. */
  readonly empty?: Outcome;
  /** `[]` or `{}` replaces the resource, so it is never suggested. */
  readonly emptyReplaces?: boolean;
  /** One block with nothing in it clears the collection. */
  readonly emptyBlockClears?: boolean;
  /** Elements that stand for "nothing": `null`, `""`, or a word such as `"none"`. */
  readonly placeholders?: Readonly<Partial<Record<"null" | "blank" | "word", PlaceholderOutcome>>>;
  /** Paths of arguments that say the same thing. With one of them set, losing the collection is no fault. */
  readonly standIns?: readonly string[];
  /** Stand-alone resource types that can manage the elements instead. */
  readonly takenOverBy?: readonly string[];
  /** Sentences for the message: what follows from the outcome, and what to do instead. Markdown only in the shipped table. */
  readonly effect?: string;
  readonly cure?: string;
  /** Links, or `plan` and `schema` for what the real provider showed. */
  readonly evidence?: readonly string[];
}

/** Of the facts about a path, the first whose conditions hold and that answers a question decides it. */
export interface ListFact extends ListBehaviour {
  /** Dotted, with no indexes. */
  readonly path: string;
  readonly origin: "team" | "table" | "plan" | "schema";
  /** It holds a choice rather than members, so whoever leaves it out wants the default and not an empty list. */
  readonly isSetting?: boolean;
  /** The root uses another major version than the one that this was seen on, so it cannot justify an error. */
  readonly otherRelease: boolean;
}
