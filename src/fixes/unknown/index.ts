import type { RepetitionEvidence } from "../../rules/repeated-blocks.ts";
import { contains } from "../../source/source-file.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { LimitExceeded } from "../../value/limits.ts";
import type { TextEdit } from "../edit/text-edits.ts";
import type { Proposal, Proposer } from "../engine/proposal.ts";
import { certificateFixes } from "./certificate.ts";
import { compactAndDistinctFixes } from "./compact-and-distinct.ts";
import { nullCheckFixes } from "./conditions/null-checks.ts";
import { tryCallFixes } from "./conditions/try-calls.ts";
import { rekeyForEach } from "./keys/rekey-for-each.ts";
import { templateKeysFix } from "./keys/template-keys.ts";
import { setVariableFixes } from "./set-variable-to-list.ts";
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
  yield* together(atSources);
  const onTheWay = [
    ...nullCheckFixes(trace),
    ...compactAndDistinctFixes(trace),
    ...tryCallFixes(trace),
    ...certificateFixes(trace),
    ...setVariableFixes(trace),
  ];
  yield* together(onTheWay);
  if (atSources.length > 0 && onTheWay.length > 0) yield* together([...atSources, ...onTheWay]);
  const last = templateKeysFix(trace) ?? rekeyForEach(trace, true);
  if (!last) return;
  yield* together([last]);
  if (atSources.length + onTheWay.length > 0) yield* together([last, ...atSources, ...onTheWay]);
  // A change to a module's interface has a rival that leaves its callers alone.
  const nearby =
    new Set(last.changes.map(({ span }) => trace.moduleOf(span))).size > 1
      ? rekeyForEach(trace, false)
      : undefined;
  if (nearby) yield* together([nearby]);
}

const isEditable = ({ span: { file } }: TextEdit): boolean =>
  file.remote === undefined && !isJson(file);
const isSame = (a: TextEdit, b: TextEdit): boolean =>
  contains(a.span, b.span) && contains(b.span, a.span) && a.text === b.text;
const overlap = ({ span: a }: TextEdit, { span: b }: TextEdit): boolean =>
  a.file === b.file && a.start < b.end && b.start < a.end;

/**
 * One proposal of all the repairs that fit together, since a value is known only once every cause
 * is gone.
 */
function together(fixes: readonly PartialFix[]): Proposal[] {
  const taken: PartialFix[] = [];
  const changes: TextEdit[] = [];
  for (const fix of fixes) {
    const own = fix.changes;
    const isNew = (change: TextEdit, at: number): boolean =>
      ![...changes, ...own.slice(0, at)].some((other) => isSame(change, other));
    const added = own.filter(isNew);
    if (
      added.length === 0 ||
      !added.every(isEditable) ||
      added.some((change) => changes.some((other) => overlap(change, other)))
    )
      continue;
    taken.push(fix);
    changes.push(...added);
  }
  const [first] = taken;
  const effects = [
    ...new Set(taken.map(({ effect }) => effect)),
    ...(taken.some((it) => it.changesKeys) ? [] : ["No address changes."]),
  ];
  // Even where no address changes, a value that becomes known can bring a data source's read
  // forward.
  return first ? [{ title: first.title, safe: false, effect: effects.join(" "), changes }] : [];
}
