import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import nock from "nock";
import { expect, onTestFinished } from "vitest";
import { runAction } from "../../../src/github/run.ts";
import { UserError } from "../../../src/source/errors.ts";
import { events, jobEnvironment } from "./events.js";
import { MemoryRepository } from "./memory-repository.js";
import { validateRequest } from "./openapi.js";
import { StandIn } from "./stand-in.js";
import { toyEngine } from "./toy-engine.js";

const ORIGIN = "http://127.0.0.1:1999";

export const filler = (count, label = "line") =>
  Array.from({ length: count }, (unused, index) => `${label} ${index + 1}\n`).join("");

/**
 * Opens a pull request from `base` to `head`. `run` runs the Action on it with the toy analysis.
 */
export function openPullRequest(base, head) {
  const github = Object.assign(new StandIn(new MemoryRepository()), { validate: validateRequest });
  github.push("main", base);
  github.push("feature", head);
  const folder = mkdtempSync(join(tmpdir(), "planahead-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const refused = {
    fetch: () =>
      Promise.reject(new UserError("git fetch failed: The requested URL returned error: 403")),
  };
  const clone = () => ({
    ...github.repository.clone(),
    ...(!github.allows("contents: read") && refused),
  });
  const engine = { ...toyEngine(github.repository), clone };

  async function run({
    event = events.pull_request(github),
    inputs,
    env,
    actionFolder = "/actions/acme/planahead/v0",
    fetch = throughNock(github),
  } = {}) {
    const result = { log: [], annotations: [], outputs: {}, summary: "", waits: [] };
    const earlier = github.requests.length;
    result.passed = await runAction(
      {
        env: { ...jobEnvironment(github, folder, ORIGIN, event, inputs), ...env },
        actionFolder,
        fetch,
        print: (line) => result.log.push(line),
        annotate: (level, message, finding) => result.annotations.push({ level, message, finding }),
        setOutput: (name, value) => (result.outputs[name] = value),
        addSummary: (markdown) => (result.summary += markdown),
        sleep: async (seconds) => result.waits.push(seconds),
      },
      engine,
    );
    expect(github.violations).toEqual([]);
    const messages = (level) =>
      result.annotations
        .filter((each) => each.level === level && !each.finding)
        .map(({ message }) => message);
    return {
      ...result,
      warnings: messages("warning"),
      errors: messages("error"),
      requests: github.requests.slice(earlier).map(({ name }) => name),
    };
  }
  return { github, engine, folder, run };
}

/** Gives a `fetch` that calls the stand-in itself, which is much quicker than nock. */
export function directly(github) {
  return async (url, request) => {
    const { status, headers, body } = await github.answer({ ...request, url });
    return Response.json(body, { status, headers });
  };
}

/** Gives the real `fetch`, with nock answering for the stand-in and refusing every other host. */
export function throughNock(github) {
  // A test may open several pull requests, and an earlier stand-in would otherwise answer first.
  nock.cleanAll();
  nock.disableNetConnect();
  onTestFinished(() => nock.cleanAll());
  async function answer(method, url, request, sent) {
    const body = sent && JSON.stringify(sent);
    const response = await github.answer({ method, url, headers: request.headers, body });
    return [response.status, response.body, response.headers ?? {}];
  }
  for (const method of ["GET", "POST", "PATCH"]) {
    nock(ORIGIN)
      .persist()
      .intercept(/./, method)
      .reply(function (url, sent) {
        return answer(method, url, this.req, sent);
      });
  }
  return (...request) => globalThis.fetch(...request);
}

/** Has the next `times` requests of one name answered by `answer(proceed)`. */
export function interfereWith(github, name, answer, times = 1) {
  const others = github.interfere;
  github.interfere = (request, proceed) =>
    request.name === name && times-- > 0 ? answer(proceed) : others(request, proceed);
}

/** The names of the toy findings that a text shows, leaving out what is folded away as fixed. */
export function namesIn(text) {
  return Array.from(
    text.split("<details><summary>What it said")[0].matchAll(/Fault «(.*?)»/g),
    ([, name]) => name,
  );
}
