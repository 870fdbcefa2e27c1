import { UnreadableFile } from "../../source/errors.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import { Mistake } from "../parse-error.ts";
import { isJson, parseJson } from "../json/parser.ts";
import { MAX_SECOND_OPINION_WORDS } from "../limits.ts";
import { loadParser } from "./tree.ts";

export interface SyntaxProblem {
  readonly span: Span;
  /** Plain text, which may quote the file. */
  readonly message: string;
}

/** A name that no message can quote unescaped, so that it marks where each diagnostic begins. */
const NAME = "\0";
const DIAGNOSTIC = /\0:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^]*?)(?= \0:[\d,-]+: |\]$)/g;

/** A harmless error of our own. It stops hcl2json before it converts to JSON, which fails or takes for ever on some valid files. */
const PREAMBLE = "stop-after-parsing = 0\n".repeat(2);
const PREAMBLE_LINES = 2;

let segmenter: Intl.Segmenter | undefined;

/** The first reason why Terraform cannot parse a file. Undefined also for a file that is past a limit. */
export async function findSyntaxError(file: SourceFile): Promise<SyntaxProblem | undefined> {
  if (isJson(file)) return findJsonError(file);
  if (isTooLong(file.text)) return undefined;
  const { errorReport } = await import("./hcl2json.ts");
  let first:
    { line: number; column: number; endLine: number; endColumn: number; text: string } | undefined;
  for (const [, line, column, endLine = line, endColumn, text = ""] of errorReport(
    NAME,
    PREAMBLE + file.text,
  )?.matchAll(DIAGNOSTIC) ?? []) {
    const found = {
      line: fileLine(line),
      column: Number(column),
      endLine: fileLine(endLine),
      endColumn: Number(endColumn),
      text,
    };
    if (found.line > 0 && (!first || (found.line - first.line || found.column - first.column) < 0))
      first = found;
  }
  if (!first) return undefined;
  return {
    span: {
      file,
      start: offsetOf(file, first.line, first.column),
      end: offsetOf(file, first.endLine, first.endColumn),
    },
    message: first.text
      .replace("; ", ": ")
      .replace(/\0:(\d+),[\d,-]*\d/g, (_, line: string) => `line ${fileLine(line)}`)
      .replace(/\s*\n\s*/g, " "),
  };
}

function isTooLong(text: string): boolean {
  const word = /\w+|[^ ]/g;
  let count = 0;
  while (count <= MAX_SECOND_OPINION_WORDS && word.test(text)) count++;
  return count > MAX_SECOND_OPINION_WORDS;
}

function fileLine(reported: string | undefined): number {
  return Number(reported) - PREAMBLE_LINES;
}

/** HCL's columns count grapheme clusters. */
function offsetOf(file: SourceFile, line: number, column: number): number {
  const text = file.lineText(line);
  let offset = 0;
  for (let passed = 1; passed < column && offset < text.length; passed++)
    offset += clusterLength(text.slice(offset, offset + 32));
  return file.offsetAt(line, 1) + offset;
}

function clusterLength(text: string): number {
  return /^[ -~]{2}/.test(text)
    ? 1
    : ((segmenter ??= new Intl.Segmenter()).segment(text).containing(0)?.segment.length ?? 1);
}

async function findJsonError(file: SourceFile): Promise<SyntaxProblem | undefined> {
  await loadParser();
  try {
    const mistake = parseJson(file).doubts.find((doubt) => doubt instanceof Mistake);
    return mistake && { span: mistake.span, message: mistake.message };
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}
