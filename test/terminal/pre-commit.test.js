import { afterEach, expect, test, vi } from "vitest";
import { commit, folderWith, runGit, write } from "../source/repositories.js";
import { HARMLESS, KEYED_BY_NAME } from "./configurations.js";
import { planahead } from "./run.js";

afterEach(() => vi.unstubAllEnvs());

const hook = (top, ...files) => planahead(top, "pre-commit", "--fail-on=warning", ...files);

function stage(top, files) {
  runGit(write(top, files), "add", "--all");
}

test("a commit is blamed for neither old findings nor untracked files", () => {
  const top = commit(folderWith(), { "old/main.tf": KEYED_BY_NAME, "app/main.tf": "" }).repository;
  stage(top, { "app/main.tf": "# A comment.\n" });
  write(top, { "app/draft.tf": KEYED_BY_NAME, "draft/main.tf": KEYED_BY_NAME });
  expect(hook(top, "app/main.tf").status).toBe(0);
  runGit(top, "add", "app/draft.tf");
  expect(hook(top, "app/main.tf", "app/draft.tf").status).toBe(1);
});

test("a commit that only deletes is checked", () => {
  const files = { "main.tf": KEYED_BY_NAME, "terraform.tfvars": 'names = ["a"]\n' };
  const top = commit(folderWith(), files).repository;
  stage(top, { "terraform.tfvars": null });
  expect(hook(top).status).toBe(1);
});

test("files that are named but not staged are checked in full", () => {
  const top = commit(folderWith(), {
    "a/main.tf": KEYED_BY_NAME,
    "b/main.tf": HARMLESS,
  }).repository;
  expect(hook(top, "a/main.tf", "b/main.tf").status).toBe(1);
  expect(hook(top, "b/main.tf").status).toBe(0);
});

test("the first commit is checked in full", () => {
  const top = folderWith();
  runGit(top, "init");
  stage(top, { "main.tf": KEYED_BY_NAME });
  expect(hook(top, "main.tf").status).toBe(1);
});

test("a range is checked, whether or not its end is checked out", () => {
  const top = folderWith();
  vi.stubEnv("PRE_COMMIT_FROM_REF", commit(top, { "old/main.tf": KEYED_BY_NAME }).commit);
  vi.stubEnv("PRE_COMMIT_TO_REF", commit(top, { "new/main.tf": KEYED_BY_NAME }).commit);
  const checkedOut = hook(top, "new/main.tf");
  expect(checkedOut.stdout).toContain("new/main.tf");
  expect(checkedOut.stdout).not.toContain("old/main.tf");
  runGit(top, "checkout", "HEAD~");
  expect(hook(top, "new/main.tf")).toEqual(checkedOut);
});
