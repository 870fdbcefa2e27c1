import { execFile } from "node:child_process";
import { readdirSync, rmSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { globalAgent } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RemoteModules } from "../../src/remote/remote-modules.ts";
import { readSource } from "../../src/source/text.ts";
import { commit, folderWith, runGit, write } from "../source/repositories.js";
import { listen, makeCertificate, startServer } from "./servers.js";

const CALL = { root: ".", key: "a", tool: "terraform" };
let certificate, origin, first, server, cacheFolder;

beforeEach(async () => {
  certificate = makeCertificate(folderWith());
  globalAgent.options.ca = certificate.cert;
  vi.stubEnv("GIT_SSL_CAINFO", certificate.file);
  vi.stubEnv("no_proxy", "127.0.0.1");
  origin = folderWith();
  cacheFolder = folderWith();
  first = commit(origin, { "main.tf": "one", "modules/a/main.tf": "inner" }).commit;
  runGit(origin, "tag", "--annotate", "--message=first", "v1");
  commit(origin, { "main.tf": "two" });
  server = await startServer(certificate, origin);
  Object.assign(server.routes, {
    "/.well-known/terraform.json": { json: { "modules.v1": "/v1/" } },
    "/v1/org/net/aws/versions": {
      json: {
        modules: [{ versions: ["1.0.0", "2.0.0", "3.0.0-rc1"].map((version) => ({ version })) }],
      },
    },
    "/v1/org/net/aws/1.0.0/download": {
      status: 204,
      headers: { "x-terraform-get": `${server.source}?ref=v1` },
    },
    "/v1/org/net/aws/2.0.0/download": { json: { location: `${server.source}?ref=main` } },
  });
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

const newRun = (options) =>
  new RemoteModules({ fetch: { cacheFolder, allowedHosts: [server.host], ...options } });
const fetches = () =>
  server.requests.filter(({ path }) => path === "/org/repo.git/info/refs").length;
const redirect = (location) => ({ status: 301, headers: { location } });

/** The module's main.tf, or the reason. */
async function read(source, { version, run = newRun() } = {}) {
  const module = await run.locate({ ...CALL, source, version });
  return module.reason ?? readSource(module.revision, `${module.folder}/main.tf`).text;
}

test("a git source, by any kind of ref", async () => {
  const suffixes = [
    "",
    "?ref=main",
    "?ref=v1&depth=1",
    `?ref=${first}`,
    `?ref=${first.slice(0, 8)}`,
    "//modules/a?ref=v1",
  ];
  const run = newRun();
  expect(
    await Promise.all(suffixes.map((suffix) => read(server.source + suffix, { run }))),
  ).toEqual(["two", "two", "one", "one", "one", "inner"]);
});

test("a registry source, in Terraform's and OpenTofu's form", async () => {
  const source = `${server.host}/org/net/aws`;
  expect([await read(source, { version: "~> 1.0" }), await read(source)]).toEqual(["one", "two"]);
  expect(await newRun().locate({ ...CALL, source: `${source}//modules/a` })).toMatchObject({
    folder: "modules/a",
    address: `${source}@2.0.0`,
  });
});

test("what cannot be fetched has a reason", async () => {
  server.routes["/v1/org/odd/aws/versions"] = { json: { modules: 3 } };
  server.routes["/v1/org/net/aws/1.0.0/download"].headers["x-terraform-get"] =
    `s3::https://${server.host}/a.zip?signature=secret`;
  const cases = [
    [`${server.source}?ref=absent`, /couldn't find remote ref absent/],
    [`${server.source}?ref=--upload-pack=x`, /not the name of a branch/],
    [`${server.source}?ref=main:other`, /not the name of a branch/],
    [`${server.source}//absent`, /no folder `absent`/],
    [`${server.source}//../..`, /no folder/],
    [`git::https://user:secret@${server.host}/org/private.git`, /private or does not exist/],
    [`git::http://${server.host}/org/repo.git`, /only over HTTPS/],
    [`git::file://${origin}`, /only over HTTPS/],
    [`https://user:secret@${server.host}/a.zip?key=secret`, /HTTP 404/],
    [`s3::https://${server.host}/a.zip?key=secret`, /only git, registry and HTTPS sources/],
    [`${server.host}/org/absent/aws`, /HTTP 404/],
    [`${server.host}/org/odd/aws`, /did not answer as a module registry/],
    [`${server.host}/org/net/aws`, /no version that matches `> 2.0`/, "> 2.0"],
    [`${server.host}/org/net/aws`, /only `init` can fetch/, "1.0.0"],
  ];
  for (const [source, expected, version] of cases) {
    const reason = await read(source, { version });
    expect(reason).toMatch(expected);
    expect(reason).not.toContain("secret");
  }
  expect(
    await read(server.source, { run: newRun({ cacheFolder: join(origin, "main.tf/cache") }) }),
  ).toMatch(/cannot be written/);
});

test("no request goes to a host that is not allowed, however it is named", async () => {
  const other = await startServer(certificate, origin);
  server.routes["/org/moved.git/info/refs"] = redirect(
    `https://${other.host}/org/repo.git/info/refs?service=git-upload-pack`,
  );
  server.routes["/v1/org/moved/aws/versions"] = redirect(`https://${other.host}/versions`);
  server.routes["/v1/org/net/aws/2.0.0/download"].json.location = other.source;
  const indirect = [
    `git::https://${server.host}/org/moved.git`,
    `${server.host}/org/moved/aws`,
    `${server.host}/org/net/aws`,
  ];
  for (const source of [other.source, `${other.host}/org/net/aws`, ...indirect]) {
    expect(await read(source)).toContain(`\`${other.host}\` is not an allowed host`);
  }
  expect(other.requests).toEqual([]);
});

test("a moved repository is followed, and the token stays with its own server", async () => {
  const other = await startServer(certificate, origin);
  server.routes["/org/moved.git/info/refs"] = redirect(
    `https://${other.host}/org/repo.git/info/refs?service=git-upload-pack`,
  );
  const run = newRun({
    allowedHosts: [`https://${other.host}`],
    server: { url: `https://${server.host}`, token: "token" },
  });
  expect(await read(`git::https://${server.host}/org/moved.git`, { run })).toBe("two");
  const credentials = ({ requests }) => [
    ...new Set(requests.map(({ authorization }) => authorization)),
  ];
  expect([credentials(server), credentials(other)]).toEqual([
    [`Basic ${btoa("x-access-token:token")}`],
    [undefined],
  ]);
});

test("a token that an IP allow list refuses is left out of a second try", async () => {
  const newRunWithToken = () =>
    newRun({ server: { url: `https://${server.host}`, token: "token" } });
  server.refusal = ({ authorization }) => authorization && 403;
  expect(await read(server.source, { run: newRunWithToken() })).toBe("two");
  expect(
    await read(`git::https://${server.host}/org/private.git`, { run: newRunWithToken() }),
  ).toContain("the server refused the token (HTTP 403), and the repository is not public");
});

test("a repository of either hash function is read, whatever git's defaults are", async () => {
  const modern = folderWith();
  runGit(modern, "init", "--object-format=sha256");
  commit(modern, { "main.tf": "sha256" });
  const other = await startServer(certificate, modern);
  const home = folderWith({ config: "[safe]\n  bareRepository = explicit\n" });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, "config"));
  vi.stubEnv("GIT_DEFAULT_HASH", "sha256");
  const run = newRun({ allowedHosts: [server.host, other.host] });
  expect(await read(server.source, { run })).toBe("two");
  expect(await read(other.source, { run })).toBe("sha256");
});

test("a branch is fetched again after minutes, a tag after a day, and a commit never", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const readAfter = async (minutes) => {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    const [branch] = await Promise.all(
      ["main", "v1", first].map((ref) => read(`${server.source}?ref=${ref}`)),
    );
    return [branch, fetches()];
  };
  expect(await readAfter(0)).toEqual(["two", 3]);
  commit(origin, { "main.tf": "three" });
  expect([await readAfter(5), await readAfter(10), await readAfter(25 * 60)]).toEqual([
    ["two", 3],
    ["three", 4],
    ["three", 6],
  ]);
});

