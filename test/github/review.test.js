import { describe, expect, test } from "vitest";
import { filler, namesIn, openPullRequest } from "./support/in-process.js";
import { BOT } from "./support/stand-in.js";

const WRITES = ["createReview", "mutation"];
const writesOf = ({ requests }) => requests.filter((name) => WRITES.includes(name));
const firstBody = (github, position = 0) => github.threads[position].comments[0].body;

describe("a first run", () => {
  test("posts one review and a failing check, in five requests", async () => {
    const { github, run } = openPullRequest(
      { "main.tf": filler(20) },
      { "main.tf": `${filler(20)}fault a\nfault b severity=warning\n` },
    );
    const result = await run();
    expect(result.requests).toEqual([
      "compare",
      "listFiles",
      "query",
      "createReview",
      "createCheck",
    ]);
    expect(result).toMatchObject({
      passed: false,
      warnings: [],
      outputs: { findings: 2, errors: 1, warnings: 1, notices: 0, sha: github.head },
    });
    expect(github.threads).toMatchObject([
      { path: "main.tf", end: 21, commit: github.head },
      { path: "main.tf", end: 22 },
    ]);
    expect(github.reviews[0].body).toContain("found 1 error and 1 warning");
    expect(github.checkRuns).toMatchObject([
      {
        name: "planahead",
        head_sha: github.head,
        conclusion: "failure",
        annotations: [
          { start_line: 21, annotation_level: "failure" },
          { start_line: 22, annotation_level: "warning" },
        ],
      },
    ]);
    expect(namesIn(result.summary)).toEqual(["a", "b"]);
  });

  test.each([
    ["main.tf", "No findings"],
    ["README.md", "No Terraform to check"],
  ])("passes a clean %s without a comment", async (path, title) => {
    const { github, run } = openPullRequest({ [path]: "old\n" }, { [path]: "new\n" });
    expect(await run()).toMatchObject({
      passed: true,
      annotations: [],
      requests: ["compare", "query", "createCheck"],
    });
    expect(github.checkRuns).toMatchObject([{ conclusion: "success", output: { title } }]);
  });

  test.each([
    ["error", true],
    ["warning", false],
    ["never", true],
  ])("with fail-on %s, a warning passes: %s", async (failOn, passed) => {
    const { github, run } = openPullRequest(
      { "main.tf": "" },
      { "main.tf": "fault a severity=warning\n" },
    );
    expect((await run({ inputs: { "fail-on": failOn } })).passed).toBe(passed);
    expect(github.checkRuns[0].conclusion).toBe(passed ? "success" : "failure");
  });

  test("gives findings with one cause one comment", async () => {
    const { github, run } = openPullRequest(
      { "main.tf": "" },
      { "main.tf": "fault a cause=x severity=notice\nfault b cause=x\n" },
    );
    await run();
    expect(github.threads.map(({ comments, end }) => [namesIn(comments[0].body), end])).toEqual([
      [["b", "a"], 2],
    ]);
  });

  test("leaves notices to the summary", async () => {
    const { github, run } = openPullRequest(
      { "main.tf": "" },
      { "main.tf": "fault a severity=notice\n" },
    );
    const result = await run();
    expect(namesIn(result.summary)).toEqual(["a"]);
    expect(writesOf(result)).toEqual([]);
    expect(github.checkRuns[0].annotations).toEqual([]);
  });

  test("does not call a posted finding fixed when it becomes a notice", async () => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n" });
    await run();
    github.push("feature", { "main.tf": "fault a severity=notice\n" });
    await run();
    expect(github.threads).toHaveLength(1);
    expect(firstBody(github)).toContain("notice");
    expect(firstBody(github)).not.toContain("Fixed");
  });

  test("past the cap, leaves the least severe to the summary, on a second run too", async () => {
    const { github, run } = openPullRequest(
      { "main.tf": "" },
      { "main.tf": "fault c severity=warning\nfault a severity=warning\nfault b\n" },
    );
    const inputs = { "max-comments": 2 };
    expect(namesIn((await run({ inputs })).summary)).toEqual(["b", "c", "a"]);
    expect(github.threads.flatMap(({ comments }) => namesIn(comments[0].body))).toEqual(["b", "c"]);
    expect(github.reviews[0].body).toMatch(
      /1 finding went to the \[job summary\]\(.*\/actions\/runs\/42\)/,
    );
    expect(writesOf(await run({ inputs }))).toEqual([]);
  });

  test("keeps within every size limit, however many findings there are", async () => {
    const faults = Array.from(
      { length: 2400 },
      (unused, index) => `fault ${"n".repeat(400)}${index} cause=${index < 1200 ? "one" : index}\n`,
    );
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": faults.join("") });
    github.withoutPatch.add("main.tf");
    const result = await run({ inputs: { "max-comments": 50 } });
    expect(result.warnings).toEqual([]);
    expect(Buffer.byteLength(result.summary)).toBeLessThan(1024 * 1024);
    expect(github.checkRuns[0].annotations).toHaveLength(250);
    expect(writesOf(await run({ inputs: { "max-comments": 50 } }))).toEqual([]);
    github.push("feature", { "main.tf": "" });
    expect((await run()).warnings).toEqual([]);
  });
});

