import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  NO_VALUES,
  UNREADABLE_VALUES,
  layerOfEnvironment,
  layerOfValues,
  mergeAll,
  mergeValues,
  merged,
  require_posix,
  writtenValuesOf
} from "./chunk-KVYZUDQ7.js";
import "./chunk-OGEFBZSD.js";
import {
  ANY,
  BOOL,
  Budget,
  CHECKOUT,
  DIGESTS,
  FILE_FUNCTIONS,
  Lexer,
  LimitExceeded,
  PARSING_FUNCTIONS,
  ParseError,
  Plan,
  STRING,
  Scope,
  SourceFile,
  UnreadableFile,
  __toESM,
  allAttributes,
  asJson,
  assembleModule,
  attempt,
  attributeNamed,
  bool,
  boundValue,
  callFunction,
  childrenOf,
  code,
  elementsOf,
  error,
  evaluate,
  hashOf,
  isAutoLoaded,
  isConcrete,
  isConfigFile,
  isMapping,
  isOverrideFile,
  isSequence,
  isVariableFile,
  isWithin,
  knownString,
  layerOf,
  list,
  listOf,
  literalString,
  mapOf,
  memo,
  object,
  opaque,
  opaqueDerived,
  parseFile,
  resolvePath,
  satisfies,
  skippedFile,
  startOf,
  string,
  textOf2 as textOf,
  toJson,
  toolFor,
  unwrap,
  withParsedStrings
} from "./chunk-FAWV5GVS.js";

// src/deployments/terragrunt/finder.ts
import { posix as posix14 } from "node:path";

// src/deployments/terragrunt/evaluation.ts
import { posix } from "node:path";

// src/deployments/terragrunt/json-body.ts
var LABELLED = /* @__PURE__ */ new Set(["include", "dependency", "generate", "feature", "extra_arguments"]);
var UNLABELLED = /* @__PURE__ */ new Set(["locals", "terraform", "exclude"]);
function withJsonBlocks(file) {
  const body = attempt(() => bodyOf(file.body.attributes));
  if (!(body instanceof ParseError)) return { ...file, body };
  return skippedFile(file.source, body.message, body.span);
}
function bodyOf(members, parentType) {
  const isBlock = ({ name }) => parentType !== "locals" && (LABELLED.has(name) || UNLABELLED.has(name));
  return {
    attributes: members.filter((member) => !isBlock(member)).map((member) => ({ ...member, value: withParsedStrings(member.value, "template") })),
    blocks: members.filter(isBlock).flatMap(blocksOf)
  };
}
function blocksOf(member) {
  const { name: type } = member;
  const inner = membersOf(member.value);
  const isBareInclude = type === "include" && inner.some(({ name }) => name === "path");
  if (UNLABELLED.has(type) || isBareInclude) return [block(type, [], member)];
  return inner.map((labelled) => block(type, [labelled.name], labelled));
}
function block(type, labels, { file, start, end, value }) {
  const body = bodyOf(membersOf(value), type);
  return { file, start, end, type, labels, headerEnd: value.start, ...body };
}
function membersOf(value) {
  if (value.kind === "tuple") return value.items.flatMap(membersOf);
  if (value.kind !== "object") return [];
  return value.entries.map((entry) => ({ ...entry, name: literalString(entry.key) ?? "" })).filter(({ name }) => name !== "//");
}

// src/deployments/terragrunt/provenance.ts
var Provenance = class {
  /** `span` is the argument whose value this describes, if there is one. */
  constructor(span) {
    this.span = span;
  }
  span;
  facts = [];
  #inputs = /* @__PURE__ */ new Set();
  /** The value depends on which configuration includes its file. */
  dependsOnConfig = false;
  /** The value depends on which unit is being run. */
  dependsOnUnit = false;
  add(input) {
    this.#inputs.add(input);
    this.dependsOnConfig ||= input.dependsOnConfig;
    this.dependsOnUnit ||= input.dependsOnUnit;
  }
  /** Itself and all that it leads back to, nearest first. */
  upstream() {
    const reached = /* @__PURE__ */ new Set([this]);
    for (const provenance of reached) for (const input of provenance.#inputs) reached.add(input);
    return [...reached];
  }
  allFacts() {
    return this.upstream().flatMap(({ facts }) => facts);
  }
};
function factsOfKind(facts, kind) {
  return facts.filter((fact) => fact.kind === kind);
}

// src/deployments/terragrunt/evaluation.ts
var SharedResults = class {
  /** By the path of a file, the values of its arguments that are the same whoever includes it. */
  arguments = /* @__PURE__ */ new Map();
  /** What `read_terragrunt_config` gives for a path, if that is the same for every unit. */
  configs = /* @__PURE__ */ new Map();
  jsonFiles = /* @__PURE__ */ new WeakMap();
  /** Parsed `generate` blocks, by name and text. */
  generated = /* @__PURE__ */ new Map();
  /** The files that match a path with wildcards. */
  matches = /* @__PURE__ */ new Map();
  listings = /* @__PURE__ */ new Map();
};
var Evaluation = class {
  constructor(repository, shared) {
    this.repository = repository;
    this.shared = shared;
    const { reader, catalog } = repository;
    const root = assembleModule({ revision: reader.revision, folder: "." }, []);
    this.plan = new Plan({
      configuration: {
        root,
        modules: [root],
        targets: /* @__PURE__ */ new Map(),
        tool: toolFor({ name: "opentofu" }, []),
        data: reader.data,
        lockedVersions: /* @__PURE__ */ new Map()
      },
      deployment: { name: "", layers: [] },
      catalog,
      budget: new Budget(),
      actionOf: () => "kept",
      opaqueInputs: "none",
      recordsCall: () => false,
      skip: (span, note, isLimit) => this.note({ kind: "skipped", span, note, isLimit })
    });
  }
  repository;
  shared;
  plan;
  /** The provenance of the value that is being worked out. */
  current = new Provenance();
  #mounts = [];
  note(fact) {
    this.current.facts.push(fact);
  }
  /** Runs work with a provenance of its own. */
  track(span, work) {
    const outer = this.current;
    const provenance = new Provenance(span);
    this.#noteDecoded();
    this.current = provenance;
    try {
      return { result: work(), provenance };
    } finally {
      this.#noteDecoded();
      this.current = outer;
    }
  }
  use({ result, provenance }) {
    this.current.add(provenance);
    return result;
  }
  mount(mount) {
    this.#mounts.push(mount);
  }
  mountAt(folder) {
    return this.#mounts.findLast(({ at }) => at === folder);
  }
  /** Undefined if the path leads out of the repository. */
  realPath(path) {
    const mount = this.#mounts.findLast(({ at }) => isWithin(path, at));
    if (mount) return posix.join(mount.from, posix.relative(mount.at, path));
    return resolvePath(".", posix.relative(CHECKOUT, path));
  }
  /** Looks for a file or a folder. */
  find(path) {
    const real = this.realPath(path);
    if (real === void 0) return void 0;
    if (real === ".") return { name: real, isFolder: true };
    this.note({ kind: "read", path: real });
    return this.list(posix.dirname(real)).get(posix.basename(real));
  }
  list(realFolder) {
    return memo(this.shared.listings, realFolder, () => {
      const entries = this.repository.reader.revision.list(realFolder);
      return new Map(entries.map((entry) => [entry.name, entry]));
    });
  }
  /** Reads a Terragrunt file or a variable file. */
  parse(path) {
    const real = this.realPath(path);
    if (real === void 0 || this.find(path)?.isFolder !== false) return void 0;
    const file = this.repository.reader.readUnconfirmed(real);
    if (!file) return void 0;
    this.note({ kind: "parsed", path: real });
    if (!real.endsWith(".hcl.json")) return file;
    return memo(this.shared.jsonFiles, file, () => withJsonBlocks(file));
  }
  #noteDecoded() {
    for (const data of this.plan.decoded.values()) this.note({ kind: "decoded", data });
    this.plan.decoded.clear();
  }
};
var absolute = (realPath) => posix.resolve(CHECKOUT, realPath);

