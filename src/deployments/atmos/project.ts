// Reads an atmos.yaml, which says where the stacks and the components are.
import { posix } from "node:path";
import picomatch from "picomatch/posix.js";
import { isWithin, resolvePath } from "../../config/file-names.ts";
import { memo } from "../../support/memo.ts";
import type { Value } from "../../value/value.ts";
import type { Repository } from "../finder.ts";
import type { Documents, YamlDocument } from "./documents.ts";
import { mergedMaps, textAt, textsAt } from "./fields.ts";

/** Atmos tries these in order for a path that has no extension. */
const EXTENSIONS = [".yaml", ".yml", ".yaml.tmpl", ".yml.tmpl"];
/** More stars than this can make a pattern take very long to match. */
const MOST_STARS = 6;

const isManifestName = (path: string): boolean => EXTENSIONS.some((it) => path.endsWith(it));

/** A pattern with no extension matches any of a manifest's. */
function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns
    .filter((pattern) => pattern !== "" && pattern.split(/\*+/).length <= MOST_STARS + 1)
    .flatMap((pattern) => [pattern, ...EXTENSIONS.map((extension) => pattern + extension)]);
  const matches = picomatch(globs, { dot: true, noextglob: true, nonegate: true });
  return (path) => matches(path);
}

export class AtmosProject {
  /** The file, and those that add to it. */
  readonly documents: readonly YamlDocument[];
  readonly settings: Value;
  readonly baseFolder: string;
  readonly stacksFolder: string;
  readonly componentsFolder: string;
  /** Every YAML file in the stacks' folder, but workflows and schemas. */
  readonly manifests: readonly string[];
  readonly #present: ReadonlySet<string>;
  readonly #matches = new Map<string, readonly string[]>();

  constructor(path: string, { files }: Repository, documents: Documents) {
    const folder = posix.dirname(path);
    const imports = textsAt(documents.read(path)?.value, "import");
    const isAdded = matcherOf(
      ["atmos.d/**/*", ".atmos.d/**/*", ...imports].map((it) => posix.join(folder, it)),
    );
    const added = files.filter((file) => isManifestName(file) && isAdded(file));
    this.documents = [...added, path].flatMap((file) => documents.read(file) ?? []);
    const readable = this.documents.filter(({ tree }) => tree?.kind === "object");
    this.settings = mergedMaps(readable.map(({ value }) => value));

    const stacks = textAt(this.settings, "stacks", "base_path") ?? "stacks";
    this.baseFolder = baseFolderOf(folder, textAt(this.settings, "base_path") ?? "", stacks, files);
    this.stacksFolder = this.#inBase(stacks);
    const components = textAt(this.settings, "components", "terraform", "base_path");
    this.componentsFolder = this.#inBase(components ?? "components/terraform");
    const workflows = textAt(this.settings, "workflows", "base_path") ?? "stacks/workflows";
    const others = [this.#inBase(workflows), posix.join(this.stacksFolder, "schemas")];
    const isOther = (file: string): boolean =>
      others.some((other) => !isWithin(this.stacksFolder, other) && isWithin(file, other));
    this.manifests = files.filter(
      (file) => isManifestName(file) && isWithin(file, this.stacksFolder) && !isOther(file),
    );
    this.#present = new Set(this.manifests);
  }

  /** The manifests that are stacks. The others are only imported. */
  topLevelStacks(): string[] {
    const patterns = (name: string): string[] =>
      textsAt(this.settings, "stacks", name).map((pattern) => posix.normalize(pattern));
    const isIncluded = matcherOf(patterns("included_paths"));
    const isExcluded = matcherOf(patterns("excluded_paths"));
    return this.manifests.filter((path) => {
      const name = posix.relative(this.stacksFolder, path);
      return isIncluded(name) && !isExcluded(name) && !name.endsWith(".tmpl");
    });
  }

  has(manifest: string): boolean {
    return this.#present.has(manifest);
  }

  /** The manifests that an import names, and the paths looked for, as in `Declared.reads`. */
  resolveImport(given: string, importer: string): { paths: readonly string[]; reads: string[] } {
    const isRelative = /^\.\.?\//.test(given);
    const path = resolvePath(isRelative ? posix.dirname(importer) : this.stacksFolder, given);
    if (path === undefined) return { paths: [], reads: [] };
    const { base, isGlob } = picomatch.scan(path);
    if (isGlob) {
      const paths = memo(this.#matches, path, () => this.manifests.filter(matcherOf([path])));
      return { paths, reads: [`${base || "."}/`] };
    }
    const reads = isManifestName(path) ? [path, `${path}.tmpl`] : EXTENSIONS.map((it) => path + it);
    const found = reads.find((it) => this.has(it)) ?? reads[0];
    return { paths: found === undefined ? [] : [found], reads };
  }

  #inBase(path: string): string {
    return resolvePath(this.baseFolder, path)?.replace(/\/$/, "") ?? this.baseFolder;
  }
}

/**
 * Releases of Atmos take `base_path` from the file's folder, the repository's top or the working
 * folder, and the file is often kept apart for an image. The place that holds the stacks is meant.
 */
function baseFolderOf(
  folder: string,
  basePath: string,
  stacks: string,
  files: readonly string[],
): string {
  const candidates = [folder, "."].flatMap((start) => resolvePath(start, basePath) ?? []);
  const holdsStacks = (base: string): boolean => {
    const stacksFolder = posix.join(base, stacks).replace(/\/$/, "");
    return files.some((file) => isWithin(file, stacksFolder));
  };
  return candidates.find(holdsStacks) ?? candidates[0] ?? folder;
}
