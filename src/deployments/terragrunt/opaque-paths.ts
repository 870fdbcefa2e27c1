// Deals with paths that have an opaque part, such as "${get_env("STAGE")}.tfvars".
import { posix } from "node:path";
import picomatch from "picomatch/posix.js";
import { memo } from "../../support/memo.ts";
import type { Operation, Value } from "../../value/value.ts";
import type { Evaluation } from "./evaluation.ts";
import { absolute } from "./evaluation.ts";
import { isHclFile } from "./file-names.ts";

/** Stands for an opaque part of a text. No path holds it. */
export const OPAQUE_PART = "\0";
const MOST_SPELLINGS = 16;
const MOST_OPAQUE_PARTS = 4;

/** The configuration that asks for a file. */
interface FileRequester {
  readonly evaluation: Evaluation;
  readonly place: { readonly unitFolder: string };
}

/** The texts that a value may be, one for each way through its conditionals. */
export function spellingsOf(value: Value): string[] {
  if (value.kind === "string") return [value.value];
  if (value.kind !== "opaque") return [OPAQUE_PART];
  const { operation } = value;
  const spellings = spellingsOfOperation(operation);
  return spellings.length > MOST_SPELLINGS ? [OPAQUE_PART] : spellings;
}

function spellingsOfOperation(operation: Operation): string[] {
  if (operation.kind === "conditional")
    return [operation.whenTrue, operation.whenFalse].flatMap(spellingsOf);
  if (operation.kind !== "template") return [OPAQUE_PART];
  let texts = [""];
  for (const part of operation.parts) {
    const ends = texts.length > MOST_SPELLINGS ? [OPAQUE_PART] : spellingsOf(part);
    texts = texts.flatMap((text) => ends.map((end) => text + end));
  }
  return texts;
}

/** The files that an absolute path may name. They all count as read. */
function filesMatching(pattern: string, evaluation: Evaluation): string[] {
  const real = evaluation.realPath(pattern);
  const parts = real?.split(OPAQUE_PART) ?? [];
  // A name with no known part may as well be any file.
  if (real === undefined || parts.at(-1) === "" || parts.length > MOST_OPAQUE_PARTS + 1) return [];
  const matches = memo(evaluation.shared.matches, real, () => {
    const glob = parts.map((part) => part.replace(/[^\w/.-]/g, "\\$&")).join("*");
    const isMatch = picomatch(glob, { dot: true });
    return evaluation.repository.files.filter((path) => isMatch(path));
  });
  return matches.map(absolute);
}

/**
 * The file that a path names. A path with an opaque part names a file only if exactly one match has
 * the name of one of the unit's folders there: `prod.tfvars` for a unit under `prod`. Otherwise all
 * matches count as read, and the result is undefined.
 */
export function chooseFile(
  given: Value,
  folder: string,
  requester: FileRequester,
): string | undefined {
  if (given.kind === "string") return posix.resolve(folder, given.value);
  const patterns = spellingsOf(given).map((text) => posix.resolve(folder, text));
  return chooseAmong(patterns, requester);
}

export function chooseAmong(
  patterns: readonly string[],
  requester: FileRequester,
): string | undefined {
  const { evaluation } = requester;
  const matches = patterns.flatMap((pattern) => filesMatching(pattern, evaluation));
  evaluation.current.dependsOnUnit = true;
  const unitFolders = evaluation.realPath(requester.place.unitFolder)?.split("/") ?? [];
  const namedForUnit = patterns
    .filter((pattern) => pattern.includes(OPAQUE_PART))
    .flatMap((pattern) => unitFolders.map((name) => pattern.replaceAll(OPAQUE_PART, name)))
    .filter((path) => evaluation.find(path)?.isFolder === false);
  const [chosen, ...others] = new Set(namedForUnit);
  if (chosen !== undefined && others.length === 0) {
    evaluation.note({ kind: "inferred", path: evaluation.realPath(chosen) ?? chosen });
    return chosen;
  }
  for (const path of matches) {
    if (isHclFile(path) || path.includes(".tfvars")) evaluation.parse(path);
    else evaluation.find(path);
  }
  return undefined;
}
