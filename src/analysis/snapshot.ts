// One revision, with its inventory of deployments and its parsed files.
import { changedPaths, withAliases } from "../config/affected.ts";
import { FileReader, type ReaderOptions } from "../config/file-reader.ts";
import { scanLayout, type Layout } from "../config/layout.ts";
import { Loader, type LoaderOptions, type StandInFinder } from "../config/loader.ts";
import type { Deployment } from "../deployments/deployment.ts";
import { Inventory, type GivenInputs } from "../deployments/inventory.ts";
import { loadDeployments } from "../deployments/load.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import { withFiles } from "../source/overlay.ts";
import type { Revision } from "../source/revision.ts";
import { givenAtBase } from "./given-files.ts";
import type { Base } from "./job.ts";
import { Planner } from "./planner.ts";

export interface SnapshotOptions extends LoaderOptions, GivenInputs {
  readonly catalog: ProviderCatalog;
}

export class Snapshot {
  readonly loader: Loader;

  private constructor(
    readonly inventory: Inventory,
    reader: FileReader,
    readonly options: SnapshotOptions,
  ) {
    this.loader = new Loader(reader, options);
  }

  static async open(
    reader: FileReader,
    layout: Layout,
    options: SnapshotOptions,
  ): Promise<Snapshot> {
    const files = reader.revision.files();
    const repository = { files, reader: reader.emptied(), layout, catalog: options.catalog };
    return new Snapshot(await Inventory.take(repository, options), reader, options);
  }

  get revision(): Revision {
    return this.loader.reader.revision;
  }

  /** The same revision without the files that were parsed so far. A base's is given its head's. */
  emptied(head?: Snapshot): Snapshot {
    const reader = this.loader.reader.emptied(head?.loader.reader);
    return new Snapshot(this.inventory, reader, this.options);
  }

  /** The base of this revision. It scans and parses only what differs. */
  async atBase({ revision, changes }: Base): Promise<Snapshot> {
    const { files, layout } = this.inventory.repository;
    const brought = new Set(
      changes.filter((it) => it.status !== "modified").map(({ path }) => path),
    );
    const gone = changes.flatMap(({ status, path, previousPath }) =>
      status === "removed" ? [path] : (previousPath ?? []),
    );
    const formerFiles = [...files.filter((path) => !brought.has(path)), ...gone].sort();
    const changed = withAliases(changedPaths(changes), this.revision);
    const differ = differsAt(changed);
    const formerLayout = scanLayout(revision, formerFiles, { layout, differ });
    const given = givenAtBase(this.options, changes);
    return this.#derive(revision, formerFiles, formerLayout, changed, given);
  }

  /** This revision with new text in some of its files. */
  withFiles(texts: ReadonlyMap<string, string>): Promise<Snapshot> {
    const { files, layout } = this.inventory.repository;
    const changed = withAliases(texts.keys(), this.revision);
    return this.#derive(withFiles(this.revision, texts), files, layout, changed);
  }

  deployments(root: string): Promise<Deployment[]> {
    return loadDeployments(root, this.inventory, this.loader);
  }

  /** A planner for each deployment of a root. */
  async planners(root: string): Promise<Planner[]> {
    return Promise.all((await this.deployments(root)).map((it) => this.planner(it)));
  }

  async planner(deployment: Deployment, standIn?: StandInFinder): Promise<Planner> {
    const { root, externalModule, addedFiles } = deployment;
    const configuration = await this.loader.configuration(root, {
      externalModule,
      addedFiles,
      standIn,
    });
    return new Planner(deployment, configuration, this.options.catalog);
  }

  async #derive(
    revision: Revision,
    files: readonly string[],
    layout: Layout,
    changed: ReadonlySet<string>,
    given: GivenInputs = this.options,
  ): Promise<Snapshot> {
    const { repository, declarations } = this.inventory;
    const sharing = (reader: FileReader): ReaderOptions => ({
      shares: { reader, differ: differsAt(changed) },
    });
    const inventory = await Inventory.take(
      {
        ...repository,
        files,
        layout,
        reader: new FileReader(revision, sharing(repository.reader)),
      },
      given,
      { declarations, changed },
    );
    const reader = new FileReader(revision, sharing(this.loader.reader));
    return new Snapshot(inventory, reader, this.options);
  }
}

/** A changed path may be a symlink or a submodule, and then all that is under it may differ. */
function differsAt(changed: ReadonlySet<string>): (path: string) => boolean {
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1))
      if (changed.has(path.slice(0, end))) return true;
    return false;
  };
}
