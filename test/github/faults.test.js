import { describe, expect, test } from "vitest";
import { UserError } from "../../src/source/errors.ts";
import { directly, interfereWith, namesIn, openPullRequest } from "./support/in-process.js";
import { refusal } from "./support/rest.js";
import { BOT } from "./support/stand-in.js";

const faulty = (head = {}) =>
  openPullRequest({ "main.tf": "" }, { "main.tf": "fault a\n", ...head });
const badGateway = () => refusal(502, "Bad Gateway");
const spent = (seconds) => ({
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + seconds),
});

describe("posting", () => {
  test("falls back to the review's body when an anchor is refused", async () => {
    const { github, run } = faulty();
    interfereWith(github, "createReview", () =>
      refusal(422, "Unprocessable Entity", { errors: ["Line could not be resolved"] }),
    );
    expect((await run()).warnings).toEqual([]);
    expect([github.threads, github.reviews.map(({ body }) => namesIn(body))]).toEqual([
      [],
      [["a"]],
    ]);
  });

  test.each([
    ["before", badGateway],
    ["after", (proceed) => proceed().then(badGateway)],
  ])("posts once despite a 502 %s the review is made", async (unused, answer) => {
    const { github, run } = faulty();
    interfereWith(github, "createReview", answer);
    expect((await run()).warnings).toEqual([]);
    expect([github.reviews.length, github.threads.length]).toEqual([1, 1]);
  });

  test("posts once when the connection drops after the review is made", async () => {
    const { github, run } = faulty();
    const fetch = async (url, request) => {
      const response = await directly(github)(url, request);
      if (url.endsWith("/reviews")) throw new TypeError("fetch failed");
      return response;
    };
    expect((await run({ fetch })).warnings).toEqual([]);
    expect(github.reviews).toHaveLength(1);
  });

  test("discards the unsubmitted review of a cancelled run", async () => {
    const { github, run } = faulty();
    await run();
    github.reviews[0].state = "PENDING";
    await run();
    expect(github.reviews).toMatchObject([{ author: BOT, state: "COMMENTED" }]);
    expect(github.threads).toHaveLength(1);
  });

  test("never discards a person's draft, even with that person's token", async () => {
    const { github, run } = faulty();
    github.viewer = "writer";
    github.addReview({ author: "writer", body: "My draft", state: "PENDING" });
    expect((await run()).warnings).toEqual([expect.stringContaining("one pending review")]);
    expect(github.reviews).toMatchObject([{ body: "My draft" }]);
  });

  test("leaves the comments to the next run after a push, and judges its own commit", async () => {
    const { github, run } = faulty();
    const analysed = github.head;
    interfereWith(
      github,
      "listFiles",
      (proceed) => github.push("feature", { "main.tf": "moved\nfault a\n" }) && proceed(),
    );
    expect((await run()).passed).toBe(false);
    expect(github.reviews).toEqual([]);
    expect(github.checkRuns).toMatchObject([{ head_sha: analysed, conclusion: "failure" }]);
  });
});

describe("the list of files", () => {
  const many = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (unused, index) => [`docs/${index}.md`, "text\n"]),
    );

  test.each([
    [150, 2, 1],
    [3100, 30, 0],
  ])(
    "with %i other files takes %i pages, and gives %i inline comments",
    async (count, pages, inline) => {
      const { github, run } = faulty(many(count));
      const files = github.changedFiles();
      github.changedFiles = () => files;
      const { requests } = await run();
      expect(requests.filter((name) => name === "listFiles")).toHaveLength(pages);
      expect(github.threads).toHaveLength(inline);
      expect(namesIn(github.reviews[0].body)).toHaveLength(1 - inline);
    },
  );

  test("is not needed to report a finding", async () => {
    const { github, run } = faulty();
    interfereWith(github, "listFiles", () =>
      refusal(422, "Sorry, this diff is taking too long to generate."),
    );
    await run();
    expect(namesIn(github.reviews[0].body)).toEqual(["a"]);
  });
});

