import { describe, expect, test } from "vitest";
import { OPAQUE, valuesByName } from "../declared.js";
import { IN_MODULE, ROOT_INCLUDE } from "./units.js";

/** The values of the unit `live/prod/app`. */
async function valuesOfUnit(text, others = {}) {
  const files = { "module/main.tf": "", "live/prod/app/terragrunt.hcl": IN_MODULE + text };
  return (await valuesByName({ ...files, ...others }))["live/prod/app"];
}

const including = (label, ...lines) => `\
include "${label}" {
  path = find_in_parent_folders("${label}.hcl")
  ${lines.join("\n  ")}
}
`;

describe("merging", () => {
  const PARENT = { "root.hcl": "inputs = { list = [1], map = { a = 1 }, only = 1 }\n" };
  const CHILD = "inputs = { list = [2], map = { b = 2 } }\n";

  test.each([
    ["shallow", { list: [2], map: { b: 2 }, only: 1 }],
    ["deep", { list: [1, 2], map: { a: 1, b: 2 }, only: 1 }],
    ["no_merge", { list: [2], map: { b: 2 } }],
  ])("with the strategy %s", async (strategy, expected) => {
    const unit = including("root", `merge_strategy = "${strategy}"`) + CHILD;
    expect(await valuesOfUnit(unit, PARENT)).toEqual(expected);
  });

  test("a deep include is merged with all that comes after it", async () => {
    const unit = including("root", 'merge_strategy = "deep"') + including("team");
    const others = { ...PARENT, "team.hcl": "inputs = { list = [3] }\n" };
    expect((await valuesOfUnit(unit, others)).list).toEqual([1, 3]);
  });

  test("a deep include that cannot be read may add to a list, and not to a string", async () => {
    const unit = `${including("absent", 'merge_strategy = "deep"')}inputs = { a = [1], b = "x" }\n`;
    expect(await valuesOfUnit(unit)).toEqual({ a: OPAQUE, b: "x" });
  });

  test("an opaque map hides the entries before it, and not those after", async () => {
    const unit = `${ROOT_INCLUDE}\
locals {
  all = merge({ before = 1 }, yamldecode(sops_decrypt_file("secrets.yaml")), { after = 2 })
}
inputs = local.all
`;
    expect(await valuesOfUnit(unit, PARENT)).toEqual({ after: 2 });
  });

  test("an input that fails hides no other", async () => {
    const unit = 'inputs = { a = file("absent.txt"), b = 1 }\n';
    expect(await valuesOfUnit(unit)).toEqual({ a: OPAQUE, b: 1 });
  });
});

describe("functions", () => {
  test.each([
    ["path_relative_to_include()", "prod/app"],
    ["path_relative_from_include()", "../.."],
    ["get_path_from_repo_root()", "live/prod/app"],
    ["get_path_to_repo_root()", "../../.."],
    ["basename(get_parent_terragrunt_dir())", "live"],
    ["basename(get_terragrunt_dir())", "app"],
    ["basename(get_repo_root())", OPAQUE],
    ['find_in_parent_folders("absent.hcl", "none")', "none"],
    ['file("note.txt")', "beside the parent"],
    ['try(file("absent.txt"), "none")', "none"],
    ['jsondecode(read_tfvars_file("own.tfvars")).size', 3],
    ['read_terragrunt_config("absent.hcl", { locals = 1 }).locals', 1],
    ['get_env("STAGE", "dev")', OPAQUE],
    ['run_cmd("echo", "x")', OPAQUE],
    ["uuid() == uuid()", OPAQUE],
    ["deep_merge({ a = [1] }, null, { a = [2] })", { a: [1, 2] }],
    ['constraint_check("1.2.3", "~> 1.1")', true],
  ])("%s in an included file", async (expression, expected) => {
    const others = {
      "live/root.hcl": `inputs = { it = ${expression} }\n`,
      "live/note.txt": "beside the parent",
      "live/prod/app/note.txt": "beside the unit",
      "live/prod/app/own.tfvars": "size = 3\n",
    };
    expect((await valuesOfUnit(ROOT_INCLUDE, others)).it).toEqual(expected);
  });

  test("a shared file gives each unit its own value", async () => {
    const values = await valuesByName({
      "module/main.tf": "",
      "names.hcl": `\
locals {
  unit = basename(get_original_terragrunt_dir())
}
`,
      "root.hcl": `${IN_MODULE}\
locals {
  fixed  = upper("x")
  folder = "\${local.fixed}-\${path_relative_to_include()}"
  names  = read_terragrunt_config("\${get_repo_root()}/names.hcl")
}
inputs = { folder = local.folder, unit = local.names.locals.unit }
`,
      "a/terragrunt.hcl": ROOT_INCLUDE,
      "b/terragrunt.hcl": ROOT_INCLUDE,
    });
    expect(values).toEqual({ a: { folder: "X-a", unit: "a" }, b: { folder: "X-b", unit: "b" } });
  });

  test("files that read each other, and locals that need each other, are opaque", async () => {
    const reading = (path) => `inputs = { a = read_terragrunt_config("${path}").inputs.a }\n`;
    const unit = `\
locals {
  x = local.y
  y = local.x
}
inputs = { a = read_terragrunt_config("one.hcl").inputs.a, b = local.x }
`;
    const others = {
      "live/prod/app/one.hcl": reading("two.hcl"),
      "live/prod/app/two.hcl": reading("one.hcl"),
    };
    expect(await valuesOfUnit(unit, others)).toEqual({ a: OPAQUE, b: OPAQUE });
  });

  test.each([
    ["prod", 1],
    ["eu", OPAQUE],
  ])("an environment variable chooses %s.tfvars only by the unit's path", async (name, size) => {
    const unit = `\
inputs = { size = jsondecode(read_tfvars_file("../../\${get_env("STAGE")}.tfvars")).size }
`;
    const others = { [`live/${name}.tfvars`]: "size = 1\n", "live/test.tfvars": "size = 2\n" };
    expect(await valuesOfUnit(unit, others)).toEqual({ size });
  });
});

