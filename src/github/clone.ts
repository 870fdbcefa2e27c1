// Fetches commits of the workflow's repository into temporary bare repositories.
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { blobRequest, FETCH_BLOBS } from "../source/blobs.ts";
import { CommitStore } from "../source/commit-store.ts";
import { UserError } from "../source/errors.ts";
import { askGit, git, gitAsync, records } from "../source/git.ts";
import { openRevision } from "../source/open.ts";
import type { CommitAddress, Revision, RevisionAddress } from "../source/revision.ts";
import { initScratchRepository, objectFormatOf } from "../source/scratch-repository.ts";
import { memo } from "../support/memo.ts";

/** Gives up on a transfer that has stalled for two minutes. */
const STALL_LIMIT = { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" };
const NO_SUCH_REF = /couldn't find remote ref|not our ref/;

export interface CloneSource {
  readonly url: string;
  readonly token: string;
  readonly tempFolder: string;
}

export interface CommitDetails {
  readonly tree: string;
  readonly parents: readonly string[];
  readonly message: string;
}

/** Commits of the workflow's repository. Their files are fetched as they are read. */
export interface Clone {
  fetch(commits: readonly string[]): Promise<void>;
  /** Fetches the symlinks and the wanted files of fetched commits, all in one request. */
  fetchFiles(commits: readonly string[], isWanted: (path: string) => boolean): Promise<void>;
  /**
   * `base` is a commit or a full ref name. The result is undefined if the server has no such base,
   * or if the two share no history.
   */
  mergeBase(base: string, head: string): Promise<string | undefined>;
  addressOf(commit: string): RevisionAddress;
  open(commit: string): Revision;
  describe(commit: string): CommitDetails;
  modesOf(commit: string, paths: readonly string[]): ReadonlyMap<string, string>;
  remove(): void;
}

/** The repositories are bare, so git never sees a pull request's hooks, filters or settings. */
export class ScratchClone implements Clone {
  readonly #env: Record<string, string>;
  readonly #createdFolders: string[] = [];
  /** There is one for each commit, so that it is listed and loaded once. */
  readonly #addresses = new Map<string, CommitAddress>();
  /** Holds the commits that are analysed, with their trees and without their history. */
  #snapshots: string | undefined;
  /** Holds history without trees. It is kept apart, or git would not fetch those trees later. */
  #history: string | undefined;

  constructor(private readonly source: CloneSource) {
    this.#env = credentialVariables(source);
  }

  async fetch(commits: readonly string[]): Promise<void> {
    const folder = this.snapshots(commits[0] ?? "");
    await this.fetchInto(folder, ["--depth=1", "--filter=blob:none"], [...new Set(commits)]);
  }

  async fetchFiles(commits: readonly string[], isWanted: (path: string) => boolean): Promise<void> {
    const ids = commits.flatMap((it) => CommitStore.at(this.addressOf(it)).blobIds(isWanted));
    if (ids.length === 0) return;
    const options = { config: STALL_LIMIT, env: this.#env };
    const request = blobRequest("origin", [...new Set(ids)], options);
    await gitAsync(this.snapshots(commits[0] ?? ""), FETCH_BLOBS, request);
  }

  async mergeBase(base: string, head: string): Promise<string | undefined> {
    this.#history ??= this.createRepository(head);
    try {
      await this.fetchInto(this.#history, ["--filter=tree:0"], [`+${base}:refs/base`, head]);
    } catch (error) {
      if (error instanceof UserError && NO_SUCH_REF.test(error.message)) return undefined;
      throw error;
    }
    return askGit(this.#history, ["merge-base"], { operands: ["refs/base", head], env: this.#env });
  }

  addressOf(commit: string): CommitAddress {
    const repository = this.snapshots(commit);
    return memo(this.#addresses, commit, () => ({
      kind: "git",
      repository,
      commit,
      env: this.#env,
    }));
  }

  open(commit: string): Revision {
    return openRevision(this.addressOf(commit));
  }

  describe(commit: string): CommitDetails {
    const folder = this.snapshots(commit);
    const text = git(folder, ["cat-file", "commit"], { operands: [commit] }).toString();
    const [header = "", ...paragraphs] = text.split("\n\n");
    return {
      tree: /(?<=^tree )\w+/.exec(header)?.[0] ?? "",
      parents: header.match(/(?<=^parent )\w+/gm) ?? [],
      message: paragraphs.join("\n\n"),
    };
  }

  modesOf(commit: string, paths: readonly string[]): Map<string, string> {
    const output = git(this.snapshots(commit), ["ls-tree", "-z"], { operands: [commit, ...paths] });
    const modes = new Map<string, string>();
    for (const entry of records(output)) {
      const path = entry.slice(entry.indexOf("\t") + 1);
      modes.set(path, entry.slice(0, entry.indexOf(" ")));
    }
    return modes;
  }

  remove(): void {
    for (const folder of this.#createdFolders)
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private snapshots(anyCommit: string): string {
    this.#snapshots ??= this.createRepository(anyCommit);
    return this.#snapshots;
  }

  /** The id of any commit tells which hash function the server's repository uses. */
  private createRepository(anyCommit: string): string {
    const folder = mkdtempSync(join(this.source.tempFolder, "planahead-clone-"));
    this.#createdFolders.push(folder);
    initScratchRepository(folder, objectFormatOf(anyCommit));
    git(folder, ["remote", "add"], { operands: ["origin", this.source.url] });
    return folder;
  }

  private async fetchInto(
    folder: string,
    options: readonly string[],
    refspecs: readonly string[],
  ): Promise<void> {
    await gitAsync(folder, ["fetch", "--quiet", "--no-tags", ...options], {
      operands: ["origin", ...refspecs],
      config: STALL_LIMIT,
      env: this.#env,
    });
  }
}

/** Passes the token as git configuration in the environment, after the runner's own entries. */
function credentialVariables({ url, token }: CloneSource): Record<string, string> {
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  const key = `http.${url}.extraHeader`;
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(first + 2),
    // An empty value drops any header that the runner's configuration holds for this server.
    [`GIT_CONFIG_KEY_${first}`]: key,
    [`GIT_CONFIG_VALUE_${first}`]: "",
    [`GIT_CONFIG_KEY_${first + 1}`]: key,
    [`GIT_CONFIG_VALUE_${first + 1}`]: `Authorization: Basic ${credentials}`,
  };
}
