import type { Edit } from "../../findings/finding.ts";
import type { Revision } from "../../source/revision.ts";
import type { SourceFile } from "../../source/source-file.ts";

/** The file's text after edits that are sorted and do not overlap. */
export function applyEdits(file: SourceFile, edits: readonly Edit[]): string {
  let [text, copied] = ["", 0];
  for (const edit of edits) {
    text += file.text.slice(copied, file.offsetAt(edit.line, edit.column)) + edit.text;
    copied = file.offsetAt(edit.endLine, edit.endColumn);
  }
  return text + file.text.slice(copied);
}

/** What a file's new text must start with, since a `SourceFile` leaves it out. */
export function byteOrderMarkOf(revision: Revision, path: string): string {
  return Buffer.from(revision.read(path)?.subarray(0, 3) ?? []).toString() === "\ufeff"
    ? "\ufeff"
    : "";
}
