import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  secretsSpelledIn
} from "./chunk-CXSPKKRH.js";
import {
  isFactName,
  isPublicName,
  isSecretEntry,
  isSecretName,
  mayBeSecretEntry
} from "./chunk-HKXIWGE4.js";
import {
  Budget,
  CALL_ARGUMENTS,
  META_ARGUMENTS,
  Plan,
  SPLAT_ITEM,
  Scope,
  addressOf,
  asLiteralText,
  assembleModule,
  attributeNamed,
  childrenOf,
  declaredMarks,
  elementsOf,
  formatNumber,
  innerBlock,
  isConfigFile,
  isMapping,
  isSequence,
  literalString,
  memo,
  nestedType,
  parseExpression,
  planObservers,
  referenceAt,
  schemaOf,
  string,
  textOf,
  unwrap
} from "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";

// src/secrets/broken-files.ts
var MARK = /\b(?:sensitive|ephemeral)\b/;
var BLOCK_HEADER = /^\s*[\w-]+(?:\s+"[\w-]*")+\s*\{?\s*$/;
var STRING = /"[^"]*"?|'[^']*'?/g;
function addBrokenParts({ configuration, inputFiles }, found) {
  for (const file of inputFiles) {
    if (file.problem) hide(file, { file: file.source, start: 0, end: Infinity }, found);
  }
  for (const file of configuration.modules.flatMap(({ files }) => files)) {
    if (!file.problem) continue;
    for (const part of unparsedParts(file))
      if (file.problem.kind === "encoding" || mayHoldSecret(part)) hide(file, part, found);
    const { source, problem } = file;
    const line = source.lineText(source.lineAt(problem.span.start));
    if (holdsLiteral(line)) hide(file, problem.span, found);
  }
}
function unparsedParts({ source, body }) {
  const blocks = source.path.endsWith(".json") ? [] : body.blocks;
  const starts = [0, ...blocks.map(({ end }) => end)];
  return starts.map((start, at) => ({
    file: source,
    start,
    end: blocks[at]?.start ?? source.text.length
  }));
}
function mayHoldSecret(part) {
  const text = textOf(part);
  return MARK.test(text) || (text.match(/[\w-]+/g) ?? []).some(isSecretName);
}
function holdsLiteral(line) {
  if (BLOCK_HEADER.test(line)) return false;
  const strings = line.replace(/"\$\{(.*)\}"/, "$1").match(STRING) ?? [];
  return strings.some((string2) => /[\p{L}\p{N}].{3}/u.test(string2)) || /\d{5}/.test(line);
}
function hide({ source, problem }, part, found) {
  found.addSpan({ ...part, end: Math.min(part.end, source.text.length) });
  if (!problem || problem.span.start < part.start || problem.span.start > part.end) return;
  const line = source.lineText(source.lineAt(problem.span.start));
  const value = line.slice(line.search(/[=:]/) + 1);
  for (const [, quoted = ""] of problem.message.matchAll(/"([^"]{2,})"/g))
    if (value.includes(quoted)) found.strings.add(quoted);
}

// src/secrets/demand.ts
var ANY_ELEMENT = 0;
var KEYS = 1;
var MARKED = { path: [], isByName: false, mayBePublic: false };
var NAMED = { ...MARKED, isByName: true };
var POSSIBLY_PUBLIC = { ...MARKED, mayBePublic: true };
var LONGEST_PATH = 8;
function inside(demand, ...steps) {
  return { ...demand, path: [...steps, ...demand.path].slice(0, LONGEST_PATH) };
}
function onElement(demand, key) {
  const [step, ...rest] = demand.path;
  if (step === KEYS) return void 0;
  if (typeof step === "string" && key !== void 0 && step !== key) return void 0;
  return step === void 0 ? demand : { ...demand, path: rest };
}
function onIngredient(demand) {
  return { ...demand, path: [], mayBePublic: true };
}
function stepFor(key) {
  const name = literalString(key);
  return name === void 0 || /^\d+$/.test(name) ? ANY_ELEMENT : name;
}
var names = (list) => new Set(list.split(" "));
var KEEP_SHAPE = names(
  "merge concat coalesce coalescelist try tolist tomap distinct compact sort reverse setunion setintersection sensitive nonsensitive ephemeralasnull"
);
var SUMMARISE = names("length can contains index alltrue anytrue fileexists issensitive range");
function onArguments(call, demand) {
  const name = call.name.replace(/^core::/, "");
  const byPosition = ofSelectingFunction(name, call, demand);
  return call.args.map((argument, at) => {
    const demands = byPosition ? byPosition[at] ?? [] : ofArgument(name, call, argument, demand);
    const isSpread = call.spread && at === call.args.length - 1;
    return isSpread ? demands.map((it) => inside(it, ANY_ELEMENT)) : demands;
  });
}
function ofArgument(name, call, argument, demand) {
  if (KEEP_SHAPE.has(name)) return [demand];
  if (SUMMARISE.has(name)) return [];
  if (name === "jsonencode" || name === "yamlencode") return [onIngredient(demand)];
  if (call.args.length === 1) return [{ ...demand, path: [] }];
  const isOffset = argument.kind === "literal" && typeof argument.value === "number";
  return isOffset ? [] : [onIngredient(demand)];
}
function ofSelectingFunction(name, call, demand) {
  const onKeys = demand.path[0] === KEYS;
  const element = onElement(demand);
  const anyElement = element ? [inside(element, ANY_ELEMENT)] : [];
  const whole = { ...demand, path: [] };
  switch (name) {
    case "lookup":
      return [[inside(demand, stepFor(call.args[1]))], [], [demand]];
    case "element":
    case "one":
      return [[inside(demand, ANY_ELEMENT)]];
    case "slice":
    case "setsubtract":
      return [[demand]];
    case "toset":
      return [[onKeys ? whole : demand]];
    case "keys":
      return [[inside(whole, KEYS)]];
    case "values":
      return [anyElement];
    case "zipmap":
      return [onKeys ? [whole] : [], anyElement];
    case "flatten":
      return [[demand, inside(demand, ANY_ELEMENT), inside(demand, ANY_ELEMENT, ANY_ELEMENT)]];
    case "setproduct":
      return call.args.map(() => element ? [element] : []);
    default:
      return void 0;
  }
}

