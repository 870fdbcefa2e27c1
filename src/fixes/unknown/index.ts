import { contains } from "../../source/source-file.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { LimitExceeded } from "../../value/limits.ts";
import type { Change, Proposal, Proposer } from "../engine/proposal.ts";
import { attempts } from "./try-calls.ts";
import { certificateNames } from "./certificate.ts";
import { configuredNames } from "./configured-names.ts";
import { earlyReads } from "./deferred-reads.ts";
import { nativeValues } from "./decoded-templates.ts";
import { Fault, type Repair } from "./fault.ts";
import { gates } from "./null-checks.ts";
import { pureFunctions } from "./impure-functions.ts";
import { listVariables } from "./list-variable.ts";
import { fromOutline } from "./template-keys.ts";
import { knownKeys } from "./rekey.ts";
import { wrappers } from "./list-functions.ts";

/** Fixes for `unknown-count` and `unknown-for-each`. Those that keep every address come first. */
export const unknownFixes: Proposer = function* (found, workshop) {
  const fault = Fault.of(found, workshop);
  try {
    if (fault) yield* proposalsFor(fault);
  } catch (error) {
    // The stack can overflow before the limit is reached.
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
  }
};

function* proposalsFor(fault: Fault): Generator<Proposal> {
  const atSources = [
    ...pureFunctions(fault),
    ...configuredNames(fault),
    ...earlyReads(fault),
    ...nativeValues(fault),
  ];
  yield* together(atSources);
  const onTheWay = [
    ...gates(fault),
    ...wrappers(fault),
    ...attempts(fault),
    ...certificateNames(fault),
    ...listVariables(fault),
  ];
  yield* together(onTheWay);
  if (atSources.length > 0 && onTheWay.length > 0) yield* together([...atSources, ...onTheWay]);
  const last = fromOutline(fault) ?? knownKeys(fault, true);
  if (!last) return;
  yield* together([last]);
  if (atSources.length + onTheWay.length > 0) yield* together([last, ...atSources, ...onTheWay]);
  // A change to a module's interface has a rival that leaves its callers alone.
  const nearby =
    new Set(last.changes.map(({ span }) => fault.moduleOf(span))).size > 1
      ? knownKeys(fault, false)
      : undefined;
  if (nearby) yield* together([nearby]);
}

const isEditable = ({ span: { file } }: Change): boolean =>
  file.remote === undefined && !isJson(file);
const isSame = (a: Change, b: Change): boolean =>
  contains(a.span, b.span) && contains(b.span, a.span) && a.text === b.text;
const overlap = ({ span: a }: Change, { span: b }: Change): boolean =>
  a.file === b.file && a.start < b.end && b.start < a.end;

/** One proposal of all the repairs that fit together, since a value is known only once every cause is gone. */
function together(repairs: readonly Repair[]): Proposal[] {
  const taken: Repair[] = [];
  const changes: Change[] = [];
  for (const repair of repairs) {
    const own = repair.changes;
    const isNew = (change: Change, at: number): boolean =>
      ![...changes, ...own.slice(0, at)].some((other) => isSame(change, other));
    const added = own.filter(isNew);
    if (
      added.length === 0 ||
      !added.every(isEditable) ||
      added.some((change) => changes.some((other) => overlap(change, other)))
    )
      continue;
    taken.push(repair);
    changes.push(...added);
  }
  const [first] = taken;
  const effects = [
    ...new Set(taken.map(({ effect }) => effect)),
    ...(taken.some((it) => it.changesKeys) ? [] : ["No address changes."]),
  ];
  // Even where no address changes, a value that becomes known can bring a data source's read forward.
  return first ? [{ title: first.title, safe: false, effect: effects.join(" "), changes }] : [];
}
