import { expect, test } from "vitest";
import { renderJson } from "../../src/report/json.ts";
import { renderText } from "../../src/report/text.ts";
import { checkChange } from "../helpers.js";

const withZones = (zones, users = '"ann", "bob", "cy"') => `\
locals {
  zones = [${zones}]
  names = [for zone in local.zones : "gateway-\${zone}"]
  users = [${users}]
}
resource "null_resource" "public" {
  count    = length(local.zones)
  triggers = { zone = local.zones[count.index] }
}
resource "null_resource" "private" {
  count    = length(local.zones)
  triggers = { zone = local.zones[count.index] }
}
resource "null_resource" "gateway" {
  count    = length(local.names)
  triggers = { name = local.names[count.index] }
}
resource "null_resource" "user" {
  count    = length(local.users)
  triggers = { name = local.users[count.index] }
}
`;
const textOf = (report) =>
  renderText(report, { colour: false, width: 120, showSkipped: false, sourceOf: () => undefined });

test("a dropped zone is one entry with the other places under it, and three findings in JSON", async () => {
  const report = await checkChange(withZones('"a", "b", "c"'), withZones('"a", "c"'));
  const text = textOf(report);
  expect(text.match(/^warning\[/gm)).toHaveLength(1);
  expect(text).toMatch(
    /also:.*\n +main.tf:11:3 .*`null_resource.private`[^]* main.tf:15:3 .*`null_resource.gateway`/,
  );
  expect(JSON.parse(renderJson(report)).findings).toHaveLength(3);
});

test("two edits are two entries", async () => {
  const report = await checkChange(
    withZones('"a", "b", "c"'),
    withZones('"a", "c"', '"bob", "cy"'),
  );
  expect(textOf(report).match(/^warning\[/gm)).toHaveLength(2);
});

test("the reads of one dropped element are one entry", async () => {
  const reading = (zones) => `\
locals {
  zones = [${zones}]
}
output "first" {
  value = local.zones[1]
}
output "second" {
  value = upper(local.zones[1])
}
`;
  const report = await checkChange(reading('"a", "b"'), reading('"a"'));
  expect(report.findings).toHaveLength(2);
  expect(textOf(report).match(/^error\[/gm)).toHaveLength(1);
});
