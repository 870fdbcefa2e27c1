import { describe, expect, test } from "vitest";
import { events } from "./support/events.js";
import { interfereWith, namesIn, openPullRequest } from "./support/in-process.js";

const FAULTS = "keep\nfault a fix=safe\nkeep\nfault b fix=unsafe\nkeep\nfault c fix=unsafe\n";

async function reviewed(content = FAULTS, inputs = {}) {
  const pull = openPullRequest(
    { "main.tf": "", "other.tf": "other\n" },
    { "main.tf": { content, mode: "100755" } },
  );
  const { github, run } = pull;
  github.permissions = { ...github.permissions, contents: "write" };
  await run({ inputs });
  const faultsLeft = () =>
    Array.from(
      github.repository.read(github.head, "main.tf").matchAll(/fault (\w)/g),
      ([, name]) => name,
    );
  return {
    ...pull,
    before: github.head,
    faultsLeft,
    say: (...comment) => run({ event: events.issue_comment(github, ...comment) }),
  };
}

describe("/planahead fix", () => {
  test("makes one commit of the safe fixes, keeps modes, and judges the new commit", async () => {
    const { github, before, faultsLeft, say } = await reviewed();
    expect((await say("/planahead fix")).passed).toBe(true);
    const { repository, head } = github;
    expect([faultsLeft(), repository.describe(head).parents]).toEqual([["b", "c"], [before]]);
    expect([repository.mode(head, "main.tf"), repository.read(head, "other.tf")]).toEqual([
      "100755",
      "other\n",
    ]);
    expect(github.checkRuns.at(-1)).toMatchObject({
      name: "planahead",
      head_sha: head,
      conclusion: "failure",
    });
    expect(github.threads.map(({ isResolved }) => isResolved)).toEqual([true, false, false]);
    expect(github.issueComments).toEqual([
      expect.stringMatching(
        /^Fixed 1 finding in \w{7}:.*`main\.tf:2`.*That leaves 2 errors\..*Approve workflows to run/s,
      ),
    ]);
  });

  test("unsafe commits every fix", async () => {
    const { github, faultsLeft, say } = await reviewed();
    await say("  /planahead  fix unsafe\r\nThanks!");
    expect([faultsLeft(), github.checkRuns.at(-1).conclusion]).toEqual([[], "success"]);
  });

  test("in a thread commits that fix alone, and answers there", async () => {
    const { github, faultsLeft, run } = await reviewed();
    await run({ event: events.pull_request_review_comment(github, github.threads[1]) });
    expect(faultsLeft()).toEqual(["a", "c"]);
    expect(github.threads[1].comments.at(-1).body).toContain("Fixed 1 finding");
  });

  test("in a thread commits the fix that it suggests, though another ranks higher", async () => {
    const { github, engine, run } = openPullRequest(
      { "main.tf": "\ufeffearlier\n" },
      { "main.tf": "\ufeffearlier\nfault a fix=unsafe\n" },
    );
    github.permissions = { ...github.permissions, contents: "write" };
    const { analyse } = engine;
    const earlier = {
      title: "Delete the earlier",
      edits: [{ file: "main.tf", line: 1, column: 1, endLine: 2, endColumn: 1, text: "" }],
    };
    engine.analyse = async (request) => {
      const report = await analyse(request);
      return {
        ...report,
        findings: report.findings.map((each) => ({ ...each, fixes: [earlier, ...each.fixes] })),
      };
    };
    await run();
    await run({ event: events.pull_request_review_comment(github) });
    expect(github.repository.read(github.head, "main.tf")).toBe("\ufeffearlier\n");
  });

  test("in a thread is left to the use of the Action that began it", async () => {
    const { github, run } = await reviewed(FAULTS, { name: "prod" });
    expect(
      (await run({ event: events.pull_request_review_comment(github), inputs: { name: "test" } }))
        .requests,
    ).toEqual(["query"]);
  });

  test("in a person's thread commits nothing", async () => {
    const { github, before, run } = await reviewed();
    github.addReview({
      author: "writer",
      body: "",
      comments: [{ path: "main.tf", line: 1, body: "Hm." }],
    });
    await run({ event: events.pull_request_review_comment(github, github.threads.at(-1)) });
    expect([github.head, github.threads.at(-1).comments.at(-1).body]).toEqual([
      before,
      expect.stringContaining("not about an open finding"),
    ]);
  });

  test.each([
    ["a reader", ["/planahead fix", "reader"], {}, "write access"],
    ["a stranger", ["/planahead fix", "stranger"], {}, "write access"],
    ["a fork", [], { fromFork: true }, "in a fork"],
    ["a closed pull request", [], { state: "closed" }, "closed"],
    ["an unknown word", ["/planahead fix everything"], {}, "the commands are"],
    [
      "a token that cannot commit",
      [],
      { permissions: { contents: "read", "pull-requests": "write" } },
      "contents: write",
    ],
  ])("is refused for %s", async (unused, comment, settings, reason) => {
    const { github, before, say } = await reviewed();
    Object.assign(github, settings);
    await say(...comment);
    expect([github.head, github.issueComments]).toEqual([
      before,
      [expect.stringMatching(`^Nothing was committed.*${reason}`)],
    ]);
  });

  test("says so when only unsafe fixes are left", async () => {
    const { github, say } = await reviewed("fault b fix=unsafe\n");
    await say();
    expect(github.issueComments).toEqual([expect.stringContaining("no fix is safe")]);
  });

  test.each([
    [
      "is pushed to before the commit",
      "createTree",
      (github) => github.push("feature", { "new.tf": "\n" }),
    ],
    [
      "is pushed to at the last moment",
      "updateRef",
      (github) => github.push("feature", { "new.tf": "\n" }),
    ],
    [
      "is wound back",
      "createTree",
      ({ repository }) => repository.setBranch("feature", repository.resolve("main")),
    ],
  ])("is refused if the branch %s", async (unused, request, move) => {
    const { github, say } = await reviewed();
    let moved;
    interfereWith(github, request, (proceed) => {
      move(github);
      moved = github.head;
      return proceed();
    });
    await say();
    expect([github.head, github.issueComments]).toEqual([
      moved,
      [expect.stringContaining("the branch has moved")],
    ]);
  });

  test("is refused if the branch moved after the reply was written", async () => {
    const { github, run } = await reviewed();
    const event = events.pull_request_review_comment(github);
    const moved = github.push("feature", { "new.tf": "\n" });
    await run({ event });
    expect([github.head, github.threads[0].comments.at(-1).body]).toEqual([
      moved,
      expect.stringContaining("has moved"),
    ]);
  });

  test.each([
    ["quoted", (github) => events.issue_comment(github, "> /planahead fix")],
    ["of another name", (github) => events.issue_comment(github, "/planaheadx fix")],
    ["a bot's", (github) => events.issue_comment(github, "/planahead fix", "other[bot]")],
    [
      "edited in",
      (github) => ({
        name: "issue_comment",
        payload: { ...events.issue_comment(github).payload, action: "edited" },
      }),
    ],
    [
      "on an issue",
      (github) => ({
        name: "issue_comment",
        payload: { ...events.issue_comment(github).payload, issue: { number: 7 } },
      }),
    ],
  ])("is no command when %s", async (unused, eventOf) => {
    const { github, run } = await reviewed();
    expect(await run({ event: eventOf(github) })).toMatchObject({ passed: true, requests: [] });
  });
});