// src/deployments/terragrunt/file-names.ts
var UNIT_FILES = ["terragrunt.hcl.json", "terragrunt.hcl"];
var STACK_FILE = "terragrunt.stack.hcl";
var VALUES_FILE = "terragrunt.values.hcl";
var STACK_FOLDER = ".terragrunt-stack";
var isUnitFile = (path) => /(^|\/)terragrunt\.hcl(\.json)?$/.test(path);
var isStackFile = (path) => /(^|\/)terragrunt\.stack\.hcl$/.test(path);
var isHclFile = (path) => /\.hcl(\.json)?$/.test(path);
var OTHER_TOOLS_HCL = [
  /(^|\/)\.[^/]*$/,
  /\.(pkr|pkrvars|nomad|tm|policy)\.hcl$/,
  /\.(tftest|tofutest|tfmock|tfquery|tfstack|tfcomponent|tfdeploy|tfbackend)\.hcl$/,
  /(^|\/)(docker-bake|atlas|sentinel|waypoint)[^/]*$/
];
var isOtherToolsHcl = (path) => OTHER_TOOLS_HCL.some((pattern) => pattern.test(path));

// src/deployments/terragrunt/config.ts
import { posix as posix4 } from "node:path";

// src/deployments/terragrunt/file-scope.ts
import { posix as posix2 } from "node:path";

// src/deployments/terragrunt/namespace.ts
var isValue = (member) => "kind" in member;
function namespaceOf(items, read) {
  return new Map([...items].map(([name, item]) => [name, () => read(item)]));
}
function wholeValue(member) {
  if (isValue(member)) return member;
  const entries = [...member].map(([name, read]) => [name, wholeValue(read())]);
  return object(new Map(entries.filter(([, value]) => value.kind !== "error")));
}
function memberAt(node, names, context) {
  if (node.kind === "variable")
    return boundValue(context, node.name) ? void 0 : names.get(node.name)?.();
  if (node.kind !== "attribute") return void 0;
  const parent = memberAt(node.source, names, context);
  if (!parent || isValue(parent)) return void 0;
  return parent.get(node.name)?.() ?? error("there is no such attribute");
}

// src/deployments/terragrunt/file-scope.ts
var FileScope = class {
  constructor(evaluation, path, file, { names, call }) {
    this.evaluation = evaluation;
    this.path = path;
    this.file = file;
    const { plan, shared } = evaluation;
    this.folder = posix2.dirname(path);
    this.#sharedResults = memo(shared.arguments, path, () => /* @__PURE__ */ new Map());
    this.#scope = new Scope(plan, plan.root.module, void 0, {
      reference: (node, context) => {
        const member = memberAt(node, this.#names ??= names(this), context);
        return member && wholeValue(member);
      },
      call: (node, args, context) => call(args, { node, context }, this)
    });
  }
  evaluation;
  path;
  file;
  folder;
  #scope;
  #cells = /* @__PURE__ */ new Map();
  #results = /* @__PURE__ */ new Map();
  #sharedResults;
  #names;
  /** A failure gives an opaque value, and is listed as skipped. `span` is the whole argument. */
  track(expression, span, name) {
    const known = this.#results.get(expression) ?? this.#sharedResults.get(expression);
    if (known) return known;
    const tracked = this.evaluation.track(span, () => this.#evaluate(expression, name));
    const { dependsOnConfig, dependsOnUnit } = tracked.provenance;
    const results = dependsOnConfig || dependsOnUnit ? this.#results : this.#sharedResults;
    results.set(expression, tracked);
    return tracked;
  }
  valueOf(attribute) {
    return this.evaluation.use(this.track(attribute.value, attribute, attribute.name));
  }
  argument(body, name) {
    const attribute = attributeNamed(body, name);
    return attribute && this.valueOf(attribute);
  }
  argumentsOf(attributes) {
    const named = attributes.map((attribute) => [attribute.name, attribute]);
    return namespaceOf(named, (attribute) => this.valueOf(attribute));
  }
  get locals() {
    const blocks = this.file.body.blocks.filter(({ type }) => type === "locals");
    return blocks.flatMap(({ attributes }) => attributes);
  }
  #evaluate(expression, name) {
    const scope = this.#scope;
    const symbol = `${this.file.source.path} ${name}`;
    const value = scope.cell(this.#cells, expression, expression, symbol, () => {
      const result = evaluate(expression, scope.context);
      if (result.kind === "error")
        scope.plan.inputs.skip(expression, `${code(name)} is opaque, since its evaluation fails`);
      return result;
    });
    for (const event of scope.events.splice(0)) this.evaluation.note({ kind: "event", event });
    return value;
  }
};

// src/deployments/terragrunt/opaque-paths.ts
var import_posix = __toESM(require_posix(), 1);
import { posix as posix3 } from "node:path";
var OPAQUE_PART = "\0";
var MOST_SPELLINGS = 16;
var MOST_OPAQUE_PARTS = 4;
function spellingsOf(value) {
  if (value.kind === "string") return [value.value];
  if (value.kind !== "opaque") return [OPAQUE_PART];
  const { operation } = value;
  const spellings = spellingsOfOperation(operation);
  return spellings.length > MOST_SPELLINGS ? [OPAQUE_PART] : spellings;
}
function spellingsOfOperation(operation) {
  if (operation.kind === "conditional")
    return [operation.whenTrue, operation.whenFalse].flatMap(spellingsOf);
  if (operation.kind !== "template") return [OPAQUE_PART];
  let texts = [""];
  for (const part of operation.parts) {
    const ends = texts.length > MOST_SPELLINGS ? [OPAQUE_PART] : spellingsOf(part);
    texts = texts.flatMap((text) => ends.map((end) => text + end));
  }
  return texts;
}
function filesMatching(pattern, evaluation) {
  const real = evaluation.realPath(pattern);
  const parts = real?.split(OPAQUE_PART) ?? [];
  if (real === void 0 || parts.at(-1) === "" || parts.length > MOST_OPAQUE_PARTS + 1) return [];
  const matches = memo(evaluation.shared.matches, real, () => {
    const glob = parts.map((part) => part.replace(/[^\w/.-]/g, "\\$&")).join("*");
    const isMatch = (0, import_posix.default)(glob, { dot: true });
    return evaluation.repository.files.filter((path) => isMatch(path));
  });
  return matches.map(absolute);
}
function chooseFile(given, folder, requester) {
  if (given.kind === "string") return posix3.resolve(folder, given.value);
  const patterns = spellingsOf(given).map((text) => posix3.resolve(folder, text));
  return chooseAmong(patterns, requester);
}
function chooseAmong(patterns, requester) {
  const { evaluation } = requester;
  const matches = patterns.flatMap((pattern) => filesMatching(pattern, evaluation));
  evaluation.current.dependsOnUnit = true;
  const unitFolders = evaluation.realPath(requester.place.unitFolder)?.split("/") ?? [];
  const namedForUnit = patterns.filter((pattern) => pattern.includes(OPAQUE_PART)).flatMap((pattern) => unitFolders.map((name) => pattern.replaceAll(OPAQUE_PART, name))).filter((path) => evaluation.find(path)?.isFolder === false);
  const [chosen, ...others] = new Set(namedForUnit);
  if (chosen !== void 0 && others.length === 0) {
    evaluation.note({ kind: "inferred", path: evaluation.realPath(chosen) ?? chosen });
    return chosen;
  }
  for (const path of matches) {
    if (isHclFile(path) || path.includes(".tfvars")) evaluation.parse(path);
    else evaluation.find(path);
  }
  return void 0;
}

