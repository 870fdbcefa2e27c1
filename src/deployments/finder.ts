// The interface of a finder, which reads the deployments that another tool's files declare.
import type { FileReader } from "../config/file-reader.ts";
import type { Layout } from "../config/layout.ts";
import type { ProviderCatalog } from "../providers/catalog.ts";
import type { Deployment } from "./deployment.ts";

/** One revision, as a finder sees it. */
export interface Repository {
  /** Every file worth searching, sorted. It is cheaper than asking the revision. */
  readonly files: readonly string[];
  /** It parses HCL files once each, and has the `revision` and its data files. */
  readonly reader: FileReader;
  readonly layout: Layout;
  readonly catalog: ProviderCatalog;
}

export interface Finder {
  /** The files that declare deployments, such as Terragrunt's units or Atmos's top-level stacks. */
  readonly entries: readonly string[];
  /** At the base, and after a fix, only the entries that read a changed file are read again. */
  read(entry: string): Promise<Declared>;
  /** Whether a file is one of this tool's, so that a change to it must feed some deployment. */
  owns(path: string): boolean;
}

/** What one entry declares. */
export interface Declared {
  readonly deployments: readonly Deployment[];
  /**
   * Every path that was read or looked for, whether or not it exists. One that ends in `/` stands
   * for all that is under a folder which was listed.
   */
  readonly reads: ReadonlySet<string>;
}

/** A tool that declares deployments. Its code is loaded only for a repository that uses it. */
export interface FinderEntry {
  /** It matches a path that shows the tool to be in use. */
  readonly marker: RegExp;
  readonly open: (repository: Repository) => Promise<Finder>;
}
