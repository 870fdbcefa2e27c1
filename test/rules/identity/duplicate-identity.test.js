import { expect, test } from "vitest";
import { brief, check, checkChange, wantTests } from "../../helpers.js";

const logGroup = (label, name, extra = "") => `
resource "aws_cloudwatch_log_group" "${label}" {
  name = ${name}
  ${extra}
}
`;
const dnsRecord = (label, type, content, mark = "") => `
resource "cloudflare_dns_record" "${label}" {
  zone_id = "zone"
  name    = "shop" ${mark}
  type    = "${type}"
  content = "${content}"
}
`;
const bucketSetting = (type, label, bucket, mark = "") => `
resource "aws_s3_bucket_${type}" "${label}" {
  bucket = aws_s3_bucket.${bucket}.id ${mark}
}
`;
const BUCKETS = `
resource "aws_s3_bucket" "logs" {}
resource "aws_s3_bucket" "site" {}
`;
const ERROR = "# want: duplicate-identity/error";
const WARNING = "# want: duplicate-identity/warning";

const REGIONS = `
provider "aws" {
  region = "eu-west-2"
}

provider "aws" {
  alias  = "far"
  region = "ap-south-1"
}
`;

wantTests([
  ["one name twice", logGroup("a", '"app"') + logGroup("b", `"app" ${ERROR}`)],
  ...["versioning", "server_side_encryption_configuration", "public_access_block"].map((type) => [
    `one bucket's ${type} twice`,
    BUCKETS + bucketSetting(type, "a", "logs") + bucketSetting(type, "b", "logs", WARNING),
  ]),
  [
    "one setting of two buckets, and two settings of one",
    BUCKETS +
      bucketSetting("versioning", "a", "logs") +
      bucketSetting("versioning", "b", "site") +
      bucketSetting("acl", "a", "logs"),
  ],
  [
    "two listeners on one port, which AWS accepts if they are alike",
    `
resource "aws_lb_listener" "a" {
  load_balancer_arn = "arn:lb"
  port              = 443
}

resource "aws_lb_listener" "b" {
  load_balancer_arn = "arn:lb"
  port              = 443 ${WARNING}
}
`,
  ],
  [
    "two CNAME records of one name, whatever they point at",
    dnsRecord("a", "CNAME", "old.example.net") + dnsRecord("b", "CNAME", "new.example.net", ERROR),
  ],
  [
    "two TXT records of one name with different contents",
    dnsRecord("a", "TXT", "one") + dnsRecord("b", "TXT", "two"),
  ],
  [
    "a service's name, which repeats only within its cluster",
    `
resource "aws_ecs_service" "a" {
  for_each = toset(["blue", "green"])
  name     = "web"
  cluster  = each.key
}

resource "aws_ecs_service" "b" {
  name    = "web" ${ERROR}
  cluster = "green"
}
`,
  ],
  ["names that differ in case", logGroup("a", '"app"') + logGroup("b", '"App"')],
  [
    "names that differ in case, where the service folds it",
    `
resource "aws_iam_role" "a" {
  name = "Deploy"
}

resource "aws_iam_role" "b" {
  name = "deploy" ${ERROR}
}
`,
  ],
  [
    "a regional name in two regions",
    REGIONS + logGroup("a", '"app"') + logGroup("b", '"app"', "provider = aws.far"),
  ],
  [
    "a region argument that repeats the provider's",
    REGIONS + logGroup("a", '"app"') + logGroup("b", `"app" ${ERROR}`, 'region = "eu-west-2"'),
  ],
  [
    "an account-wide name in a module that is called for two regions",
    {
      "main.tf": `${REGIONS}
module "near" {
  source = "./site"
}

module "far" {
  source    = "./site"
  providers = { aws = aws.far }
}
`,
      "site/main.tf": `${logGroup("app", '"app"')}
resource "aws_iam_role" "app" {
  name = "app" ${ERROR}
}
`,
    },
  ],
  [
    "aliases that a caller outside the repository configures",
    logGroup("a", '"app"', "provider = aws.one") + logGroup("b", '"app"', "provider = aws.two"),
  ],
  [
    "instances of a provider with for_each",
    logGroup("a", '"app"', 'for_each = toset(["x", "y"])\n  provider = aws.site[each.key]'),
  ],
  [
    "an instance that may not exist",
    `variable "legacy" {}\n${logGroup("a", '"app"', "count = var.legacy ? 1 : 0")}${logGroup("b", '"app"')}`,
  ],
  [
    "instances that one condition creates",
    `variable "on" {}\n${logGroup("a", '"app"', "count = var.on ? 1 : 0")}${logGroup("b", `"app" ${WARNING}`, "count = var.on ? 1 : 0")}`,
  ],
  [
    "instances that exclude each other",
    `variable "on" {}\n${logGroup("a", '"app"', "count = var.on ? 1 : 0")}${logGroup("b", '"app"', "count = var.on ? 0 : 1")}`,
  ],
  [
    "a name that may be left to the service",
    `variable "named" {}\n${logGroup("a", 'var.named ? "app" : null', "count = 2")}`,
  ],
  [
    "one unknown in two names",
    `resource "random_pet" "this" {}\n${logGroup("a", `random_pet.this.id ${ERROR}`, "count = 2")}`,
  ],
  [
    "unknowns from two instances of one block",
    `
resource "random_pet" "this" {
  count = 2
}
${logGroup("a", "random_pet.this[count.index].id", "count = 2")}`,
  ],
  ["a new uuid for each", logGroup("a", "uuid()", "count = 2")],
  [
    "a switch that overwrites",
    `
resource "aws_ssm_parameter" "flag" {
  count     = 2
  name      = "/flag" ${WARNING}
  overwrite = true
}
`,
  ],
  [
    "two types of one kind of object",
    `
resource "kubernetes_namespace" "a" {
  metadata {
    name = "tools"
  }
}

resource "kubernetes_namespace_v1" "b" {
  metadata {
    name = "tools" ${ERROR}
  }
}
`,
  ],
  [
    "nested blocks, of which equal ones merge",
    `
resource "aws_network_acl" "this" {
  ingress {
    rule_no = 100
    action  = "allow"
  }
  ingress {
    rule_no = 100
    action  = "allow"
  }
  egress {
    rule_no = 100
    action  = "allow"
  }
  egress {
    rule_no = "100" ${ERROR}
    action  = "deny"
  }
}
`,
  ],
]);

