/** Follows an HTTPS module address to the archive or git repository that it stands for. */
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { MEGABYTE } from "../source/store.ts";
import { code } from "../support/wording.ts";
import type { Cache } from "./cache.ts";
import type { Hosts, RequestKind } from "./hosts.ts";
import { get, type HttpReply, MOST_REDIRECTS, type TransferLimits } from "./https.ts";
import { type GitPackage, type ModuleSource, nameOf, parseSource } from "./module-source.ts";
import { Unavailable } from "./unavailable.ts";

const ARCHIVE_LIMITS: TransferLimits = { seconds: 120, bytes: 100 * MEGABYTE };
const ARCHIVE_EXTENSION = /\.(zip|tar|tgz|tbz2|txz|gz|bz2|xz)$/;

/** Where a package's files are. It is kept in the cache, so it holds no signed address. */
export interface PackageLocation {
  /** A repository that is still to be fetched, or an unpacked archive's entry in the cache. */
  readonly package: GitPackage | { readonly kind: "unpacked"; readonly entry: string };
  readonly folder: string;
}

export async function followSource(
  start: ModuleSource,
  kind: RequestKind,
  hosts: Hosts,
  cache: Cache,
): Promise<PackageLocation> {
  let source = start;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const { package: pack, folder } = source;
    if (pack.kind === "git") return { package: pack, folder };
    if (pack.kind !== "http")
      throw new Unavailable(
        `it is served from ${code(nameOf(pack))}, which only ${code("init")} can fetch`,
      );

    const reply = await download(hosts.check(pack.url), kind, hosts);
    const address = reply.headers["x-terraform-get"];
    if (typeof address !== "string")
      return { package: { kind: "unpacked", entry: await unpack(reply.body, cache) }, folder };
    const next = sourceGivenBy(reply, address);
    source = { package: next.package, folder: posix.join(next.folder, folder) };
  }
  throw new Unavailable("its address redirects too many times");
}

/** Reads a module source from a server's reply. It may be relative to the address asked. */
export function sourceGivenBy({ url }: HttpReply, address: string): ModuleSource {
  const isRelative = /^\.{0,2}\//.test(address) && URL.canParse(address, url.href);
  return parseSource(isRelative ? new URL(address, url).href : address);
}

async function download(url: URL, kind: RequestKind, hosts: Hosts): Promise<HttpReply> {
  const reply = await get(requestAddress(url), hosts, kind, ARCHIVE_LIMITS);
  if (reply.status >= 300)
    throw new Unavailable(`${code(reply.url.host)} answered with HTTP ${reply.status}`);
  return reply;
}

/**
 * Terraform keeps `archive` to itself, and asks an address that names no archive where the module
 * is.
 */
function requestAddress(url: URL): string {
  // The other parameters stay exactly as written, since they may be signed.
  const parameters = url.search
    .slice(1)
    .split("&")
    .filter((it) => it !== "" && !it.startsWith("archive="));
  const namesArchive = url.searchParams.has("archive") || ARCHIVE_EXTENSION.test(url.pathname);
  if (!namesArchive) parameters.push("terraform-get=1");
  const query = parameters.length > 0 ? `?${parameters.join("&")}` : "";
  return url.origin + url.pathname + query;
}

function unpack(archive: Buffer, cache: Cache): Promise<string> {
  return cache.addEntry(async (folder) => {
    const { unpackArchive } = await import("./archive.ts");
    await unpackArchive(archive, folder);
    return `archive-${createHash("sha256").update(archive).digest("hex")}`;
  });
}
