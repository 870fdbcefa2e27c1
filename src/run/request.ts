import type { FixLimits } from "../fixes/engine/fixer.ts";
import type { RemoteModuleOptions } from "../remote/options.ts";
import type { Finding, Skipped } from "../findings/finding.ts";
import type { RevisionAddress } from "../source/revision.ts";
import type { Waiver } from "../settings/waivers.ts";

/** A file that the caller has read. Its name is for messages. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

/** What the CLI or the Action asks for. Plain data, so that worker threads can share it. */
export interface Request {
  readonly head: RevisionAddress;
  /** New texts for some of the head's files. */
  readonly edited?: ReadonlyMap<string, string>;
  /** The merge base. With it, only what is new or worse is reported. */
  readonly base?: RevisionAddress;
  /** Files and folders to report on, relative to the repository's top. Default: all. */
  readonly paths?: readonly string[];
  /** Whose `.planahead.yml` counts. Default: the head's. */
  readonly settingsFrom?: "head" | "base";
  /** `terraform` or `opentofu`, with an optional `@version`. Default: worked out for each root. */
  readonly tool?: string;
  /** Paths in the repository, or files from outside it. */
  readonly varFiles?: readonly (string | NamedText)[];
  /** Each is `name=value`. */
  readonly vars?: readonly string[];
  readonly providerSchemas?: readonly NamedText[];
  readonly providerFacts?: readonly NamedText[];
  readonly remoteModules?: RemoteModuleOptions;
  /**
   * `confirmed` also has HashiCorp's parser accept each fix, as a posted or written one needs.
   * Default: `none`.
   */
  readonly fixes?: "none" | "proved" | "confirmed";
  /** How many fixes are proved. Default: about as many as a reader takes in. */
  readonly fixLimits?: FixLimits;
  /** The caller may quote lines beside the findings and their fixes, as the context of a diff. */
  readonly showsAnyLine?: boolean;
  /** Has HashiCorp's parser check every changed file, not only the doubtful ones. */
  readonly confirmSyntax?: boolean;
  /** Default: chosen from the amount of work and the machine. */
  readonly workers?: number;
}

/** Paths are relative to the repository's top. */
export interface Report {
  /** Sorted by file and position. */
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
  /** The root modules that were analysed. None means that the change holds no Terraform. */
  readonly roots: readonly string[];
  /** The suppression comments and setting changes that the head adds, as Markdown notes. */
  readonly waivers: readonly Waiver[];
}
