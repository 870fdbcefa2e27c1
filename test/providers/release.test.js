import { expect, test } from "vitest";
import { releaseInUse } from "../../src/providers/release.ts";

test.each([
  ["~> 5", 5],
  [">= 4.2, ~> 4", 4],
  ["~> 0", 0],
])("a provider's constraint %j stays within major version %i", (constraint, major) => {
  expect(parseInt(releaseInUse({ source: "hashicorp/google", constraint }))).toBe(major);
});
