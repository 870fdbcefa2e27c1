import { expect, test } from "vitest";
import { brief, checkChange } from "../helpers.js";
import { declaring, described, setting } from "./listing.js";

const FILES = {
  "app/main.tf": declaring("a"),
  "app/env/qa.tfvars": setting("a"),
  "app/big.tfvars": setting("a"),
};
const SEARCHED = ["app: app/big.tfvars", "app: app/env/qa.tfvars"];
const withStep = (step, workspace = "big") => `\
projects:
  - { dir: app, workspace: ${workspace}, workflow: own }
workflows:
  own:
    plan:
      steps:
        - init
        - ${step}
`;

test.each([
  [
    "the workspace's own file is passed unasked",
    "projects:\n  - { dir: ./app/, workspace: qa }\n",
    ["app: atlantis.yaml app/env/qa.tfvars @qa"],
  ],
  [
    "after the workflow's arguments",
    withStep('plan: { extra_args: ["-var-file", "big.tfvars"] }', "qa"),
    ["app: atlantis.yaml app/big.tfvars app/env/qa.tfvars @qa"],
  ],
  [
    "a command may name a file by the workspace",
    withStep("run: terraform plan -var-file=$WORKSPACE.tfvars -out $PLANFILE"),
    ["app: atlantis.yaml app/big.tfvars @big"],
  ],
  ["an unknown path is left to the search", withStep("run: tofu plan -var-file=$X"), SEARCHED],
  ["so is a script", withStep("run: ./deploy.sh"), SEARCHED],
  ["so is the server's workflow", "projects:\n  - { dir: app, workflow: theirs }\n", SEARCHED],
  ["so is a file that does not parse", "projects: [", SEARCHED],
])("%s", async (_, atlantis, expected) => {
  expect(await described({ ...FILES, "atlantis.yaml": atlantis })).toEqual(expected);
});

test("a change to a workflow's -var is checked", async () => {
  const main = `${declaring("a")}output "o" {\n  value = { for n in ["x", var.a] : n => 1 }\n}\n`;
  const passing = (value) => ({
    "atlantis.yaml": withStep(`plan: { extra_args: ["-var", "a=${value}"] }`),
  });
  const report = await checkChange({ "app/main.tf": main, ...passing("y") }, passing("x"));
  expect(brief(report)).toEqual(["app/main.tf:3 duplicate-for-key/error"]);
});
