// Makes the repositories that the benchmark runs on.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

export function scratch(files = {}) {
  const top = mkdtempSync(join(tmpdir(), "planahead-benchmark-"));
  scratchFolders.push(top);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), text);
  }
  return top;
}

export const git = (cwd, ...args) =>
  execFileSync(
    "git",
    ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com", ...args],
    { cwd, encoding: "utf8", maxBuffer: 1e9 },
  );

export function commitAll(top) {
  git(top, "init", "--quiet");
  git(top, "add", "--all", "--force");
  git(top, "-c", "gc.auto=0", "commit", "--quiet", "--message", "benchmark");
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

const SHARED_MODULE = `variable "queues" {
  type = map(object({ retention = number, owner = optional(string, "platform") }))
}
resource "aws_sqs_queue" "this" {
  for_each                  = { for name, queue in var.queues : lower(name) => queue }
  name                      = each.key
  message_retention_seconds = each.value.retention
  tags                      = { Owner = each.value.owner }
}
resource "aws_cloudwatch_metric_alarm" "backlog" {
  for_each      = { for name, queue in aws_sqs_queue.this : queue.name => queue.arn }
  alarm_name    = "\${each.key}-backlog"
  alarm_actions = [each.value]
}
`;

function root(name, keys) {
  const queues = times(keys, (n) => `    ${name}-queue-${n} = { retention = ${60 + n} }\n`).join(
    "",
  );
  return `module "queues" {\n  source = "../shared"\n  queues = {\n${queues}  }\n}\n`;
}

/** Roots that all call one module, each with so many keys. */
export function sharedModuleRepository(roots, keys) {
  return scratch({
    "shared/main.tf": SHARED_MODULE,
    ...Object.fromEntries(times(roots, (n) => [`root${n}/main.tf`, root(`root${n}`, keys)])),
  });
}

export function moduleInstances(count) {
  const call = `module "queues" {\n  source = "./shared"\n  count  = ${count}\n  queues = { "queue-\${count.index}" = { retention = 60 } }\n}\n`;
  return scratch({ "shared/main.tf": SHARED_MODULE, "main.tf": call });
}

/** One root with so many variable files, each of which is a deployment. */
export function deployments(count) {
  const variableFile = (n) => {
    const queues = times(10, (at) => `  team${n}-queue-${at} = { retention = ${60 + at} }\n`);
    return [`environments/team${n}.tfvars`, `queues = {\n${queues.join("")}}\n`];
  };
  return scratch({ "main.tf": SHARED_MODULE, ...Object.fromEntries(times(count, variableFile)) });
}

/** One file with so many objects that repeat a key. */
export function repeatedKeys(count) {
  const local = (n) => `  tags${n} = {\n    Team = "team${n}"\n    Team = "team${n}"\n  }\n`;
  return scratch({ "main.tf": `locals {\n${times(count, local).join("")}}\n` });
}

/** A decoded file of 5,000 entries, of which so many are repeated. */
export function repeatsInYaml(count) {
  const entry = (n) => `queue-${n}:\n  retention: 60\n`;
  return scratch({
    "shared/main.tf": SHARED_MODULE,
    "queues.yaml": [...times(5000, entry), ...times(count, entry)].join(""),
    "main.tf": `module "queues" {\n  source = "./shared"\n  queues = yamldecode(file("queues.yaml"))\n}\n`,
  });
}

/** One file with so many resources whose keys are unknown. */
export function unknownKeys(count) {
  const pair = (n) => `resource "aws_sqs_queue" "queue${n}" {}
resource "aws_sqs_queue_policy" "queue${n}" {
  for_each  = toset([aws_sqs_queue.queue${n}.url])
  queue_url = each.value
  policy    = "{}"
}
`;
  return scratch({ "main.tf": times(count, pair).join("") });
}

export const SMALL_AWS_ROOT = `provider "aws" {
  region                      = "us-east-1"
  access_key                  = "none"
  secret_key                  = "none"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}
resource "aws_kms_key" "logs" {}
resource "aws_kms_alias" "logs" {
  count         = aws_kms_key.logs.arn == null ? 0 : 1
  name          = "alias/logs"
  target_key_id = aws_kms_key.logs.arn
}
`;
