import type { SourceFile } from "../source/source-file.ts";
import type { ParsedFile } from "./parse-error.ts";
import { isJson, parseJson } from "./json/parser.ts";
import { parseNative } from "./hcl/native.ts";

export type { ParsedFile } from "./parse-error.ts";
export {
  MAX_ALIASED_VALUES,
  MAX_ARGUMENT_TOKENS,
  MAX_NESTING,
  MAX_SECOND_OPINION_WORDS,
} from "./limits.ts";
export { parseExpression, parseTemplate } from "./hcl/native.ts";
export { loadParser } from "./hcl/tree.ts";

/** Throws only `UnreadableFile`, past a limit. */
export function parseFile(file: SourceFile): ParsedFile {
  const {
    body,
    doubts: [first],
  } = isJson(file) ? parseJson(file) : parseNative(file);
  return first ? { body, doubt: { span: first.span, reason: first.message } } : { body };
}
