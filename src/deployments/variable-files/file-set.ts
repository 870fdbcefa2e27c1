import type { ConfigFile } from "../../config/module.ts";
import type { Deployment } from "../deployment.ts";

/** A deployment that is made of variable files, before they are read. */
export interface FileSet extends Pick<
  Deployment,
  "name" | "source" | "definedIn" | "workspace" | "mayBeOnlyLayer"
> {
  /** They apply in order, after the auto-loaded ones. One outside the repository comes parsed. */
  readonly files: readonly (string | ConfigFile)[];
  /** The name and text of each `-var` option. They apply after the files. */
  readonly vars?: readonly (readonly [string, string])[];
}

export function pathsIn({ files }: FileSet): string[] {
  return files.filter((file) => typeof file === "string");
}
