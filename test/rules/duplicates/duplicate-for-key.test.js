import { describe, expect, test } from "vitest";
import { check, wantTests } from "../../helpers.js";
import { local } from "./samples.js";

describe("duplicate-for-key", () => {
  const COLLIDING = '{ for x in ["a", "A"] : lower(x) => x }';
  wantTests([
    ["a collision", local(`${COLLIDING} # want: duplicate-for-key/error`)],
    ["grouping", local('{ for x in ["a", "A"] : lower(x) => x... }')],
    ["inside try", local(`try(${COLLIDING}, {})`)],
    ["in a branch that is not taken", local(`false ? ${COLLIDING} : {}`)],
    [
      "in a branch that may be taken",
      local(`terraform.workspace == "a" ? ${COLLIDING} : {} # want: duplicate-for-key/warning`),
    ],
    [
      "in one workspace's data",
      local(
        '{ for x in { dev = ["a"], prod = ["a", "a"] }[terraform.workspace] : x => x } # want: duplicate-for-key/warning',
      ),
    ],
    ["over a variable with no value", local('{ for x in var.v : "k" => x }', 'variable "v" {}')],
    [
      "over an opaque list times a written one",
      local(
        "{ for x in flatten([for a in var.v : [for b in [1, 2] : { a = a, b = b }]]) : x.a => x } # want: duplicate-for-key/warning",
        'variable "v" {}',
      ),
    ],
    [
      "with both parts in the key",
      local(
        '{ for x in flatten([for a in var.v : [for b in [1, 2] : { a = a, b = b }]]) : "${x.a}-${x.b}" => x }',
        'variable "v" {}',
      ),
    ],
    [
      "over unknown keys",
      local(
        "{ for r in random_pet.b : r.id => r }",
        `\
resource "random_pet" "b" {
 count = 2
}`,
      ),
    ],
    [
      "in a dynamic block",
      `\
resource "x_y" "a" {
 dynamic "d" {
 for_each = [1]
 content {
 m = ${COLLIDING} # want: duplicate-for-key/error
 }
 }
}`,
    ],
    [
      "in a resource with no instances",
      `\
resource "x_y" "a" {
 count = 0
 m = ${COLLIDING}
}`,
    ],
  ]);

  test("names the key, both elements and where each was written", async () => {
    const files = {
      "main.tf": local("{ for x in var.v : x.n => x }", 'variable "v" {}'),
      "terraform.tfvars": `\
v = [
{ n = "a", p = 1 },
{ n = "a", p = 2 },
]`,
    };
    const [{ title, trace }] = (await check(files)).findings;
    expect(title).toBe('Two elements give the key `"a"`');
    expect(trace.map(({ file, line }) => `${file}:${line}`)).toEqual([
      "terraform.tfvars:2",
      "terraform.tfvars:3",
    ]);
  });
});
