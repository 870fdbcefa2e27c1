import { expect, test } from "vitest";
import { brief, check } from "../helpers.js";

const keyedBy = (list) => `output "o" {\n  value = { for n in ${list} : n => 1 }\n}\n`;
const variable = (name, fallback) => `variable "${name}" {\n  default = ${fallback}\n}\n`;

test("what rests on a default of any type is a warning that names it", async () => {
  const report = await check(
    keyedBy('var.twice ? ["a", "a"] : ["a"]') + variable("twice", "true") + variable("other", "1"),
  );
  expect(brief(report)).toEqual(["main.tf:2 duplicate-for-key/warning"]);
  expect(report.findings[0].explanation).toContain("the default of `var.twice`;");
});

test("what holds for any value stays an error", async () => {
  const report = await check(keyedBy("[var.name, var.name]") + variable("name", '"a"'));
  expect(brief(report)).toEqual(["main.tf:2 duplicate-for-key/error"]);
});

test.each([
  ["a warning", "", "warning"],
  ["a notice if required variables are unset too", 'variable "region" {}\n', "notice"],
])("what needs a blank default is %s", async (_, more, severity) => {
  const report = await check(keyedBy('[var.name, ""]') + variable("name", '""') + more);
  expect(brief(report)).toEqual([`main.tf:2 duplicate-for-key/${severity}`]);
});

test.each([
  ["modules/names", "notice"],
  ["cloud_modules/names", "notice"],
  ["live", "warning"],
])("reading from a blank default in %s is a %s", async (folder, severity) => {
  const report = await check({
    [`${folder}/main.tf`]: keyedBy("var.team.names") + variable("team", "{}"),
  });
  expect(brief(report)).toEqual([`${folder}/main.tf:2 invalid-index/${severity}`]);
});

const needsKey = (fallback) => `\
variable "key" {
  default = ${fallback}
  validation {
    condition     = var.encrypt ? length(var.key) > 3 : true
    error_message = "Encryption needs a key."
  }
}
${variable("encrypt", "true")}`;

test.each([
  ["a blank in a module to be called", "modules/disk", needsKey('""'), "notice"],
  ["a blank beside an unset variable", "live", `${needsKey('""')}variable "zone" {}\n`, "notice"],
  ["a blank in a root that has all its values", "live", needsKey('""'), "warning"],
  ["a default that is not blank", "modules/disk", needsKey('"abc"'), "warning"],
])("a validation that refuses %s", async (_, folder, text, severity) => {
  const report = await check({ [`${folder}/main.tf`]: text });
  expect(brief(report)).toEqual([`${folder}/main.tf:1 failed-condition/${severity}`]);
  expect(report.findings[0].explanation).toMatch(/default of `var\.key`/);
});

const BY_WORKSPACE = keyedBy('{ qa = ["a", "a"], uat = ["a"] }[terraform.workspace]');

test("an error in an inferred workspace is a warning, and names the workspace", async () => {
  const report = await check(BY_WORKSPACE);
  expect(brief(report)).toEqual(["main.tf:2 duplicate-for-key/warning"]);
  expect(report.findings[0].environments).toEqual(["workspace qa"]);
});

test("it is an error if the workspace is stated, or plays no part", async () => {
  const stated = {
    "main.tf": BY_WORKSPACE,
    ".planahead.yml": "var-files:\n  .: [workspace: qa]\n",
  };
  expect(brief(await check(stated))).toEqual(["main.tf:2 duplicate-for-key/error"]);
  const apart = `${keyedBy('["a", "a"]')}output "p" {\n  value = { qa = 1 }[terraform.workspace]\n}\n`;
  expect(brief(await check(apart))).toEqual(["main.tf:2 duplicate-for-key/error"]);
});

const LIBRARY = {
  "modules/used/main.tf": "",
  "modules/spare/main.tf": 'output "o" {\n  value = local.gone\n}\n',
};
const CALL = 'module "m" {\n  source = "../modules/used"\n}\n';
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

test("an error is a warning in a module that the repository's deployments leave unused", async () => {
  const report = await check({ ...LIBRARY, "live/main.tf": CALL + BACKEND });
  expect(brief(report)).toEqual(["modules/spare/main.tf:2 undeclared-reference/warning"]);
  expect(report.findings[0].explanation).toContain(
    "Nothing in this repository calls `modules/spare`",
  );
});

test("it stays an error where the modules are for other repositories", async () => {
  const report = await check({ ...LIBRARY, "example/main.tf": CALL });
  expect(brief(report)).toEqual(["modules/spare/main.tf:2 undeclared-reference/error"]);
});
