// Lists the keys that might tell apart the iterations of a loop whose own key repeats.

import type { Context } from "../../eval/context.ts";
import { pairsOf } from "../../eval/expressions/elements.ts";
import { bindElement } from "../../eval/expressions/for.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { isMapping, type Value } from "../../value/value.ts";
import { keyTextOf, namesFirst } from "../edit/instance-keys.ts";
import { MOST_KEY_PARTS } from "../edit/limits.ts";
import { member } from "../edit/quoting.ts";
import { usesLoopVariable } from "../edit/references.ts";
import { parsed, replace, textWith } from "../edit/text-edits.ts";

const SEPARATORS = ["/", ":", "|"];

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

export const keysIn = (rounds: readonly Context[], key: Expression): (string | undefined)[] =>
  rounds.map((iteration) => keyTextOf(iteration.scope.inspect(key, iteration)));

/**
 * The names, attributes and elements of the loops' variables, strings first. A list's index is left
 * out, since it shifts.
 */
function partsOf(loops: readonly For[], iteration: Context): string[] {
  const valueOf = (text: string): Value | undefined => {
    const node = parsed(text);
    return node && iteration.scope.inspect(node, iteration);
  };
  const partsOfElement = (name: string): string[] => {
    const element = valueOf(name);
    if (element && isMapping(element))
      return namesFirst(element.entries.keys()).map((field) => member(name, field));
    if (element?.kind === "tuple" || element?.kind === "list")
      return element.items.map((_, at) => `${name}[${at}]`);
    return [name];
  };
  const parts = loops.flatMap(({ keyName, valueName }) => [
    ...(keyName !== undefined && valueOf(keyName)?.kind === "string" ? [keyName] : []),
    ...partsOfElement(valueName),
  ]);
  return ["string", "number"]
    .flatMap((kind) => parts.filter((part) => valueOf(part)?.kind === kind))
    .slice(0, MOST_KEY_PARTS);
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
  // `"item.name"` was probably meant without its quotes.
  const text = literalString(key);
  const meant = text === undefined ? undefined : parsed(text);
  if (meant && usesLoopVariable(meant, loops)) yield { text: textOf(meant) };
  yield* withOtherSeparators(key);

  const parts = partsOf(loops, iteration);
  const isInKey = (part: string): boolean =>
    new RegExp(`(?<![\\w.])${part.replace(/\W/g, "\\$&")}(?![\\w.[])`).test(textOf(key));
  if (key.kind === "call")
    yield* parts.filter(isInKey).map((part) => ({ text: part, wasLossy: true }));
  yield* withAddedParts(
    key,
    parts.filter((part) => !isInKey(part)),
    loops,
  );
}

/** `"${a}-${b}"` is ambiguous when a part holds a hyphen itself. */
function withOtherSeparators(key: Expression): WiderKey[] {
  if (key.kind !== "template" || !textOf(key).startsWith('"')) return [];
  const old = key.parts.slice(1, -1).filter((part) => /^[-_.]$/.test(textOf(part)));
  if (old.length === 0) return [];
  return SEPARATORS.map((separator) => ({
    text: textWith(
      key,
      old.map((part) => replace(part, separator)),
    ),
  }));
}

/** Adds one part to the key, then two. The parts of outer loops go in front. */
function withAddedParts(
  key: Expression,
  parts: readonly string[],
  loops: readonly For[],
): WiderKey[] {
  const pieces = key.kind === "template" ? key.parts.map(textOf) : [];
  const separator = pieces.find((text) => SEPARATORS.includes(text)) ?? "/";
  const old = textOf(key).startsWith('"') ? textOf(key).slice(1, -1) : `\${${textOf(key)}}`;
  const outerNames = loops.slice(0, -1).flatMap(({ keyName, valueName }) => [keyName, valueName]);
  const isOuter = (part: string): boolean => outerNames.includes(/^[^.[]*/.exec(part)?.[0]);
  const pairs = parts.flatMap((part, at) => parts.slice(at + 1).map((other) => [part, other]));
  return [...parts.map((part) => [part]), ...pairs].map((added) => {
    const before = added.filter(isOuter).map((part) => `\${${part}}`);
    const after = added.filter((part) => !isOuter(part)).map((part) => `\${${part}}`);
    return { text: `"${[...before, old, ...after].join(separator)}"` };
  });
}
