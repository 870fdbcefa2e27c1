// Resolves the paths that a workflow's inputs name.
import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import type { Runner } from "./runner.ts";

/** The workspace may hold a pull request's symlinks, so a path in it must not lead out of it. */
export function workspacePath({ env }: Runner, name: string): string {
  const workspace = resolve(env.GITHUB_WORKSPACE ?? ".");
  const path = resolve(workspace, name);
  if (!isInside(workspace, path) || !existsSync(workspace)) return path;

  let existingPart = path;
  while (!existsSync(existingPart)) existingPart = resolve(existingPart, "..");
  if (!isInside(realpathSync(workspace), realpathSync(existingPart)))
    throw new UserError(`${code(name)} leads out of the workspace through a symbolic link`);
  return path;
}

export function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== ".." && !isAbsolute(relativePath);
}
