import { expect, test } from "vitest";
import { brief, check, checkChange } from "../helpers.js";

const settings = (entries) => `locals {
  settings = {
    ${entries.join("\n    ")}
  }
  own = local.settings[terraform.workspace]
}
`;
const reading = (...keys) =>
  keys.map((key) => `output "${key}" {\n  value = local.own.${key}\n}\n`).join("");
const COMPARISON = `output "is_live" {
  value = terraform.workspace == "live"
}
`;
const QA = "qa = { size = 1, zone = 2, tier = 3 }";
const reasons = ({ skipped }) => skipped.map(({ reason }) => reason);
const workspacesOf = ({ findings }) => findings.flatMap(({ environments }) => environments);

test("a workspace that is only compared with, and has no settings, is not planned", async () => {
  const report = await check({ "settings.tf": settings([QA]), "main.tf": COMPARISON });
  expect(brief(report)).toEqual([]);
  expect(reasons(report)).toEqual([expect.stringContaining("`live` seems not to be planned")]);
});

test("nor is one whose settings are a placeholder", async () => {
  const report = await check({
    "settings.tf": settings([QA, "live = { todo = true }"]),
    "main.tf": reading("size", "zone", "tier"),
  });
  expect(brief(report)).toEqual([]);
  expect(reasons(report)).toEqual([expect.stringContaining("lack most of what the code reads")]);
});

test("settings that lack one key are real", async () => {
  const report = await check({
    "settings.tf": settings([QA, "live = { size = 1, zone = 2 }"]),
    "main.tf": reading("size", "zone", "tier"),
  });
  expect(brief(report)).toEqual(["main.tf:8 invalid-index/warning"]);
});

test("a fault of every workspace is reported", async () => {
  const report = await check({
    "settings.tf": settings(["qa = {}", "live = {}"]),
    "main.tf": reading("size", "zone", "tier"),
  });
  expect(report.findings).toHaveLength(3);
});

test("a workspace that the settings state is planned, whatever it lacks", async () => {
  const report = await check({
    "settings.tf": settings([QA]),
    ".planahead.yml": "var-files:\n  .: [workspace: qa, workspace: live]\n",
  });
  expect(brief(report)).toEqual(["settings.tf:5 invalid-index/error"]);
});

test("a change that takes away a workspace's settings is reported", async () => {
  const report = await checkChange(
    { "settings.tf": settings([QA, "live = {}"]), "main.tf": COMPARISON },
    { "settings.tf": settings([QA]) },
  );
  expect(workspacesOf(report)).toEqual(["workspace live"]);
});

test("and it is one finding, in however many places they are read", async () => {
  const reads = [..."abcdef"].map(
    (name) => `output "${name}" {\n  value = local.settings[terraform.workspace]\n}\n`,
  );
  const report = await checkChange(
    { "settings.tf": settings([QA, "live = {}"]), "main.tf": reads.join("") + COMPARISON },
    { "settings.tf": settings([QA]) },
  );
  expect(brief(report)).toEqual(["main.tf:2 invalid-index/warning"]);
});

test("a change that is the first to name workspaces may name one that is not planned", async () => {
  const report = await checkChange(
    { "main.tf": 'output "name" {\n  value = "shop"\n}\n' },
    { "settings.tf": settings([QA]), "main.tf": COMPARISON },
  );
  expect(brief(report)).toEqual([]);
});

test("a new workspace with few settings is reported", async () => {
  const report = await checkChange(
    { "settings.tf": settings([QA]), "main.tf": reading("size", "zone", "tier") },
    { "settings.tf": settings([QA, "live = { disk = 4 }"]) },
  );
  expect(new Set(workspacesOf(report))).toEqual(new Set(["workspace live"]));
});

const BROKEN = {
  "settings.tf": settings([QA, "live = { size = 1 }"]),
  "main.tf": reading("size", "zone"),
};

test("a workspace that already failed gets no new plan errors", async () => {
  const report = await checkChange(BROKEN, { "main.tf": reading("size", "zone", "tier") });
  expect(brief(report)).toEqual([]);
  expect(reasons(report)).toEqual([expect.stringContaining("already failed")]);
});

test("unless the change edits its own settings", async () => {
  const report = await checkChange(BROKEN, {
    "settings.tf": settings([QA, "live = { zone = 2 }"]),
  });
  expect(brief(report)).toEqual(["main.tf:2 invalid-index/warning"]);
});

test("a fallback key names no workspace behind a prefix", async () => {
  const report = await check(`locals {
  stage = trimprefix(terraform.workspace, "shop-")
  sizes = { qa = 1, default = 2 }
  zones = { qa = "north" }
}
output "both" {
  value = [try(local.sizes[local.stage], local.sizes.default), local.zones[local.stage]]
}
`);
  expect(brief(report)).toEqual([]);
  expect(reasons(report)).toEqual([]);
});

test.each([
  [
    "a call",
    `output "guard" {
  value = terraform.workspace == "default" ? file("Pick a workspace") : null
}
`,
  ],
  [
    "a precondition",
    `resource "terraform_data" "guard" {
  lifecycle {
    precondition {
      condition     = terraform.workspace != "default"
      error_message = "Pick a workspace."
    }
  }
}
`,
  ],
])("the default workspace is not planned where %s refuses it", async (_, main) => {
  const report = await check({ "main.tf": main });
  expect(brief(report)).toEqual([]);
  expect(reasons(report)).toEqual([expect.stringContaining("the code refuses it")]);
});
