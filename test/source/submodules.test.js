import { join } from "node:path";
import { expect, test } from "vitest";
import { openRevision } from "../../src/source/open.ts";
import { changesBetween } from "../../src/source/repository.ts";
import { readSource } from "../../src/source/text.ts";
import { commit, folderWith, runGit, write } from "./repositories.js";

function addSubmodule(top, path, files) {
  const library = commit(folderWith(), files).repository;
  runGit(top, "-c", "protocol.file.allow=always", "submodule", "add", library, path);
}

function bumpedSubmodule() {
  const top = commit(folderWith()).repository;
  addSubmodule(top, "vendor/net", { "a/main.tf": "old", "same.tf": "same" });
  const base = commit(top);
  commit(join(top, "vendor/net"), { "a/main.tf": "new" });
  return { top, base };
}

test("a submodule is read at the commit that is pinned, and is not searched", () => {
  const revision = openRevision(bumpedSubmodule().base);
  expect(readSource(revision, "vendor/net/a/main.tf").text).toBe("old");
  expect(revision.files()).toEqual([".gitmodules"]);
  expect(revision.omissions()).toEqual([]);
});

test("a bump, an edit and a new submodule show as changes to the files in them", () => {
  const { top, base } = bumpedSubmodule();
  write(top, { "vendor/net/draft.tf": "" });
  addSubmodule(top, "vendor/new", { "main.tf": "" });
  expect(changesBetween(base, { kind: "directory", top })).toEqual([
    { status: "modified", path: ".gitmodules" },
    { status: "modified", path: "vendor/net/a/main.tf" },
    { status: "added", path: "vendor/net/draft.tf" },
    { status: "added", path: "vendor/new/main.tf" },
  ]);
});

test("a submodule that is not checked out is an omission, and its bump is marked", () => {
  const { top, base } = bumpedSubmodule();
  const head = commit(top);
  const repository = folderWith();
  runGit(repository, "clone", top, ".");
  const omissions = [{ path: "vendor/net", what: "a git submodule whose files are not available" }];
  const addresses = [
    { ...head, repository },
    { kind: "directory", top: repository },
  ];
  for (const revision of addresses.map(openRevision)) {
    expect(revision.omissions()).toEqual(omissions);
    expect([".", "vendor"].filter((folder) => revision.hasOmissionIn(folder))).toEqual(["vendor"]);
  }
  expect(changesBetween({ ...base, repository }, { ...head, repository })).toEqual([
    { status: "modified", path: "vendor/net", isSubmodule: true },
  ]);
});
