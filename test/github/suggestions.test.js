import fc from "fast-check";
import { expect, test } from "vitest";
import { WithheldEdits } from "../../src/findings/finding.ts";
import { applyEdits } from "../../src/fixes/engine/apply.ts";
import { FixText } from "../../src/github/fix-text.ts";
import { locate, SourceFile } from "../../src/source/source-file.ts";
import { filler, openPullRequest } from "./support/in-process.js";

const fixOf = (title, ...edits) => ({ title, safe: false, effect: "It changes.", edits });
const replacing = (line, text, file = "main.tf") => ({
  file,
  line,
  column: 1,
  endLine: line + 1,
  endColumn: 1,
  text,
});

/** The comment for a fault on line 21, which the pull request adds; the hunk starts at line 18. */
async function commentFor(fixes, fault = "fault a") {
  const { github, engine, run } = openPullRequest(
    { "main.tf": filler(20), "other.tf": "old\n" },
    { "main.tf": `${filler(20)}${fault}\n` },
  );
  const { analyse } = engine;
  engine.analyse = async (request) => {
    const report = await analyse(request);
    return { ...report, findings: report.findings.map((finding) => ({ ...finding, fixes })) };
  };
  await run();
  const [{ start, end, comments }] = github.threads;
  return { range: [start, end], body: comments[0].body };
}

test("a suggestion, applied as whole lines, gives the text that its edits give", () => {
  const text = fc.array(fc.constantFrom("a", "b", " ", "\n", "\n", "😀", "```"), { maxLength: 12 });
  const places = fc.array(fc.nat(12), { minLength: 4, maxLength: 4 });
  let offered = 0;
  fc.assert(
    fc.property(
      text,
      places,
      text,
      text,
      fc.constantFrom("\n", "\r\n"),
      (pieces, cuts, first, second, ending) => {
        const join = (parts) => parts.join("").replaceAll("\n", ending);
        const file = new SourceFile("main.tf", join(pieces));
        const offsets = cuts
          .toSorted((a, b) => a - b)
          .map((cut) => join(pieces.slice(0, cut)).length);
        const edits = [first, second].map((parts, position) => ({
          ...locate({ file, start: offsets[position * 2], end: offsets[position * 2 + 1] }),
          text: join(parts),
        }));
        const head = { realPath: (path) => path, read: () => Buffer.from(file.text) };
        for (const { start, end, lines } of new FixText(head).suggestionsFor({
          mayQuoteLines: true,
          fixes: [fixOf("Fix", ...edits)],
        })) {
          const linesOf = (content) =>
            Array.from(content.matchAll(/(?!$)(.*)(?:\r?\n|$)/g), ([, line]) => line);
          expect(start <= end && end <= linesOf(file.text).length).toBe(true);
          expect(linesOf(file.text).toSpliced(start - 1, end - start + 1, ...lines)).toEqual(
            linesOf(applyEdits(file, edits)),
          );
          offered++;
        }
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
  expect(offered).toBeGreaterThan(2000);
});

test("the comment covers exactly the lines of its suggestion, in a fence that they cannot close", async () => {
  const { range, body } = await commentFor([
    fixOf("Rewrite", replacing(19, "```\n"), replacing(21, "new\n")),
  ]);
  expect(range).toEqual([19, 21]);
  expect(body).toContain("````suggestion\n```\nline 20\nnew\n````");
});

test("a later fix is suggested when the first is outside the diff, which is then shown as a diff", async () => {
  const { range, body } = await commentFor([
    fixOf("Delete the earlier", replacing(2, "")),
    fixOf("Delete the later", replacing(21, "")),
  ]);
  expect(range).toEqual([21, 21]);
  expect(body).toMatch(
    /Delete the later.*```suggestion\n```.*\*\*Or:\*\* Delete the earlier.*```diff\n@@ line 2 @@\n-line 2\n```/s,
  );
});

test.each([
  ["reaches past the hunk", [replacing(17, "x\n"), replacing(21, "y\n")]],
  ["edits two files", [replacing(21, "x\n"), replacing(1, "y\n", "other.tf")]],
  ["holds a hidden character", [replacing(21, "x\u202e\n")]],
])("a fix that %s is shown as a diff, with its command", async (unused, edits) => {
  const { body } = await commentFor([fixOf("Rewrite", ...edits)]);
  expect(body).not.toMatch(/```suggestion|\u202e/);
  expect(body).toMatch(/```diff.*`planahead fix --unsafe`/s);
});

test("a fix whose edits are withheld is named, and not quoted", async () => {
  const withheld = new WithheldEdits([replacing(21, "hunter2\n")]);
  const { body } = await commentFor([{ ...fixOf("Rewrite"), withheld }]);
  expect(body).toMatch(/Rewrite.*\/planahead fix/s);
  expect(body).not.toContain("hunter");
});
