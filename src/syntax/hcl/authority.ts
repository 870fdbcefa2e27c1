/** Asks HashiCorp's own parser whether a file is valid, so that errors are in Terraform's words. */

import { UnreadableFile } from "../../source/errors.ts";
import type { SourceFile, Span } from "../../source/source-file.ts";
import { isJson, parseJson } from "../json/parser.ts";
import { InvalidTemplate } from "../json/strings.ts";
import { MAX_HCL2JSON_WORDS } from "../limits.ts";

interface Diagnostic {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly text: string;
}

export interface SyntaxProblem {
  readonly span: Span;
  /** Plain text, which may quote the file. */
  readonly message: string;
}

/** No message can quote this file name unescaped, so it marks where each diagnostic begins. */
const NAME = "\0";
const DIAGNOSTIC = /\0:(\d+),(\d+)-(?:(\d+),)?(\d+): ([^]*?)(?= \0:[\d,-]+: |\]$)/g;

/**
 * This is a harmless error of our own. It stops hcl2json before it converts to JSON, which fails or
 * takes for ever on some valid files.
 */
const PREAMBLE = "stop-after-parsing = 0\n".repeat(2);
const PREAMBLE_LINES = 2;

let segmenter: Intl.Segmenter | undefined;

/** The parser is slow to start, so a caller that has to wait for something else can do it then. */
export async function startAuthority(): Promise<void> {
  (await import("./hcl2json.ts")).ensureStarted();
}

/**
 * The first reason why Terraform cannot parse a file. Undefined also for a file that is past a
 * limit.
 */
export async function findSyntaxError(file: SourceFile): Promise<SyntaxProblem | undefined> {
  if (isJson(file)) return findJsonError(file);
  if (isTooLong(file.text)) return undefined;
  const { errorReport } = await import("./hcl2json.ts");
  const report = errorReport(NAME, PREAMBLE + file.text) ?? "";
  const [first] = diagnosticsIn(report)
    .filter(({ line }) => line > 0)
    .sort((a, b) => a.line - b.line || a.column - b.column);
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

function diagnosticsIn(report: string): Diagnostic[] {
  return Array.from(report.matchAll(DIAGNOSTIC), (match) => {
    const [, line, column, endLine = line, endColumn, text = ""] = match;
    return {
      line: fileLine(line),
      column: Number(column),
      endLine: fileLine(endLine),
      endColumn: Number(endColumn),
      text,
    };
  });
}

function isTooLong(text: string): boolean {
  const word = /\w+|[^ ]/g;
  let count = 0;
  while (count <= MAX_HCL2JSON_WORDS && word.test(text)) count++;
  return count > MAX_HCL2JSON_WORDS;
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
  if (/^[ -~]{2}/.test(text)) return 1;
  segmenter ??= new Intl.Segmenter();
  return segmenter.segment(text).containing(0)?.segment.length ?? 1;
}

function findJsonError(file: SourceFile): SyntaxProblem | undefined {
  try {
    const first = parseJson(file).errors.find((error) => !(error instanceof InvalidTemplate));
    return first && { span: first.span, message: first.message };
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}
