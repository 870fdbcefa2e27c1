import { expect, test } from "vitest";
import { readRegistryTokens } from "../../src/remote/credentials.ts";
import { folderWith } from "../source/repositories.js";

const FILE = ".terraform.d/credentials.tfrc.json";
const SAVED = JSON.stringify({
  credentials: { "A.example": { token: "a" }, "b.example:8443": { token: "b" } },
});

test.each([
  ["TF_TOKEN_app_example_com", "https://app.example.com"],
  ["TF_TOKEN_MY__REGISTRY_EXAMPLE", "https://my-registry.example"],
  ["TF_TOKEN_my-registry.example", "https://my-registry.example"],
  ["TF_TOKEN_xn____caf__dma_example", "https://xn--caf-dma.example"],
  ["TF_TOKEN_café_example", "https://xn--caf-dma.example"],
])("%s is for %s", (name, origin) => {
  expect(readRegistryTokens({ HOME: folderWith(), [name]: "token" })).toEqual({
    [origin]: "token",
  });
});

test("a variable wins over the file, unless it is empty", () => {
  const HOME = folderWith({ [FILE]: `\ufeff${SAVED}` });
  expect(readRegistryTokens({ HOME, TF_TOKEN_a_example: "newer" })).toEqual({
    "https://a.example": "newer",
    "https://b.example:8443": "b",
  });
  expect(readRegistryTokens({ HOME, TF_TOKEN_a_example: "" })["https://a.example"]).toBe("a");
});

test("the file is looked for where the tools look", () => {
  const XDG_CONFIG_HOME = folderWith({ "opentofu/credentials.tfrc.json": SAVED });
  expect(readRegistryTokens({ HOME: folderWith(), XDG_CONFIG_HOME })["https://a.example"]).toBe(
    "a",
  );
  const HOME = folderWith({ [FILE]: SAVED });
  expect(readRegistryTokens({ HOME, TF_CLI_CONFIG_FILE: "other.tfrc" })).toEqual({});
});

test("a damaged file is named, and not quoted", () => {
  const HOME = folderWith({ [FILE]: '{ "credentials": hunter2' });
  expect(() => readRegistryTokens({ HOME })).toThrow(
    /credentials.tfrc.json cannot be read \(it is not a valid credentials file\)$/,
  );
});
