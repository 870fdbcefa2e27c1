// The functions that take regular expressions, in the RE2 syntax that Terraform uses.
import type * as Re2 from "re2js";
import { requireLibrary } from "../../support/assets.ts";
import { checkWeight, LimitExceeded } from "../limits.ts";
import { ANY, listOf, objectOf, STRING, tupleOf, type Type } from "../type.ts";
import { error, list, normalized, nullOf, object, tuple, type Value } from "../value.ts";
import { A_STRING, onStrings, textOf, type FunctionTable } from "./arguments.ts";
import { joined, splitText } from "./strings.ts";

const MOST_CACHED = 500;
const LONGEST_PATTERN = 10_000;
/** A search costs at most the size of the pattern's program times the length of the text. */
const MOST_STEPS = 50_000_000;

interface Pattern {
  readonly program: Re2.RE2JS;
  readonly names: ReadonlyMap<string, number>;
}

const compiled = new Map<string, Pattern | undefined>();
const invalid = (): Value => error("the pattern is not valid");

function compile(source: string): Pattern | undefined {
  if (compiled.has(source)) return compiled.get(source);
  if (source.length > LONGEST_PATTERN)
    throw new LimitExceeded("it has a regular expression of more than 10,000 characters");
  if (compiled.size >= MOST_CACHED) compiled.clear();
  const { RE2JS, RE2JSException } = requireLibrary("re2js") as typeof Re2;
  try {
    const program = RE2JS.compile(source);
    compiled.set(source, { program, names: new Map(Object.entries(program.namedGroups())) });
  } catch (problem) {
    if (!(problem instanceof RE2JSException)) throw problem;
    compiled.set(source, undefined);
  }
  return compiled.get(source);
}

function* matches({ program }: Pattern, text: string): Generator<Re2.Matcher> {
  const matcher = program.matcher(text);
  let steps = 0;
  let previousEnd = -1;
  for (let found = 0; ; found++) {
    // Each search may read all the rest of the text, though few do.
    steps += (found === 0 ? program.programSize() : 1) * (text.length - previousEnd);
    if (steps > MOST_STEPS)
      throw new LimitExceeded("its regular expression takes more than 50 million steps");
    if (!matcher.find()) return;
    const start = matcher.start();
    const end = matcher.end();
    // Go skips an empty match right after another match, and never splits a character.
    if (end > start || (start !== previousEnd && (text.codePointAt(start - 1) ?? 0) <= 0xffff))
      yield matcher;
    previousEnd = end;
  }
}

function matchType(pattern: Pattern | undefined): Type | undefined {
  if (!pattern) return undefined;
  const groups = pattern.program.groupCount();
  if (pattern.names.size === 0)
    return groups === 0 ? STRING : tupleOf(Array<Type>(groups).fill(STRING));
  return pattern.names.size === groups
    ? objectOf([...pattern.names.keys()].map((name) => [name, STRING]))
    : undefined;
}

function matchValue({ program, names }: Pattern, match: Re2.Matcher): Value {
  const group = (index: number): Value => {
    const text = match.group(index);
    return text === null ? nullOf(STRING) : normalized(text);
  };
  if (names.size > 0)
    return object(new Map([...names].map(([name, index]) => [name, group(index)])));
  return program.groupCount() === 0
    ? group(0)
    : tuple(Array.from({ length: program.groupCount() }, (_, index) => group(index + 1)));
}

const typeFromPattern = (source: Value | undefined): Type | undefined =>
  source?.kind === "string" ? matchType(compile(source.value)) : ANY;

/** Fills in `$1`, `$name` and `${name}`. */
function expanded(
  template: string,
  { program, names }: Pattern,
  match: Re2.Matcher,
  spend: (text: string) => string,
): string {
  return spend(template).replace(
    /\$(?:\$|(\w+)|\{(\w+)\})/g,
    (_, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      if (name === undefined) return "$";
      const index = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : (names.get(name) ?? Infinity);
      return spend((index <= program.groupCount() ? match.group(index) : null) ?? "");
    },
  );
}

function replace(text: string, sought: string, replacement: string): string | Value {
  if (sought === "") return joined(["", ...splitText(text, ""), ""], replacement);
  if (sought.length < 2 || !sought.startsWith("/") || !sought.endsWith("/"))
    return joined(splitText(text, sought), replacement);
  const pattern = compile(sought.slice(1, -1));
  if (!pattern) return invalid();
  let result = "";
  let copied = 0;
  let added = 0;
  const spend = (part: string): string => {
    checkWeight((added += part.length) / 16);
    return part;
  };
  for (const match of matches(pattern, text)) {
    result += text.slice(copied, match.start()) + expanded(replacement, pattern, match, spend);
    copied = match.end();
  }
  return result + text.slice(copied);
}

export const patternFunctions = (): FunctionTable => ({
  regex: {
    params: [A_STRING, A_STRING],
    returns: ([source]) => typeFromPattern(source),
    run: ([source, text]) => {
      const pattern = compile(textOf(source));
      if (!pattern || !matchType(pattern)) return invalid();
      const [match] = matches(pattern, textOf(text));
      return match ? matchValue(pattern, match) : error("the pattern did not match");
    },
  },
  regexall: {
    params: [A_STRING, A_STRING],
    returns: ([source]) => {
      const type = typeFromPattern(source);
      return type && listOf(type);
    },
    run: ([source, text]) => {
      const pattern = compile(textOf(source));
      const type = matchType(pattern);
      return pattern && type
        ? list(
            type,
            Array.from(matches(pattern, textOf(text)), (match) => matchValue(pattern, match)),
          )
        : invalid();
    },
  },
  replace: onStrings(3, replace),
});
