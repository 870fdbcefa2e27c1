import { expect, test } from "vitest";
import { addedWaivers } from "../../src/settings/waivers.ts";
import { openRevision } from "../../src/source/open.ts";
import { changesBetween } from "../../src/source/repository.ts";
import { commit, folderWith } from "../source/repositories.js";

const IGNORE = "# planahead-ignore: duplicate-key";

async function waivers(before, edits) {
  const top = folderWith();
  const [base, head] = [commit(top, before), commit(top, edits)];
  const added = await addedWaivers(
    openRevision(base),
    openRevision(head),
    changesBetween(base, head),
  );
  return added.map(({ file, line, note }) => `${file}:${line} ${note}`);
}

test("a new comment is listed, with its reason as text", async () => {
  const edits = {
    "a.tf": `a = 1
${IGNORE}, unknown-count -- see @all
b = 2`,
    "b.yml": `a: 1 ${IGNORE}`,
    "README.md": IGNORE,
  };
  expect(await waivers({ "a.tf": "a = 1" }, edits)).toEqual([
    "a.tf:2 Suppresses `duplicate-key` and `unknown-count`: `see @all`",
    "b.yml:1 Suppresses `duplicate-key`, with no reason given",
  ]);
});

test("an old comment is listed only if it now covers something else", async () => {
  const text = `${IGNORE}
a = 1
b = 2
`;
  expect(await waivers({ "a.tf": text }, { "a.tf": null, "b.tf": `z = 0\n${text}` })).toEqual([]);
  expect(await waivers({ "a.tf": text }, { "a.tf": `a = 1\n${IGNORE}\nb = 2\n` })).toHaveLength(1);
});

test("each changed setting is listed", async () => {
  const before = "ignore: [old, kept]";
  const after = "ignore: [kept, new]\nrules:\n  duplicate-key: off\nvar-files:\n  app: [[a, b]]";
  expect(await waivers({ ".planahead.yml": before }, { ".planahead.yml": after })).toEqual([
    ".planahead.yml:3 Now sets `duplicate-key` to `off`",
    ".planahead.yml:1 Now ignores `new`",
    ".planahead.yml:5 Now checks `app` with `a + b`",
    ".planahead.yml:1 No longer ignores `old`",
  ]);
});

test("settings that the head breaks stop the run, before they can be merged", async () => {
  await expect(waivers({}, { ".planahead.yml": "ignore: a" })).rejects.toThrow(
    '.planahead.yml:1: "ignore" must be a list',
  );
});
