import { join } from "node:path";
import { expect, test } from "vitest";
import { commit, folderWith, runGit, write } from "../source/repositories.js";
import { check, KEYED_BY_NAME, moduleCall } from "./configurations.js";

function installed(root, Source, Version) {
  const entry = { Key: "named", Source, Version, Dir: ".terraform/modules/named" };
  return {
    [`${root}/.terraform/modules/modules.json`]: JSON.stringify({ Modules: [entry] }),
    [`${root}/.terraform/modules/named/main.tf`]: KEYED_BY_NAME,
  };
}

test.each([
  { before: ["org/named/aws", "1.0.0"], after: ["org/named/aws", "2.0.0"] },
  { before: ["github.com/org/named?ref=v1"], after: ["github.com/org/named?ref=v2"] },
  { before: ["https://127.0.0.1/named-1.zip"], after: ["https://127.0.0.1/named-2.zip"] },
])("a bump to the installed $after makes no old finding new", ({ before, after }) => {
  const top = commit(folderWith(), { "app/main.tf": moduleCall(...before) }).repository;
  write(top, { "app/main.tf": moduleCall(...after), ...installed("app", ...after) });
  expect(check(top).files).toEqual(["app/main.tf"]);
  const { files, skipped } = check(top, "--base=HEAD");
  expect(files).toEqual([]);
  expect(skipped.map(({ reason }) => reason)).toContainEqual(expect.stringContaining("stood in"));
});

test("a fault that comes with the bump, in the caller's arguments, is new", () => {
  const sound = moduleCall("org/named/aws", "1.0.0").replace('"b", "b"', '"b"');
  const top = commit(folderWith(), { "app/main.tf": sound }).repository;
  write(top, {
    "app/main.tf": moduleCall("org/named/aws", "2.0.0"),
    ...installed("app", "org/named/aws", "2.0.0"),
  });
  expect(check(top, "--base=HEAD").files).toEqual(["app/main.tf"]);
});

function repositoryWithSubmodule() {
  const library = commit(folderWith(), { "main.tf": KEYED_BY_NAME }).repository;
  const top = commit(folderWith()).repository;
  runGit(top, "-c", "protocol.file.allow=always", "submodule", "add", library, "vendor");
  commit(top, { "app/main.tf": moduleCall("../vendor") });
  return write(top, { "app/notes.tf": "# A comment.\n" });
}

test("a finding in a submodule is old, before and after a bump", () => {
  const top = repositoryWithSubmodule();
  expect(check(top).files).toEqual(["vendor/main.tf"]);
  expect(check(top, "--base=HEAD")).toMatchObject({ files: [], skipped: [] });
  commit(join(top, "vendor"), { "main.tf": `# A comment.\n${KEYED_BY_NAME}` });
  expect(check(top, "--base=HEAD")).toMatchObject({ files: [], skipped: [] });
});

test("it stays old when the base's commit is not in the checkout, and the bump is listed", () => {
  const top = repositoryWithSubmodule();
  runGit(top, "update-index", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
  runGit(top, "commit", "--message=pin");
  expect(check(top, "--base=HEAD")).toMatchObject({ files: [], skipped: [{ file: "vendor" }] });
});
