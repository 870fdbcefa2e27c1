import type { Location } from "../source/source-file.ts";

/** The id of one of the rules in `rules/index.ts`, such as `unknown-count`. */
export type RuleId = string;

/** Most severe first. */
export const SEVERITIES = ["error", "warning", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const rankOf = (severity: Severity): number => SEVERITIES.indexOf(severity);

/** A notice is left to the summary, so that it never interrupts a reader of the diff. */
export const isShownInline = ({ severity }: Finding): boolean => severity !== "notice";

/** The first is the default. */
export const FAIL_LEVELS = ["error", "warning", "never"] as const;

export function failsOn(level: (typeof FAIL_LEVELS)[number], { severity }: Finding): boolean {
  return level !== "never" && rankOf(severity) <= rankOf(level);
}

/**
 * What every format is rendered from. Its texts are Markdown in which anything from the user's
 * files stands only inside code spans and fences made by `support/wording.ts`. `secrets/gate.ts`
 * has taken the secrets out of each finding in a report.
 */
export interface Finding extends Location {
  readonly rule: RuleId;
  readonly severity: Severity;
  /** The verdict, in one line. */
  readonly title: string;
  /** Why. */
  readonly explanation: string;
  /** What to do now. */
  readonly advice: string;
  /** Unique in a report, and the same across moved lines, renamed files and rebases. */
  readonly fingerprint: string;
  /** Equal for findings that one edit caused, which are shown together. */
  readonly causeId: string;
  /** From the cause to the finding. */
  readonly trace: readonly TraceStep[];
  /** Proved fixes, best first. They are alternatives: apply one. */
  readonly fixes: readonly Fix[];
  /** Each fix that was tried and refused, and why. */
  readonly refusals?: readonly string[];
  /** The root modules, and their variable files, in which it holds. */
  readonly roots: readonly string[];
  readonly environments: readonly string[];
  /** The gate has found no secret on its lines. */
  readonly mayQuoteLines: boolean;
}

export interface TraceStep extends Location {
  readonly note: string;
}

export interface Fix {
  readonly title: string;
  /** It changes no plan that passes without it, in any deployment that reads an edited file. */
  readonly safe: boolean;
  /**
   * It settles two values that differ, or may change what lacks the finding. Only a person can
   * choose, so it is applied only where its finding is named.
   */
  readonly needsChoice?: boolean;
  /** What applying it changes. */
  readonly effect: string;
  /** Of the texts that its edits were worked out for. Only a fix that is to be applied has them. */
  readonly digests?: readonly string[];
  /** Sorted, and never overlapping. There are none if they are withheld. */
  readonly edits: readonly Edit[];
  readonly withheld?: WithheldEdits;
}

/** Edits that would show a secret. They are private, so that serialising a fix leaves them out. */
export class WithheldEdits {
  readonly #edits: readonly Edit[];

  constructor(edits: readonly Edit[]) {
    this.#edits = edits;
  }

  reveal(): readonly Edit[] {
    return this.#edits;
  }
}

/** A fix's edits for writing to the files, and never for showing. */
export function editsToApply(fix: Fix): readonly Edit[] {
  return fix.withheld?.reveal() ?? fix.edits;
}

/** Replaces the text at a location. */
export interface Edit extends Location {
  readonly text: string;
}

/** Something that was not checked. The reason is Markdown, like a finding's texts. */
export interface Skipped {
  readonly file: string;
  readonly line: number;
  readonly reason: string;
}
