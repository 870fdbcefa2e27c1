import { describe, it } from "vitest";
import { expectFix } from "./unknown-fixes.js";

describe("fixes that keep every address", () => {
  it("reads the configured name that an id repeats", () =>
    expectFix(`
  resource "aws_s3_bucket" "site" {
    for_each = toset(["a", "b"])
    bucket   = "example-\${each.key}"
  }

  resource "aws_s3_bucket_versioning" "site" {
-   for_each = toset([for b in aws_s3_bucket.site : b.id])
+   for_each = toset([for b in aws_s3_bucket.site : b.bucket])
    bucket   = each.key
    versioning_configuration {
      status = "Enabled"
    }
  }
`));

  it("reads the input that an output repeats", () =>
    expectFix(`
  resource "terraform_data" "size" {
    input = { shards = 2 }
  }

  resource "terraform_data" "a" {
-   count = terraform_data.size.output.shards
+   count = terraform_data.size.input.shards
  }
`));

  it("uses functions that a plan can work out", () =>
    expectFix(`
  variable "until" {
    default = { a = "2031-03-01T00:00:00Z" }
  }

  resource "terraform_data" "a" {
-   for_each = { for who, until in var.until : uuid() => until if timecmp(until, timestamp()) > 0 }
+   for_each = { for who, until in var.until : uuidv5("oid", who) => until if timecmp(until, plantimestamp()) > 0 }
    input    = each.key
  }
`));

  it("decides a test from what is known", () =>
    expectFix(`
  resource "random_id" "k" {
    count       = 1
    byte_length = 2
  }
  resource "random_pet" "p" {}
  variable "on" {
    default = true
  }
  variable "name" {
    default = null
  }
  locals {
    key = one(random_id.k[*].hex)
  }
  resource "terraform_data" "a" {
-   count = var.on && local.key != null ? 1 : 0
+   count = var.on && length(random_id.k) > 0 ? 1 : 0
  }
  resource "terraform_data" "b" {
-   count = can(random_id.k[0].hex) ? 1 : 0
+   count = length(random_id.k) > 0 ? 1 : 0
  }
  resource "terraform_data" "c" {
-   count = "\${length(random_pet.p.id) > 0 && var.on ? 2 : 0}"
+   count = "\${var.on ? 2 : 0}"
  }
  resource "terraform_data" "d" {
-   count = (var.name != null ? var.name : random_pet.p.id) == "" ? 0 : 1
+   count = var.name == null || var.name != "" ? 1 : 0
  }
  resource "terraform_data" "e" {
-   count = length([for id in random_id.k[*].hex : id if id != null])
+   count = length([for id in random_id.k[*].hex : id])
  }
  resource "terraform_data" "f" {
-   count = length(random_pet.p.id[*])
+   count = 1
  }
  resource "terraform_data" "i" {
-   for_each = try(random_id.k[0].hex, null) == null ? {} : { a = 1 }
+   for_each = length(random_id.k) == 0 ? {} : { a = 1 }
  }
  resource "terraform_data" "j" {
-   count = trimspace(random_pet.p.id) != "" ? 1 : 0
+   count = 1
  }
`));

  it("adds one flag, set in each call that needs it", () =>
    expectFix(`
  variable "on" {
    default = true
  }
  resource "random_id" "k" {
    count       = var.on ? 1 : 0
    byte_length = 2
  }
  module "a" {
-   source = "./m"
-   key    = var.on ? random_id.k[0].hex : null # maybe
+   source  = "./m"
+   key     = var.on ? random_id.k[0].hex : null # maybe
+   has_key = var.on
  }
  module "b" {
-   source = "./m"
-   key    = try(random_id.k[0].hex, "")
+   source  = "./m"
+   key     = try(random_id.k[0].hex, "")
+   has_key = length(random_id.k) > 0
  }
  module "c" {
-   source = "./m"
-   key    = join("", random_id.k.*.hex)
+   source  = "./m"
+   key     = join("", random_id.k.*.hex)
+   has_key = length(random_id.k) > 0
  }
  module "d" {
    source = "./m"
  }
@ m/main.tf
  variable "key" {
    type    = string
    default = null
  }
+
+ variable "has_key" {
+   description = "Whether key is set. Needed only when key is not known until apply."
+   type        = bool
+   default     = null
+ }
  resource "terraform_data" "a" {
-   count = var.key != null && var.key != "" ? 1 : 0
+   count = coalesce(var.has_key, var.key != null && var.key != "") ? 1 : 0
    input = var.key
  }
  resource "terraform_data" "b" {
-   for_each = var.key == null || var.key == "" ? toset([]) : toset(["x"])
+   for_each = !coalesce(var.has_key, var.key != null && var.key != "") ? toset([]) : toset(["x"])
    input    = var.key
  }
`));

  it("sees through an output that constants settle", () =>
    expectFix(`
  module "net" {
    source = "./net"
  }
  module "a" {
-   source = "./m"
-   key    = module.net.id
+   source  = "./m"
+   key     = module.net.id
+   has_key = true
  }
@ net/main.tf
  variable "create" {
    default = true
  }
  resource "random_id" "k" {
    count       = var.create ? 1 : 0
    byte_length = 2
  }
  output "id" {
    value = try(random_id.k[0].hex, null)
  }
@ m/main.tf
  variable "key" {}
+
+ variable "has_key" {
+   description = "Whether key is set. Needed only when key is not known until apply."
+   type        = bool
+   default     = null
+ }
  resource "terraform_data" "a" {
-   count = var.key != null ? 1 : 0
+   count = coalesce(var.has_key, var.key != null) ? 1 : 0
    input = var.key
  }
`));

  it("adds a flag to written-out objects", () =>
    expectFix(`
  resource "random_pet" "p" {}
  locals {
    apps = {
-     a = { alias = null }
-     b = { alias = random_pet.p.id }
+     a = { alias = null, has_alias = false }
+     b = { alias = random_pet.p.id, has_alias = true }
    }
  }
  module "a" {
    source   = "./m"
    for_each = local.apps
    key      = each.value.alias
+   has_key  = each.value.has_alias
  }
  resource "terraform_data" "alias" {
-   for_each = { for k, v in local.apps : k => v.alias if v.alias != null }
+   for_each = { for k, v in local.apps : k => v.alias if v.has_alias }
    input    = each.value
  }
@ m/main.tf
  variable "key" {}
+
+ variable "has_key" {
+   description = "Whether key is set. Needed only when key is not known until apply."
+   type        = bool
+   default     = null
+ }
  resource "terraform_data" "a" {
-   count = var.key != null ? 1 : 0
+   count = coalesce(var.has_key, var.key != null) ? 1 : 0
    input = var.key
  }
`));

  it("adds a flag to an object type", () =>
    expectFix(`
  resource "random_pet" "p" {}

  module "a" {
    source = "./m"
    sites = [
      { name = "a" },
      {
-       name  = "b"
-       alias = random_pet.p.id # generated
+       name      = "b"
+       alias     = random_pet.p.id # generated
+       has_alias = true
      },
    ]
  }
@ m/main.tf
  variable "sites" {
-   type = list(object({ name = string, alias = optional(string) }))
+   type = list(object({ name = string, alias = optional(string), has_alias = optional(bool) }))
  }

  resource "terraform_data" "a" {
-   for_each = { for site in var.sites : site.name => site.alias if site.alias != null }
+   for_each = { for site in var.sites : site.name => site.alias if coalesce(site.has_alias, site.alias != null) }
    input    = each.value
  }
`));

  it("adds a flag within an untyped variable", () =>
    expectFix(`
  resource "random_pet" "p" {}

  module "a" {
    source = "./m"
-   config = { key = random_pet.p.id }
+   config = { key = random_pet.p.id, has_key = true }
  }

  module "b" {
    source = "./m"
    config = {}
  }
@ m/main.tf
  variable "config" {}

  resource "terraform_data" "a" {
-   count = try(var.config.key, null) != null ? 1 : 0
+   count = coalesce(try(var.config.has_key, null), try(var.config.key, null) != null) ? 1 : 0
    input = var.config.key
  }

  resource "terraform_data" "b" {
-   count = lookup(var.config, "key", "") != "" ? 1 : 0
+   count = coalesce(try(var.config.has_key, null), lookup(var.config, "key", "") != "") ? 1 : 0
  }
`));

  it("keeps computed values out of compact", () =>
    expectFix(`
  resource "random_pet" "p" {}
  module "a" {
-   source  = "./m"
-   primary = random_pet.p.id
-   ids     = [random_pet.p.id]
+   source      = "./m"
+   primary     = random_pet.p.id
+   has_primary = true
+   ids         = [random_pet.p.id]
  }
@ m/main.tf
  variable "primary" {
    type    = string
    default = ""
  }
+
+ variable "has_primary" {
+   description = "Whether primary is set. Needed only when primary is not known until apply."
+   type        = bool
+   default     = null
+ }
  variable "secondary" {
    type    = string
    default = ""
  }
  variable "ids" {
    type = list(string)
  }
  locals {
-   both = compact([var.primary, var.secondary])
+   both = concat(coalesce(var.has_primary, var.primary != null && var.primary != "") ? [var.primary] : [], compact([var.secondary]))
  }
  resource "terraform_data" "a" {
    count = length(local.both)
    input = local.both[count.index]
  }
  resource "terraform_data" "b" {
-   count = length(compact(var.ids))
+   count = length(var.ids)
    input = var.ids[count.index]
  }
`));

  it("asks for an instance by a key that may be null", () =>
    expectFix(`
  resource "random_pet" "team" {
    for_each = toset(["x"])
  }

  variable "boards" {
    default = { a = "x", b = null, c = "y" }
  }

  resource "terraform_data" "a" {
-   for_each = { for name, team in var.boards : name => team if can(random_pet.team[team]) }
+   for_each = { for name, team in var.boards : name => team if try(contains(keys(random_pet.team), team), false) }
    input    = each.value
  }
`));

  it("skips a round trip through JSON", () =>
    expectFix(`
  resource "time_static" "t" {}

  locals {
    json = jsonencode({ a = time_static.t.rfc3339 })
  }

  resource "terraform_data" "a" {
-   for_each = jsondecode(local.json)
+   for_each = { a = time_static.t.rfc3339 }
    input    = each.value
  }
`));

  it("lets data sources be read early", () =>
    expectFix(`
  resource "time_sleep" "wait" {
    create_duration = "1ms"
  }

  resource "local_file" "motd" {
    filename = "motd"
    content  = "hello"
  }

  data "local_file" "names" {
-   depends_on = [time_sleep.wait]
-   filename   = "\${path.module}/names.json"
+   filename = "\${path.module}/names.json"
  }

+ locals {
+   motd_content = local_file.motd.content
+ }
+
  # The boot script.
  data "cloudinit_config" "boot" {
    part {
-     content = local_file.motd.content
+     content = local.motd_content
    }
  }

  resource "terraform_data" "a" {
    for_each = toset(jsondecode(data.local_file.names.content))
+
+   depends_on = [time_sleep.wait]
  }

  resource "terraform_data" "b" {
    count = length(data.cloudinit_config.boot.rendered) > 10 ? 1 : 0
  }
@ names.json
  ["a"]
`));

  it("takes the structure of a template out of its text", () =>
    expectFix(`
  resource "random_pet" "p" {}

  locals {
-   jobs = yamldecode(<<-YAML
-     backup: { every: 2, tags: [a, "\${random_pet.p.id}-b"] }
-     report:
-       by: \${random_pet.p.id}
-   YAML
-   )
+   jobs = {
+     backup = {
+       every = 2
+       tags  = ["a", "\${random_pet.p.id}-b"]
+     }
+     report = {
+       by = random_pet.p.id
+     }
+   }
  }

  resource "terraform_data" "a" {
    for_each = local.jobs
    input    = jsonencode(each.value)
  }
`));
});
