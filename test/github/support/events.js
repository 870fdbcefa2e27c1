import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY, TOKEN } from "./stand-in.js";

const comment = (id, body, login) => ({
  id,
  body,
  user: { login, type: login.endsWith("[bot]") ? "Bot" : "User" },
});

/** Each gives an event's name and payload, and its commit and ref where they matter. */
export const events = {
  pull_request: (github) => ({
    name: "pull_request",
    payload: { action: "synchronize", pull_request: github.pull() },
  }),
  pull_request_target: (github) => ({
    ...events.pull_request(github),
    name: "pull_request_target",
  }),
  workflow_run(github) {
    const { head } = github.pull();
    const run = {
      event: "pull_request",
      head_sha: head.sha,
      head_branch: head.ref,
      head_repository: head.repo,
      pull_requests: [],
    };
    return { name: "workflow_run", payload: { action: "completed", workflow_run: run } };
  },
  merge_group(github) {
    const group = { head_sha: github.head, base_sha: github.repository.resolve("main") };
    return {
      name: "merge_group",
      payload: { merge_group: group },
      sha: github.head,
      ref: "refs/heads/gh-readonly-queue/main/pr-7",
    };
  },
  push(github, branch = "feature", before = "0".repeat(40)) {
    const payload = { before, deleted: false, repository: { default_branch: "main" } };
    return {
      name: "push",
      payload,
      sha: github.repository.resolve(branch),
      ref: `refs/heads/${branch}`,
    };
  },
  workflow_dispatch: (github) => ({
    name: "workflow_dispatch",
    payload: {},
    sha: github.head,
    ref: "refs/heads/feature",
  }),
  issue_comment: (github, body = "/planahead fix", login = "writer") => ({
    name: "issue_comment",
    payload: {
      action: "created",
      issue: { number: 7, pull_request: {} },
      comment: comment(1, body, login),
    },
  }),
  pull_request_review_comment(
    github,
    thread = github.threads[0],
    body = "/planahead fix",
    login = "writer",
  ) {
    const reply = {
      ...comment(github.addReply(thread, login, body).id, body, login),
      in_reply_to_id: thread.comments[0].id,
    };
    return {
      name: "pull_request_review_comment",
      payload: { action: "created", pull_request: github.pull(), comment: reply },
    };
  },
};

/** The variables of a job that has no checkout step. */
export function jobEnvironment(github, folder, origin, event, inputs = {}) {
  github.issueToken(event);
  for (const name of ["workspace", "temp"]) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "event.json"), JSON.stringify(event.payload));
  return {
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(folder, "event.json"),
    GITHUB_SHA: event.sha ?? github.repository.resolve("main"),
    GITHUB_REF: event.ref ?? "refs/heads/main",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: "42",
    GITHUB_JOB: "planahead-review",
    GITHUB_ACTION_REPOSITORY: "acme/planahead",
    GITHUB_ACTION_REF: "v0",
    GITHUB_SERVER_URL: origin,
    GITHUB_API_URL: `${origin}/api/v3`,
    GITHUB_WORKSPACE: join(folder, "workspace"),
    RUNNER_TEMP: join(folder, "temp"),
    ...Object.fromEntries(
      Object.entries({ "github-token": TOKEN, ...inputs }).map(([name, value]) => [
        `INPUT_${name.toUpperCase()}`,
        String(value),
      ]),
    ),
  };
}
