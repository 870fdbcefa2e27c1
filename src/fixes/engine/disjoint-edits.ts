import type { SourceFile } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { TextEdit } from "../edit/text-edits.ts";

interface EditedFile {
  readonly file: SourceFile;
  /** Has a 1 at each offset that an edit covers or ends at. */
  readonly touched: Uint8Array;
  readonly edits: TextEdit[];
}

/** Collects the edits of fixes that can be made at once, since they do not touch each other. */
export class DisjointEdits {
  readonly #byPath = new Map<string, EditedFile>();

  /** Adds all of one fix's edits, or none. */
  add(edits: readonly TextEdit[]): boolean {
    const stretches = edits.map(({ span: { file, start, end } }) =>
      this.#of(file).touched.subarray(start, end + 1),
    );
    if (stretches.some((stretch) => stretch.includes(1))) return false;
    for (const stretch of stretches) stretch.fill(1);
    for (const edit of edits) this.#of(edit.span.file).edits.push(edit);
    return true;
  }

  /** The edits of each file that has any, in the order in which they were added. */
  get byFile(): Map<SourceFile, TextEdit[]> {
    const edited = [...this.#byPath.values()].filter(({ edits }) => edits.length > 0);
    return new Map(edited.map(({ file, edits }) => [file, edits]));
  }

  #of(file: SourceFile): EditedFile {
    return memo(this.#byPath, file.path, () => ({
      file,
      touched: new Uint8Array(file.text.length + 1),
      edits: [],
    }));
  }
}
