import { expect, test } from "vitest";
import { expectEdit, resource } from "../lists/list-changes.js";

const WANT = "# want: count-index-shift/warning";
const MIDDLE = '["a", «"b", →»"c"]';

const users = (forEach, { mark = WANT, names = MIDDLE, read = "each.value" } = {}) =>
  `locals {\n  names = ${names}\n}\n` +
  resource("null_resource", `for_each = ${forEach} ${mark}\ntriggers = { name = ${read} }`);

const INDEXED = "{ for i, name in local.names : i => name }";

test.each([
  ["an index", users(INDEXED)],
  ["a numbered name", users('{ for i, name in local.names : format("user-%02d", i) => name }')],
  ["a range", users("{ for i in range(length(local.names)) : i => local.names[i] }")],
  ["a zipmap", users("zipmap(range(length(local.names)), local.names)")],
  ["a filtered copy", users(`{ for key, name in ${INDEXED} : key => name if name != "z" }`)],
  [
    "a set of positions",
    users("toset([for i, _ in local.names : tostring(i)])", { read: "local.names[each.key]" }),
  ],
  [
    "a caller's loop",
    {
      "main.tf": `module "m" {\n  source = "./m"\n  users = { for i, name in ${MIDDLE} : i => name }\n}\n`,
      "m/main.tf": `variable "users" {}\n${users("var.users", { names: "[]" })}`,
    },
  ],
])("%s is a position", (_, files) => expectEdit(files));

test.each([
  ["the last element goes", users(INDEXED, { mark: "", names: '["a", "b"«, "c"→»]' })],
  ["the keys are names", users("{ for i, name in local.names : name => name }", { mark: "" })],
  ["no argument reads the element", users(INDEXED, { mark: "", read: "each.key" })],
  [
    "numbered keys are written by hand",
    users(INDEXED, { mark: "", names: '«{ n1 = "a", n2 = "b" }→{ n1 = "b", n2 = "a" }»' }),
  ],
])("nothing shifts when %s", (_, files) => expectEdit(files));

test("the finding names the keys", async () => {
  const [finding] = await expectEdit(users(INDEXED));
  expect(finding.explanation).toContain(
    '`null_resource.x["1"]` is replaced (from `"b"` to `"c"`). At the end, `["2"]` is destroyed.',
  );
});
