// The commands that the benchmark times.
import { join, resolve } from "node:path";

const DIST = process.env.PLANAHEAD_DIST ?? resolve(import.meta.dirname, "../../dist");

/** JSON holds the fixes, so each of them is proved. */
export const CHECK = ["check", "--format", "json"];
export const FIX = ["fix", "--unsafe", "--dry-run"];

export function planahead(cwd, args) {
  return { cwd, argv: [process.execPath, join(DIST, "cli.js"), ...args] };
}

/** tflint exits with 1 for a module that it cannot load, and with 2 for a finding. */
export function tflint(cwd, args = []) {
  return {
    cwd,
    argv: ["tflint", "--only", "terraform_map_duplicate_keys", ...args],
    accepts: [0, 1, 2],
  };
}
