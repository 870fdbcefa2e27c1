import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../source/repositories.js";
import { check, HARMLESS, KEYED_BY_NAME, moduleCall } from "./configurations.js";

test("a finding in a symlinked file is reported once, at its real path", () => {
  const link = { link: "../shared/main.tf" };
  const top = folderWith({
    "shared/main.tf": KEYED_BY_NAME,
    "dev/main.tf": link,
    "prod/other.tf": link,
  });
  const { findings } = check(top);
  expect(findings).toMatchObject([{ file: "shared/main.tf", roots: ["dev", "prod"] }]);
  expect(new Set(findings[0].trace.map(({ file }) => file))).toEqual(new Set(["shared/main.tf"]));
  expect(check(top, "dev").files).toEqual(["shared/main.tf"]);
});

test("so is one in a symlinked folder", () => {
  const top = folderWith({
    "modules/named/main.tf": `${HARMLESS}
locals {
  sizes = {
    small = 1
    small = 2
  }
}
`,
    "dev/modules": { link: "../modules" },
    "dev/main.tf": moduleCall("./modules/named"),
  });
  expect(check(top).files).toEqual(["modules/named/main.tf"]);
});

test("a link that leaves the repository, or leads nowhere, is listed as skipped", () => {
  const outside = folderWith({ "main.tf": KEYED_BY_NAME });
  const top = folderWith({
    "alone/main.tf": { link: join(outside, "main.tf") },
    "app/broken.tf": { link: "absent.tf" },
    "app/main.tf": HARMLESS + moduleCall("./named"),
    "app/named": { link: outside },
  });
  const { files, skipped } = check(top);
  expect(files).toEqual([]);
  expect(skipped.map(({ file, reason }) => `${file}: ${reason}`)).toEqual([
    "alone/main.tf: the file is a symbolic link that leads out of the repository",
    "app/broken.tf: the file is a symbolic link that leads nowhere",
    expect.stringMatching(/^app\/main.tf: .*`app\/named` is a symbolic link that leads out/),
  ]);
});

test("so is another tool's file that cannot be read", () => {
  const outside = folderWith({ "unit.hcl": "inputs = {}\n" });
  const utf16 = Buffer.from("\ufeffversion: 3\n", "utf16le");
  const top = folderWith({
    "atlantis.yaml": utf16,
    "atmos.yaml": utf16,
    "main.tf": HARMLESS,
    "unit/terragrunt.hcl": { link: join(outside, "unit.hcl") },
  });
  expect(check(top).skipped.map(({ file, reason }) => `${file}: ${reason}`)).toEqual([
    "atlantis.yaml: the file is not UTF-8 text; save it as UTF-8",
    "atmos.yaml: the file is not UTF-8 text; save it as UTF-8",
    "unit/terragrunt.hcl: the file is a symbolic link that leads out of the repository",
  ]);
});
