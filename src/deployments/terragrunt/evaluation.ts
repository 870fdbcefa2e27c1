// The state of reading one unit or stack: the files that it sees, and what it has read so far.
import { posix } from "node:path";
import { isWithin, resolvePath } from "../../config/file-names.ts";
import { assembleModule, type ConfigFile } from "../../config/module.ts";
import { toolFor } from "../../config/tool.ts";
import { Budget } from "../../eval/budget.ts";
import { CHECKOUT } from "../../eval/expressions/file-paths.ts";
import { Plan } from "../../eval/plan.ts";
import type { FolderEntry } from "../../source/revision.ts";
import type { Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Repository } from "../finder.ts";
import { withJsonBlocks } from "./json-body.ts";
import { Provenance, type ProvenanceFact, type Tracked } from "./provenance.ts";

/** What all units of a revision share. */
export class SharedResults {
  /** By the path of a file, the values of its arguments that are the same whoever includes it. */
  readonly arguments = new Map<string, Map<Span, Tracked>>();
  /** What `read_terragrunt_config` gives for a path, if that is the same for every unit. */
  readonly configs = new Map<string, Tracked>();
  readonly jsonFiles = new WeakMap<ConfigFile, ConfigFile>();
  /** Parsed `generate` blocks, by name and text. */
  readonly generated = new Map<string, ConfigFile>();
  /** The files that match a path with wildcards. */
  readonly matches = new Map<string, readonly string[]>();
  readonly listings = new Map<string, ReadonlyMap<string, FolderEntry>>();
}

/** A folder that a stack copies into place. */
export interface Mount {
  readonly at: string;
  readonly from: string;
  readonly values: Tracked | undefined;
}

/**
 * Paths here are absolute, as Terragrunt's functions give them, with the repository at `CHECKOUT`.
 * Those of the repository itself are called real paths.
 */
export class Evaluation {
  readonly plan: Plan;
  /** The provenance of the value that is being worked out. */
  current = new Provenance();
  readonly #mounts: Mount[] = [];

  constructor(
    readonly repository: Repository,
    readonly shared: SharedResults,
  ) {
    const { reader, catalog } = repository;
    const root = assembleModule({ revision: reader.revision, folder: "." }, []);
    this.plan = new Plan({
      configuration: {
        root,
        modules: [root],
        targets: new Map(),
        tool: toolFor({ name: "opentofu" }, []),
        data: reader.data,
        lockedVersions: new Map(),
      },
      deployment: { name: "", layers: [] },
      catalog,
      budget: new Budget(),
      actionOf: () => "kept",
      opaqueInputs: "none",
      recordsCall: () => false,
      skip: (span, note, isLimit) => this.note({ kind: "skipped", span, note, isLimit }),
    });
  }

  note(fact: ProvenanceFact): void {
    this.current.facts.push(fact);
  }

  /** Runs work with a provenance of its own. */
  track<Result>(span: Span | undefined, work: () => Result): Tracked<Result> {
    const outer = this.current;
    const provenance = new Provenance(span);
    this.#noteDecoded();
    this.current = provenance;
    try {
      return { result: work(), provenance };
    } finally {
      this.#noteDecoded();
      this.current = outer;
    }
  }

  use<Result>({ result, provenance }: Tracked<Result>): Result {
    this.current.add(provenance);
    return result;
  }

  mount(mount: Mount): void {
    this.#mounts.push(mount);
  }

  mountAt(folder: string): Mount | undefined {
    return this.#mounts.findLast(({ at }) => at === folder);
  }

  /** Undefined if the path leads out of the repository. */
  realPath(path: string): string | undefined {
    const mount = this.#mounts.findLast(({ at }) => isWithin(path, at));
    if (mount) return posix.join(mount.from, posix.relative(mount.at, path));
    return resolvePath(".", posix.relative(CHECKOUT, path));
  }

  /** Looks for a file or a folder. */
  find(path: string): FolderEntry | undefined {
    const real = this.realPath(path);
    if (real === undefined) return undefined;
    if (real === ".") return { name: real, isFolder: true };
    this.note({ kind: "read", path: real });
    return this.list(posix.dirname(real)).get(posix.basename(real));
  }

  list(realFolder: string): ReadonlyMap<string, FolderEntry> {
    return memo(this.shared.listings, realFolder, () => {
      const entries = this.repository.reader.revision.list(realFolder);
      return new Map(entries.map((entry) => [entry.name, entry]));
    });
  }

  /** Reads a Terragrunt file or a variable file. */
  parse(path: string): ConfigFile | undefined {
    const real = this.realPath(path);
    if (real === undefined || this.find(path)?.isFolder !== false) return undefined;
    const file = this.repository.reader.readUnconfirmed(real);
    if (!file) return undefined;
    this.note({ kind: "parsed", path: real });
    if (!real.endsWith(".hcl.json")) return file;
    return memo(this.shared.jsonFiles, file, () => withJsonBlocks(file));
  }

  #noteDecoded(): void {
    for (const data of this.plan.decoded.values()) this.note({ kind: "decoded", data });
    this.plan.decoded.clear();
  }
}

export const absolute = (realPath: string): string => posix.resolve(CHECKOUT, realPath);
