import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";

export const TOP = resolve(import.meta.dirname, "../..");
export const DIST = process.env.PLANAHEAD_DIST ?? join(TOP, "dist");

/** Runs the built CLI. */
export function planahead(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(DIST, "cli.js"), ...args], {
    cwd,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr };
}