describe("auto-commit", () => {
  const inputs = { "auto-commit": true };

  test("commits the safe fixes, and reviews what is left", async () => {
    const { github, faultsLeft } = await reviewed(FAULTS, inputs);
    expect(faultsLeft()).toEqual(["b", "c"]);
    expect(
      github.threads.map(({ commit, end, comments }) => [commit, end, namesIn(comments[0].body)]),
    ).toEqual([
      [github.head, 3, ["b"]],
      [github.head, 5, ["c"]],
    ]);
  });

  test("never commits on top of its own commit", async () => {
    const { github, before, run } = await reviewed(FAULTS, inputs);
    const { repository } = github;
    const tree = repository.createTree(repository.describe(before).tree, [
      { path: "main.tf", content: FAULTS, mode: "100644" },
    ]);
    const again = repository.createCommit(tree, [before], repository.describe(before).message);
    repository.setBranch("feature", again);
    await run({ inputs });
    expect(github.head).toBe(again);
  });

  test.each([
    [{ fromFork: true }, []],
    [{}, [expect.stringContaining("contents: write")]],
  ])("falls back to a review given %j", async (settings, warnings) => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a fix=safe\n" });
    Object.assign(github, settings);
    const event = events.pull_request_target(github);
    expect(await run({ event, inputs })).toMatchObject({ passed: false, warnings });
    expect(github.threads).toHaveLength(1);
  });
});
