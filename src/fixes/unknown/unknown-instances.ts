// Gathers the fixes for an unknown `count` or `for_each`, and combines them into proposals.

import type { RepetitionEvidence } from "../../rules/repeated-blocks.ts";
import { contains } from "../../source/source-file.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { LimitExceeded } from "../../value/limits.ts";
import type { TextEdit } from "../edit/text-edits.ts";
import { unsafe, type Proposal, type Proposer } from "../engine/proposal.ts";
import { certificateFixes } from "./certificate.ts";
import { compactAndDistinctFixes } from "./compact-and-distinct.ts";
import { nullCheckFixes } from "./conditions/null-checks.ts";
import { tryCallFixes } from "./conditions/try-calls.ts";
import { rekeyForEach } from "./keys/rekey-for-each.ts";
import { configuredNameFixes } from "./sources/configured-names.ts";
import { decodedTemplateFixes } from "./sources/decoded-templates.ts";
import { deferredReadFixes } from "./sources/deferred-reads.ts";
import { impureFunctionFixes } from "./sources/impure-functions.ts";
import { UnknownTrace, type PartialFix } from "./unknown-trace.ts";

/** Fixes for `unknown-count` and `unknown-for-each`. Those that keep every address come first. */
export const unknownFixes: Proposer<RepetitionEvidence> = function* (found, fixContext) {
  const trace = UnknownTrace.of(found, fixContext);
  try {
    if (trace) yield* proposalsFor(trace);
  } catch (error) {
    // The stack can overflow before the limit is reached.
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
  }
};

function* proposalsFor(trace: UnknownTrace): Generator<Proposal> {
  const atSources = [
    ...impureFunctionFixes(trace),
    ...configuredNameFixes(trace),
    ...deferredReadFixes(trace),
    ...decodedTemplateFixes(trace),
  ];
  yield* asOneProposal(atSources);
  const betweenSourceAndUse = [
    ...nullCheckFixes(trace),
    ...compactAndDistinctFixes(trace),
    ...tryCallFixes(trace),
    ...certificateFixes(trace),
  ];
  yield* asOneProposal(betweenSourceAndUse);
  const both = [...atSources, ...betweenSourceAndUse];
  if (atSources.length > 0 && betweenSourceAndUse.length > 0) yield* asOneProposal(both);

  const ofKeys = rekeyForEach(trace);
  if (!ofKeys) return;
  const withNewKeys = asOneProposal([ofKeys]);
  if (both.length > 0) withNewKeys.push(...asOneProposal([ofKeys, ...both]));
  // New keys replace the instances that exist.
  yield* withNewKeys.map((proposal) => ({ ...proposal, isLastResort: true }));
}

const isEditable = ({ span: { file } }: TextEdit): boolean =>
  file.remote === undefined && !isJson(file);
const isSame = (a: TextEdit, b: TextEdit): boolean =>
  contains(a.span, b.span) && contains(b.span, a.span) && a.text === b.text;
const overlap = ({ span: a }: TextEdit, { span: b }: TextEdit): boolean =>
  a.file === b.file && a.start < b.end && b.start < a.end;

/**
 * Makes one proposal of all the fixes that fit together, since a value is known only once every
 * cause is gone.
 */
function asOneProposal(fixes: readonly PartialFix[]): Proposal[] {
  const taken: PartialFix[] = [];
  const changes: TextEdit[] = [];
  for (const fix of fixes) {
    const added: TextEdit[] = [];
    for (const change of fix.changes)
      if (![...changes, ...added].some((other) => isSame(change, other))) added.push(change);
    const conflicts = added.some((change) => changes.some((other) => overlap(change, other)));
    if (added.length === 0 || conflicts || !added.every(isEditable)) continue;
    taken.push(fix);
    changes.push(...added);
  }
  const [first] = taken;
  if (!first) return [];
  const effects = [...new Set(taken.map(({ effect }) => effect))];
  // A value that becomes known can bring a data source's read forward, which no plan diff shows.
  return [unsafe(first.title, effects.join(" "), changes)];
}
