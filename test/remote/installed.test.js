import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSource } from "../../src/remote/module-source.ts";
import { RemoteModules } from "../../src/remote/remote-modules.ts";
import { folderWith } from "../source/repositories.js";

const MANIFEST = "app/.terraform/modules/modules.json";
const VPC = {
  Key: "vpc",
  Source: "registry.terraform.io/org/vpc/aws//modules/a",
  Version: "5.1.0",
  Dir: ".terraform/modules/vpc/modules/a",
};
const DNS = {
  Key: "dns",
  Source: "git::https://github.com/org/dns.git?ref=v1",
  Dir: ".terraform/modules/dns",
};

/** With no `fetch` option, so that the network is never used. */
function locate(source, version, files) {
  const workspace = folderWith({
    [MANIFEST]: JSON.stringify({ Modules: [{ Key: "", Source: "", Dir: "." }, VPC, DNS] }),
    "app/.terraform/modules/vpc/modules/a/main.tf": "",
    "app/.terraform/modules/dns/main.tf": "",
    ...files,
  });
  return new RemoteModules({ workspace }).locate({
    source,
    version,
    root: "app",
    key: "vpc",
    tool: "terraform",
  });
}

test("an installed module is its whole package", async () => {
  const { revision, ...place } = await locate("org/vpc/aws//modules/a", "~> 5.0");
  expect(place).toEqual({ folder: "modules/a", address: "org/vpc/aws@5.1.0" });
  expect(revision.files()).toEqual(["modules/a/main.tf"]);
  expect(await locate("github.com/org/dns?ref=v1")).toMatchObject({
    folder: ".",
    address: "github.com/org/dns?ref=v1",
  });
});

test.each([
  ["org/vpc/aws//modules/a", "5.2.0"],
  ["org/vpc/aws", "5.1.0"],
  ["github.com/org/dns?ref=v2"],
])("%s %s is not what is installed", async (source, version) => {
  expect((await locate(source, version)).reason).toMatch(
    /not installed; run `terraform init` first, or use `--fetch-modules`/,
  );
});

test("a manifest that is damaged, or leads outside, is not used", async () => {
  const outside = folderWith({ "main.tf": "" });
  const entries = [
    null,
    { ...DNS, Dir: 1 },
    ...[outside, ".terraform/modules/../../../..", ".terraform/modules/link"].map((Dir) => ({
      ...DNS,
      Dir,
    })),
  ];
  for (const manifest of [
    "{",
    "null",
    ...entries.map((entry) => JSON.stringify({ Modules: [entry] })),
  ]) {
    const files = { [MANIFEST]: manifest, "app/.terraform/modules/link": { link: outside } };
    expect(await locate(DNS.Source, undefined, files)).toHaveProperty("reason");
  }
});

test.each([
  ["org/vpc/aws//modules/a/", { kind: "registry", name: "org/vpc/aws" }, "modules/a"],
  ["Example.com/org/vpc/aws", { kind: "registry", host: "example.com", name: "org/vpc/aws" }, "."],
  [
    "github.com/org/repo/a/b?ref=x/y",
    { kind: "git", url: "https://github.com/org/repo", ref: "x/y" },
    "a/b",
  ],
  [
    "git@github.com:org/repo.git//a?ref=v1",
    { kind: "git", url: "https://github.com/org/repo.git", ref: "v1" },
    "a",
  ],
  ["git::ssh://git@example.com:22/repo", { kind: "git", url: "https://example.com/repo" }, "."],
  [
    "git::https://user:secret@example.com/repo.git?sshkey=secret",
    { kind: "git", url: "https://example.com/repo.git" },
    ".",
  ],
  [
    "s3::https://example.com/a.zip//b",
    { kind: "other", text: "s3::https://example.com/a.zip" },
    "b",
  ],
])("the source %s", (source, pack, folder) => {
  expect(parseSource(source)).toEqual({ package: pack, folder });
});

test("no source throws", async () => {
  const pieces = fc.constantFrom(
    "git::",
    "https://",
    "ssh://",
    "github.com/",
    "git@",
    "a",
    "/",
    "//",
    ":",
    "?ref=",
    "%",
    "[",
    " ",
    "\0",
    "..",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(pieces), async (source) => {
      expect(
        await new RemoteModules({}).locate({
          source: source.join(""),
          root: ".",
          key: "a",
          tool: "opentofu",
        }),
      ).toHaveProperty("reason");
    }),
    { seed: 1, numRuns: 2000 },
  );
});
