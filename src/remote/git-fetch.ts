/** Fetches one commit of a module's git repository into the cache. */
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../source/errors.ts";
import { gitAsync } from "../source/git.ts";
import { initScratchRepository, type ObjectFormat } from "../source/scratch-repository.ts";
import { MEGABYTE, PACKAGE_SIZE_LIMIT } from "../source/store.ts";
import { code } from "../support/wording.ts";
import { type Cache, type CacheableAnswer, LIFETIMES } from "./cache.ts";
import type { Hosts } from "./hosts.ts";
import { get } from "./https.ts";
import type { GitPackage } from "./module-source.ts";
import { Unavailable } from "./unavailable.ts";

const FETCH_SECONDS = 120;
const LONGEST_REASON = 200;
const ADVERTISEMENT = "/info/refs?service=git-upload-pack";
const OTHER_OBJECT_FORMAT = /mismatched algorithms|object format/;
const ALL_REFS = ["refs/heads/*:refs/remotes/origin/*", "refs/tags/*:refs/tags/*"];
const SHORT_COMMIT_ID = /^[\da-f]{4,39}$/;

/** Leaves out what would make the name a refspec or a revision expression. */
const PLAIN_REF = /^(?![-+])[^\s\p{Cc}:*^~?[\\]+$/u;

interface GitServer {
  readonly url: URL;
  readonly authorization: string | undefined;
}

export async function fetchCommit(
  { url, ref = "HEAD" }: GitPackage,
  hosts: Hosts,
  cache: Cache,
): Promise<CacheableAnswer<{ commit: string; entry: string }>> {
  if (!PLAIN_REF.test(ref))
    throw new Unavailable(`${code(ref)} is not the name of a branch, tag or commit`);
  let commit = "";
  let lifetime = 0;
  try {
    const entry = await cache.addEntry(async (folder) => {
      commit = await fetchWithRetry(folder, hosts.check(url), ref, hosts);
      lifetime = lifetimeOf(ref, commit, folder);
      return `commit-${commit}`;
    });
    return { value: { commit, entry }, lifetime, entry };
  } catch (error) {
    throw error instanceof UserError ? new Unavailable(code(error.message, LONGEST_REASON)) : error;
  }
}

async function fetchWithRetry(
  folder: string,
  url: URL,
  ref: string,
  hosts: Hosts,
): Promise<string> {
  const first = { url, authorization: hosts.authorizationFor(url, "git") };
  try {
    return await fetchInEitherFormat(folder, first, ref);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const second = await probe(url, hosts);
    if (second.url.href === url.href && second.authorization === first.authorization) throw error;
    return fetchInEitherFormat(folder, second, ref);
  }
}

/**
 * Asks where the repository is, and whether to send the token there. Git follows no redirect, since
 * it would take the token to any host. An IP allow list refuses a token even for a public
 * repository.
 */
async function probe(url: URL, hosts: Hosts): Promise<GitServer> {
  const first = await get(url.href + ADVERTISEMENT, hosts, "git");
  const hadToken = hosts.authorizationFor(first.url, "git") !== undefined;
  const isTokenRefused = hadToken && [401, 403].includes(first.status);
  const kind = isTokenRefused ? "anonymous" : "git";
  const reply = isTokenRefused ? await get(first.url.href, hosts, kind) : first;
  if ([401, 403, 404].includes(reply.status)) {
    throw new Unavailable(
      isTokenRefused
        ? `the server refused the token (HTTP ${first.status}), and the repository is not public`
        : `the repository is private or does not exist (HTTP ${reply.status})`,
    );
  }
  const found = hosts.check(reply.url.origin + reply.url.pathname.replace(/\/info\/refs$/, ""));
  return { url: found, authorization: hosts.authorizationFor(found, kind) };
}

/** A server tells its hash function only during a fetch, so the common one is tried first. */
async function fetchInEitherFormat(
  folder: string,
  server: GitServer,
  ref: string,
): Promise<string> {
  const fetchAs = (format: ObjectFormat): Promise<string> => {
    rmSync(join(folder, ".git"), { recursive: true, force: true });
    initScratchRepository(folder, format);
    return fetchRef(folder, server, ref);
  };
  try {
    return await fetchAs(/^[\da-f]{64}$/.test(ref) ? "sha256" : "sha1");
  } catch (error) {
    if (error instanceof UserError && OTHER_OBJECT_FORMAT.test(error.message))
      return fetchAs("sha256");
    throw error;
  }
}

/** Returns the commit's id. */
async function fetchRef(folder: string, server: GitServer, ref: string): Promise<string> {
  let revision = "FETCH_HEAD";
  try {
    await fetchWithinLimits(folder, server, ["--depth=1"], [ref]);
  } catch (error) {
    // A server cannot be asked for a shortened commit id; only the history can expand it.
    if (!(error instanceof UserError) || !SHORT_COMMIT_ID.test(ref)) throw error;
    await fetchWithinLimits(folder, server, [], ALL_REFS);
    revision = ref;
  }
  const commit = await gitAsync(folder, ["rev-parse", "--verify"], {
    operands: [`${revision}^{commit}`],
  });
  return commit.trim();
}

function lifetimeOf(ref: string, commit: string, folder: string): number {
  if (commit.startsWith(ref)) return LIFETIMES.fixed;
  const isTag = /^\w+\t\ttag '/.test(readFileSync(join(folder, ".git", "FETCH_HEAD"), "utf8"));
  return isTag ? LIFETIMES.released : LIFETIMES.moving;
}

async function fetchWithinLimits(
  folder: string,
  { url, authorization }: GitServer,
  flags: readonly string[],
  refs: readonly string[],
): Promise<void> {
  const limits = new AbortController();
  const deadline = Date.now() + FETCH_SECONDS * 1000;
  const watch = setInterval(() => {
    if (Date.now() > deadline) limits.abort(`fetching it took more than ${FETCH_SECONDS} seconds`);
    if (sizeOfPacks(folder) > PACKAGE_SIZE_LIMIT)
      limits.abort(`it is larger than the limit of ${PACKAGE_SIZE_LIMIT / MEGABYTE} MB`);
  }, 100);
  try {
    await gitAsync(folder, ["fetch", "--quiet", "--no-tags", ...flags], {
      operands: [url.href, ...refs],
      config: {
        "http.followRedirects": "false",
        "http.lowSpeedLimit": "1",
        "http.lowSpeedTime": "30",
        "fetch.unpackLimit": "1",
        ...(authorization && {
          [`http.${url.origin}/.extraHeader`]: `Authorization: ${authorization}`,
        }),
      },
      env: { GIT_ALLOW_PROTOCOL: "https", GIT_ASKPASS: "", GCM_INTERACTIVE: "never" },
      signal: limits.signal,
    });
  } catch (error) {
    throw limits.signal.aborted ? new Unavailable(String(limits.signal.reason)) : error;
  } finally {
    clearInterval(watch);
  }
}

function sizeOfPacks(repository: string): number {
  const packs = join(repository, ".git", "objects", "pack");
  return readdirSync(packs).reduce(
    (total, name) => total + (statSync(join(packs, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}
