// Runs the built Action against real git, with the settings and failures that concern its clone.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../source/repositories.js";
import { events } from "./support/events.js";
import { startLoopback } from "./support/loopback.js";
import { refusal } from "./support/rest.js";

/** Git 3 is planned to have these by default. */
const GIT_3_DEFAULTS = {
  GIT_DEFAULT_HASH: "sha256",
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: "safe.bareRepository",
  GIT_CONFIG_VALUE_0: "explicit",
};

const withDuplicateKey = (name) => `locals {
  ${name} = {
    size = 1
    size = 2
  }
}
`;

/** The base has since lost its own fault, so only the merge base shows that fault to be old. */
async function openPullRequest(repositoryOptions) {
  const loopback = await startLoopback(repositoryOptions);
  onTestFinished(loopback.stop);
  const { github } = loopback;
  github.push("main", { "old.tf": withDuplicateKey("old") });
  github.push("feature", { "README.md": "Hello\n" });
  github.push("feature", { "new.tf": withDuplicateKey("new") });
  github.push("main", { "old.tf": "\n" });
  github.compareFailure = refusal(422, "Sorry, this diff is taking too long to generate.");
  return loopback;
}

test.each(["sha1", "sha256"])(
  "git 3's defaults find the merge base of a %s repository and review it",
  async (objectFormat) => {
    const { github, run } = await openPullRequest({ objectFormat });
    const result = await run({ env: GIT_3_DEFAULTS });
    expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { findings: "1" } });
    expect(github.threads).toMatchObject([{ path: "new.tf" }]);
  },
);

test("git finds the base after a merge, when the base branch is deleted too", async () => {
  const { github, run } = await openPullRequest();
  const event = events.pull_request(github);
  event.payload.pull_request.base.ref = "deleted";
  github.merge("merge");
  const result = await run({ event });
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { findings: "1" } });
  expect(github.reviews).toEqual([]);
});

test("the commits, their configuration and their data take one request each", async () => {
  const { github, run, stop } = await startLoopback();
  onTestFinished(stop);
  const dataFiles = ["policy.rego", "start.sh", "site.conf", "key.pem"];
  const reads = dataFiles.map((name) => `    file("files/${name}"),\n`).join("");
  const main = `output "texts" {\n  value = [\n${reads}  ]\n}\n`;
  github.push("main", {
    ".planahead.yml": "{}\n",
    "main.tf": main,
    ...Object.fromEntries(dataFiles.map((name) => [`files/${name}`, name])),
  });
  github.push("feature", {
    "main.tf": main.replace("texts", "contents") + withDuplicateKey("new"),
  });

  const trace = join(folderWith(), "trace");
  const result = await run({ env: { GIT_TRACE: trace } });
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { findings: "1" } });
  expect(readFileSync(trace, "utf8").match(/built-in: git fetch /g)).toHaveLength(3);
});
