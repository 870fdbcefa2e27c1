import { describe, expect, it } from "vitest";
import { offered } from "../fixing.js";
import { expectFix } from "./unknown-fixes.js";

describe("fixes that choose new keys", () => {
  it("takes a loop's keys, and reads an old key from the argument that holds it", () =>
    expectFix(`
  resource "random_pet" "p" {
    for_each = toset(["x", "y"])
  }

  resource "terraform_data" "a" {
-   for_each = toset([for p in random_pet.p : p.id])
-   input    = each.key
+   for_each = { for key, p in random_pet.p : key => p.id }
+   input    = each.value
  }

  output "x" {
-   value = { for id, it in terraform_data.a : id => it.output }
+   value = { for id, it in terraform_data.a : it.input => it.output }
  }
`));

  it("looks an instance up by the label that its element got", () =>
    expectFix(`
  resource "random_pet" "cat" {}
  resource "random_pet" "dog" {}

  resource "terraform_data" "a" {
-   for_each = toset([random_pet.cat.id, random_pet.dog.id])
+   for_each = { cat = random_pet.cat.id, dog = random_pet.dog.id }
  }

  output "dog" {
-   value = terraform_data.a[random_pet.dog.id].id
+   value = terraform_data.a["dog"].id
  }
`));

  it("keys by a configured name", () =>
    expectFix(`
  resource "aws_iam_role" "r" {
    count              = 2
    name               = "r\${count.index}"
    assume_role_policy = "{}"
  }

  resource "terraform_data" "a" {
-   for_each = { for role in aws_iam_role.r : role.arn => role }
-   input    = each.key
+   for_each = { for role in aws_iam_role.r : role.name => role }
+   input    = each.value.arn
  }
`));

  it("names written-out elements and keeps their comments", () =>
    expectFix(`
  variable "on" {
    default = true
  }
  resource "random_pet" "one" {}

  resource "terraform_data" "a" {
-   for_each = var.on ? toset([random_pet.one.id]) : toset([])
-   input    = each.key
+   for_each = var.on ? { one = random_pet.one.id } : {}
+   input    = each.value
  }

  resource "terraform_data" "b" {
-   for_each = toset(var.on ? [
-     "fixed", # stays
-     "p-\${random_pet.one.id}",
-   ] : [])
-   input = each.key
+   for_each = var.on ? {
+     fixed = "fixed", # stays
+     one   = "p-\${random_pet.one.id}",
+   } : {}
+   input = each.value
  }
`));

  it("leaves known elements their keys", () =>
    expectFix(`
  variable "extra" {
    type    = list(string)
    default = ["b", "a", "a"]
  }

  resource "random_pet" "one" {}
  resource "random_pet" "many" {
    count = 2
  }

  resource "terraform_data" "a" {
-   for_each = toset(concat(var.extra, [random_pet.one.id], random_pet.many[*].id))
-   input    = "\${each.key}!"
+   for_each = merge(
+     { for value in toset(var.extra) : value => value },
+     { one = random_pet.one.id },
+     { for index, id in random_pet.many[*].id : "many_\${index}" => id },
+   )
+   input = "\${each.value}!"
  }
`));

  it("changes twin blocks, chained blocks and lookups together", () =>
    expectFix(`
  resource "random_id" "net" {
    count       = 2
    byte_length = 4
  }

  locals {
-   ids = random_id.net[*].hex
+   ids = { for index, value in random_id.net[*].hex : index => value }
  }

  resource "null_resource" "a" {
-   for_each = toset(local.ids)
-   triggers = { net = each.key }
+   for_each = local.ids
+   triggers = { net = each.value }
  }

  resource "null_resource" "b" {
-   for_each = toset(local.ids)
-   triggers = { net = each.value, a = null_resource.a[each.value].triggers.net, c = null_resource.a[each.key].triggers.net }
+   for_each = local.ids
+   triggers = { net = each.value, a = null_resource.a[each.key].triggers.net, c = null_resource.a[each.key].triggers.net }
  }

  resource "null_resource" "c" {
    for_each = null_resource.a
-   triggers = { net = each.key, a = each.value.triggers.net }
+   triggers = { net = local.ids[each.key], a = each.value.triggers.net }
  }

  output "by_net" {
-   value = { for net, it in null_resource.a : net => it.triggers.net }
+   value = { for net, it in null_resource.a : local.ids[net] => it.triggers.net }
  }
`));

  it("adds a flag and a fixed key, and moves the other caller", () =>
    expectFix(`
  resource "random_pet" "p" {}

  module "a" {
-   source = "./m"
-   topic  = random_pet.p.id
+   source    = "./m"
+   topic     = random_pet.p.id
+   has_topic = true
  }

  module "b" {
    source = "./m"
    topic  = "alerts"
  }

+ moved {
+   from = module.b.terraform_data.b["alerts"]
+   to   = module.b.terraform_data.b["topic"]
+ }
+
+ moved {
+   from = module.b.terraform_data.a["alerts"]
+   to   = module.b.terraform_data.a["topic"]
+ }
+
@ m/main.tf
  variable "topic" {
    type    = string
    default = null
  }

+ variable "has_topic" {
+   description = "Whether topic is set. Needed only when topic is not known until apply."
+   type        = bool
+   default     = null
+ }
+
  resource "terraform_data" "a" {
-   for_each = var.topic != null ? toset([var.topic]) : toset([])
-   input    = each.key
+   for_each = coalesce(var.has_topic, var.topic != null) ? { topic = var.topic } : {}
+   input    = each.value
  }

  resource "terraform_data" "b" {
-   for_each = toset(var.topic == null ? [] : [var.topic])
-   input    = each.key
+   for_each = !coalesce(var.has_topic, var.topic != null) ? {} : { topic = var.topic }
+   input    = each.value
  }
`));

  it("rekeys a module call", () =>
    expectFix(`
  resource "random_pet" "p" {
    for_each = toset(["x", "y"])
  }
  module "a" {
    source   = "./m"
-   for_each = toset(values(random_pet.p)[*].id)
-   name     = each.key
+   for_each = { for key, item in random_pet.p : key => item.id }
+   name     = each.value
  }
@ m/main.tf
  variable "name" {}
  resource "terraform_data" "a" {
    input = var.name
  }
  output "name" {
    value = var.name
  }
`));

  it("drops a filter and changes the key at once", () =>
    expectFix(`
  resource "random_pet" "p" {
    for_each = toset(["x", "y"])
  }
  resource "terraform_data" "b" {
-   for_each = toset([for p in random_pet.p : p.id if p.id != ""])
-   input    = each.key
+   for_each = { for key, p in random_pet.p : key => p.id }
+   input    = each.value
  }
  resource "terraform_data" "c" {
-   for_each = { for k, p in random_pet.p : k => p.id if length(p.id) > 0 }
+   for_each = { for k, p in random_pet.p : k => p.id }
    input    = each.value
  }
`));

  it("keeps the old key within reach", () =>
    expectFix(`
  resource "random_pet" "p" {
    count = 2
  }
  resource "terraform_data" "b" {
-   for_each = toset([for role in ["r", "w"] : "\${random_pet.p[0].id}:\${role}"])
-   input    = each.key
+   for_each = { for role in toset(["r", "w"]) : role => "\${random_pet.p[0].id}:\${role}" }
+   input    = each.value
  }
  resource "terraform_data" "d" {
-   for_each = { for role in ["r", "w"] : "\${random_pet.p[0].id}/\${role}" => role }
-   input    = each.key
+   for_each = { for role in ["r", "w"] : "p_0/\${role}" => role }
+   input    = "\${random_pet.p[0].id}/\${each.value}"
  }
`));

  it("takes keys from nested loops", () =>
    expectFix(`
  resource "random_pet" "team" {
    for_each = toset(["x", "y"])
  }

  locals {
    seats = flatten([
-     for team in random_pet.team : [
+     for team_key, team in random_pet.team : [
        for role in ["r", "w"] : {
-         team_id = team.id
-         role    = role
+         team_id  = team.id
+         team_key = team_key
+         role     = role
        }
      ]
    ])
  }

  resource "terraform_data" "a" {
-   for_each = { for seat in local.seats : "\${seat.team_id}/\${seat.role}" => seat }
+   for_each = { for seat in local.seats : "\${seat.team_key}/\${seat.role}" => seat }
    input    = [each.value.team_id, each.value.role]
  }
`));

  it("looks up in place of try", () =>
    expectFix(`
  resource "random_pet" "p" {}
  module "a" {
    source = "./m"
    config = { rules = { a = random_pet.p.id }, ids = [random_pet.p.id, "k"], deep = { rules = { b = random_pet.p.id } } }
  }
  module "b" {
    source = "./m"
    config = {}
  }
@ m/main.tf
  variable "config" {
    type = any
  }
  resource "terraform_data" "a" {
-   for_each = try(var.config.rules, {})
+   for_each = lookup(var.config, "rules", {})
    input    = each.value
  }
  resource "terraform_data" "b" {
-   count = can(var.config.rules) ? 1 : 0
+   count = try(contains(keys(var.config), "rules"), false) ? 1 : 0
  }
  resource "terraform_data" "d" {
-   for_each = try(var.config.deep.rules, {})
+   for_each = lookup(lookup(var.config, "deep", {}), "rules", {})
    input    = each.value
  }
  resource "terraform_data" "e" {
-   count = length(try(var.config.ids, []))
+   count = length(lookup(var.config, "ids", []))
    input = var.config.ids[count.index]
  }
`));

  it("makes a list variable a map", () =>
    expectFix(`
  resource "aws_iam_policy" "own" {
    name   = "own"
    policy = "{}"
  }

  module "role" {
-   source      = "./m"
-   policy_arns = ["arn:aws:iam::aws:policy/ReadOnlyAccess", aws_iam_policy.own.arn]
+   source = "./m"
+   policy_arns = {
+     "arn:aws:iam::aws:policy/ReadOnlyAccess" = "arn:aws:iam::aws:policy/ReadOnlyAccess"
+     own                                      = aws_iam_policy.own.arn
+   }
  }
@ m/main.tf
  variable "policy_arns" {
-   type    = list(string)
-   default = []
+   type    = map(string)
+   default = {}
  }

  resource "aws_iam_role_policy_attachment" "this" {
-   for_each   = toset(var.policy_arns)
+   for_each   = var.policy_arns
    role       = "r"
    policy_arn = each.value
  }
`));

  it("changes a set variable and every caller", () =>
    expectFix(`
  resource "random_pet" "p" {}
  resource "random_pet" "q" {}
  variable "more" {
    default = ["m", "n"]
  }
  module "a" {
    source = "./outer"
-   ids    = [random_pet.p.id, random_pet.q.id, "k"]
+   ids    = { p = random_pet.p.id, q = random_pet.q.id, k = "k" }
  }
  module "b" {
    source = "./m"
-   ids    = ["x", "y z"]
+   ids    = { x = "x", "y z" = "y z" }
  }
  module "c" {
    source = "./m"
-   ids    = var.more
+   ids    = { for value in toset(var.more) : value => value }
  }
@ outer/main.tf
  variable "ids" {
-   type = list(string)
+   type = map(string)
  }
  module "m" {
    source = "../m"
    ids    = var.ids
  }
@ m/main.tf
  variable "ids" {
-   type    = set(string)
-   default = []
+   type    = map(string)
+   default = {}
  }
  resource "terraform_data" "a" {
    for_each = var.ids
-   input    = each.key
+   input    = each.value
  }
`));

  it("mends the callers in another root", () =>
    expectFix(`
  resource "random_pet" "p" {}

  module "a" {
-   source = "./m"
-   ids    = [random_pet.p.id]
-   key    = random_pet.p.id
+   source  = "./m"
+   ids     = { p = random_pet.p.id }
+   key     = random_pet.p.id
+   has_key = true
  }
@ other/main.tf
  resource "random_pet" "q" {}

  module "a" {
-   source = "../m"
-   ids    = [random_pet.q.id]
-   key    = random_pet.q.id
+   source  = "../m"
+   ids     = { q = random_pet.q.id }
+   key     = random_pet.q.id
+   has_key = true
  }
@ m/main.tf
  variable "ids" {
-   type = set(string)
+   type = map(string)
  }

  variable "key" {}

+ variable "has_key" {
+   description = "Whether key is set. Needed only when key is not known until apply."
+   type        = bool
+   default     = null
+ }
+
  resource "terraform_data" "a" {
    for_each = var.ids
-   input    = each.key
+   input    = each.value
  }

  resource "terraform_data" "b" {
-   count = var.key == null ? 0 : 1
+   count = coalesce(var.has_key, var.key != null) ? 1 : 0
  }
`));

  it("changes the caller of an untyped variable", () =>
    expectFix(`
  resource "random_pet" "db" {}

  locals {
    prefix = "arn:example:iam::123456789012:policy"
  }

  module "a" {
    source = "./m"
-   ids    = toset(["\${local.prefix}/read-all-the-things", "\${local.prefix}/write-all-the-things", random_pet.db.id])
+   ids = merge(
+     { for value in toset([
+       "\${local.prefix}/read-all-the-things",
+       "\${local.prefix}/write-all-the-things",
+     ]) : value => value },
+     { db = random_pet.db.id },
+   )
  }
@ m/main.tf
  variable "ids" {}

  resource "terraform_data" "a" {
    for_each = var.ids
-   input    = each.key
+   input    = each.value
  }
`));

  it("renames a caller's keys where the module ignores them", () =>
    expectFix(`
  resource "random_pet" "p" {}
  module "a" {
    source = "./m"
-   tags   = { (random_pet.p.id) = "v", b = "w" }
+   tags   = { p = "v", b = "w" }
  }
@ m/main.tf
  variable "tags" {
    type = map(string)
  }
  resource "terraform_data" "a" {
    for_each = var.tags
    input    = each.value
  }
`));

  it("goes by a certificate's names", () =>
    expectFix(`
  resource "random_pet" "p" {}

  resource "aws_acm_certificate" "a" {
    domain_name       = "\${random_pet.p.id}.example.com"
    validation_method = "DNS"
  }

  resource "aws_acm_certificate" "b" {
    domain_name               = "example.com"
    subject_alternative_names = ["example.net"]
    validation_method         = "DNS"
  }

  resource "terraform_data" "a" {
-   for_each = { for o in aws_acm_certificate.a.domain_validation_options : o.domain_name => { name = o.resource_record_name } }
+   for_each = { domain = one([for o in aws_acm_certificate.a.domain_validation_options : { name = o.resource_record_name }]) }
    input    = each.value.name
  }

  resource "terraform_data" "b" {
-   count = length(aws_acm_certificate.b.domain_validation_options)
+   count = length(setunion([aws_acm_certificate.b.domain_name], aws_acm_certificate.b.subject_alternative_names))
  }
`));
});

