import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { UnreadableFile, UserError } from "../../src/source/errors.ts";
import { openRevision } from "../../src/source/open.ts";
import { withFiles } from "../../src/source/overlay.ts";
import { changesBetween } from "../../src/source/repository.ts";
import { FILE_SIZE_LIMIT } from "../../src/source/store.ts";
import { readSource } from "../../src/source/text.ts";
import { commit, folderWith, revisionWith, runGit, write } from "./repositories.js";

const textOf = (revision, path) => readSource(revision, path)?.text;

describe.each([
  ["a plain directory", (top) => ({ kind: "directory", top })],
  ["a checkout", (top) => ({ kind: "directory", top: commit(top).repository })],
  ["a commit", commit],
])("%s", (_, addressOf) => {
  const open = (files) =>
    openRevision(addressOf(write(join(folderWith({ "secret.tf": "secret" }), "top"), files)));

  test("lists and reads files of any name", () => {
    const revision = open({ "b/é 日本.tf": "one", "-a\n.tf": "", "b/.terraform/x.tf": "two" });
    revision.prefetch(["b/é 日本.tf", "-a\n.tf", "absent.tf"]);
    expect(revision.files()).toEqual(["-a\n.tf", "b/é 日本.tf"]);
    expect(revision.list(".")).toEqual([
      { name: "-a\n.tf", isFolder: false },
      { name: "b", isFolder: true },
    ]);
    expect(
      ["b/é 日本.tf", "./b/../-a\n.tf", "b/.terraform/x.tf", "b", "absent.tf"].map((path) =>
        textOf(revision, path),
      ),
    ).toEqual(["one", "", "two", undefined, undefined]);
    expect([revision.list("absent"), revision.list("-a\n.tf")]).toEqual([[], []]);
  });

  test("follows symlinks to files and folders", () => {
    const revision = open({
      "lib/deep/a.tf": "a",
      "lib/b.tf": "b",
      "app/deep": { link: "../lib/deep" },
      "app/b.tf": { link: "deep/../b.tf" },
    });
    expect(revision.files()).toEqual(["app/b.tf", "lib/b.tf", "lib/deep/a.tf"]);
    expect(revision.list("app")).toEqual([
      { name: "b.tf", isFolder: false },
      { name: "deep", isFolder: true },
    ]);
    expect([textOf(revision, "app/b.tf"), textOf(revision, "app/deep/a.tf")]).toEqual(["b", "a"]);
    expect(["app/deep/a.tf", "app/deep", "absent"].map((path) => revision.realPath(path))).toEqual([
      "lib/deep/a.tf",
      "lib/deep",
      "absent",
    ]);
  });

  test("reads nothing outside the top, or in .git", () => {
    const outside = join(folderWith({ "x.tf": "x" }), "x.tf");
    const links = {
      out: "../secret.tf",
      up: "..",
      absolute: outside,
      loop: "loop",
      head: ".git/HEAD",
    };
    const revision = open(
      Object.fromEntries(Object.entries(links).map(([name, link]) => [name, { link }])),
    );
    for (const path of [
      ...Object.keys(links),
      "../secret.tf",
      "up/secret.tf",
      outside,
      ".git/HEAD",
      "a\0b",
    ])
      expect(revision.read(path)).toBeUndefined();
    expect([
      revision.files(),
      ...[".", "..", "up", ".git"].map((folder) => revision.list(folder)),
    ]).toEqual([[], [], [], [], []]);
  });

  test("refuses a file past the size limit, and reads the rest", () => {
    const revision = open({ "big.tf": " ".repeat(FILE_SIZE_LIMIT + 1), "small.tf": "s" });
    revision.prefetch(revision.files());
    expect(() => revision.read("big.tf")).toThrow(
      new UnreadableFile("the file is larger than the limit of 5 MB"),
    );
    expect(revision.read("big.tf", 2 * FILE_SIZE_LIMIT).length).toBe(FILE_SIZE_LIMIT + 1);
    expect(textOf(revision, "small.tf")).toBe("s");
  });
});