// src/secrets/places.ts
var topOf = (module) => ({ module, names: /* @__PURE__ */ new Map() });
function topOfInputFile(file, root) {
  return topOf(assembleModule(root, [file]));
}
function withName(place, name, role, collection) {
  return { ...place, names: new Map([...place.names, [name, { role, collection, place }]]) };
}
function insideLoop(place, { keyName, valueName, collection }) {
  const names2 = new Map(place.names).set(valueName, { role: "element", collection, place });
  if (keyName !== void 0) names2.set(keyName, { role: "key", collection, place });
  return { ...place, names: names2 };
}
function insideBlock(place, block) {
  const forEach = attributeNamed(block, "for_each");
  if (!forEach) return place;
  const iterator = attributeNamed(block, "iterator");
  const name = block.type === "dynamic" ? block.labels[0] : "each";
  return withName(
    place,
    (iterator && addressOf(iterator.value)) ?? name ?? "",
    "pair",
    forEach.value
  );
}

// src/secrets/definitions.ts
function definitionsIn(configuration, planned, inputFiles) {
  const { modules, targets } = configuration;
  const callers = /* @__PURE__ */ new Map();
  for (const module of modules) {
    for (const call of module.calls.values()) {
      const target = targets.get(call);
      if (typeof target === "object") memo(callers, target, () => []).push({ module, call });
    }
  }
  const byDeployment = new Map(planned.map((inputs) => [inputs.deployment, inputs]));
  const plans = [...byDeployment.values()].map(
    (inputs) => new Plan({ ...inputs, budget: new Budget(), opaqueInputs: "none", skip: () => {
    } })
  );
  return { configuration, plans, inputFiles, callers };
}
function scopeOf(module, plan) {
  return module === plan.root.module ? plan.root : new Scope(new Plan(plan.inputs), module, void 0);
}
function evaluateIn(module, node, { plans }) {
  for (const plan of plans) scopeOf(module, plan).inspect(node);
}
function definitionsOf(address, module, demand, definitions) {
  const [kind, name = ""] = address.split(".");
  if (kind === "var") return ofVariable(name, module, demand, definitions);
  if (kind === "local") {
    const node = module.locals.get(name)?.value;
    return { expressions: node ? [{ node, place: topOf(module), demand }] : [], values: [] };
  }
  const call = kind === "module" ? module.calls.get(name) : void 0;
  const target = call && definitions.configuration.targets.get(call);
  if (typeof target === "object") return { expressions: ofOutputs(target, demand), values: [] };
  const block = module.resources.get(address)?.block;
  return { expressions: block ? ofArguments(block, topOf(module), demand) : [], values: [] };
}
function ofVariable(name, module, demand, definitions) {
  const { configuration, plans, callers } = definitions;
  const expressions = [];
  const values = [];
  const add = (node, place = topOf(module)) => {
    if (node) expressions.push({ node, place, demand });
  };
  const block = module.variables.get(name);
  add(block && attributeNamed(block, "default")?.value);
  const type = block && attributeNamed(block, "type")?.value;
  if (demand.path.length === 0) add(type);
  for (const caller of callers.get(module) ?? []) {
    const place = insideBlock(topOf(caller.module), caller.call.block);
    for (const { value } of argumentsFor(name, caller.call, module)) add(value, place);
  }
  if (module !== configuration.root) return { expressions, values };
  expressions.push(...inInputFiles(name, demand, definitions));
  expressions.push(...inStacks(name, demand, definitions));
  const layers = new Set(plans.flatMap(({ inputs }) => inputs.deployment.layers));
  for (const assignment of [...layers].flatMap(({ assignments }) => assignments.get(name) ?? [])) {
    const given = partsOf(assignment);
    add(given.node);
    if (given.value) values.push(given.value);
  }
  return { expressions, values };
}
function partsOf(assignment) {
  if ("attribute" in assignment) return { node: assignment.attribute.value };
  if ("value" in assignment) return { value: assignment.value };
  const { text } = assignment;
  return { node: parseExpression(text), value: string(text.text.normalize("NFC")) };
}
function argumentsFor(name, { block }, { variables }) {
  const argument = attributeNamed(block, name);
  if (argument) return [argument];
  return block.attributes.filter((it) => !variables.has(it.name) && !CALL_ARGUMENTS.has(it.name));
}
function inInputFiles(name, demand, definitions) {
  const { configuration, inputFiles } = definitions;
  const byArgument = /* @__PURE__ */ new Map([
    ["inputs", inside(demand, name)],
    ["env_vars", inEnvironment(name, demand)],
    [name, demand]
  ]);
  return inputFiles.flatMap((file) => {
    const terraform = file.body.blocks.filter(({ type }) => type === "terraform");
    const extraArguments = terraform.flatMap(({ blocks }) => blocks);
    const attributes = [file.body, ...extraArguments].flatMap((body) => body.attributes);
    return attributes.flatMap(({ name: argument, value: node }) => {
      const wanted = byArgument.get(argument);
      return wanted ? [{ node, place: topOfInputFile(file, configuration.root), demand: wanted }] : [];
    });
  });
}
var STACK_SECTIONS = [
  [],
  ["overrides"],
  ["terraform"],
  ["terraform", "overrides"],
  ["components", "terraform", ANY_ELEMENT]
];
function inStacks(name, demand, { configuration, plans }) {
  const demands = STACK_SECTIONS.flatMap((section) => [
    inside(demand, ...section, "vars", name),
    inside(inEnvironment(name, demand), ...section, "env")
  ]);
  const stacks = new Set(plans.flatMap(({ inputs }) => inputs.deployment.decoded ?? []));
  const place = topOf(configuration.root);
  return [...stacks].flatMap(
    ({ tree }) => demands.map((it) => ({ node: tree, place, demand: it }))
  );
}
function inEnvironment(name, demand) {
  return { ...demand, path: [`TF_VAR_${name}`] };
}
function onMember(demand, name) {
  const at = demand.path.slice(0, 2).indexOf(name);
  return at < 0 ? void 0 : { ...demand, path: demand.path.slice(at + 1) };
}
function ofOutputs(module, whole) {
  return [...module.outputs].flatMap(([name, block]) => {
    const node = attributeNamed(block, "value")?.value;
    const demand = onMember(whole, name);
    return node && demand ? [{ node, place: topOf(module), demand }] : [];
  });
}
function ofArguments(block, outer, whole) {
  const place = insideBlock(outer, block);
  const own = block.attributes.flatMap(({ name, value: node }) => {
    const demand = onMember(whole, name) ?? (name === "input" && onMember(whole, "output"));
    return demand ? [{ node, place, demand }] : [];
  });
  const nested = block.blocks.flatMap((inner) => {
    const demand = block.type === "dynamic" ? whole : onMember(whole, nestedType(inner));
    return demand ? ofArguments(inner, place, demand) : [];
  });
  return [...own, ...nested];
}

