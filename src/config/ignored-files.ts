// Reads `.gitignore` files, which tell of files that are made in a checkout and never committed.
import { posix } from "node:path";
import type Ignore from "ignore";
import type { Revision } from "../source/revision.ts";
import { requireLibrary } from "../support/assets.ts";
import { memo } from "../support/memo.ts";
import type { Module } from "./module.ts";

const CONFIGURATION_PATTERN = /^[^#!].*\.(tf|tofu)(\.json)?$/;
/** Such files configure what other files declare. Most `.gitignore` files list some of them. */
const DECLARES_NOTHING = /override\.|backend|^(providers?|versions)\./;

interface IgnoreFile {
  readonly patterns: readonly string[];
  readonly rules: Ignore.Ignore;
}

const ignoreFiles = new WeakMap<Revision, Map<string, IgnoreFile | undefined>>();

function ignoreFileIn(revision: Revision, folder: string): IgnoreFile | undefined {
  const byFolder = memo(ignoreFiles, revision, () => new Map());
  return memo(byFolder, folder, () => {
    const bytes = revision.read(posix.join(folder, ".gitignore"));
    if (!bytes) return undefined;
    const text = new TextDecoder().decode(bytes);
    const ignore = requireLibrary("ignore") as typeof Ignore;
    return {
      patterns: text.split("\n").map((line) => line.trim()),
      rules: ignore({ allowRelativePaths: true }).add(text),
    };
  });
}

/** The nearest `.gitignore` that has a word on the path decides. */
export function isIgnored(revision: Revision, path: string): boolean {
  const names = path.split("/");
  for (let depth = names.length - 1; depth >= 0; depth--) {
    const file = ignoreFileIn(revision, names.slice(0, depth).join("/"));
    const verdict = file?.rules.test(names.slice(depth).join("/"));
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
  }
  return false;
}

/**
 * Whether git ignores a configuration file in a module's folder, which a script may write before
 * the plan.
 */
export function mayGainIgnoredFile({ revision, folder }: Module): boolean {
  const steps = folder.split("/");
  const upwards = ["", ...steps.map((_, depth) => steps.slice(0, depth + 1).join("/"))];
  const present = new Set(revision.list(folder).map(({ name }) => name));
  return upwards
    .flatMap((it) => ignoreFileIn(revision, it)?.patterns ?? [])
    .filter((pattern) => CONFIGURATION_PATTERN.test(pattern))
    .map((pattern) => posix.basename(pattern).replaceAll("*", "any"))
    .filter((name) => !DECLARES_NOTHING.test(name) && !present.has(name))
    .some((name) => isIgnored(revision, posix.join(folder, name)));
}
