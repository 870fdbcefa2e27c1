import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findActionHome } from "../../src/github/action-home.ts";
import { openPullRequest } from "./support/in-process.js";

const SERVER = "http://127.0.0.1";
const from = (repository, ref) => ({
  GITHUB_ACTION_REPOSITORY: repository,
  GITHUB_ACTION_REF: ref,
});

test.each([
  ["acme/lint@v0", from("acme/lint", "v0"), "/actions/acme/lint/v0", "acme/lint/blob/v0/docs"],
  [
    "acme/lint@try/a#(b)",
    from("acme/lint", "try/a#(b)"),
    "/actions/acme/lint/try/a#(b)",
    "acme/lint/blob/try/a%23%28b%29/docs",
  ],
  [
    "acme/tools/lint@main",
    from("acme/tools", "main"),
    "/actions/acme/tools/main/lint",
    "acme/tools/blob/main/lint/docs",
  ],
  ["./tools/lint", from("", ""), "/workspace/tools/lint", "acme/infra/blob/HEAD/tools/lint/docs"],
])("`uses: %s` links to its own docs", (unused, variables, actionFolder, docs) => {
  const env = { GITHUB_REPOSITORY: "acme/infra", GITHUB_WORKSPACE: "/workspace", ...variables };
  expect(findActionHome({ env, actionFolder }, SERVER).docsUrl).toBe(`${SERVER}/${docs}`);
});

test("every link to the docs, in every output, follows the Action's repository and ref", async () => {
  const { github, run } = openPullRequest({ "main.tf": "" }, { "main.tf": "fault a fix=safe\n" });
  github.withoutPatch.add("main.tf");
  const { summary, outputs } = await run({ env: from("platform/lint", "v9") });
  const texts = [
    summary,
    github.reviews[0].body,
    github.checkRuns[0].output.summary,
    readFileSync(outputs["sarif-file"], "utf8"),
    readFileSync(outputs["markdown-file"], "utf8"),
  ];
  for (const text of texts) {
    const folders = new Set(text.match(/(?<=:\/\/)[^\s")]*\/docs\//g));
    expect([...folders]).toEqual(["127.0.0.1:1999/platform/lint/blob/v9/docs/"]);
  }
});