// src/secrets/other-tools.ts
var ToolReplay = class {
  constructor(recording) {
    this.recording = recording;
  }
  recording;
  /** What each reference gave. Syntax alone cannot follow one such as `include.root.locals.x`. */
  references = /* @__PURE__ */ new Map();
  /** What Terragrunt passes as text, which it joins or cuts outside any expression. */
  passedTexts = /* @__PURE__ */ new Set();
  #recorded = /* @__PURE__ */ new Set();
  /** The units of a stack share one replay. */
  #replayed = /* @__PURE__ */ new Set();
  /** This must come before the plans, since a text is traced to where it is first met. */
  record(deployment) {
    const { replay, layers } = deployment;
    if (!replay || this.#recorded.has(deployment)) return;
    this.#recorded.add(deployment);
    for (const assignment of layers.flatMap(({ assignments }) => [...assignments.values()])) {
      const passed = assignment.kind === "environment" && asLiteralText(assignment.value);
      if (passed && passed.kind === "string") this.passedTexts.add(passed.value);
    }
    if (this.#replayed.has(replay)) return;
    this.#replayed.add(replay);
    planObservers.run(() => this.#newObserver(), replay);
  }
  #newObserver() {
    const record = this.recording.newObserver();
    return (node, value, depth) => {
      if (node.kind === "attribute") memo(this.references, node, () => /* @__PURE__ */ new Set()).add(value);
      record(node, value, depth);
    };
  }
};

// src/secrets/recording.ts
var LEAST_WEIGHT_REMEMBERED = 8;
var COMPUTING = /* @__PURE__ */ new Set([
  "call",
  "template",
  "templateLoop",
  "binary",
  "unary"
]);
var READING = /^(?:core::)?(?:file|templatefile|templatestring|(?:json|yaml|csv)decode)$/;
var isReading = (node) => node.kind === "call" && READING.test(node.name);
function scalarText(value) {
  if (value.kind === "string") return value.value;
  return value.kind === "number" ? formatNumber(value.value) : void 0;
}
var Recording = class {
  /** The steps that computed a new text or read one, in order. */
  steps = [];
  /** The steps of each call that reads or decodes text. */
  readings = /* @__PURE__ */ new Map();
  /** The values met under a key such as `password`, which may itself have been computed. */
  underSecretKeys = /* @__PURE__ */ new Set();
  texts = /* @__PURE__ */ new Set();
  #visited = /* @__PURE__ */ new WeakSet();
  #results = /* @__PURE__ */ new Map();
  /** The keys that are in `texts`, and under which no value is a secret. */
  #plainKeys = /* @__PURE__ */ new Set();
  /** One plan may ask another for a value, so each counts depth with an observer of its own. */
  newObserver() {
    const pending = [];
    return (node, value, depth) => {
      const finished = { node, value, depth };
      const newTexts = [];
      this.#collect(value, newTexts);
      const isNewReading = isReading(node) && this.#isNewResult(finished);
      if (isNewReading || newTexts.length > 0 && COMPUTING.has(node.kind)) {
        const step = { node, value, operands: operandsAt(pending, depth), newTexts };
        this.steps.push(step);
        if (isNewReading) memo(this.readings, node, () => []).push(step);
      }
      while ((pending.at(-1)?.depth ?? 0) > depth) pending.pop();
      if (depth > 0) pending.push(finished);
    };
  }
  #isNewResult({ node, value }) {
    const results = memo(this.#results, node, () => /* @__PURE__ */ new Set());
    const result = scalarText(value) ?? value.origin ?? value;
    return results.size < results.add(result).size;
  }
  #collect(value, newTexts) {
    const text = scalarText(value);
    if (text !== void 0) this.#addText(text, newTexts);
    else if (isSequence(value) && this.#isFirstVisit(value))
      for (const item of value.items) this.#collect(item, newTexts);
    else if (isMapping(value) && this.#isFirstVisit(value)) {
      for (const key of value.entries.keys()) this.#addKey(key, value, newTexts);
      for (const element of value.entries.values()) this.#collect(element, newTexts);
    }
  }
  /** To go through a small collection again costs less than to remember it. */
  #isFirstVisit(collection) {
    if (collection.weight < LEAST_WEIGHT_REMEMBERED) return true;
    if (this.#visited.has(collection)) return false;
    this.#visited.add(collection);
    return true;
  }
  #addText(text, newTexts) {
    if (this.texts.size < this.texts.add(text).size) newTexts.push(text);
  }
  #addKey(key, mapping, newTexts) {
    if (this.#plainKeys.has(key)) return;
    this.#addText(key, newTexts);
    const value = mapping.entries.get(key);
    if (!value || !mayBeSecretEntry(key)) {
      this.#plainKeys.add(key);
      return;
    }
    const siblingTexts = () => elementsOf(mapping).flatMap((it) => it !== value && it.kind === "string" ? it.value : []);
    if (isSecretEntry(key, siblingTexts)) this.underSecretKeys.add(value);
  }
};
function operandsAt(pending, depth) {
  const start = pending.findLastIndex((it) => it.depth <= depth) + 1;
  return pending.slice(start).filter((it) => it.depth === depth + 1);
}

// src/secrets/secret-text.ts
var FEWEST_DIGITS = 5;
var SecretText = class {
  /** The expressions whose whole value is secret. */
  nodes = /* @__PURE__ */ new Set();
  /** No line that one of these touches may be shown. */
  spans = [];
  /** The files that hold one of the spans. */
  files = /* @__PURE__ */ new Set();
  strings = /* @__PURE__ */ new Set();
  addSpan(span) {
    this.spans.push(span);
    this.files.add(span.file);
  }
  /** Returns whether the string or number could tell a reader anything. */
  addScalar(scalar, demand) {
    const text = String(scalar);
    if (text.trim() === "" || text === "true" || text === "false") return false;
    const isSmallNumber = typeof scalar === "number" && text.length < FEWEST_DIGITS;
    if (isSmallNumber && (demand.isByName || demand.mayBePublic)) return false;
    this.strings.add(text);
    return true;
  }
  addLiteral(node, demand) {
    const scalar = node.kind === "literal" ? node.value : textOf(node);
    if (scalar === null || typeof scalar === "boolean" || !this.addScalar(scalar, demand)) return;
    this.nodes.add(node);
    this.addSpan(node);
    this.strings.add(textOf(node).replace(/^"(.*)"$/s, "$1"));
  }
};

// src/secrets/sources.ts
import { posix } from "node:path";

// src/secrets/trace-back.ts
var MOST_DEMANDS = 64;
var NAME_LIKE = /^[\p{L}_ ./-]*\d{0,2}$/u;
var TYPE_KEYWORD = /^(?:string|number|bool|any|list|map|set)$/;
var BackTrace = class {
  constructor(definitions, recording, tools, found) {
    this.definitions = definitions;
    this.recording = recording;
    this.tools = tools;
    this.found = found;
  }
  definitions;
  recording;
  tools;
  found;
  #demands = /* @__PURE__ */ new Map();
  #queue = [];
  /** Declares that an expression's value, or a part of it, is secret. `finish` does the work. */
  follow(node, place, wanted) {
    if (!wanted) return;
    const earlier = memo(this.#demands, node, () => /* @__PURE__ */ new Set());
    const demand = earlier.size < MOST_DEMANDS ? wanted : { ...wanted, path: [] };
    const key = JSON.stringify(demand);
    if (earlier.has(key)) return;
    earlier.add(key);
    this.#queue.push({ node, place, demand });
  }
  followReference(address, module, demand) {
    const { expressions, values } = definitionsOf(address, module, demand, this.definitions);
    for (const it of expressions) this.follow(it.node, it.place, it.demand);
    for (const value of values) this.followValue(value, module, demand);
  }
  /** The same for a value, which may have been computed and so have no syntax. */
  followValue(value, module, demand) {
    if (!demand) return;
    if (isData(value.origin)) this.follow(value.origin, topOf(module), demand);
    if (value.kind === "string" || value.kind === "number") {
      if (demand.path.length === 0) this.found.addScalar(value.value, demand);
    } else if (isMapping(value)) {
      for (const [key, element] of value.entries)
        this.followValue(element, module, onEntry(demand, key));
    } else {
      for (const element of elementsOf(value)) this.followValue(element, module, onElement(demand));
    }
  }
  finish() {
    for (let next = this.#queue.pop(); next; next = this.#queue.pop())
      this.#visit(next.node, next.place, next.demand);
  }
  #visit(node, place, demand) {
    switch (node.kind) {
      case "literal":
      case "longNumber":
        if (demand.path.length === 0) this.found.addLiteral(node, demand);
        break;
      case "wrapped":
        this.follow(node.inner, place, demand);
        break;
      case "tuple":
        for (const item of node.items) this.follow(item, place, onElement(demand));
        break;
      case "object":
        this.#visitObject(node, place, demand);
        break;
      case "conditional":
        this.follow(node.whenTrue, place, demand);
        this.follow(node.whenFalse, place, demand);
        break;
      case "for":
        this.#visitLoop(node, place, demand);
        break;
      case "call":
        this.#visitCall(node, place, demand);
        break;
      default:
        this.#visitTraversal(node, place, demand);
    }
  }
  #visitTraversal(node, place, demand) {
    switch (node.kind) {
      case "variable":
        if (place.names.has(node.name)) this.#followLoopName(place.names.get(node.name), demand);
        else if (demand.path.length === 0 && lacksQuotes(node)) this.found.addLiteral(node, demand);
        break;
      case "splatItem":
        this.#followLoopName(place.names.get(SPLAT_ITEM), demand);
        break;
      case "splat":
        this.follow(
          node.each,
          withName(place, SPLAT_ITEM, "element", node.source),
          onElement(demand)
        );
        break;
      case "index":
        this.follow(node.source, place, inside(demand, stepFor(node.key)));
        break;
      case "attribute":
        this.#visitAttribute(node, place, demand);
        break;
      default:
        this.#visitOperation(node, place, demand);
    }
  }
  #visitAttribute(node, place, demand) {
    if (demand.mayBePublic && demand.path.length === 0 && isPublicName(node.name)) return;
    for (const value of this.tools.references.get(node) ?? [])
      this.followValue(value, place.module, demand);
    const isBound = node.source.kind === "variable" && place.names.has(node.source.name);
    const address = isBound ? void 0 : referenceAt(node);
    if (address === void 0) this.follow(node.source, place, inside(demand, node.name));
    else this.followReference(address, place.module, demand);
  }
  /** A template or an operator. */
  #visitOperation(node, place, demand) {
    const isTest = node.kind === "binary" && !"+-*/%".includes(node.operator);
    if (isTest || demand.path.length > 0) return;
    this.found.nodes.add(node);
    for (const child of childrenOf(node)) this.follow(child, place, onIngredient(demand));
  }
  #visitObject({ entries }, place, demand) {
    const isWhollyMarked = demand.path.length === 0 && !demand.isByName;
    for (const { key, value } of entries) {
      const name = literalString(key);
      const isKeySecret = demand.path[0] === KEYS || isWhollyMarked && !NAME_LIKE.test(name ?? "");
      if (isKeySecret) this.follow(key, place, { ...demand, path: [] });
      this.follow(value, place, onEntry(demand, name));
    }
  }
  #visitLoop(node, place, demand) {
    const inner = insideLoop(place, node);
    if (node.key && demand.path[0] === KEYS) this.follow(node.key, inner, { ...demand, path: [] });
    const element = onElement(demand);
    this.follow(node.value, inner, element && node.grouped ? onElement(element) : element);
  }
  #followLoopName(name, demand) {
    if (!name) return;
    const { role, collection, place } = name;
    if (role === "key" || role === "pair" && demand.path[0] === "key") {
      if (!demand.mayBePublic) this.follow(collection, place, { ...demand, path: [KEYS] });
      return;
    }
    const element = role === "pair" ? onElement(demand, "value") : demand;
    this.follow(collection, place, element && inside(element, ANY_ELEMENT));
  }
  #visitCall(node, place, demand) {
    if (isReading(node)) {
      if (!this.recording.readings.has(node)) evaluateIn(place.module, node, this.definitions);
      const steps = this.recording.readings.get(node) ?? [];
      for (const step of steps) this.#followReading(node, step, place, demand);
      const isSettled = steps.length > 0 && steps.every(({ operands }) => isWritten(operands[0]));
      if (node.name.endsWith("file") || demand.path.length > 0 && isSettled) return;
    }
    if (demand.path.length === 0) this.found.nodes.add(node);
    const demands = onArguments(node, demand);
    for (const [at, argument] of node.args.entries())
      for (const each of demands[at] ?? []) this.follow(argument, place, each);
  }
  #followReading(call, { value, operands }, place, demand) {
    if (call.name.endsWith("decode")) {
      this.followValue(value, place.module, demand);
      return;
    }
    this.followValue(value, place.module, { ...demand, path: [] });
    const template = operands[call.args.length]?.node;
    const [, variables] = call.args;
    if (template && variables) {
      this.follow(template, topOf(place.module), { ...demand, path: [] });
      this.follow(variables, place, onIngredient(demand));
    }
    const file = value.origin?.file;
    if (!file) return;
    if (!template) this.found.addSpan(value.origin);
    for (const decoding of [...this.recording.readings.values()].flat()) {
      const tree = decoding.value.origin;
      if (isData(tree) && tree.file === file && !template)
        this.follow(tree, place, { ...demand, path: [] });
    }
  }
};
function onEntry(demand, key) {
  const isInherited = demand.path.length === 0 && demand.isByName;
  return isInherited && key !== void 0 && isFactName(key) ? void 0 : onElement(demand, key);
}
function lacksQuotes({ name, file }) {
  return isConfigFile(file.path) && !TYPE_KEYWORD.test(name);
}
var isWritten = (operand) => operand?.value.origin !== void 0;
function isData(origin) {
  if (!origin || !("kind" in origin)) return false;
  return origin.kind === "literal" || origin.kind === "tuple" || origin.kind === "object";
}

