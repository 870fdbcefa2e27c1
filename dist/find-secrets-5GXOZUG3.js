import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  Budget,
  CALL_ARGUMENTS,
  META_ARGUMENTS,
  Plan,
  ReachSearch,
  SPLAT_ITEM,
  Scope,
  SecretText,
  UNEVALUATED,
  addressOf,
  asLiteralText,
  assembleModule,
  assignmentOf,
  attributeNamed,
  bodyOfInstance,
  callersIn,
  childrenOf,
  constraintOf,
  declarationsOf,
  declaredMarks,
  editsToApply,
  elementsOf,
  formatNumber,
  groupBy,
  innerBlock,
  intersectionOf,
  isConfigFile,
  isFactName,
  isInPlan,
  isMapping,
  isPublicName,
  isPunctuation,
  isSecretEntry,
  isSecretName,
  isSequence,
  isValueKey,
  lastLineOf,
  literalString,
  mayBeSecretEntry,
  mayShowValue,
  memo,
  nearestName,
  nestedType,
  object,
  parseExpression,
  planObservers,
  reachBetween,
  readsFiles,
  referenceAt,
  schemaOf,
  scopesInFocus,
  secretsSpelledIn,
  someExpression,
  string,
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/secrets/broken-files.ts
var MARK = /\b(?:sensitive|ephemeral)\b/;
var BLOCK_HEADER = /^\s*[\w-]+(?:\s+"[\w-]*")+\s*\{?\s*$/;
var SHORTEST_STRING = '"a"';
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
  return strings.some((string2) => string2.length > SHORTEST_STRING.length) || /\d{5}/.test(line);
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
function keyOf({ path, isByName, mayBePublic, expected }) {
  const wrongKey = expected ? [expected.name, ...expected.declared ?? []].join() : "";
  return [isByName, mayBePublic, wrongKey, ...path].join("\0");
}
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

// src/secrets/wrong-keys.ts
function inPlaceOf(expected) {
  return { ...NAMED, path: [expected.name], expected };
}
function inPlaceOfSecretsIn(type) {
  if ("element" in type)
    return inPlaceOfSecretsIn(type.element).map((it) => inside(it, ANY_ELEMENT));
  if (type.kind === "tuple")
    return type.elements.flatMap(inPlaceOfSecretsIn).map((it) => inside(it, ANY_ELEMENT));
  if (type.kind !== "object") return [];
  const declared = [...type.attributes.keys()];
  return [...type.attributes].flatMap(([name, inner]) => {
    if (!isSecretName(name)) return inPlaceOfSecretsIn(inner).map((it) => inside(it, name));
    return inPlaceOf(type.optional?.has(name) ? { name } : { name, declared });
  });
}
function isExhausted({ path, expected }) {
  return expected !== void 0 && path.at(-1) !== expected.name;
}
function wrongKeysAmong(keys, { path, expected }) {
  const [name] = path;
  if (path.length !== 1 || typeof name !== "string" || keys.includes(name)) return [];
  const declared = expected?.declared;
  if (declared) return keys.filter((key) => !declared.includes(key) && !isPublicName(key));
  const misspelling = nearestName(name, [...new Set(keys)]);
  return misspelling === void 0 ? [] : [misspelling];
}
function underWrongKey(demand) {
  return { ...demand, path: [], expected: void 0 };
}

// src/secrets/definitions.ts
function definitionsIn(configuration, planned, inputFiles) {
  const byDeployment = new Map(planned.map((inputs) => [inputs.deployment, inputs]));
  const plans = [...byDeployment.values()].map(
    (inputs) => new Plan({ ...inputs, budget: new Budget(), opaqueInputs: "none", skip: () => {
    } })
  );
  return { configuration, plans, inputFiles: inputFiles.map((it) => indexed(it, configuration)) };
}
function indexed(file, { root }) {
  const terraform = file.body.blocks.filter(({ type }) => type === "terraform");
  const extraArguments = terraform.flatMap(({ blocks }) => blocks);
  const attributes = [file.body, ...extraArguments].flatMap((body) => body.attributes);
  const settings = groupBy(attributes, ({ name }) => name);
  const undeclared = [...settings.keys()].filter((name) => !root.variables.has(name));
  return { ...file, place: topOfInputFile(file, root), settings, undeclared };
}
function scopeOf(module, plan) {
  return module === plan.root.module ? plan.root : new Scope(new Plan(plan.inputs), module, void 0);
}
function evaluateIn(module, node, { plans }) {
  for (const plan of plans) scopeOf(module, plan).inspect(node);
}
function definitionsWithin(address, module, demand) {
  const [kind, name = ""] = address.split(".");
  const place = topOf(module);
  if (kind === "local") {
    const node = module.locals.get(name)?.value;
    return node ? [{ node, place, demand }] : [];
  }
  if (kind === "var") {
    const holders = demand.path.length === 0 ? ["default", "type"] : ["default"];
    const attributes = module.variables.get(name)?.attributes ?? [];
    return attributes.filter((it) => holders.includes(it.name)).map(({ value }) => ({ node: value, place, demand }));
  }
  const block = module.resources.get(address)?.block;
  return block ? ofArguments(block, place, demand) : [];
}
function definitionsOf(address, module, demand, definitions) {
  const [kind, name = ""] = address.split(".");
  if (kind === "var") return ofVariable(name, module, demand, definitions);
  if (kind === "dependency") {
    const onAll = name === "" ? demand : inside(demand, name);
    return { expressions: inMockOutputs(onAll, definitions), values: [] };
  }
  const call = module.calls.get(name);
  const target = call && definitions.configuration.targets.get(call);
  return { expressions: typeof target === "object" ? ofOutputs(target, demand) : [], values: [] };
}
function ofVariable(name, module, demand, definitions) {
  const { configuration, plans } = definitions;
  const callers = callersIn(configuration).get(module) ?? [];
  const expressions = callers.flatMap((caller) => inCall(name, caller, module, demand));
  const values = [];
  if (module !== configuration.root) return { expressions, values };
  expressions.push(...inInputFiles(name, demand, definitions));
  expressions.push(...inStacks(name, demand, definitions));
  const layers = new Set(plans.flatMap(({ inputs }) => inputs.deployment.layers));
  for (const assignment of [...layers].flatMap(({ assignments }) => assignments.get(name) ?? [])) {
    const given = partsOf(assignment);
    if (given.node) expressions.push({ node: given.node, place: topOf(module), demand });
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
function inCall(name, { parent, call }, module, demand) {
  const place = insideBlock(topOf(parent), call.block);
  return argumentsFor(name, call, module).map(({ value }) => ({ node: value, place, demand }));
}
function argumentsFor(name, { block }, { variables }) {
  const argument = attributeNamed(block, name);
  if (argument) return [argument];
  return block.attributes.filter((it) => !variables.has(it.name) && !CALL_ARGUMENTS.has(it.name));
}
function inInputFiles(name, demand, { inputFiles }) {
  return inputFiles.flatMap(({ place, settings, undeclared }) => {
    const misspellings = settings.has(name) ? [] : wrongKeysAmong(undeclared, inside(MARKED, name));
    const byArgument = new Map([
      ["inputs", inside(demand, name)],
      ["env_vars", inEnvironment(name, demand)],
      ...[name, ...misspellings].map((argument) => [argument, demand])
    ]);
    return [...byArgument].flatMap(
      ([argument, wanted]) => (settings.get(argument) ?? []).map(({ value }) => ({ node: value, place, demand: wanted }))
    );
  });
}
function inMockOutputs(whole, { inputFiles }) {
  return inputFiles.flatMap(
    ({ body, place }) => body.blocks.flatMap((block) => {
      const node = block.type === "dependency" && attributeNamed(block, "mock_outputs")?.value;
      const onBlock = onElement(whole, block.labels[0]);
      const demand = onBlock && onElement(onBlock, "outputs");
      return node && demand ? { node, place, demand } : [];
    })
  );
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
var readsText = ({ name }) => READING.test(name);
var isReading = (node) => node.kind === "call" && readsText(node);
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
  /** Takes in a value that no expression gave. */
  add(value) {
    this.#collect(value, []);
  }
  #isNewResult({ node, value }) {
    const results = memo(this.#results, node, () => /* @__PURE__ */ new Set());
    const result = scalarText(value) ?? value.origin ?? value;
    if (results.has(result)) return false;
    results.add(result);
    return true;
  }
  #collect(value, newTexts) {
    const text = scalarText(value);
    if (text !== void 0) this.#addText(text, newTexts);
    else if (isSequence(value) && this.#isFirstVisit(value, value.items))
      for (const item of value.items) this.#collect(item, newTexts);
    else if (isMapping(value) && this.#isFirstVisit(value, value.entries)) {
      for (const key of value.entries.keys()) this.#addKey(key, value, newTexts);
      for (const element of value.entries.values()) this.#collect(element, newTexts);
    }
  }
  /**
   * To go through a small collection again costs less than to remember it. A copy with other marks
   * or causes shares its elements.
   */
  #isFirstVisit({ weight }, elements) {
    if (weight < LEAST_WEIGHT_REMEMBERED) return true;
    if (this.#visited.has(elements)) return false;
    this.#visited.add(elements);
    return true;
  }
  #addText(text, newTexts) {
    if (this.texts.has(text)) return;
    this.texts.add(text);
    newTexts.push(text);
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

// src/secrets/written-text.ts
var MOST_FINDINGS = 50;
var STRING_OR_LONG_NUMBER = /"((?:[^"\\]|\\.)*)"|(\d{5,})/g;
function textShownBy(findings, fixes) {
  if (findings.length > MOST_FINDINGS) return void 0;
  const spans = findings.flatMap(({ span, trace }) => [span, ...trace.map((step) => step.span)]).map(({ file, start, end }) => linesOf(file, file.lineAt(start), file.lineAt(end)));
  const files = new Map(spans.map(({ file }) => [file.path, file]));
  for (const [path, edits] of fixes.flatMap(editsByFile)) {
    const file = files.get(path);
    if (!file) return void 0;
    spans.push(suggestedLines(file, edits));
  }
  const text = spans.map(textOf).join("\n");
  if (text.includes("<<")) return void 0;
  const literals = [...text.matchAll(STRING_OR_LONG_NUMBER)].map((it) => it[1] ?? it[2] ?? "");
  return { spans, literals: [...new Set(literals)].filter((it) => it !== "") };
}
function editsByFile(fix) {
  return [...groupBy(editsToApply(fix), ({ file }) => file)];
}
function suggestedLines(file, edits) {
  const first = Math.min(...edits.map(({ line }) => line));
  const last = Math.max(...edits.map(lastLineOf));
  return linesOf(file, first, last);
}
function linesOf(file, first, last) {
  return { file, start: file.offsetAt(first, 1), end: file.offsetAt(last + 1, 1) };
}
function usesOf(text, planners) {
  const groups = [...groupBy(planners, ({ configuration }) => configuration)];
  return new Set(
    groups.flatMap(([configuration, group]) => [...usesIn(configuration, group, text)])
  );
}
function usesIn(configuration, planners, text) {
  const search = new ReachSearch(configuration);
  for (const module of configuration.modules) {
    for (const declaration of declarationsOf(module)) {
      if (holds(declaration, text)) search.add(module, declaration);
      if (text.literals.length > 0 && readsFiles(declaration))
        search.include(module, declaration.address);
    }
  }
  for (const name of configuration.root.variables.keys()) {
    if (planners.some(({ deployment }) => mayGive(assignmentOf(deployment, name), text)))
      search.changeVariable(configuration.root, name);
  }
  return search.finish();
}
function holds({ block, text: source }, text) {
  if (hasLiteral(source, text)) return true;
  return [block, ...block.attributes, ...block.blocks].some((part) => overlaps(part, text));
}
function mayGive(assignment, text) {
  if (typeof assignment !== "object") return false;
  if (assignment.kind !== "attribute") return true;
  return overlaps(assignment.attribute, text) || hasLiteral(textOf(assignment.attribute), text);
}
function overlaps(part, { spans }) {
  return spans.some(
    ({ file, start, end }) => file === part.file && start < part.end && part.start < end
  );
}
function hasLiteral(source, { literals }) {
  return literals.some((literal) => source.includes(literal));
}

// src/secrets/sweep.ts
var MOST_PLANS_KEPT = 8;
var ANY_INSTANCE = { suffix: "[*]", key: void 0, value: void 0 };
var IN_REFERENCE = /* @__PURE__ */ new Set([
  "variable",
  "attribute",
  "index",
  "splat",
  "splatItem",
  "wrapped",
  "literal"
]);
var RootSweep = class {
  constructor(recording) {
    this.recording = recording;
  }
  recording;
  #kept = [];
  /** The search for plan errors evaluates most of a deployment, so the sweep can go on in its plan. */
  offer(plan) {
    const { certainOnly, isValidation, opaqueInputs } = plan.inputs;
    if (!certainOnly || isValidation || opaqueInputs !== "none" || plan.parent) return;
    if (this.#kept.length < MOST_PLANS_KEPT) this.#kept.push(plan);
  }
  /**
   * Takes the first deployment whole, and of each other only what differs from one that it took.
   * Given a `text`, it takes only the uses of that.
   */
  run(pairs, text) {
    const heads = pairs.map(({ planner }) => planner);
    const formers = pairs.flatMap(({ before }) => before ?? []);
    const [first, ...others] = heads;
    if (!first) return;
    const uses = text && usesOf(text, [...heads, ...formers]);
    const sweepPart = (planner, reach) => this.#sweepPart(planner, uses ? intersectionOf(uses, reach) : reach);
    this.#sweepAndValidate(this.#planOf(first, uses));
    for (const planner of others) sweepPart(planner, reachBetween(planner, first));
    const [former, ...otherFormers] = formers;
    if (!former) return;
    sweepPart(former, reachBetween(former, first, readsFiles));
    for (const planner of otherFormers) sweepPart(planner, reachBetween(planner, former));
  }
  #planOf(planner, reach) {
    const wanted = planner.within(reach).fresh().inputs;
    const kept = this.#kept.find(({ inputs }) => covers(inputs, wanted));
    return kept ?? new Plan({ ...wanted, skip: () => void 0 });
  }
  #sweepPart(planner, reach) {
    for (const scope of scopesInFocus(this.#planOf(planner, reach))) this.#sweepScope(scope);
  }
  /** What has no instance may still read a file or spell out a secret, so it is swept as validated. */
  #sweepAndValidate(plan) {
    const swept = new Set(scopesInFocus(plan).flatMap((scope) => this.#sweepScope(scope)));
    const validation = new Plan({ ...plan.inputs, isValidation: true, skip: () => void 0 });
    for (const module of plan.inputs.configuration.modules) {
      const scope = scopeOf(module, validation);
      for (const block of module.blocks)
        if (plan.isInFocus(block) && !swept.has(block))
          this.#sweepBlock(block, scope, ANY_INSTANCE);
    }
  }
  /** Returns the blocks that have an instance. */
  #sweepScope(scope) {
    const swept = [];
    for (const block of scope.module.blocks) {
      if (!scope.plan.isInFocus(block)) continue;
      const instances = block.type === "locals" ? [ANY_INSTANCE] : scope.expansion(block).instances;
      for (const instance of instances) this.#sweepBlock(block, scope, instance);
      if (instances.length > 0) swept.push(block);
    }
    return swept;
  }
  #sweepBlock(block, scope, instance) {
    const [name = ""] = block.labels;
    switch (block.type) {
      case "variable":
        scope.variable(name);
        sweepMessages(block, scope);
        break;
      case "output":
        if (block.attributes.some(isComputed)) scope.output(name);
        sweepMessages(block, scope);
        break;
      case "locals":
        for (const local of block.attributes)
          if (scope.plan.isInFocus(local)) scope.local(local.name);
        break;
      default:
        if (!UNEVALUATED.has(block.type))
          this.#sweepBody(bodyOfInstance(scope, block, instance, block.labels.join(".")));
    }
  }
  #sweepBody(body) {
    const attributes = body.block.attributes.filter(({ name }) => !META_ARGUMENTS.has(name));
    for (const attribute of attributes) if (isComputed(attribute)) body.valueOf(attribute);
    if (attributes.some(({ name }) => isValueKey(name)))
      this.recording.add(object(new Map(attributes.map((it) => [it.name, body.valueOf(it)]))));
    for (const type of new Set(body.block.blocks.map(nestedType))) {
      const { bodies, possible } = body.blocks(type);
      for (const inner of [...bodies, ...possible]) this.#sweepBody(inner);
    }
  }
};
function sweepMessages({ blocks }, scope) {
  for (const check of blocks) {
    const message = attributeNamed(check, "error_message");
    if (message && isComputed(message)) scope.inspect(message.value);
  }
}
function covers(given, { configuration, deployment, focus }) {
  const isSame = given.configuration === configuration && given.deployment === deployment;
  return isSame && includes(given.focus, focus);
}
function includes(outer, inner) {
  if (!outer) return true;
  return inner !== void 0 && [...inner].every((part) => outer.has(part));
}
function isComputed({ value }) {
  return someExpression(value, ({ kind }) => !IN_REFERENCE.has(kind));
}

