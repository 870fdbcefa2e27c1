import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readIndexFile } from "../../src/providers/index-folder.ts";
import { formatIndex } from "../../src/providers/provider-index.ts";
import { folderWith } from "../source/repositories.js";
import { planahead } from "./run.js";

const STRINGS = ["set", "string"];
const ruleWith = (attributes) =>
  JSON.stringify({
    wall_rule: { block: { attributes: { id: { type: "string", computed: true }, ...attributes } } },
  });
const MIRROR = {
  "acme/wall/1.0.0.json": ruleWith({
    sources: { type: STRINGS, optional: true },
    targets: { type: STRINGS, optional: true },
  }),
  "acme/wall/2.1.0.json": ruleWith({
    sources: { type: STRINGS, optional: true },
    targets: { type: STRINGS, required: true },
    peers: { type: STRINGS, computed: true },
  }),
};

/** Makes the stand-in the only program on the PATH, under this name. */
function install(program) {
  const standIn = join(import.meta.dirname, "fake-terraform.js");
  const bin = folderWith({
    [program]: `#!/bin/sh\nexec "${process.execPath}" "${standIn}" "$@"\n`,
  });
  fs.chmodSync(join(bin, program), 0o755);
  vi.stubEnv("PATH", bin);
  vi.stubEnv("FAKE_MIRROR", folderWith(MIRROR));
}

const indexAt = (...path) => readIndexFile(join(...path));

afterEach(() => vi.unstubAllEnvs());

test("the index of a private provider tells check what is computed", () => {
  const top = folderWith({
    "main.tf": `
      terraform {
        required_providers {
          wall = { source = "example.com/acme/wall" }
        }
      }
      resource "wall_rule" "a" {
        targets = ["web"]
      }
      resource "terraform_data" "peer" {
        for_each = wall_rule.a.peers
      }
    `,
  });
  install("terraform");
  expect(planahead(top, "index", "example.com/acme/wall")).toMatchObject({
    status: 0,
    stdout: "example.com/acme/wall 2.1.0: acme.wall.2.jsonl\n",
  });
  vi.unstubAllEnvs();
  const { stdout } = planahead(top, "check", "--provider-schema", "acme.wall.2.jsonl");
  expect(stdout).toContain("[unknown-for-each]");
  expect(stdout).toContain("is computed by the provider");
});

test("a folder is brought up to date, and says which measurements it could not keep", () => {
  const top = folderWith();
  install("tofu");
  planahead(top, "index", "acme/wall@1.0.0", "--tool", "opentofu", "--out", "schemas");
  const old = indexAt(top, "schemas/acme.wall.1.jsonl");
  const measured = { framework: true, kept: ["sources", "targets"] };
  const entries = old.entries().map(([mode, type, it]) => [mode, type, { ...it, measured }]);
  const header = { ...old.header, measuredOn: "1.0.0" };
  fs.writeFileSync(join(top, "schemas/acme.wall.1.jsonl"), formatIndex(header, entries));

  const { stdout } = planahead(top, "index", "--tool", "opentofu", "--out", "schemas");
  expect(stdout).toContain("Plans were last measured on 1.0.0.");
  expect(stdout).toMatch(/lost what was known of their plans: wall_rule\.targets$/m);
  const fresh = indexAt(top, "schemas/acme.wall.2.jsonl");
  expect(fresh.header).toMatchObject({ release: "2.1.0", origin: "program", measuredOn: "1.0.0" });
  expect(fresh.resource("managed", "wall_rule").measured).toEqual({
    ...measured,
    kept: ["sources"],
  });
  expect(indexAt(top, "schemas/acme.wall.1.jsonl").entries()).toEqual(entries);
});

test("a provider that cannot be installed fails the run, but not the others", () => {
  const top = folderWith();
  install("terraform");
  const { status, stderr } = planahead(top, "index", "acme/door", "acme/wall");
  expect(status).toBe(2);
  expect(stderr).toContain("Failed to query available provider packages");
  expect(stderr).toContain("planahead: acme/door: `terraform init");
  expect(fs.readdirSync(top)).toEqual(["acme.wall.2.jsonl"]);
});

test("a damaged index in the folder is named, and not written over", () => {
  const top = folderWith({ "acme.wall.2.jsonl": "<<<<<<< HEAD\n" });
  install("terraform");
  const { status, stderr } = planahead(top, "index", "acme/wall");
  expect(status).toBe(2);
  expect(stderr).toContain("acme.wall.2.jsonl: not valid JSON");
  expect(fs.readFileSync(join(top, "acme.wall.2.jsonl"), "utf8")).toBe("<<<<<<< HEAD\n");
});

test.each([
  [["acme/wall"], "could not run terraform"],
  [["../acme/wall/x"], "is not a provider address"],
  [[], "name a provider to index"],
])("index %j is refused", (operands, message) => {
  install("tofu");
  const { status, stderr } = planahead(folderWith(), "index", ...operands);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});
