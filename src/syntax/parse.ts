import type { SourceFile } from "../source/source-file.ts";
import type { Body } from "./ast.ts";
import { parseHcl } from "./hcl/parser.ts";
import { isJson, parseJson } from "./json/parser.ts";
import type { ParseError } from "./parse-error.ts";

export { parseExpression, parseTemplate } from "./hcl/parser.ts";

export interface ParsedFile {
  /** The top-level blocks and arguments that have no error in them. */
  readonly body: Body;
  /** The first error. Users are told of it only in the words of `findSyntaxError`. */
  readonly error?: ParseError;
}

/** Parses a configuration or variable file. Throws only `UnreadableFile`, past a limit. */
export function parseFile(file: SourceFile): ParsedFile {
  const { body, errors } = isJson(file) ? parseJson(file) : parseHcl(file);
  const [error] = errors;
  return error ? { body, error } : { body };
}
