import { createHash } from "node:crypto";
import type { Edit } from "../../findings/finding.ts";
import type { Revision } from "../../source/revision.ts";
import type { SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { replace, textWith, type TextEdit } from "../edit/text-edits.ts";

export function textEditOf(
  { line, column, endLine, endColumn, text }: Edit,
  file: SourceFile,
): TextEdit {
  const start = file.offsetAt(line, column);
  return replace({ file, start, end: file.offsetAt(endLine, endColumn) }, text);
}

/** The file's text after edits that are sorted and do not overlap. */
export function applyEdits(file: SourceFile, edits: readonly Edit[]): string {
  const changes = edits.map((edit) => textEditOf(edit, file));
  return textWith({ file, start: 0, end: file.text.length }, changes);
}

/** What a file's new text must start with, since a `SourceFile` leaves it out. */
export function byteOrderMarkOf(revision: Revision, path: string): string {
  return Buffer.from(revision.read(path)?.subarray(0, 3) ?? []).toString() === "\ufeff"
    ? "\ufeff"
    : "";
}

const digests = new WeakMap<SourceFile, string>();

export function digestOf(file: SourceFile): string {
  return memo(digests, file, () => createHash("sha256").update(file.text).digest("base64"));
}
