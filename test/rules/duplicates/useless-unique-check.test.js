import { describe } from "vitest";
import { wantTests } from "../../helpers.js";

describe("useless-unique-check", () => {
  const validated = (type, condition, isUseless) =>
    `\
variable "v" {
 type = ${type}
 validation {
 condition = ${condition}${isUseless ? " # want: useless-unique-check/warning" : ""}
 error_message = "x"
 }
}`;
  wantTests([
    [
      "a map's keys",
      validated("map(string)", "length(var.v) == length(distinct(keys(var.v)))", true),
    ],
    [
      "keys gathered by a loop",
      validated("map(string)", "length(toset([for k, x in var.v : k])) == length(var.v)", true),
    ],
    ["a set", validated("set(string)", "length(var.v) == length(distinct(var.v))", true)],
    [
      "a set inside each object",
      validated(
        "list(object({ s = set(string) }))",
        "alltrue([for o in var.v : length(o.s) == length(distinct(o.s))])",
        true,
      ),
    ],
    [
      "a map that a loop makes, which refuses a repeated key",
      validated(
        "list(string)",
        "length({ for x in var.v : x => 1 }) == length(toset(keys({ for x in var.v : x => 1 })))",
      ),
    ],
    ["a list", validated("list(string)", "length(var.v) == length(distinct(var.v))")],
    [
      "a map's values",
      validated("map(string)", "length(var.v) == length(distinct(values(var.v)))"),
    ],
    [
      "lowered keys",
      validated(
        "map(string)",
        "length(var.v) == length(distinct([for k in keys(var.v) : lower(k)]))",
      ),
    ],
    [
      "a filter",
      validated(
        "map(string)",
        'length(var.v) == length(distinct([for k, x in var.v : k if x != ""]))',
      ),
    ],
  ]);
});
