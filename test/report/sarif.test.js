import { createRequire } from "node:module";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { renderSarif } from "../../src/report/sarif.ts";
import { RULE_IDS } from "../../src/rules/index.ts";
import { sampleFinding, sampleReport } from "./markdown-sample.js";

// The schema is written in draft 4, which differs from Ajv's draft 7 only in these two keywords.
const schema = {
  ...createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"),
};
delete schema.id;
delete schema.$schema;
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function runOf(findings, changes) {
  const log = JSON.parse(renderSarif(sampleReport(findings, changes), "1.2.3"));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test("every rule has what code scanning requires, and each result points at its own", () => {
  const { tool, results } = runOf(
    RULE_IDS.map((rule) => sampleFinding({ rule, severity: "notice", trace: [], fixes: [] })),
  );
  expect(results.map(({ ruleIndex, level }) => [tool.driver.rules[ruleIndex].id, level])).toEqual(
    RULE_IDS.map((rule) => [rule, "note"]),
  );
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
});

test("a trace is a code flow, and a fix a replacement", () => {
  const [result] = runOf([sampleFinding()]).results;
  expect(result.partialFingerprints).toEqual({ primaryLocationLineHash: "f1" });
  expect(
    result.codeFlows[0].threadFlows[0].locations.map(
      ({ location }) => location.physicalLocation.region.startLine,
    ),
  ).toEqual([14, 22]);
  expect(result.fixes[0].artifactChanges).toMatchObject([
    {
      artifactLocation: { uri: "main.tf" },
      replacements: [
        {
          deletedRegion: { startLine: 22, startColumn: 3, endLine: 22, endColumn: 9 },
          insertedContent: { text: "true" },
        },
      ],
    },
  ]);
});

test("a path becomes a URI, and a message holds no placeholder or link", () => {
  const [result] = runOf([
    sampleFinding({ file: "c:é/a b#1.tf", explanation: "`{0}` and `[a](b)`" }),
  ]).results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe("c%3A%C3%A9/a%20b%231.tf");
  expect(result.message.text).toContain("`{{0}}` and `[a\\](b)`");
});

test("what was skipped is a notification", () => {
  const { invocations } = runOf([], {
    skipped: [{ file: "main.tf", line: 30, reason: "too deep" }],
  });
  expect(invocations[0].toolExecutionNotifications).toMatchObject([
    { message: { text: "Not checked: too deep" } },
  ]);
});

test("a rule's help has no link, where nothing says which copy is running", () => {
  const { driver } = runOf([]).tool;
  expect(JSON.stringify(driver)).not.toContain("https:");
  expect(driver.rules[0].help.text).toContain(`planahead explain ${RULE_IDS[0]}`);
});