describe("names", () => {
  const dependency = (line) => `\
dependency "net" {
  config_path  = "../net"
  mock_outputs = { id = "mock" }
  ${line}
}
`;

  test.each([
    ["", OPAQUE],
    ["skip_outputs = true", "mock"],
    ["enabled = false", "mock"],
  ])("a parent sees the unit's dependency with '%s'", async (line, id) => {
    const others = { "root.hcl": "inputs = { id = dependency.net.outputs.id }\n" };
    expect(await valuesOfUnit(ROOT_INCLUDE + dependency(line), others)).toEqual({ id });
  });

  test("a bare include is exposed without a label, and a flag has its default", async () => {
    const unit = `\
include {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}
feature "fast" {
  default = true
}
inputs = { a = include.locals.a, fast = feature.fast.value }
`;
    const others = { "root.hcl": "locals {\n  a = 1\n}\n" };
    expect(await valuesOfUnit(unit, others)).toEqual({ a: 1, fast: true });
  });

  test("the JSON syntax has blocks and templates", async () => {
    const unit = {
      include: { root: { path: '${find_in_parent_folders("root.hcl")}' } },
      locals: { size: 2 },
      inputs: { size: "${local.size}" },
    };
    const values = await valuesByName({
      "module/main.tf": "",
      "root.hcl": `${IN_MODULE}inputs = { a = 1 }\n`,
      "app/terragrunt.hcl.json": JSON.stringify(unit),
    });
    expect(values).toEqual({ app: { a: 1, size: 2 } });
  });
});

describe("precedence", () => {
  const extra = (...lines) => ({
    "root.hcl": `\
terraform {
  extra_arguments "all" {
    commands = get_terraform_commands_that_need_vars()
    ${lines.join("\n    ")}
  }
}
`,
  });
  const inUnit = (name, text) => ({ [`live/prod/app/${name}`]: text });
  const FILE = inUnit("x.tfvars", "a = 3\n");

  test.each([
    ["env_vars outranks inputs", "1", extra('env_vars = { TF_VAR_a = "2" }'), "2"],
    ["the module's terraform.tfvars does", "1", { "module/terraform.tfvars": "a = 2\n" }, "2"],
    ["null outranks that", "null", inUnit("terraform.tfvars", "a = 2\n"), null],
    ["but no auto file", "null", inUnit("z.auto.tfvars", "a = 2\n"), "2"],
    [
      "nor a -var-file",
      "null",
      { ...extra('arguments = ["-var-file", "x.tfvars"]'), ...FILE },
      "3",
    ],
    ["-var", "1", extra('arguments = ["-lock=false", "-var", "a=b=c"]'), "b=c"],
    ["an opaque -var", "1", extra('arguments = ["-var=a=${get_env("A")}"]'), OPAQUE],
    ["a missing optional file", "1", extra('optional_var_files = ["x.tfvars"]'), 1],
    ["a missing required file", "1", extra('required_var_files = ["x.tfvars"]'), OPAQUE],
  ])("%s", async (_, input, others, expected) => {
    const unit = `${ROOT_INCLUDE}inputs = { a = ${input} }\n`;
    expect((await valuesOfUnit(unit, { "root.hcl": "", ...others })).a).toEqual(expected);
  });

  test("arguments for another command do not count", async () => {
    const others = extra('arguments = ["-var", "a=2"]');
    others["root.hcl"] = others["root.hcl"].replace(/get_terraform\w+\(\)/, '["destroy"]');
    expect(await valuesOfUnit(`${ROOT_INCLUDE}inputs = { a = 1 }\n`, others)).toEqual({ a: 1 });
  });
});
