// Makes edits in memory, and refuses those that are wrong whatever a plan would show.

import type { Analyser } from "../../analysis/analyser.ts";
import type { Snapshot } from "../../analysis/snapshot.ts";
import { isHcl } from "../../config/file-names.ts";
import { SourceFile, textOf } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Block, Body, Expression } from "../../syntax/ast.ts";
import { parseJsonData, parseYamlData, type ParsedData } from "../../syntax/data.ts";
import { findSyntaxError } from "../../syntax/hcl/authority.ts";
import { editsFor } from "../edit/layout.ts";
import { inOrder, linesAround, replace, textWith, type TextEdit } from "../edit/text-edits.ts";
import { applyEdits } from "./apply.ts";
import { haveSameMeaning } from "./same-meaning.ts";

/** The new text of each edited file. */
export type Rewritten = ReadonlyMap<SourceFile, string>;

/** Why a fix is not offered, as a clause in Markdown. */
export interface Refusal {
  readonly refusal: string;
}

/** A revision with some edits made. */
export interface Trial {
  readonly files: readonly SourceFile[];
  readonly edited: Analyser;
  /** The files that parse to the same values as before. */
  readonly sameInMeaning: ReadonlySet<SourceFile>;
  /** All of them do, so only what reads raw text can change. */
  readonly keepsMeaning: boolean;
}

type Tree = Body | Expression;

const GENERATED = new RegExp(
  "do not (edit|modify)|@generated|" +
    "(auto-?|automatically |code )generated|generated (automatically|by)",
  "i",
);
/** The comments that a file starts with. In JSON, Terraform takes a key `//` for one. */
const HEADER = /^(?:\s|---|(?:#|\/\/).*|\/\*[^]*?\*\/|\{\s*"(?:\/\/|_?comment)".*)*/;
const LONGEST_HEADER = 4000;

function isGenerated({ text }: SourceFile): boolean {
  return GENERATED.test(HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0] ?? "");
}

/** Sorts edits by file, and those of each file by position. */
export function editsByFile(changes: readonly TextEdit[]): Map<SourceFile, TextEdit[]> | Refusal {
  const byPath = new Map<string, { file: SourceFile; own: TextEdit[] }>();
  for (const change of changes) {
    const { file } = change.span;
    if (file.remote !== undefined) return { refusal: "it edits a file outside the repository" };
    memo(byPath, file.path, () => ({ file, own: [] })).own.push(change);
  }
  const byFile = new Map<SourceFile, TextEdit[]>();
  for (const [path, { file, own }] of [...byPath].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (isGenerated(file)) return { refusal: `${code(path)} is generated` };
    // A diff or a suggestion counts lines as git does, so it would replace the wrong text.
    if (file.hasBareCrEndings) return { refusal: `lines of ${code(path)} end in a bare CR` };
    const ordered = inOrder(own);
    if (!ordered) return { refusal: "its edits overlap" };
    byFile.set(file, ordered);
  }
  return byFile;
}

export function rewrite(changes: readonly TextEdit[]): Rewritten | Refusal {
  const byFile = editsByFile(changes);
  if ("refusal" in byFile) return byFile;
  return new Map([...byFile].map(([file, own]) => [file, applyEdits(file, editsFor(file, own))]));
}

/** HashiCorp's parser is asked only if the proof must be `confirmed`. */
export async function trialOf(
  files: Rewritten,
  original: Analyser,
  confirmed: boolean,
): Promise<Trial | Refusal> {
  const texts = new Map([...files].map(([{ path }, text]) => [path, text]));
  const edited = await original.withFiles(texts);
  const sameInMeaning = new Set<SourceFile>();
  for (const [file, text] of files) {
    const { before, after } = isTerraformFile(file)
      ? { before: await bodyOf(file, original.head), after: await bodyOf(file, edited.head) }
      : dataTreesOf(file, new SourceFile(file.path, text));
    const isRefused =
      confirmed &&
      isTerraformFile(file) &&
      (await findSyntaxError(new SourceFile(file.path, editedPartOf(text, before, after))));
    if (!after || isRefused) return { refusal: `${code(file.path)} would not parse` };
    if (before && haveSameMeaning(before, after)) sameInMeaning.add(file);
  }
  const keepsMeaning = sameInMeaning.size === files.size;
  return { files: [...files.keys()], edited, sameInMeaning, keepsMeaning };
}

/**
 * A file's new text without the top-level blocks that it had before. HashiCorp's parser is slow,
 * and in HCL a block on lines of its own has no bearing on how the rest is parsed.
 */
function editedPartOf(text: string, before: Tree | undefined, after: Tree | undefined): string {
  const known = new Set(hclBlocksIn(before).map(textOf));
  const kept = hclBlocksIn(after)
    .filter((block) => known.has(textOf(block)))
    .map((block) => ({ block, lines: linesAround(block) }))
    .filter(({ block, lines }) => textOf(lines).trim() === textOf(block))
    .map(({ lines }) => replace(lines, ""));
  const file = kept[0]?.span.file;
  return file ? textWith({ file, start: 0, end: file.text.length }, kept) : text;
}

function hclBlocksIn(tree: Tree | undefined): readonly Block[] {
  return tree && "blocks" in tree ? tree.blocks.filter(({ file }) => isHcl(file)) : [];
}

export const isTerraformFile = (file: SourceFile): boolean =>
  isHcl(file) || /\.(tf|tofu|tfvars)\.json$/.test(file.path);

async function bodyOf({ path }: SourceFile, { loader }: Snapshot): Promise<Body | undefined> {
  const file = await loader.reader.read(path);
  return file?.problem ? undefined : file?.body;
}

const dataTrees = new WeakMap<SourceFile, { parse: typeof parseJsonData; tree: ParsedData }>();

/** Both versions are read in the format of the first, which many trials share. */
function dataTreesOf(
  before: SourceFile,
  after: SourceFile,
): { before?: Expression; after?: Expression } {
  const { parse, tree } = memo(dataTrees, before, () => {
    const json = parseJsonData(before);
    if (json.kind !== "invalid") return { parse: parseJsonData, tree: json };
    return { parse: parseYamlData, tree: parseYamlData(before) };
  });
  const ifValid = (data: ParsedData): Expression | undefined =>
    data.kind === "invalid" ? undefined : data;
  return { before: ifValid(tree), after: ifValid(parse(after)) };
}
