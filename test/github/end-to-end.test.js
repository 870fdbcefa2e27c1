import { readdirSync, readFileSync, statSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { events } from "./support/events.js";
import { interfereWith } from "./support/in-process.js";
import { startLoopback } from "./support/loopback.js";
import { validateRequest } from "./support/openapi.js";
import { BOT, TOKEN } from "./support/stand-in.js";

const users = (...entries) => `variable "accounts" {
  type = map(string)
  default = {
${entries.map((entry) => `    ${entry}\n`).join("")}  }
}

resource "aws_iam_user" "account" {
  for_each = var.accounts
  name     = each.key
  path     = each.value
}
`;
const OPS = '"ops" = "/staff/"';
const DEV = '"dev" = "/robots/"';
const OPS_AGAIN = '"ops" = "/guests/"';

const QUEUES = `resource "aws_sqs_queue" "work" {
  for_each = ["orders", "refunds"]
  name     = each.value
}
`;
const BUCKET = `variable "kms_key_arn" {
  type    = string
  default = null
}

resource "aws_kms_alias" "this" {
  count         = var.kms_key_arn == null ? 0 : 1
  name          = "alias/logs"
  target_key_id = var.kms_key_arn
}
`;
const LOGS = `module "bucket" {
  source = "./modules/bucket"
}
`;
const ENCRYPTED_LOGS = `module "bucket" {
  source      = "./modules/bucket"
  kms_key_arn = aws_kms_key.logs.arn
}

resource "aws_kms_key" "logs" {}
`;

async function openPullRequest(base, head) {
  const loopback = await startLoopback();
  const { github } = loopback;
  onTestFinished(() => {
    loopback.stop();
    expect(github.violations).toEqual([]);
  });
  github.validate = validateRequest;
  github.permissions = { ...github.permissions, contents: "write" };
  github.push("main", base);
  github.push("feature", head);
  return loopback;
}

test("a review sits on the head's own lines, and applying its suggestions turns the check green", async () => {
  const { github, run } = await openPullRequest(
    { "users.tf": users(OPS, DEV) },
    { "users.tf": users(OPS, DEV, OPS_AGAIN), "queues.tf": QUEUES },
  );
  // In the merge commit, every line is now three further down.
  github.push("main", { "users.tf": `# One\n# Two\n\n${users(OPS, DEV)}` });

  const first = await run();
  expect(first, first.log).toMatchObject({
    exitCode: 1,
    outputs: { errors: "2", sha: github.head },
  });
  expect(first.requests.length).toBeLessThanOrEqual(10);
  expect(github.reviews).toHaveLength(1);
  expect(github.threads.map(({ path, end }) => `${path}:${end}`)).toEqual([
    "queues.tf:2",
    "users.tf:6",
  ]);
  expect(github.threads[1].comments[0].body).toMatch(
    /\/staff\/.*\/guests\/|\/guests\/.*\/staff\//s,
  );
  expect(
    JSON.parse(readFileSync(first.outputs["json-file"], "utf8")).findings.map(({ rule }) => rule),
  ).toEqual(["invalid-for-each", "duplicate-key"]);
  expect((await run()).requests).toEqual(["compare", "listFiles", "query", "createCheck"]);

  for (const thread of github.threads) github.applySuggestion(thread);
  const last = await run();
  expect(last, last.log).toMatchObject({ exitCode: 0, outputs: { findings: "0" } });
  expect(github.checkRuns.at(-1)).toMatchObject({ head_sha: github.head, conclusion: "success" });
  expect(github.threads.map(({ comments }) => comments[0].body.includes("**Fixed.**"))).toEqual([
    true,
    true,
  ]);
});

test("a fault in an untouched module is reported at the caller's changed line, and an old fault not at all", async () => {
  const base = {
    "main.tf": LOGS,
    "modules/bucket/main.tf": BUCKET,
    "users.tf": users(OPS, DEV, OPS_AGAIN),
  };
  const { github, run } = await openPullRequest(base, { "main.tf": ENCRYPTED_LOGS });
  const result = await run();
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { findings: "1" } });
  expect(github.threads).toMatchObject([
    {
      path: "main.tf",
      end: 3,
      comments: [{ body: expect.stringContaining("/bucket/main.tf#L7") }],
    },
  ]);
});

