import { expect } from "vitest";
import { fixAll } from "../../../src/run/fix.ts";
import { folderWith } from "../../source/repositories.js";

export const fixed = (files, unsafe = true) =>
  fixAll({ head: { kind: "directory", top: folderWith(files) } }, { unsafe });

/** One side of a diff. A line starts with "+", "-" or a space, and "@ path" starts a file other than main.tf. */
function side(diff, mark) {
  const files = {};
  let path = "main.tf";
  for (const line of diff.split("\n").slice(1, -1)) {
    if (line.startsWith("@")) path = line.slice(2);
    else if (!"+-".includes(line[0] ?? " ") || line[0] === mark)
      files[path] = `${files[path] ?? ""}${line.slice(2)}\n`;
  }
  return files;
}

/** The fixes make exactly this change, and leave no finding. */
export async function expectFix(diff) {
  const before = side(diff, "-");
  const { files, applied, report } = await fixed(before);
  expect({ ...before, ...Object.fromEntries(files) }).toEqual(side(diff, "+"));
  expect(applied).not.toEqual([]);
  expect(report.findings).toEqual([]);
}
