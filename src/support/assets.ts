import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import origins from "./assets.json" with { type: "json" };
import { memo } from "./memo.ts";

/** This is defined by scripts/bundle.js, which puts every chunk and asset under one folder. */
declare const BUNDLED: true | undefined;

/** Where each shipped file or folder comes from, relative to the project's top. */
const ORIGINS: Readonly<Record<string, string>> = origins;

/** The path of a file that ships with the program, such as "rules/unknown-count.md". */
export function assetPath(name: string): string {
  const relative =
    typeof BUNDLED === "undefined"
      ? `../../${name.replace(/^[^/]+/, (first) => ORIGINS[first] ?? first)}`
      : name;
  return fileURLToPath(new URL(".", import.meta.url)) + relative;
}

const libraries = new Map<string, unknown>();

/**
 * Loads a library on first use, where `await import` cannot be used. Write its name out in the
 * call: scripts/bundle.js looks for these calls, and bundles each library into a file of its own.
 */
export function requireLibrary(name: string): unknown {
  return memo(libraries, name, () => {
    const location = typeof BUNDLED === "undefined" ? name : assetPath(`libraries/${name}.cjs`);
    return createRequire(import.meta.url)(location) as unknown;
  });
}
