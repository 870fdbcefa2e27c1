// Generates repositories of `terraform_data` with one fault that has a fix. Two roots, one of them
// with two environments, call one module, and each deployment uses the faulty value in its own
// ways.
import { randomStream } from "../differential/random.js";

const NAMES = ["ant", "bee", "cat", "dog", "eel"];
const DEPLOYMENTS = [
  { root: "app", varFile: "dev.tfvars" },
  { root: "app", varFile: "prod.tfvars" },
  { root: "ops" },
];

const list = (items) => JSON.stringify(items).replaceAll(",", ", ");
const block = (header, lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n\n`;
const resource = (name, ...lines) => block(`resource "terraform_data" "${name}"`, lines);
const object = (entries) =>
  `{ ${entries.map(([key, value]) => `${key} = "${value}"`).join(", ")} }`;

const DATA_FORMATS = {
  yaml: (entries) => entries.map(([key, value]) => `${key}: ${value}\n`).join(""),
  json: (entries) =>
    `{\n${entries.map(([key, value]) => `  "${key}": "${value}"`).join(",\n")}\n}\n`,
};

/** Each is a resource that a deployment has only if its `uses` names it. */
function optionalUses(path, format) {
  const when = (name, count = 1) => `count = contains(var.uses, "${name}") ? ${count} : 0`;
  const folder = path.replace(/\/[^/]*$/, "");
  return {
    counted: [when("counted", "length(local.items)"), "input = local.items[count.index]"],
    joined: [when("joined"), 'triggers_replace = join(",", local.items)'],
    last: [when("last"), "input = reverse(local.items)[0]"],
    whole: [when("whole"), "input = local.settings"],
    values: [when("values"), "triggers_replace = values(local.settings)"],
    hashed: [when("hashed"), `triggers_replace = filemd5("${path}")`],
    text: [when("text"), `input = file("${path}")`],
    listed: [
      when("listed"),
      `triggers_replace = [for name in fileset("${folder}", "*.${format}") : filesha1("${folder}/\${name}")]`,
    ],
  };
}

/** The choices that make a repository, apart from its fault. */
function healthyDesign(random) {
  const names = NAMES.slice(0, 2 + random.below(3));
  const uses = Object.keys(optionalUses("", ""));
  return {
    items: names,
    entries: names.map((name) => [name, `${name}-1`]),
    itemsIn: random.pick(["module", "caller", "variable file", "default"]),
    settingsIn: random.pick(["module", "variable file", "data file", "data file"]),
    format: random.pick(Object.keys(DATA_FORMATS)),
    uses: DEPLOYMENTS.map(() => uses.filter(() => random.chance(15))),
    main: resource("main", "for_each = toset(local.items)", "input = each.key"),
  };
}

/** Repeats one item at a later place. `make` may alter the copy. */
function withRepeat(random, items, make = (item) => item) {
  const from = random.below(items.length);
  const to = from + 1 + random.below(items.length - from);
  return items.toSpliced(to, 0, make(items[from]));
}

const COUNTED = ["count = length(local.items)", "triggers_replace = local.items[count.index]"];

/** The effect of a fix to a pull request leaves out what that does to other blocks. */
const withoutUses = (design) => ({ ...design, uses: design.uses.map(() => []) });

/**
 * Each gives the design that is applied and the one that is fixed. With `isPullRequest`, planahead
 * is told that the first is the base.
 */
const FAULTS = {
  "equal entry": (design, random) => ({
    applied: { ...design, entries: withRepeat(random, design.entries) },
  }),
  "differing entry": (design, random) => ({
    applied: { ...design, entries: withRepeat(random, design.entries, ([key]) => [key, "other"]) },
  }),
  "repeated element": (design, random) => ({
    applied: { ...design, items: withRepeat(random, design.items) },
  }),
  "list for a set": (design) => ({
    applied: design,
    head: { ...design, main: resource("main", "for_each = local.items", "input = each.key") },
  }),
  "shifted index": (design) => {
    const applied = {
      ...withoutUses(design),
      itemsIn: "module",
      main: resource("main", ...COUNTED),
    };
    return { applied, head: { ...applied, items: design.items.slice(1) }, isPullRequest: true };
  },
  "renamed resource": (design) => ({
    applied: design,
    head: { ...design, main: design.main.replace('"main"', '"renamed"') },
    isPullRequest: true,
  }),
};

function moduleText({ items, entries, itemsIn, settingsIn, format, uses, main }) {
  const path = `\${path.module}/../data/settings.${format}`;
  const settings = {
    module: object(entries),
    "variable file": "var.settings",
    "data file": `${format}decode(file("${path}"))`,
  };
  const optional = Object.entries(optionalUses(path, format)).filter(([name]) =>
    uses.flat().includes(name),
  );
  return [
    block('variable "items"', ["type = list(string)"]),
    block('variable "settings"', ["type = map(string)"]),
    block('variable "uses"', ["type = list(string)"]),
    block("locals", [
      `items = ${itemsIn === "module" ? list(items) : "var.items"}`,
      `settings = ${settings[settingsIn]}`,
    ]),
    main,
    resource("setting", 'input = lookup(local.settings, "ant", null)'),
    ...optional.map(([name, lines]) => resource(name, ...lines)),
  ].join("");
}

function filesOf(design) {
  const { items, entries, itemsIn, settingsIn, format, uses } = design;
  const plain = list(["one"]);
  const itemsAt = (place, other) => (itemsIn === place ? list(items) : other);
  const call = (...lines) => block('module "core"', ['source = "../core"', ...lines]);
  const variableFile = (at, ...lines) => [`uses = ${list(uses[at])}`, ...lines, ""].join("\n");
  return {
    "core/main.tf": moduleText(design),
    [`data/settings.${format}`]: DATA_FORMATS[format](
      settingsIn === "data file" ? entries : [["a", "b"]],
    ),
    "app/main.tf": [
      block('variable "items"', ["type = list(string)", `default = ${itemsAt("default", plain)}`]),
      block('variable "settings"', []),
      block('variable "uses"', []),
      call(
        `items = ${itemsAt("caller", "var.items")}`,
        "settings = var.settings",
        "uses = var.uses",
      ),
    ].join(""),
    "app/dev.tfvars": variableFile(0, "settings = {}"),
    "app/prod.tfvars": variableFile(
      1,
      `settings = ${object(settingsIn === "variable file" ? entries : [])}`,
      ...(itemsIn === "variable file" ? [`items = ${list(items)}`] : []),
    ),
    "ops/main.tf": call(`items = ${plain}`, "settings = {}", `uses = ${list(uses[2])}`),
  };
}

export function repository(seed, index) {
  const random = randomStream(`${seed} ${index}`);
  const fault = random.pick(Object.keys(FAULTS));
  const { applied, head = applied, isPullRequest } = FAULTS[fault](healthyDesign(random), random);
  return {
    name: `r${index}`,
    fault,
    deployments: DEPLOYMENTS,
    applied: filesOf(applied),
    head: filesOf(head),
    isPullRequest,
  };
}
