import { expect, test } from "vitest";
import { openPullRequest } from "./support/in-process.js";

const clean = () => openPullRequest({ "main.tf": "" }, { "main.tf": "\n" });

test("the check run links to its workflow run, since GitHub may list it under another", async () => {
  const { github, run } = clean();
  await run();
  expect(github.checkRuns[0].output.text).toContain("/acme/infra/actions/runs/42");
});

test.each([
  ["planahead", true],
  ["planahead-review", false],
])("a job named %s keeps the check's name; the log reports a clash: %s", async (job, clashes) => {
  const { github, run } = clean();
  const { log } = await run({ env: { GITHUB_JOB: job } });
  expect(github.checkRuns).toMatchObject([{ name: "planahead" }]);
  expect(log.join().includes("#the-required-check")).toBe(clashes);
});

test("a change that was not checked makes the check neutral, even as a notice", async () => {
  const { github, run } = openPullRequest(
    { "main.tf": "\n" },
    { "main.tf": "fault a rule=not-checked severity=notice\n" },
  );
  expect((await run()).passed).toBe(true);
  expect(github.checkRuns).toMatchObject([
    { conclusion: "neutral", output: { title: "1 notice" } },
  ]);
});
