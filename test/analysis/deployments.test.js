// A change is judged in each deployment that it affects, against that deployment at the base.
import { describe, expect, test } from "vitest";
import { brief, checkChange } from "../helpers.js";

const keyedBy = (list) => `output "o" {\n  value = { for n in ${list} : n => 1 }\n}\n`;
const MAIN = `${keyedBy("var.names")}variable "names" {}\n`;
const BAD = 'names = ["a", "a"]\n';
const GOOD = 'names = ["a"]\n';
const FOUND = ["app/main.tf:2 duplicate-for-key/error"];

describe("new means new in that deployment", () => {
  const before = { "app/main.tf": MAIN, "envs/dev.tfvars": BAD, "envs/prod.tfvars": GOOD };

  test.each([
    ["a fault that only another had", { "envs/prod.tfvars": BAD }, ["envs/prod.tfvars"]],
    ["a new deployment's fault", { "envs/qa.tfvars": BAD }, ["envs/qa.tfvars"]],
    ["not its own old one", { "envs/dev.tfvars": `${BAD}# More.\n` }, []],
    [
      "nor that of one rewritten as JSON",
      { "envs/dev.tfvars": null, "envs/dev.tfvars.json": '{ "names": ["a", "a"] }' },
      [],
    ],
    ["not a renamed one's", { "envs/dev.tfvars": null, "envs/test.tfvars": BAD }, []],
  ])("%s", async (_, changed, expected) => {
    const { findings } = await checkChange(before, changed);
    expect(findings.flatMap(({ environments }) => environments)).toEqual(expected);
  });

  test.each(["head", "base"])("a file that the %s's settings name is followed", async (from) => {
    const naming = (file) => ({ ".planahead.yml": `var-files:\n  app: [${file}]\n` });
    const old = { "app/main.tf": MAIN, "app/a.tfvars": BAD, ...naming("a.tfvars") };
    const renamed = { "app/a.tfvars": null, "app/b.tfvars": BAD, ...naming("b.tfvars") };
    expect(brief(await checkChange(old, renamed, { settingsFrom: from }))).toEqual([]);
  });

  test("the first mention of a workspace makes no old fault new", async () => {
    const mention = 'output "p" {\n  value = terraform.workspace == "qa"\n}\n';
    const main = keyedBy('["a", "a"]');
    expect(brief(await checkChange(main, main + mention))).toEqual([]);
  });

  test("a repeat in one element is not excused by another's", async () => {
    const list = (first) => `locals {\n  l = [\n    ${first},\n    { k = 1, k = 2 },\n  ]\n}\n`;
    const report = await checkChange(list("{ k = 3 }"), list("{ k = 3, k = 4 }"));
    expect(brief(report)).toEqual(["main.tf:3 duplicate-key/error"]);
  });
});

describe("a root is affected by what it reads", () => {
  const decoding = (path) => keyedBy(`jsondecode(file(${path})).names`);
  const json = (...names) => JSON.stringify({ names });

  test.each([
    ["a path that leaves it", { "app/main.tf": decoding('"../data/x.json"') }, "data/x.json"],
    [
      "a path in another data file",
      {
        "app/main.tf": decoding('jsondecode(file("paths.json")).next'),
        "app/paths.json": '{ "next": "../data/x.json" }',
      },
      "data/x.json",
    ],
    [
      "a linked folder",
      { "app/main.tf": decoding('"data/x.json"'), "app/data": { link: "../data" } },
      "data/x.json",
    ],
    [
      "another root's variable file",
      { "app/main.tf": decoding('"../db/qa.tfvars.json"'), "db/main.tf": 'variable "names" {}\n' },
      "db/qa.tfvars.json",
    ],
  ])("%s", async (_, files, path) => {
    const report = await checkChange({ ...files, [path]: json("a") }, { [path]: json("a", "a") });
    expect(brief(report)).toEqual(FOUND);
  });

  test("a variable file that is removed from beneath another", async () => {
    const before = {
      "app/main.tf": MAIN,
      "app/terraform.tfvars": BAD,
      "envs/common.tfvars": GOOD,
      "envs/qa.tfvars": "",
    };
    expect(brief(await checkChange(before, { "envs/common.tfvars": null }))).toEqual(FOUND);
  });

  test("but not by an archive in another root", async () => {
    const before = {
      "app/main.tf": decoding('"../${var.x}.json"'),
      "db/main.tf": "",
      "db/a.jar": "a",
    };
    expect((await checkChange(before, { "db/a.jar": null })).roots).toEqual([]);
  });
});

describe("not-checked", () => {
  const call = (version) =>
    `module "m" {\n  source = "git::https://127.0.0.1/m.git?ref=${version}"\n}\n`;
  const legacy = (value) =>
    `terraform {\n  required_version = "< 0.12"\n}\nlocals {\n  "a" = ${value}\n}\n`;
  const growing = `\
locals {
  row  = range(1000)
  grid = [for _ in local.row : local.row]
}
${keyedBy("[local.grid, local.grid, local.grid]")}`;

  test.each([
    [
      "an encrypted variable file",
      { "main.tf": MAIN },
      { "qa.tfvars": "$ANSIBLE_VAULT;1.1" },
      ["qa.tfvars:1 not-checked/warning"],
    ],
    [
      "an encrypted data file",
      { "main.tf": keyedBy('yamldecode(file("x.yaml"))'), "x.yaml": "[]" },
      { "x.yaml": "$ANSIBLE_VAULT;1.1" },
      ["x.yaml:1 not-checked/warning"],
    ],
    [
      "but not one that stays as it was",
      { "main.tf": keyedBy('yamldecode(file("x.yaml"))'), "x.yaml": "$ANSIBLE_VAULT;1.1" },
      { "more.tf": "" },
      [],
    ],
    [
      "a file that feeds nothing",
      { "app/main.tf": MAIN },
      { "old/x.tfvars": "other = 1\n" },
      ["old/x.tfvars:1 not-checked/warning"],
    ],
    ["a changed call of an unread module", call("1"), call("2"), ["main.tf:1 not-checked/notice"]],
    ["but not an unchanged one", call("1"), `${call("1")}# More.\n`, []],
    ["code for 0.11 that does not parse", legacy(1), legacy(2), ["main.tf:1 not-checked/warning"]],
    ["a limit", "", growing, ["main.tf:6 not-checked/warning"]],
  ])("%s", async (_, before, changed, expected) => {
    expect(brief(await checkChange(before, changed))).toEqual(expected);
  });
});
