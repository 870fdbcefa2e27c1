import { expect, test } from "vitest";
import { declaring, described, setting } from "../deployments/listing.js";

const FILES = {
  "stacks/db/main.tf": declaring("a"),
  "stacks/db/own.tfvars": setting("a"),
  "values/qa/base.tfvars": setting("x"),
  "values/qa/db.tfvars": setting("x"),
  "values/uat/db.tfvars": setting("x"),
  "values/dev/base.tfvars": setting("x"),
};
const withSettings = (entry, key = "stacks/*") =>
  described({ ...FILES, ".planahead.yml": `var-files:\n  ${key}: ${entry}\n` });

test.each([
  ["an empty list is one deployment with no files", "[]", ["stacks/db:"]],
  [
    "patterns match the same text for each star",
    '[["values/*/base.tfvars", "values/*/{root}.tfvars"]]',
    ["stacks/db: values/qa/base.tfvars values/qa/db.tfvars", "stacks/db: values/uat/db.tfvars"],
  ],
  [
    "workspaces may pick their files",
    '[{ workspace: [qa, uat], files: "../../values/{workspace}/db.tfvars" }]',
    ["stacks/db: values/qa/db.tfvars @qa", "stacks/db: values/uat/db.tfvars @uat"],
  ],
  ["or have none", "[{ workspace: qa }]", ["stacks/db: @qa"]],
  [
    "a root that a glob's patterns miss is searched",
    '["nowhere/*.tfvars"]',
    ["stacks/db: stacks/db/own.tfvars"],
  ],
])("%s", async (_, entry, expected) => {
  expect((await withSettings(entry)).slice(0, expected.length)).toEqual(expected);
});

test("a root's own patterns must match", async () => {
  await expect(withSettings('["nowhere/*.tfvars"]', "stacks/db")).rejects.toThrow(
    'no variable file matches the patterns for the root "stacks/db"',
  );
});
