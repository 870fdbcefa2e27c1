import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { git } from "../../src/source/git.ts";
import { openRevision } from "../../src/source/open.ts";
import { initScratchRepository, objectFormatOf } from "../../src/source/scratch-repository.ts";
import { commit, folderWith, runGit } from "./repositories.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  { remoteFormat: "sha1", defaultFormat: "sha256" },
  { remoteFormat: "sha256", defaultFormat: "sha1" },
])(
  "reads $remoteFormat commits when git defaults to $defaultFormat and distrusts bare repositories",
  ({ remoteFormat, defaultFormat }) => {
    const remote = folderWith();
    runGit(remote, "init", `--object-format=${remoteFormat}`);
    const head = commit(remote, { "main.tf": "locals {}\n" }).commit;
    const home = folderWith({ config: "[safe]\n  bareRepository = explicit\n" });
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(home, "config"));
    vi.stubEnv("GIT_DEFAULT_HASH", defaultFormat);

    const repository = folderWith();
    initScratchRepository(repository, objectFormatOf(head));
    git(repository, ["fetch", "--depth=1"], { operands: [`file://${remote}`, head] });

    expect(openRevision({ kind: "git", repository, commit: head }).files()).toEqual(["main.tf"]);
  },
);
