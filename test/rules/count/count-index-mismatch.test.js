import { describe } from "vitest";
import { wantTests } from "../../helpers.js";
import { counted } from "./samples.js";

describe("count-index-mismatch", () =>
  wantTests([
    ["the same list", counted("length(local.two)", "local.two[count.index]")],
    ["a shorter list", counted("length(local.three)", "local.two[count.index]", "error")],
    [
      "a shorter list under a switch",
      counted("true ? length(local.three) : 0", "local.two[count.index]", "error"),
    ],
    ["a longer list", counted("length(local.two)", "local.three[count.index]", "warning")],
    ["wrapping on purpose", counted("length(local.three)", "element(local.two, count.index)")],
    [
      "drawing from a pool",
      counted(
        "length(local.two)",
        "[local.two[count.index], local.zones[count.index], element(local.three, count.index)]",
      ),
    ],
    ["a written count that takes the first few", counted("2", "local.three[count.index]")],
    [
      "a guarded read",
      counted("length(local.three)", 'count.index < 2 ? local.two[count.index] : "none"'),
    ],
    ["a read inside try", counted("length(local.three)", 'try(local.two[count.index], "none")')],
    [
      "two lists that are known only after apply",
      counted(
        'length(split(",", terraform_data.source.id)) # want: unknown-count/warning',
        'split(",", random_pet.b.id)[count.index]',
        "warning",
      ) + 'resource "random_pet" "b" {}',
    ],
  ]));
