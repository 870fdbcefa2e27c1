import type { Home } from "../report/home.ts";
import { encodePath, type FileLine, type Links } from "../report/markdown-finding.ts";
import type { FixResult, FixSelection } from "../run/fix.ts";
import type { Report, Request } from "../run/request.ts";
import type { Api } from "./api.ts";
import type { Clone, CloneSource } from "./clone.ts";
import type { Inputs } from "./inputs.ts";
import type { Runner } from "./runner.ts";

/** The analysis and git, which the entry point supplies so that tests can use cheaper ones. */
export interface Engine {
  readonly version: string;
  /** Does what the analysis will need done, while the run waits for the network. */
  warmUp(): Promise<void>;
  analyse(request: Request): Promise<Report>;
  fixAll(request: Request, select: FixSelection): Promise<FixResult>;
  clone(source: CloneSource): Clone;
}

/** What one run of the Action works with. */
export interface WorkflowJob {
  readonly runner: Runner;
  readonly engine: Engine;
  readonly inputs: Inputs;
  readonly api: Api;
  readonly clone: Clone;
  readonly serverUrl: string;
  readonly repositoryUrl: string;
  readonly runUrl: string;
  readonly home: Home;
  readonly tempFolder: string;
}

/** Gives permanent links to the lines of a commit. */
export function linksTo({ repositoryUrl, home }: WorkflowJob, commit: string): Links {
  const lineUrl = ({ file, line }: FileLine): string => {
    // GitHub renders these files unless it is asked for their text, and then shows no lines.
    const query = /\.(csv|tsv|md)$/i.test(file) ? "?plain=1" : "";
    return `${repositoryUrl}/blob/${commit}/${encodePath(file)}${query}#L${line}`;
  };
  return { home, lineUrl };
}
