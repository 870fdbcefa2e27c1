// Tells a module that is written to be called from one that is planned where it lies.
import { posix } from "node:path";
import type { Module } from "./module.ts";

const MODULE_CALL = /^\s*module\s+"/m;
const LIBRARY_FOLDER = /(^|[/_-])modules(\/|$)/;

export function isMeantToBeCalled({ folder, revision, blocks }: Module): boolean {
  const isRoot = blocks.some(
    (block) => block.type === "provider" || block.blocks.some(({ type }) => type === "backend"),
  );
  if (isRoot) return false;
  if (LIBRARY_FOLDER.test(folder)) return true;
  if (revision.list(folder).some(({ name }) => name === "examples")) return true;
  const readme = revision.read(posix.join(folder, "README.md"));
  return MODULE_CALL.test(new TextDecoder().decode(readme));
}
