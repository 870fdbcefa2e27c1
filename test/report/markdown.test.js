import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { encodePath } from "../../src/report/markdown-finding.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { code } from "../../src/support/wording.ts";
import { sampleFinding, sampleReport } from "./markdown-sample.js";

const links = { lineUrl: ({ file, line }) => `http://127.0.0.1/${encodePath(file)}#L${line}` };

test("a report gives the verdict, each cause and its way out, the waivers and what was skipped", () => {
  const report = sampleReport(
    [sampleFinding({ severity: "warning", title: "So will this one", line: 20 }), sampleFinding()],
    {
      waivers: [{ file: "main.tf", line: 3, note: "ignores `duplicate-key`" }],
      skipped: [{ file: "main.tf", line: 30, reason: "the module was not fetched" }],
    },
  );
  expect(renderMarkdown(report)).toMatchInlineSnapshot(`
    "## planahead: 1 error and 1 warning

    Checked 1 root module.

    ❌ \`modules/bucket/main.tf:8\`: **This \`count\` will fail at plan time** · error \`unknown-count\`

    It depends on \`aws_kms_key.logs.arn\`.

    1. \`main.tf:14\`: is computed by the provider
    2. \`main.tf:22\`: is passed to \`module.bucket\`

    This happens when planning with \`prod.tfvars\`.

    Decide with a value that is known.

    **Fix:** Add a boolean input. Callers must set it.

    **With the same cause:**

    - ⚠️ \`modules/bucket/main.tf:20\`: **So will this one** · warning \`unknown-count\` · It holds in \`prod.tfvars\`.

    ### Suppressions and settings that this change adds

    - \`main.tf:3\`: ignores \`duplicate-key\`

    <details><summary>1 part not checked</summary>

    - \`main.tf:30\`: the module was not fetched

    </details>
    "
  `);
});

test.each([
  [["."], "no findings"],
  [[], "no Terraform to check"],
])("with roots %j, an empty report says %s", (roots, verdict) => {
  expect(renderMarkdown(sampleReport([], { roots }))).toContain(`## planahead: ${verdict}\n`);
});

test("a long trace keeps its two ends", () => {
  const trace = Array.from({ length: 40 }, (unused, index) => ({
    file: "main.tf",
    line: index + 1,
    note: "step",
  }));
  expect(renderMarkdown(sampleReport([sampleFinding({ trace })]))).toMatch(
    /1\. `main.tf:1`.*7\. … 29 more steps …\n8\. `main.tf:36`.*12\. `main.tf:40`/s,
  );
});

test.each([
  [20_000, false],
  [5000, true],
])(
  "within %i bytes, detail goes first; some findings are only counted: %s",
  (mostBytes, omitted) => {
    const findings = Array.from({ length: 55 }, (unused, index) =>
      sampleFinding({ causeId: `c${index}`, severity: index < 54 ? "notice" : "error" }),
    );
    const text = renderMarkdown(sampleReport(findings), undefined, mostBytes);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(mostBytes);
    expect(/[❌ℹ]/u.exec(text)[0]).toBe("❌");
    expect(
      text.match(/will fail/g).length + Number(/no room here for (\d+)/.exec(text)?.[1] ?? 0),
    ).toBe(55);
    expect(text.includes("no room")).toBe(omitted);
  },
);

test("a path or a name stays inside code, whatever it holds", () => {
  const pieces = [
    "`",
    "``",
    "\n",
    "\n\n",
    " ",
    "]",
    "[",
    ")",
    "(",
    "*",
    "\\",
    "|",
    "<!--",
    "</details>",
    "<b>",
    "@someone",
    "#1",
  ];
  const hostile = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => `${parts.join("")}@someone`);
  fc.assert(
    fc.property(hostile, (text) => {
      const finding = sampleFinding({
        file: text,
        title: `Key ${code(text)}`,
        trace: [{ file: text, line: 1, note: code(text) }],
        roots: [text],
      });
      const report = sampleReport([finding, finding], {
        skipped: [{ file: text, line: 1, reason: code(text) }],
      });
      const outsideCode = new MarkdownIt({ html: true })
        .render(renderMarkdown(report, links))
        .replace(/<code>[^<]*<\/code>|href="[^"]*"/g, "");
      expect(outsideCode).not.toMatch(/someone|<b>|<!--|`/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
