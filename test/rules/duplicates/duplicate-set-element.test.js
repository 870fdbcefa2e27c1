import { describe } from "vitest";
import { wantTests } from "../../helpers.js";
import { local, FEEDS } from "./samples.js";

describe("duplicate-set-element", () =>
  wantTests([
    [
      "a repeat in a written list",
      local('toset([\n"a",\n"a", # want: duplicate-set-element/notice\n])', FEEDS),
    ],
    ["toset used to remove repeats", local('toset(concat(["a"], ["a"]))', FEEDS)],
    [
      "two variables that agree",
      local(
        "toset([var.v, var.w])",
        `\
${FEEDS}
variable "v" {
 default = "a"
}
variable "w" {
 default = "a"
}`,
      ),
    ],
    ["a set that feeds no for_each", local('toset(["a", "a"])')],
  ]));
