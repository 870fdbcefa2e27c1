import type { Location } from "../source/source-file.ts";

/** The id of one of the rules in `rules/index.ts`, such as `unknown-count`. */
export type RuleId = string;

/** Most severe first. */
export const SEVERITIES = ["error", "warning", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const rankOf = (severity: Severity): number => SEVERITIES.indexOf(severity);

/** The first is the default. */
export const FAIL_LEVELS = ["error", "warning", "never"] as const;

export function failsOn(level: (typeof FAIL_LEVELS)[number], { severity }: Finding): boolean {
  return level !== "never" && rankOf(severity) <= rankOf(level);
}

/**
 * What every format is rendered from. Its texts are Markdown in which anything from the user's files stands
 * only inside code spans and fences made by `support/wording.ts`, with secrets left out.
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
  /** The root modules, and their variable files, in which it holds. */
  readonly roots: readonly string[];
  readonly environments: readonly string[];
  /** Its lines may hold a secret, so no format may quote them or the text of its edits. */
  readonly secret: boolean;
}

export interface TraceStep extends Location {
  readonly note: string;
}

export interface Fix {
  readonly title: string;
  /** Cannot change an instance's address or a planned value, and discards nothing that the author wrote. */
  readonly safe: boolean;
  /** It keeps one of two values that differ, which only a person can choose: it is applied only where its finding is named. */
  readonly needsChoice?: boolean;
  /** What applying it changes. */
  readonly effect: string;
  /** Its edits take in a line that holds a secret. */
  readonly secret?: true;
  /** Sorted, and never overlapping. */
  readonly edits: readonly Edit[];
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
