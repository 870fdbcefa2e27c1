import { expect, test } from "vitest";
import { declared, OPAQUE, rootsOf, valuesByName } from "../declared.js";
import { IN_MODULE, ROOT_INCLUDE, sourced } from "./units.js";

const MODULE = { "module/main.tf": "" };

test.each([
  ["../module", "module"],
  ["..//module?ref=main", "module"],
  ["git::${get_repo_root()}//module", "module"],
  [
    '${get_env("RELEASE") == "" ? "../module" : "git::https://example.com/a.git//module"}',
    "module",
  ],
  [
    "git::https://example.com/a.git//module?ref=v1",
    "git::https://example.com/a.git//module?ref=v1",
  ],
  ["tfr:///acme/net/aws//inner?version=1.2.0", "acme/net/aws//inner at 1.2.0"],
  ["tfr://example.com/acme/net/aws?version=2.0.0", "example.com/acme/net/aws at 2.0.0"],
  ['../${get_env("MODULE")}', "unknown"],
  ["../../outside", "unknown"],
])("the source %s", async (source, expected) => {
  const files = { ...MODULE, "app/terragrunt.hcl": sourced(source) };
  expect(await rootsOf(files)).toEqual([`app: ${expected}`]);
});

test("a terragrunt.hcl that units include is no unit, and neither is a cached copy", async () => {
  const child = "include {\n  path = find_in_parent_folders()\n}\n";
  const roots = await rootsOf({
    ...MODULE,
    "live/terragrunt.hcl": IN_MODULE,
    "live/app/terragrunt.hcl": child,
    "live/app/.terragrunt-cache/x/terragrunt.hcl": child,
  });
  expect(roots).toEqual(["live/app: module"]);
});

const excluding = (condition, action) => `\
exclude {
  if      = ${condition}
  actions = ["${action}"]
}
`;

test.each([
  ["skip = true\n", false],
  [excluding("true", "all"), false],
  [excluding("true", "destroy"), true],
  [excluding("false", "plan"), true],
  [excluding('get_env("OFF") == "1"', "plan"), true],
])("whether a unit with %j is planned", async (text, isPlanned) => {
  const roots = await rootsOf({ ...MODULE, "app/terragrunt.hcl": IN_MODULE + text });
  expect(roots).toEqual(isPlanned ? ["app: module"] : []);
});

const member = (type, name, source, ...lines) => `\
${type} "${name}" {
  source = "${source}"
  path   = "${name}"
  ${lines.join("\n  ")}
}
`;
const CATALOG = {
  ...MODULE,
  "root.hcl": "inputs = { key = path_relative_to_include() }\n",
  "units/web/terragrunt.hcl": `${ROOT_INCLUDE}${IN_MODULE}\
inputs = { size = values.size, note = file("note.txt") }
`,
  "units/web/note.txt": "copied",
};

test("stacks nest, and their units are where they are generated", async () => {
  const values = await valuesByName({
    ...CATALOG,
    "stacks/pair/terragrunt.stack.hcl": member(
      "unit",
      "web",
      "${get_repo_root()}/units/web",
      "values = { size = values.size + 1 }",
    ),
    "live/terragrunt.stack.hcl": member(
      "stack",
      "pair",
      "../stacks/pair",
      "values = { size = 1 }",
      "no_dot_terragrunt_stack = true",
    ),
  });
  const key = "live/pair/.terragrunt-stack/web";
  expect(values).toEqual({ [key]: { key, size: 2, note: "copied" } });
});

test("autoinclude outranks the unit's own inputs", async () => {
  const autoInclude = "autoinclude {\n    inputs = { size = dependency.db.outputs.size }\n  }";
  const stack = member("unit", "web", "units/web", "values = { size = 1 }", autoInclude);
  const values = await valuesByName({ ...CATALOG, "terragrunt.stack.hcl": stack });
  expect(values[".terragrunt-stack/web"].size).toBe(OPAQUE);
});

test("a unit that needs values is one only with a values file", async () => {
  expect(await rootsOf(CATALOG)).toEqual([]);
  const values = await valuesByName({
    ...CATALOG,
    "units/web/terragrunt.values.hcl": "size = 4\n",
  });
  expect(values["units/web"].size).toBe(4);
});

test("a stack that holds itself comes to an end", async () => {
  const stack = member("stack", "again", "${get_repo_root()}/loop");
  const files = { "loop/terragrunt.stack.hcl": stack, "terragrunt.stack.hcl": stack };
  const { all } = await declared(files);
  expect(all.flatMap(({ skipped }) => skipped)).toMatchObject([{ isLimit: true }]);
});

test("a file is read by exactly the units that use it, even through a shared value", async () => {
  const declarations = await declared({
    ...MODULE,
    "root.hcl": `${IN_MODULE}\
locals {
  all   = file("all.txt")
  stage = read_terragrunt_config(find_in_parent_folders("stage.hcl"))
}
`,
    "all.txt": "",
    "dev/stage.hcl": 'inputs = yamldecode(file("sizes.yaml"))\n',
    "dev/sizes.yaml": "a: 1\n",
    "dev/a/terragrunt.hcl": ROOT_INCLUDE,
    "dev/b/terragrunt.hcl": ROOT_INCLUDE,
    "prod/stage.hcl": "",
    "prod/a/terragrunt.hcl": ROOT_INCLUDE,
  });
  const readers = (path) => declarations.reading(new Set([path])).map(({ name }) => name);
  expect(readers("all.txt")).toEqual(["dev/a", "dev/b", "prod/a"]);
  expect(readers("dev/sizes.yaml")).toEqual(["dev/a", "dev/b"]);
  // It would be found before the one at the top.
  expect(readers("prod/root.hcl")).toEqual(["prod/a"]);
});