// src/secrets/sources.ts
var Sources = class {
  constructor(definitions, trace) {
    this.definitions = definitions;
    this.trace = trace;
  }
  definitions;
  trace;
  /** YAML aliases share nodes. */
  #scanned = /* @__PURE__ */ new Set();
  inConfiguration() {
    const { configuration, plans, inputFiles } = this.definitions;
    const [plan] = plans;
    if (!plan) return;
    for (const module of configuration.modules) this.#inModule(scopeOf(module, plan));
    for (const file of inputFiles) {
      const { source, body } = file;
      const place = topOfInputFile(file, configuration.root);
      this.#inBody(body, place, void 0);
      if (!isSecretFile(source)) continue;
      for (const { name, value } of body.attributes)
        if (!isFactName(name)) this.trace.follow(value, place, NAMED);
    }
  }
  inValues({ readings, underSecretKeys }) {
    const { configuration, plans } = this.definitions;
    const { root } = configuration;
    for (const value of underSecretKeys) this.trace.followValue(value, root, NAMED);
    const trees = [
      ...[...readings.values()].flat().map(({ value }) => value.origin),
      ...plans.flatMap(({ inputs }) => inputs.deployment.decoded ?? []).map(({ tree }) => tree)
    ];
    for (const tree of trees.filter(isData)) {
      this.#inExpression(tree, topOf(root));
      if (isSecretFile(tree.file)) this.trace.follow(tree, topOf(root), NAMED);
    }
  }
  #inModule(scope) {
    const { module } = scope;
    const resources = new Map([...module.resources.values()].map((it) => [it.block, it]));
    for (const block of module.blocks) {
      const resource = resources.get(block);
      this.#inBlock(block, topOf(module), resource && schemaOf(resource, scope));
      if (block.type === "variable" || block.type === "output") this.#inDeclaration(block, module);
    }
  }
  #inDeclaration(block, module) {
    const [name = ""] = block.labels;
    const isMarked = declaredMarks(block) !== 0;
    if (!isMarked && !isSecretName(name)) return;
    const demand = isMarked ? MARKED : NAMED;
    const output = block.type === "output" ? attributeNamed(block, "value")?.value : void 0;
    if (!output) {
      this.trace.followReference(`var.${name}`, module, demand);
      return;
    }
    const mayBePublic = !["attribute", "index"].includes(unwrap(output).kind);
    this.trace.follow(output, topOf(module), { ...demand, mayBePublic });
  }
  #inBlock(block, outer, schema) {
    if (block.type === "required_providers") return;
    this.#inBody(block, insideBlock(outer, block), schema);
  }
  #inBody({ attributes, blocks }, place, schema) {
    this.#inEntries(attributes, place);
    for (const { name, value } of attributes)
      for (const demand of sensitiveParts(name, schema)) this.trace.follow(value, place, demand);
    for (const block of blocks) {
      const type = nestedType(block);
      const inner = type === "content" ? schema : schema?.blocks.get(type)?.block;
      this.#inBlock(block, place, inner);
      if (isSecretName(type)) this.#inSecretBlock(block, place);
    }
  }
  #inSecretBlock(block, outer) {
    const place = insideBlock(outer, block);
    for (const { name, value } of block.attributes) {
      const isContent = !META_ARGUMENTS.has(name) && name !== "iterator" && !isFactName(name);
      if (isContent) this.trace.follow(value, place, { ...NAMED, mayBePublic: true });
    }
    for (const inner of block.blocks) this.#inSecretBlock(inner, place);
  }
  #inEntries(entries, place) {
    let labels;
    for (const { name, value } of entries) {
      const siblingTexts = () => {
        labels ??= entries.filter((it) => isSecretName(labelOf(it.value)));
        return labels.filter((it) => it.name !== name).map((it) => labelOf(it.value));
      };
      if (isSecretEntry(name ?? "", siblingTexts)) this.trace.follow(value, place, NAMED);
      this.#inExpression(value, place);
    }
  }
  #inExpression(node, place) {
    if (node.kind === "literal" || this.#scanned.has(node)) return;
    this.#scanned.add(node);
    if (node.kind === "object") {
      const entries = node.entries.map(({ key, value }) => ({ name: labelOf(key), value }));
      for (const { key } of node.entries) this.#inExpression(key, place);
      this.#inEntries(entries, place);
      return;
    }
    if (node.kind === "call") this.#inCall(node, place);
    this.#inComparison(node, place);
    const [first, ...rest] = childrenOf(node);
    if (first) this.#inExpression(first, place);
    for (const child of rest) this.#inExpression(child, placeWithin(node, place));
  }
  #inCall(call, place) {
    const name = call.name.replace(/^core::/, "");
    if (name === "sensitive") this.trace.follow(call, place, MARKED);
    if (name !== "get_env" && name !== "lookup") return;
    const [key, fallback] = call.args.slice(name === "lookup" ? 1 : 0);
    if (key && fallback && isSecretName(labelOf(key))) this.trace.follow(fallback, place, NAMED);
  }
  /** What a secret is compared with, or looked up among, is a candidate for its value. */
  #inComparison(node, place) {
    const candidate = { ...NAMED, mayBePublic: true };
    if (node.kind === "index" && readsSecret(node.key, place))
      this.trace.follow(node.source, place, inside(candidate, KEYS));
    if (node.kind !== "binary" || node.operator !== "==" && node.operator !== "!=") return;
    if (readsSecret(node.left, place)) this.trace.follow(node.right, place, candidate);
    if (readsSecret(node.right, place)) this.trace.follow(node.left, place, candidate);
  }
};
function readsSecret(expression, { module }) {
  const node = unwrap(expression);
  if (node.kind !== "attribute") return false;
  const variable = referenceAt(node)?.startsWith("var.") && module.variables.get(node.name);
  return isSecretName(node.name) || (variable ? declaredMarks(variable) !== 0 : false);
}
function placeWithin(node, place) {
  if (node.kind === "for") return insideLoop(place, node);
  return node.kind === "splat" ? withName(place, SPLAT_ITEM, "element", node.source) : place;
}
function labelOf(expression) {
  const node = unwrap(expression);
  const parts = node.kind === "template" ? node.parts : [node];
  return parts.map((part) => literalString(part) ?? "").join("");
}
function isSecretFile({ path }) {
  return isSecretName(posix.basename(path));
}
function sensitiveParts(name, schema) {
  const attribute = schema?.attributes.get(name);
  if (attribute?.sensitive) return [POSSIBLY_PUBLIC];
  const nested = attribute && innerBlock(attribute);
  if (!nested) return [];
  const steps = attribute.nested?.nesting === "single" ? [] : [ANY_ELEMENT];
  return [...nested.attributes.keys()].flatMap(
    (inner) => sensitiveParts(inner, nested).map((demand) => inside(demand, ...steps, inner))
  );
}