// src/deployments/terragrunt/config.ts
var isTrue = (value) => value?.kind === "bool" && value.value || value?.kind === "string" && value.value === "true";
var Config = class {
  constructor(evaluation, place, surroundingsOf2) {
    this.evaluation = evaluation;
    this.place = place;
    this.#surroundings = surroundingsOf2(this);
    this.own = new FileScope(evaluation, place.path, place.file, this.#surroundings);
  }
  evaluation;
  place;
  own;
  includes = [];
  #surroundings;
  get folder() {
    return this.own.folder;
  }
  /** The constructor cannot do this, since the functions in a `path` read the configuration. */
  loadIncludes() {
    for (const block2 of this.place.file.body.blocks)
      if (block2.type === "include") this.includes.push(this.#include(block2));
    return this;
  }
  /** The bodies that are merged. A later one outranks an earlier one. */
  get sections() {
    const scopes = [...this.mergedIncludes.flatMap(({ scope }) => scope ?? []), this.own];
    const sections = scopes.map((scope) => ({ scope, body: scope.file.body }));
    return this.place.autoInclude ? [...sections, this.place.autoInclude] : sections;
  }
  get mergedIncludes() {
    return this.includes.filter(({ strategy }) => strategy !== "no_merge");
  }
  /** Whether something that is merged could not be read. */
  get isIncomplete() {
    const scopes = [this.own, ...this.mergedIncludes.map(({ scope }) => scope)];
    return scopes.some((scope) => !scope || scope.file.problem !== void 0);
  }
  blocks(type) {
    return blocksIn(this.sections, type);
  }
  /** Terragrunt evaluates every local, so even the files that unused ones read count. */
  evaluateLocals() {
    for (const scope of [this.own, ...this.includes.flatMap(({ scope: scope2 }) => scope2 ?? [])])
      for (const local of scope.locals) scope.valueOf(local);
  }
  #include(block2) {
    const { own, evaluation } = this;
    const given = own.argument(block2, "path");
    const path = given && chooseFile(given, own.folder, this);
    const file = path === void 0 ? void 0 : evaluation.parse(path);
    if (!file) {
      const name = path === void 0 ? "its file" : code(posix4.basename(path));
      const note = `the ${code("include")} is opaque: ${name} could not be found`;
      evaluation.note({ kind: "skipped", span: block2, note });
    }
    const strategy = own.argument(block2, "merge_strategy");
    return {
      name: block2.labels[0] ?? "",
      scope: file && path ? new FileScope(evaluation, path, file, this.#surroundings) : void 0,
      strategy: strategy ? knownString(strategy) : "shallow",
      isExposed: isTrue(own.argument(block2, "expose"))
    };
  }
};
function blocksIn(sections, type) {
  return sections.flatMap(
    ({ scope, body }) => body.blocks.filter((block2) => block2.type === type).map((block2) => ({ scope, body: block2 }))
  );
}
function lastByLabel(blocks) {
  return new Map(blocks.map((block2) => [block2.body.labels[0] ?? "", block2]));
}
function lastArgument(sections, name) {
  for (const { scope, body } of sections.toReversed()) {
    const attribute = attributeNamed(body, name);
    if (attribute) return { attribute, value: scope.valueOf(attribute) };
  }
  return void 0;
}

// src/deployments/terragrunt/names.ts
import { posix as posix5 } from "node:path";

// src/deployments/terragrunt/inputs.ts
function inputsOf(config) {
  const { evaluation, own, place } = config;
  let inputs = inputsOfFile(own, evaluation);
  if (place.autoInclude)
    inputs = mergeValues(inputs, inputsIn(place.autoInclude, evaluation), "shallow");
  for (const include of config.mergedIncludes.toReversed()) {
    const strategy = include.strategy === "shallow" ? "shallow" : "appendLists";
    inputs = mergeValues(includedInputs(include, evaluation), inputs, strategy);
  }
  return inputs;
}
function includedInputs({ scope, strategy }, evaluation) {
  return scope && strategy ? inputsOfFile(scope, evaluation) : UNREADABLE_VALUES;
}
function inputsOfFile(scope, evaluation) {
  const { body, problem } = scope.file;
  if (problem && !attributeNamed(body, "inputs")) return UNREADABLE_VALUES;
  return inputsIn({ scope, body }, evaluation);
}
function inputsIn({ scope, body }, evaluation) {
  const attribute = attributeNamed(body, "inputs");
  return attribute ? entriesOf(attribute.value, scope, evaluation) : NO_VALUES;
}
function entriesOf(written, scope, evaluation) {
  const node = unwrap(written);
  const entriesOfArgument = (argument) => entriesOf(argument, scope, evaluation);
  if (node.kind === "call" && node.name === "merge" && !node.spread)
    return mergeAll(node.args.map(entriesOfArgument), "shallow");
  if (node.kind === "object" && node.entries.every(({ key }) => literalString(key) !== void 0))
    return literalEntries(node.entries, scope, evaluation);
  const tracked = scope.track(node, node, "inputs");
  const { entries, isIncomplete } = entriesOfValue(evaluation.use(tracked), node);
  const sources = () => sourcesOf(tracked.provenance);
  return {
    entries: new Map([...entries].map(([name, entry]) => [name, { ...entry, sources }])),
    isIncomplete
  };
}
function literalEntries(written, scope, evaluation) {
  const entries = written.map((span) => {
    const name = literalString(span.key) ?? "";
    const tracked = scope.track(span.value, span, name);
    const sources = () => sourcesOf(tracked.provenance);
    return [name, { value: evaluation.use(tracked), span, sources }];
  });
  return { entries: new Map(entries), isIncomplete: false };
}
function entriesOfValue(value, span) {
  const operation = value.kind === "opaque" ? value.operation : void 0;
  if (operation?.kind !== "call" || operation.name !== "merge") return writtenValuesOf(value, span);
  const parts = operation.args.map((argument) => entriesOfValue(argument, span));
  return mergeAll(parts, "shallow");
}
function sourcesOf(provenance) {
  return provenance.upstream().flatMap(({ span }) => span ?? []);
}
function inputsValue({ entries, isIncomplete }, path) {
  const known = object(new Map([...entries].map(([name, { value }]) => [name, value])));
  return isIncomplete ? opaqueDerived(mapOf(ANY), `inputs of ${path}`, [known]) : known;
}

// src/deployments/terragrunt/names.ts
function namesIn(file, config) {
  const fromConfig = (read) => () => {
    config.evaluation.current.dependsOnConfig = true;
    return read();
  };
  const locals = localsOf(file);
  const names = /* @__PURE__ */ new Map([
    ["local", () => locals],
    ["include", fromConfig(() => exposedIncludes(config))],
    ["dependency", fromConfig(() => dependenciesOf(config))],
    ["feature", fromConfig(() => featuresOf(file, config))],
    ["values", () => valuesFor(file, config)]
  ]);
  if (isStackFile(file.path))
    for (const name of ["unit", "stack", "dependency"]) names.set(name, () => opaque(ANY, name));
  return names;
}
function localsOf(file) {
  const { locals, file: parsed } = file;
  if (parsed.problem && locals.length === 0) return opaque(ANY, `locals of ${parsed.source.path}`);
  return file.argumentsOf(locals);
}
function exposedIncludes(config) {
  const exposed = config.includes.filter(({ isExposed }) => isExposed);
  const read = ({ name, scope }) => {
    if (!scope) return opaque(ANY, `include.${name}`);
    const sections = [{ scope, body: scope.file.body }];
    return membersOf2(scope, sections, config, () => inputsOfFile(scope, config.evaluation));
  };
  const [first] = exposed;
  if (first?.name === "" && config.includes.length === 1) return read(first);
  return namespaceOf(
    exposed.map((include) => [include.name, include]),
    read
  );
}
function configMembers(config) {
  return membersOf2(config.own, config.sections, config, () => inputsOf(config));
}
function membersOf2(file, sections, config, inputs) {
  const members = new Map(
    sections.flatMap(({ scope, body }) => [...scope.argumentsOf(body.attributes)])
  );
  const argumentsOf = ({ scope, body }) => scope.argumentsOf(body.attributes);
  for (const type of ["terraform", "remote_state", "dependencies"]) {
    const blocks = blocksIn(sections, type);
    const all = new Map(blocks.flatMap((block2) => [...argumentsOf(block2)]));
    if (blocks.length > 0) members.set(type, () => all);
  }
  for (const type of ["generate", "feature", "unit", "stack"]) {
    const blocks = lastByLabel(blocksIn(sections, type));
    if (blocks.size > 0) members.set(type, () => namespaceOf(blocks, argumentsOf));
  }
  if (members.has("inputs") || file.file.problem)
    members.set("inputs", () => inputsValue(inputs(), file.file.source.path));
  members.set(isStackFile(file.path) ? "local" : "locals", () => localsOf(file));
  members.set("dependency", () => dependenciesOf(config));
  return members;
}
function featuresOf(file, config) {
  const sections = file === config.own ? config.sections : [{ scope: file, body: file.file.body }];
  return namespaceOf(lastByLabel(blocksIn(sections, "feature")), ({ scope, body }) => {
    const value = () => scope.argument(body, "default") ?? error("a flag has no default");
    return /* @__PURE__ */ new Map([["value", value]]);
  });
}
function valuesFor(file, config) {
  const { evaluation } = config;
  const given = evaluation.mountAt(file.folder)?.values;
  if (given) return evaluation.use(given);
  const written = evaluation.parse(posix5.join(file.folder, VALUES_FILE));
  return written ? file.argumentsOf(written.body.attributes) : error("there are no values");
}
function dependenciesOf(config) {
  const byLabel = /* @__PURE__ */ new Map();
  const isDeep = ({ scope }) => config.includes.some((include) => include.scope === scope && include.strategy === "deep");
  for (const block2 of config.blocks("dependency")) {
    const label = block2.body.labels[0] ?? "";
    byLabel.set(label, [...memo(byLabel, label, () => []).filter(isDeep), block2]);
  }
  if (byLabel.size === 0 && config.isIncomplete) return opaque(ANY, "dependency");
  return namespaceOf(byLabel, (blocks) => dependency(blocks, config));
}
function dependency(blocks, config) {
  const allOf = (name) => blocks.flatMap(({ scope, body }) => scope.argument(body, name) ?? []);
  const last = (name) => allOf(name).at(-1);
  const fromState = (member) => {
    const path = knownString(last("config_path"));
    const target = path && config.evaluation.realPath(posix5.resolve(config.folder, path));
    return opaque(ANY, `${target ?? blocks[0]?.body.labels[0] ?? ""} ${member}`);
  };
  const outputs = () => {
    const enabled = last("enabled");
    const usesMocks = isTrue(last("skip_outputs")) || enabled?.kind === "bool" && !enabled.value;
    const mocks = usesMocks ? allOf("mock_outputs") : [];
    if (mocks.length === 0) return fromState("outputs");
    return mocks.reduce((earlier, later) => merged(earlier, later, "appendLists"));
  };
  return new Map([
    ...blocks.flatMap(({ scope, body }) => [...scope.argumentsOf(body.attributes)]),
    ["outputs", outputs],
    ["inputs", () => fromState("inputs")]
  ]);
}

// src/deployments/terragrunt/path-functions.ts
import { posix as posix6 } from "node:path";
var relative = (from, to) => posix6.relative(from, to) || ".";
function configFolder({ config }) {
  config.evaluation.current.dependsOnConfig = true;
  return config.folder;
}
function unitFolder({ config }) {
  config.evaluation.current.dependsOnUnit = true;
  return config.place.unitFolder;
}
function pathFunction(path) {
  return { params: [], returns: STRING, run: (_, site) => string(path(site)) };
}
function includeFunction(path) {
  const run = ([name], site) => {
    const { file, config } = site;
    const { includes } = config;
    const folder = configFolder(site);
    if (file !== config.own || includes.length === 0) return string(path(file.folder, folder));
    const chosen = includes.length === 1 ? includes[0] : includes.find((it) => it.name === knownString(name));
    if (!chosen) return error("the name of an include is needed");
    if (!chosen.scope) return opaque(STRING, `${site.node.name} of include.${chosen.name}`);
    return string(path(chosen.scope.folder, folder));
  };
  return { params: [], variadic: { type: STRING }, returns: STRING, run };
}
function foldersAbove(folder) {
  const folders = [];
  for (let at = posix6.dirname(folder); isWithin(at, CHECKOUT); at = posix6.dirname(at))
    folders.push(at);
  return folders;
}
function findInParentFolders([name, fallback], site) {
  const folders = foldersAbove(configFolder(site));
  const within = (names2) => folders.flatMap((folder) => names2.map((it) => posix6.join(folder, it)));
  if (name?.kind === "opaque") {
    const chosen = chooseAmong(within(spellingsOf(name)), site.config);
    return chosen === void 0 ? void 0 : string(chosen);
  }
  const names = name && textOf(name) !== "" ? [textOf(name)] : UNIT_FILES;
  const found = within(names).find((path) => site.config.evaluation.find(path));
  if (found !== void 0) return string(found);
  return fallback ?? error("no parent folder holds the file");
}
var PATH_FUNCTIONS = {
  get_terragrunt_dir: pathFunction(configFolder),
  get_original_terragrunt_dir: pathFunction(unitFolder),
  get_repo_root: pathFunction(() => CHECKOUT),
  get_path_from_repo_root: pathFunction((site) => relative(CHECKOUT, configFolder(site))),
  get_path_to_repo_root: pathFunction((site) => relative(configFolder(site), CHECKOUT)),
  get_parent_terragrunt_dir: includeFunction((included) => included),
  path_relative_to_include: includeFunction((included, including) => relative(included, including)),
  path_relative_from_include: includeFunction(
    (included, including) => relative(including, included)
  ),
  find_in_parent_folders: {
    params: [],
    variadic: { type: STRING, takes: "anything" },
    returns: STRING,
    run: findInParentFolders
  },
  // What the repository's own folder is called depends on who checks it out.
  basename: {
    params: [{ type: STRING }],
    returns: STRING,
    run: ([given]) => {
      const path = textOf(given);
      if (posix6.isAbsolute(path) && posix6.resolve(path) === CHECKOUT) return void 0;
      return string(posix6.basename(path) || posix6.normalize(path));
    }
  },
  abspath: {
    params: [{ type: STRING }],
    returns: STRING,
    run: ([given], site) => {
      const path = textOf(given);
      return string(posix6.resolve(posix6.isAbsolute(path) ? "/" : unitFolder(site), path));
    }
  }
};

// src/deployments/terragrunt/reading-functions.ts
import { posix as posix7 } from "node:path";
var A_PATH = { type: STRING, takes: "anything" };
var ANY_VALUE = { type: ANY, takes: "anything", nullable: true };
var MISSING = error("there is no such file");
function pathFromConfig(given, { config }) {
  const isAbsolute = given?.kind === "string" && posix7.isAbsolute(given.value);
  if (!isAbsolute) config.evaluation.current.dependsOnConfig = true;
  return given && chooseFile(given, config.folder, config);
}
function configFileAt(path, evaluation) {
  const entry = evaluation.find(path);
  if (!entry?.isFolder) return entry && path;
  return UNIT_FILES.map((name) => posix7.join(path, name)).find((it) => evaluation.find(it));
}
function readTerragruntConfig([given, fallback], site) {
  const { evaluation } = site.config;
  const named = pathFromConfig(given, site);
  if (named === void 0 || evaluation.realPath(named) === void 0) return void 0;
  const path = configFileAt(named, evaluation);
  if (path === void 0) return fallback ?? MISSING;
  return evaluation.use(evaluation.shared.configs.get(path) ?? readForUnit(path, site));
}
var readsByEvaluation = /* @__PURE__ */ new WeakMap();
function readForUnit(path, site) {
  const { evaluation, place } = site.config;
  const reads = memo(readsByEvaluation, evaluation, () => /* @__PURE__ */ new Map());
  const key = `${place.unitFolder}
${path}`;
  const known = reads.get(key);
  if (known) return known;
  if (reads.has(key)) throw new LimitExceeded("it reads a file that is reading it");
  reads.set(key, void 0);
  const tracked = evaluation.track(void 0, () => configValue(path, site));
  tracked.provenance.dependsOnConfig = false;
  reads.set(key, tracked);
  if (!tracked.provenance.dependsOnUnit) evaluation.shared.configs.set(path, tracked);
  return tracked;
}
function configValue(path, { config: reader, openConfig: openConfig2 }) {
  const file = reader.evaluation.parse(path);
  if (!file) return MISSING;
  const config = openConfig2({ path, file, unitFolder: reader.place.unitFolder });
  if (path.endsWith(VALUES_FILE)) return wholeValue(config.own.argumentsOf(file.body.attributes));
  return wholeValue(configMembers(config));
}
var decodedForms = /* @__PURE__ */ new WeakMap();
function readTfvarsFile([given], site) {
  const path = pathFromConfig(given, site);
  if (path === void 0) return void 0;
  const file = site.config.evaluation.parse(path);
  if (!file) return MISSING;
  if (file.problem) return void 0;
  const value = asJson(wholeValue(site.file.argumentsOf(file.body.attributes)));
  if (!isConcrete(value)) return void 0;
  const text = string(toJson(value));
  decodedForms.set(text, value);
  return text;
}
function callBuiltIn(name, args, site) {
  const spec = FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name);
  return spec && callFunction(name, spec, args, site);
}
function besideFile(name, kind) {
  const run = ([given, ...rest], site) => {
    const { evaluation } = site.config;
    const isInHome = given?.kind === "string" && given.value.startsWith("~");
    const path = given && !isInHome ? chooseFile(given, site.file.folder, site.config) : void 0;
    const real = path === void 0 ? void 0 : evaluation.realPath(path);
    if (path === void 0 || real === void 0) return void 0;
    if (kind === "folder") evaluation.note({ kind: "read", path: `${real}/` });
    else if (!evaluation.find(path) && kind === "file") return MISSING;
    return callBuiltIn(name, [string(absolute(real)), ...rest], site);
  };
  const returns = (FILE_FUNCTIONS.get(name) ?? PARSING_FUNCTIONS.get(name))?.returns ?? ANY;
  return { params: [A_PATH], variadic: ANY_VALUE, returns, run, ownMarks: true };
}
function namingFile(result) {
  const run = ([given], site) => {
    const path = pathFromConfig(given, site);
    if (path !== void 0) site.config.evaluation.find(path);
    return given && result(given);
  };
  return { params: [A_PATH], returns: STRING, run };
}
var READING_FUNCTIONS = {
  read_terragrunt_config: {
    params: [A_PATH],
    variadic: ANY_VALUE,
    returns: ANY,
    run: readTerragruntConfig
  },
  read_tfvars_file: { params: [A_PATH], returns: STRING, run: readTfvarsFile },
  sops_decrypt_file: namingFile(() => void 0),
  mark_as_read: namingFile((path) => path),
  jsondecode: {
    params: [ANY_VALUE],
    returns: ANY,
    ownMarks: true,
    run: (args, site) => (args[0] && decodedForms.get(args[0])) ?? callBuiltIn("jsondecode", args, site)
  },
  file: besideFile("file", "file"),
  templatefile: besideFile("templatefile", "file"),
  fileexists: besideFile("fileexists", "test"),
  fileset: besideFile("fileset", "folder"),
  ...Object.fromEntries(DIGESTS.map((name) => [name, besideFile(name, "test")]))
};

// src/deployments/terragrunt/functions.ts
var external = (returns) => ({
  params: [],
  variadic: { type: ANY, nullable: true },
  returns
});
var impure = {
  ...external(STRING),
  run: (_, { node, config }) => {
    config.evaluation.current.dependsOnUnit = true;
    return opaque(STRING, `${node.name}() at ${node.file.path} ${node.start}`);
  }
};
var commands = (names) => ({
  params: [],
  returns: listOf(STRING),
  run: () => list(
    STRING,
    names.split(" ").map((name) => string(name))
  )
});
var OTHER_FUNCTIONS = {
  get_env: external(STRING),
  run_cmd: external(STRING),
  get_platform: external(STRING),
  get_working_dir: external(STRING),
  get_terraform_command: external(STRING),
  get_terraform_cli_args: external(listOf(STRING)),
  get_terragrunt_source_cli_flag: external(STRING),
  get_default_retryable_errors: external(listOf(STRING)),
  get_aws_account_id: external(STRING),
  get_aws_account_alias: external(STRING),
  get_aws_caller_identity_arn: external(STRING),
  get_aws_caller_identity_user_id: external(STRING),
  timestamp: impure,
  uuid: impure,
  bcrypt: impure,
  get_terraform_commands_that_need_vars: commands("apply console destroy import plan push refresh"),
  get_terraform_commands_that_need_input: commands("apply import init plan refresh"),
  get_terraform_commands_that_need_parallelism: commands("apply plan destroy"),
  get_terraform_commands_that_need_locking: commands(
    "apply destroy import plan refresh taint untaint"
  ),
  constraint_check: {
    params: [{ type: STRING }, { type: STRING }],
    returns: BOOL,
    run: ([version, constraint]) => bool(satisfies(textOf(version), textOf(constraint)))
  },
  deep_merge: {
    params: [],
    variadic: { type: ANY, nullable: true, takes: "shape" },
    returns: ANY,
    run: (maps) => maps.filter(({ kind }) => kind !== "null").reduce((earlier, later) => merged(earlier, later, "appendLists"), object(/* @__PURE__ */ new Map()))
  }
};
var FUNCTIONS = new Map(
  Object.entries({ ...PATH_FUNCTIONS, ...READING_FUNCTIONS, ...OTHER_FUNCTIONS })
);
function surroundingsOf(config) {
  const open2 = (place) => openConfig(config.evaluation, place);
  return {
    names: (file) => namesIn(file, config),
    call: (args, site, file) => {
      const { name } = site.node;
      const spec = FUNCTIONS.get(name);
      return spec && callFunction(name, spec, args, { ...site, file, config, openConfig: open2 });
    }
  };
}
function openConfig(evaluation, place) {
  return new Config(evaluation, place, surroundingsOf).loadIncludes();
}

// src/deployments/terragrunt/stack.ts
import { posix as posix13 } from "node:path";

// src/deployments/terragrunt/source.ts
import { posix as posix8 } from "node:path";
var REGISTRY_SOURCE = /^tfr:\/\/([^/]*)\/([^?]+)(?:\?(.*))?$/;
var REMOTE_SOURCE = /^([\w+]+:|[\w.-]+@|[\w-]+(\.[\w-]+)+\/)/;
function locateSource(given, folders, evaluation) {
  const spellings = spellingsOf(given);
  const [folder, ...others] = new Set(
    spellings.flatMap((text) => localFolder(text, folders, evaluation) ?? [])
  );
  if (folder !== void 0 && others.length === 0) return { kind: "local", folder };
  if (given.kind !== "string" || !REMOTE_SOURCE.test(given.value)) return { kind: "external" };
  return { kind: "external", ...moduleAddress(given.value) };
}
function localFolder(source, folders, evaluation) {
  const [address = "", query = ""] = source.split("?");
  const isGit = address.startsWith("git::");
  if (address.includes(OPAQUE_PART) || isGit && query.includes("ref=")) return void 0;
  const path = address.replace(/^(git::|file::)?(file:\/\/)?/, "");
  if (REMOTE_SOURCE.test(path) && isGit) return void 0;
  const found = folders.map((folder) => posix8.resolve(folder, path)).find((it) => evaluation.find(it)?.isFolder);
  return found === void 0 ? void 0 : evaluation.realPath(found);
}
function moduleAddress(source) {
  const [, host, name, query] = REGISTRY_SOURCE.exec(source) ?? [];
  if (name === void 0) return { source };
  const version = new URLSearchParams(query).get("version") ?? void 0;
  return { source: host ? `${host}/${name}` : name, version };
}

// src/deployments/terragrunt/unit.ts
import { posix as posix12 } from "node:path";

// src/deployments/terragrunt/generated-files.ts
import { posix as posix9 } from "node:path";
var GENERATED = "a generate block";
var UNKNOWN_FILE = "generated-by-terragrunt.tf";
var OPAQUE_FUNCTION = "provider::terragrunt::opaque";
var PLACEHOLDER = /__opaque_(\w+?)__/g;
function generatedFiles(config, own) {
  const generators = new Map(config.sections.flatMap(generatorsIn));
  const files = [...generators.values()].flatMap(
    (it) => generatedFile(it, config.evaluation) ?? []
  );
  if (!config.isIncomplete) return files;
  return [
    ...files,
    { name: UNKNOWN_FILE, file: unreadable(UNKNOWN_FILE), span: own, skipsIfExists: true }
  ];
}
function generatesData(config) {
  return config.sections.flatMap(generatorsIn).some(([, { argument }]) => !isConfigFile(knownString(argument("path")) ?? ""));
}
function generatorsIn({ scope, body }) {
  const blocks = body.blocks.filter(({ type }) => type === "generate").map((block2) => [
    block2.labels[0] ?? "",
    { span: block2, argument: (name) => scope.argument(block2, name) }
  ]);
  const span = attributeNamed(body, "generate");
  if (!span) return blocks;
  const value = scope.valueOf(span);
  const entries = isMapping(value) ? [...value.entries] : [["", value]];
  const written = entries.map(([label, entry]) => [
    label,
    { span, argument: (name) => isMapping(entry) ? entry.entries.get(name) : entry }
  ]);
  return [...blocks, ...written];
}
function generatedFile({ span, argument }, evaluation) {
  const disable = argument("disable");
  const contents = argument("contents");
  if (isTrue(disable) || !contents) return void 0;
  const path = knownString(argument("path"));
  const name = path === void 0 ? UNKNOWN_FILE : posix9.normalize(path);
  if (name.includes("/") || !(isConfigFile(name) || isVariableFile(name))) return void 0;
  const isCertain = path !== void 0 && disable?.kind !== "opaque";
  return {
    name,
    file: isCertain ? fileWith(name, contents, evaluation) : unreadable(name),
    span: contents.origin?.file.remote === void 0 ? contents.origin ?? span : span,
    skipsIfExists: knownString(argument("if_exists")) === "skip"
  };
}
function fileWith(name, contents, evaluation) {
  const source = contents.origin?.file;
  const isCopy = source !== void 0 && source.text === knownString(contents) && posix9.extname(source.path) === posix9.extname(name) && isOverrideFile(source.path) === isOverrideFile(name);
  const copied = isCopy ? evaluation.parse(absolute(source.path)) : void 0;
  if (copied) return copied;
  const text = withPlaceholders(contents);
  return memo(evaluation.shared.generated, `${name}
${text}`, () => parseGenerated(name, text));
}
function withPlaceholders(value) {
  if (value.kind === "string") return value.value;
  if (value.kind === "opaque" && value.operation.kind === "template")
    return value.operation.parts.map(withPlaceholders).join("");
  return `__opaque_${hashOf(value).toString(36)}__`;
}
function withOpaqueCalls(text) {
  const lexer = new Lexer(text);
  return text.replace(PLACEHOLDER, (_, hash, offset) => {
    while (lexer.end <= offset && lexer.type !== "end") lexer.next();
    const call = `${OPAQUE_FUNCTION}("${hash}")`;
    const isInCode = lexer.start <= offset;
    return isInCode ? call : `\${${call}}`;
  });
}
function parseGenerated(name, text) {
  const isJson = name.endsWith(".json");
  if (isJson && text.search(PLACEHOLDER) >= 0) return unreadable(name);
  const source = new SourceFile(name, withOpaqueCalls(text), GENERATED);
  try {
    const { body, error: error2 } = parseFile(source);
    return error2 ? { ...unreadable(name), source, body } : { source, body };
  } catch (error2) {
    if (error2 instanceof UnreadableFile) return unreadable(name);
    throw error2;
  }
}
function unreadable(name) {
  return skippedFile(new SourceFile(name, "", GENERATED), "its text could not be worked out");
}

// src/deployments/terragrunt/unit-layers.ts
import { posix as posix10 } from "node:path";
var UNREADABLE = { assignments: /* @__PURE__ */ new Map(), isIncomplete: true };
var VARIABLE_OPTION = /^--?(var|var-file)(?:=(.*))?$/s;
function rootInputsOf(config, folder) {
  const extras = [...lastByLabel(blocksIn(config.blocks("terraform"), "extra_arguments")).values()];
  const planned = extras.filter(appliesToPlan);
  const environment = mergeAll(planned.map(environmentOf), "shallow");
  const inputs = inputsOf(config);
  const { first, later } = folder.autoLoaded();
  const workspace = knownString(environment.entries.get("TF_WORKSPACE")?.value);
  return {
    workspace: workspace ? { name: workspace, evidence: "stated" } : void 0,
    layers: [
      layerOfValues(inputs, "environment"),
      layerOfEnvironment(environment),
      ...first.map(layerOf),
      nullsIn(inputs),
      ...later.map(layerOf),
      ...planned.flatMap((block2) => commandLineLayers(block2, config, folder))
    ]
  };
}
function nullsIn({ entries }) {
  const nulls = [...entries].filter(([, { value }]) => value.kind === "null");
  return layerOfValues({ entries: new Map(nulls), isIncomplete: false }, "value");
}
function appliesToPlan(block2) {
  return wordsOf(block2, "commands").some(({ text }) => text === "plan" || text === OPAQUE_PART);
}
function environmentOf({ scope, body }) {
  const attribute = attributeNamed(body, "env_vars");
  return attribute ? writtenValuesOf(scope.valueOf(attribute), attribute) : NO_VALUES;
}
function wordsOf({ scope, body }, name) {
  const span = attributeNamed(body, name);
  const list2 = span && scope.valueOf(span);
  if (!list2 || list2.kind === "null") return [];
  return (isSequence(list2) ? list2.items : [list2]).map((value) => {
    const [text = OPAQUE_PART, ...others] = spellingsOf(value);
    return { text: others.length > 0 ? OPAQUE_PART : text, value, span };
  });
}
function commandLineLayers(block2, config, folder) {
  const fileLayer = (text, ifMissing) => {
    const isOpaque = text.includes(OPAQUE_PART);
    const path = isOpaque ? chooseAmong([posix10.resolve(config.folder, text)], config) : text;
    if (path === void 0) return [UNREADABLE];
    const file = folder.read(path);
    return file ? [layerOf(file)] : ifMissing;
  };
  const required = (text) => fileLayer(text, [UNREADABLE]);
  return [
    ...optionLayers(wordsOf(block2, "arguments"), required),
    ...wordsOf(block2, "required_var_files").flatMap(({ text }) => required(text)),
    ...wordsOf(block2, "optional_var_files").flatMap(({ text }) => fileLayer(text, []))
  ];
}
function optionLayers(words, fileLayer) {
  return words.flatMap((word, position) => {
    if (word.text.startsWith(OPAQUE_PART)) return [UNREADABLE];
    const [, option, attached] = VARIABLE_OPTION.exec(word.text) ?? [];
    const operand = attached === void 0 ? words[position + 1] : { ...word, text: attached };
    if (option === void 0 || !operand) return [];
    return option === "var" ? [variableLayer(operand)] : fileLayer(operand.text);
  });
}
function variableLayer({ text, value: whole, span }) {
  const [name = "", ...rest] = text.split("=");
  if (name.includes(OPAQUE_PART)) return UNREADABLE;
  const given = rest.join("=");
  const value = given.includes(OPAQUE_PART) ? opaqueDerived(STRING, "-var", [whole]) : string(given, whole.origin);
  return { assignments: /* @__PURE__ */ new Map([[name, { kind: "environment", value, span }]]) };
}

// src/deployments/terragrunt/working-folder.ts
import { posix as posix11 } from "node:path";
var WorkingFolder = class {
  /** Both folders are real paths. `moduleFolder` is undefined for a module from elsewhere. */
  constructor(evaluation, unitFolder2, moduleFolder, generated) {
    this.evaluation = evaluation;
    this.unitFolder = unitFolder2;
    this.moduleFolder = moduleFolder;
    this.#folders = [.../* @__PURE__ */ new Set([moduleFolder ?? unitFolder2, unitFolder2])];
    for (const folder of this.#folders) evaluation.note({ kind: "read", path: `${folder}/` });
    const present = this.#names();
    for (const file of generated)
      if (!file.skipsIfExists || !present.includes(file.name)) this.#generated.set(file.name, file);
  }
  evaluation;
  unitFolder;
  moduleFolder;
  #generated = /* @__PURE__ */ new Map();
  /** Real paths. A later folder's files replace an earlier one's. */
  #folders;
  /** The configuration files that the module does not have by itself. */
  addedFiles() {
    const copied = this.moduleFolder === this.unitFolder ? [] : [...this.evaluation.list(this.unitFolder).keys()];
    const names = new Set([...copied, ...this.#generated.keys()].filter(isConfigFile));
    return [...names].flatMap((name) => {
      const file = this.read(name);
      return file ? [{ ...file, name, generatedAt: this.#generated.get(name)?.span }] : [];
    });
  }
  /** `terraform.tfvars` and its JSON twin come first, and the `*.auto.tfvars` files later. */
  autoLoaded() {
    const names = [...new Set(this.#names())].filter(isAutoLoaded).sort();
    const isLater = (name) => name.includes(".auto.tfvars");
    const readAll = (group) => group.flatMap((it) => this.read(it) ?? []);
    return {
      first: readAll(names.filter((name) => !isLater(name))),
      later: readAll(names.filter(isLater))
    };
  }
  /** Reads a path as Terraform would in this folder. */
  read(path) {
    const generated = this.#generated.get(posix11.normalize(path));
    if (generated) return generated.file;
    for (const folder of this.#folders.toReversed()) {
      const file = this.evaluation.parse(posix11.resolve(absolute(folder), path));
      if (file) return file;
    }
    return void 0;
  }
  #names() {
    const copied = this.#folders.flatMap((folder) => [...this.evaluation.list(folder).keys()]);
    return [...copied, ...this.#generated.keys()];
  }
};

// src/deployments/terragrunt/unit.ts
var ACTIONS_WITH_PLAN = /* @__PURE__ */ new Set(["plan", "all", "all_except_output"]);
function unitOf(config) {
  const { evaluation, place } = config;
  const { source: file } = place.file;
  const start = startOf(file);
  const unitFolder2 = posix12.dirname(file.path);
  const { revision } = evaluation.repository.reader;
  config.evaluateLocals();
  const hasOwnFiles = [...evaluation.list(unitFolder2).keys()].some(isConfigFile);
  const { source, span } = sourceOf(config, unitFolder2, hasOwnFiles, start);
  const moduleFolder = source.kind === "local" ? source.folder : void 0;
  const generated = generatedFiles(config, start);
  const folder = new WorkingFolder(evaluation, unitFolder2, moduleFolder, generated);
  const unit = {
    name: posix12.relative(CHECKOUT, config.folder) || ".",
    source: "terragrunt",
    root: moduleFolder ?? unitFolder2,
    externalModule: source.kind === "local" ? void 0 : { source: source.source, version: source.version, span },
    definedIn: [file.path],
    copiedFolder: moduleFolder === unitFolder2 ? void 0 : { revision, folder: unitFolder2 },
    mayMakeFiles: mayMakeFiles(config),
    addedFiles: folder.addedFiles(),
    ...rootInputsOf(config, folder)
  };
  const isEmpty = moduleFolder === unitFolder2 && !hasOwnFiles && unit.addedFiles?.length === 0;
  return isEmpty || isExcluded(config) ? void 0 : unit;
}
function sourceOf(config, unitFolder2, hasOwnFiles, start) {
  const written = lastArgument(config.blocks("terraform"), "source");
  if (written && !isBlank(written.value)) {
    const folders = [config.folder, absolute(unitFolder2)];
    const source = locateSource(written.value, folders, config.evaluation);
    return { source, span: written.attribute };
  }
  if (config.isIncomplete && !hasOwnFiles) return { source: { kind: "external" }, span: start };
  return { source: { kind: "local", folder: unitFolder2 }, span: start };
}
function mayMakeFiles(config) {
  const terraform = config.blocks("terraform");
  const hooks = ["before_hook", "after_hook"].flatMap((type) => blocksIn(terraform, type));
  return hooks.length > 0 || config.isIncomplete || generatesData(config);
}
var isBlank = (value) => value.kind === "null" || knownString(value) === "";
function isExcluded(config) {
  if (isTrue(config.own.argument(config.place.file.body, "skip"))) return true;
  const exclude = config.blocks("exclude").at(-1);
  if (!exclude || !isTrue(exclude.scope.argument(exclude.body, "if"))) return false;
  const actions = exclude.scope.argument(exclude.body, "actions");
  return actions !== void 0 && elementsOf(actions).some(includesPlan);
}
var includesPlan = (action) => ACTIONS_WITH_PLAN.has(knownString(action));

// src/deployments/terragrunt/stack.ts
var MOST_MEMBERS = 1e4;
var DEEPEST_STACK = 16;
var StackExpansion = class {
  units = [];
  /** The real paths of the unit and stack files that were copied. */
  copied = /* @__PURE__ */ new Set();
  #members = 0;
  /** `outer` is the provenance of the stack itself, which is part of each of its units'. */
  expand(stack, outer, depth = 0) {
    const { evaluation } = stack;
    const locals = evaluation.track(void 0, () => stack.evaluateLocals());
    outer.add(locals.provenance);
    const blocks = ["unit", "stack"].flatMap((type) => [
      ...lastByLabel(stack.blocks(type)).values()
    ]);
    for (const block2 of blocks) {
      if (++this.#members > MOST_MEMBERS) return;
      const member = evaluation.track(void 0, () => this.#member(block2, stack, outer, depth));
      this.units.push(member);
    }
  }
  /** A nested stack adds its own units, and gives undefined. */
  #member(block2, stack, outer, depth) {
    const { evaluation } = stack;
    evaluation.current.add(outer);
    const folder = folderOf(block2, stack);
    if (this.#members === MOST_MEMBERS || depth === DEEPEST_STACK) {
      const note = `the stack has ${MOST_MEMBERS} units or more, or ${DEEPEST_STACK} levels`;
      evaluation.note({ kind: "skipped", span: block2.body, note, isLimit: true });
      return unreadUnit(block2, folder);
    }
    const config = this.#copy(block2, stack, folder);
    if (!config) return unreadUnit(block2, folder);
    if (block2.body.type === "stack") {
      this.expand(config, evaluation.current, depth + 1);
      return void 0;
    }
    const unit = unitOf(config);
    return unit && { ...unit, definedIn: [block2.body.file.path] };
  }
  /** The member's configuration in its new folder. Undefined if its source is not local. */
  #copy(block2, stack, at) {
    const { scope, body } = block2;
    const { evaluation } = stack;
    const written = attributeNamed(body, "values");
    const values = written && scope.track(written.value, written, `values of ${body.labels.join()}`);
    if (values) evaluation.use(values);
    const given = scope.argument(body, "source");
    const folders = [stack.folder, absolute(posix13.dirname(body.file.path))];
    const source = given && locateSource(given, folders, evaluation);
    if (source?.kind !== "local") return void 0;
    evaluation.mount({ at, from: source.folder, values });
    const path = body.type === "stack" ? posix13.join(at, STACK_FILE) : configFileAt(at, evaluation);
    const file = path === void 0 ? void 0 : evaluation.parse(path);
    if (path === void 0 || !file) return void 0;
    this.copied.add(file.source.path);
    const [autoInclude] = blocksIn([block2], "autoinclude");
    return openConfig(evaluation, { path, file, unitFolder: at, autoInclude });
  }
};
function folderOf({ scope, body }, stack) {
  const path = knownString(scope.argument(body, "path")) ?? body.labels.join();
  const isBeside = isTrue(scope.argument(body, "no_dot_terragrunt_stack"));
  return posix13.resolve(stack.folder, isBeside ? "." : STACK_FOLDER, path);
}
function unreadUnit({ body }, folder) {
  const span = attributeNamed(body, "source") ?? body;
  return {
    name: posix13.relative(CHECKOUT, folder),
    source: "terragrunt",
    root: posix13.dirname(body.file.path),
    externalModule: { source: void 0, span },
    definedIn: [body.file.path],
    layers: []
  };
}

// src/deployments/terragrunt/finder.ts
var TERRAGRUNT_ITEMS = /* @__PURE__ */ new Set([
  ...["inputs", "locals", "include", "terraform", "remote_state", "generate"],
  ...["dependency", "dependencies", "feature", "exclude", "unit", "stack"]
]);
var TerragruntFinder = class {
  constructor(repository) {
    this.repository = repository;
    const files = repository.files.filter(isHclFile);
    const present = new Set(files);
    this.entries = files.filter(
      (path) => isStackFile(path) || isUnitFile(path) && !present.has(`${path}.json`)
    );
    repository.reader.revision.prefetch(files.filter((path) => !isOtherToolsHcl(path)));
  }
  repository;
  entries;
  #shared = new SharedResults();
  #expanded = /* @__PURE__ */ new Map();
  #included;
  #catalog;
  owns(path) {
    if (!isHclFile(path) || isOtherToolsHcl(path)) return false;
    if (isUnitFile(path) || isStackFile(path)) return true;
    const body = this.repository.reader.readUnconfirmed(path)?.body;
    const names = [...body?.attributes ?? [], ...body?.blocks ?? []].map(
      (item) => "type" in item ? item.type : item.name
    );
    return names.some((name) => TERRAGRUNT_ITEMS.has(name));
  }
  async read(entry) {
    if (this.#isPartOfOthers(entry)) return { deployments: [], reads: /* @__PURE__ */ new Set() };
    const { units, provenance } = this.#expand(entry);
    const deployments = [];
    const replay = () => void expand(entry, this.repository, new SharedResults());
    for (const { result, provenance: provenance2 } of units) {
      if (result) deployments.push({ ...await this.#deploymentOf(result, provenance2), replay });
    }
    const facts = [provenance, ...units.map((unit) => unit.provenance)].flatMap(
      (it) => it.allFacts()
    );
    return { deployments, reads: new Set(factsOfKind(facts, "read").map(({ path }) => path)) };
  }
  #expand(entry) {
    const known = this.#expanded.get(entry);
    if (known) return known;
    const expanded = expand(entry, this.repository, this.#shared);
    if (isStackFile(entry)) this.#expanded.set(entry, expanded);
    return expanded;
  }
  /** Whether a file is only included by units, or only copied by stacks. */
  #isPartOfOthers(entry) {
    const file = this.repository.reader.readUnconfirmed(entry);
    if (!file || this.#lacksValues(file) || this.#catalogFiles().has(entry)) return true;
    const hasInclude = file.body.blocks.some(({ type }) => type === "include");
    return !hasInclude && this.#includedFiles().has(entry);
  }
  #lacksValues({ body, source }) {
    if (!allAttributes(body).some(({ value }) => needsValues(value))) return false;
    const siblings = this.repository.reader.revision.list(posix14.dirname(source.path));
    return !siblings.some(({ name }) => name === VALUES_FILE);
  }
  #catalogFiles() {
    this.#catalog ??= new Set(
      this.entries.filter(isStackFile).flatMap((stack) => [...this.#expand(stack).copied])
    );
    return this.#catalog;
  }
  #includedFiles() {
    this.#included ??= new Set(
      this.entries.flatMap((entry) => {
        const includes = open(entry, new Evaluation(this.repository, this.#shared))?.includes ?? [];
        return includes.flatMap(({ scope }) => scope?.file.source.path ?? []);
      })
    );
    return this.#included;
  }
  async #deploymentOf(unit, provenance) {
    const facts = provenance.allFacts();
    const parsed = new Set(factsOfKind(facts, "parsed").map(({ path }) => path));
    return {
      ...unit,
      inputFiles: await this.repository.reader.readAll([...parsed]),
      decoded: factsOfKind(facts, "decoded").map(({ data }) => data),
      events: factsOfKind(facts, "event").map(({ event }) => event),
      skipped: factsOfKind(facts, "skipped"),
      inferredFiles: [...new Set(factsOfKind(facts, "inferred").map(({ path }) => path))]
    };
  }
};
function expand(entry, repository, shared) {
  const evaluation = new Evaluation(repository, shared);
  const { current: provenance } = evaluation;
  const config = open(entry, evaluation);
  const stack = new StackExpansion();
  if (config && isStackFile(entry)) stack.expand(config, provenance);
  else if (config) {
    const unit = evaluation.track(void 0, () => unitOf(config));
    unit.provenance.add(provenance);
    stack.units.push(unit);
  }
  return { units: stack.units, copied: stack.copied, provenance };
}
function open(entry, evaluation) {
  const path = absolute(entry);
  const file = evaluation.parse(path);
  return file && openConfig(evaluation, { path, file, unitFolder: posix14.dirname(path) });
}
function needsValues(node) {
  if (node.kind === "variable") return node.name === "values";
  if (node.kind === "call" && ["try", "can"].includes(node.name)) return false;
  if (node.kind === "for" && [node.keyName, node.valueName].includes("values"))
    return needsValues(node.collection);
  return childrenOf(node).some(needsValues);
}
export {
  TerragruntFinder
};
