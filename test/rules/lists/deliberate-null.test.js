import { expect, test } from "vitest";
import { brief, checkChange } from "../../helpers.js";

const repository = (topics, settings) => `\
terraform {
  required_providers {
    github = { source = "integrations/github" }
  }
}
locals {
  site       = ${settings}
  is_empty   = length(local.site.labels) == 0
}
resource "github_repository" "site" {
  name   = "site"
  topics = ${topics}
}`;
const BEFORE = '{ labels = ["web"], frozen = false, enable_labels = true }';
const AFTER = "{ labels = [], frozen = true, enable_labels = false }";

test.each([
  ["local.site.frozen ? null : local.site.labels", false],
  ['lookup(local.site, "frozen", false) ? null : lookup(local.site, "labels", [])', false],
  ["length(local.site.labels) > 0 ? local.site.labels : null", true],
  ["local.is_empty ? null : local.site.labels", true],
  ["local.site.enable_labels ? local.site.labels : null", true],
])("%s is meant to empty the list: %s", async (topics, isMeant) => {
  const report = await checkChange(repository(topics, BEFORE), repository(topics, AFTER));
  expect(brief(report)).toEqual(isMeant ? ["main.tf:12 list-not-cleared/warning"] : []);
});