// src/secrets/trace-back.ts
var MOST_DEMANDS = 64;
var NAME_LIKE = /^[\p{L}_ ./-]*\d{0,2}$/u;
var LEADS_OUTSIDE = /^(?:var|module|dependency)(?:\.|$)/;
var TYPE_KEYWORD = /^(?:string|number|bool|any|list|map|set)$/;
var BackTrace = class {
  constructor(outside, found) {
    this.outside = outside;
    this.found = found;
  }
  outside;
  found;
  #demands = /* @__PURE__ */ new Map();
  /** These are counted apart, since no number of them makes a whole expression secret. */
  #wrongKeyDemands = /* @__PURE__ */ new Map();
  #references = /* @__PURE__ */ new Map();
  #queue = [];
  /** Declares that an expression's value, or a part of it, is secret. `finish` does the work. */
  follow(node, place, wanted) {
    if (!wanted) return;
    const demands = wanted.expected ? this.#wrongKeyDemands : this.#demands;
    const earlier = memo(demands, node, () => /* @__PURE__ */ new Set());
    const demand = earlier.size < MOST_DEMANDS ? wanted : { ...wanted, path: [] };
    if (isExhausted(demand)) return;
    const key = keyOf(demand);
    if (earlier.has(key)) return;
    earlier.add(key);
    this.#queue.push({ node, place, demand });
  }
  followAll(definitions) {
    for (const { node, place, demand } of definitions) this.follow(node, place, demand);
  }
  followReference(address, module, demand) {
    const key = `${address} ${keyOf(demand)}`;
    const earlier = memo(this.#references, module, () => /* @__PURE__ */ new Set());
    if (earlier.has(key)) return;
    earlier.add(key);
    this.followAll(definitionsWithin(address, module, demand));
    if (LEADS_OUTSIDE.test(address)) this.outside.followReference(address, module, demand);
  }
  followArguments(call, place, demand) {
    if (demand.path.length === 0) this.found.nodes.add(call);
    const demands = onArguments(call, demand);
    for (const [at, argument] of call.args.entries())
      for (const each of demands[at] ?? []) this.#followOperand(argument, place, each);
  }
  /** The same for a value, which may have been computed and so have no syntax. */
  followValue(value, module, demand) {
    if (!demand || isExhausted(demand)) return;
    if (isData(value.origin)) this.follow(value.origin, topOf(module), demand);
    if (value.kind === "string" || value.kind === "number") {
      if (demand.path.length === 0) this.found.addScalar(value.value, demand);
    } else if (isMapping(value)) {
      this.#followEntries(value, module, demand);
    } else {
      for (const element of elementsOf(value)) this.followValue(element, module, onElement(demand));
    }
  }
  finish() {
    for (let next = this.#queue.pop(); next; next = this.#queue.pop())
      this.#visit(next.node, next.place, next.demand);
  }
  #followEntries({ entries }, module, demand) {
    const [step] = demand.path;
    const keys = typeof step === "string" && entries.has(step) ? [step] : [...entries.keys()];
    const onKey = onEntries(demand, keys);
    for (const key of keys) {
      const element = entries.get(key);
      if (element) this.followValue(element, module, onKey(key));
    }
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
        if (readsText(node)) this.outside.followReading(node, place, demand);
        else this.followArguments(node, place, demand);
        break;
      default:
        this.#visitTraversal(node, place, demand);
    }
  }
  #visitTraversal(node, place, demand) {
    switch (node.kind) {
      case "variable":
        if (place.names.has(node.name)) this.#followLoopName(place.names.get(node.name), demand);
        else if (node.name === "dependency") this.followReference(node.name, place.module, demand);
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
    for (const value of this.outside.toolValuesOf(node))
      this.followValue(value, place.module, demand);
    if (node.name === "dependency") this.followReference("dependency", place.module, demand);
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
    for (const child of childrenOf(node)) this.#followOperand(child, place, onIngredient(demand));
  }
  /** A separator, such as the `:` between a user and a password, is no secret anywhere else. */
  #followOperand(node, place, demand) {
    const text = demand.mayBePublic ? literalString(node) : void 0;
    if (text?.trim() && isPunctuation(text)) this.found.addSpan(node);
    else this.follow(node, place, demand);
  }
  #visitObject({ entries }, place, demand) {
    const isWhollyMarked = demand.path.length === 0 && !demand.isByName;
    const onKey = onEntries(
      demand,
      entries.flatMap(({ key }) => literalString(key) ?? [])
    );
    for (const { key, value } of entries) {
      const name = literalString(key);
      const isKeySecret = demand.path[0] === KEYS || isWhollyMarked && !NAME_LIKE.test(name ?? "");
      if (isKeySecret) this.follow(key, place, { ...demand, path: [] });
      this.follow(value, place, onKey(name));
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
};
function onEntries(demand, keys) {
  const wrongKeys = new Set(wrongKeysAmong(keys, demand));
  return (key) => wrongKeys.has(key) ? underWrongKey(demand) : onEntry(demand, key);
}
function onEntry(demand, key) {
  const isInherited = demand.path.length === 0 && demand.isByName;
  return isInherited && key !== void 0 && isFactName(key) ? void 0 : onElement(demand, key);
}
function lacksQuotes({ name, file }) {
  return isConfigFile(file.path) && !TYPE_KEYWORD.test(name);
}
function isData(origin) {
  if (!origin || !("kind" in origin)) return false;
  return origin.kind === "literal" || origin.kind === "tuple" || origin.kind === "object";
}

