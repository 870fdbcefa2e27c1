import type { Context } from "../../eval/context.ts";
import { pairsOf } from "../../eval/expressions/elements.ts";
import { bindElement } from "../../eval/expressions/for.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { isSecretName } from "../../value/describe.ts";
import { STRING } from "../../value/type.ts";
import { deepMarks, isMapping, type Value } from "../../value/value.ts";
import { usesName } from "../edit/references.ts";
import { member, parsed, replace, textWith } from "../edit/text-edits.ts";

const SEPARATORS = ["/", ":", "|"];
const MOST_PARTS = 12;

/** The iterations of nested loops, outermost first, that certainly happen. */
export function iterationContexts(loops: readonly For[], scope: Scope): Context[] {
  return loops.reduce(
    (contexts, loop) =>
      contexts.flatMap((outer) => {
        const rounds = pairsOf(scope.inspect(loop.collection, outer)).map((pair) =>
          bindElement(loop, outer, pair),
        );
        return rounds.filter((iteration) => {
          const filter = loop.filter && scope.inspect(loop.filter, iteration);
          return filter?.kind !== "bool" || filter.value;
        });
      }),
    [scope.context],
  );
}

/** Undefined for a value that cannot stand in an address. */
export function keyTextOf(value: Value): string | undefined {
  const text = convert(value, STRING);
  return text.kind === "string" && deepMarks(value) === 0 ? text.value : undefined;
}

export const keysIn = (rounds: readonly Context[], key: Expression): (string | undefined)[] =>
  rounds.map((iteration) => keyTextOf(iteration.scope.inspect(key, iteration)));
export const areUnique = (keys: readonly (string | undefined)[]): boolean =>
  !keys.includes(undefined) && new Set(keys).size === keys.length;

/** Names that identify come before settings, which change and would then change the key. */
export function namesFirst(names: Iterable<string>): string[] {
  const rank = (name: string): number =>
    /^(name|key)$/.test(name) ? 0 : /(^|_)(name|key|id)$/.test(name) ? 1 : 2;
  return [...names]
    .filter((name) => name === "key" || !isSecretName(name))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * Expressions for what each iteration knows of itself, strings first. A list's index is left out:
 * it shifts.
 */
function partsOf(loops: readonly For[], iteration: Context): string[] {
  const valueOf = (text: string): Value | undefined => {
    const node = parsed(text);
    return node && iteration.scope.inspect(node, iteration);
  };
  const parts = loops.flatMap(({ keyName, valueName }) => {
    const element = valueOf(valueName);
    const inner =
      element && isMapping(element)
        ? namesFirst(element.entries.keys()).map((name) => member(valueName, name))
        : element?.kind === "tuple" || element?.kind === "list"
          ? element.items.map((_, at) => `${valueName}[${at}]`)
          : [valueName];
    return [
      ...(keyName !== undefined && valueOf(keyName)?.kind === "string" ? [keyName] : []),
      ...inner,
    ];
  });
  return ["string", "number"]
    .flatMap((kind) => parts.filter((part) => valueOf(part)?.kind === kind))
    .slice(0, MOST_PARTS);
}

export interface WiderKey {
  readonly text: string;
  /** The old key lost part of this very value, so whatever it was used for is not unique either. */
  readonly wasLossy?: boolean;
}

/** Keys that may tell apart what the written one does not, least change first. */
export function* widerKeys(
  written: Expression,
  loops: readonly For[],
  iteration: Context,
): Iterable<WiderKey> {
  const key = unwrap(written);
  const isQuoted = textOf(key).startsWith('"');
  const joints =
    key.kind === "template" && isQuoted
      ? key.parts.slice(1, -1).filter((part) => /^[-_.]$/.test(textOf(part)))
      : [];
  if (key.kind === "literal") {
    const meant = typeof key.value === "string" ? parsed(key.value) : undefined;
    if (
      meant &&
      loops.some(({ keyName, valueName }) => usesName(meant, keyName) || usesName(meant, valueName))
    )
      yield { text: textOf(meant) };
  }
  for (const separator of joints.length > 0 ? SEPARATORS : [])
    yield {
      text: textWith(
        key,
        joints.map((joint) => replace(joint, separator)),
      ),
    };

  const parts = partsOf(loops, iteration);
  const isInKey = (part: string): boolean =>
    new RegExp(`(?<![\\w.])${part.replace(/\W/g, "\\$&")}(?![\\w.[])`).test(textOf(key));
  if (key.kind === "call") yield* parts.filter(isInKey).map((text) => ({ text, wasLossy: true }));
  const unused = parts.filter((part) => !isInKey(part));
  const separator =
    (key.kind === "template" && key.parts.map(textOf).find((text) => SEPARATORS.includes(text))) ||
    "/";
  const old = isQuoted ? textOf(key).slice(1, -1) : `\${${textOf(key)}}`;
  const isOuter = (part: string): boolean =>
    loops
      .slice(0, -1)
      .some(({ keyName, valueName }) => [keyName, valueName].includes(/^[^.[]*/.exec(part)?.[0]));
  for (const extra of [
    ...unused.map((part) => [part]),
    ...unused.flatMap((part, at) => unused.slice(at + 1).map((other) => [part, other])),
  ]) {
    const added = (wanted: boolean): string[] =>
      extra.filter((part) => isOuter(part) === wanted).map((part) => `\${${part}}`);
    yield { text: `"${[...added(true), old, ...added(false)].join(separator)}"` };
  }
}
