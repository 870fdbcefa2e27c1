import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changesBetween, findTop, mergeBase } from "../../src/source/repository.ts";
import { commit, folderWith, runGit, write } from "./repositories.js";

test("the top is the checkout's, or the folder itself", () => {
  const top = folderWith({ "a/b/c.tf": "" });
  expect(findTop(join(top, "a/b"))).toBe(join(top, "a/b"));
  commit(top);
  expect(findTop(join(top, "a/b"))).toBe(top);
});

test("the merge base, or why there is none", () => {
  const top = folderWith();
  expect(() => mergeBase(top, "main")).toThrow(/not in a git repository$/);
  const fork = commit(top);
  commit(top, { "main.tf": "" });
  runGit(top, "switch", "--create", "topic", fork.commit);
  commit(top, { "topic.tf": "" });
  expect(mergeBase(top, "main")).toBe(fork.commit);
  for (const ref of ["absent", "--all", "a\nb", ""])
    expect(() => mergeBase(top, ref)).toThrow(/^unknown ref .*commit$/);

  const shallow = folderWith();
  runGit(shallow, "clone", "--depth=1", "--no-single-branch", `file://${top}`, ".");
  expect(() => mergeBase(shallow, "origin/main")).toThrow(/git fetch --unshallow/);
});

test("changes are the same whether or not they are committed", () => {
  const top = folderWith();
  const long = "a line that stays\n".repeat(20);
  const base = commit(top, {
    ".gitignore": "out/",
    "edited é.tf": "a",
    "gone.tf": "gone",
    "old/main.tf": long,
    "touched.tf": "same",
  });
  write(top, {
    "edited é.tf": "b",
    "gone.tf": null,
    "old/main.tf": null,
    "new/main.tf": `${long}more\n`,
    "added.tf": "new",
    "out/x.tf": "",
  });
  utimesSync(join(top, "touched.tf"), 1, 1);
  const expected = [
    { status: "added", path: "added.tf" },
    { status: "modified", path: "edited é.tf" },
    { status: "removed", path: "gone.tf" },
    { status: "renamed", path: "new/main.tf", previousPath: "old/main.tf" },
  ];
  expect(changesBetween(base, { kind: "directory", top })).toEqual(expected);
  expect(runGit(top, "diff", "--cached", "--name-only")).toBe("");
  expect(changesBetween(base, commit(top))).toEqual(expected);
});

test("untracked files count as added, except under .terraform", () => {
  const base = commit(folderWith());
  const top = write(base.repository, { "a/new.tf": "", "a/.terraform/modules/x.tf": "" });
  expect(changesBetween(base, { kind: "directory", top })).toEqual([
    { status: "added", path: "a/new.tf" },
  ]);
});

test("comparing runs none of the repository's programs", () => {
  const base = commit(folderWith(), { ".gitattributes": "*.tf filter=a=b diff=mine", "a.tf": "a" });
  const marker = join(folderWith(), "ran");
  const top = base.repository;
  for (const key of ["filter.a=b.clean", "diff.mine.textconv", "diff.external", "core.fsmonitor"])
    runGit(top, "config", key, `touch '${marker}'`);
  runGit(top, "config", "filter.a=b.required", "true");
  write(top, { "a.tf": "b" });
  expect(changesBetween(base, { kind: "directory", top })).toEqual([
    { status: "modified", path: "a.tf" },
  ]);
  expect(existsSync(marker)).toBe(false);
});
