// Expands a deployment of the settings, whose files may be patterns, for one root.
import { posix } from "node:path";
import picomatch from "picomatch";
import { ancestorsOf } from "../config/layout.ts";
import type { NamedDeployment } from "./settings.ts";

/** A file that a pattern matches, with the text that each `*` stands for. */
interface MatchedFile {
  readonly path: string;
  readonly wildcards: readonly string[];
}

const isPattern = (file: string): boolean => /\*|\{root\}/.test(file);

/**
 * There is one deployment for each match of the last pattern. The other patterns add the files in
 * which each `*` stands for the same text.
 */
export function expandPatterns(
  { files, workspace }: NamedDeployment,
  root: string,
  paths: readonly string[],
): NamedDeployment[] {
  const written = files.map((file) =>
    workspace === undefined ? file : file.replaceAll("{workspace}", workspace),
  );
  const matches = written.map((file) =>
    isPattern(file)
      ? matchesOf(file, root, paths)
      : [{ path: posix.join(root, file), wildcards: [] }],
  );
  const leading = matches[written.findLastIndex((file) => file.includes("*"))];
  const agrees = (match: MatchedFile, wildcards: readonly string[]): boolean =>
    match.wildcards.every((text, at) => text === wildcards[at]);
  const filesFor = (wildcards: readonly string[]): string[] =>
    matches.flatMap((all) => all.filter((it) => agrees(it, wildcards)).map(({ path }) => path));
  if (leading) return leading.map(({ wildcards }) => ({ files: filesFor(wildcards), workspace }));
  return matches.at(-1)?.length === 0 ? [] : [{ files: filesFor([]), workspace }];
}

/** A pattern is tried from the root, and then from each folder above it, until it matches. */
function matchesOf(pattern: string, root: string, paths: readonly string[]): MatchedFile[] {
  const named = pattern.replaceAll("{root}", posix.basename(root));
  for (const folder of ancestorsOf(root)) {
    const expression = picomatch.makeRe(posix.join(folder, named), { capture: true, dot: true });
    const matches = paths.flatMap((path) => {
      const wildcards = expression.exec(path)?.slice(1);
      return wildcards ? [{ path, wildcards }] : [];
    });
    if (matches.length > 0) return matches;
  }
  return [];
}
