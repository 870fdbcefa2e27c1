/** Small configurations, and a way to read what the CLI says about them. */
import { planahead } from "./run.js";

/** A module that fails when `names` has a repeat. */
export const KEYED_BY_NAME = `
variable "names" {
  default = ["a", "a"]
}

resource "terraform_data" "each" {
  for_each = { for name in var.names : name => name }
}
`;

export const HARMLESS = `
variable "names" {
  default = []
}
`;

export function moduleCall(source, version) {
  return `
module "named" {
  source  = "${source}"
  ${version ? `version = "${version}"` : ""}
  names   = ["b", "b"]
}
`;
}

export function check(top, ...args) {
  const { findings, skipped } = JSON.parse(
    planahead(top, "check", "--format=json", ...args).stdout,
  );
  return {
    findings,
    files: findings.filter(({ rule }) => rule !== "not-checked").map(({ file }) => file),
    skipped,
  };
}