describe("where the keys can stay", () => {
  it("builds a custom role's id from its arguments", () =>
    expectFix(`
  resource "google_project_iam_custom_role" "r" {
    project = "shop"
    role_id = "auditor"
  }

  resource "terraform_data" "a" {
-   for_each = toset(["roles/viewer", google_project_iam_custom_role.r.id])
+   for_each = toset(["roles/viewer", "projects/\${google_project_iam_custom_role.r.project}/roles/\${google_project_iam_custom_role.r.role_id}"])
  }
`));

  it("offers no new keys beside a fix that keeps them", async () => {
    const fixes = await offered(`
resource "aws_iam_role" "r" {
  name = "deploy"
}

resource "terraform_data" "a" {
  for_each = toset([aws_iam_role.r.id])
}
`);
    expect(fixes.map(({ title }) => title)).toEqual([
      "Read the configured `name`, not the computed `id`",
    ]);
  });

  const MODULE = `
variable "owner" {}

resource "terraform_data" "a" {
  for_each = var.owner != null ? toset(["only"]) : []
}
`;
  const CALLER = `
resource "random_pet" "p" {}

module "m" {
  source = "../part"
  owner  = random_pet.p.id
}
`;

  it("offers no new keys if only a condition is unknown", async () => {
    const fixes = await offered({ "part/main.tf": MODULE, "dev/main.tf": CALLER });
    expect(fixes.map(({ title }) => title)).toEqual([
      "Let the caller say whether `var.owner` is set",
    ]);
    expect(fixes[0].effect).not.toContain("further fix");
  });

  it("names the other roots whose calls it does not edit", async () => {
    const files = { "part/main.tf": MODULE, "dev/main.tf": CALLER, "prod/main.tf": CALLER };
    const [fix] = await offered(files);
    expect(fix.effect).toContain("`prod` may need a further fix.");
  });

  it("names a unit that is its own root once", async () => {
    const files = { "part/main.tf": MODULE, "dev/main.tf": CALLER, "dev/terragrunt.hcl": "" };
    const [fix] = await offered(files);
    expect(fix.effect).toMatch(/^In `dev`: /);
  });
});