test("the fix command refuses a reader and a moved head, then commits for a writer", async () => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const file = (...entries) => ({
    "my infra/usérs.tf": { content: saved(users(...entries)), mode: "100755" },
  });
  const { github, run } = await openPullRequest(file(OPS, DEV), file(OPS, DEV, OPS_AGAIN));
  const say = (login) =>
    run({
      event: events.pull_request_review_comment(github, github.threads[0], "/planahead fix", login),
    });
  await run();

  await say("reader");
  let moved;
  interfereWith(
    github,
    "updateRef",
    (proceed) => (moved = github.push("feature", { "README.md": "Hello\n" })) && proceed(),
  );
  await say("writer");
  expect(github.head).toBe(moved);
  const answers = github.threads[0].comments
    .filter(({ author }) => author === BOT)
    .slice(1)
    .map(({ body }) => body);
  expect(answers).toEqual([
    expect.stringContaining("write access"),
    expect.stringContaining("has moved"),
  ]);

  const result = await say("writer");
  const { repository, head } = github;
  expect([result.exitCode, repository.describe(head).parents], result.log).toEqual([0, [moved]]);
  expect(repository.read(head, "my infra/usérs.tf")).toBe(saved(users(OPS, DEV)));
  expect(repository.mode(head, "my infra/usérs.tf")).toBe("100755");
  expect(github.checkRuns.at(-1)).toMatchObject({ head_sha: head, conclusion: "success" });
  expect(github.threads).toMatchObject([{ isResolved: true }]);
});

test("the fix command commits a safe fix, and leaves one that would discard a value", async () => {
  const single = users(OPS);
  const twice = users(OPS, OPS);
  const { github, run } = await openPullRequest(
    { "users.tf": single },
    { "users.tf": twice, "other/users.tf": users(OPS, OPS_AGAIN) },
  );
  const result = await run({ event: events.issue_comment(github, "/planahead fix") });
  const read = (path) => github.repository.read(github.head, path);
  expect([read("users.tf"), read("other/users.tf")], result.log).toEqual([
    single,
    users(OPS, OPS_AGAIN),
  ]);
  expect(github.issueComments).toEqual([
    expect.stringMatching(/^Fixed 1 finding.*That leaves 1 error/s),
  ]);
  expect(github.checkRuns).toMatchObject([{ head_sha: github.head, conclusion: "failure" }]);
});

test("a pull request cannot switch off its own check, and the summary shows what it tried", async () => {
  const ignored = QUEUES.replace(
    "  for_each",
    "  # planahead-ignore: invalid-for-each -- on purpose\n  for_each",
  );
  const head = {
    "users.tf": users(OPS, OPS_AGAIN),
    "queues.tf": ignored,
    ".planahead.yml": "rules:\n  duplicate-key: off\n",
  };
  const { run } = await openPullRequest({ "users.tf": users(OPS) }, head);
  const result = await run();
  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { findings: "1" } });
  expect(result.summary.split("### Suppressions and settings")[1]).toMatch(
    /^(?=.*\.planahead\.yml)(?=.*queues\.tf:2)/s,
  );
});

test("a fork's findings arrive as annotations; no secret or token is shown or left behind", async () => {
  const secrets = `locals {
  settings = {
    password = "hunter1"
    password = "hunter2"
  }
}
`;
  const { github, run } = await openPullRequest({ "README.md": "Hello\n" }, { "main.tf": secrets });
  Object.assign(github, {
    fromFork: true,
    permissions: { contents: "read", "pull-requests": "read" },
  });
  const { exitCode, log, job } = await run();
  expect(exitCode).toBe(1);
  expect(log).toMatch(/^::error title=planahead%3A duplicate-key,file=main\.tf,line=4,/m);
  expect(log).toMatch(/^::warning::.*read-only token/m);

  const left = readdirSync(job, { recursive: true })
    .map((path) => join(job, path))
    .filter((path) => statSync(path).isFile());
  expect(left.filter((path) => path.includes("planahead-clone"))).toEqual([]);
  const everything = [
    log,
    JSON.stringify(github.requests),
    ...left.map((path) => readFileSync(path, "utf8")),
  ].join();
  for (const secret of ["hunter1", "hunter2", TOKEN, btoa(`x-access-token:${TOKEN}`)])
    expect(everything).not.toContain(secret);
});

test("the API is reached through the runner's proxy", async () => {
  const { github, origin, run } = await openPullRequest(
    { "README.md": "Hello\n" },
    { "README.md": "Goodbye\n" },
  );
  // The toolkit never uses a proxy for a loopback name that it knows, and this is one that it does
  // not.
  const apiHost = `api.localhost:${new URL(origin).port}`;
  const tunnels = new Set();
  const proxy = createServer().on("connect", (request, socket) => {
    tunnels.add(request.url);
    const server = connect(Number(new URL(origin).port), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    for (const [from, to] of [
      [socket, server],
      [server, socket],
    ])
      from.on("error", () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());

  const env = {
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: "127.0.0.1",
    GITHUB_API_URL: `http://${apiHost}/api/v3`,
  };
  const result = await run({ env });
  expect([result.exitCode, [...tunnels]], result.log).toEqual([0, [apiHost]]);
  expect(github.checkRuns).toMatchObject([
    { conclusion: "success", output: { title: "No Terraform to check" } },
  ]);
});
