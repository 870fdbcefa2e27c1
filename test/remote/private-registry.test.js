import { readdirSync, readFileSync } from "node:fs";
import { globalAgent } from "node:https";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RemoteModules } from "../../src/remote/remote-modules.ts";
import { readSource } from "../../src/source/text.ts";
import { folderWith } from "../source/repositories.js";
import { makeCertificate, startServer } from "./servers.js";

const DOWNLOAD = "/v1/org/net/aws/1.0.0/download";
const FILES = { "./main.tf": "top", "./net-1.0/inner/main.tf": "inner" };

let registry;
let storage;
let cacheFolder;

beforeEach(async () => {
  const certificate = makeCertificate(folderWith());
  globalAgent.options.ca = certificate.cert;
  vi.stubEnv("no_proxy", "127.0.0.1");
  cacheFolder = join(folderWith(), "cache");
  registry = await startServer(certificate);
  storage = await startServer(certificate);
  registry.refusal = ({ authorization }) => authorization !== "Bearer hunter2" && 401;
  registry.routes["/.well-known/terraform.json"] = { json: { "modules.v1": "/v1/" } };
  registry.routes["/v1/org/net/aws/versions"] = {
    json: { modules: [{ versions: [{ version: "1.0.0" }] }] },
  };
});

afterEach(() => vi.unstubAllEnvs());

function zip(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
}

/** A value is a file's text, or a tar header. */
function tar(files) {
  return packTar(
    Object.entries(files).map(([name, body]) =>
      typeof body === "string"
        ? { header: { name, size: body.length }, body }
        : { header: { name, size: 0, ...body } },
    ),
  );
}

function pointTo(address) {
  registry.routes[DOWNLOAD] = { status: 204, headers: { "x-terraform-get": address } };
}

function serveArchive(body) {
  pointTo("/net.tgz");
  registry.routes["/net.tgz"] = { body };
}

function locate({ source = `${registry.host}/org/net/aws`, token = "hunter2" } = {}) {
  const fetch = {
    cacheFolder,
    allowedHosts: token ? [storage.host] : [storage.host, registry.host],
    registryTokens: token ? { [`https://${registry.host}`]: token } : {},
  };
  return new RemoteModules({ fetch }).locate({ source, root: ".", key: "a", tool: "terraform" });
}

/** Returns the module's main.tf, or the reason why it was not read. */
async function read(options) {
  const module = await locate(options);
  return module.reason ?? readSource(module.revision, `${module.folder}/main.tf`).text;
}

test.each([
  ["./net.zip", "/v1/org/net/aws/1.0.0/net.zip", () => zip(FILES), "top"],
  ["../net.tar", "/v1/org/net/aws/net.tar", () => tar(FILES), "top"],
  ["/file?archive=tar.gz", "/file", async () => gzipSync(await tar(FILES)), "top"],
  ["/net.zip//net-1.0/inner", "/net.zip", () => zip(FILES), "inner"],
  ["/file//net-1.0/*?archive=zip", "/file", () => zip(FILES), "inner"],
])("an archive at %s", async (address, path, makeArchive, expected) => {
  pointTo(address);
  registry.routes[path] = { body: await makeArchive() };
  expect(await read()).toBe(expected);
});

test("the call's subfolder is inside the registry's", async () => {
  pointTo("/net.zip//net-1.0");
  registry.routes["/net.zip"] = { body: zip(FILES) };
  expect(await read({ source: `${registry.host}/org/net/aws//inner` })).toBe("inner");
});

test("another host gets its signed query as written, and no token; neither is saved", async () => {
  pointTo("/moved");
  registry.routes["/moved"] = {
    status: 302,
    headers: { location: `https://${storage.host}/page` },
  };
  storage.routes["/page"] = {
    headers: { "x-terraform-get": "./file?z=a%2Fb&archive=zip&key=hunter2" },
  };
  storage.routes["/file"] = { body: zip(FILES) };

  expect(await read()).toBe("top");
  expect(registry.requests.at(-1).query).toBe("terraform-get=1");
  expect(storage.requests).toEqual([
    { path: "/page" },
    { path: "/file", query: "z=a%2Fb&key=hunter2" },
  ]);
  const answers = readdirSync(cacheFolder).filter((name) => name.endsWith(".json"));
  expect(answers.map((name) => readFileSync(join(cacheFolder, name))).join()).not.toContain(
    "hunter2",
  );
});

test("a run without the right token gets nothing from the cache, and is told why", async () => {
  serveArchive(zip(FILES));
  expect(await read()).toBe("top");
  expect(await read({ token: "" })).toMatch(/HTTP 401; it needs a token in `TF_TOKEN_127_0_0_1:/);
  expect(await read({ token: "expired" })).toMatch(/HTTP 401, refusing the token/);
});

test("an archive that a call names directly is fetched without the token", async () => {
  storage.routes["/net.zip"] = { body: zip(FILES) };
  serveArchive(zip(FILES));
  expect(await read({ source: `https://${storage.host}/net.zip//net-1.0/inner` })).toBe("inner");
  expect(await read({ source: `https://${registry.host}/net.tgz` })).toMatch(/HTTP 401/);
});

test.each([
  ["a tar path that leads up", () => tar({ "../../out.tf": "x" }), /leads outside/],
  ["a zip path that leads up", () => zip({ "a\\..\\..\\out.tf": "x" }), /leads outside/],
  ["a file that is also a folder", () => zip({ a: "x", "a/b": "x" }), /cannot be a file's name/],
  ["a web page", () => "<html></html>".repeat(100), /not a zip, tar or tar.gz/],
  ["half an archive", async () => gzipSync(await tar(FILES)).subarray(0, 40), /damaged/],
  [
    "too much",
    () => Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(2 ** 20)))),
    /limit of 200 MB/,
  ],
])("%s is refused", async (_, makeArchive, reason) => {
  serveArchive(await makeArchive());
  expect(await read()).toMatch(reason);
  expect(readdirSync(join(cacheFolder, ".."))).toEqual(["cache"]);
  expect(readdirSync(cacheFolder).filter((name) => !name.endsWith(".json"))).toEqual([]);
});

test("links and git's own folder are left out of an archive", async () => {
  const outside = folderWith();
  serveArchive(
    await tar({
      "main.tf": "top",
      link: { type: "symlink", linkname: outside },
      "link/a.tf": "a",
      ".git/config": "x",
    }),
  );
  const { revision } = await locate();
  expect(revision.files()).toEqual(["link/a.tf", "main.tf"]);
  expect(readdirSync(outside)).toEqual([]);
});
