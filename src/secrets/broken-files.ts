// Judges the parts of files that could not be parsed, where no value can be followed.
import type { ConfigFile } from "../config/module.ts";
import { textOf, type Span } from "../source/source-file.ts";
import type { Definitions } from "./definitions.ts";
import { isSecretName } from "./names.ts";
import type { SecretText } from "./secret-text.ts";

/** What these blocks set may be marked sensitive elsewhere. */
const MAY_BE_MARKED = /\b(?:sensitive|ephemeral)\b|^\s*(?:module|locals)\b/m;
/** A provider may declare any argument sensitive. */
const STRING_ARGUMENT = /(?<![=!<>])=\s*["'](?!\$\{)/;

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
    if (STRING_ARGUMENT.test(line)) hide(file, problem.span, found);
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
  return MAY_BE_MARKED.test(text) || (text.match(/[\w-]+/g) ?? []).some(isSecretName);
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