// src/secrets/trace-forward.ts
var WORD = /[\p{L}\p{N}]+|\S/gu;
var MEASURING = /* @__PURE__ */ new Set(["length", "index", "range"]);
var FEWEST_DIGITS = 3;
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
  /** For each text that is secret only in part, the words of the rest. Most are never asked for. */
  #publicWords = /* @__PURE__ */ new Map();
  #spelled = /* @__PURE__ */ new Map();
  #containers = /* @__PURE__ */ new WeakMap();
  readSpelledSecrets(text) {
    const secrets = secretsSpelledIn(text);
    if (secrets.length === 0) return;
    this.#spelled.set(text, secrets);
    if (this.found.strings.has(text)) return;
    for (const secret of secrets) this.found.strings.add(secret);
    this.#publicWords.set(
      text,
      once(() => withoutWordsOf(secrets, wordsIn(text)))
    );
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
    const publicWords = operands.flatMap(({ value }) => this.#publicWordsOf(value) ?? []);
    const isPublic = (word) => publicWords.some((words) => words().has(word));
    for (const text of new Set(texts)) if (!everyWord(text, isPublic)) this.found.strings.add(text);
  }
  /** A secret that is read as a template may be quoted as the name of a variable. */
  #takeFailure(fault, [template]) {
    const isSecret = template !== void 0 && this.#holdsSecret(template.value);
    if (isSecret && fault.kind === "missingTemplateVariable") this.found.strings.add(fault.name);
  }
  #addWhollySecret(text) {
    this.found.strings.add(text);
    this.#publicWords.delete(text);
  }
  #takeTemplate({ operands, newTexts }) {
    const values = operands.map(({ value }) => value);
    const parts = values.map((it) => this.#holdsSecret(it) ? " " : scalarText(it) ?? "");
    const inherited = values.flatMap((it) => this.#publicWordsOf(it) ?? []);
    for (const text of newTexts) {
      if (this.found.strings.has(text)) continue;
      this.found.strings.add(text);
      const words = () => withoutWordsOf(this.#spelled.get(text) ?? [], [
        ...wordsIn(parts.join("")),
        ...inherited.flatMap((it) => [...it()])
      ]);
      this.#publicWords.set(text, once(words));
    }
  }
  /** Computed text has no lines of its own, so its secrets may be on any line of its template. */
  #hideTemplateOf({ operands }) {
    const template = operands[0]?.value.origin;
    if (template) this.found.addSpan(template);
  }
  #publicWordsOf(value) {
    return this.#publicWords.get(scalarText(value) ?? "");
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
    if (this.#publicWords.has(text) || this.#isPassedWithSecret(text)) return true;
    if (isData(origin) && nodes.has(origin)) return true;
    if (isData(origin) && origin.file.path !== "" && origin.file.remote === void 0) return false;
    const isWholeFile = origin !== void 0 && !("kind" in origin);
    if (isWholeFile && files.has(origin.file)) return true;
    return strings.has(text) && (kind === "string" || text.length >= FEWEST_DIGITS);
  }
};
function decodedTree({ node, value }) {
  return isReading(node) && node.name.endsWith("decode") ? value.origin : void 0;
}
function wordsIn(text) {
  return text.match(WORD) ?? [];
}
function everyWord(text, test) {
  for (const [word] of text.matchAll(WORD)) if (!test(word)) return false;
  return true;
}
function withoutWordsOf(secrets, words) {
  const rest = new Set(words);
  for (const word of secrets.flatMap(wordsIn)) rest.delete(word);
  return rest;
}
function once(make) {
  let words;
  return () => words ??= make();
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

// src/secrets/sources.ts
import { posix } from "node:path";
var Sources = class {
  constructor(trace) {
    this.trace = trace;
  }
  trace;
  #scanned = /* @__PURE__ */ new Set();
  inModule(scope) {
    const { module } = scope;
    const place = topOf(module);
    for (const block of module.blocks) {
      this.#inBlock(block, place);
      if (block.type === "variable" || block.type === "output") this.#inDeclaration(block, module);
    }
    for (const [name, block] of module.variables) this.#inType(name, block, scope);
  }
  inInputFile({ source, body, place }) {
    this.#inBody(body, place);
    if (!isSecretFile(source)) return;
    for (const { name, value } of body.attributes)
      if (!isFactName(name)) this.trace.follow(value, place, NAMED);
  }
  inValues({ readings, underSecretKeys }, { configuration, plans }) {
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
  #inType(name, variable, { module, context }) {
    const written = attributeNamed(variable, "type");
    if (!written) return;
    for (const demand of inPlaceOfSecretsIn(constraintOf(written.value, context).type))
      this.trace.followReference(`var.${name}`, module, demand);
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
  #inBlock(block, outer) {
    if (block.type !== "required_providers") this.#inBody(block, insideBlock(outer, block));
  }
  #inBody({ attributes, blocks }, place) {
    this.#inEntries(attributes, place);
    for (const block of blocks) {
      this.#inBlock(block, place);
      if (isSecretName(nestedType(block))) this.#inSecretBlock(block, place);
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
    const siblingTextsOf = (name) => {
      labels ??= entries.filter((it) => isSecretName(labelOf(it.value)));
      return labels.filter((it) => it.name !== name).map((it) => labelOf(it.value));
    };
    for (const { name, value } of entries) {
      if (isSecretEntry(name, siblingTextsOf)) this.trace.follow(value, place, NAMED);
      this.#inExpression(value, place);
    }
  }
  #inExpression(node, place) {
    if (node.kind === "literal" || node.kind === "variable" || !this.#isFirstVisit(node)) return;
    if (node.kind === "object") {
      const entries = node.entries.map(({ key, value }) => ({ name: labelOf(key), value }));
      for (const { key } of node.entries) this.#inExpression(key, place);
      this.#inEntries(entries, place);
      return;
    }
    if (node.kind === "call") this.#inCall(node, place);
    this.#inComparison(node, place);
    this.#inKeyRead(node, place);
    const inner = placeWithin(node, place);
    childrenOf(node).forEach((child, at) => this.#inExpression(child, at === 0 ? place : inner));
  }
  /** YAML aliases share collections. */
  #isFirstVisit(node) {
    if (node.kind !== "object" && node.kind !== "tuple") return true;
    if (this.#scanned.has(node)) return false;
    this.#scanned.add(node);
    return true;
  }
  #inCall(call, place) {
    const name = call.name.replace(/^core::/, "");
    if (name === "sensitive") this.trace.follow(call, place, MARKED);
    if (name !== "get_env" && name !== "lookup") return;
    const [key, fallback] = call.args.slice(name === "lookup" ? 1 : 0);
    if (key && fallback && isSecretName(labelOf(key))) this.trace.follow(fallback, place, NAMED);
  }
  /** What is read as `.password` may be written under a misspelling of that. */
  #inKeyRead(node, place) {
    if (node.kind !== "attribute" && node.kind !== "index") return;
    const name = node.kind === "attribute" ? node.name : literalString(node.key);
    if (name !== void 0 && isSecretName(name))
      this.trace.follow(node.source, place, inPlaceOf({ name }));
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
  if (node.kind !== "template") return literalString(node) ?? "";
  return node.parts.map((part) => literalString(part) ?? "").join("");
}
function isSecretFile({ path }) {
  return isSecretName(posix.basename(path));
}

// src/secrets/sensitive-arguments.ts
function sensitiveArguments(scope) {
  const place = topOf(scope.module);
  return [...scope.module.resources.values()].flatMap(
    (resource) => inBlock(resource.block, place, schemaOf(resource, scope))
  );
}
function inBlock(block, outer, schema) {
  if (!schema) return [];
  const place = insideBlock(outer, block);
  const own = block.attributes.flatMap(
    ({ name, value: node }) => sensitiveParts(name, schema).map((demand) => ({ node, place, demand }))
  );
  const nested = block.blocks.flatMap((inner) => {
    const type = nestedType(inner);
    return inBlock(inner, place, type === "content" ? schema : schema.blocks.get(type)?.block);
  });
  return [...own, ...nested];
}
function sensitiveParts(name, schema) {
  const attribute = schema.attributes.get(name);
  if (attribute?.sensitive) return [POSSIBLY_PUBLIC];
  const nested = attribute && innerBlock(attribute);
  if (!nested) return [];
  const steps = attribute.nested?.nesting === "single" ? [] : [ANY_ELEMENT];
  return [...nested.attributes.keys()].flatMap(
    (inner) => sensitiveParts(inner, nested).map((demand) => inside(demand, ...steps, inner))
  );
}

// src/secrets/trace-module.ts
var latest = /* @__PURE__ */ new WeakMap();
function traceOfModule(scope, callees) {
  const { module } = scope;
  const sensitive = sensitiveArguments(scope);
  const dependencies = [
    ...[...module.calls.values()].map((call) => callees.get(call)),
    ...sensitive.flatMap(({ node, demand }) => [node, demand.path.join()])
  ];
  const known = latest.get(module);
  if (known && areSame(known.dependencies, dependencies)) return known.trace;
  const trace = new ModuleTrace(scope, callees, sensitive);
  latest.set(module, { trace, dependencies });
  return trace;
}
function areSame(one, other) {
  return one.length === other.length && one.every((it, at) => it === other[at]);
}
var ModuleTrace = class {
  module;
  found = new SecretText();
  /** What is secret in the module's variables. Each caller goes on from these. */
  inputs = [];
  /** The other steps out of the module, which each root takes. */
  exits = [];
  constructor(scope, callees, sensitive) {
    this.module = scope.module;
    const trace = new BackTrace(this, this.found);
    new Sources(trace).inModule(scope);
    trace.followAll(sensitive);
    for (const [call, { module, inputs }] of callees) {
      const caller = { parent: this.module, call };
      for (const { name, demand } of inputs) trace.followAll(inCall(name, caller, module, demand));
    }
    trace.finish();
  }
  followReference(address, module, demand) {
    const [kind, name = ""] = address.split(".");
    if (kind === "var") this.inputs.push({ name, demand });
    else this.exits.push((root) => root.followReference(address, module, demand));
  }
  followReading(call, place, demand) {
    this.exits.push((root) => root.followReading(call, place, demand));
  }
  /** No other tool evaluates a module's text. */
  toolValuesOf() {
    return [];
  }
};

// src/secrets/trace-root.ts
var RootTrace = class {
  constructor(definitions, recording, tools, found) {
    this.definitions = definitions;
    this.recording = recording;
    this.tools = tools;
    this.found = found;
    this.#trace = new BackTrace(this, found);
  }
  definitions;
  recording;
  tools;
  found;
  #trace;
  /** A module has no trace while those of its calls are being made. */
  #modules = /* @__PURE__ */ new Map();
  /** The modules whose inputs no caller's trace takes over: the root, and any that calls itself. */
  #outermost = /* @__PURE__ */ new Set();
  run() {
    const { configuration, plans, inputFiles } = this.definitions;
    const [plan] = plans;
    if (!plan) return;
    this.#outermost.add(configuration.root);
    for (const module of configuration.modules) this.#traceModule(module, plan);
    for (const module of this.#outermost) {
      for (const { name, demand } of this.#modules.get(module)?.inputs ?? [])
        this.followReference(`var.${name}`, module, demand);
    }
    const sources = new Sources(this.#trace);
    for (const file of inputFiles) sources.inInputFile(file);
    sources.inValues(this.recording, this.definitions);
    this.#trace.finish();
  }
  followReference(address, module, demand) {
    const { expressions, values } = definitionsOf(address, module, demand, this.definitions);
    this.#trace.followAll(expressions);
    for (const value of values) this.#trace.followValue(value, module, demand);
  }
  followReading(call, place, demand) {
    if (!this.recording.readings.has(call)) evaluateIn(place.module, call, this.definitions);
    const steps = this.recording.readings.get(call) ?? [];
    for (const step of steps) this.#followStep(call, step, place, demand);
    const isSettled = steps.length > 0 && steps.every(({ operands }) => isWritten(operands[0]));
    if (call.name.endsWith("file") || demand.path.length > 0 && isSettled) return;
    this.#trace.followArguments(call, place, demand);
  }
  toolValuesOf(reference) {
    return this.tools.references.get(reference) ?? [];
  }
  #traceModule(module, plan) {
    if (this.#modules.has(module)) return this.#modules.get(module);
    this.#modules.set(module, void 0);
    const callees = /* @__PURE__ */ new Map();
    for (const call of module.calls.values()) {
      const target = this.definitions.configuration.targets.get(call);
      if (typeof target !== "object") continue;
      const callee = this.#traceModule(target, plan);
      if (callee) callees.set(call, callee);
      else this.#outermost.add(target);
    }
    const trace = traceOfModule(scopeOf(module, plan), callees);
    this.#modules.set(module, trace);
    this.found.addAll(trace.found);
    for (const exit of trace.exits) exit(this);
    return trace;
  }
  #followStep(call, { value, operands }, place, demand) {
    const trace = this.#trace;
    if (call.name.endsWith("decode")) {
      trace.followValue(value, place.module, demand);
      return;
    }
    trace.followValue(value, place.module, { ...demand, path: [] });
    const template = operands[call.args.length]?.node;
    const [, variables] = call.args;
    if (template && variables) {
      trace.follow(template, topOf(place.module), { ...demand, path: [] });
      trace.follow(variables, place, onIngredient(demand));
    }
    const file = value.origin?.file;
    if (!file || template) return;
    this.found.addSpan(value.origin);
    for (const decoding of [...this.recording.readings.values()].flat()) {
      const tree = decoding.value.origin;
      if (isData(tree) && tree.file === file) trace.follow(tree, place, { ...demand, path: [] });
    }
  }
};
function isWritten(operand) {
  return operand?.value.origin !== void 0;
}

// src/secrets/find-secrets.ts
function observersThrough(link) {
  return (plan) => link.observerOf?.(plan);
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
  #sweep = new RootSweep(this.#recording);
  #plans = /* @__PURE__ */ new Map();
  #link = { observerOf: (plan) => this.#observerOf(plan) };
  watching(work) {
    return planObservers.run(observersThrough(this.#link), work);
  }
  /** Ends the search. Unless it `mayNarrow`, the result serves to judge any line of the root. */
  secrets(analysis, { findings, skipped }, mayNarrow) {
    const found = new SecretText();
    const fixes = findings.flatMap((finding) => finding.fixes);
    const isNarrow = mayNarrow && showsOnlyText(analysis);
    const text = isNarrow ? textShownBy(analysis.found, fixes) : void 0;
    this.watching(() => {
      this.#sweep.run(deploymentsIn(analysis), text);
      this.#traceBack(analysis, found);
    });
    this.#link.observerOf = void 0;
    traceForward(this.#recording, this.#tools.passedTexts, found);
    return {
      strings: found.strings,
      isWhole: text === void 0,
      lines: linesOf2(found.spans, this.#filesRead(analysis.inputFiles), this.head),
      reportedFiles: new Set([...findings, ...skipped].map(({ file }) => this.head.realPath(file)))
    };
  }
  /** Each Terragrunt unit may have a configuration of its own, which takes no other unit's files. */
  #traceBack({ planners, checked, inputFiles }, found) {
    const ofHead = new Set(planners.map(({ configuration }) => configuration));
    const taken = new Set(checked.flatMap(({ planner }) => planner.deployment.inputFiles));
    const untaken = inputFiles.filter((file) => !taken.has(file));
    for (const [configuration, plans] of this.#plans) {
      const own = [...plans].flatMap(({ deployment }) => deployment.inputFiles ?? []);
      const files = /* @__PURE__ */ new Set([...ofHead.has(configuration) ? untaken : inputFiles, ...own]);
      const definitions = definitionsIn(configuration, [...plans], [...files]);
      new RootTrace(definitions, this.#recording, this.#tools, found).run();
      addBrokenParts(definitions, found);
    }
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
  #observerOf(plan) {
    const { inputs } = plan;
    const { revision, remote } = inputs.configuration.root;
    if (remote === void 0 && revision !== this.head && revision !== this.base) return void 0;
    this.#tools.record(inputs.deployment);
    memo(this.#plans, inputs.configuration, () => /* @__PURE__ */ new Set()).add(inputs);
    this.#sweep.offer(plan);
    return this.#recording.newObserver();
  }
};
function showsOnlyText({ found, skipped }) {
  return !found.some(isInPlan) && !skipped.some(mayShowValue);
}
function deploymentsIn({ planners, checked }) {
  if (checked.length > 0) return checked;
  return planners.slice(0, 1).map((planner) => ({ planner, before: void 0 }));
}
function linesOf2(spans, filesRead, head) {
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
