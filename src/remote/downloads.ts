import { posix } from "node:path";
import { UserError } from "../source/errors.ts";
import { memo } from "../support/memo.ts";
import { openRevision } from "../source/open.ts";
import type { Revision } from "../source/revision.ts";
import { code } from "../support/wording.ts";
import { Cache } from "./cache.ts";
import { fetchCommit } from "./git-fetch.ts";
import { Hosts } from "./hosts.ts";
import {
  type GitPackage,
  nameOf,
  parseSource,
  PUBLIC_REGISTRIES,
  type RegistryPackage,
} from "./module-source.ts";
import type { FetchOptions, LocatedModule, RemoteCall } from "./options.ts";
import { Registry } from "./registry.ts";
import { Unavailable } from "./unavailable.ts";

/** Modules from the network, by way of the cache. */
export class Downloads {
  readonly #cache: Cache;
  readonly #hosts: Hosts;
  readonly #revisions = new Map<string, Revision>();

  constructor(options: FetchOptions, started: number) {
    this.#cache = new Cache(options.cacheFolder, started);
    this.#hosts = new Hosts(options);
  }

  async fromGit(pack: GitPackage, folder: string): Promise<LocatedModule> {
    // Checked before the cache is, which another run may have filled under other rules.
    this.#hosts.check(pack.url);
    const commit = await this.#cache.answer(`git ${nameOf(pack)}`, () =>
      fetchCommit(pack, this.#hosts, this.#cache),
    );
    return { revision: this.open(commit), folder, address: nameOf(pack) };
  }

  async fromRegistry(
    pack: RegistryPackage,
    folder: string,
    call: RemoteCall,
  ): Promise<LocatedModule> {
    const registry = new Registry(
      pack.host ?? PUBLIC_REGISTRIES[call.tool],
      this.#hosts,
      this.#cache,
    );
    const version = await registry.newestVersion(pack.name, call.version ?? "");
    const location = parseSource(await registry.locationOf(pack.name, version));
    if (location.package.kind !== "git")
      throw new Unavailable(
        `the registry serves it from ${code(nameOf(location.package))}, not from git`,
      );
    return {
      ...(await this.fromGit(location.package, posix.join(location.folder, folder))),
      address: nameOf(pack, version),
    };
  }

  private open(commit: string): Revision {
    try {
      return memo(this.#revisions, commit, () =>
        openRevision({ kind: "git", repository: this.#cache.repositoryOf(commit), commit }),
      );
    } catch (error) {
      throw error instanceof UserError ? new Unavailable(code(error.message)) : error;
    }
  }
}
