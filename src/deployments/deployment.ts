import type { AddedFile } from "../config/loader.ts";
import type { ConfigFile } from "../config/module.ts";
import type { RootInputs } from "../eval/root-inputs.ts";
import type { Span } from "../source/source-file.ts";

/** What told us of a deployment. */
export type DeploymentSource =
  | "command line"
  | "settings"
  | "atlantis"
  | "terragrunt"
  | "atmos"
  | "variable files"
  | "workspaces"
  | "defaults";

/** What someone really plans: a root module with its workspace and its variable values. */
export interface Deployment extends RootInputs {
  /**
   * What reports call it, such as `env/prod.tfvars` or a unit's folder. It is unique among those of
   * its root, and the same from one revision to the next. A root's bare defaults have an empty
   * name.
   */
  readonly name: string;
  readonly source: DeploymentSource;
  /** The root module's folder. If `externalModule` is set, it is the folder that asks for that. */
  readonly root: string;
  /** It is set if the root module is not in the repository. */
  readonly externalModule?: ExternalModule;
  /** The files that define it, without those that it shares. Their renames are followed. */
  readonly definedIn: readonly string[];
  /** Its variable files and other tools' files, which are checked for syntax and repeated keys. */
  readonly inputFiles: readonly ConfigFile[];
  readonly addedFiles?: readonly AddedFile[];
  /** What could not be worked out in the files that declare it. */
  readonly skipped?: readonly SkippedInput[];
  /** Files that an environment variable chooses, and that were matched to it by name. */
  readonly inferredFiles?: readonly string[];
  /** Its files lie above another deployment's, and may only ever be passed beneath those. */
  readonly mayBeOnlyLayer?: boolean;
  /** The root is a module that nobody plans, and is checked only because nothing calls it. */
  readonly isUnusedModule?: boolean;
}

export interface SkippedInput {
  readonly span: Span;
  /** It is Markdown. */
  readonly note: string;
  readonly isLimit?: boolean;
}

export interface ExternalModule {
  /** As a module call would give it. It is undefined if it could not be worked out. */
  readonly source: string | undefined;
  readonly version?: string;
  /** Where it is asked for. Findings inside the module are placed here, or at an input. */
  readonly span: Span;
}
