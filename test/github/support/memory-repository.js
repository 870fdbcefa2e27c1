import { createHash } from "node:crypto";
import { structuredPatch } from "diff";

function statusOf(before, after) {
  if (before === undefined) return "added";
  return after === undefined ? "removed" : "modified";
}

/** Keeps commits as plain objects, which is quick. `GitRepository` has the same methods. */
export class MemoryRepository {
  #objects = new Map();
  #branches = new Map();

  #store(object) {
    const id = createHash("sha1").update(`object ${this.#objects.size}`).digest("hex");
    this.#objects.set(id, object);
    return id;
  }

  resolve(name) {
    return this.#branches.get(name) ?? (this.#objects.has(name) ? name : undefined);
  }

  setBranch(name, commit) {
    this.#branches.set(name, commit);
  }

  /** An entry whose content is null is deleted. */
  createTree(baseTree, entries) {
    const files = new Map(this.#objects.get(baseTree));
    for (const { path, content, mode } of entries) {
      if (content === null) files.delete(path);
      else files.set(path, { content, mode });
    }
    return this.#store(files);
  }

  createCommit(tree, parents, message) {
    return this.#store({ tree, parents, message });
  }

  describe(commit) {
    return this.#objects.get(commit);
  }

  #files(commit) {
    return this.#objects.get(this.describe(commit).tree);
  }

  paths(commit) {
    return [...this.#files(commit).keys()].sort();
  }

  read(commit, path) {
    return this.#files(commit).get(path)?.content;
  }

  mode(commit, path) {
    return this.#files(commit).get(path)?.mode;
  }

  mergeBase(first, second) {
    const ancestors = (commit) => [commit, ...this.describe(commit).parents.flatMap(ancestors)];
    const shared = new Set(ancestors(first));
    return ancestors(second).find((commit) => shared.has(commit));
  }

  changes(base, head) {
    return [...new Set([...this.paths(base), ...this.paths(head)])].sort().flatMap((filename) => {
      const before = this.read(base, filename);
      const after = this.read(head, filename);
      if (before === after) return [];
      const patch = structuredPatch("", "", before ?? "", after ?? "", "", "", {
        context: 3,
      }).hunks.flatMap((hunk) => [
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
        ...hunk.lines,
      ]);
      return [
        {
          filename,
          status: statusOf(before, after),
          patch: patch.join("\n"),
        },
      ];
    });
  }

  /**
   * What the Action has in place of a git clone. As with git, only a fetched commit can be read.
   */
  clone() {
    const fetched = new Set();
    const known = (commit) => {
      if (!fetched.has(commit)) throw new Error(`${commit} was not fetched`);
      return commit;
    };
    return {
      fetch: async (commits) => commits.forEach((commit) => fetched.add(commit)),
      fetchFiles: async () => {},
      mergeBase: async (name, head) => {
        const base = this.resolve(name.replace("refs/heads/", ""));
        return base && this.mergeBase(base, head);
      },
      addressOf: (commit) => ({ kind: "git", repository: "memory", commit: known(commit) }),
      open: (commit) => ({
        realPath: (path) => path,
        read: (path) =>
          this.read(known(commit), path) === undefined
            ? undefined
            : Buffer.from(this.read(commit, path)),
      }),
      describe: (commit) => this.describe(known(commit)),
      modesOf: (commit, paths) =>
        new Map(paths.map((path) => [path, this.mode(known(commit), path)])),
      remove() {},
    };
  }
}
