import type { Planner } from "../../analysis/planner.ts";
import type { Scope } from "../../eval/scope.ts";
import type { EntriesEvidence } from "../../rules/duplicates/key-evidence.ts";
import { writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { quote } from "../../rules/places.ts";
import { textOf, withoutSpaces, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Expression, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { quoted } from "../edit/quoting.ts";
import { removal } from "../edit/removal.ts";
import { replace } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type FixContext, type Proposal } from "../engine/proposal.ts";
import { mergeEntries } from "./merge-entries.ts";

const lineOf = ({ file, start }: Span): number => file.lineAt(start);

/** A bare `1.30` or, in YAML, `no` stands for other text than is written. */
function isMisread(key: Expression): boolean {
  return (
    key.kind === "literal" && /^[\w.+-]+$/.test(textOf(key)) && textOf(key) !== writtenKey(key)
  );
}

const computedKeys = new WeakMap<ObjectExpression, Expression[]>();

function computedKeysIn(node: ObjectExpression): Expression[] {
  return memo(computedKeys, node, () =>
    node.entries.map(({ key }) => key).filter((key) => unwrap(key).kind !== "literal"),
  );
}

/** Proposes fixes for a key that is written twice in one object. */
export function* repeatedEntryFixes(
  { evidence, scope }: Fixable<EntriesEvidence>,
  { root }: FixContext,
): Iterable<Proposal> {
  if (evidence.later.merged) return;
  const { node, earlier, later, isEqual } = evidence;
  yield* quoteKeys(earlier.key, later.key);
  // Keys that only evaluate to the same text may differ for other inputs.
  const isCertain = writtenKey(earlier.key) === writtenKey(later.key);
  if (isEqual && isCertain) {
    yield* deleteRepeat(evidence);
    return;
  }
  const merged = isCertain && mergeEntries(node, earlier, later, scope ?? constantScope(root));
  if (merged) {
    const effect =
      `What line ${lineOf(earlier)} holds is ignored today, ` +
      `and will take effect beside what line ${lineOf(later)} holds.`;
    const title = `Merge the two ${later.value.kind === "tuple" ? "lists" : "objects"}`;
    yield { ...unsafe(title, effect, merged), needsChoice: true };
  }
  yield* keepOne(evidence, isCertain);
}

function* quoteKeys(earlier: Expression, later: Expression): Iterable<Proposal> {
  const misread = [earlier, later].filter(isMisread);
  if (misread.length === 0 || textOf(earlier) === textOf(later)) return;
  yield unsafe(
    "Put the keys in quotes",
    `${code(textOf(earlier))} and ${code(textOf(later))} become two keys, spelled as written. ` +
      "An instance under the old key gets a new address.",
    misread.map((key) => replace(key, quoted(textOf(key)))),
  );
}

const spellingOf = ({ value }: ObjectEntry): string => withoutSpaces(value);

function* deleteRepeat({ node, earlier, later }: EntriesEvidence): Iterable<Proposal> {
  // An entry between the two whose key is computed could win once the later one is gone.
  const mustKeepLater = computedKeysIn(node).some(
    ({ start }) => earlier.start < start && start < later.start,
  );
  // Values that are equal once converted may still differ in type, and the later one is in force.
  const isRespelt = spellingOf(earlier) !== spellingOf(later);
  const changes =
    (mustKeepLater || isRespelt ? undefined : removal(later, node)) ?? removal(earlier, node);
  if (!changes) return;
  yield { title: "Delete the repeated entry", safe: true, effect: "The two are equal.", changes };
}

/** Offers each of two differing values, for the author to choose from. */
function* keepOne(
  { node, earlier, later }: EntriesEvidence,
  isCertain: boolean,
): Iterable<Proposal> {
  const shown = ({ value }: ObjectEntry): string => `, ${quote(value, 60)}`;
  const caveat = isCertain ? "" : " Where the two keys differ, the deleted entry is lost too.";
  const withoutEarlier = removal(earlier, node);
  if (withoutEarlier) {
    const effect =
      `This deletes the entry on line ${lineOf(earlier)}${shown(earlier)}. ` +
      `The later value is the one that wins today.${caveat}`;
    const proposal = unsafe(`Keep the later value${shown(later)}`, effect, withoutEarlier);
    yield { ...proposal, needsChoice: true };
  }
  const withoutLater = removal(later, node);
  if (withoutLater) {
    const effect =
      `This deletes the entry on line ${lineOf(later)}${shown(later)}, ` +
      `which wins today.${caveat}`;
    const proposal = unsafe(`Keep the earlier value${shown(earlier)}`, effect, withoutLater);
    yield { ...proposal, needsChoice: true };
  }
}

const constantScope = (root: Planner): Scope => root.settled().root;
