import { describe, expect, test } from "vitest";
import { brief, check, checkChange, wantTests } from "../../helpers.js";
import { COLLISION, IN_MODULE, KEYED_BY_NAME, ROOT_INCLUDE } from "./units.js";

const generating = (contents, ...lines) => `\
generate "extra" {
  path     = "extra.tf"
  contents = ${contents}
  ${lines.join("\n  ")}
}
`;

describe("inputs arrive as text", () => {
  const iterating = (type, want = "") => `\
variable "it" {
  ${type}
}
resource "terraform_data" "each" {
  for_each = var.it ${want}
}
`;
  const REFUSED = "# want: invalid-for-each/error";
  const row = (name, type, input, want) => [
    name,
    {
      "module/main.tf": iterating(type, want),
      "app/terragrunt.hcl": `${IN_MODULE}inputs = { it = ${input} }\n`,
    },
  ];

  wantTests([
    row("no type takes it as a string", "", "{ a = 1 }", REFUSED),
    row("any parses it", "type = any", "{ a = 1 }"),
    row("even if it was a string", "type = any", "jsonencode({ a = 1 })"),
    row("a set comes back as a list", "type = any", 'toset(["a"])', REFUSED),
    row("an opaque string may hold a map", "type = map(string)", 'get_env("IT")'),
    [
      "a bare word is no value",
      {
        "module/main.tf": iterating("type = any"),
        "app/terragrunt.hcl": `${IN_MODULE}inputs = { it = "word" } # want: invalid-module-input/error\n`,
      },
    ],
    row("marks are lost", "type = set(string)", 'sensitive(["a"])'),
    row("a timestamp is known by then", "type = set(string)", "[timestamp()]"),
  ]);
});

describe("the working folder", () => {
  const USES_LOCAL = `\
resource "terraform_data" "each" {
  for_each = { for name in local.names : name => 1 } # want: duplicate-for-key/error
}
`;
  const withOpaqueParts = `<<-EOT
    locals {
      account = "id-\${get_env("ID")}"
      names   = [\${get_aws_account_id()}, "a", "a"]
    }
  EOT`;

  wantTests([
    [
      "a generated file is read around its opaque parts",
      {
        "module/main.tf": USES_LOCAL,
        "app/terragrunt.hcl": IN_MODULE + generating(withOpaqueParts),
      },
    ],
    [
      "a copy under another name replaces no file of its source's name",
      {
        "module/main.tf": USES_LOCAL,
        "shared/main.tf": 'locals {\n  names = ["a", "a"]\n}\n',
        "app/terragrunt.hcl": IN_MODULE + generating('file("../shared/main.tf")'),
      },
    ],
    [
      "a module that no unit runs may use what the others are given",
      {
        "module/main.tf": "",
        "idle/main.tf": `\
output "o" {
  value = [
    var.region,
    var.zone, # want: undeclared-reference/error
  ]
}
`,
        "app/terragrunt.hcl": IN_MODULE + generating('"variable \\"region\\" {}"'),
      },
    ],
    [
      "skip leaves the module's own file",
      {
        "module/main.tf": USES_LOCAL,
        "module/extra.tf": 'locals {\n  names = ["a", "a"]\n}\n',
        "app/terragrunt.hcl": IN_MODULE + generating('""', 'if_exists = "skip"'),
      },
    ],
    [
      "the unit's own files join the module, and are no root by themselves",
      {
        "module/main.tf": 'locals {\n  names = ["a", "a"]\n}\n',
        "app/more.tf": USES_LOCAL,
        "app/terragrunt.hcl": IN_MODULE,
      },
    ],
    [
      "the module reads the unit's data files",
      {
        "module/main.tf": `${USES_LOCAL}\
locals {
  names = yamldecode(file("\${path.module}/names.yaml"))
}
`,
        "app/names.yaml": "[a, a]\n",
        "app/terragrunt.hcl": IN_MODULE,
      },
    ],
    [
      "a fault in generated text is placed where that is written",
      {
        "module/main.tf": "",
        "app/terragrunt.hcl": `${IN_MODULE}\
generate "extra" {
  path     = "extra.tf"
  contents = local.text
}
locals {
  text = "output \\"o\\" {\\n value = { for n in [1, 1] : n => n }\\n}" # want: duplicate-for-key/error
}
`,
      },
    ],
  ]);
});

wantTests([
  [
    "Terragrunt's own expressions are checked",
    {
      "module/main.tf": "",
      "app/terragrunt.hcl": `${IN_MODULE}\
locals {
  by_name = { for name in ["a", "a"] : name => 1 } # want: duplicate-for-key/error
}
inputs = {
  a = 1
  a = 2 # want: duplicate-key/error
}
`,
    },
  ],
]);

test("an error that rests on a file chosen by the unit's path is a warning", async () => {
  const report = await check({
    "module/main.tf": KEYED_BY_NAME,
    "prod.tfvars": 'names = ["a", "a"]\n',
    "prod/terragrunt.hcl": `${IN_MODULE}\
inputs = jsondecode(read_tfvars_file("../\${get_env("STAGE")}.tfvars"))
`,
  });
  expect(brief(report)).toEqual(["module/main.tf:5 duplicate-for-key/warning"]);
  expect(report.findings[0].explanation).toContain("prod.tfvars");
});

describe("a change", () => {
  const FILES = {
    "module/main.tf": KEYED_BY_NAME,
    "root.hcl": `${IN_MODULE}\
locals {
  first = "a"
}
inputs = { names = [for name in [local.first, "b"] : upper(name)] }
`,
    "app/terragrunt.hcl": ROOT_INCLUDE,
  };

  test("is traced through locals", async () => {
    const report = await checkChange(FILES, {
      "root.hcl": FILES["root.hcl"].replace('"a"', '"b"'),
    });
    expect(brief(report)).toEqual([COLLISION]);
    expect(report.findings[0].trace[0]).toMatchObject({ file: "root.hcl", line: 5 });
  });

  test("that deletes a variable file uncovers the inputs", async () => {
    const before = {
      ...FILES,
      "root.hcl": `${IN_MODULE}inputs = { names = ["a", "a"] }\n`,
      "app/terraform.tfvars": 'names = ["a"]\n',
    };
    expect(brief(await checkChange(before, { "app/terraform.tfvars": null }))).toEqual([COLLISION]);
  });

  test("to an included file that no longer parses is an error", async () => {
    const report = await checkChange(FILES, { "root.hcl": `${IN_MODULE}inputs = {\n` });
    expect(brief(report)).toEqual([expect.stringMatching(/^root.hcl:\d syntax-error\/error/)]);
  });

  test("to the settings of Terragrunt 0.18 is not checked, and is no syntax error", async () => {
    const old = 'terragrunt = {\n  terraform {\n    source = "../module"\n  }\n}\n';
    const report = await checkChange(FILES, { "old/terraform.tfvars": old });
    expect(brief(report)).toEqual(["old/terraform.tfvars:1 not-checked/warning"]);
  });

  test("to other tools' HCL needs no unit", async () => {
    const report = await checkChange(FILES, {
      "image.pkr.hcl": "locals {\n  a = 1\n}\n",
      "policy.hcl": 'path "secret/*" {\n}\n',
      "unused.hcl": "locals {\n  a = 1\n}\n",
    });
    expect(brief(report)).toEqual(["unused.hcl:1 not-checked/warning"]);
  });
});
