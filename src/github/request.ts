// Turns the Action's inputs into a request for the analysis.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { readRegistryTokens } from "../remote/credentials.ts";
import type { NamedText, Request } from "../run/request.ts";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import type { Baseline } from "./baseline.ts";
import { fetchCommits, fetchConfiguration } from "./fetch.ts";
import type { WorkflowJob } from "./job.ts";
import { isFromFork } from "./pull-request.ts";
import { pullRequestOf, type CheckTarget } from "./target.ts";
import { workspacePath } from "./workspace.ts";

/** A provider's schema is far larger than any source file. */
const NAMED_FILE_SIZE_LIMIT = 256 * 1024 * 1024;

export async function prepareRequest(
  job: WorkflowJob,
  target: CheckTarget,
  { commit: base }: Baseline,
): Promise<Request> {
  const { clone, inputs } = job;
  const { head } = target;
  const commits = base === undefined ? [head] : [head, base];
  await Promise.all([fetchCommits(job, commits), job.engine.warmUp()]);
  await fetchConfiguration(job, commits);

  const named = (name: string): NamedText => readNamedFile(job, name, base ?? head);
  // A pull request can change a variable file of the repository, so each revision reads its own.
  const varFile = (name: string): string | NamedText =>
    clone.open(head).read(name) ? posix.normalize(name) : named(name);
  return {
    head: clone.addressOf(head),
    base: base === undefined ? undefined : clone.addressOf(base),
    paths: inputs.paths.length > 0 ? inputs.paths : undefined,
    settingsFrom: base === undefined ? "head" : "base",
    tool: inputs.tool,
    varFiles: inputs.varFiles.map(varFile),
    vars: inputs.vars,
    providerSchemas: inputs.providerSchemas.map(named),
    providerFacts: inputs.providerFacts.map(named),
    remoteModules: remoteModuleOptions(job, target),
    fixes: "confirmed",
    confirmSyntax: true,
  };
}

function remoteModuleOptions(job: WorkflowJob, target: CheckTarget): Request["remoteModules"] {
  const { inputs, runner } = job;
  const pull = pullRequestOf(target);
  // A fork gets no token, or a stranger could name a private module and read it in a comment.
  const isTrusted = !pull || !isFromFork(pull);
  const fetch = {
    cacheFolder: join(job.tempFolder, "planahead-modules"),
    allowedHosts: inputs.moduleHosts,
    server: { url: job.serverUrl, token: isTrusted ? inputs.token : undefined },
    registryTokens: isTrusted && inputs.fetchModules ? readRegistryTokens(runner.env) : undefined,
  };
  return { workspace: runner.env.GITHUB_WORKSPACE, fetch: inputs.fetchModules ? fetch : undefined };
}

function readNamedFile(job: WorkflowJob, name: string, trustedCommit: string): NamedText {
  const path = workspacePath(job.runner, name);
  const isInWorkspace = existsSync(path) && statSync(path).isFile();
  const bytes = isInWorkspace
    ? readFileSync(path)
    : job.clone.open(trustedCommit).read(name, NAMED_FILE_SIZE_LIMIT);
  if (!bytes) {
    throw new UserError(
      `${code(name)} is neither in the workspace nor in commit ${trustedCommit.slice(0, 7)}`,
    );
  }
  return { name, text: new TextDecoder().decode(bytes) };
}
