import { describe, expect, test } from "vitest";
import { brief, checkChange, wantTests } from "../../helpers.js";
import { declared, OPAQUE, rootsOf, valuesByName } from "../declared.js";

const SETTINGS = `\
stacks:
  base_path: stacks
  included_paths: ["live/**/*"]
  excluded_paths: ["**/_*.yaml"]
`;
const PROJECT = { "atmos.yaml": SETTINGS, "components/terraform/app/main.tf": "" };

/** A manifest with these Terraform components, each on one line. */
const components = (...lines) => `components:\n  terraform:\n    ${lines.join("\n    ")}\n`;

/** The values of `app` in the stack `live/dev`. */
async function valuesOfApp(stack, others = {}) {
  const values = await valuesByName({ ...PROJECT, "stacks/live/dev.yaml": stack, ...others });
  return values["live/dev/app"];
}

describe("merging", () => {
  test("global values, bases, its own and overrides each outrank the one before", async () => {
    const stack = `\
vars: { a: global, b: global, c: global, d: global, e: global }
terraform:
  vars: { b: terraform, c: terraform, d: terraform, e: terraform }
overrides:
  vars: { e: override }
${components(
  "root: { metadata: { type: abstract }, vars: { c: base, d: base, e: base } }",
  "base: { metadata: { type: abstract, inherits: [root] } }",
  "app: { metadata: { inherits: [base] }, vars: { d: own, e: own } }",
)}`;
    const expected = { a: "global", b: "terraform", c: "base", d: "own", e: "override" };
    expect(await valuesOfApp(stack)).toEqual(expected);
  });

  test("overrides reach only their own manifest and its imports", async () => {
    const others = {
      "stacks/mine.yaml": components("app: {}"),
      "stacks/team.yaml": "overrides:\n  vars: { a: team }\n",
    };
    expect(await valuesOfApp("import: [mine, team]\n", others)).toEqual({});
    expect(await valuesOfApp("import: [team, mine]\n", others)).toEqual({ a: "team" });
  });

  test.each([
    ["replace", [{ b: 2 }]],
    ["append", [{ a: 1 }, { b: 2 }]],
    ["merge", [{ a: 1, b: 2 }]],
  ])("the list strategy %s", async (strategy, list) => {
    const others = { "atmos.yaml": `${SETTINGS}settings:\n  list_merge_strategy: ${strategy}\n` };
    const stack = `vars: { it: { list: [{ a: 1 }], kept: 1 } }\n${components(
      "app: { vars: { it: { list: [{ b: 2 }] } } }",
    )}`;
    expect(await valuesOfApp(stack, others)).toEqual({ it: { list, kept: 1 } });
  });
});

describe("imports", () => {
  test("may be globs, relative, circular or optional", async () => {
    const stack = `\
import:
  - catalog/**/*
  - ./_near
  - { path: absent, skip_if_missing: true }
`;
    const values = await valuesOfApp(stack, {
      "stacks/catalog/a.yaml": components("app: { vars: { a: 1, b: 1 } }"),
      "stacks/catalog/deep/b.yml": components("app: { vars: { b: 2 } }"),
      "stacks/live/_near.yaml": "import: [live/dev]\nvars: { c: 3 }\n",
    });
    expect(values).toEqual({ a: 1, b: 2, c: 3 });
  });

  test("one that cannot be read may set all that does not outrank it", async () => {
    const stack = `import: ["https://example.com/x.yaml"]\nvars: { a: 1 }\n${components(
      "app: { vars: { b: 2, map: { c: 3 } } }",
    )}`;
    expect(await valuesOfApp(stack)).toEqual({ b: 2, map: OPAQUE });
  });

  test("a context names components", async () => {
    const roots = await rootsOf({
      ...PROJECT,
      "stacks/pool.yaml.tmpl": components("app-{{ .colour }}: { metadata: { component: app } }"),
      "stacks/live/dev.yaml": `\
import:
  - { path: pool, context: { colour: blue } }
  - { path: pool, context: { colour: green } }
`,
    });
    expect(roots).toEqual([
      "live/dev/app-blue: components/terraform/app",
      "live/dev/app-green: components/terraform/app",
    ]);
  });
});

