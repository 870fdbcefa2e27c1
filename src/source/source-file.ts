/** Lines and columns start at 1. Columns count code points, and the end is exclusive. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Offsets into `file.text`. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export class SourceFile {
  #lineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    /** It has no byte order mark, and its line endings are as saved. */
    readonly text: string,
    /** The address of the remote module that holds the file. `path` is then within its package. */
    readonly remote?: string,
  ) {}

  /** Whether its lines end in a bare CR, as YAML allows. To git, such a file is a single line. */
  get hasBareCrEndings(): boolean {
    return !this.text.includes("\n") && this.text.includes("\r");
  }

  positionAt(offset: number): { line: number; column: number } {
    const line = this.lineAt(offset);
    return { line, column: Array.from(this.text.slice(this.offsetAt(line, 1), offset)).length + 1 };
  }

  lineAt(offset: number): number {
    const starts = this.lineStarts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return low + 1;
  }

  offsetAt(line: number, column: number): number {
    let offset = this.lineStarts()[line - 1] ?? this.text.length;
    for (let passed = 1; passed < column; passed++)
      offset += (this.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return offset;
  }

  /** The text of a line, without its ending. */
  lineText(line: number): string {
    return this.text
      .slice(this.offsetAt(line, 1), this.offsetAt(line + 1, 1))
      .replace(/(?:\r?\n|\r)$/, "");
  }

  private lineStarts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    const ending = this.hasBareCrEndings ? "\r" : "\n";
    const starts = [0];
    for (let at = this.text.indexOf(ending); at >= 0; at = this.text.indexOf(ending, at + 1))
      starts.push(at + 1);
    this.#lineStarts = starts;
    return starts;
  }
}

export function locate({ file, start, end }: Span): Location {
  const last = file.positionAt(end);
  return { file: file.path, ...file.positionAt(start), endLine: last.line, endColumn: last.column };
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

/** A span's text without white space, to tell whether two are written alike. */
export const withoutSpaces = (span: Span): string => textOf(span).replace(/\s/g, "");

/** The empty span that stands for a whole file. */
export const startOf = (file: SourceFile): Span => ({ file, start: 0, end: 0 });
