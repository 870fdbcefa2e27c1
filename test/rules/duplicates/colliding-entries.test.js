import { expect, test } from "vitest";
import { check, checkChange } from "../../helpers.js";

const placesOf = ({ findings: [{ trace }] }) => trace.map(({ file, line }) => `${file}:${line}`);
const rebuilt = (decode, path) => `\
locals {
  grants = [for row in ${decode}(file("${path}")) : { role = row.role, user = row.user }]
  by_user = { for grant in local.grants : grant.user => grant }
}`;

test("elements that a loop rebuilds are traced to their entries in a YAML file", async () => {
  const report = await check({
    "main.tf": rebuilt("yamldecode", "grants.yaml"),
    "grants.yaml": `\
- role: reader
  user: ann
- role: reader
  user: bob
- role: writer
  user: ann
`,
  });
  expect(placesOf(report)).toEqual(["grants.yaml:2", "grants.yaml:6"]);
});

test.each(["\n", "\r\n"])(
  "and to their rows in a CSV file, with line endings %j",
  async (ending) => {
    const rows = ["role,user", "reader,ann", "", "reader,bob", "writer,ann", ""];
    const report = await check({
      "main.tf": rebuilt("csvdecode", "grants.csv"),
      "grants.csv": rows.join(ending),
    });
    expect(placesOf(report)).toEqual(["grants.csv:2", "grants.csv:5"]);
  },
);

test("the key that is shown is the one that the pull request repeats", async () => {
  const withUsers = (users) => `\
locals {
  by_user = { for user in [${users}] : user => true }
}`;
  const { findings } = await checkChange(
    withUsers('"ann", "ann", "bob"'),
    withUsers('"ann", "ann", "bob", "bob"'),
  );
  expect(findings.map(({ title }) => title)).toEqual(['Two elements give the key `"bob"`']);
});
