// Generates random root modules, with child modules, from a seed.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { attributeFor, expression, filled, parts, SAMPLES, someType } from "./expressions.js";
import { CONDITIONS, TEMPLATE_FILE, UNDECLARED } from "./mistakes.js";
import { randomStream } from "./random.js";

const SEED = `resource "terraform_data" "seed" {
  input = { ${Object.entries(SAMPLES)
    .map(([type, sample]) => `${attributeFor(type)} = ${sample}`)
    .join(", ")} }
}`;

const COUNTS = [
  "#{bool} ? 1 : 0",
  "#{bool} ? 1 : 0",
  "length(#{list A})",
  "length(#{set A})",
  "length(#{map A})",
  "min(2, ceil(abs(#{number})))",
];
const FOR_EACHES = [
  "#{map A}",
  "#{map A}",
  "#{map A}",
  "#{set string}",
  "#{set string}",
  "toset(#{list string})",
  "#{A}",
];
const KEYS = [
  "a",
  "b",
  "c",
  '"a"',
  '"A"',
  "1",
  '"1"',
  "1.0",
  "1.30",
  '"1.3"',
  '"1.30"',
  "true",
  '"true"',
  '"é"',
  '"e\\u0301"',
  '(lower("B"))',
  '"${"c"}"',
  "(2 - 1)",
];

function block(header, ...lines) {
  return `${header} {\n${lines
    .filter(Boolean)
    .map((line) => `  ${line}\n`)
    .join("")}}`;
}

const takesRisk = ({ random, risks }, percent) => risks > 0 && random.chance(percent);

function check(type, condition) {
  return block(type, `condition = ${condition}`, 'error_message = "It is refused."');
}

/** Blocks that read an instance which may not exist, state a condition, or name nothing. */
function riskyBlocks(context) {
  const { random } = context;
  const repeat = repetition(context, 0);
  const key = repeat.startsWith("count") ? random.pick(["0", "0", "1"]) : '"a"';
  const guard = (type, condition) =>
    block(
      `resource "terraform_data" "${type}"`,
      random.chance(30) && `count = ${filled(context, COUNTS[0], 0)}`,
      `input = ${expression(context, "string", 1)}`,
      block("lifecycle", check(type, condition)),
    );
  return [
    takesRisk(context, 20) && [
      block('resource "terraform_data" "optional"', repeat),
      block("locals", `read = terraform_data.optional[${key}].id`),
    ],
    takesRisk(context, 12) && guard("precondition", expression(context, "bool", 1)),
    takesRisk(context, 8) && guard("postcondition", 'self.input != "a"'),
    takesRisk(context, 3) && block("locals", `slip = ${random.pick(UNDECLARED)}`),
  ]
    .flat()
    .filter(Boolean);
}

function constraint(random, type) {
  const [kind, element] = parts(type);
  if (random.chance(8)) return "any";
  if (element) return `${kind}(${constraint(random, element)})`;
  if (kind !== "record") return kind;
  const attribute = (inner, fallback) =>
    random.pick([inner, `optional(${inner})`, `optional(${inner}, ${fallback})`]);
  const extra = random.pick([
    "",
    ', zone = optional(string, "z")',
    ", limits = optional(object({ most = optional(number, 3) }), {})",
  ]);
  return `object({ name = ${attribute("string", '"n"')}, size = ${attribute("number", "2")}, tags = ${attribute("list(string)", "[]")}${extra} })`;
}

function repetition(context, depth) {
  const { random } = context;
  return random.chance(50)
    ? `count = ${filled(context, random.pick(COUNTS), depth)}`
    : `for_each = ${filled(context, random.pick(FOR_EACHES), depth)}`;
}

/** Adds what a repeated block can read, and says what a reference to the block gives. */
function instances(context, repeat) {
  const [name, type, kind] = repeat.startsWith("count")
    ? ["count.index", "number", "list"]
    : ["each.key", "string", "map"];
  return {
    inside: repeat ? { ...context, names: { ...context.names, [name]: type } } : context,
    kind: repeat && kind,
  };
}

function variable(caller, name) {
  const { random } = caller;
  const type = someType(random);
  const [kind, element] = parts(type);
  const declared = random.chance(85) ? constraint(random, type) : "any";
  const fallback =
    random.chance(30) &&
    random.pick([
      { list: "[]", set: "[]", map: "{}" }[kind] ?? SAMPLES[type]?.replace(/tolist\((.*)\)/, "$1"),
      "null",
    ]);
  const givenType = declared.startsWith("set") && random.chance(70) ? `list ${element}` : type;
  const given =
    fallback && random.chance(30)
      ? "null"
      : expression(caller, takesRisk(caller, 10) ? someType(random) : givenType, 1);
  const declaration = block(
    `variable "${name}"`,
    `type = ${declared}`,
    fallback && `default = ${fallback}`,
    fallback !== "null" && random.chance(30) && "nullable = false",
    random.chance(4) && "sensitive = true",
    takesRisk(caller, 25) &&
      check("validation", random.pick(CONDITIONS).replace("@", `var.${name}`)),
  );
  const isLeftOut = (fallback && random.chance(20)) || takesRisk(caller, 2);
  return {
    name,
    type,
    declaration,
    argument: !isLeftOut && `${name}${takesRisk(caller, 2) ? "s" : ""} = ${given}`,
  };
}

