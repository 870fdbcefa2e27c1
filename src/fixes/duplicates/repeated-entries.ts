import { posix } from "node:path";
import type { EntriesEvidence } from "../../rules/duplicates/key-evidence.ts";
import type { Root } from "../../analysis/root.ts";
import { isConfigFile, isVariableFile } from "../../config/file-names.ts";
import type { Scope } from "../../eval/scope.ts";
import { writtenKey } from "../../rules/duplicates/repeated-entries.ts";
import { quote } from "../../rules/places.ts";
import { textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Expression, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import { allAttributes, childrenOf, unwrap } from "../../syntax/walk.ts";
import { removal } from "../edit/removal.ts";
import { quoted, replace } from "../edit/text-edits.ts";
import type { Fixable, FixContext, Proposal } from "../engine/proposal.ts";
import { mergeEntries } from "./merge-entries.ts";

const lineOf = ({ file, start }: Span): number => file.lineAt(start);

/** A bare `1.30` or, in YAML, `no` stands for other text than is written. */
function isMisread(key: Expression): boolean {
  return (
    key.kind === "literal" && /^[\w.+-]+$/.test(textOf(key)) && textOf(key) !== writtenKey(key)
  );
}

const [computedKeys, readsAsText] = [
  new WeakMap<ObjectExpression, Expression[]>(),
  new WeakMap<Root, Map<string, boolean>>(),
];

function computedKeysIn(node: ObjectExpression): Expression[] {
  return memo(computedKeys, node, () =>
    node.entries.map(({ key }) => key).filter((key) => unwrap(key).kind !== "literal"),
  );
}

/** Whether a data file is also named outside a decoder, as in `filemd5` or an upload's `source`. */
function isReadAsText({ path }: SourceFile, root: Root): boolean {
  if (isConfigFile(path) || isVariableFile(path)) return false;
  const name = posix.basename(path);
  const names = (node: Expression): boolean =>
    node.kind === "literal"
      ? typeof node.value === "string" && posix.basename(node.value) === name
      : !(node.kind === "call" && node.name.endsWith("decode")) && childrenOf(node).some(names);
  return memo(
    memo(readsAsText, root, () => new Map()),
    name,
    () =>
      root.configuration.modules.some(({ blocks }) =>
        blocks.flatMap(allAttributes).some(({ value }) => names(value)),
      ),
  );
}

/** For a key that is written twice in one object. */
export function* repeatedEntryFixes(
  { evidence, secret, scope }: Fixable<EntriesEvidence>,
  { root }: FixContext,
): Iterable<Proposal> {
  if (evidence.later.merged) return;
  const { node, earlier, later, isEqual } = evidence;
  // Keys that only evaluate to the same text may differ for other inputs.
  const isCertain = writtenKey(earlier.key) === writtenKey(later.key);
  const misread = [earlier.key, later.key].filter(isMisread);
  if (misread.length > 0 && textOf(earlier.key) !== textOf(later.key)) {
    yield {
      title: "Put the keys in quotes",
      safe: false,
      effect: `${code(textOf(earlier.key))} and ${code(textOf(later.key))} become two keys, spelled as written. An instance under the old key gets a new address.`,
      changes: misread.map((key) => replace(key, quoted(textOf(key)))),
    };
  }
  const [withoutEarlier, withoutLater] = [removal(earlier, node), removal(later, node)];
  if (isEqual && isCertain) {
    // An entry between the two whose key is computed could win once the later one is gone.
    const isShielding = computedKeysIn(node).some(
      ({ start }) => earlier.start < start && start < later.start,
    );
    const changes = isShielding ? withoutEarlier : (withoutLater ?? withoutEarlier);
    const safe = !isReadAsText(node.file, root);
    const effect = safe
      ? "The two are equal, so no value changes."
      : "The two are equal, but whatever takes the file's own text or its hash will change.";
    if (changes) yield { title: "Delete the repeated entry", safe, inert: safe, effect, changes };
    return;
  }
  const merged = isCertain && mergeEntries(node, earlier, later, scope ?? constantScope(root));
  if (merged) {
    const effect = `What line ${lineOf(earlier)} holds is ignored today, and will take effect beside what line ${lineOf(later)} holds.`;
    yield {
      title: `Merge the two ${later.value.kind === "tuple" ? "lists" : "objects"}`,
      safe: false,
      effect,
      changes: merged,
    };
  }
  const shown = ({ value }: ObjectEntry): string => (secret ? "" : `, ${quote(value, 60)}`);
  const choice = { safe: false, needsChoice: true };
  const caveat = isCertain ? "" : " Where the two keys differ, the deleted entry is lost too.";
  if (withoutEarlier) {
    const effect = `This deletes the entry on line ${lineOf(earlier)}${shown(earlier)}. The later value is the one that wins today.${caveat}`;
    yield {
      ...choice,
      title: `Keep the later value${shown(later)}`,
      effect,
      inert: isCertain,
      changes: withoutEarlier,
    };
  }
  if (withoutLater) {
    const effect = `This deletes the entry on line ${lineOf(later)}${shown(later)}, which wins today.${caveat}`;
    yield {
      ...choice,
      title: `Keep the earlier value${shown(earlier)}`,
      effect,
      changes: withoutLater,
    };
  }
}

const constantScope = (root: Root): Scope =>
  root.settled({ name: "", assignments: new Map(), doubtful: new Set() }).root;
