import { expect, test } from "vitest";
import { events } from "./support/events.js";
import { openPullRequest } from "./support/in-process.js";

/** The fix is shown as a diff, with its command, since its file has no patch. */
async function reviewedFork() {
  const pull = openPullRequest(
    { "README.md": "Hello\n" },
    { "main.tf": "cause a\n", "large.tf": "fault a fix=safe\nfault b fix=safe\n" },
  );
  const { github, run } = pull;
  github.fromFork = true;
  github.permissions = { ...github.permissions, contents: "write" };
  github.withoutPatch.add("large.tf");
  await run({ event: events.workflow_run(github) });
  return pull;
}

test("comments on a fork offer the CLI, and not the command", async () => {
  const { github } = await reviewedFork();
  for (const body of [github.reviews[0].body, github.threads[0].comments[0].body]) {
    expect(body).toContain("To apply it, run `planahead fix`.");
    expect(body).not.toContain("/planahead fix");
  }
});

test("a command in a fork's thread is answered in the job, which passes", async () => {
  const { github, run } = await reviewedFork();
  const result = await run({ event: events.pull_request_review_comment(github) });
  const answer = expect.stringMatching(
    /^Nothing was committed: the branch is in a fork.*read-only/,
  );
  expect(result).toMatchObject({
    passed: true,
    summary: answer,
    annotations: [{ level: "notice", message: answer }],
  });
});

test("a command under a fork's pull request is answered there", async () => {
  const { github, run } = await reviewedFork();
  await run({ event: events.issue_comment(github) });
  expect(github.issueComments).toEqual([expect.stringContaining("in a fork")]);
});

test.each(["pull_request", "pull_request_review"])(
  "a fork's %s run asks for no permission that the workflow has",
  async (name) => {
    const { github, run } = await reviewedFork();
    const result = await run({ event: { ...events.pull_request(github), name } });
    expect(result.warnings).toEqual([expect.stringContaining("read-only token")]);
  },
);
