/** Gets modules from the network, by way of the cache. */
import { posix } from "node:path";
import { UserError } from "../source/errors.ts";
import { openRevision } from "../source/open.ts";
import type { Revision, RevisionAddress } from "../source/revision.ts";
import { memo } from "../support/memo.ts";
import { code } from "../support/wording.ts";
import { Cache, LIFETIMES } from "./cache.ts";
import { fetchCommit } from "./git-fetch.ts";
import { Hosts, type RequestKind } from "./hosts.ts";
import { followSource, type PackageLocation } from "./http-fetch.ts";
import {
  type GitPackage,
  type HttpPackage,
  type ModuleSource,
  nameOf,
  PUBLIC_REGISTRIES,
  type RegistryPackage,
} from "./module-source.ts";
import type { FetchOptions, LocatedModule, RemoteCall } from "./options.ts";
import { Registry } from "./registry.ts";
import { Unavailable } from "./unavailable.ts";

const DIGEST_DIGITS_SHOWN = 8;

export class Downloads {
  readonly #cache: Cache;
  readonly #hosts: Hosts;
  readonly #revisions = new Map<string, Revision>();

  constructor(options: FetchOptions, started: number) {
    const credentials = JSON.stringify([options.server?.token, options.registryTokens]);
    this.#cache = new Cache(options.cacheFolder, started, credentials);
    this.#hosts = new Hosts(options);
  }

  fetch(
    pack: GitPackage | RegistryPackage | HttpPackage,
    folder: string,
    call: RemoteCall,
  ): Promise<LocatedModule> {
    switch (pack.kind) {
      case "git":
        return this.fromGit(pack, folder);
      case "registry":
        return this.fromRegistry(pack, folder, call);
      case "http":
        return this.fromHttp(pack, folder);
    }
  }

  private async fromGit(pack: GitPackage, folder: string): Promise<LocatedModule> {
    // Another run may have filled the cache under other rules, so the host is checked first.
    this.#hosts.check(pack.url);
    const { commit, entry } = await this.#cache.answer(`git ${nameOf(pack)}`, () =>
      fetchCommit(pack, this.#hosts, this.#cache),
    );
    const revision = this.open(entry, {
      kind: "git",
      repository: this.#cache.pathOf(entry),
      commit,
    });
    return { revision, folder, address: nameOf(pack) };
  }

  private async fromRegistry(
    pack: RegistryPackage,
    folder: string,
    call: RemoteCall,
  ): Promise<LocatedModule> {
    const host = pack.host ?? PUBLIC_REGISTRIES[call.tool];
    const registry = new Registry(host, this.#hosts, this.#cache);
    const version = await registry.newestVersion(pack.name, call.version ?? "");
    const url = await registry.downloadUrl(pack.name, version);
    const location = await this.locate(url, "registry", () => registry.sourceAt(url));
    return this.moduleAt(location, folder, nameOf(pack, version));
  }

  private async fromHttp(pack: HttpPackage, folder: string): Promise<LocatedModule> {
    this.#hosts.check(pack.url);
    const source = { package: pack, folder: "." };
    const location = await this.locate(pack.url, "anonymous", () => Promise.resolve(source));
    // A name leaves out the query, which may be all that tells two packages apart.
    const found = location.package;
    const version = found.kind === "git" ? nameOf(found) : found.entry.slice(-DIGEST_DIGITS_SHOWN);
    return this.moduleAt(location, folder, `${nameOf(pack)}@${version}`);
  }

  private locate(
    url: string,
    kind: RequestKind,
    source: () => Promise<ModuleSource>,
  ): Promise<PackageLocation> {
    return this.#cache.answer(`package ${kind} ${url}`, async () => {
      const value = await followSource(await source(), kind, this.#hosts, this.#cache);
      return {
        value,
        lifetime: kind === "registry" ? LIFETIMES.released : LIFETIMES.moving,
        entry: value.package.kind === "unpacked" ? value.package.entry : undefined,
      };
    });
  }

  private async moduleAt(
    location: PackageLocation,
    subfolder: string,
    address: string,
  ): Promise<LocatedModule> {
    const { package: pack } = location;
    const folder = posix.join(location.folder, subfolder);
    if (pack.kind === "git") return { ...(await this.fromGit(pack, folder)), address };
    const revision = this.open(pack.entry, {
      kind: "directory",
      top: this.#cache.pathOf(pack.entry),
    });
    return { revision, folder: withoutWildcards(folder, revision), address };
  }

  private open(entry: string, address: RevisionAddress): Revision {
    try {
      return memo(this.#revisions, entry, () => openRevision(address));
    } catch (error) {
      throw error instanceof UserError ? new Unavailable(code(error.message)) : error;
    }
  }
}

/** In an archive's address, a `*` stands for the only folder there, whatever its name. */
function withoutWildcards(folder: string, revision: Revision): string {
  return folder.split("/").reduce((parent, name) => {
    const [only, ...others] = name === "*" ? revision.list(parent) : [];
    return posix.join(parent, only && others.length === 0 ? only.name : name);
  }, ".");
}