test("YAML is read as Go reads it, and templates and functions are opaque", async () => {
  const stack = `\
anchors: [&one { a: 1, b: 1 }, &two { b: 2, c: 2 }]
vars:
  country: no
  mode: 0644
  merged: { a: 0, <<: [*one, *two] }
  quoted: "{{ .vars.country }}-x"
  bare: {{ .vars.country }}
  output: !terraform.output net id
  keyed: { "{{ .vars.country }}": 1 }
${components("app: {}")}`;
  expect(await valuesOfApp(stack)).toEqual({
    country: "no",
    mode: 420,
    merged: { a: 0, b: 1, c: 2 },
    quoted: OPAQUE,
    bare: OPAQUE,
    output: OPAQUE,
    keyed: OPAQUE,
  });
});

test("stacks and workspaces are named as Atmos names them", async () => {
  const { all } = await declared({
    "components/terraform/app/main.tf": "",
    "rootfs/usr/local/etc/atmos/atmos.yaml": `${SETTINGS}  name_pattern: "{tenant}-{stage}"\n`,
    "stacks/live/unnamed.yaml": components("app: {}"),
    "stacks/live/dev.yaml": `vars: { tenant: shop, stage: dev }\n${components(
      "app: {}",
      "app/blue: { component: app }",
      "off: { metadata: { component: app, enabled: false } }",
    )}`,
  });
  expect(all.map(({ name, workspace }) => `${name} ${workspace.name}`)).toEqual([
    "shop-dev/app shop-dev",
    "shop-dev/app/blue shop-dev-app-blue",
  ]);
});

test("a component that is yet to be vendored has its source", async () => {
  const roots = await rootsOf({
    ...PROJECT,
    "library/queue/main.tf": "",
    "vendor.yaml": `\
spec:
  sources:
    - component: net
      source: example.com/parts.git//net?ref={{.Version}}
      version: 1.2.0
      targets: ["components/terraform/{{.Component}}"]
    - { source: library/queue, targets: [components/terraform/queue] }
`,
    "components/terraform/db/component.yaml": `\
spec:
  source: { uri: "example.com/parts.git//db?ref={{ .Version }}", version: v3 }
`,
    "stacks/live/dev.yaml": components("net: {}", "db: {}", "queue: {}", "absent: {}"),
  });
  expect(roots).toEqual([
    "live/dev/net: example.com/parts.git//net?ref=1.2.0",
    "live/dev/db: example.com/parts.git//db?ref=v3",
    "live/dev/queue: library/queue",
    "live/dev/absent: unknown",
  ]);
});

wantTests([
  [
    "an imported manifest is checked for repeated keys",
    {
      ...PROJECT,
      "stacks/live/dev.yaml": `import: [tags]\n${components("app: {}")}`,
      "stacks/tags.yaml": "vars:\n  team: a\n  team: b # want: duplicate-key/error\n",
    },
  ],
]);

describe("a change", () => {
  const FILES = {
    ...PROJECT,
    "components/terraform/app/main.tf": `\
variable "names" {}
resource "terraform_data" "each" {
  for_each = { for name in var.names : lower(name) => 1 }
}
`,
    "stacks/catalog/app.yaml": components("app: { vars: { names: [a] } }"),
    "stacks/live/dev.yaml": "import: [catalog/*]\n",
  };

  test("that adds a file under a glob is traced into it", async () => {
    const added = { "stacks/catalog/more.yaml": components("app: { vars: { names: [a, A] } }") };
    const report = await checkChange(FILES, added);
    expect(brief(report)).toEqual(["components/terraform/app/main.tf:3 duplicate-for-key/error"]);
    expect(report.findings[0].trace.map(({ file }) => file)).toContain("stacks/catalog/more.yaml");
  });

  test.each([
    ["stacks/unused.yaml", "vars: { a: 1 }\n", true],
    ["stacks/catalog/broken.yaml", "vars: [\n", true],
    ["stacks/live/broken.yaml", "vars: [\n", true],
    ["stacks/workflows/deploy.yaml", "workflows: {}\n", false],
  ])("to %s", async (path, text, isUnchecked) => {
    const report = await checkChange(FILES, { [path]: text });
    expect(brief(report)).toEqual(isUnchecked ? [`${path}:1 not-checked/warning`] : []);
  });
});
