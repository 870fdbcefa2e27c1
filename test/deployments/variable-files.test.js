import { expect, test } from "vitest";
import { brief, check } from "../helpers.js";
import { declaring, described, list, setting } from "./listing.js";

const AB = declaring("a", "b");
const ABC = declaring("a", "b", "c");

test.each([
  ["a root with no files has its defaults", { "main.tf": AB }, [".:"]],
  [
    "each file lies over the auto-loaded ones",
    {
      "main.tf": AB,
      "terraform.tfvars": setting("a"),
      "dev.tfvars": setting("b"),
      "prod.tfvars": setting("b"),
    },
    [".: terraform.tfvars dev.tfvars", ".: terraform.tfvars prod.tfvars"],
  ],
  [
    "environments that set different variables stay apart",
    { "main.tf": AB, "x/dev.tfvars": setting("a"), "x/prod.tfvars": setting("b") },
    [".: x/dev.tfvars", ".: x/prod.tfvars"],
  ],
  [
    "files that add to each other in a folder go together",
    { "main.tf": AB, "env/north/db.tfvars": setting("a"), "env/north/dns.tfvars": setting("b") },
    [".: env/north/db.tfvars env/north/dns.tfvars"],
  ],
  [
    "files that set the same variables in a folder do not",
    { "main.tf": AB, "prod/eu.tfvars": setting("a"), "prod/us.tfvars": setting("a") },
    [".: prod/eu.tfvars", ".: prod/us.tfvars"],
  ],
  [
    "a common file goes first, and is no deployment",
    { "main.tf": AB, "vars/common.tfvars": setting("a"), "vars/a1.tfvars": setting("b") },
    [".: vars/common.tfvars vars/a1.tfvars"],
  ],
  [
    "a stale file stays with its root, though it fits another",
    {
      "hub/main.tf": declaring("a", "c", "d", "e"),
      "hub/env/dev.tfvars": setting("a", "b", "old"),
      "hub/env/prod.tfvars": setting("a", "c"),
      "spoke/main.tf": AB,
    },
    ["hub: hub/env/dev.tfvars", "hub: hub/env/prod.tfvars", "spoke:"],
  ],
  [
    "a file of secrets follows its environment's",
    { "main.tf": AB, "qa.tfvars": setting("a"), "qa.secrets.tfvars": setting("b") },
    [".: qa.tfvars qa.secrets.tfvars"],
  ],
  [
    "a file of secrets for no one environment goes with each",
    {
      "main.tf": AB,
      "secrets.tfvars": setting("b"),
      "qa.tfvars": setting("a"),
      "envs/uat.tfvars": setting("a"),
    },
    [".: secrets.tfvars envs/uat.tfvars", ".: secrets.tfvars qa.tfvars"],
  ],
  [
    "an environment may be called secrets",
    { "main.tf": AB, "secrets.tfvars": setting("a"), "tools.tfvars": setting("a") },
    [".: secrets.tfvars", ".: tools.tfvars"],
  ],
  [
    "roots that each have a file of their own do not take each other's",
    {
      "x/main.tf": AB,
      "y/main.tf": declaring("a", "c"),
      "vars/north.tfvars": setting("a", "b"),
      "vars/south.tfvars": setting("a", "c"),
    },
    ["x: vars/north.tfvars", "y: vars/south.tfvars"],
  ],
  [
    "a root that needs less of a file still takes it",
    { "x/main.tf": AB, "y/main.tf": declaring("a"), "vars/north.tfvars": setting("a", "b") },
    ["x: vars/north.tfvars", "y: vars/north.tfvars"],
  ],
  [
    "a file that extends another's name and sets its variables is no region of it",
    {
      "main.tf": ABC,
      "customers/acme/acme.tfvars": setting("a", "b", "c"),
      "customers/acme/acme-two.tfvars": setting("a", "b"),
    },
    [".: customers/acme/acme-two.tfvars", ".: customers/acme/acme.tfvars"],
  ],
  [
    "an account's file lies under those of its regions",
    {
      "main.tf": AB,
      "prod/account.tfvars": setting("a"),
      "prod/eu/region.tfvars": setting("b"),
      "prod/us/region.tfvars": setting("b"),
    },
    [
      ".: prod/account.tfvars prod/eu/region.tfvars",
      ".: prod/account.tfvars prod/us/region.tfvars",
    ],
  ],
  ...[
    ["env/prod/prod.tfvars", "env/prod/eu/x.tfvars"],
    ["env/prod/prod.tfvars", "env/prod/eu/prod-eu.tfvars"],
    ["env/prod/prod.tfvars", "env/prod/eu.tfvars"],
    ["env/prod.tfvars", "env/prod/eu.tfvars"],
    ["env/acme/account.tfvars", "env/acme/eu/region.tfvars"],
    ["env/prod/terraform.tfvars", "env/prod/eu/terraform.tfvars"],
  ].map(([upper, region]) => [
    `${upper} lies under ${region}, which overrides most of it`,
    { "main.tf": ABC, [upper]: setting("a", "b", "c"), [region]: setting("a", "b") },
    [`.: ${upper} ${region}`],
  ]),
  [
    "an environment's file does not lie under another environment's beside it",
    { "main.tf": ABC, "prod/prod.tfvars": setting("a", "b", "c"), "prod/dr.tfvars": setting("a") },
    [".: prod/dr.tfvars", ".: prod/prod.tfvars"],
  ],
  [
    "files beside a root go to the nearest that they fit",
    { "x/tf/main.tf": AB, "y/tf/main.tf": AB, "x/envs/qa.tfvars": setting("a") },
    ["x/tf: x/envs/qa.tfvars", "y/tf:"],
  ],
  [
    "a file or folder that is named after a root goes to it alone",
    {
      "stacks/db/main.tf": AB,
      "stacks/web/main.tf": AB,
      "vars/qa/common.tfvars": setting("a"),
      "vars/qa/db.tfvars": "# Nothing yet.\n",
      "vars/qa/web/terraform.tfvars": setting("b"),
    },
    [
      "stacks/db: vars/qa/common.tfvars vars/qa/db.tfvars",
      "stacks/web: vars/qa/common.tfvars vars/qa/web/terraform.tfvars",
    ],
  ],
  [
    "an environment's file for all roots lies under a root's own",
    { "db/main.tf": AB, "db/qa.tfvars": setting("b"), "envs/qa.tfvars": setting("a") },
    ["db: envs/qa.tfvars db/qa.tfvars"],
  ],
  [
    "a module that nothing calls takes no root's files",
    { "modules/m/main.tf": AB, "tf/main.tf": AB, "envs/qa.tfvars": setting("a") },
    ["modules/m:", "tf: envs/qa.tfvars"],
  ],
  [
    "backend settings, examples and templates are no deployments",
    {
      "main.tf": declaring("a", "key"),
      "state/qa.tfvars": setting("bucket", "key"),
      "example.tfvars": setting("a"),
      "tests/bad.tfvars": setting("a"),
      "site.tfvars": "a = {{ name }}\n{% endif %}\n",
    },
    [".:"],
  ],
  [
    "a service that is called backend keeps its file",
    { "backend/main.tf": AB, "vars/backend.tfvars": setting("a") },
    ["backend: vars/backend.tfvars"],
  ],
  [
    "a folder of files that others link to is no root",
    {
      "shared/variables.tf": AB,
      "shared/qa/db.tfvars": setting("a"),
      "db/variables.tf": { link: "../shared/variables.tf" },
    },
    ["db: shared/qa/db.tfvars"],
  ],
  [
    "a small file from an unrelated folder does not join a root's own, fuller ones",
    {
      "app/main.tf": ABC,
      "app/env/dev.tfvars": setting("a", "b", "c"),
      "dns/main.tf": AB,
      "scripts/east/terraform.tfvars": setting("a"),
    },
    ["app: app/env/dev.tfvars", "dns: scripts/east/terraform.tfvars"],
  ],
  ...["environments/east.tfvars", "deploy/prod.tfvars", "deploy/qa/main.tfvars"].map((path) => [
    `${path} does, since it is named as an environment`,
    { "app/main.tf": ABC, "app/local.tfvars": setting("a", "b", "c"), [path]: setting("a") },
    ["app: app/local.tfvars", `app: ${path}`],
  ]),
  [
    "a small file does if the root's own is only a common one",
    {
      "app/main.tf": ABC,
      "app/common.tfvars": setting("a", "b", "c"),
      "deploy/east.tfvars": setting("a"),
    },
    ["app: app/common.tfvars deploy/east.tfvars"],
  ],
  [
    "a larger one does, even beside a file that sets everything",
    {
      "app/main.tf": declaring(..."abcdefghi"),
      "app/full.tfvars": setting(..."abcdefghi"),
      "sites/east.tfvars": setting(..."abcd"),
    },
    ["app: app/full.tfvars", "app: sites/east.tfvars"],
  ],
])("%s", async (_, files, expected) => {
  expect(await described(files)).toEqual(expected);
});

