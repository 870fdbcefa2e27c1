import { hclTokens } from "../../settings/hcl-tokens.ts";

/** One line as `terraform fmt` sees it: a heredoc or a block comment does not end it. */
export interface Line {
  readonly start: number;
  /** Where its first token starts, and where its ending does. */
  readonly first: number;
  readonly end: number;
  /** How many levels it is indented. */
  readonly level: number;
  /** Its first `=`, and the comment after its last token. */
  readonly equals: number | undefined;
  readonly comment: number | undefined;
  /** Its `=` lines up with its neighbours', since its value opens no bracket that a later line closes. */
  readonly isAligned: boolean;
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  // For each level, the brackets that must close to leave it.
  const levels: number[] = [];
  let [start, opened, openedAtEquals] = [0, 0, 0];
  let [equals, comment]: (number | undefined)[] = [];
  const finish = (end: number): void => {
    for (let closed = -opened; closed > 0 && levels.length > 0;) {
      closed -= levels.pop() ?? 0;
      if (closed < 0) levels.push(-closed);
    }
    const first = end - text.slice(start, end).trimStart().length;
    const isAligned = opened === openedAtEquals;
    lines.push({
      start,
      first,
      end,
      level: levels.length,
      equals,
      isAligned,
      comment: comment === first ? undefined : comment,
    });
    if (opened > 0) levels.push(opened);
  };
  for (const { at, token } of hclTokens(text)) {
    if (token === "(" || token === ")") opened += token === "(" ? 1 : -1;
    else if (token === "=" && equals === undefined) [equals, openedAtEquals] = [at, opened];
    else if (token.startsWith("#") || token.startsWith("//")) comment = at;
    else if (token === "\n" || token === "\r\n") {
      finish(at);
      [start, opened, equals, comment] = [at + token.length, 0, undefined, undefined];
    }
  }
  finish(text.length);
  return lines;
}

let segmenter: Intl.Segmenter | undefined;

function widthOf(text: string): number {
  return /^[\t\n -~]*$/.test(text)
    ? text.length
    : Array.from((segmenter ??= new Intl.Segmenter()).segment(text)).length;
}

/** Puts each cell after its row, so that the cells of neighbouring rows start in one column. */
function aligned(rows: readonly string[], cells: readonly (string | undefined)[]): string[] {
  const result: string[] = [];
  while (result.length < rows.length) {
    const from = result.length;
    let to = from;
    while (cells[to] !== undefined) to++;
    const run = rows.slice(from, to);
    const widest = run.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    run.forEach((row, at) =>
      result.push(row + " ".repeat(widest - widthOf(row) + 1) + (cells[from + at] ?? "")),
    );
    if (to === from) result.push(rows[from] ?? "");
  }
  return result;
}

/** Indents and aligns top-level HCL as `terraform fmt` does. The spaces between other tokens stay as they are. */
export function format(text: string): string {
  const lines = linesOf(text);
  const valueOf = ({ end, equals, comment }: Line): string | undefined =>
    equals === undefined ? undefined : text.slice(equals, comment ?? end).trimEnd();
  const leads = lines.map((line) => {
    const { first, end, level, equals, comment, isAligned } = line;
    const lead =
      (equals ?? comment) ? text.slice(first, equals ?? comment).trimEnd() : text.slice(first, end);
    return first === end
      ? ""
      : "  ".repeat(level) +
          lead +
          (isAligned || equals === undefined ? "" : ` ${valueOf(line) ?? ""}`);
  });
  const values = lines.map((line) => (line.isAligned ? valueOf(line) : undefined));
  const comments = lines.map(({ end, comment }) =>
    comment === undefined ? undefined : text.slice(comment, end),
  );
  return aligned(aligned(leads, values), comments)
    .map((row, at) => row + text.slice(lines[at]?.end, lines[at + 1]?.start))
    .join("");
}
