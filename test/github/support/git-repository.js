import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const IDENTITY = { NAME: "test", EMAIL: "test@localhost" };
const STATUSES = { A: "added", D: "removed", R: "renamed" };

/** A real bare repository, set up to serve partial clones as GitHub does. */
export class GitRepository {
  /** With `source`, it borrows the objects of that local repository and writes nothing to it. */
  constructor(folder, { source, objectFormat = "sha1" }) {
    this.folder = folder;
    execFileSync("git", ["init", "--quiet", "--bare", `--object-format=${objectFormat}`, folder]);
    this.#git(["config", "uploadpack.allowFilter", "true"]);
    this.#git(["config", "uploadpack.allowAnySHA1InWant", "true"]);
    if (source === undefined) return;
    const objects = execFileSync("git", [
      "-C",
      source,
      "rev-parse",
      "--path-format=absolute",
      "--git-path",
      "objects",
    ]);
    writeFileSync(join(folder, "objects/info/alternates"), objects);
  }

  #git(args, input) {
    const identity = ["AUTHOR", "COMMITTER"].flatMap((role) =>
      Object.entries(IDENTITY).map(([key, value]) => [`GIT_${role}_${key}`, value]),
    );
    const env = { ...process.env, ...Object.fromEntries(identity) };
    return execFileSync("git", ["--git-dir", this.folder, "--literal-pathspecs", ...args], {
      input,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: Infinity,
    });
  }

  #ask(args) {
    try {
      return this.#git(args);
    } catch {
      return undefined;
    }
  }

  resolve(name) {
    return this.#ask(["rev-parse", "--verify", "--end-of-options", `${name}^{commit}`])?.trim();
  }

  setBranch(name, commit) {
    this.#git(["update-ref", `refs/heads/${name}`, commit]);
  }

  createTree(baseTree, entries) {
    rmSync(join(this.folder, "index"), { force: true });
    if (baseTree) this.#git(["read-tree", baseTree]);
    const lines = entries.map(({ path, content, mode }) =>
      content === null
        ? `0 ${"0".repeat(40)}\t${path}\0`
        : `${mode} ${this.#git(["hash-object", "-w", "--stdin"], content).trim()}\t${path}\0`,
    );
    this.#git(["update-index", "-z", "--index-info"], lines.join(""));
    return this.#git(["write-tree"]).trim();
  }

  createCommit(tree, parents, message) {
    return this.#git(
      ["commit-tree", "--no-gpg-sign", tree, ...parents.flatMap((parent) => ["-p", parent])],
      message,
    ).trim();
  }

  describe(commit) {
    const [tree, parents, message] = this.#git([
      "log",
      "-1",
      "--format=%T%x00%P%x00%B",
      commit,
    ]).split("\0");
    return { tree, parents: parents.split(" ").filter(Boolean), message };
  }

  read(commit, path) {
    return this.#ask(["cat-file", "blob", `${commit}:${path}`]);
  }

  mode(commit, path) {
    return this.#git(["ls-tree", commit, "--", path]).slice(0, 6) || undefined;
  }

  mergeBase(first, second) {
    return this.#ask(["merge-base", first, second])?.trim();
  }

  changes(base, head) {
    const patches = this.#git(["diff-tree", "-r", "-M", "-p", base, head])
      .split(/^diff --git .*\n/m)
      .slice(1);
    const records = this.#git(["diff-tree", "-r", "-M", "-z", "--name-status", base, head])
      .split("\0")
      .slice(0, -1);
    const files = [];
    while (records.length > 0) {
      const letter = records.shift()[0];
      const previous = letter === "R" ? records.shift() : undefined;
      // A change of type is written as a deletion and an addition.
      const patch = /^@@ [^]*/m
        .exec(patches.splice(0, letter === "T" ? 2 : 1).at(-1))?.[0]
        .replace(/\n$/, "");
      files.push({
        filename: records.shift(),
        previous_filename: previous,
        status: STATUSES[letter] ?? "modified",
        patch,
      });
    }
    return files;
  }
}
