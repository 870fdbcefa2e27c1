import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  checkRequest,
  commitOf,
  git,
  mergeBase,
  records,
  requestFor
} from "./chunk-FAWV5GVS.js";

// src/terminal/pre-commit.ts
import { statSync } from "node:fs";
import { posix } from "node:path";
function preCommit(operands, options, version) {
  const folders = operands.filter(
    (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory()
  );
  const files = operands.filter((path) => !folders.includes(path));
  const ref = options.base ?? process.env.PRE_COMMIT_FROM_REF ?? (isCommit(files) ? "HEAD" : void 0);
  const paths = ref === void 0 && folders.length === 0 ? foldersOf(files) : folders;
  const local = requestFor(paths, { ...options, base: void 0 });
  const { top } = local;
  const otherHead = rangeEndElsewhere(top);
  const head = otherHead ?? { kind: "directory", top, hidesUntracked: true };
  const base = ref === void 0 ? void 0 : commitIn(top, mergeBase(top, ref, otherHead?.commit));
  return checkRequest({ ...local, request: { ...local.request, head, base } }, options, version);
}
function isCommit(files) {
  if (commitOf(".", "HEAD") === void 0) return false;
  if (commitOf(".", "MERGE_HEAD") !== void 0) return true;
  const { GIT_INDEX_FILE } = process.env;
  const env = GIT_INDEX_FILE === void 0 ? void 0 : { GIT_INDEX_FILE };
  const staged = new Set(records(git(".", ["diff", "--cached", "--name-only", "-z"], { env })));
  return files.every((file) => staged.has(file));
}
function foldersOf(files) {
  return [...new Set(files.map((file) => posix.dirname(file)))];
}
function rangeEndElsewhere(top) {
  const ref = process.env.PRE_COMMIT_TO_REF;
  const commit = ref === void 0 ? void 0 : commitOf(top, ref);
  if (commit === void 0 || commit === commitOf(top, "HEAD")) return void 0;
  return commitIn(top, commit);
}
function commitIn(repository, commit) {
  return { kind: "git", repository, commit };
}
export {
  preCommit
};
