// Works back from a value that is computed from the workspace to the workspace's name.
import { WORKSPACE_SYMBOL } from "../../eval/root-inputs.ts";
import { knownString, type Value } from "../../value/value.ts";

/** The known text before and after the one opaque part of a string. */
export interface Affixes {
  readonly before: string;
  readonly subject: Value;
  readonly after: string;
}

/** Marks the place of the opaque part while the known ones are joined. */
const GAP = "\0";

/** Splits a template, or a call of `format`, that has exactly one opaque part. */
export function affixesOf(value: Value): Affixes | undefined {
  if (value.kind !== "opaque") return undefined;
  const { operation } = value;
  let parts: readonly Value[];
  let text: string;
  if (operation.kind === "template") {
    parts = operation.parts;
    text = parts.map((part) => knownString(part) ?? GAP).join("");
  } else if (operation.kind === "call" && operation.name === "format") {
    parts = operation.args.slice(1);
    let next = 0;
    text = (knownString(operation.args[0]) ?? "").replace(
      /%[sv]/g,
      () => knownString(parts[next++]) ?? GAP,
    );
  } else return undefined;
  const [before = "", after, ...more] = text.split(GAP);
  const subject = parts.find((part) => part.kind !== "string");
  return subject && after !== undefined && more.length === 0
    ? { before, subject, after }
    : undefined;
}

function between(text: string, { before, after }: Affixes): string | undefined {
  const fits =
    text.length > before.length + after.length && text.startsWith(before) && text.endsWith(after);
  return fits ? text.slice(before.length, text.length - after.length) : undefined;
}

/**
 * The workspace in which an opaque value is this text, if that can be told. `prefixes` are the
 * texts that a `substr` may have cut off.
 */
export function workspaceWhere(
  value: Value,
  text: string,
  prefixes: readonly string[],
): string | undefined {
  const name = solve(value, text, prefixes);
  // Behind a prefix or a suffix, `default` is a map's fallback or a test for no workspace at all.
  return text === "default" && name !== text ? undefined : name;
}

function solve(value: Value, text: string, prefixes: readonly string[]): string | undefined {
  if (value.kind !== "opaque") return undefined;
  const { operation } = value;
  if (operation.kind === "symbol") return operation.name === WORKSPACE_SYMBOL ? text : undefined;
  if (operation.kind === "conditional") {
    return solve(operation.whenTrue, text, prefixes) ?? solve(operation.whenFalse, text, prefixes);
  }
  const affixes = affixesOf(value);
  if (affixes) {
    const inner = between(text, affixes);
    return inner === undefined ? undefined : solve(affixes.subject, inner, prefixes);
  }
  if (operation.kind !== "call") return undefined;
  const [subject, ...rest] = operation.args;
  const given = argumentGiving(text, operation.name, rest, prefixes);
  return subject && given !== undefined ? solve(subject, given, prefixes) : undefined;
}

/** The first argument for which a function gives this text. */
function argumentGiving(
  text: string,
  name: string,
  [second, third]: readonly Value[],
  prefixes: readonly string[],
): string | undefined {
  if (["lower", "tostring", "trimspace", "coalesce"].includes(name)) return text;
  if (name === "upper") return text.toLowerCase();
  if (name === "substr") {
    const prefix = prefixes.find(
      ({ length }) => second?.kind === "number" && second.value === length,
    );
    return prefix === undefined ? undefined : prefix + text;
  }
  const removed = knownString(second);
  if (removed === undefined) return undefined;
  if (name === "trimprefix") return removed + text;
  if (name === "trimsuffix") return text + removed;
  if (name !== "replace" || knownString(third) !== "" || removed.startsWith("/")) return undefined;
  return /^[_.-]/.test(removed) ? text + removed : removed + text;
}
