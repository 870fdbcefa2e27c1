// What users stored with release 0.1.0 must keep its meaning. The JSON files here are that
// release's own output, and the expected findings are what it reported. Never regenerate them.
import { describe, expect, test } from "vitest";
import { openPullRequest } from "../github/support/in-process.js";
import { BOT } from "../github/support/stand-in.js";
import { brief, check, checkChange } from "../helpers.js";
import { sampleFiles, sampleText } from "./samples.js";

function checkSample(folder, request) {
  return checkChange(sampleFiles(`${folder}/base`), sampleFiles(`${folder}/head`), request);
}

test.each(Object.entries(JSON.parse(sampleText("fingerprints.json"))))(
  "a finding of %s keeps its fingerprint",
  async (rule, released) => {
    const { findings } = await checkSample(`repositories/${rule}`);
    expect(findings.filter((finding) => finding.rule === rule)).toMatchObject(released);
  },
);

test("a settings file keeps its rules, its ignored paths and its variable files", async () => {
  const report = await check(sampleFiles("settings"));
  expect(brief(report)).toEqual([
    "stacks/app/main.tf:6 duplicate-for-key/error",
    "stacks/app/main.tf:16 duplicate-key/notice",
  ]);
});

test("suppression comments cover what they covered", async () => {
  expect(brief(await check(sampleFiles("suppressions")))).toEqual([
    "limits.yaml:7 duplicate-key/error",
    "main.tf:27 duplicate-key/error",
    "main.tf:33 duplicate-key/error",
  ]);
});

test("a provider facts file is read whole", async () => {
  const providerFacts = [{ name: "facts.json", text: sampleText("provider-facts/facts.json") }];
  const report = await checkSample("provider-facts", { providerFacts });
  expect(brief(report)).toEqual([
    "main.tf:12 empty-list-allows-all/warning",
    "main.tf:20 list-not-cleared/warning",
    "main.tf:26 list-placeholder/warning",
  ]);
  expect(report.findings[0].explanation).toContain("A rule with no sources admits everyone.");
});

describe("posted comments", () => {
  const { review, comments, retiredComment } = JSON.parse(sampleText("comments.json"));
  const inputs = { name: "prod" };

  /** The review's body marks two of the sample's findings, and its one comment marks the third. */
  async function reviewedByRelease(commentBody = comments[0].body) {
    const sample = "repositories/duplicate-key";
    const pull = openPullRequest({ "README.md": "Hello\n" }, sampleFiles(`${sample}/head`));
    pull.github.addReview({
      author: BOT,
      body: review,
      comments: [{ ...comments[0], body: commentBody }],
    });
    const report = await checkSample(sample);
    pull.engine.analyse = async () => report;
    return { ...pull, report };
  }

  test("are not posted again, nor taken for fixed", async () => {
    const { github, run } = await reviewedByRelease();
    expect((await run({ inputs })).outputs.findings).toBe(3);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
    expect(github.reviews[0].body + github.threads[0].comments[0].body).not.toContain("**Fixed.**");
  });

  test("are marked as fixed once their findings are gone", async () => {
    const { github, engine, report, run } = await reviewedByRelease();
    engine.analyse = async () => ({ ...report, findings: [] });
    await run({ inputs });
    expect(github.reviews[0].body).toContain("**Fixed.**");
    expect(github.threads[0].comments[0].body).toContain("**Fixed.**");
  });

  test("stay retired, so a finding that comes back gets a new comment", async () => {
    const { github, run } = await reviewedByRelease(retiredComment);
    await run({ inputs });
    expect(github.threads.map(({ path }) => path)).toEqual(["prod.tfvars", "prod.tfvars"]);
    expect(github.threads[0].comments[0].body).toBe(retiredComment);
  });
});
