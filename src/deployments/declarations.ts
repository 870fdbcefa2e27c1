// Runs the finders on one revision.
import { assembleModule, type ConfigFile } from "../config/module.ts";
import { declaredAddresses } from "../config/references.ts";
import type { Revision } from "../source/revision.ts";
import { distinctBy } from "../support/group-by.ts";
import { memo } from "../support/memo.ts";
import type { Deployment } from "./deployment.ts";
import type { Declared, Finder, Repository } from "./finder.ts";
import { FINDERS } from "./finders.ts";

/** Another revision's declarations, which hold here too unless they read a changed file. */
export interface SharedDeclarations {
  readonly declarations: Declarations;
  readonly changed: ReadonlySet<string>;
}

function readsAny({ reads }: Declared, paths: ReadonlySet<string>): boolean {
  return [...reads].some((read) => {
    if (!read.endsWith("/")) return paths.has(read);
    return [...paths].some((path) => read === "./" || path.startsWith(read));
  });
}

/** The deployments that other tools' files declare. */
export class Declarations {
  readonly all: readonly Deployment[];
  readonly #byRoot = new Map<string, Deployment[]>();
  readonly #readsByRoot = new Map<string, Set<string>>();
  readonly #reads = new Set<string>();
  readonly #added: readonly ConfigFile[];
  readonly #copied: ReadonlySet<string>;
  #addedNames: ReadonlySet<string> | undefined;

  private constructor(
    private readonly revision: Revision,
    private readonly finders: readonly Finder[],
    private readonly byEntry: ReadonlyMap<string, Declared>,
  ) {
    this.all = [...byEntry.values()].flatMap(({ deployments }) => deployments);
    const added = this.all.flatMap(({ addedFiles = [] }) => addedFiles);
    this.#added = distinctBy(added, ({ source }) => source);
    this.#copied = new Set(
      this.#added.flatMap(({ source }) => (source.remote === undefined ? source.path : [])),
    );
    for (const { deployments, reads } of byEntry.values()) {
      for (const path of reads) this.#reads.add(path);
      for (const deployment of deployments) {
        memo(this.#byRoot, deployment.root, () => []).push(deployment);
        const ofRoot = memo(this.#readsByRoot, deployment.root, () => new Set());
        for (const path of reads) ofRoot.add(path);
      }
    }
  }

  static async find(repository: Repository, shares?: SharedDeclarations): Promise<Declarations> {
    const inUse = FINDERS.filter(({ marker }) => repository.files.some((it) => marker.test(it)));
    const finders = await Promise.all(inUse.map(({ open }) => open(repository)));
    const byEntry = new Map<string, Declared>();
    for (const finder of finders) {
      for (const entry of finder.entries) {
        const known = shares?.declarations.byEntry.get(entry);
        const holds = shares && known && !readsAny(known, shares.changed);
        byEntry.set(entry, holds ? known : await finder.read(entry));
      }
    }
    return new Declarations(repository.reader.revision, finders, byEntry);
  }

  of(root: string): readonly Deployment[] {
    return this.#byRoot.get(root) ?? [];
  }

  /** The paths that were read or looked for to find a root's deployments. */
  readsOf(root: string): string[] {
    return [...(this.#readsByRoot.get(root) ?? [])].filter((path) => !path.endsWith("/"));
  }

  /** The deployments that were found by reading one of these paths. */
  reading(paths: ReadonlySet<string>): Deployment[] {
    return [...this.byEntry.values()]
      .filter((declared) => readsAny(declared, paths))
      .flatMap(({ deployments }) => deployments);
  }

  /** Whether one of these paths was read or looked for, even by a file that declares nothing. */
  dependOnAny(paths: ReadonlySet<string>): boolean {
    return [...this.byEntry.values()].some((declared) => readsAny(declared, paths));
  }

  /** Whether there are files and each is copied into a root, so that their folder is no root. */
  copiesAll(paths: readonly string[]): boolean {
    return paths.length > 0 && paths.every((path) => this.#copied.has(path));
  }

  /** The addresses that are declared in the files which are added to root modules. */
  get addedNames(): ReadonlySet<string> {
    const place = { revision: this.revision, folder: "." };
    this.#addedNames ??= declaredAddresses(assembleModule(place, this.#added));
    return this.#addedNames;
  }

  hasRead(path: string): boolean {
    return this.#reads.has(path);
  }

  /** Whether a file is one of a tool's that declares deployments. */
  owns(path: string): boolean {
    return this.finders.some((finder) => finder.owns(path));
  }
}
