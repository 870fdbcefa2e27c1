import { describe, it } from "vitest";
import { expectFix } from "./unknown-fixes.js";

describe("fixes that choose new keys", () => {
  it("takes a loop's keys, and finds an instance by the argument that holds its old key", () =>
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
-   value = terraform_data.a[random_pet.p["x"].id].output
+   value = { for item in terraform_data.a : item.input => item }[random_pet.p["x"].id].output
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

  it("leaves out blank elements", () =>
    expectFix(`
  variable "extra" {
    default = ""
  }
  variable "on" {
    default = true
  }

  resource "random_pet" "one" {}
  resource "random_pet" "maybe" {
    count = var.on ? 1 : 0
  }

  resource "terraform_data" "a" {
-   for_each = toset(compact([random_pet.one.id, var.extra, one(random_pet.maybe[*].id)]))
-   input    = each.key
+   for_each = merge(
+     { one = random_pet.one.id },
+     length(random_pet.maybe) > 0 ? { maybe = one(random_pet.maybe[*].id) } : {},
+     { for value in toset(compact([var.extra])) : value => value },
+   )
+   input = each.value
  }

  resource "terraform_data" "b" {
-   count = length(distinct(compact([random_pet.one.id, var.extra, "z"])))
+   count = length(concat([random_pet.one.id], distinct(compact([var.extra, "z"]))))
    input = count.index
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

  output "first" {
-   value = null_resource.a[random_id.net[0].hex].triggers
+   value = { for key, item in local.ids : item => null_resource.a[key] }[random_id.net[0].hex].triggers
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
+   from = module.b.terraform_data.d["alerts"]
+   to   = module.b.terraform_data.d["topic"]
+ }
+
+ moved {
+   from = module.b.terraform_data.c["alerts"]
+   to   = module.b.terraform_data.c["topic"]
+ }
+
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
  module "c" {
    source = "./m"
  }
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

  resource "terraform_data" "c" {
-   for_each = toset(compact([var.topic]))
-   input    = each.key
+   for_each = coalesce(var.has_topic, var.topic != null && var.topic != "") ? { topic = var.topic } : {}
+   input    = each.value
  }

  resource "terraform_data" "d" {
-   for_each = var.topic == null ? {} : { (var.topic) = 1 }
-   input    = each.key
+   for_each = !coalesce(var.has_topic, var.topic != null) ? {} : { topic = { key = var.topic, value = 1 } }
+   input    = each.value.key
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
  output "all" {
-   value = { for k, m in module.a : k => m.name }
+   value = { for k, m in module.a : { for key, item in random_pet.p : key => item.id }[k] => m.name }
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

  it("moves the instances whose keys were known", () =>
    expectFix(`
  resource "random_pet" "p" {}

  locals {
    names = ["web", random_pet.p.id]
  }

  resource "terraform_data" "a" {
-   for_each = toset(local.names)
-   input    = each.key
+   for_each = { for index, name in local.names : index => name }
+   input    = each.value
  }

+ moved {
+   from = terraform_data.a["web"]
+   to   = terraform_data.a["0"]
+ }
+
  output "web" {
-   value = [local.names, terraform_data.a["web"].output]
+   value = [local.names, { for item in terraform_data.a : item.input => item }["web"].output]
  }
`));

  it("drops a filter and changes the key at once", () =>
    expectFix(`
  resource "random_pet" "p" {
    for_each = toset(["x", "y"])
  }
  resource "terraform_data" "a" {
-   for_each = { for p in random_pet.p : p.id => p.length if p.id != null }
-   input    = "\${each.key}=\${each.value}"
+   for_each = { for key, p in random_pet.p : key => { key = p.id, value = p.length } }
+   input    = "\${each.value.key}=\${each.value.value}"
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
  locals {
    pairs = setproduct(random_pet.p[*].id, ["r", "w"])
  }
  resource "terraform_data" "a" {
-   for_each = { for pair in local.pairs : "\${pair[0]}-\${pair[1]}" => { who = pair[0], role = pair[1] } }
-   input    = { k = each.key, role = each.value.role }
+   for_each = { for index, pair in local.pairs : index => { who = pair[0], role = pair[1] } }
+   input    = { k = "\${each.value.who}-\${each.value.role}", role = each.value.role }
  }
  resource "terraform_data" "b" {
-   for_each = toset([for role in ["r", "w"] : "\${random_pet.p[0].id}:\${role}"])
-   input    = each.key
+   for_each = { for role in toset(["r", "w"]) : role => "\${random_pet.p[0].id}:\${role}" }
+   input    = each.value
  }
  resource "terraform_data" "c" {
-   for_each = zipmap(random_pet.p[*].id, ["a", "b"])
-   input    = [each.key, each.value]
+   for_each = { for index, key in random_pet.p[*].id : index => { key = key, value = ["a", "b"][index] } }
+   input    = [each.value.key, each.value.value]
  }
  resource "terraform_data" "d" {
-   for_each = { for role in ["r", "w"] : "\${random_pet.p[0].id}/\${role}" => role }
-   input    = each.key
+   for_each = { for role in ["r", "w"] : "p_0/\${role}" => role }
+   input    = "\${random_pet.p[0].id}/\${each.value}"
  }
  resource "terraform_data" "e" {
-   for_each = toset(flatten([for p in random_pet.p : [for r in ["r", "w"] : "\${p.id}:\${r}"]]))
-   input    = each.key
+   for_each = { for index, value in flatten([for p in random_pet.p : [for r in ["r", "w"] : "\${p.id}:\${r}"]]) : index => value }
+   input    = each.value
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

  resource "terraform_data" "b" {
-   for_each = merge([for team in random_pet.team : { for role in ["r", "w"] : "\${team.id}:\${role}" => role }]...)
-   input    = each.key
+   for_each = merge([for team_key, team in random_pet.team : { for role in ["r", "w"] : "\${team_key}:\${role}" => { key = "\${team.id}:\${role}", value = role } }]...)
+   input    = each.value.key
  }

  resource "terraform_data" "c" {
-   for_each = merge([for team in random_pet.team : { (team.id) = "r" }]...)
-   input    = each.key
+   for_each = merge([for team_key, team in random_pet.team : { (team_key) = { key = team.id, value = "r" } }]...)
+   input    = each.value.key
  }
`));

  it("copies a local that others use", () =>
    expectFix(`
  resource "random_pet" "p" {
    count = 2
  }
  variable "fixed" {
    default = { a = "1" }
  }
  locals {
    shared = { for i, p in random_pet.p : p.id => tostring(i) }
  }
  resource "terraform_data" "a" {
-   for_each = merge(var.fixed, local.shared)
-   input    = [each.key, each.value]
+   for_each = merge({ for key, value in var.fixed : key => { key = key, value = value } }, { for i, p in random_pet.p : i => { key = p.id, value = tostring(i) } })
+   input    = [each.value.key, each.value.value]
  }
  output "shared" {
    value = local.shared
  }
`));

  it("looks up in place of try", () =>
    expectFix(`
  resource "random_pet" "p" {}
  module "a" {
    source = "./m"
    config = { rules = { a = random_pet.p.id }, ids = [random_pet.p.id, "k"], deep = { rules = { b = random_pet.p.id } } }
  }
+
+ moved {
+   from = module.a.terraform_data.c["k"]
+   to   = module.a.terraform_data.c["1"]
+ }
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
  resource "terraform_data" "c" {
-   for_each = toset(try(var.config.ids, []))
-   input    = each.key
+   for_each = { for index, id in lookup(var.config, "ids", []) : index => id }
+   input    = each.value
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

  it("changes a set variable, its other uses and every caller", () =>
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
    validation {
-     condition     = length(var.ids) < 9
+     condition     = length(toset(values(var.ids))) < 9
      error_message = "Too many."
    }
  }
  resource "terraform_data" "a" {
    for_each = var.ids
-   input    = { me = each.key, all = join(",", var.ids) }
+   input    = { me = each.value, all = join(",", toset(values(var.ids))) }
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

  it("makes a set within a variable a list", () =>
    expectFix(`
  resource "random_pet" "p" {
    count = 2
  }

  module "m" {
    source = "./m"
    items  = [for p in random_pet.p : { id = p.id, port = 1 }]
    config = { ids = random_pet.p[*].id }
  }
@ m/main.tf
  variable "items" {
-   type = set(object({ id = string, port = number }))
+   type = list(object({ id = string, port = number }))
  }

  variable "config" {
-   type = object({ ids = set(string) })
+   type = object({ ids = list(string) })
  }

  resource "terraform_data" "a" {
-   for_each = { for item in var.items : item.id => item }
-   input    = [each.key, each.value.port]
+   for_each = { for index, item in var.items : index => item }
+   input    = [each.value.id, each.value.port]
  }

  resource "terraform_data" "b" {
-   for_each = var.config.ids
-   input    = each.key
+   for_each = { for index, id in var.config.ids : index => id }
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
    domain_name               = "\${random_pet.p.id}.example.com"
    subject_alternative_names = ["www.\${random_pet.p.id}.example.com"]
    validation_method         = "DNS"
  }

  resource "aws_acm_certificate" "b" {
    domain_name               = "example.com"
    subject_alternative_names = ["example.net"]
    validation_method         = "DNS"
  }

  resource "terraform_data" "a" {
-   for_each = { for o in aws_acm_certificate.a.domain_validation_options : o.domain_name => { name = o.resource_record_name } }
-   input    = each.value.name
+   for_each = {
+     for index, domain in concat([aws_acm_certificate.a.domain_name], ["www.\${random_pet.p.id}.example.com"]) :
+     index => one([for o in aws_acm_certificate.a.domain_validation_options : { name = o.resource_record_name } if o.domain_name == domain])
+   }
+   input = each.value.name
  }

  resource "terraform_data" "b" {
-   count = length(aws_acm_certificate.b.domain_validation_options)
+   count = length(setunion([aws_acm_certificate.b.domain_name], aws_acm_certificate.b.subject_alternative_names))
  }
`));
});
