import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { events, jobEnvironment } from "./events.js";
import { GitRepository } from "./git-repository.js";
import { loadSchema } from "./graphql.js";
import { REPOSITORY, StandIn, TOKEN } from "./stand-in.js";

const BUNDLE = resolve(
  process.env.PLANAHEAD_DIST || join(import.meta.dirname, "../../../dist"),
  "action.js",
);

/**
 * Serves the stand-in's API and a real git repository on loopback. `run` starts the built Action
 * against them, as a runner would. The options are those of `GitRepository`.
 */
export async function startLoopback(repositoryOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), "planahead-loopback-"));
  const github = new StandIn(
    new GitRepository(join(folder, "served", `${REPOSITORY}.git`), repositoryOptions),
  );
  loadSchema();
  const server = createServer(async (request, response) => {
    const { status, headers, body } = request.url.startsWith("/api/")
      ? await serveApi(github, request)
      : await serveGit(github, request, join(folder, "served"));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  async function run({ event = events.pull_request(github), inputs, env: extra } = {}) {
    const job = mkdtempSync(join(folder, "job-"));
    const files = { GITHUB_OUTPUT: join(job, "output"), GITHUB_STEP_SUMMARY: join(job, "summary") };
    for (const path of Object.values(files)) writeFileSync(path, "");
    const env = {
      PATH: process.env.PATH,
      HOME: job,
      ...files,
      ...jobEnvironment(github, job, origin, event, inputs),
      ...extra,
    };
    const earlier = github.requests.length;
    const started = performance.now();
    const { exitCode, log } = await new Promise((done) => {
      execFile(
        process.execPath,
        [BUNDLE],
        { env, cwd: env.GITHUB_WORKSPACE, maxBuffer: Infinity },
        (error, stdout, stderr) =>
          done({ exitCode: error?.code ?? error?.signal ?? 0, log: stdout + stderr }),
      );
    });
    const outputs = readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
    return {
      exitCode,
      log,
      job,
      milliseconds: performance.now() - started,
      outputs: Object.fromEntries(Array.from(outputs, ([, name, , value]) => [name, value])),
      summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"),
      requests: github.requests.slice(earlier).map(({ name }) => name),
    };
  }

  function stop() {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }
  return { github, origin, run, stop };
}

async function serveApi(github, request) {
  const { status, headers, body } = await github.answer({
    method: request.method,
    url: request.url,
    headers: request.headers,
    body: await text(request),
  });
  return {
    status,
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
}

async function serveGit(github, request, root) {
  if (
    request.headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}` ||
    !github.allows("contents: read")
  )
    return { status: 403 };
  const { pathname, search } = new URL(request.url, "http://127.0.0.1");
  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      HTTP_GIT_PROTOCOL: request.headers["git-protocol"],
    },
  });
  request.pipe(backend.stdin).on("error", () => {});
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(
    output
      .subarray(0, split)
      .toString()
      .split("\r\n")
      .map((line) => line.split(": ")),
  );
  return { status: parseInt(Status), headers, body: output.subarray(split + 4) };
}
