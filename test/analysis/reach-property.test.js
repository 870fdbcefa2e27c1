// Skipping what no difference reaches must give the findings of evaluating everything.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Planner } from "../../src/analysis/planner.ts";
import { analyse } from "../../src/run/analyse.ts";
import { commit, folderWith, write } from "../source/repositories.js";
import { filesOf, PARTS } from "./varying-root.js";

const RUNS = Number(process.env.REACH_RUNS ?? 20);

/** Most parts take their first form, which has no fault, so that one fault seldom hides another. */
const versions = fc.tuple(
  ...PARTS.map(({ forms }) =>
    fc.oneof({ weight: 2, arbitrary: fc.constant(0) }, fc.nat(forms.length - 1)),
  ),
);
const edits = fc.array(fc.tuple(fc.nat(PARTS.length - 1), fc.nat(20)), {
  minLength: 1,
  maxLength: 3,
});

function edited(version, changes) {
  const result = [...version];
  for (const [at, step] of changes) {
    const { length } = PARTS[at].forms;
    result[at] = (version[at] + 1 + (step % (length - 1))) % length;
  }
  return result;
}

async function afresh(request) {
  const within = vi.spyOn(Planner.prototype, "within").mockReturnThis();
  try {
    return await analyse(request);
  } finally {
    within.mockRestore();
  }
}

/** Where to put a suppression comment depends on the other failing blocks, even the unreported ones. */
const withoutAdvice = (findings) => findings.map((finding) => ({ ...finding, advice: "" }));

test("the later deployments of a root have the findings that each has alone", async () => {
  const rules = new Set();
  const property = fc.asyncProperty(fc.noBias(versions), async (version) => {
    const request = { head: { kind: "directory", top: folderWith(filesOf(version)) } };
    const { findings, skipped } = await analyse(request);
    expect(await afresh(request)).toMatchObject({ findings, skipped });
    for (const { rule } of findings) rules.add(rule);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(rules.size).toBeGreaterThan(5);
});

test("a change has the findings that comparing both revisions whole gives", async () => {
  const rules = new Set();
  const property = fc.asyncProperty(
    fc.noBias(versions),
    fc.noBias(edits),
    async (version, changes) => {
      const top = folderWith();
      const base = commit(top, filesOf(version));
      write(top, filesOf(edited(version, changes)));
      const request = { base, head: { kind: "directory", top } };
      const { findings } = await analyse(request);
      expect(withoutAdvice(findings)).toEqual(withoutAdvice((await afresh(request)).findings));
      for (const { rule } of findings) rules.add(rule);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: RUNS * 2, endOnFailure: true });
  expect(rules.size).toBeGreaterThan(3);
});
