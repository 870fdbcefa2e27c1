import { expect, test } from "vitest";
import { reachBetween } from "../../src/analysis/reach/difference.ts";
import { mayRead } from "../../src/analysis/reach/file-readers.ts";
import { reachedIn } from "../../src/analysis/reach/reach.ts";
import { analyse } from "../../src/run/analyse.ts";
import { brief, checkChange, rootWith } from "../helpers.js";
import { folderWith } from "../source/repositories.js";

/** The declarations of the head that a change reaches, each after its folder. */
async function reached(before, changed, plans = "all") {
  const head = await rootWith({ ...before, ...changed });
  const paths = Object.keys(changed);
  const reach = reachBetween(
    head,
    await rootWith(before),
    (it, module) => mayRead(it, module, paths),
    plans,
  );
  return head.configuration.modules.flatMap((module) =>
    reachedIn(module, reach).map(({ address }) => `${module.folder} ${address}`),
  );
}

const WITH_MODULE = {
  "locals.tf": `
    locals {
      name = "a"
    }`,
  "main.tf": `
    module "m" {
      source = "./m"
      name   = local.name
      size   = 1
    }
    output "name" {
      value = module.m.name
    }
    output "size" {
      value = module.m.size
    }`,
  "m/main.tf": `
    variable "name" {}
    variable "size" {}
    output "name" {
      value = var.name
    }
    output "size" {
      value = var.size
    }`,
};

test("a difference goes into a module by its argument, and out by the outputs that read it", async () => {
  const changed = { "locals.tf": WITH_MODULE["locals.tf"].replace('"a"', '"b"') };
  expect(await reached(WITH_MODULE, changed)).toEqual([
    ". local.name",
    ". module.m",
    ". output.name",
    "m var.name",
    "m output.name",
  ]);
});

test("a comment reaches nothing", async () => {
  const changed = { "main.tf": `# A comment.\n${WITH_MODULE["main.tf"]}` };
  expect(await reached(WITH_MODULE, changed)).toEqual([]);
});

test("a data file reaches what may read it, even through a template", async () => {
  const before = {
    "main.tf": `
      locals {
        named    = file("\${path.module}/a.json")
        other    = file("b.json")
        computed = file(var.path)
        plain    = templatefile("\${path.module}/plain.tftpl", {})
        nested   = templatefile("\${path.module}/nested.tftpl", {})
      }`,
    "plain.tftpl": "text",
    "nested.tftpl": '${file("a.json")}',
  };
  expect(await reached(before, { "a.json": "{}" })).toEqual([
    ". local.named",
    ". local.computed",
    ". local.nested",
  ]);
});

test("a new resource in a module defers a read that depends on the module", async () => {
  const before = {
    "main.tf": `
      module "m" {
        source = "./m"
      }
      data "aws_availability_zones" "all" {
        depends_on = [module.m]
      }
      resource "terraform_data" "each" {
        count = length(data.aws_availability_zones.all.names)
      }`,
    "m/main.tf": "",
  };
  const report = await checkChange(before, { "m/main.tf": `resource "terraform_data" "new" {}` });
  expect(brief(report)).toEqual(["main.tf:9 unknown-count/error"]);
});

test("a new name clashes with one in a module that the change does not reach", async () => {
  const queue = `
    resource "aws_sqs_queue" "jobs" {
      name = "jobs"
    }`;
  const before = { "main.tf": `module "m" { source = "./m" }`, "m/main.tf": queue };
  const { findings } = await checkChange(before, { "queue.tf": queue });
  expect(findings.map(({ rule }) => rule)).toEqual(["duplicate-identity"]);
});

test("a finding that is only met on the way to a change is not new", async () => {
  const before = {
    "main.tf": `
      locals {
        names = zipmap(["a", "a"], [1, 2])
      }`,
  };
  const changed = {
    "outputs.tf": `output "names" { value = { for k, v in local.names : v => k } }`,
  };
  expect(brief(await checkChange(before, changed))).toEqual([]);
});

const WAITING_CALL = {
  "first.tf": `resource "terraform_data" "first" {}`,
  "main.tf": `
    module "m" {
      source     = "./m"
      depends_on = [terraform_data.first]
    }`,
  "m/main.tf": `
    data "aws_region" "here" {}
    resource "terraform_data" "reader" {
      input = data.aws_region.here.name
    }
    resource "terraform_data" "other" {}`,
};
const NEW_FIRST = { "first.tf": `resource "terraform_data" "first" { input = 1 }` };

test("what a call waits for reaches the data sources under it, and nothing beside them", async () => {
  expect(await reached(WAITING_CALL, NEW_FIRST)).toEqual([
    ". terraform_data.first",
    ". module.m",
    "m data.aws_region.here",
    "m terraform_data.reader",
  ]);
});

test("where everything exists, waiting reaches nothing", async () => {
  expect(await reached(WAITING_CALL, NEW_FIRST, "settled")).toEqual([". terraform_data.first"]);
});

test("a finding that is written outside the block which shows it holds in every deployment", async () => {
  const top = folderWith({
    "main.tf": `
      variable "size" {}
      locals {
        names = ["a", "a"]
      }
      resource "terraform_data" "each" {
        for_each = toset(local.names)
      }`,
    "dev.tfvars": "size = 1",
    "prod.tfvars": "size = 2",
  });
  const { findings } = await analyse({ head: { kind: "directory", top } });
  expect(findings).toMatchObject([{ environments: ["dev.tfvars", "prod.tfvars"] }]);
});
