import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import type { NamedText, Request } from "../run/request.ts";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import type { Job } from "./job.ts";
import { log } from "./runner.ts";
import { isFromFork, type Target } from "./target.ts";

const FETCH_ATTEMPTS = 3;
/** A provider's schema is far larger than any source file. */
const NAMED_FILE_SIZE_LIMIT = 256 * 1024 * 1024;

export async function fetchCommits(
  { clone, runner }: Job,
  commits: readonly string[],
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await clone.fetch(commits);
      return;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (attempt === FETCH_ATTEMPTS) {
        throw new UserError(
          `could not fetch the commits, for which the token needs \`contents: read\`: ${code(error.message, 300)}`,
        );
      }
      log(runner, `Trying again: ${error.message}`);
      await runner.sleep(attempt ** 2);
    }
  }
}

export async function prepareRequest(
  job: Job,
  { head, pull }: Target,
  base: string | undefined,
): Promise<Request> {
  const { clone, inputs } = job;
  await fetchCommits(job, base === undefined ? [head] : [head, base]);
  const named = (name: string): NamedText => ({
    name,
    text: new TextDecoder().decode(readNamedFile(job, name, base ?? head)),
  });
  // A variable file that is in the repository is part of what the pull request changes, so each revision reads its own.
  const varFile = (name: string): string | NamedText =>
    clone.open(head).read(name) ? posix.normalize(name) : named(name);
  const fetch = {
    cacheFolder: join(job.tempFolder, "planahead-modules"),
    allowedHosts: inputs.moduleHosts,
    // Otherwise a stranger could name a private module that the token can read, and see parts of it in a comment.
    server: { url: job.serverUrl, token: pull && isFromFork(pull) ? undefined : inputs.token },
  };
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
    remoteModules: {
      workspace: job.runner.env.GITHUB_WORKSPACE,
      fetch: inputs.fetchModules ? fetch : undefined,
    },
    fixes: "confirmed",
    confirmSyntax: true,
  };
}

/** Where a path that the workflow names lies. The workspace may hold a pull request's symlinks, and none may lead out of it. */
export function localPath({ runner }: Job, name: string): string {
  const workspace = resolve(runner.env.GITHUB_WORKSPACE ?? ".");
  const path = resolve(workspace, name);
  if (!isInside(workspace, path) || !existsSync(workspace)) return path;
  let existing = path;
  while (!existsSync(existing)) existing = resolve(existing, "..");
  if (!isInside(realpathSync(workspace), realpathSync(existing))) {
    throw new UserError(`${code(name)} leads out of the workspace through a symbolic link`);
  }
  return path;
}

function readNamedFile(job: Job, name: string, trustedCommit: string): Uint8Array {
  const path = localPath(job, name);
  const isLocal = existsSync(path) && statSync(path).isFile();
  const bytes = isLocal
    ? readFileSync(path)
    : job.clone.open(trustedCommit).read(name, NAMED_FILE_SIZE_LIMIT);
  if (!bytes)
    throw new UserError(
      `${code(name)} is neither in the workspace nor in commit ${trustedCommit.slice(0, 7)}`,
    );
  return bytes;
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
