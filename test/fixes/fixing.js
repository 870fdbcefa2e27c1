import { expect } from "vitest";
import { analyse } from "../../src/run/analyse.ts";
import { fixAll } from "../../src/run/fix.ts";
import { commit, folderWith, write } from "../source/repositories.js";

const asFiles = (files) => (typeof files === "string" ? { "main.tf": files } : files);

/** With `before`, the files are a change on top of it. */
export function requestFor(files, before) {
  if (!before) return { head: { kind: "directory", top: folderWith(asFiles(files)) } };
  const top = folderWith();
  const base = commit(top, asFiles(before));
  return { head: commit(write(top, asFiles(files))), base };
}

/** The changed files, once it is seen that a second run changes nothing. */
export async function fixed(files, { before, ...select } = {}) {
  const request = requestFor(files, before);
  const result = await fixAll(request, { unsafe: true, ...select });
  const again = await fixAll({ ...request, edited: result.files }, { unsafe: true, ...select });
  expect(again.applied).toEqual([]);
  expect(again.report.findings).toEqual(result.report.findings);
  return typeof files === "string" ? result.files.get("main.tf") : Object.fromEntries(result.files);
}

/** The changed files, once every finding is named, so that fixes that need a choice are made too. */
export async function chosen(files) {
  const { findings } = await analyse(requestFor(files));
  return fixed(files, { fingerprints: findings.map(({ fingerprint }) => fingerprint) });
}

/** The fixes of each finding, of which there must be at least one. */
export async function offered(files, before) {
  const { findings } = await analyse({ ...requestFor(files, before), fixes: "confirmed" });
  expect(findings).not.toEqual([]);
  return findings.flatMap(({ fixes }) => fixes);
}

export const resource = (body, name = "a") =>
  `resource "terraform_data" "${name}" {\n${body.replace(/^/gm, "  ")}\n}\n`;
export const locals = (body) => `locals {\n${body.replace(/^(?=.)/gm, "  ")}\n}\n`;
export const moved = (from, to) => `\nmoved {\n  from = ${from}\n  to   = ${to}\n}\n`;
