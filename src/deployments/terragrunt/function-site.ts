import type { CallSite } from "../../eval/expressions/file-functions.ts";
import type { FunctionSpec } from "../../value/functions/call.ts";
import type { Config, ConfigPlace } from "./config.ts";
import type { FileScope } from "./file-scope.ts";

/** Where one of Terragrunt's functions is called. */
export interface FunctionSite extends CallSite {
  /** The file that holds the call. */
  readonly file: FileScope;
  /** The configuration that the file is, or is included in. */
  readonly config: Config;
  readonly openConfig: (place: ConfigPlace) => Config;
}

export type TerragruntFunctions = Readonly<Record<string, FunctionSpec<FunctionSite>>>;
