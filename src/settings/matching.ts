/** Matches paths against the patterns that the settings file holds. */

import { posix } from "node:path";
import picomatch from "picomatch";
import { expandPatterns } from "./file-patterns.ts";
import type { WrittenSettings } from "./settings-file.ts";
import type { Settings } from "./settings.ts";

export function settingsFrom({ rules, ignore, varFiles }: WrittenSettings): Settings {
  const patterns = ignore.map(({ pattern }) => fromTop(pattern));
  const isIgnored = matcher(
    patterns.flatMap((pattern) => (pattern === "." ? "**" : [pattern, `${pattern}/**`])),
  );
  const roots = varFiles.map(({ root, deployments }) => ({
    pattern: fromTop(root),
    matches: matcher([fromTop(root)]),
    deployments,
  }));
  return {
    severityOf: (id) => rules.find(({ rule }) => rule === id)?.severity,
    ignores: isIgnored,
    deploymentsOf(root, paths) {
      const entry =
        roots.find(({ pattern }) => pattern === root) ?? roots.find(({ matches }) => matches(root));
      if (!entry) return undefined;
      if (entry.deployments.length === 0) return [{ files: [] }];
      const deployments = entry.deployments.flatMap((it) => expandPatterns(it, root, paths));
      // Patterns that are meant for many roots need not match a file for each.
      return deployments.length > 0 || entry.pattern === root ? deployments : undefined;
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
