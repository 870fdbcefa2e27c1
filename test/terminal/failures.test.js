import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { commit, folderWith, write } from "../source/repositories.js";
import { HARMLESS } from "./configurations.js";
import { DIST, planahead } from "./run.js";

afterEach(() => vi.unstubAllEnvs());

test.runIf(existsSync("/dev/full"))("a full disk gives one line", () => {
  const full = openSync("/dev/full", "w");
  const { status, stderr } = spawnSync(process.execPath, [join(DIST, "cli.js"), "check"], {
    cwd: folderWith({ "main.tf": HARMLESS }),
    stdio: ["ignore", full, "pipe"],
    encoding: "utf8",
  });
  closeSync(full);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^planahead: the output cannot be written \(ENOSPC.*\n$/);
});

test("an unusable temporary folder gives one line", () => {
  const top = commit(folderWith(), { "main.tf": HARMLESS }).repository;
  write(top, { "main.tf": null, "moved.tf": HARMLESS });
  vi.stubEnv("TMPDIR", join(top, "absent"));
  const { status, stderr } = planahead(top, "check", "--base=HEAD");
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^planahead: the temporary folder ".*absent" cannot be used \(ENOENT\)\n$/,
  );
});

test("a variable file that the settings name must exist, even if its root did not change", () => {
  const top = commit(folderWith(), { "app/main.tf": HARMLESS, "vars/live.tfvars": "" }).repository;
  const settingsNaming = (name) => ({
    ".planahead.yml": `version: 1\nvar-files:\n  app:\n    - ../vars/${name}\n`,
  });
  expect(planahead(write(top, settingsNaming("live.tfvars")), "check").status).toBe(0);
  write(top, settingsNaming("lvie.tfvars"));
  for (const args of [["check"], ["check", "--base=HEAD"], ["fix"]]) {
    expect(planahead(top, ...args)).toMatchObject({
      status: 2,
      stderr:
        'planahead: .planahead.yml: there is no variable file "vars/lvie.tfvars" for the root "app"\n',
    });
  }
});