test("a team's row covers a private provider", async () => {
  const row = { provider: "hashicorp/wall", resources: ["wall_rule"], name: "label" };
  const text = JSON.stringify({ identities: [{ ...row, clash: "overwritten" }] });
  const files = `
resource "wall_rule" "this" {
  count = 2
  label = "web"
}
`;
  const report = await check(files, { providerFacts: [{ name: "wall.json", text }] });
  expect(brief(report)).toEqual(["main.tf:4 duplicate-identity/warning"]);
});

test("a clash that the base had is not new, and another name's is", async () => {
  const groups = (...names) =>
    logGroup("a", "each.value", `for_each = ${JSON.stringify({ ...names })}`);
  const before = groups("x", "x", "y");
  expect(brief(await checkChange(before, groups("x", "x", "z")))).toEqual([]);
  expect(brief(await checkChange(before, groups("x", "x", "y", "y")))).toEqual([
    "main.tf:3 duplicate-identity/error",
  ]);
});

const THREE_CALLS = ["a", "b", "c"].map((name) => `module "${name}" {\n  source = "./part"\n}\n`);

test("the calls of a module that overwrite one object get one finding", async () => {
  const report = await check({
    "main.tf": THREE_CALLS.join(""),
    "part/main.tf": `
resource "aws_s3_object" "code" {
  bucket = "builds"
  key    = "code.zip"
}
`,
  });
  expect(brief(report)).toEqual(["part/main.tf:4 duplicate-identity/warning"]);
  expect(report.findings[0].explanation).toContain("1 more repeat");
});

test("a further call whose name is refused is a new fault", async () => {
  const before = {
    "main.tf": THREE_CALLS[0] + THREE_CALLS[1],
    "part/main.tf": logGroup("a", '"app"'),
  };
  const report = await checkChange(before, { "main.tf": THREE_CALLS.join("") });
  expect(brief(report)).toEqual(["part/main.tf:3 duplicate-identity/error"]);
});

const assignment = (label, scope, want = "") => `
resource "azurerm_role_assignment" "${label}" {
  scope                = "${scope}"
  role_definition_name = "Reader"
  principal_id         = "me" ${want}
}
`;

wantTests([
  ["a required scope that is blank names nothing", assignment("a", "") + assignment("b", "")],
  ["one that is filled in does", assignment("a", "/s") + assignment("b", "/s", ERROR)],
]);

test("a name that clashes under two rows is one repeat", async () => {
  const text = dnsRecord("a", "CNAME", "example.net") + dnsRecord("b", "CNAME", "example.net");
  const { findings } = await check(text);
  expect(findings).toHaveLength(1);
  expect(findings[0].explanation).not.toContain("more repeat");
});
