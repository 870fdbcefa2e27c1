import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { UserError } from "./errors.ts";
import { askGit, git } from "./git.ts";
import { printable } from "../support/wording.ts";

export { changesBetween } from "./changes.ts";

/** The top of the git checkout that holds the folder, or the folder itself if there is none. */
export function findTop(folder: string): string {
  for (let candidate = resolve(folder); ; candidate = dirname(candidate)) {
    if (existsSync(join(candidate, ".git"))) return candidate;
    if (candidate === dirname(candidate)) return resolve(folder);
  }
}

/** The id of the commit that a ref names, or undefined if it names none. */
export function commitOf(top: string, ref: string): string | undefined {
  return askGit(top, ["rev-parse", "--verify"], { operands: [`${ref}^{commit}`] });
}

/** The commit at which `head` parted from the ref. */
export function mergeBase(top: string, ref: string, head = "HEAD"): string {
  const name = `"${printable(ref)}"`;
  if (!existsSync(join(top, ".git")))
    throw new UserError(
      `cannot compare with ${name}: ${printable(top)} is not in a git repository`,
    );
  const base = askGit(top, ["merge-base"], { operands: [ref, head] });
  if (base !== undefined) return base;

  const isShallow = git(top, ["rev-parse", "--is-shallow-repository"]).toString().trim() === "true";
  if (commitOf(top, ref) === undefined) {
    const where = isShallow ? " in this shallow clone" : "";
    throw new UserError(`unknown ref ${name}: there is no such branch, tag or commit${where}`);
  }
  const advice = isShallow ? ' in this shallow clone; run "git fetch --unshallow" first' : "";
  throw new UserError(`${name} and ${printable(head)} have no commit in common${advice}`);
}