// src/secrets/trace-forward.ts
var WORD = /[\p{L}\p{N}]+/gu;
var MEASURING = /* @__PURE__ */ new Set(["length", "index", "range"]);
var FEWEST_DIGITS2 = 3;
var SHORTEST_SEARCHED = 4;
function traceForward(recording, passedTexts, found) {
  const trace = new ForwardTrace(passedTexts, found);
  for (const text of recording.texts) trace.readSpelledSecrets(text);
  for (const step of recording.steps) trace.take(step);
}
var ForwardTrace = class {
  constructor(passedTexts, found) {
    this.passedTexts = passedTexts;
    this.found = found;
  }
  passedTexts;
  found;
  /** For each text that is secret only in part, the rest of it. */
  #publicParts = /* @__PURE__ */ new Map();
  #containers = /* @__PURE__ */ new WeakMap();
  readSpelledSecrets(text) {
    const secrets = new Set(secretsSpelledIn(text));
    if (secrets.size === 0 || this.found.strings.has(text)) return;
    for (const secret of secrets) this.found.strings.add(secret);
    const secretWords = new Set([...secrets].flatMap(wordsIn));
    const rest = wordsIn(text).filter((word) => !secretWords.has(word));
    this.#publicParts.set(text, rest.join(" "));
  }
  take(step) {
    const { node, value, operands } = step;
    if (node.kind === "call" && MEASURING.has(node.name)) return;
    const tree = decodedTree(step);
    if (tree && tree.file.path !== "") return;
    if (tree && this.found.files.has(tree.file)) this.#hideTemplateOf(step);
    if (this.found.nodes.has(node) && scalarText(value) !== void 0) {
      for (const text of step.newTexts) this.#addWhollySecret(text);
      return;
    }
    if (!operands.some((operand) => this.#holdsSecret(operand.value))) return;
    if (value.kind === "error") this.#takeFailure(value.fault, operands);
    else if (node.kind === "template" && value.kind === "string") this.#takeTemplate(step);
    else this.#takeComputed(step, tree);
  }
  /** What is made of the public parts of its operands alone stays public. */
  #takeComputed({ operands, newTexts }, tree) {
    const texts = [...newTexts, ...isData(tree) ? literalsIn(tree) : []];
    const publicWords = new Set(operands.flatMap((it) => wordsIn(this.#remainderOf(it.value))));
    for (const text of texts)
      if (wordsIn(text).some((word) => !publicWords.has(word))) this.found.strings.add(text);
  }
  /** A secret that is read as a template may be quoted as the name of a variable. */
  #takeFailure(fault, [template]) {
    const isSecret = template !== void 0 && this.#holdsSecret(template.value);
    if (isSecret && fault.kind === "missingTemplateVariable") this.found.strings.add(fault.name);
  }
  #addWhollySecret(text) {
    this.found.strings.add(text);
    this.#publicParts.delete(text);
  }
  #takeTemplate({ operands, newTexts }) {
    const parts = operands.map(
      ({ value }) => this.#holdsSecret(value) ? ` ${this.#remainderOf(value)} ` : scalarText(value) ?? ""
    );
    for (const text of newTexts) {
      if (this.found.strings.has(text)) continue;
      this.found.strings.add(text);
      const secretWords = new Set(secretsSpelledIn(text).flatMap(wordsIn));
      const rest = wordsIn(parts.join("")).filter((word) => !secretWords.has(word));
      this.#publicParts.set(text, rest.join(" "));
    }
  }
  /** Computed text has no lines of its own, so its secrets may be on any line of its template. */
  #hideTemplateOf({ operands }) {
    const template = operands[0]?.value.origin;
    if (template) this.found.addSpan(template);
  }
  #remainderOf(value) {
    return this.#publicParts.get(scalarText(value) ?? "") ?? "";
  }
  #holdsSecret(value) {
    const text = scalarText(value);
    if (text !== void 0) return this.#isSecretScalar(value, text);
    return memo(this.#containers, value, () => {
      const keys = isMapping(value) ? [...value.entries.keys()] : [];
      if (keys.some((key) => this.found.strings.has(key))) return true;
      return elementsOf(value).some((element) => this.#holdsSecret(element));
    });
  }
  /** No step shows how such a text was made, so it is searched. */
  #isPassedWithSecret(text) {
    if (!this.passedTexts.has(text)) return false;
    const isInText = (secret) => text.includes(secret) || text.includes(JSON.stringify(secret).slice(1, -1));
    return [...this.found.strings].some((it) => it.length >= SHORTEST_SEARCHED && isInText(it));
  }
  #isSecretScalar({ kind, origin }, text) {
    const { nodes, files, strings } = this.found;
    if (this.#publicParts.has(text) || this.#isPassedWithSecret(text)) return true;
    if (isData(origin) && nodes.has(origin)) return true;
    if (isData(origin) && origin.file.path !== "" && origin.file.remote === void 0) return false;
    const isWholeFile = origin !== void 0 && !("kind" in origin);
    if (isWholeFile && files.has(origin.file)) return true;
    return strings.has(text) && (kind === "string" || text.length >= FEWEST_DIGITS2);
  }
};
function decodedTree({ node, value }) {
  return isReading(node) && node.name.endsWith("decode") ? value.origin : void 0;
}
function wordsIn(text) {
  return text.match(WORD) ?? [];
}
function literalsIn(tree) {
  const nodes = /* @__PURE__ */ new Set([tree]);
  const texts = [];
  for (const node of nodes) {
    const scalar = node.kind === "literal" ? node.value : null;
    if (typeof scalar === "string" || typeof scalar === "number") texts.push(String(scalar));
    for (const child of childrenOf(node)) nodes.add(child);
  }
  return texts;
}

