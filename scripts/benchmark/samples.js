import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export function scratch(files = {}) {
  const top = mkdtempSync(join(tmpdir(), "planahead-benchmark-"));
  process.on("exit", () => rmSync(top, { recursive: true, force: true }));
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
