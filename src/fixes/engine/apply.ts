import type { Edit } from "../../findings/finding.ts";
import type { Revision } from "../../source/revision.ts";
import type { SourceFile } from "../../source/source-file.ts";
import { replace, textWith } from "../edit/text-edits.ts";

/** The file's text after edits that are sorted and do not overlap. */
export function applyEdits(file: SourceFile, edits: readonly Edit[]): string {
  const changes = edits.map(({ line, column, endLine, endColumn, text }) =>
    replace(
      { file, start: file.offsetAt(line, column), end: file.offsetAt(endLine, endColumn) },
      text,
    ),
  );
  return textWith({ file, start: 0, end: file.text.length }, changes);
}

/** What a file's new text must start with, since a `SourceFile` leaves it out. */
export function byteOrderMarkOf(revision: Revision, path: string): string {
  return Buffer.from(revision.read(path)?.subarray(0, 3) ?? []).toString() === "\ufeff"
    ? "\ufeff"
    : "";
}
