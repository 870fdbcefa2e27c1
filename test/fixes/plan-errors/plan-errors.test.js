import { expect, test } from "vitest";
import { fixed, locals, offered, resource } from "../fixing.js";

const optional = resource("count = false ? 1 : 0", "topic");
const output = (value) => `output "topic" {\n  value = ${value}\n}\n`;

test("an output of an optional instance becomes null", async () => {
  expect(await fixed(optional + output("terraform_data.topic[0].id"))).toBe(
    optional + output("one(terraform_data.topic[*].id)"),
  );
});

test("a list of an optional instance becomes empty", async () => {
  expect(await fixed(optional + resource("input = [terraform_data.topic[0].id]"))).toBe(
    optional + resource("input = terraform_data.topic[*].id"),
  );
});

test("an argument gets no guard, since null may not do", async () => {
  expect(await offered(optional + resource("input = terraform_data.topic[0].id"))).toEqual([]);
});

test.each([
  ["a key", "local.sizes.smal", "local.sizes.small"],
  ["a local", "local.size", "local.sizes"],
  ["the kind of a name", "var.sizes", "local.sizes"],
  ["a function", "lenght(local.sizes)", "length(local.sizes)"],
])("%s is respelt", async (_, wrong, right) => {
  const sizes = locals("sizes = { small = 1, large = 2 }");
  expect(await fixed(sizes + output(wrong))).toBe(sizes + output(right));
});
