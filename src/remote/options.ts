/** What callers give to `RemoteModules`, and what they get back. */
import type { Revision } from "../source/revision.ts";

export interface RemoteModuleOptions {
  /** A checkout in which `init` may have left `.terraform/modules`. */
  readonly workspace?: string;
  /** Without this, the network is never used. */
  readonly fetch?: FetchOptions;
}

export interface FetchOptions {
  readonly cacheFolder: string;
  /** These are allowed besides github.com, the public registries and hosts with a token. */
  readonly allowedHosts: readonly string[];
  /** The workflow's own GitHub server, which is the only one that gets its token. */
  readonly server?: { readonly url: string; readonly token: string | undefined };
  /** The tokens of private registries, by origin. */
  readonly registryTokens?: Readonly<Record<string, string>> | undefined;
}

export interface RemoteCall {
  readonly source: string;
  readonly version: string | undefined;
  /** The root module's folder in the repository. */
  readonly root: string;
  /** The names of the calls from the root, joined by dots, as in `modules.json`. */
  readonly key: string;
  readonly tool: "terraform" | "opentofu";
}

export interface LocatedModule {
  /** The whole package. */
  readonly revision: Revision;
  /** The module's folder in the package. */
  readonly folder: string;
  /** Names the package and its resolved version, without credentials. */
  readonly address: string;
}
