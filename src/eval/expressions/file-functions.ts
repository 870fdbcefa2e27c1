// The functions that read the files of the revision.
import { posix } from "node:path";
import type Picomatch from "picomatch";
import { UnreadableFile } from "../../source/errors.ts";
import { requireLibrary } from "../../support/assets.ts";
import { memo } from "../../support/memo.ts";
import type { SourceFile } from "../../source/source-file.ts";
import type { Call } from "../../syntax/ast.ts";
import { code } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { textOf } from "../../value/functions/arguments.ts";
import type { FunctionSpec } from "../../value/functions/call.ts";
import { FileRefused } from "../../value/limits.ts";
import { opaqueCall, opaqueFrom } from "../../value/opaque.ts";
import { set } from "../../value/set.ts";
import { ANY, BOOL, setOf, STRING, type Type } from "../../value/type.ts";
import { NOT_NULL, unknownFrom } from "../../value/unknown.ts";
import {
  bool,
  deepMarks,
  failure,
  normalized,
  nullOf,
  object,
  string,
  type Opaque,
  type StringValue,
  type Value,
} from "../../value/value.ts";
import { type Context } from "../context.ts";
import type { Scope } from "../scope.ts";
import { CHECKOUT, copiedOver, exists, locateFile, type FilePlace } from "./file-paths.ts";
import { mayBeCallersFile, mayBeSupplied } from "./missing-files.ts";

export interface CallSite {
  readonly context: Context;
  readonly node: Call;
}

/** More stars than this can make a pattern take very long to match. */
const MOST_STARS = 6;
/** Ends a cycle of linked folders. */
const DEEPEST_FOLDER = 32;

function onStrings(
  count: number,
  returns: Type,
  run?: (args: readonly Value[], site: CallSite) => Value,
): FunctionSpec<CallSite> {
  return { params: Array.from({ length: count }, () => ({ type: STRING })), returns, run };
}

/** Turns the refusal of a file into a limit, which skips the value that asked for it. */
export function readable<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (problem) {
    throw problem instanceof UnreadableFile
      ? new FileRefused(`what it reads was refused: ${problem.message}`)
      : problem;
  }
}

/** The error for a file that is certainly not there. Only a plan that looks for errors asks. */
export function missingFile(
  given: Value | undefined,
  { context, node }: CallSite,
): Value | undefined {
  const { scope } = context;
  const place = scope.plan.inputs.certainOnly ? locateFile(textOf(given), scope) : undefined;
  if (!given || !place || exists(place)) return undefined;
  if (mayBeCallersFile(node, scope) || mayDiffer(place, scope)) return undefined;
  return failure({ kind: "missingFile", path: place.path, given });
}

/** Whether an answer about files that are not in the revision could be wrong in a real plan. */
function mayDiffer(place: FilePlace, scope: Scope): boolean {
  return scope.plan.inputs.certainOnly === true && readable(() => mayBeSupplied(place, scope));
}

/** A file that cannot be found is listed as skipped. */
export function readFile(
  given: Value | undefined,
  { context, node }: CallSite,
): SourceFile | undefined {
  const place = locateFile(textOf(given), context.scope);
  const unread = (reason: string): number =>
    context.scope.plan.pendingEvents.push({ kind: "unread", node, reason });
  if (!place) {
    unread(`${describeValue(given ?? nullOf(ANY))} is outside the repository`);
    return undefined;
  }
  const source = readable(() =>
    context.scope.plan.inputs.configuration.data.file(place.revision, place.path, place.remote),
  );
  if (!source)
    unread(
      `there is no file ${given && deepMarks(given) !== 0 ? "at that path" : code(place.path)}`,
    );
  return source;
}

export const fileContents = new WeakMap<SourceFile, StringValue>();

function contentsOf(path: Value, site: CallSite): Value {
  const missing = missingFile(path, site);
  if (missing) return missing;
  const source = readFile(path, site);
  if (!source) return opaqueFrom(STRING, { kind: "file", path });
  return memo(fileContents, source, () => ({
    ...normalized(source.text),
    origin: { file: source, start: 0, end: source.text.length },
  }));
}

/**
 * For a path such as `"config/${terraform.workspace}.yaml"`: the texts that it can name, by the
 * value of its opaque part.
 */
