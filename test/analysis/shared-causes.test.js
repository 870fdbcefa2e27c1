import { expect, test } from "vitest";
import { brief, check, checkChange } from "../helpers.js";

const sizesOfGroups = ({ findings }) => {
  const ids = findings.map(({ causeId }) => causeId);
  return [...new Set(ids)].map((id) => ids.filter((it) => it === id).length);
};

test("the wrong arguments of one call have one cause", async () => {
  const report = await check({
    "main.tf": `module "web" {
  source = "./web"
  colour = 1
  weight = 2
}
`,
    "web/main.tf": 'variable "hostname" {}\n',
  });
  expect(sizesOfGroups(report)).toEqual([3]);
});

test("so have the repeated keys of one object", async () => {
  const report = await check(`locals {
  ports = {
    web = 1
    ssh = 2
    web = 3
    ssh = 4
  }
  zones = { a = 1, a = 2 }
}
`);
  expect(sizesOfGroups(report)).toEqual([2, 1]);
});

const outputsOf = (references) =>
  references.map((it, at) => `output "o${at}" {\n  value = ${it}\n}\n`).join("");

test("and the references to one undeclared name", async () => {
  const report = await check(outputsOf(["var.gone", "var.gone", "local.other"]));
  expect(sizesOfGroups(report)).toEqual([2, 1]);
});

test("and the calls that one change of version leaves unread", async () => {
  const calls = (version) =>
    ["north", "south"]
      .map((name) => `module "${name}" {\n  source = "acme/net/aws"\n  version = "${version}"\n}\n`)
      .join("");
  expect(sizesOfGroups(await checkChange(calls("1.0.0"), calls("2.0.0")))).toEqual([2]);
});

test("a rename in a module is one finding for all its callers", async () => {
  const bucket = (name) => `resource "aws_s3_bucket" "${name}" {\n  bucket = "logs"\n}\n`;
  const call = (name) => `module "${name}" {\n  source = "../store"\n}\n`;
  const report = await checkChange(
    {
      "north/main.tf": call("north"),
      "south/main.tf": call("south"),
      "store/main.tf": bucket("a"),
    },
    { "store/main.tf": bucket("b") },
  );
  expect(brief(report)).toEqual(["store/main.tf:1 missing-moved/warning"]);
  expect(report.findings[0].roots).toEqual(["north", "south"]);
});

test("a folder with no backend that reads several undeclared names on many lines is a part", async () => {
  const text = outputsOf(Array(4).fill(["var.a", "var.b", "var.c"]).flat());
  expect(brief(await check(text))).toEqual([]);
  const withBackend = await check(`${text}terraform {\n  backend "local" {}\n}\n`);
  expect(withBackend.findings).toHaveLength(12);
});
