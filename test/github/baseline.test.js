import { describe, expect, test } from "vitest";
import { events } from "./support/events.js";
import { interfereWith, namesIn, openPullRequest } from "./support/in-process.js";
import { refusal } from "./support/rest.js";

const MERGE_METHODS = ["merge", "squash", "rebase", "fast-forward"];

function withOldFault() {
  const pull = openPullRequest(
    { "main.tf": "fault old\n" },
    { "main.tf": "fault old\nfault new fix=safe\n" },
  );
  pull.github.permissions = { ...pull.github.permissions, contents: "write" };
  return pull;
}

describe.each(MERGE_METHODS)("after a %s", (method) => {
  test("a re-run still fails, and leaves the comments as they are", async () => {
    const { github, run } = withOldFault();
    const event = events.pull_request(github);
    await run({ event });
    github.merge(method);

    const result = await run({ event });
    expect([result.passed, namesIn(result.summary)]).toEqual([false, ["new"]]);
    expect(github.checkRuns.at(-1).conclusion).toBe("failure");
    expect(result.requests).not.toContain("mutation");
  });

  test("a run that was queued neither comments nor commits", async () => {
    const { github, run } = withOldFault();
    const event = events.pull_request(github);
    github.merge(method);

    const result = await run({ event, inputs: { "auto-commit": true } });
    expect([result.passed, github.reviews]).toEqual([false, []]);
    expect(github.head).toBe(event.payload.pull_request.head.sha);
  });

  test("a dispatch reports what the pull request added", async () => {
    const { github, run } = withOldFault();
    github.merge(method);
    const result = await run({
      event: events.workflow_dispatch(github),
      inputs: { "pull-request": 7 },
    });
    expect(namesIn(result.summary)).toEqual(["new"]);
  });
});

test("a merge commit tells the base, where the event's own is stale", async () => {
  const { github, run } = withOldFault();
  const staleTip = github.baseTip;
  const tip = github.push("main", { "other.tf": "fault theirs\n" });
  github.push("feature", { "main.tf": "fault old\nfault new\n" }, tip);
  const event = events.pull_request(github);
  event.payload.pull_request.base.sha = staleTip;
  github.merge("merge");
  expect(namesIn((await run({ event })).summary)).toEqual(["new"]);
});

test("a pull request that was closed after its event gets a check and no comment", async () => {
  const { github, run } = withOldFault();
  const event = events.pull_request(github);
  github.state = "closed";
  await run({ event });
  expect([github.reviews, github.checkRuns[0].conclusion]).toEqual([[], "failure"]);
});

test("a head that is already in the base marks nothing as fixed, and gets no green check", async () => {
  const { github, run } = withOldFault();
  await run();
  github.repository.setBranch("main", github.head);
  const result = await run();
  expect(result.summary).toContain("nothing to check");
  expect(github.checkRuns).toMatchObject([{ conclusion: "failure" }]);
  expect(namesIn(github.threads[0].comments[0].body)).toEqual(["new"]);
});

test("a push that is run again after its merge gets no green check", async () => {
  const { github, run } = withOldFault();
  const event = events.push(github);
  github.merge("merge");
  await run({ event });
  expect(github.checkRuns).toEqual([]);
});

test("a push that winds the default branch back reports the faults that return", async () => {
  const { github, run } = withOldFault();
  const faulty = github.baseTip;
  const fixed = github.push("main", { "main.tf": "\n" });
  github.repository.setBranch("main", faulty);
  const result = await run({ event: events.push(github, "main", fixed) });
  expect(namesIn(result.summary)).toEqual(["old"]);
});

test("a pull request with no history in common with its base fails, and says so", async () => {
  const { github, run } = withOldFault();
  github.push("feature", { "main.tf": "\n" }, null);
  expect(await run()).toMatchObject({
    passed: false,
    errors: [expect.stringContaining("shares no history")],
  });
});

describe.each([
  ["answers", undefined],
  [
    "gives up with 422",
    refusal(422, "Server Error: Sorry, this diff is taking too long to generate."),
  ],
  [
    "gives up with 500",
    refusal(500, "Server Error: Sorry, this diff is taking too long to generate."),
  ],
  ["times out", refusal(504, "We couldn't respond to your request in time.")],
])("when the compare call %s", (unused, compareFailure) => {
  test.each(["pull_request", "push"])(
    "%s is judged against the merge base, with no wait",
    async (name) => {
      const { github, run } = withOldFault();
      github.compareFailure = compareFailure;
      github.push("main", { "main.tf": "fixed meanwhile\n" });
      const result = await run({ event: events[name](github) });
      expect([namesIn(result.summary), result.waits]).toEqual([["new"], []]);
    },
  );

  test("a base branch that was deleted gives way to the event's commit", async () => {
    const { github, run } = withOldFault();
    github.compareFailure = compareFailure;
    const event = events.pull_request(github);
    event.payload.pull_request.base.ref = "deleted";
    expect(namesIn((await run({ event })).summary)).toEqual(["new"]);
  });
});

test("a fix command commits nothing if the pull request is merged while it works", async () => {
  const { github, run } = withOldFault();
  const before = github.head;
  interfereWith(github, "createTree", (proceed) => {
    github.merge("squash");
    return proceed();
  });
  await run({ event: events.issue_comment(github) });
  expect([github.head, github.issueComments]).toEqual([
    before,
    [expect.stringContaining("closed")],
  ]);
});
