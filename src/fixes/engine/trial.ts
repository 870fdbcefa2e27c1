// Makes edits in memory, and refuses those that are wrong whatever a plan would show.

import type { Analyser } from "../../analysis/analyser.ts";
import type { Snapshot } from "../../analysis/snapshot.ts";
import { isHcl } from "../../config/file-names.ts";
import { SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { code } from "../../support/wording.ts";
import type { Body, Expression } from "../../syntax/ast.ts";
import { parseJsonData, parseYamlData } from "../../syntax/data.ts";
import { findSyntaxError } from "../../syntax/hcl/authority.ts";
import { editsFor } from "../edit/layout.ts";
import { inOrder, type TextEdit } from "../edit/text-edits.ts";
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
  /** Every file parses to the same values as before, so only what reads raw text can change. */
  readonly keepsMeaning: boolean;
}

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
  let keepsMeaning = true;
  for (const [file, text] of files) {
    const source = new SourceFile(file.path, text);
    const { before, after } = isTerraformFile(file)
      ? { before: await bodyOf(file, original.head), after: await bodyOf(file, edited.head) }
      : dataTreesOf(file, source);
    const isRefused = confirmed && isTerraformFile(file) && (await findSyntaxError(source));
    if (!after || isRefused) return { refusal: `${code(file.path)} would not parse` };
    keepsMeaning &&= before !== undefined && haveSameMeaning(before, after);
  }
  return { files: [...files.keys()], edited, keepsMeaning };
}

export const isTerraformFile = (file: SourceFile): boolean =>
  isHcl(file) || /\.(tf|tofu|tfvars)\.json$/.test(file.path);

async function bodyOf({ path }: SourceFile, { loader }: Snapshot): Promise<Body | undefined> {
  const file = await loader.reader.read(path);
  return file?.problem ? undefined : file?.body;
}

/** Both versions are read in the format of the first. */
function dataTreesOf(
  before: SourceFile,
  after: SourceFile,
): { before?: Expression; after?: Expression } {
  const parse = parseJsonData(before).kind === "invalid" ? parseYamlData : parseJsonData;
  const treeOf = (file: SourceFile): Expression | undefined => {
    const tree = parse(file);
    return tree.kind === "invalid" ? undefined : tree;
  };
  return { before: treeOf(before), after: treeOf(after) };
}
