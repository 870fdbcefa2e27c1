import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, gitAsync, records } from "../source/git.ts";
import { openRevision } from "../source/open.ts";
import type { Revision, RevisionAddress } from "../source/revision.ts";

export interface Remote {
  readonly url: string;
  readonly token: string;
  readonly tempFolder: string;
}

/** Commits of the workflow's repository, without history and with files fetched as they are read. */
export interface Clone {
  fetch(commits: readonly string[]): Promise<void>;
  addressOf(commit: string): RevisionAddress;
  open(commit: string): Revision;
  describe(commit: string): { readonly tree: string; readonly message: string };
  modesOf(commit: string, paths: readonly string[]): ReadonlyMap<string, string>;
  remove(): void;
}

/** Bare and without templates, so no file, hook, filter or setting of a pull request ever lands anywhere git would look. */
export class ScratchClone implements Clone {
  readonly #env: Record<string, string>;
  #made: string | undefined;

  constructor(private readonly remote: Remote) {
    const credentials = Buffer.from(`x-access-token:${remote.token}`).toString("base64");
    // The runner's own entries stay. An empty value drops any header that its configuration holds for this server.
    const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    this.#env = { GIT_CONFIG_COUNT: String(first + 2) };
    ["", `Authorization: Basic ${credentials}`].forEach((value, position) => {
      this.#env[`GIT_CONFIG_KEY_${first + position}`] = `http.${remote.url}.extraHeader`;
      this.#env[`GIT_CONFIG_VALUE_${first + position}`] = value;
    });
  }

  async fetch(commits: readonly string[]): Promise<void> {
    await gitAsync(
      this.folder(),
      ["fetch", "--quiet", "--no-tags", "--depth=1", "--filter=blob:none"],
      {
        operands: ["origin", ...new Set(commits)],
        config: { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" },
        env: this.#env,
      },
    );
  }

  addressOf(commit: string): RevisionAddress {
    return { kind: "git", repository: this.folder(), commit, env: this.#env };
  }

  open(commit: string): Revision {
    return openRevision(this.addressOf(commit));
  }

  describe(commit: string): { tree: string; message: string } {
    const text = git(this.folder(), ["cat-file", "commit"], { operands: [commit] }).toString();
    return {
      tree: text.slice("tree ".length, text.indexOf("\n")),
      message: text.slice(text.indexOf("\n\n") + 2),
    };
  }

  modesOf(commit: string, paths: readonly string[]): Map<string, string> {
    const entries = records(
      git(this.folder(), ["ls-tree", "-z"], { operands: [commit, ...paths] }),
    );
    return new Map(
      entries.map((entry) => [
        entry.slice(entry.indexOf("\t") + 1),
        entry.slice(0, entry.indexOf(" ")),
      ]),
    );
  }

  remove(): void {
    if (this.#made !== undefined)
      rmSync(this.#made, { recursive: true, force: true, maxRetries: 3 });
  }

  private folder(): string {
    if (this.#made !== undefined) return this.#made;
    const folder = (this.#made = mkdtempSync(join(this.remote.tempFolder, "planahead-clone-")));
    git(folder, ["init", "--quiet", "--bare", "--template="]);
    git(folder, ["remote", "add"], { operands: ["origin", this.remote.url] });
    return folder;
  }
}