describe("a comment sits", () => {
  /** The fault is in the base too, so the toy analysis is made to look at the head alone. */
  async function anchorOf(base, head) {
    const { github, engine, run } = openPullRequest(base, head);
    const { analyse } = engine;
    engine.analyse = (request) => analyse({ head: request.head });
    await run();
    return (
      github.threads.map(({ path, end }) => `${path}:${end}`)[0] ?? namesIn(github.reviews[0].body)
    );
  }

  test("on the changed step of the trace, when the finding's own line is untouched", async () => {
    expect(
      await anchorOf(
        { "a.tf": "fault x\n", "b.tf": "" },
        { "a.tf": "fault x\nnew\n", "b.tf": "new\ncause x\n" },
      ),
    ).toBe("b.tf:2");
  });

  test("on a line that is at least in a hunk", async () => {
    expect(await anchorOf({ "a.tf": "fault x\nold\n" }, { "a.tf": "fault x\n" })).toBe("a.tf:1");
  });

  test("in the review's body, when the diff has no line for it", async () => {
    expect(
      await anchorOf({ "a.tf": `fault x\n${filler(9)}` }, { "a.tf": `fault x\n${filler(10)}` }),
    ).toEqual(["x"]);
  });
});

describe("a later run", () => {
  async function reviewed(text = "fault a fix=safe\n") {
    const pull = openPullRequest({ "main.tf": filler(9) }, { "main.tf": filler(9) + text });
    await pull.run();
    return pull;
  }

  test("writes nothing after a push that leaves the findings alone", async () => {
    const { github, run } = await reviewed();
    expect(writesOf(await run())).toEqual([]);
    github.push("feature", { "other.tf": "new\n" });
    expect(writesOf(await run())).toEqual([]);
  });

  test("follows a renamed file without reposting, and withdraws the suggestion from the outdated thread", async () => {
    const { github, run } = await reviewed();
    expect(firstBody(github)).toContain("```suggestion");
    github.push("feature", { "main.tf": null, "new.tf": `moved\n${filler(9)}fault a fix=safe\n` });
    expect(writesOf(await run())).toEqual(["mutation"]);
    expect(firstBody(github)).toContain("`new.tf:11`");
    expect(firstBody(github)).not.toContain("```suggestion");
  });

  test.each([
    ["write", true],
    ["read", false],
  ])("with contents: %s, marks a fixed finding; resolved: %s", async (contents, isResolved) => {
    const { github, run } = await reviewed();
    github.permissions = { ...github.permissions, contents };
    github.push("feature", { "main.tf": filler(10) });
    expect(await run()).toMatchObject({ passed: true, warnings: [] });
    expect(github.threads).toMatchObject([{ isResolved }]);
    expect(firstBody(github)).toContain("**Fixed.**");
    expect(firstBody(github)).not.toContain("```suggestion");
    expect(writesOf(await run())).toEqual([]);
  });

  test("comments again on a fault that comes back", async () => {
    const { github, run } = await reviewed();
    github.applySuggestion(github.threads[0]);
    await run();
    github.push("feature", { "main.tf": `${filler(9)}fault a\n` });
    await run();
    expect(
      github.threads.map(({ isResolved, comments }) => [isResolved, namesIn(comments[0].body)]),
    ).toEqual([
      [true, []],
      [false, ["a"]],
    ]);
  });

  test("leaves a thread that a person resolved, and still fails", async () => {
    const { github, run } = await reviewed();
    github.threads[0].isResolved = true;
    github.push("feature", { "main.tf": `moved\n${filler(9)}fault a\n` });
    const result = await run();
    expect([result.passed, writesOf(result)]).toEqual([false, []]);
  });

  test("keeps what a person added to its comment", async () => {
    const { github, run } = await reviewed();
    Object.assign(github.threads[0].comments[0], {
      body: `${firstBody(github)}\r\n\r\nMy own note.`,
      editor: "writer",
    });
    for (const text of ["moved\nfault a\n", "fixed\n"]) {
      github.push("feature", { "main.tf": text });
      await run();
      expect(firstBody(github)).toContain("My own note.");
    }
    expect(firstBody(github)).toContain("**Fixed.**");
  });

  test("does not call a finding fixed while its file does not parse", async () => {
    const { github, run } = await reviewed();
    github.push("feature", { "main.tf": "fault broken rule=syntax-error\n" });
    await run();
    expect(namesIn(firstBody(github))).toEqual(["a"]);
  });

  test("keeps the findings in a review's body current", async () => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\nfault b\n" });
    github.withoutPatch.add("main.tf");
    for (const [text, names] of [
      ["fault a\nfault b\n", ["a", "b"]],
      ["fault b\n", ["b"]],
      ["\n", []],
    ]) {
      github.push("feature", { "main.tf": text });
      await run();
      expect(github.reviews.map(({ body }) => namesIn(body))).toEqual([names]);
    }
  });

  test("retires a comment that two runs posted at once", async () => {
    const { github, run } = await reviewed();
    github.addReview({
      author: BOT,
      body: "",
      comments: [{ path: "main.tf", line: 10, body: firstBody(github) }],
    });
    await run();
    expect([namesIn(firstBody(github, 0)), namesIn(firstBody(github, 1))]).toEqual([["a"], []]);
    expect(firstBody(github, 1)).toContain("Posted twice");
  });

  test("finds its comments past the first page", async () => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n" });
    for (let count = 0; count < 110; count++) {
      github.addReview({
        author: "writer",
        body: "",
        comments: [1, 1].map((line) => ({ path: "main.tf", line, body: "Hm." })),
      });
    }
    await run();
    expect(writesOf(await run())).toEqual([]);
  });
});

