import { describe, expect, test } from "vitest";
import { fixed, locals, moved, offered, resource } from "../fixing.js";
import { hcl } from "../hcl-text.js";

const variable = (body) => `variable "v" {\n${body.replace(/^/gm, "  ")}\n}\n\n`;

describe("a refused for_each", () => {
  test.each([
    ["", '["a", "b"]', 'toset(["a", "b"])'],
    ["", "[80, 443]", "{ for item in [80, 443] : tostring(item) => item }"],
    ["", 'toset(["a", null])', 'toset([for item in ["a", null] : item if item != null])'],
    ["", '"a"', 'toset(["a"])'],
    [
      "",
      '[{ size = 1, name = "a" }, { size = 2, name = "b" }]',
      '{ for item in [{ size = 1, name = "a" }, { size = 2, name = "b" }] : item.name => item }',
    ],
    ["", "false ? { a = 1 } : null", "false ? { a = 1 } : {}"],
    [
      variable("type = list(object({ name = string }))"),
      "var.v",
      "{ for item in var.v : item.name => item }",
    ],
    [
      variable(hcl`
        type    = map(string)
        default = null
      `),
      "var.v",
      "var.v == null ? {} : var.v",
    ],
    [
      variable(hcl`
        type    = list(string)
        default = null
      `),
      "var.v",
      "var.v == null ? toset([]) : toset(var.v)",
    ],
  ])("%s%s", async (rest, before, after) => {
    expect(await fixed(rest + resource(`for_each = ${before}`))).toBe(
      rest + resource(`for_each = ${after}`),
    );
  });

  test("becomes a count where it is only a switch", async () => {
    expect(
      await fixed(
        resource(hcl`
          for_each = true ? [1] : []
          input    = 1
        `),
      ),
    ).toBe(
      resource(hcl`
        count = true ? 1 : 0
        input = 1
      `),
    );
  });

  test("keeps sensitive values out of the keys", async () => {
    const secret = variable(hcl`
      default   = { a = "x" }
      sensitive = true
    `);
    expect(
      await fixed(
        secret +
          resource(hcl`
            for_each = var.v
            input    = each.value
          `),
      ),
    ).toBe(
      secret +
        resource(hcl`
          for_each = nonsensitive(toset(keys(var.v)))
          input    = var.v[each.key]
        `),
    );
  });

  test("goes by index only over the instances of a counted block", async () => {
    const over = (list) => resource("count = 2", "b") + resource(`for_each = ${list}`);
    expect(await fixed(over("terraform_data.b"))).toBe(
      over("{ for index, item in terraform_data.b : index => item }"),
    );
    expect(await offered(over("[{ n = 1 }, { n = 1 }]"))).toEqual([]);
  });

  test("is fixed inside a JSON interpolation", async () => {
    const json = (forEach) =>
      JSON.stringify({
        locals: { l: ["a"] },
        resource: { terraform_data: { a: { for_each: `\${${forEach}}` } } },
      });
    expect(await fixed({ "main.tf.json": json("local.l") })).toEqual({
      "main.tf.json": json("toset(local.l)"),
    });
  });
});

describe("keys that collide", () => {
  const disks = `${locals(hcl`
    vms   = { a = ["data", "wal"], b = ["data"] }
    disks = flatten([for vm, labels in local.vms : [for label in labels : { label = label, vm = vm }]])
  `)}\n`;
  const byLabel = "for_each = { for d in local.disks : d.label => d }";

  test("get the factor that they left out, with moves", async () => {
    expect(await fixed(disks + resource(`${byLabel}\ninput    = each.value`))).toBe(
      disks +
        resource(
          hcl`
            for_each = { for d in local.disks : "\${d.label}/\${d.vm}" => d }
            input    = each.value
          `,
        ) +
        moved('terraform_data.a["wal"]', 'terraform_data.a["wal/a"]'),
    );
  });

  test("are not widened under something that looks a key up", async () => {
    expect(
      await offered(
        disks +
          resource(`${byLabel}\ninput    = each.value`) +
          resource('input = try(terraform_data.a["wal"].id, null)', "b"),
      ),
    ).toEqual([]);
  });

  test("are not widened where an argument reads the key", async () => {
    expect(await offered(disks + resource(`${byLabel}\ninput    = each.key`))).toEqual([]);
  });

  test("are neither widened nor grouped where the data repeats", async () => {
    const data = locals('disks = [{ label = "data", size = 1 }, { label = "data", size = 2 }]');
    expect(await offered(data + resource(byLabel))).toEqual([]);
    expect(await offered(data + locals(byLabel))).toEqual([]);
  });

  test("of equal elements get distinct", async () => {
    expect(await fixed(locals('m = { for x in ["a", "a"] : x => 1 }'))).toBe(
      locals('m = { for x in distinct(["a", "a"]) : x => 1 }'),
    );
  });
});

describe("a count", () => {
  test("loses the brackets around a known list, and keeps those around an unknown one", async () => {
    const list = locals('l = ["a", "b"]');
    expect(await fixed(list + resource("count = length([local.l])"))).toBe(
      list + resource("count = length(local.l)"),
    );
    expect(
      await offered(
        resource("input = 1", "b") + resource('count = length([split(",", terraform_data.b.id)])'),
      ),
    ).toEqual([]);
  });

  test("measures the one list that is read", async () => {
    const counting = (name) =>
      locals(hcl`
        l = ["a", "b"]
        m = ["c"]
      `) +
      resource(hcl`
        count = length(local.${name})
        input = local.m[count.index]
      `);
    expect(await fixed(counting("l"))).toBe(counting("m"));
  });

  const names = (...items) => ({ "names.tf": locals(`l = ${JSON.stringify(items)}`) });
  const shifted = (main) =>
    fixed(names("new", "x", "y"), { before: { ...names("x", "y"), "main.tf": main } });
  const moves = (name) =>
    moved(`terraform_data.${name}[0]`, `terraform_data.${name}["x"]`) +
    moved(`terraform_data.${name}[1]`, `terraform_data.${name}["y"]`);
  const counted = resource(hcl`
    count = length(local.l)
    input = local.l[count.index]
  `);

  test("that shifts becomes a for_each, with the blocks in step with it and all references", async () => {
    const output = (value) => `\noutput "o" {\n  value = ${value}\n}\n`;
    expect(
      await shifted(
        `${counted}\n${resource(
          hcl`
            count = length(local.l)
            input = terraform_data.a[count.index].id
          `,
          "b",
        )}${output("terraform_data.a[*].id")}`,
      ),
    ).toEqual({
      "main.tf":
        `${resource(hcl`
          for_each = toset(local.l)
          input    = each.value
        `)}${moves("a")}\n` +
        resource(
          hcl`
            for_each = toset(local.l)
            input    = terraform_data.a[each.key].id
          `,
          "b",
        ) +
        moves("b") +
        output("[for item in local.l : terraform_data.a[item].id]"),
    });
  });

  test("stays where a value is made from the index itself", async () => {
    expect(
      await shifted(
        resource(hcl`
          count = length(local.l)
          input = "\${local.l[count.index]}-\${count.index}"
        `),
      ),
    ).toEqual({});
  });

  test("stays where environments have different lists", async () => {
    const main = variable("") + counted.replaceAll("local.l", "var.v");
    const before = {
      "main.tf": main,
      "a.tfvars": 'v = ["x", "y"]\n',
      "b.tfvars": 'v = ["p", "q"]\n',
    };
    expect(await offered({ "a.tfvars": 'v = ["y", "x"]\n' }, before)).toEqual([]);
  });
});
