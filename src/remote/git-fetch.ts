import { readdirSync, statSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../source/errors.ts";
import { gitAsync } from "../source/git.ts";
import { initScratchRepository, type ObjectFormat } from "../source/scratch-repository.ts";
import { MEGABYTE } from "../source/store.ts";
import { code } from "../support/wording.ts";
import { type Answer, type Cache, LIFETIMES } from "./cache.ts";
import type { Hosts } from "./hosts.ts";
import { get } from "./https.ts";
import type { GitPackage } from "./module-source.ts";
import { Unavailable } from "./unavailable.ts";

const FETCH_SECONDS = 120;
const PACKAGE_SIZE_LIMIT = 200 * MEGABYTE;
const OTHER_FORMAT = /mismatched algorithms|does not support this repository.s object format/;
const ADVERTISEMENT = "/info/refs?service=git-upload-pack";

/** Leaves out what would make the name a refspec or a revision expression. */
const PLAIN_REF = /^(?![-+])[^\s\p{Cc}:*^~?[\\]+$/u;

/** Brings the package's commit into the cache, and answers with its id. */
export async function fetchCommit(
  { url, ref = "HEAD" }: GitPackage,
  hosts: Hosts,
  cache: Cache,
): Promise<Answer> {
  if (!PLAIN_REF.test(ref))
    throw new Unavailable(`${code(ref)} is not the name of a branch, tag or commit`);
  return cache.addRepository(async (folder) => {
    try {
      return await fetchInEitherFormat(folder, hosts.check(url), ref, hosts).catch(
        async (error: unknown) => {
          const moved = error instanceof UserError && (await newAddress(url, hosts));
          if (!moved) throw error;
          return fetchInEitherFormat(folder, moved, ref, hosts);
        },
      );
    } catch (error) {
      throw error instanceof UserError ? new Unavailable(code(error.message, 200)) : error;
    }
  });
}

/** Git would follow a redirect to any host, with the token, so it follows none and we ask where a repository has gone. */
async function newAddress(url: string, hosts: Hosts): Promise<URL | undefined> {
  const reply = await get(url + ADVERTISEMENT, hosts, "git");
  if ([401, 403, 404].includes(reply.status))
    throw new Unavailable(`the repository is private or does not exist (HTTP ${reply.status})`);
  const address = reply.url.origin + reply.url.pathname.replace(/\/info\/refs$/, "");
  return address === url ? undefined : hosts.check(address);
}

/** A server tells its hash function only once a fetch has begun, so the common one is tried first. */
async function fetchInEitherFormat(
  folder: string,
  url: URL,
  ref: string,
  hosts: Hosts,
): Promise<Answer> {
  const fetchAs = async (format: ObjectFormat): Promise<Answer> => {
    await rm(join(folder, ".git"), { recursive: true, force: true });
    initScratchRepository(folder, format);
    return fetchRef(folder, url, ref, hosts);
  };
  try {
    return await fetchAs(/^[\da-f]{64}$/.test(ref) ? "sha256" : "sha1");
  } catch (error) {
    if (error instanceof UserError && OTHER_FORMAT.test(error.message)) return fetchAs("sha256");
    throw error;
  }
}

async function fetchRef(folder: string, url: URL, ref: string, hosts: Hosts): Promise<Answer> {
  let revision = "FETCH_HEAD";
  try {
    await download(folder, url, ["--depth=1"], [ref], hosts);
  } catch (error) {
    // A server cannot be asked for a shortened commit id; only the history tells what it stands for.
    if (!(error instanceof UserError) || !/^[\da-f]{4,39}$/.test(ref)) throw error;
    await download(
      folder,
      url,
      [],
      ["refs/heads/*:refs/remotes/origin/*", "refs/tags/*:refs/tags/*"],
      hosts,
    );
    revision = ref;
  }
  const commit = (
    await gitAsync(folder, ["rev-parse", "--verify"], { operands: [`${revision}^{commit}`] })
  ).trim();
  const isTag = /^\w+\t\ttag '/.test(await readFile(join(folder, ".git", "FETCH_HEAD"), "utf8"));
  return {
    value: commit,
    lifetime: commit.startsWith(ref)
      ? LIFETIMES.fixed
      : isTag
        ? LIFETIMES.released
        : LIFETIMES.moving,
  };
}

async function download(
  folder: string,
  url: URL,
  flags: readonly string[],
  refs: readonly string[],
  hosts: Hosts,
): Promise<void> {
  const authorization = hosts.authorizationFor(url);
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
