/**
 * A finding in the text shows only what is written on its lines and on those of its fixes. Just the
 * uses of that text can make it a secret, so the rest of the root need not be evaluated.
 */
import type { Planner } from "../analysis/planner.ts";
import { declarationsOf, type Declaration } from "../analysis/reach/declarations.ts";
import { readsFiles } from "../analysis/reach/file-readers.ts";
import type { Reach } from "../analysis/reach/reach.ts";
import { ReachSearch } from "../analysis/reach/search.ts";
import type { Configuration } from "../config/loader.ts";
import { assignmentOf, type Assignment } from "../eval/root-inputs.ts";
import { editsToApply, type Edit, type Fix } from "../findings/finding.ts";
import type { RuleFinding } from "../rules/rule.ts";
import { textOf, type SourceFile, type Span } from "../source/source-file.ts";
import { groupBy } from "../support/group-by.ts";
import { lastLineOf } from "./gate.ts";

/** With more findings than this, looking for their uses costs more than it saves. */
const MOST_FINDINGS = 50;
/** A shorter number is secret only by a mark, and finding marks takes no evaluation. */
const STRING_OR_LONG_NUMBER = /"((?:[^"\\]|\\.)*)"|(\d{5,})/g;

export interface WrittenText {
  /** Each is a run of whole lines. */
  readonly spans: readonly Span[];
  /** The same text may be written elsewhere too, and be a secret there. */
  readonly literals: readonly string[];
}

/** Undefined if the findings may show more than can be listed. */
export function textShownBy(
  findings: readonly RuleFinding[],
  fixes: readonly Fix[],
): WrittenText | undefined {
  if (findings.length > MOST_FINDINGS) return undefined;
  const spans = findings
    .flatMap(({ span, trace }) => [span, ...trace.map((step) => step.span)])
    .map(({ file, start, end }) => linesOf(file, file.lineAt(start), file.lineAt(end)));
  const files = new Map(spans.map(({ file }) => [file.path, file]));
  for (const [path, edits] of fixes.flatMap(editsByFile)) {
    const file = files.get(path);
    if (!file) return undefined;
    spans.push(suggestedLines(file, edits));
  }
  const text = spans.map(textOf).join("\n");
  // The text of a heredoc has no quotes to find it by.
  if (text.includes("<<")) return undefined;
  const literals = [...text.matchAll(STRING_OR_LONG_NUMBER)].map((it) => it[1] ?? it[2] ?? "");
  return { spans, literals: [...new Set(literals)].filter((it) => it !== "") };
}

function editsByFile(fix: Fix): [string, readonly Edit[]][] {
  return [...groupBy(editsToApply(fix), ({ file }) => file)];
}

/** A suggestion shows whole lines, from a file's first edit to its last. */
function suggestedLines(file: SourceFile, edits: readonly Edit[]): Span {
  const first = Math.min(...edits.map(({ line }) => line));
  const last = Math.max(...edits.map(lastLineOf));
  return linesOf(file, first, last);
}

function linesOf(file: SourceFile, first: number, last: number): Span {
  return { file, start: file.offsetAt(first, 1), end: file.offsetAt(last + 1, 1) };
}

/** The declarations that may use the text, in any of these deployments. */
export function usesOf(text: WrittenText, planners: readonly Planner[]): Reach {
  const groups = [...groupBy(planners, ({ configuration }) => configuration)];
  return new Set(
    groups.flatMap(([configuration, group]) => [...usesIn(configuration, group, text)]),
  );
}

function usesIn(
  configuration: Configuration,
  planners: readonly Planner[],
  text: WrittenText,
): Reach {
  const search = new ReachSearch(configuration);
  for (const module of configuration.modules) {
    for (const declaration of declarationsOf(module)) {
      if (holds(declaration, text)) search.add(module, declaration);
      // A data file may have the same text under a name such as `password`.
      if (text.literals.length > 0 && readsFiles(declaration))
        search.include(module, declaration.address);
    }
  }
  for (const name of configuration.root.variables.keys()) {
    if (planners.some(({ deployment }) => mayGive(assignmentOf(deployment, name), text)))
      search.changeVariable(configuration.root, name);
  }
  return search.finish();
}

/** What an override file adds lies outside the block that it belongs to. */
function holds({ block, text: source }: Declaration, text: WrittenText): boolean {
  if (hasLiteral(source, text)) return true;
  return [block, ...block.attributes, ...block.blocks].some((part) => overlaps(part, text));
}

function mayGive(assignment: Assignment | "unreadable" | undefined, text: WrittenText): boolean {
  if (typeof assignment !== "object") return false;
  if (assignment.kind !== "attribute") return true;
  return overlaps(assignment.attribute, text) || hasLiteral(textOf(assignment.attribute), text);
}

function overlaps(part: Span, { spans }: WrittenText): boolean {
  return spans.some(
    ({ file, start, end }) => file === part.file && start < part.end && part.start < end,
  );
}

function hasLiteral(source: string, { literals }: WrittenText): boolean {
  return literals.some((literal) => source.includes(literal));
}
