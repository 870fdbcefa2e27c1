import { isHcl } from "../../config/file-names.ts";
import type { Respelling } from "../../rules/plan-errors/plan-error.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { replace } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";

/** A name from a data file may hold anything, and only these can stand in code as they are. */
const PLAIN_NAME = /^[\w.-]+$/;

export function* respell({ span, wrong, right }: Respelling): Iterable<Proposal> {
  if (!isHcl(span.file) || !PLAIN_NAME.test(wrong) || !PLAIN_NAME.test(right)) return;
  const word = new RegExp(`(?<![\\w-])${wrong.replaceAll(".", "\\.")}(?![\\w-])`, "g");
  const [match, another] = textOf(span).matchAll(word);
  if (!match || another) return;
  const start = span.start + match.index;
  yield unsafe(
    `Change ${code(wrong)} to ${code(right)}`,
    `The plan then uses ${code(right)}, which is the nearest name that exists.`,
    [replace({ file: span.file, start, end: start + wrong.length }, right)],
  );
}

export function respellingFixes({ evidence }: Fixable<Respelling>): Iterable<Proposal> {
  return respell(evidence);
}
