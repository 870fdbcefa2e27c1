// Judges the parts of files that could not be parsed, where no value can be followed.
import type { ConfigFile } from "../config/module.ts";
import { textOf, type Span } from "../source/source-file.ts";
import type { Definitions } from "./definitions.ts";
import { isSecretName } from "./names.ts";
import type { SecretText } from "./secret-text.ts";

const MARK = /\b(?:sensitive|ephemeral)\b/;
const BLOCK_HEADER = /^\s*[\w-]+(?:\s+"[\w-]*")+\s*\{?\s*$/;
/** One character in quotes is too little to be a secret. */
const SHORTEST_STRING = '"a"';
const STRING = /"[^"]*"?|'[^']*'?/g;

export function addBrokenParts(
  { configuration, inputFiles }: Definitions,
  found: SecretText,
): void {
  for (const file of inputFiles) {
    // There is no telling which variable a line belongs to.
    if (file.problem) hide(file, { file: file.source, start: 0, end: Infinity }, found);
  }
  for (const file of configuration.modules.flatMap(({ files }) => files)) {
    if (!file.problem) continue;
    for (const part of unparsedParts(file))
      if (file.problem.kind === "encoding" || mayHoldSecret(part)) hide(file, part, found);
    const { source, problem } = file;
    const line = source.lineText(source.lineAt(problem.span.start));
    if (holdsLiteral(line)) hide(file, problem.span, found);
  }
}

function unparsedParts({ source, body }: ConfigFile): Span[] {
  // What follows an error in JSON may have been put under the wrong name.
  const blocks = source.path.endsWith(".json") ? [] : body.blocks;
  const starts = [0, ...blocks.map(({ end }) => end)];
  return starts.map((start, at) => ({
    file: source,
    start,
    end: blocks[at]?.start ?? source.text.length,
  }));
}

function mayHoldSecret(part: Span): boolean {
  const text = textOf(part);
  return MARK.test(text) || (text.match(/[\w-]+/g) ?? []).some(isSecretName);
}

/** Any literal may be on its way to something that is marked sensitive. */
function holdsLiteral(line: string): boolean {
  if (BLOCK_HEADER.test(line)) return false;
  const strings = line.replace(/"\$\{(.*)\}"/, "$1").match(STRING) ?? [];
  return strings.some((string) => string.length > SHORTEST_STRING.length) || /\d{5}/.test(line);
}

function hide({ source, problem }: ConfigFile, part: Span, found: SecretText): void {
  found.addSpan({ ...part, end: Math.min(part.end, source.text.length) });
  if (!problem || problem.span.start < part.start || problem.span.start > part.end) return;
  // A parser's message may quote the text that it stopped at.
  const line = source.lineText(source.lineAt(problem.span.start));
  const value = line.slice(line.search(/[=:]/) + 1);
  for (const [, quoted = ""] of problem.message.matchAll(/"([^"]{2,})"/g))
    if (value.includes(quoted)) found.strings.add(quoted);
}
