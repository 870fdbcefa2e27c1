// Lists the keys that might tell apart the iterations of a loop whose own key repeats.

import type { Context } from "../../eval/context.ts";
import { pairsOf } from "../../eval/expressions/elements.ts";
import { bindElement } from "../../eval/expressions/for.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import { isCallOf, literalString, unwrap } from "../../syntax/walk.ts";
import { isMapping, type Value } from "../../value/value.ts";
import { argumentsOfCall, cursorsAt } from "../edit/cursor.ts";
import { throughLocals } from "../edit/definitions.ts";
import { namesFirst } from "../edit/instance-keys.ts";
import { MOST_KEY_PARTS } from "../edit/limits.ts";
import { member } from "../edit/quoting.ts";
import { usesLoopVariable } from "../edit/references.ts";
import { parsed, replace, textWith } from "../edit/text-edits.ts";

const SEPARATORS = ["/", ":", "|"];

/** The iterations of a loop that its filter does not certainly leave out. */
export function iterationContexts(loop: For, scope: Scope): Context[] {
  return pairsOf(scope.inspect(loop.collection))
    .map((pair) => bindElement(loop, scope.context, pair))
    .filter((iteration) => {
      const filter = loop.filter && scope.inspect(loop.filter, iteration);
      return filter?.kind !== "bool" || filter.value;
    });
}

/**
 * The loop's key and the attributes or elements of its value, strings first. A list's index is left
 * out, since it shifts.
 */
function partsOf({ keyName, valueName }: For, iteration: Context): string[] {
  const valueOf = (text: string): Value | undefined => {
    const node = parsed(text);
    return node && iteration.scope.inspect(node, iteration);
  };
  const element = valueOf(valueName);
  const parts = keyName !== undefined && valueOf(keyName)?.kind === "string" ? [keyName] : [];
  if (element && isMapping(element))
    parts.push(...namesFirst(element.entries.keys()).map((field) => member(valueName, field)));
  else if (element?.kind === "tuple" || element?.kind === "list")
    parts.push(...element.items.map((_, at) => `${valueName}[${at}]`));
  else parts.push(valueName);
  return ["string", "number"]
    .flatMap((kind) => parts.filter((part) => valueOf(part)?.kind === kind))
    .slice(0, MOST_KEY_PARTS);
}

/**
 * Whether a loop runs over combinations that the code makes, of which a key may have left a factor
 * out. In any other collection it is the data that repeats, and a longer key would hide that.
 */
function isOverCombinations(loop: For, scope: Scope): boolean {
  const [cursor] = cursorsAt(scope, loop.collection);
  const collection = cursor && throughLocals(cursor).node;
  if (isCallOf(collection, "setproduct")) return true;
  const [nested] = argumentsOfCall(collection, "flatten");
  return nested?.kind === "for" && unwrap(nested.value).kind === "for";
}

/** Keys that may tell apart what the written one does not, least change first. */
export function widerKeys(loop: For, written: Expression, iteration: Context): string[] {
  const key = unwrap(written);
  // `"item.name"` was probably meant without its quotes.
  const text = literalString(key);
  const meant = text === undefined ? undefined : parsed(text);
  if (meant && usesLoopVariable(meant, [loop])) return [textOf(meant)];

  const parts = partsOf(loop, iteration);
  const isInKey = (part: string): boolean =>
    new RegExp(`(?<![\\w.])${part.replace(/\W/g, "\\$&")}(?![\\w.[])`).test(textOf(key));
  // A function such as `lower` or `substr` may have lost what tells two values apart.
  const uncut = key.kind === "call" ? parts.filter(isInKey) : [];
  const added = isOverCombinations(loop, iteration.scope) ? parts.filter((it) => !isInKey(it)) : [];
  return [...withOtherSeparators(key), ...uncut, ...added.map((part) => withPart(key, part))];
}

/** `"${a}-${b}"` is ambiguous when a part holds a hyphen itself. */
function withOtherSeparators(key: Expression): string[] {
  if (key.kind !== "template" || !textOf(key).startsWith('"')) return [];
  const old = key.parts.slice(1, -1).filter((part) => /^[-_.]$/.test(textOf(part)));
  return SEPARATORS.map((separator) =>
    textWith(
      key,
      old.map((part) => replace(part, separator)),
    ),
  );
}

function withPart(key: Expression, part: string): string {
  const pieces = key.kind === "template" ? key.parts.map(textOf) : [];
  const separator = pieces.find((text) => SEPARATORS.includes(text)) ?? "/";
  const old = textOf(key).startsWith('"') ? textOf(key).slice(1, -1) : `\${${textOf(key)}}`;
  return `"${old}${separator}\${${part}}"`;
}