test("a damaged cache and an abandoned lock are overcome", async () => {
  const source = `${server.source}?ref=${first}`;
  await read(source);
  rmSync(join(cacheFolder, `commit-${first}`), { recursive: true });
  const lock = `${readdirSync(cacheFolder)[0]}.lock`;
  utimesSync(join(write(cacheFolder, { [lock]: "" }), lock), 1, 1);
  expect(await read(source)).toBe("one");
});

test("processes that share a cache fetch once, through the proxy", async () => {
  const tunnels = [];
  const proxy = await listen(
    createServer().on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      pipeline(
        socket,
        connect(Number(server.host.split(":")[1]), "127.0.0.1"),
        socket,
        () => undefined,
      );
    }),
  );
  const script = `
    import { RemoteModules } from ${JSON.stringify(new URL("../../src/remote/remote-modules.ts", import.meta.url))};
    const modules = new RemoteModules(${JSON.stringify({ fetch: { cacheFolder, allowedHosts: [server.host] } })});
    const { address, reason } = await modules.locate(${JSON.stringify({ ...CALL, source: `${server.host}/org/net/aws` })});
    process.stdout.write(address ?? reason);`;
  const env = {
    PATH: process.env.PATH,
    https_proxy: `http://${proxy}`,
    NODE_EXTRA_CA_CERTS: certificate.file,
    GIT_SSL_CAINFO: certificate.file,
  };
  const runs = [1, 2, 3].map(() =>
    promisify(execFile)(
      process.execPath,
      ["--import=tsx", "--input-type=module", "--eval", script],
      { env },
    ),
  );
  for (const { stdout } of await Promise.all(runs))
    expect(stdout).toBe(`${server.host}/org/net/aws@2.0.0`);
  expect(fetches()).toBe(1);
  expect(tunnels).toEqual(Array(4).fill(server.host));
});
