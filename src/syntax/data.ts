import type { SourceFile, Span } from "../source/source-file.ts";
import type { Expression } from "./ast.ts";
import { attempt, ParseError } from "./parse-error.ts";
import { readJson } from "./json/values.ts";
import { readYaml } from "./yaml/parser.ts";

/** Only literals, long numbers, tuples and objects, with repeated keys kept. */
export type ParsedData =
  Expression | { readonly kind: "invalid"; readonly span: Span; readonly message: string };

/** As `jsondecode` reads it. Throws `UnreadableFile` past a limit. */
export function parseJsonData(file: SourceFile): ParsedData {
  return parseData(file, readJson);
}

/** As `yamldecode` reads it. Throws `UnreadableFile` past a limit. */
export function parseYamlData(file: SourceFile): ParsedData {
  return parseData(file, readYaml);
}

function parseData(file: SourceFile, read: (file: SourceFile) => Expression): ParsedData {
  const result = attempt(() => read(file));
  if (!(result instanceof ParseError)) return result;
  return { kind: "invalid", span: result.span, message: result.message };
}
