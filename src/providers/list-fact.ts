// The terms in which planahead records what emptying a list, set, map or repeated block does.

/** What comes of the edit. With `allows-all` the elements go, and so does the restriction. */
export const OUTCOMES = [
  "cleared",
  "kept",
  "fails-at-plan",
  "fails-at-apply",
  "allows-all",
] as const;

/** What comes of an element that stands for "nothing". With `legal` it has a meaning of its own. */
export const PLACEHOLDER_OUTCOMES = [
  "legal",
  "passes-plan",
  "fails-at-plan",
  "fails-at-apply",
] as const;

export type Outcome = (typeof OUTCOMES)[number];
export type PlaceholderOutcome = (typeof PLACEHOLDER_OUTCOMES)[number];
export type TestedValue = string | number | boolean;

/**
 * A test of another argument. `empty` means unset, null or without elements, and `set` is its
 * opposite. `not` also holds for an unset argument.
 */
export type Test =
  | "empty"
  | "set"
  | { readonly in: readonly TestedValue[] }
  | { readonly not: readonly TestedValue[] };

/**
 * Tests that must all hold, by dotted path from the resource's top. Where a path runs through the
 * block that holds the collection, it means that very block. In other repeated blocks, `set` and
 * `in` must hold for one of them, and `empty` and `not` for all.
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
  /** The argument is `[]` or `{}`. That is suggested as a cure only where this is `cleared`. */
  readonly empty?: Outcome;
  /** `[]` or `{}` replaces the resource, so it is never suggested. */
  readonly emptyReplaces?: boolean;
  /** One block with nothing in it clears the collection. */
  readonly emptyBlockClears?: boolean;
  /** Elements that stand for "nothing": `null`, `""`, or a word such as `"none"`. */
  readonly placeholders?: Readonly<Partial<Record<"null" | "blank" | "word", PlaceholderOutcome>>>;
  /** Paths of arguments that say the same thing. With one of them set, the edit is no fault. */
  readonly standIns?: readonly string[];
  /** Stand-alone resource types that can manage the elements instead. */
  readonly takenOverBy?: readonly string[];
  /** Those types write the whole collection, so no old element outlives the hand-over. */
  readonly takeoverReplacesAll?: boolean;
  /** Sentences that say what follows from the outcome. Only shipped rows may use Markdown. */
  readonly effect?: string;
  /** Sentences that say what to do instead. */
  readonly cure?: string;
  /** Links, or `plan` and `schema` for what the real provider showed. */
  readonly evidence?: readonly string[];
}

/**
 * What is known of one collection. Several facts may speak of it: the first that gives an outcome
 * for the edit, and whose conditions hold, decides.
 */
export interface ListFact extends ListBehaviour {
  /** Dotted, with no indexes. */
  readonly path: string;
  /** A team's file, the shipped table, a measured plan, or a guess from the schema. */
  readonly origin: "team" | "table" | "plan" | "schema";
  /** It holds a choice and not members, so whoever leaves it out wants the default. */
  readonly isSetting?: boolean;
  /** It was seen on another major version than the root uses, so it cannot justify an error. */
  readonly otherRelease: boolean;
}
