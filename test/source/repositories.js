import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openRevision } from "../../src/source/open.ts";

/** A value is a file's content, `{ link }` for a symlink, or null to delete the file. */
export function write(top, files) {
  for (const [path, content] of Object.entries(files)) {
    const location = join(top, path);
    mkdirSync(dirname(location), { recursive: true });
    if (content === null) rmSync(location);
    else if (typeof content.link === "string") symlinkSync(content.link, location);
    else writeFileSync(location, content);
  }
  return top;
}

/** A folder that lasts for one test. */
export function folderWith(files = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "planahead-test-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  return write(top, files);
}

export function revisionWith(files) {
  return openRevision({ kind: "directory", top: folderWith(files) });
}

export function runGit(top, ...args) {
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgSign=false",
  ];
  return execFileSync("git", ["-C", top, ...identity, ...args], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** Makes the repository if need be, and returns the commit's address. */
export function commit(top, files = {}) {
  runGit(write(top, files), "init", "--initial-branch=main");
  runGit(top, "add", "--all");
  runGit(top, "commit", "--allow-empty", "--message=change");
  return { kind: "git", repository: top, commit: runGit(top, "rev-parse", "HEAD") };
}