describe("a marker", () => {
  test.each([
    ["a person's comment", "writer", (body) => body],
    ["the comment of a person named like the bot", "github-actions", (body) => body],
    ["another app's comment", "other[bot]", (body) => body],
    ["text that the bot quotes", BOT, (body) => `Plan output:\n${body}`],
    ["another version's format", BOT, (body) => body.replace("planahead:v1", "planahead:v2")],
  ])("does not count in %s", async (unused, author, copy) => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n" });
    await run();
    Object.assign(github.threads[0].comments[0], { author, body: copy(firstBody(github)) });
    expect(writesOf(await run())).toEqual(["createReview"]);
  });

  test.each(["my-app[bot]", "writer"])("counts when the token is %s's", async (viewer) => {
    const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n" });
    github.viewer = viewer;
    await run();
    expect(writesOf(await run())).toEqual([]);
  });

  test("keeps two uses of the Action apart", async () => {
    const { github, engine, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n" });
    await run({ inputs: { name: "prod" } });
    engine.analyse = async () => ({ findings: [], skipped: [], roots: ["."], waivers: [] });
    expect(writesOf(await run({ inputs: { name: "test" } }))).toEqual([]);
    expect(github.checkRuns.map(({ name }) => name)).toEqual([
      "planahead (prod)",
      "planahead (test)",
    ]);
  });
});
