import { expect, test } from "vitest";
import { newest, providerConstraint, satisfies } from "../../src/support/versions.ts";

const VERSIONS = ["1.10.0", "0.9.0", "1.2.0", "1.2.9", "v2.0.0", "3.0.0-beta.1", "nonsense"];

test.each([
  ["", "v2.0.0"],
  ["1.2", "1.2.0"],
  ["= v1.2.9", "1.2.9"],
  ["~> 1.2", "1.10.0"],
  ["~>1.2.0", "1.2.9"],
  ["~> 1", "v2.0.0"],
  [">= 1.0, < 2, != 1.10.0", "1.2.9"],
  ["<= 1.2", "1.2.0"],
  ["> 2.0.0", undefined],
  ["3.0.0-beta.1", "3.0.0-beta.1"],
  [">= 3.0.0-alpha", undefined],
  ["^1.2", undefined],
  ["1.2,", undefined],
])("the newest for %j is %s", (constraint, expected) => {
  expect(newest(VERSIONS, constraint)).toBe(expected);
});

test("one version against a constraint", () => {
  expect(["5.1.0", "5.0.9", "6.0.0", ""].map((version) => satisfies(version, "~> 5.1"))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["~> 1", "1.10.0"],
  [">= 1.1, ~>1 , != 1.10.0", "1.2.9"],
  ["~> 0", "0.9.0"],
  ["~> 1.2.0", "1.2.9"],
  [">= 1", "v2.0.0"],
])("for a provider, the newest for %j is %s", (constraint, expected) => {
  expect(newest(VERSIONS, providerConstraint(constraint))).toBe(expected);
});
