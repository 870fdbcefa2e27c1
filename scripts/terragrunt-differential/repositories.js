// Generates repositories of Terragrunt units in the styles that teams use.
import { randomStream } from "../differential/random.js";

const NAMES = ["a", "b", "c", "d"];
const SCALARS = ['"x"', '"y z"', '""', "0", "7", "1.5", "true", "false", "null", '"$${kept}"'];
const MODULES = ["app", "db"];
const PLACES = [
  "get_terragrunt_dir()",
  "get_original_terragrunt_dir()",
  "get_repo_root()",
  "get_path_from_repo_root()",
  "get_path_to_repo_root()",
  'abspath("here")',
  'find_in_parent_folders("marker.txt", "none")',
  'basename(dirname(find_in_parent_folders("root.hcl")))',
  'try(file("note.txt"), "no note")',
  'fileexists("note.txt")',
  'try(yamldecode(file("${get_terragrunt_dir()}/data.yaml")), {})',
  'try(jsondecode(read_tfvars_file("own.tfvars")), "no file")',
  'jsondecode(read_tfvars_file("${get_repo_root()}/common.tfvars"))',
  'templatefile("${get_repo_root()}/greeting.tftpl", { who = basename(get_terragrunt_dir()) })',
  'sort(fileset(get_terragrunt_dir(), "*.txt"))',
  'try(values.given, "no values")',
];
const INCLUDE_FUNCTIONS = [
  "path_relative_to_include",
  "path_relative_from_include",
  "get_parent_terragrunt_dir",
];
const READS = [
  'read_terragrunt_config(find_in_parent_folders("env.hcl")).locals',
  'read_terragrunt_config(find_in_parent_folders("env.hcl")).inputs.a',
  'read_terragrunt_config("${get_repo_root()}/settings.hcl").locals',
  'read_terragrunt_config("absent.hcl", { locals = { a = "fallback" } }).locals.a',
];

const lines = (parts) => `${parts.filter(Boolean).join("\n")}\n`;
const block = (header, parts) => `${header} {\n${lines(parts)}}`;

class Generator {
  files = new Map();

  constructor(name) {
    this.random = randomStream(name);
  }

  /** `leaves` are the references and calls that are valid where the expression stands. */
  expression(leaves, depth = 2) {
    const { chance, pick, times } = this.random;
    if (depth === 0 || chance(35)) return pick(leaves.length > 0 && chance(60) ? leaves : SCALARS);
    if (chance(15)) return 'toset(["q", "p"])';
    if (chance(40)) return `[${times(0, 2, () => this.expression(leaves, depth - 1)).join(", ")}]`;
    return this.object(leaves, depth - 1);
  }

  object(leaves, depth = 2, names = NAMES.filter(() => this.random.chance(60))) {
    return `{\n${lines(names.map((name) => `${name} = ${this.expression(leaves, depth)}`))}}`;
  }

  /** Gives the text of `locals` and `inputs`, in which `local.a` and `inputs.a` are always set. */
  localsAndInputs(leaves, laterLeaves = []) {
    const locals = block("locals", [
      "a = local.b",
      `b = ${this.expression(leaves)}`,
      `map = ${this.object(leaves, 1)}`,
    ]);
    const all = [...leaves, ...laterLeaves, "local.a", "local.map"];
    const last = this.object(all, 2, ["a", ...NAMES.slice(1).filter(() => this.random.chance(60))]);
    const inputs = this.random.pick([last, last, `merge(local.map, ${last})`]);
    return [locals, `inputs = ${inputs}`];
  }

  source() {
    const module = this.random.pick(MODULES);
    return this.random.pick([
      `\${get_repo_root()}/modules/${module}`,
      `\${get_repo_root()}//modules/${module}`,
      `\${get_path_to_repo_root()}/modules//${module}`,
    ]);
  }

  parent(path) {
    const leaves = [...PLACES, ...READS, ...INCLUDE_FUNCTIONS.map((name) => `${name}()`)];
    const terraform = block("terraform", [`source = "${this.source()}"`]);
    this.files.set(path, lines([terraform, ...this.localsAndInputs(leaves)]));
  }

  includes() {
    const { chance, pick } = this.random;
    const paths = {
      root: 'find_in_parent_folders("root.hcl")',
      common: '"${get_repo_root()}/_common/service.hcl"',
    };
    const labels = pick([[], ["root"], ["root"], ["root", "common"], ["common", "root"]]);
    const isBare = labels.length === 1 && chance(30);
    return labels.map((label) => {
      const strategy = pick(["", "shallow", "deep", "deep", "no_merge"]);
      const isExposed = chance(50);
      const prefix = isBare ? "include" : `include.${label}`;
      const calls = INCLUDE_FUNCTIONS.map((name) => `${name}(${isBare ? "" : `"${label}"`})`);
      return {
        text: block(isBare ? "include" : `include "${label}"`, [
          `path = ${paths[label]}`,
          strategy && `merge_strategy = "${strategy}"`,
          isExposed && "expose = true",
        ]),
        leaves: [...calls, ...(isExposed ? [`${prefix}.locals.a`, `${prefix}.inputs.a`] : [])],
        givesSource: strategy !== "no_merge",
      };
    });
  }

