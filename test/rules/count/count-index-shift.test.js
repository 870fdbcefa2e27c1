import { describe, expect, it } from "vitest";
import { checkEdit, expectEdit, resource } from "../lists/list-changes.js";

const WANT = "# want: count-index-shift/warning";
const locals = (names, more = "") => `\
locals {
  names = ${names}
  ${more}
}
`;
const users = (
  mark,
  { count = "length(local.names)", read = "local.names[count.index]", more = "" } = {},
) =>
  resource(
    "null_resource",
    `\
count = ${count} ${mark}
triggers = { name = ${read} }
${more}`,
  );
const MIDDLE = '["a", «"b", →»"c"]';
const CHILD = `variable "name" {}\n${resource("null_resource", "triggers = { name = var.name }")}`;
const call = (mark) =>
  `\
module "m" {
  source = "./m"
  count = length(local.names) ${mark}
  name = local.names[count.index]
}
`;

describe("count-index-shift", () => {
  it.each([
    ["a removal from the middle", locals(MIDDLE) + users(WANT)],
    ["a removal from the front of two", locals('[«"a", →»"b"]') + users(WANT)],
    ["an insertion", locals('["a", «→"b", »"c"]') + users(WANT)],
    ["a reordering", locals('[«"a", "b"→"b", "a"», "c"]') + users(WANT)],
    [
      "a count with a switch",
      locals(MIDDLE, "on = true") + users(WANT, { count: "local.on ? length(local.names) : 0" }),
    ],
    [
      "a switch that has no value here",
      `variable "on" {}\n${locals(MIDDLE)}${users(WANT, { count: "var.on ? length(local.names) : 0" })}`,
    ],
    [
      "a count in a local",
      locals(MIDDLE, "n = length(local.names)") + users(WANT, { count: "local.n" }),
    ],
    ["a fixed count", locals('[«"a", "b"→"b", "a"»]') + users(WANT, { count: "2" })],
    [
      "a local between",
      locals(MIDDLE, "upper = [for it in local.names : upper(it)]") +
        users(WANT, { read: "local.upper[count.index]" }),
    ],
    [
      "a set turned into a list",
      locals('toset(["b", "c"«→, "a"»])') +
        users(WANT, { read: "tolist(local.names)[count.index]" }),
    ],
    [
      "the values of a map",
      locals("{ b = 1, c = 2«→, a = 1» }") +
        users(WANT, { read: "values(local.names)[count.index]" }),
    ],
    [
      "a filter",
      locals(
        '[for it in [{ n = "a", on = «true→false» }, { n = "b", on = true }] : it.n if it.on]',
      ) + users(WANT),
    ],
    [
      "a new sort",
      locals('["b", "a"]') + users(WANT, { read: "«local.names→sort(local.names)»[count.index]" }),
    ],
    [
      "an object that is edited as it moves",
      locals('[«{ name = "a", n = 1 }, →»{ name = "b", n = «2→3» }]') +
        users(WANT, { read: "local.names[count.index].name" }),
    ],
    [
      "ids that are not known",
      ["a", "b", "c"].map((name) => resource("aws_subnet", "", "", name)).join("") +
        locals("[aws_subnet.a.id, «aws_subnet.b.id, →»aws_subnet.c.id]") +
        users(WANT),
    ],
    [
      "the ids of a for_each",
      resource("aws_subnet", `for_each = toset(${MIDDLE})`) +
        locals("values(aws_subnet.x)[*].id") +
        users(WANT),
    ],
    [
      "a read in a nested block",
      locals(MIDDLE) +
        resource(
          "aws_security_group",
          `\
count = length(local.names) ${WANT}
ingress {
  description = local.names[count.index]
}`,
        ),
    ],
    [
      "a moved block between indexes",
      `\
«→moved {
  from = null_resource.x[2]
  to = null_resource.x[1]
}»
${locals(MIDDLE)}${users(WANT)}`,
    ],
    [
      "a renamed resource",
      `\
«→moved {
  from = null_resource.old
  to = null_resource.x
}»
${locals(MIDDLE)}${users(WANT).replace('"x"', '"«old→x»"')}`,
    ],
    ["a module call", { "main.tf": locals(MIDDLE) + call(WANT), "m/main.tf": CHILD }],
    [
      "one instance of a module",
      {
        "main.tf": `\
module "m" {
  source = "./m"
  for_each = { p = ["a"], q = ${MIDDLE} }
  names = each.value
}`,
        "m/main.tf": `variable "names" {}\n${locals("var.names")}${users(WANT)}`,
      },
    ],
  ])("finds %s", (_, files) => expectEdit(files));

  it.each([
    ["an element edited in place", locals('["a", "«b→x»", "c"]') + users("")],
    [
      "an object edited in place",
      locals('[{ name = "a", n = «1→2» }, { name = "b", n = «2→1» }]') +
        users("", { read: "local.names[count.index].n" }),
    ],
    ["changes at the end", locals('["a", "b"«→, "c"»]') + users("")],
    ["a list that is emptied", locals('[«"a", "b"→»]') + users("")],
    [
      "settings that swap beside the counted list",
      locals('["a", "b"]', "sizes = [«1, 2→2, 1»]") +
        users("", { read: '"${local.names[count.index]}${local.sizes[count.index]}"' }),
    ],
    ["a list that is only counted", locals(MIDDLE) + users("", { read: "count.index" })],
    [
      "a reordered set",
      locals('toset([«"a", "b"→"b", "a"»])') +
        users("", { read: "tolist(local.names)[count.index]" }),
    ],
    [
      "a reordering that a sort undoes",
      locals('[«"a", "b"→"b", "a"»]') + users("", { read: "sort(local.names)[count.index]" }),
    ],
    [
      "changes that are ignored",
      locals(MIDDLE) +
        users("", {
          more: `\
lifecycle {
  ignore_changes = [triggers]
}`,
        }),
    ],
    ["an opaque list", `variable "v" {}\n${locals(`concat(var.v, ${MIDDLE})`)}${users("")}`],
    [
      "a data source",
      `\
${locals(MIDDLE)}data "aws_iam_user" "x" {
  count = length(local.names)
  user_name = local.names[count.index]
}`,
    ],
    [
      "a switch to for_each",
      locals(MIDDLE) +
        resource(
          "null_resource",
          "«count = length(local.names)→for_each = toset(local.names)»\ntriggers = { n = «local.names[count.index]→each.key» }",
          "# want: missing-moved/notice",
        ),
    ],
    [
      "a module with no resources",
      { "main.tf": locals(MIDDLE) + call(""), "m/main.tf": 'variable "name" {}' },
    ],
  ])("is silent on %s", (_, files) => expectEdit(files));

  it("says what happens to each instance", async () => {
    const [finding] = await expectEdit(locals(MIDDLE) + users(WANT));
    expect(finding.explanation).toContain(
      '`null_resource.x[1]` is replaced (from `"b"` to `"c"`). At the end, `[2]` is destroyed.',
    );
    expect(finding.advice).toContain("between indexes is no cure");
  });

  it("counts the instances that it does not name", async () => {
    const [finding] = await expectEdit(
      locals("range(«0→1», 500)") +
        resource(
          "terraform_data",
          `count = length(local.names) ${WANT}\ninput = local.names[count.index]`,
        ),
    );
    expect(finding.explanation).toMatch(/`terraform_data.x\[0\]` is changed.* and 496 more/);
  });

  it("does not print sensitive elements", async () => {
    const { findings } = await checkEdit(locals('sensitive([«"hush", →»"b", "c"])') + users(""));
    expect(findings).toHaveLength(1);
    expect(JSON.stringify(findings)).not.toContain("hush");
  });
});