const SIZED = `
variable "size" {}
variable "team" {}
locals {
  cpus = { small = 1 }[var.size]
}
`;

test.each([
  ["a value that every region overrides is no fault", 'size = "small"\n', []],
  ["a region's own fault is an error", 'size = "huge"\n', ["error"]],
  ["a file that may only be a base gets a warning", 'size = "small"\nteam = "b"\n', ["warning"]],
])("%s", async (_, region, severities) => {
  const { findings } = await check({
    "main.tf": SIZED,
    "env/prod/prod.tfvars": 'size = "per region"\nteam = "a"\n',
    "env/prod/eu/x.tfvars": region,
  });
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test("a file that fits no root is listed as unused", async () => {
  const { unused } = await list({ "tf/main.tf": AB, "old/x.tfvars": setting("p", "q") });
  expect(unused).toEqual(["old/x.tfvars"]);
});

test("naming a file lists only its deployment", async () => {
  const files = {
    "tf/main.tf": AB,
    "envs/qa.tfvars": setting("a"),
    "envs/uat.tfvars": setting("a"),
  };
  expect(await described(files, { paths: ["envs/qa.tfvars"] })).toEqual(["tf: envs/qa.tfvars"]);
});

test.each([
  ["several gaps make a form to fill in", 'size = "<SIZE>"\nteam = "team-<your_name>"\n', []],
  ["a single gap was forgotten", 'size = "<SIZE>"\nteam = "a"\n', ["error"]],
  ["a message's fields are no gaps", 'size = "<HOST> is up"\nteam = "ask <on_call>"\n', ["error"]],
  ["named groups are no gaps", 'size = "(?P<LEVEL>.)"\nteam = "(?<log_id>.)"\n', ["error"]],
  ["markup is no gap", 'size = "<b>"\nteam = "<em>"\n', ["error"]],
])("%s", async (_, values, severities) => {
  const { findings } = await check({ "main.tf": SIZED, "site.tfvars": values });
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test("a template is no syntax error, but a broken variable file is", async () => {
  const report = await check({
    "main.tf": AB,
    "site.tfvars": "a = <%= name %>\n",
    "qa.tfvars": "a = = 1\n",
  });
  expect(brief(report)).toEqual(["qa.tfvars:1 syntax-error/error"]);
});
