import { posix } from "node:path";
import { printable } from "../support/wording.ts";

export const PUBLIC_REGISTRIES = {
  terraform: "registry.terraform.io",
  opentofu: "registry.opentofu.org",
} as const;

export interface RegistryPackage {
  readonly kind: "registry";
  /** Undefined for the tool's own public registry. */
  readonly host: string | undefined;
  /** `namespace/name/system`. */
  readonly name: string;
}

export interface GitPackage {
  readonly kind: "git";
  /** Without credentials or a query. An SSH address has become the HTTPS one of the same host. */
  readonly url: string;
  readonly ref: string | undefined;
}

/** An archive, a bucket or anything else that only `init` can fetch. */
export interface OtherPackage {
  readonly kind: "other";
  readonly text: string;
}

export type Package = RegistryPackage | GitPackage | OtherPackage;

export interface ModuleSource {
  readonly package: Package;
  readonly folder: string;
}

const REGISTRY_ADDRESS =
  /^(?:([\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?)\/)?([\w-]+\/[\w-]+\/[a-z\d]+)$/u;
const SHORTHAND = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/;
const SCP_ADDRESS = /^[\w.-]+@([^:/]+):\/?(.+)$/;

/** Reads the `source` of a module call that is not a local path. */
export function parseSource(source: string): ModuleSource {
  const queryStart = source.includes("?") ? source.indexOf("?") : source.length;
  const [address, query] = [source.slice(0, queryStart), source.slice(queryStart)];
  const separator = address.indexOf("//", address.includes("://") ? address.indexOf("://") + 3 : 0);
  const [location, subfolder] =
    separator < 0 ? [address, ""] : [address.slice(0, separator), address.slice(separator + 2)];

  const [, repository, inRepository = ""] = SHORTHAND.exec(location.replace(/^git::/, "")) ?? [];
  const folder = posix.join(".", inRepository, subfolder).replace(/\/$/, "");
  const url = repository ? new URL(`https://${repository}`) : gitUrl(location);
  if (url) {
    const ref = new URLSearchParams(query).get("ref") ?? "";
    return {
      package: {
        kind: "git",
        url: `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, "")}`,
        ref: ref || undefined,
      },
      folder,
    };
  }
  const [, host, name] = REGISTRY_ADDRESS.exec(location + query) ?? [];
  return {
    package: name
      ? { kind: "registry", host: host?.toLowerCase(), name }
      : { kind: "other", text: location + query },
    folder,
  };
}

function gitUrl(location: string): URL | undefined {
  const address = location.replace(/^git::/, "");
  const [, host, path = ""] = SCP_ADDRESS.exec(address) ?? [];
  const text = host ? `https://${host}/${path}` : address;
  if ((!host && address === location) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  const secure = `https://${url.hostname}${url.pathname}`;
  return url.protocol === "ssh:" && URL.canParse(secure) ? new URL(secure) : url;
}

/** Equal for two spellings of one package, such as the one in a call and the one that `init` records. */
export function identityOf(pack: Package): string {
  return pack.kind === "other"
    ? pack.text
    : pack.kind === "git"
      ? nameOf(pack)
      : nameOf(pack).toLowerCase();
}

/** Safe to print: a password or a signed query is left out. */
export function nameOf(pack: Package, version?: string): string {
  switch (pack.kind) {
    case "registry": {
      const isPublic =
        pack.host === undefined || Object.values<string>(PUBLIC_REGISTRIES).includes(pack.host);
      return printable(
        `${isPublic ? "" : `${pack.host}/`}${pack.name}${version ? `@${version}` : ""}`,
      );
    }
    case "git":
      return printable(
        pack.url.replace(/^https:\/\/|\.git$/g, "") + (pack.ref ? `?ref=${pack.ref}` : ""),
      );
    case "other":
      return printable(pack.text.replace(/\?.*/s, "").replace(/^(.*?:\/\/)?.*@/s, "$1"));
  }
}