// src/secrets/find-secrets.ts
function observersThrough(link) {
  return (inputs) => link.observerOf?.(inputs);
}
var SecretSearch = class {
  constructor(head, base) {
    this.head = head;
    this.base = base;
  }
  head;
  base;
  #recording = new Recording();
  #tools = new ToolReplay(this.#recording);
  #plans = /* @__PURE__ */ new Map();
  #link = { observerOf: (inputs) => this.#observerOf(inputs) };
  watching(work) {
    return planObservers.run(observersThrough(this.#link), work);
  }
  /**
   * Ends the search. `inputFiles` are the root's variable files. A plan sees only the values that it
   * takes.
   */
  secrets(inputFiles, { findings, skipped }) {
    const found = new SecretText();
    for (const [configuration, plans] of this.#plans) {
      const own = [...plans].flatMap(({ deployment }) => deployment.inputFiles ?? []);
      const files = [.../* @__PURE__ */ new Set([...inputFiles, ...own])];
      this.watching(() => this.#traceBack(definitionsIn(configuration, [...plans], files), found));
    }
    this.#link.observerOf = void 0;
    traceForward(this.#recording, this.#tools.passedTexts, found);
    return {
      strings: found.strings,
      lines: linesOf(found.spans, this.#filesRead(inputFiles), this.head),
      reportedFiles: new Set([...findings, ...skipped].map(({ file }) => this.head.realPath(file)))
    };
  }
  #traceBack(definitions, found) {
    const trace = new BackTrace(definitions, this.#recording, this.#tools, found);
    const sources = new Sources(definitions, trace);
    sources.inConfiguration();
    sources.inValues(this.#recording);
    trace.finish();
    addBrokenParts(definitions, found);
  }
  #filesRead(inputFiles) {
    const modules = [...this.#plans.keys()].flatMap((configuration) => configuration.modules);
    const plans = [...this.#plans.values()].flatMap((inputs) => [...inputs]);
    const decoded = plans.flatMap(({ deployment }) => deployment.decoded ?? []);
    const readings = [...this.#recording.readings.values()].flat();
    return [
      ...[...inputFiles, ...modules.flatMap(({ files }) => files)].map(({ source }) => source),
      ...decoded.map(({ tree }) => tree.file),
      ...readings.flatMap(({ value }) => value.origin?.file ?? []),
      ...readings.flatMap(({ operands }) => operands.map(({ node }) => node.file))
    ];
  }
  #observerOf(inputs) {
    const { revision, remote } = inputs.configuration.root;
    if (remote === void 0 && revision !== this.head && revision !== this.base) return void 0;
    this.#tools.record(inputs.deployment);
    memo(this.#plans, inputs.configuration, () => /* @__PURE__ */ new Set()).add(inputs);
    return this.#recording.newObserver();
  }
};
function linesOf(spans, filesRead, head) {
  const inHead = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Map();
  for (const { path, remote, text } of new Set(filesRead))
    if (remote === void 0 && text !== "") lines.set(head.realPath(path), /* @__PURE__ */ new Set());
  for (const { file, start, end } of new Set(spans)) {
    if (!memo(inHead, file, () => isInRevision(file, head))) continue;
    const numbers = memo(lines, head.realPath(file.path), () => /* @__PURE__ */ new Set());
    const last = file.lineAt(Math.max(start, end - 1));
    for (let line = file.lineAt(start); line <= last; line++) numbers.add(line);
    if (end === file.text.length && start === 0) numbers.add(file.lineAt(end));
  }
  return lines;
}
function isInRevision(file, revision) {
  if (file.remote !== void 0 || file.text === "") return false;
  return new TextDecoder().decode(revision.read(file.path)) === file.text;
}
export {
  SecretSearch
};
