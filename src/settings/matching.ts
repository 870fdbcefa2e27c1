/** Matches paths against the patterns that the settings file holds. */

import { posix } from "node:path";
import picomatch from "picomatch";
import type { WrittenSettings } from "./settings-file.ts";
import type { Settings } from "./settings.ts";

export function settingsFrom({ rules, ignore, varFiles }: WrittenSettings): Settings {
  const patterns = ignore.map(({ pattern }) => fromTop(pattern));
  const isIgnored = matcher(
    patterns.flatMap((pattern) => (pattern === "." ? "**" : [pattern, `${pattern}/**`])),
  );
  const roots = varFiles.map(({ root, environments }) => ({
    pattern: fromTop(root),
    matches: matcher([fromTop(root)]),
    environments,
  }));
  return {
    severityOf: (id) => rules.find(({ rule }) => rule === id)?.severity,
    ignores: isIgnored,
    varFilesOf(root) {
      const entry =
        roots.find(({ pattern }) => pattern === root) ?? roots.find(({ matches }) => matches(root));
      return entry?.environments.map((files) => files.map((file) => posix.join(root, file)));
    },
  };
}

function fromTop(pattern: string): string {
  return posix.join(".", pattern).replace(/\/$/, "");
}

function matcher(patterns: string[]): (path: string) => boolean {
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => matches(path);
}
