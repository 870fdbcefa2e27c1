// With a base, a report is what full checks of the two revisions differ by, deployment by deployment.
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "../../src/run/analyse.ts";
import { commit, folderWith, write } from "../source/repositories.js";

const keyed = (name, list) => `output "${name}" {\n  value = { for n in ${list} : n => 1 }\n}\n`;
const assigning = (variable) => (list) => `${variable} = ${list}\n`;
const asData = (list) => `{ "names": ${list} }\n`;

/** Roots of each style. Every list that they take collides if it repeats a name. */
const FIXED = {
  "modules/names/main.tf": `variable "names" {}\n${keyed("own", "var.names")}`,
  "stacks/db/main.tf": `variable "db" {}\nvariable "all" {}\n${keyed("db", "var.db")}${keyed("all", "var.all")}`,
  "stacks/web/main.tf": `variable "all" {}\nvariable "web" {}\n${keyed("web", "concat(var.all, var.web)")}`,
  "shop/main.tf": keyed("shop", 'jsondecode(file("config/${terraform.workspace}.json")).names'),
  "far/main.tf": keyed("far", 'jsondecode(file("${path.module}/../data/far.json")).names'),
  "linked/main.tf": keyed("linked", 'jsondecode(file("names.json")).names'),
  "linked/names.json": { link: "../data/linked.json" },
  "named/main.tf": `variable "named" {}\n${keyed("named", "var.named")}`,
  "served/main.tf": `variable "served" {}\n${keyed("served", "var.served")}`,
  ".planahead.yml": "var-files:\n  named:\n    - ../data/first.tfvars\n",
  "atlantis.yaml": "projects:\n  - { dir: served, workspace: qa }\n",
};

/** How each input is written, given its list. */
const INPUTS = {
  "values/qa/common.tfvars": assigning("all"),
  "values/qa/db.tfvars": assigning("db"),
  "values/qa/web.tfvars": assigning("web"),
  "values/live/common.tfvars": assigning("all"),
  "values/live/db.tfvars": assigning("db"),
  "shop/config/blue.json": asData,
  "shop/config/green.json": asData,
  "data/far.json": asData,
  "data/linked.json": asData,
  "data/first.tfvars": assigning("named"),
  "served/env/qa.tfvars": assigning("served"),
  "caller/main.tf": (list) =>
    `module "m" {\n  source = "../modules/names"\n  names  = ${list}\n}\n`,
};
const PATHS = Object.keys(INPUTS);
const list = fc.constantFrom("[]", '["a"]', '["a", "a"]');

const faultsIn = ({ findings }) =>
  findings
    .flatMap(({ rule, severity, file, line, environments }) =>
      (environments.length > 0 ? environments : [""]).map(
        (name) => `${rule}/${severity} ${file}:${line} ${name}`,
      ),
    )
    .sort();

test("an edit to one input reports exactly the faults that it adds", async () => {
  const lists = fc.array(list, { minLength: PATHS.length, maxLength: PATHS.length });
  let added = 0;
  for (const [index, path] of PATHS.entries()) {
    const property = fc.asyncProperty(lists, list, async (before, edited) => {
      const top = folderWith();
      const inputs = PATHS.map((it, at) => [it, INPUTS[it](before[at])]);
      const base = commit(top, { ...FIXED, ...Object.fromEntries(inputs) });
      write(top, { [path]: INPUTS[path](edited) });
      const head = { kind: "directory", top };

      const old = faultsIn(await analyse({ head: base }));
      const expected = faultsIn(await analyse({ head })).filter((fault) => !old.includes(fault));
      expect(faultsIn(await analyse({ head, base }))).toEqual(expected);
      added += expected.length;
    });
    // The first run of each input always brings a fault.
    const examples = [[PATHS.map(() => "[]"), '["a", "a"]']];
    await fc.assert(property, { seed: index, numRuns: 2, examples });
  }
  expect(added).toBeGreaterThanOrEqual(PATHS.length);
}, 120_000);