  unit(folder, leaves = []) {
    const { chance } = this.random;
    const includes = this.includes();
    const hasSource = chance(40) || !includes.some(({ givesSource }) => givesSource);
    const dependency = block('dependency "other"', [
      'config_path = "${get_repo_root()}/other"',
      "skip_outputs = true",
      `mock_outputs = ${this.object([], 1, ["a"])}`,
    ]);
    const included = includes.flatMap((include) => [...include.leaves, ...include.leaves]);
    const text = lines([
      ...includes.map((include) => include.text),
      hasSource && block("terraform", [`source = "${this.source()}"`]),
      block('feature "flag"', [`default = ${this.random.pick(['"on"', "true", "3"])}`]),
      dependency,
      ...this.localsAndInputs(
        [...PLACES, ...READS, ...included, ...leaves, "feature.flag.value"],
        ["dependency.other.outputs.a"],
      ),
    ]);
    this.files.set(`${folder}/terragrunt.hcl`, text);
    this.dataFiles(folder);
  }

  jsonUnit(folder) {
    const include = { path: '${find_in_parent_folders("root.hcl")}', merge_strategy: "deep" };
    const unit = {
      include: this.random.chance(50) ? include : { root: include },
      locals: { a: `\${${this.random.pick(PLACES)}}`, terraform: [1, "two"] },
      inputs: { a: "${local.a}", b: "${local.terraform}", c: { a: "in ${get_terragrunt_dir()}" } },
    };
    this.files.set(`${folder}/terragrunt.hcl.json`, JSON.stringify(unit));
  }

  stack(folder, catalog) {
    const { chance } = this.random;
    const member = (type, label, source, leaves) =>
      block(`${type} "${label}"`, [
        `source = "\${get_repo_root()}/${source}"`,
        `path = "${this.random.pick([label, `group/${label}`])}"`,
        chance(30) && "no_dot_terragrunt_stack = true",
        `values = { given = ${this.expression(leaves)} }`,
      ]);
    this.unit(`${catalog}/unit`, ["values.given", "values.given"]);
    this.files.set(
      `${catalog}/stack/terragrunt.stack.hcl`,
      lines([member("unit", "inner", `${catalog}/unit`, ["values.given", "get_terragrunt_dir()"])]),
    );
    const leaves = ["local.a", "get_terragrunt_dir()"];
    const text = lines([
      block("locals", [`a = ${this.expression(READS)}`]),
      member("unit", "first", `${catalog}/unit`, leaves),
      member("stack", "nested", `${catalog}/stack`, leaves),
    ]);
    this.files.set(`${folder}/terragrunt.stack.hcl`, text);
  }

  dataFiles(folder) {
    const { chance } = this.random;
    if (chance(50)) this.files.set(`${folder}/note.txt`, `a note in ${folder}`);
    if (chance(50)) this.files.set(`${folder}/marker.txt`, "");
    if (chance(50)) this.files.set(`${folder}/data.yaml`, `folder: ${folder}\nsizes: [1, 2]\n`);
    if (chance(50)) this.files.set(`${folder}/own.tfvars`, `a = ["${folder}"]\n`);
  }

  repository() {
    const { files } = this;
    for (const module of MODULES) files.set(`modules/${module}/main.tf`, "");
    files.set("other/terragrunt.hcl", "");
    files.set("greeting.tftpl", "hello ${who}");
    files.set("common.tfvars", 'a = { b = [1, "two", null] }\n');
    this.parent("live/root.hcl");
    this.parent("_common/service.hcl");
    // We leave the name of the repository's own folder opaque, and nothing is above it.
    const inOwnFolder = PLACES.filter((leaf) => !leaf.includes("basename"));
    files.set("settings.hcl", lines(this.localsAndInputs(inOwnFolder)));
    for (const folder of ["live", "_common"]) this.dataFiles(folder);
    for (const stage of ["live/dev", "live/prod"]) {
      files.set(`${stage}/env.hcl`, lines(this.localsAndInputs(PLACES)));
      this.dataFiles(stage);
      this.unit(`${stage}/web`);
      this.unit(`${stage}/north/api`);
    }
    this.jsonUnit("live/dev/json");
    this.stack("live/prod/stack", "catalog");
    return files;
  }
}

/** The files of one repository, by path. Its stack is in `STACK_FOLDER`. */
export const repository = (seed, index) => new Generator(`${seed} ${index}`).repository();

export const STACK_FOLDER = "live/prod/stack";