function filesChosenBy(path: Opaque, site: CallSite): Value {
  const parts = path.operation.kind === "template" ? path.operation.parts : [];
  const [subject, ...others] = parts.filter((part) => part.kind !== "string");
  const [before = "", after = ""] = parts
    .map((part) => (part.kind === "string" ? part.value : "\0"))
    .join("")
    .split("\0");
  const folder = before.slice(0, before.lastIndexOf("/") + 1);
  const place = locateFile(folder || ".", site.context.scope);
  if (subject?.kind !== "opaque" || others.length > 0 || !place || after === "")
    return opaqueFrom(STRING, { kind: "file", path });
  const { data } = site.context.scope.plan.inputs.configuration;
  const names = readable(() => data.filesUnder(place.revision, place.path, after.split("/").length))
    .map((name) => folder + name)
    .filter(
      (name) =>
        name.startsWith(before) &&
        name.endsWith(after) &&
        name.length > before.length + after.length,
    );
  site.context.scope.plan.inputs.budget.spend(names.length);
  const keys = object(
    new Map(
      names.map((name) => [
        name.slice(before.length, -after.length),
        contentsOf(string(name), site),
      ]),
    ),
  );
  return opaqueFrom(
    STRING,
    { kind: "file", path, candidates: keys },
    { kind: "key", subject, keys },
  );
}

/** A function of one string that also deals with an opaque one. */
export function onText(
  returns: Type,
  known: (text: StringValue, site: CallSite) => Value,
  opaque: (text: Opaque, site: CallSite) => Value | undefined,
): FunctionSpec<CallSite> {
  return {
    params: [{ type: STRING, takes: "anything" }],
    returns,
    run: ([text], site) => {
      if (text?.kind === "unknown") return unknownFrom(returns, [text], NOT_NULL);
      return text?.kind === "opaque" ? opaque(text, site) : known(text as StringValue, site);
    },
  };
}

function fileExists(args: readonly Value[], { context }: CallSite): Value {
  const place = locateFile(textOf(args[0]), context.scope);
  if (place && exists(place)) return bool(true);
  return !place || mayDiffer(place, context.scope)
    ? opaqueCall(BOOL, "fileexists", args)
    : bool(false);
}

function fileSet(args: readonly Value[], { context }: CallSite): Value {
  const pattern = posix.normalize(textOf(args[1]));
  const steps = pattern.split("/");
  const firstWildcard = steps.findIndex((step) => /[*?[{\\]/.test(step));
  const fixed = steps.slice(0, Math.max(0, firstWildcard)).join("/");
  const place = locateFile(posix.join(textOf(args[0]), fixed), context.scope);
  if (!place || pattern.split(/\*+/).length > MOST_STARS + 1)
    return opaqueCall(setOf(STRING), "fileset", args);
  const rest = pattern.slice(fixed.length).replace(/^\//, "");
  if (mayDiffer({ ...place, path: posix.join(place.path, rest) }, context.scope))
    return opaqueCall(setOf(STRING), "fileset", args);
  const { configuration, budget } = context.scope.plan.inputs;
  const { data } = configuration;
  const levels = rest.includes("**") ? DEEPEST_FOLDER : rest.split("/").length;
  const listings = [place, copiedOver(place, context.scope)]
    .filter((folder) => folder !== undefined)
    .map((folder) => readable(() => data.filesUnder(folder.revision, folder.path, levels)));
  for (const listing of listings) budget.spend(listing.length);
  const paths = listings.flatMap((listing) => matching(listing, rest));
  return set(
    STRING,
    paths.map((path) => normalized(posix.join(fixed, path))),
  );
}

/** Every plan matches the same listings against the same patterns. */
const matchesByListing = new WeakMap<readonly string[], Map<string, readonly string[]>>();

function matching(listing: readonly string[], pattern: string): readonly string[] {
  const known = memo(matchesByListing, listing, () => new Map());
  return memo(known, pattern, () => {
    const picomatch = requireLibrary("picomatch/posix.js") as typeof Picomatch;
    const matches = picomatch(pattern.replace(/[()+|$]/g, "\\$&"), {
      dot: true,
      noextglob: true,
      nonegate: true,
    });
    return listing.filter((path) => matches(path));
  });
}

/** The functions that give a digest or an encoding of a file. Their results stay opaque. */
export const DIGESTS = [
  "filebase64",
  "filebase64sha256",
  "filebase64sha512",
  "filemd5",
  "filesha1",
  "filesha256",
  "filesha512",
];

const DIGEST: FunctionSpec<CallSite> = {
  params: [{ type: STRING }],
  returns: STRING,
  run: ([path], site) => missingFile(path, site),
};

export const FILE_FUNCTIONS: ReadonlyMap<string, FunctionSpec<CallSite>> = new Map([
  ["file", onText(STRING, contentsOf, filesChosenBy)],
  ["fileexists", onStrings(1, BOOL, fileExists)],
  ["fileset", onStrings(2, setOf(STRING), fileSet)],
  [
    "abspath",
    onStrings(1, STRING, ([path], { context }) =>
      string(posix.resolve(CHECKOUT, context.scope.plan.root.module.folder, textOf(path))),
    ),
  ],
  [
    "pathexpand",
    onStrings(1, STRING, (args) =>
      textOf(args[0]).startsWith("~")
        ? opaqueCall(STRING, "pathexpand", args)
        : string(textOf(args[0])),
    ),
  ],
  ...DIGESTS.map((name) => [name, DIGEST] as const),
]);