/** Writes a child module into `files`, and gives the block that calls it. */
function call(context, files, folder, level) {
  const { random } = context;
  const repeat = random.chance(30) ? repetition(context, random.below(2)) : "";
  const { inside, kind } = instances(context, repeat);
  const variables = random.times(1, 3, (index) => variable(inside, `v${index}`));
  const child = {
    ...context,
    unknowns: 0,
    names: Object.fromEntries(variables.map(({ name, type }) => [`var.${name}`, type])),
  };
  const blocks = body(child, files, `${folder}child/`, level + 1);
  const type = random.chance(60) ? random.pick(variables).type : someType(random);
  const output = block(
    'output "result"',
    `value = ${expression(child, type, random.below(2))}`,
    random.chance(4) && "sensitive = true",
  );
  files[`${folder}child/main.tf`] = [
    ...variables.map(({ declaration }) => declaration),
    ...blocks,
    output,
    "",
  ].join("\n");
  const reference = {
    "": "module.child.result",
    list: "module.child[*].result",
    map: "{ for name, m in module.child : name => m.result }",
  }[kind];
  context.names[reference] = kind ? `${kind} ${type}` : type;
  return block(
    'module "child"',
    'source = "./child"',
    repeat,
    ...variables.map(({ argument }) => argument),
  );
}

function body(context, files, folder, level) {
  const { random } = context;
  const locals = random.times(level === 0 ? 1 : 0, 2, (index) => {
    const type = someType(random);
    const text = `l${index} = ${expression(context, type, 1 + random.below(2))}`;
    context.names[`local.l${index}`] = type;
    return text;
  });
  const blocks = [block("locals", ...locals)];
  if (level < 3 && random.chance(level === 0 ? 45 : 25))
    blocks.push(call(context, files, folder, level));
  if (level === 0 && random.chance(12)) {
    const repeat = repetition(context, 0);
    const { inside, kind } = instances(context, repeat);
    blocks.push(
      block(
        'resource "terraform_data" "many"',
        repeat,
        `input = ${expression(inside, "string", 1)}`,
      ),
    );
    const all = kind === "list" ? "terraform_data.many" : "values(terraform_data.many)";
    context.names[`${all}[*].${random.pick(["id", "input"])}`] = "list string";
  }
  if (context.risks > 0) {
    for (const [name, text] of Object.entries(TEMPLATE_FILE)) files[folder + name] = text;
    blocks.push(...riskyBlocks(context));
  }
  if (level === 0 || random.chance(50))
    blocks.push(block('resource "terraform_data" "subject"', repetition(context, random.below(3))));
  return blocks;
}

/** A value, and questions that bring out its type, refinements and marks even if it is unknown. */
export function observations(name) {
  const comparisons = ["null", '""', '"p-"', "1", "[]", "{}", "tolist([])"].map(
    (other) => `${name} == ${other}`,
  );
  const attempts = [
    "length(@)",
    "length(@) > 0",
    "length(@) < 3",
    "@ > 0",
    "@ < 3",
    "length(@[*])",
    "length(flatten([@]))",
    "keys(@)",
  ];
  return [
    name,
    `[${[...comparisons, ...attempts.map((attempt) => `try(${attempt.replace("@", name)}, null)`), `issensitive(${name})`].join(", ")}]`,
  ];
}

/** An object whose keys may repeat. The plan shows how many are left. */
function keyedObject(random) {
  const keys = random.times(2, 4, () => random.pick(KEYS));
  const names = keys.map((key) => key.replace(/^[a-c]$/, '"$&"'));
  const values = keys.map((_, index) => index);
  const text = random.chance(60)
    ? `{ ${keys.map((key, index) => `${key} = ${index}`).join(", ")} }`
    : `zipmap([${names.join(", ")}], [${values.join(", ")}])`;
  return { written: keys.length, text };
}

/**
 * One root module with its children. `local.probe` gathers the values to compare. If `hidden` is
 * set, it is the value of `var.hidden`, which only the real plan is told.
 */
export function configuration(seed, index) {
  const random = randomStream(`${seed}/${index}`);
  const context = {
    random,
    names: {},
    unknowns: random.pick([0, 15, 25, 40]),
    risks: random.pick([0, 10]),
  };
  const hiddenType = random.chance(15) && random.pick(Object.keys(SAMPLES));
  const hidden = hiddenType
    ? expression({ random, names: {}, unknowns: 0 }, hiddenType, 0)
    : undefined;
  if (hidden) context.names["var.hidden"] = hiddenType;
  const files = {};
  const blocks = body(context, files, "", 0);
  const keyed = keyedObject(random);
  const probes = [
    ...Object.keys(context.names).flatMap((name) => (hidden ? name : observations(name))),
    expression(context, someType(random), 2),
  ];
  files["keys.tf"] = `${block("locals", `keyed = ${keyed.text}`)}\n`;
  files["main.tf"] = [
    ...(hidden ? [block('variable "hidden"', `type = ${constraint(random, hiddenType)}`)] : []),
    SEED,
    ...blocks,
    block(
      "locals",
      `probe = [\n${["local.keyed", ...probes].map((probe) => `    ${probe},\n`).join("")}  ]`,
    ),
    block('resource "terraform_data" "probe"', "input = local.probe"),
    "",
  ].join("\n");
  return { name: `case${index}`, files, hidden, keysWritten: keyed.written };
}

export function writeConfiguration(folder, { files }) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