describe("a rate limit", () => {
  test.each([
    [
      "createReview",
      refusal(403, "You have exceeded a secondary rate limit", {}, { "retry-after": "17" }),
      17,
    ],
    ["createReview", refusal(429, "Too Many Requests"), 60],
    [
      "createReview",
      refusal(422, "Validation Failed", { errors: [{ message: "was submitted too quickly" }] }),
      60,
    ],
    ["compare", refusal(403, "API rate limit exceeded for installation", {}, spent(-5)), 1],
    [
      "query",
      {
        status: 200,
        headers: spent(-5),
        body: { errors: [{ type: "RATE_LIMITED", message: "Wait" }] },
      },
      1,
    ],
  ])("on %s is waited out", async (name, answer, seconds) => {
    const { github, run } = faulty();
    interfereWith(github, name, () => answer);
    expect(await run()).toMatchObject({ waits: [seconds], warnings: [] });
    expect(github.threads).toHaveLength(1);
  });

  test("that lasts an hour is reported, and the findings arrive as annotations", async () => {
    const { github, run } = faulty();
    github.interfere = ({ name }, proceed) =>
      name === "compare" ? proceed() : refusal(403, "API rate limit exceeded", {}, spent(3600));
    const result = await run();
    expect(result).toMatchObject({ passed: false, waits: [] });
    expect(result.warnings[0]).toContain("a rate limit was reached");
    expect(result.annotations.flatMap(({ finding }) => finding?.fingerprint ?? [])).toEqual(["a"]);
  });
});

describe("a token that cannot write", () => {
  const readOnly = { contents: "read", "pull-requests": "read", checks: "read" };

  test("on a fork still fails the job, annotates, and says in one line how to get comments", async () => {
    const { github, run } = faulty();
    Object.assign(github, { fromFork: true, permissions: readOnly });
    const result = await run();
    expect(result).toMatchObject({
      passed: false,
      warnings: [expect.stringMatching(/read-only token.*workflows\.md#forks$/)],
    });
    expect(result.annotations).toContainEqual({
      level: "error",
      message: expect.stringContaining("«a»"),
      finding: expect.objectContaining({ line: 1 }),
    });
    expect(namesIn(result.summary)).toEqual(["a"]);
  });

  test("makes no noise on a clean pull request", async () => {
    const { github, run } = faulty({ "main.tf": "clean\n" });
    Object.assign(github, { fromFork: true, permissions: readOnly });
    expect(await run()).toMatchObject({ passed: true, annotations: [] });
  });

  test("has each missing permission named", async () => {
    const { github, run } = faulty();
    github.permissions = readOnly;
    expect((await run()).warnings).toEqual([
      expect.stringContaining("`pull-requests: write`"),
      expect.stringContaining("`checks: write`"),
    ]);
  });
});

describe("when the analysis cannot run", () => {
  test.each([
    [new UserError("the tool is unknown"), "the tool is unknown"],
    [new TypeError("oops"), "unexpected TypeError: oops"],
  ])("the job and the check fail, even with fail-on never: %s", async (error, reason) => {
    const { github, engine, run } = faulty();
    await run();
    engine.analyse = () => Promise.reject(error);
    const result = await run({ inputs: { "fail-on": "never" } });
    expect(result).toMatchObject({
      passed: false,
      errors: [`planahead could not run: ${reason}`],
      summary: expect.stringContaining(reason),
    });
    expect(github.checkRuns.at(-1)).toMatchObject({
      conclusion: "failure",
      output: { summary: expect.stringContaining(reason) },
    });
    expect(namesIn(github.threads[0].comments[0].body)).toEqual(["a"]);
  });

  test("for want of a permission, that is named", async () => {
    const { github, run } = faulty();
    github.permissions = {};
    expect(await run()).toMatchObject({
      passed: false,
      errors: [expect.stringContaining("`contents: read`")],
    });
  });
});

test("a path cannot issue a workflow command through the log", async () => {
  const { run } = faulty({ "::error::a\n::stop-commands::b ##[warning]c.tf": "fault b\n" });
  const lines = (await run()).log.flatMap((text) => text.split(/[\r\n]/));
  expect(lines.join("")).toContain("stop-commands");
  expect(lines.filter((line) => /^\s*::|##\[/.test(line))).toEqual([]);
});