test("a checkout's files are the tracked and the untracked, without the ignored and the deleted", () => {
  const top = commit(folderWith(), { "out/tracked.tf": "", "gone.tf": "" }).repository;
  write(top, {
    ".gitignore": "out/\n*.tfvars",
    "out/made.tf": "",
    "new.tf": "",
    "terraform.tfvars": "a",
    "gone.tf": null,
  });
  const revision = openRevision({ kind: "directory", top });
  expect(revision.files()).toEqual([".gitignore", "new.tf", "out/tracked.tf"]);
  expect(revision.list(".").map(({ name }) => name)).toContain("terraform.tfvars");
});

test("a commit cannot pass for an option", () => {
  expect(() => openRevision({ ...commit(folderWith()), commit: "--help" })).toThrow(
    new UserError("git ls-tree failed: Not a valid object name --help"),
  );
});

test("a partial clone fetches only the blobs asked for, in one batch", () => {
  const origin = folderWith();
  const names = ["a.tf", "b.tf", "c.tf"];
  const moved = "a line that stays\n".repeat(20);
  const first = commit(origin, {
    ...Object.fromEntries(names.map((name) => [name, name])),
    "unrelated.bin": "x",
    "old.tf": moved,
  });
  const second = commit(origin, { "old.tf": null, "new.tf": `${moved}more\n` });
  runGit(origin, "config", "uploadpack.allowFilter", "true");
  const repository = folderWith();
  runGit(repository, "clone", "--bare", "--filter=blob:none", `file://${origin}`, ".");
  const packs = () =>
    readdirSync(join(repository, "objects/pack")).filter((name) => name.endsWith(".pack")).length;
  const env = { GIT_NO_LAZY_FETCH: "0" };
  const base = { ...first, repository, env };
  const head = { ...second, repository, env };

  for (const revision of [base, head].map(openRevision)) {
    revision.prefetch(names);
    expect(names.map((name) => textOf(revision, name))).toEqual(names);
  }
  expect(packs()).toBe(2);
  expect(changesBetween(base, head)).toEqual([
    { status: "renamed", path: "new.tf", previousPath: "old.tf" },
  ]);
  expect(runGit(repository, "rev-list", "--objects", "--quiet", "--missing=print", "HEAD")).toBe(
    `?${runGit(origin, "rev-parse", "HEAD:unrelated.bin")}`,
  );
});

test("a partial clone reads ahead when files of one kind are read one by one", () => {
  const origin = folderWith();
  const names = Array.from({ length: 20 }, (_, n) => `policies/${n}/main.rego`);
  const files = Object.fromEntries(names.map((name) => [name, name]));
  const address = commit(origin, { ...files, "unrelated.bin": "x" });
  runGit(origin, "config", "uploadpack.allowFilter", "true");
  const repository = folderWith();
  runGit(repository, "clone", "--bare", "--filter=blob:none", `file://${origin}`, ".");

  const revision = openRevision({ ...address, repository, env: { GIT_NO_LAZY_FETCH: "0" } });
  expect(names.map((name) => textOf(revision, name))).toEqual(names);
  const packs = readdirSync(join(repository, "objects/pack")).filter((it) => it.endsWith(".pack"));
  // The clone made one, and the batches of 1, 4 and 16 files the others.
  expect(packs).toHaveLength(4);
  expect(runGit(repository, "rev-list", "--objects", "--quiet", "--missing=print", "HEAD")).toBe(
    `?${runGit(origin, "rev-parse", "HEAD:unrelated.bin")}`,
  );
});

test("a replaced file is seen under each of its names", () => {
  const revision = revisionWith({ "a.tf": "old", "link.tf": { link: "a.tf" }, "b.tf": "b" });
  for (const name of ["a.tf", "link.tf"]) {
    const edited = withFiles(revision, new Map([[name, "new"]]));
    expect(edited.files().map((path) => textOf(edited, path))).toEqual(["new", "b", "new"]);
  }
});

test("text loses its byte order mark, and must be UTF-8", () => {
  const revision = revisionWith({
    bom: "\ufeffa\r\n",
    latin: Buffer.from("é", "latin1"),
    wide: Buffer.from("\ufeffa", "utf16le"),
  });
  expect(textOf(revision, "bom")).toBe("a\r\n");
  for (const path of ["latin", "wide"]) expect(() => textOf(revision, path)).toThrow(/not UTF-8/);
});
