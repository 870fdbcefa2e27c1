import { posix } from "node:path";
import { checkWeight, HEAVIEST_VALUE } from "../limits.ts";
import { graphemes, sliceGraphemes } from "../text.ts";
import { BOOL, STRING } from "../type.ts";
import { NOT_NULL, unknownFrom } from "../unknown.ts";
import { bool, elementsOf, error, normalized, type Value } from "../value.ts";
import {
  A_STRING,
  ABSENT,
  AN_INTEGER,
  holdsNull,
  numberOf,
  onStrings,
  stringList,
  STRINGS,
  testOfStrings,
  textOf,
  type FunctionTable,
} from "./arguments.ts";

const isSpace = (character: string): boolean => /\p{White_Space}/u.test(character);

/** Checks the size before anything is built. */
export function joined(parts: readonly string[], separator: string): string {
  checkWeight(parts.reduce((length, part) => length + part.length + separator.length, 0) / 16);
  return parts.join(separator);
}

export function splitText(text: string, separator: string): string[] {
  const parts =
    separator === ""
      ? Array.from(text.slice(0, 2 * HEAVIEST_VALUE + 2))
      : text.split(separator, HEAVIEST_VALUE + 1);
  checkWeight(parts.length);
  return parts;
}

function trimmedEnd(text: string, drops: (character: string) => boolean): string {
  let end = text.length;
  while (end > 0) {
    const width = (text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
    if (!drops(text.slice(end - width, end))) break;
    end -= width;
  }
  return text.slice(0, end);
}

function trimmed(text: string, drops: (character: string) => boolean): string {
  let start = 0;
  for (const character of text) {
    if (!drops(character)) break;
    start += character.length;
  }
  return trimmedEnd(text.slice(start), drops);
}

/**
 * Go maps one character to one, whatever its neighbours: `ß` has no capital, and a last `Σ` is like
 * any other.
 */
function recased(text: string, change: (text: string) => string): string {
  return text.replace(/[ -~]+|[^]/gu, (part) => {
    const changed = change(part);
    if (changed.length === part.length) return changed;
    return part === "İ" ? "i" : part;
  });
}

const upper = (text: string): string => recased(text, (part) => part.toUpperCase());

function substring([source, ...numbers]: readonly Value[]): Value {
  const [offset = 0, length = 0] = numbers.map(numberOf);
  const text = textOf(source);
  const start = offset < 0 ? Math.max(0, graphemes(text).length + offset) : offset;
  // With a negative offset, Terraform reads a length of 0 as "to the end".
  return normalized(
    sliceGraphemes(
      text,
      start,
      length < 0 || (length === 0 && offset < 0) ? undefined : start + length,
    ),
  );
}

function startsWith([source = ABSENT, wanted]: readonly Value[]): Value | undefined {
  const start = textOf(wanted);
  if (source.kind !== "unknown")
    return source.kind === "string" ? bool(source.value.startsWith(start)) : undefined;
  const { prefix = "", incomplete } = source.refinement;
  if (prefix.startsWith(start)) return bool(true);
  if (prefix.length >= start.length) return bool(false);
  return incomplete ? undefined : unknownFrom(BOOL, [source], NOT_NULL);
}

export const stringFunctions = (): FunctionTable => ({
  basename: onStrings(1, (path) => posix.basename(path) || (path === "" ? "." : "/")),
  chomp: onStrings(1, (text) =>
    trimmedEnd(text, (character) => character === "\n" || character === "\r"),
  ),
  dirname: onStrings(1, (path) =>
    posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)).replace(/(?<=.)\/$/s, ""),
  ),
  endswith: testOfStrings((text, end) => text.endsWith(end)),
  indent: {
    params: [AN_INTEGER, A_STRING],
    returns: STRING,
    run: ([spaces, text]) => {
      if (numberOf(spaces) < 0) return error("the number of spaces is negative");
      checkWeight(numberOf(spaces) / 16);
      return normalized(joined(splitText(textOf(text), "\n"), `\n${" ".repeat(numberOf(spaces))}`));
    },
  },
  join: {
    params: [A_STRING, { type: STRINGS }],
    variadic: { type: STRINGS },
    returns: STRING,
    run: ([separator, ...lists]) => {
      return lists.some(holdsNull)
        ? error("a null cannot be joined")
        : normalized(joined(lists.flatMap(elementsOf).map(textOf), textOf(separator)));
    },
  },
  lower: onStrings(1, (text) => recased(text, (part) => part.toLowerCase())),
  split: {
    params: [A_STRING, A_STRING],
    returns: STRINGS,
    run: ([separator, text]) => stringList(splitText(textOf(text), textOf(separator))),
  },
  startswith: {
    params: [{ ...A_STRING, takes: "anything" }, A_STRING],
    returns: BOOL,
    run: startsWith,
  },
  strcontains: { ...testOfStrings((text, part) => text.includes(part)), mayReturnNull: true },
  strrev: onStrings(1, (text) => Array.from(graphemes(text)).reverse().join("")),
  substr: { params: [A_STRING, AN_INTEGER, AN_INTEGER], returns: STRING, run: substring },
  title: onStrings(1, (text) =>
    text.replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})\p{Ll}/gu, upper),
  ),
  trim: onStrings(2, (text, characters) => {
    const unwanted = new Set(characters);
    return trimmed(text, (character) => unwanted.has(character));
  }),
  trimprefix: onStrings(2, (text, start) =>
    text.startsWith(start) ? text.slice(start.length) : text,
  ),
  trimspace: onStrings(1, (text) => trimmed(text, isSpace)),
  trimsuffix: onStrings(2, (text, end) =>
    text.endsWith(end) ? text.slice(0, text.length - end.length) : text,
  ),
  upper: onStrings(1, upper),
});
