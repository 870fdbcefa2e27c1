// One revision, with its inventory of deployments and its parsed files.
import { changedPaths, withAliases } from "../config/affected.ts";
import { FileReader } from "../config/file-reader.ts";
import { scanLayout, type Layout } from "../config/layout.ts";
import { Loader, type LoaderOptions, type StandInFinder } from "../config/loader.ts";
import type { Deployment } from "../deployments/deployment.ts";
import type { Repository } from "../deployments/finder.ts";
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
    const { reader, repository } = this.#readersOf(revision, differ);
    const inventory = await Inventory.take(
      { ...repository, files: formerFiles, layout: formerLayout },
      givenAtBase(this.options, changes),
      { declarations: this.inventory.declarations, changed },
    );
    return new Snapshot(inventory, reader, this.options);
  }

  /** This revision with new text in some of its files. */
  async withFiles(texts: ReadonlyMap<string, string>): Promise<Snapshot> {
    const changed = withAliases(texts.keys(), this.revision);
    const revision = withFiles(this.revision, texts);
    const { reader, repository } = this.#readersOf(revision, differsAt(changed));
    return new Snapshot(await this.inventory.afterEdit(repository, changed), reader, this.options);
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

  /** Readers of another revision, which parse only the files that differ from this one's. */
  #readersOf(
    revision: Revision,
    differ: (path: string) => boolean,
  ): { reader: FileReader; repository: Repository } {
    const sharing = (reader: FileReader): FileReader =>
      new FileReader(revision, { shares: { reader, differ } });
    const { repository } = this.inventory;
    return {
      reader: sharing(this.loader.reader),
      repository: { ...repository, reader: sharing(repository.reader) },
    };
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
