// This rule has no check of its own. The engine reports under it what it could not look at.
import { SourceFile, textOf, type Span } from "../source/source-file.ts";
import { code, term } from "../support/wording.ts";
import type { Note, Rule, RuleFinding } from "./rule.ts";

export const notCheckedRule: Rule = {
  id: "not-checked",
  summary: "Part of a change could not be checked",
};

type NotCheckedWording = Pick<
  RuleFinding,
  "severity" | "title" | "explanation" | "advice" | "sharedCause"
>;

function finding(
  span: Span,
  address: string,
  cause: string,
  wording: NotCheckedWording,
): RuleFinding {
  return { ...wording, rule: notCheckedRule.id, span, address, causes: [cause], trace: [] };
}

/** The first line of a file whose text is not to be shown. */
const startOf = (path: string): Span => ({ file: new SourceFile(path, ""), start: 0, end: 0 });

const IGNORE = `list it under ${term("ignore")} in ${term(".planahead.yml")}`;

/** Each `reason` is a clause, in Markdown. */
export const notChecked = {
  unreadFile: (path: string, reason: string): RuleFinding => ({
    ...finding(startOf(path), path, "unread", {
      severity: "warning",
      title: "This change was not checked",
      explanation: `It could not be read: ${reason}.`,
      advice: `Review it by hand. If it will never be readable, ${IGNORE}.`,
    }),
  }),

  unusedFile: (path: string): RuleFinding => ({
    ...finding(startOf(path), path, "unused", {
      severity: "warning",
      title: "This change was not checked",
      explanation: "The file feeds no deployment that planahead could find.",
      advice:
        `${term("planahead deployments")} lists those that were found. ` +
        `If a pipeline passes this file to Terraform, name it under ${term("var-files")}; ` +
        `if nothing uses it, delete it or ${IGNORE}.`,
    }),
  }),

  limit: (span: Span, reason: string): RuleFinding =>
    finding(span, span.file.path, reason, {
      severity: "warning",
      title: "Checking stopped here",
      explanation:
        `This ran into one of planahead's limits: ${reason}. ` +
        "What depends on it was not checked.",
      advice: "Read the plan for this part, or split it into smaller values or root modules.",
    }),

  bump: ({ span, note }: Note): RuleFinding =>
    finding(span, textOf(span), "bump", {
      severity: "notice",
      title: "This change of version was not checked",
      explanation: `Only the new version is at hand: ${note}.`,
      advice: "Let planahead fetch remote modules, so that it can read both versions.",
      sharedCause: "bump",
    }),

  unreadModule: (span: Span, name: string, reason: string): RuleFinding =>
    finding(span, name, "module", {
      severity: "notice",
      title: `What this change does inside ${code(name)} was not checked`,
      explanation: `planahead cannot see inside it, because ${reason}.`,
      advice: "Make the module readable, or read the plan for this part.",
      sharedCause: `unread module: ${reason}`,
    }),
};
