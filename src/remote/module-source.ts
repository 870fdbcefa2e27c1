/** Reads the `source` of a remote module, as Terraform does. */
import { posix } from "node:path";
import { printable } from "../support/wording.ts";

export const PUBLIC_REGISTRIES = {
  terraform: "registry.terraform.io",
  opentofu: "registry.opentofu.org",
} as const;

export interface RegistryPackage {
  readonly kind: "registry";
  /** It is undefined for the tool's own public registry. */
  readonly host: string | undefined;
  /** It has the form `namespace/name/system`. */
  readonly name: string;
}

export interface GitPackage {
  readonly kind: "git";
  /** It has no credentials or query. An SSH address has become the HTTPS one of the same host. */
  readonly url: string;
  readonly ref: string | undefined;
}

/** An archive, or a page that says where the module is. */
export interface HttpPackage {
  readonly kind: "http";
  /** It is as written, so it may hold a password or a signature. */
  readonly url: string;
}

/** A bucket, or anything else that only `init` can fetch. */
export interface OtherPackage {
  readonly kind: "other";
  readonly text: string;
}

export type Package = RegistryPackage | GitPackage | HttpPackage | OtherPackage;

export interface ModuleSource {
  readonly package: Package;
  readonly folder: string;
}

const REGISTRY_ADDRESS =
  /^(?:([\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?)\/)?([\w-]+\/[\w-]+\/[a-z\d]+)$/u;
const SHORTHAND = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/;
const SCP_ADDRESS = /^[\w.-]+@([^:/]+):\/?(.+)$/;

/** The source must not be a local path. */
export function parseSource(source: string): ModuleSource {
  const { location, subfolder, query } = splitSource(source);
  const [, repository, inRepository = ""] = SHORTHAND.exec(location.replace(/^git::/, "")) ?? [];
  const folder = posix.join(".", inRepository, subfolder).replace(/\/$/, "");
  const url = repository ? new URL(`https://${repository}`) : gitUrl(location);
  return { package: url ? gitPackage(url, query) : nonGitPackage(location + query), folder };
}

/** Splits `location//subfolder?query`. The two slashes after a scheme are not the separator. */
function splitSource(source: string): { location: string; subfolder: string; query: string } {
  const queryStart = source.includes("?") ? source.indexOf("?") : source.length;
  const address = source.slice(0, queryStart);
  const query = source.slice(queryStart);
  const hostStart = address.includes("://") ? address.indexOf("://") + "://".length : 0;
  const separator = address.indexOf("//", hostStart);
  if (separator < 0) return { location: address, subfolder: "", query };
  return { location: address.slice(0, separator), subfolder: address.slice(separator + 2), query };
}

function gitPackage(url: URL, query: string): GitPackage {
  const ref = new URLSearchParams(query).get("ref") ?? "";
  return {
    kind: "git",
    url: `${url.protocol}//${url.host}${url.pathname.replace(/\/$/, "")}`,
    ref: ref === "" ? undefined : ref,
  };
}

function nonGitPackage(text: string): Package {
  const [, host, name] = REGISTRY_ADDRESS.exec(text) ?? [];
  if (name) return { kind: "registry", host: host?.toLowerCase(), name };
  const url = text.replace(/^https?::/, "");
  return /^https?:\/\//.test(url) ? { kind: "http", url } : { kind: "other", text };
}

function gitUrl(location: string): URL | undefined {
  const address = location.replace(/^git::/, "");
  const [, scpHost, scpPath = ""] = SCP_ADDRESS.exec(address) ?? [];
  if (!scpHost && !location.startsWith("git::")) return undefined;
  const text = scpHost ? `https://${scpHost}/${scpPath}` : address;
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const overHttps = `https://${url.hostname}${url.pathname}`;
  return url.protocol === "ssh:" && URL.canParse(overHttps) ? new URL(overHttps) : url;
}

/** It is equal for two spellings of one package, such as a call's and the one from `init`. */
export function identityOf(pack: Package): string {
  switch (pack.kind) {
    case "registry":
      return nameOf(pack).toLowerCase();
    case "git":
      return nameOf(pack);
    case "http":
      return pack.url;
    case "other":
      return pack.text;
  }
}

/** The name is safe to print, since it leaves out a password or a signed query. */
export function nameOf(pack: Package, version?: string): string {
  switch (pack.kind) {
    case "registry":
      return printable(registryName(pack) + (version ? `@${version}` : ""));
    case "git": {
      const repository = pack.url.replace(/^https:\/\/|\.git$/g, "");
      return printable(repository + (pack.ref ? `?ref=${pack.ref}` : ""));
    }
    case "http":
      return printable(withoutSecrets(pack.url));
    case "other":
      return printable(withoutSecrets(pack.text));
  }
}

function registryName({ host, name }: RegistryPackage): string {
  const isPublic = host === undefined || Object.values<string>(PUBLIC_REGISTRIES).includes(host);
  return isPublic ? name : `${host}/${name}`;
}

/** A source as it was written, without a user, a password or any parameter but the version. */
export function withoutCredentials(source: string): string {
  const [address = "", query = ""] = source.split("?");
  const versions = query.split("&").filter((parameter) => /^(?:ref|version)=/.test(parameter));
  return [address.replace(/:\/\/.*@/s, "://"), ...versions.slice(0, 1)].join("?");
}

function withoutSecrets(address: string): string {
  return address.replace(/\?.*/s, "").replace(/^(.*?:\/\/)?.*@/s, "$1");
}
