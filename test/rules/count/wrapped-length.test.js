import { describe } from "vitest";
import { wantTests } from "../../helpers.js";
import { counted } from "./samples.js";

describe("wrapped-length", () =>
  wantTests([
    ["a list in brackets", counted("length([local.two]) # want: wrapped-length/warning", "1")],
    [
      "an unknown list in brackets",
      counted('length([split(",", terraform_data.source.id)]) # want: wrapped-length/warning', "1"),
    ],
    ["a string in brackets", counted("length([local.two[0]])", "1")],
    ["two lists in brackets", counted("length([local.two, local.three])", "1")],
  ]));
