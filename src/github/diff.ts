import type { Api } from "./api.ts";

const PAGE_SIZE = 100;
/** GitHub lists no more than 3,000 files. */
const LAST_PAGE = 30;

/** Whole lines of a file at the head, both ends included. */
export interface LineRange {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

interface Hunk {
  readonly start: number;
  readonly end: number;
  readonly added: number[];
}

/** The lines on which GitHub allows a comment. A file that comes without a patch has none. */
export class Diff {
  readonly #hunks = new Map<string, Hunk[]>();

  add(path: string, patch: string): void {
    const hunks: Hunk[] = [];
    let line = 0;
    for (const text of patch.split("\n")) {
      const header = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/.exec(text);
      if (header) {
        line = Number(header[1]);
        hunks.push({ start: line, end: line + Number(header[2] ?? 1) - 1, added: [] });
      } else if (text.startsWith("+")) hunks.at(-1)?.added.push(line++);
      else if (text.startsWith(" ")) line++;
    }
    this.#hunks.set(path, hunks);
  }

  fitsOneHunk(range: LineRange): boolean {
    return this.overlapping(range).some(
      ({ start, end }) => start <= range.start && range.end <= end,
    );
  }

  firstChangedLine(range: LineRange): number | undefined {
    return this.overlapping(range)
      .flatMap(({ added }) => added)
      .find((line) => range.start <= line && line <= range.end);
  }

  firstShownLine(range: LineRange): number | undefined {
    const [hunk] = this.overlapping(range);
    return hunk && Math.max(hunk.start, range.start);
  }

  private overlapping({ path, start, end }: LineRange): Hunk[] {
    return (this.#hunks.get(path) ?? []).filter((hunk) => hunk.start <= end && start <= hunk.end);
  }
}

/** Stops paging once it has seen every wanted file. */
export async function readDiff(
  api: Api,
  pullNumber: number,
  wanted: Iterable<string>,
): Promise<Diff> {
  const diff = new Diff();
  const unseen = new Set(wanted);
  for (let page = 1; page <= LAST_PAGE && unseen.size > 0; page++) {
    const files = await api.rest(
      { to: "list the changed files", needs: "pull-requests: read" },
      (rest, repository) =>
        rest.pulls.listFiles({ ...repository, pull_number: pullNumber, per_page: PAGE_SIZE, page }),
    );
    for (const { filename, patch } of files)
      if (unseen.delete(filename)) diff.add(filename, patch ?? "");
    if (files.length < PAGE_SIZE) break;
  }
  return diff;
}
