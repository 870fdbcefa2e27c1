import type { RuleId } from "../findings/finding.ts";
import { memo } from "../support/memo.ts";
import type { SourceFile, Span } from "../source/source-file.ts";
import type { Body } from "../syntax/ast.ts";
import { walk } from "../syntax/walk.ts";
import { hclComments } from "../syntax/hcl/lexer.ts";
import { yamlComments } from "../syntax/yaml/lexer.ts";

const MARKER = "planahead-ignore:";
const HCL_FILE = /\.(tf|tofu|tfvars|hcl)$/;
const YAML_FILE = /\.ya?ml$/;

export interface Suppression {
  readonly line: number;
  /** The line of code that it is about: its own, or the next. */
  readonly target: number;
  readonly rules: readonly string[];
  readonly reason: string;
}

const knownSuppressions = new WeakMap<SourceFile, readonly Suppression[]>();
const knownLastLines = new WeakMap<Body, ReadonlyMap<number, number>>();

export function isSuppressed(
  file: SourceFile,
  body: Body | undefined,
  rule: RuleId,
  line: number,
): boolean {
  return suppressionsIn(file).some(
    ({ rules, target }) =>
      target <= line && rules.includes(rule) && covers(file, body, target, line),
  );
}

export function canHoldSuppressions(path: string): boolean {
  return HCL_FILE.test(path) || YAML_FILE.test(path);
}

export function suppressionsIn(file: SourceFile): readonly Suppression[] {
  return memo(knownSuppressions, file, () =>
    canHoldSuppressions(file.path) && file.text.includes(MARKER) ? findSuppressions(file) : [],
  );
}

function findSuppressions(file: SourceFile): Suppression[] {
  const comments = YAML_FILE.test(file.path) ? yamlComments(file.text) : hclComments(file.text);
  const lineComments = comments.filter(({ start }) => !file.text.startsWith("/*", start));
  const suppressions: Suppression[] = [];
  // Comments are read from the last up, so that a run of them all aim at the code below it.
  let below = { start: -1, target: 0 };
  for (const { start, end } of lineComments.reverse()) {
    const line = file.lineAt(start);
    let target = line;
    if (file.text.slice(file.offsetAt(line, 1), start).trim() === "") {
      const next = nextWord(file.text, end);
      target = next === below.start ? below.target : file.lineAt(next);
    }
    below = { start, target };
    const request = parseRequest(file.text.slice(start, end));
    if (request) suppressions.push({ line, target, ...request });
  }
  return suppressions.reverse();
}

/** Reads `planahead-ignore: rule, rule -- reason`. Another tool's comment may share the line. */
function parseRequest(comment: string): Pick<Suppression, "rules" | "reason"> | undefined {
  const request = /(?:#|\/\/)\s*planahead-ignore:(.*)/.exec(comment)?.[1];
  if (request === undefined) return undefined;
  const [beforeReason = "", ...reason] = request.split("--");
  const [names = ""] = beforeReason.split(/#|\/\//, 1);
  const rules = names
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name !== "");
  return { rules, reason: reason.join("--").trim() };
}

function nextWord(text: string, offset: number): number {
  const word = /\S/g;
  word.lastIndex = offset;
  return word.exec(text)?.index ?? text.length;
}

function covers(file: SourceFile, body: Body | undefined, target: number, line: number): boolean {
  if (line === target) return true;
  if (YAML_FILE.test(file.path)) return isNestedUnder(file, target, line);
  if (!body) return false;
  const lastLine = memo(knownLastLines, body, () => lastLines(body)).get(target);
  return line <= (lastLine ?? target);
}

/**
 * For each line, the last line of the longest block, attribute, entry or item that starts on it.
 */
function lastLines(top: Body): ReadonlyMap<number, number> {
  const lines = new Map<number, number>();
  const add = ({ file, start, end }: Span): void => {
    const line = file.lineAt(start);
    lines.set(line, Math.max(lines.get(line) ?? line, file.lineAt(end - 1)));
  };
  const visit = ({ attributes, blocks }: Body): void => {
    [...attributes, ...blocks].forEach(add);
    blocks.forEach(visit);
    for (const { value } of attributes) {
      walk(value, (expression) => {
        if (expression.kind === "object") expression.entries.forEach(add);
        if (expression.kind === "tuple") expression.items.forEach(add);
        if (expression.kind === "call") expression.args.forEach(add);
      });
    }
  };
  visit(top);
  return lines;
}

/**
 * In YAML an entry goes on while lines are indented further, but a key's list may stand at the
 * key's own depth.
 */
function isNestedUnder(file: SourceFile, target: number, line: number): boolean {
  const depthOf = (text: string): number =>
    text.search(/\S/) + (/^\s*-(\s|$)/.test(text) ? 0.5 : 0);
  const depth = depthOf(file.lineText(target));
  for (let next = target + 1; next <= line; next++) {
    const text = file.lineText(next);
    if (!/^\s*(#|$)/.test(text) && depthOf(text) <= depth) return false;
  }
  return true;
}
