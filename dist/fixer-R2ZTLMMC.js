import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  FINDING_STAYS,
  FindingCounts,
  describeEffects,
  editsByFile,
  editsFor,
  effectsOf,
  isEmpty,
  isTerraformFile,
  jobsReading,
  plainEdit,
  proveAll,
  siteOf,
  trialOf,
  unevaluatedIn
} from "./chunk-I27MV54U.js";
import {
  digestOf
} from "./chunk-6ZB2O5FS.js";
import {
  fixContextFor
} from "./chunk-3ZS33Z5D.js";
import {
  destroyProvisionersIn
} from "./chunk-N6TWTYT5.js";
import {
  argumentsOfCall,
  cursorsAt,
  valueAt
} from "./chunk-K5R52TBN.js";
import {
  MOST_APPLIED_IN_A_ROOT,
  MOST_FIXED_IN_A_ROOT,
  MOST_FIXES,
  MOST_INSTANCES,
  MOST_PROPOSALS
} from "./chunk-UAKU3TD7.js";
import "./chunk-SN43SHSQ.js";
import {
  CALL_ARGUMENTS,
  ReachSearch,
  addPlace,
  allAttributes,
  assignmentOf,
  attributeNamed,
  blockAt,
  bodyOfInstance,
  calledBy,
  childrenOf,
  code,
  contains,
  declarationsOf,
  elementsOf,
  givenTo,
  groupBy,
  hasSameText,
  isHcl,
  isWithin,
  knownString,
  listed,
  locateFile,
  memo,
  placeOf,
  planDiff,
  planObservers,
  reachBetween,
  reachOfFindings,
  reachedIn,
  readsFiles,
  referencesInBody,
  repeaters,
  ruleWithId,
  scopesInFocus,
  textOf,
  unwrap,
  upstreamOf,
  usesName,
  withoutKeys
} from "./chunk-FAWV5GVS.js";

// src/fixes/engine/reach-of-edit.ts
function reachOfEdit(files, readers, before, after, plans = "all") {
  const reading = new Set(readers.map(({ place }) => place));
  const editsData = !files.every(isHcl);
  const readsEdit = (declaration, module) => reading.has(placeOf(module, declaration.address)) || editsData && /(json|yaml)decode/.test(declaration.text);
  return reachBetween(after, before, reading.size > 0 || editsData ? readsEdit : void 0, plans);
}
var reachesOfVariables = /* @__PURE__ */ new WeakMap();
function mayRestOn(names, { configuration, reach }) {
  if (!reach) return true;
  const known = memo(reachesOfVariables, configuration, () => /* @__PURE__ */ new Map());
  const ofVariables = memo(known, names.join(), () => {
    const search = new ReachSearch(configuration, "settled");
    for (const name of names) search.changeVariable(configuration.root, name);
    return search.finish();
  });
  return configuration.modules.some(
    (module) => reachedIn(module, reach).some(({ address }) => ofVariables.has(placeOf(module, address)))
  );
}
function withDeleted(reach, base, head) {
  const modules = new Map(head.configuration.modules.map((it) => [placeOf(it), it]));
  const wider = new Set(reach);
  for (const module of base.configuration.modules) {
    const current = modules.get(placeOf(module));
    const kept = new Set(current && declarationsOf(current).map(({ address }) => address));
    for (const { address } of declarationsOf(module))
      if (!kept.has(address)) addPlace(wider, module, address);
  }
  return wider;
}
function hasOtherValues(before, after) {
  return [...after.configuration.root.variables.keys()].some((name) => {
    const assignment = assignmentOf(after.deployment, name);
    const isWritten = typeof assignment === "object" && "attribute" in assignment;
    return !isWritten && givenTo(name, before) !== givenTo(name, after);
  });
}
function differsOnlyInVariables(before, after) {
  const withoutVariables = (module) => module.blocks.filter(({ type }) => type !== "variable").map(textOf).join("\n");
  const { root, modules } = before.configuration;
  const [newRoot, ...called] = after.configuration.modules;
  if (!newRoot || hasSameText(root, newRoot)) return false;
  return withoutVariables(root) === withoutVariables(newRoot) && called.every((module, at) => hasSameText(modules[at + 1] ?? root, module));
}

// src/fixes/engine/text-readers.ts
import { posix } from "node:path";
var READS_FILE = /^(file|templatefile|file(base64|md5|sha).*)$/;
var PATH_ARGUMENT = /(^|_)(source|path|dir|directory|file|filename|chart|context|program)s?(_|$)/;
function pathsReadIn(node) {
  const [decoded] = argumentsOfCall(node, "jsondecode", "yamldecode");
  const [onlyDecoded] = argumentsOfCall(decoded && unwrap(decoded), "file");
  if (onlyDecoded) return pathsReadIn(onlyDecoded);
  const own = node.kind === "call" && READS_FILE.test(node.name) ? node.args.slice(0, 1) : [];
  return [...own, ...childrenOf(node).flatMap(pathsReadIn)];
}
function mayBePath({ name, value }) {
  if (name === "working_dir" || /\bfile\w*\(|templatefile\(/.test(textOf(value))) return false;
  return PATH_ARGUMENT.test(name) || /\bpath\.|\.(json|ya?ml|tfvars)"/.test(textOf(value));
}
function argumentsOf(block) {
  if (block.type === "module")
    return block.attributes.filter(({ name }) => !CALL_ARGUMENTS.has(name));
  if (block.type !== "resource" && block.type !== "data") return [];
  const blocks = block.blocks.filter(({ type }) => type !== "provisioner");
  return allAttributes({ attributes: block.attributes, blocks });
}
var pathsByModule = /* @__PURE__ */ new WeakMap();
function pathExpressionsIn(module, configuration) {
  const all = memo(
    pathsByModule,
    module,
    () => declarationsOf(module).flatMap((declaration) => [
      ...(readsFiles(declaration) ? allAttributes(declaration.block) : []).flatMap(({ value }) => pathsReadIn(value)).map((node) => ({ declaration, node, isForProvider: false })),
      ...argumentsOf(declaration.block).filter(mayBePath).map(({ value }) => ({ declaration, node: value, isForProvider: true }))
    ])
  );
  return all.filter((it) => !it.isForProvider || !calledBy(it.declaration, module, configuration));
}
function placesOf(path, scope) {
  const place = path ? locateFile(path, scope) : void 0;
  return place && place.remote === void 0 ? [place] : [];
}
function patternsOf(path, scope) {
  if (!["opaque", "unknown", "error"].includes(path.kind)) return [];
  const isTemplate = path.kind === "opaque" && path.operation.kind === "template";
  const parts = isTemplate ? path.operation.parts : [];
  const start = knownString(parts[0]) ?? "";
  const end = knownString(parts.at(-1)) ?? "";
  const folder = start.slice(0, start.lastIndexOf("/") + 1);
  if (folder === "") return [{ folder: void 0, end }];
  return placesOf(folder, scope).map((place) => ({ folder: place, end }));
}
function useOf({ declaration, node, isForProvider }, scope) {
  const values = cursorsAt(scope, node).map(valueAt);
  const paths = values.flatMap((it) => elementsOf(it).length > 0 ? elementsOf(it) : [it]);
  return {
    reader: {
      place: placeOf(scope.module, declaration.address),
      address: scope.prefix + declaration.address,
      span: node,
      reason: "it may read the text of an edited file"
    },
    isForProvider,
    known: paths.flatMap((it) => it.kind === "string" ? placesOf(it.value, scope) : []),
    patterns: paths.flatMap((it) => patternsOf(it, scope)),
    isCutShort: values.length >= MOST_INSTANCES
  };
}
function leadsTo({ revision, path }, file) {
  return isWithin(file.path, path) || isWithin(revision.realPath(file.path), revision.realPath(path));
}
function mayLeadTo({ folder, end }, file, isForProvider) {
  if (folder && !leadsTo(folder, file)) return false;
  if (posix.extname(`name${end}`) !== "") return file.path.endsWith(posix.basename(end));
  return !isTerraformFile(file) && (!isForProvider || folder !== void 0);
}
function readersIn(use, file) {
  const { reader, isForProvider, known, patterns, isCutShort } = use;
  if (patterns.some((it) => mayLeadTo(it, file, isForProvider)))
    return [{ ...reader, isCompared: false }];
  const mayRead = known.some((it) => leadsTo(it, file)) || isCutShort && !isTerraformFile(file);
  return mayRead ? [{ ...reader, isCompared: !isForProvider }] : [];
}
function mayNameConfiguration({ node, declaration, isForProvider }, isNamedElsewhere) {
  const text = textOf(node);
  if (/\.(tf|tofu|tfvars|hcl)\b/.test(text)) return true;
  if (/\w\.\w+"$/.test(text)) return false;
  if (/\bpath\.|"\.\.?["/]/.test(text)) return true;
  if (isForProvider) return /\b(source_dir|chart|context)\s*=/.test(declaration.text);
  return isNamedElsewhere && /\bfileset\(|\blocal\./.test(declaration.text);
}
var NAMES_CONFIGURATION = /\bfileset\(|\b(tf|tofu|tfvars|hcl)(\.json)?"|\b(json|yaml|csv)decode\(/;
var namingFiles = /* @__PURE__ */ new WeakMap();
function namesConfiguration({ configuration, deployment }) {
  const names = ({ source }) => memo(namingFiles, source, () => NAMES_CONFIGURATION.test(source.text));
  return configuration.modules.some(({ files }) => files.some(names)) || deployment.inputFiles.some(names);
}
var candidatesByConfiguration = /* @__PURE__ */ new WeakMap();
function candidatesFor(file, planner) {
  const { configuration } = planner;
  const isData = !isTerraformFile(file);
  const isNamedElsewhere = !isData && namesConfiguration(planner);
  const known = memo(candidatesByConfiguration, configuration, () => /* @__PURE__ */ new Map());
  return memo(known, [isData, isNamedElsewhere].join(), () => {
    const byModule = /* @__PURE__ */ new Map();
    const reach = /* @__PURE__ */ new Set();
    for (const module of configuration.modules) {
      const expressions = pathExpressionsIn(module, configuration).filter(
        (it) => isData || mayNameConfiguration(it, isNamedElsewhere)
      );
      byModule.set(module, expressions);
      for (const { declaration } of expressions) addPlace(reach, module, declaration.address);
    }
    return { byModule, reach, uses: /* @__PURE__ */ new Map() };
  });
}
function textReadersOf(file, planner) {
  const { byModule, reach, uses } = candidatesFor(file, planner);
  if (reach.size === 0) return [];
  const own = memo(
    uses,
    planner.deployment.name,
    () => scopesInFocus(planner.within(reach).settled("defaults")).flatMap(
      (scope) => (byModule.get(scope.module) ?? []).map((it) => useOf(it, scope))
    )
  );
  return own.flatMap((use) => readersIn(use, file));
}

// src/fixes/engine/affected-deployments.ts
async function versionsOf(trial, original, { folder }) {
  const formers = await original.head.planners(folder);
  const current = await trial.edited.head.planners(folder);
  const byName = new Map(formers.map((planner) => [planner.deployment.name, planner]));
  const versions = current.flatMap((after) => {
    const before = byName.get(after.deployment.name);
    return before ? [{ before, after }] : [];
  });
  if (versions.length === current.length && versions.length === byName.size) return versions;
  return { refusal: `it changes which deployments ${code(folder)} has` };
}
function affectedBy(trial, versions) {
  return versions.flatMap(({ before, after }) => {
    const readers = trial.files.flatMap((file) => textReadersOf(file, before));
    if (trial.keepsMeaning && readers.length === 0 && !hasOtherValues(before, after)) return [];
    const reach = reachOfEdit(trial.files, readers, before, after);
    if (reach.size === 0) return [];
    const limits = {
      doubts: readers.filter(({ isCompared }) => !isCompared),
      editsOnlyDefaults: differsOnlyInVariables(before, after)
    };
    const settledReach = () => reachOfEdit(trial.files, readers, before, after, "settled");
    return [{ before, after, reach, settledReach, limits }];
  });
}

// src/fixes/engine/combination.ts
async function doesNoHarm(combination, analyser, rootProver, confirmed) {
  const trial = await trialOf(combination.files, analyser, confirmed);
  if ("refusal" in trial) return false;
  for (const job of await rootsToProve(combination, trial, analyser)) {
    if (!combination.areSafe) {
      if (!await rootProver.breaksNothing(trial, analyser, job)) return false;
      continue;
    }
    const proof = await rootProver.prove(trial, [], analyser, job, false);
    if ("refusal" in proof || !proof.changes.every(({ isSafe }) => isSafe)) return false;
  }
  return true;
}
async function rootsToProve({ files, pathsOfFixes }, trial, analyser) {
  const sameInMeaning = new Map([...files].filter(([file]) => trial.sameInMeaning.has(file)));
  const rewordedPaths = new Set([...sameInMeaning.keys()].map(({ path }) => path));
  const pathsWithNewValues = pathsOfFixes.map(
    (paths) => paths.filter((path) => !rewordedPaths.has(path))
  );
  const rewording = trial.keepsMeaning ? trial : await trialOf(sameInMeaning, analyser, false);
  const shared = [...rootsReadingTwo(pathsOfFixes, analyser).values()];
  if ("refusal" in rewording) return shared;
  const withNewValues = rootsReadingTwo(pathsWithNewValues, analyser);
  const jobs = [];
  for (const job of shared) {
    if (withNewValues.has(job.folder) || await mayChangePlans(rewording, analyser, job))
      jobs.push(job);
  }
  return jobs;
}
function rootsReadingTwo(pathsOfFixes, analyser) {
  const readers = /* @__PURE__ */ new Map();
  const seen = /* @__PURE__ */ new Set();
  const shared = /* @__PURE__ */ new Map();
  for (const paths of pathsOfFixes) {
    for (const job of memo(readers, JSON.stringify(paths), () => jobsReading(paths, analyser))) {
      if (seen.has(job.folder)) shared.set(job.folder, job);
      seen.add(job.folder);
    }
  }
  return shared;
}
async function mayChangePlans(trial, analyser, job) {
  const versions = await versionsOf(trial, analyser, job);
  return "refusal" in versions || affectedBy(trial, versions).length > 0;
}

// src/fixes/engine/effect-text.ts
var MOST_STATEMENTS = 4;
function nameOf({ root, deployment }) {
  if (deployment === "") return root === "." ? "the root module" : code(root);
  const isPlain = root === "." || `${deployment}/`.startsWith(`${root}/`);
  return isPlain ? code(deployment) : `${code(deployment)} of ${code(root)}`;
}
var statements = /* @__PURE__ */ new WeakMap();
var statementOf = (change) => memo(statements, change, () => describeChange(change));
function describeChange({
  effects,
  wasFailing,
  isAgainstBase,
  companions
}) {
  const others = companions === 1 ? "another fix" : `${companions} other fixes`;
  const conditions = [
    isAgainstBase ? ", compared with the base" : "",
    companions > 0 && !isEmpty(effects) ? `, together with ${others}` : ""
  ].join("");
  if (!wasFailing) return `${conditions}: ${describeEffects(effects)}`;
  const certain = isEmpty(effects) ? "" : `; with it, at least ${describeEffects(effects)}`;
  return `${conditions}: the plan fails without this fix${certain}`;
}
var lossesIn = ({ effects }) => effects.instances.filter(({ action }) => action === "replaced" || action === "destroyed").length;
function describeChanges(changes) {
  const changed = changes.filter(
    ({ effects, wasFailing, isAgainstBase }) => wasFailing || isAgainstBase || !isEmpty(effects)
  );
  const worstFirst = changed.toSorted((a, b) => lossesIn(b) - lossesIn(a));
  const groups = [...groupBy(worstFirst, statementOf)];
  const sentences = groups.slice(0, MOST_STATEMENTS).map(([statement, alike]) => `In ${listed(alike.map(nameOf))}${statement}.`);
  const rest = groups.slice(MOST_STATEMENTS).flatMap(([, alike]) => alike.map(nameOf));
  if (rest.length > 0) sentences.push(`The plan also changes in ${listed(rest)}.`);
  if (sentences.length === 0) sentences.push("No plan changes.");
  const defaults = [...new Set(changes.flatMap((change) => change.defaults))];
  if (defaults.length > 0) {
    const names = listed(defaults.map((name) => code(`var.${name}`)));
    sentences.push(
      `That rests on the default of ${names}; with a value from a pipeline, more may change or be destroyed.`
    );
  }
  return sentences.join(" ");
}

// src/fixes/engine/evaluation-errors.ts
var NO_VALUES = /* @__PURE__ */ new Set(["provider", "providers", "depends_on", "iterator"]);
var nameOf2 = (span) => "name" in span ? String(span.name) : "";
function mistakesIn(own, module, declared, root) {
  const { address, block } = own;
  const mistakes = referencesInBody(block).map((reference) => reference.address).filter((name) => {
    if (/^(each|count)\./.test(name))
      return !attributeNamed(block, name.startsWith("each") ? "for_each" : "count");
    return /^(var|local|module|data)\./.test(name) && !declared.has(name);
  });
  if (repeaters(block).some(({ value }) => usesName(value, "each") || usesName(value, "count")))
    mistakes.push("repeats by itself");
  if (attributeNamed(block, "count") && attributeNamed(block, "for_each"))
    mistakes.push("repeats in two ways");
  mistakes.push(
    ...destroyProvisionersIn(block).flatMap(referencesInBody).map((it) => it.address).filter((name) => /^(each\.value$|var\.|local\.)/.test(name))
  );
  if (block.type !== "provider" && block.type !== "import" && declared.get(address) !== 1)
    mistakes.push("declared twice");
  const child = calledBy(own, module, root.configuration);
  if (!child) return mistakes;
  const unexpected = block.attributes.map(({ name }) => name).filter((name) => !CALL_ARGUMENTS.has(name) && !child.variables.has(name));
  const missing = [...child.variables].filter(
    ([name, variable]) => !attributeNamed(variable, "default") && !attributeNamed(block, name)
  );
  return [...mistakes, ...unexpected, ...missing.map(([name]) => name)];
}
function evaluateBody(body, isTop) {
  const { type, attributes } = body.block;
  if (type === "validation" || type === "precondition") {
    const condition = body.argument("condition");
    return condition?.kind !== "bool" || condition.value;
  }
  if (type !== "variable" && type !== "lifecycle") {
    for (const it of attributes) if (!isTop || !CALL_ARGUMENTS.has(it.name)) body.valueOf(it);
  }
  const types = type === "lifecycle" ? ["precondition"] : [...body.blockTypes, "lifecycle"];
  return !types.flatMap((inner) => body.blocks(inner).bodies).map((inner) => evaluateBody(inner, false)).includes(false);
}
function evaluateDeclaration(declaration, scope) {
  const { address, block } = declaration;
  const name = address.slice(address.indexOf(".") + 1);
  if (block.type === "locals") {
    scope.local(name);
    return true;
  }
  if (block.type === "variable") scope.variable(name);
  const { instances, repetition } = scope.expansion(block);
  const own = calledBy(declaration, scope.module, scope.plan.inputs.configuration) ? [] : instances;
  const bodies = own.map((instance) => bodyOfInstance(scope, block, instance, address));
  const isRefused = repetition?.verdict.kind === "invalid" && repetition.verdict.problem === "other";
  return !bodies.map((body) => evaluateBody(body, true)).includes(false) && !isRefused;
}
function evaluationErrorsIn(root, reach) {
  const reached = new Map(
    root.configuration.modules.map((module) => [module, reachedIn(module, reach)]).filter(([, declarations]) => declarations.length > 0)
  );
  return [
    ...[...reached].flatMap(([module, declarations]) => staticErrorsIn(module, declarations, root)),
    ...planErrorsIn(root.within(reach).fresh(), reached)
  ];
}
function errorAt(module, { address }, what) {
  return { module, address, key: JSON.stringify([module.remote, module.folder, address, what]) };
}
function staticErrorsIn(module, declarations, root) {
  const declared = /* @__PURE__ */ new Map();
  for (const { address } of declarationsOf(module))
    declared.set(address, (declared.get(address) ?? 0) + 1);
  return declarations.flatMap(
    (declaration) => mistakesIn(declaration, module, declared, root).map((it) => errorAt(module, declaration, it))
  );
}
function planErrorsIn(plan, reached) {
  const errors = [];
  const scopes = scopesInFocus(plan).filter(({ module }) => reached.has(module));
  const note = (scope, declaration, what) => {
    errors.push(
      errorAt(scope.module, declaration, `${plan.inputs.deployment.name} ${scope.path} ${what}`)
    );
  };
  for (const scope of scopes)
    for (const declaration of reached.get(scope.module) ?? [])
      if (!evaluateDeclaration(declaration, scope)) note(scope, declaration, "is refused");
  for (const scope of scopes) {
    const declarations = reached.get(scope.module) ?? [];
    const failures = [...scope.errors.keys()].filter(
      (it) => !("kind" in it) && !NO_VALUES.has(nameOf2(it))
    );
    for (const span of failures) {
      const declaration = declarations.find(({ block }) => contains(block, span));
      if (declaration) note(scope, declaration, `${nameOf2(span)} fails`);
    }
  }
  return errors;
}

// src/fixes/engine/plan-change.ts
var changesNothing = ({ effects, defaults }) => isEmpty(effects) && defaults.length === 0;
function failuresIn(plan) {
  const failures = scopesInFocus(plan).flatMap((scope) => [
    ...scope.errors.keys(),
    ...scope.module.blocks.filter(
      (block) => plan.isInFocus(block) && block.type !== "locals" && scope.expansion(block).repetition?.verdict.kind === "invalid"
    )
  ]);
  return failures.length;
}
function byBlock({ instances, outputs, uncompared }) {
  const doubted = new Set(uncompared.map(({ address }) => address));
  const isStandIn = ({ address }) => [...address.matchAll(/\[/g)].some(({ index }) => doubted.has(address.slice(0, index)));
  return {
    instances: instances.filter((it) => it.action === "moved" || !isStandIn(it)),
    outputs,
    uncompared: uncompared.filter((it) => !isStandIn(it))
  };
}
function compare(before, after) {
  const effects = byBlock(effectsOf(planDiff(before, after)));
  const wasFailing = failuresIn(before) > failuresIn(after);
  const comparable = wasFailing ? { ...effects, uncompared: [] } : effects;
  return { effects: comparable, allEffects: effects, wasFailing };
}
function defaultsOf({ configuration, deployment }) {
  return new Map(
    [...configuration.root.variables].flatMap(([name, block]) => {
      const written = attributeNamed(block, "default");
      const isUnset = written && assignmentOf(deployment, name) === void 0;
      return isUnset ? [[written, name]] : [];
    })
  );
}
function defaultsBehind(addresses, plan, defaults) {
  const names = addresses.flatMap((address) => {
    const placed = blockAt(plan, address);
    if (typeof placed !== "object") return [];
    const upstream = [...upstreamOf(placed.scope, allAttributes(placed.block))];
    return upstream.flatMap(({ attribute }) => defaults.get(attribute) ?? []);
  });
  return [...new Set(names.length > 0 ? names : defaults.values())];
}
function defaultsThatMatter(before, after, known) {
  const defaults = defaultsOf(before);
  const names = [...defaults.values(), ...defaultsOf(after).values()];
  if (defaults.size === 0 || ![before, after].some((it) => mayRestOn(names, it))) return [];
  const plan = before.settled("defaults");
  const { effects } = compare(plan, after.settled("defaults"));
  const doubted = new Set(known.uncompared.map(({ address }) => withoutKeys(address)));
  const addresses = effects.uncompared.map(({ address }) => address).filter((address) => !doubted.has(withoutKeys(address)));
  const oneOfEach = new Map(addresses.map((address) => [withoutKeys(address), address]));
  return oneOfEach.size > 0 ? defaultsBehind([...oneOfEach.values()], plan, defaults) : [];
}
function planChange(before, after, limits) {
  const { effects, allEffects, wasFailing } = compare(before.settled(), after.settled());
  return {
    effects: { ...effects, uncompared: [...effects.uncompared, ...limits.doubts] },
    allEffects,
    wasFailing,
    defaults: limits.editsOnlyDefaults ? [] : defaultsThatMatter(before, after, effects)
  };
}
function effectsOnOtherCalls(effects, faulty, plan) {
  const leadsToFault = (path) => faulty.some((it) => `${it}.`.startsWith(`${path}.`));
  const called = scopesInFocus(plan).slice(1);
  const modules = new Set(called.filter((it) => leadsToFault(it.path)).map((it) => it.module));
  const others = called.filter(({ module, path }) => modules.has(module) && !leadsToFault(path));
  const prefixes = [...new Set(others.map(({ path }) => `${path}.`))];
  const isInOther = ({ address }) => prefixes.some((prefix) => withoutKeys(address).startsWith(prefix));
  return {
    instances: effects.instances.filter(isInOther),
    outputs: [],
    uncompared: effects.uncompared.filter(isInOther)
  };
}

// src/fixes/engine/root-proof.ts
var RootProver = class {
  #counts = /* @__PURE__ */ new Map();
  #countsInText = /* @__PURE__ */ new Map();
  /** Saves analysing a root again, and gives its counts. */
  remember({ folder, changesOnlyInputs }, analysis) {
    const counts = new FindingCounts(analysis);
    if (!changesOnlyInputs) this.#counts.set(folder, Promise.resolve(counts));
    return counts;
  }
  /**
   * `findings` are those that the trial is to cure; with none, no deployment is spared its changes.
   * Unless `mustAnalyse`, a root whose values are provably the same is not evaluated at all.
   */
  async prove(trial, findings, original, job, mustAnalyse) {
    const versions = await versionsOf(trial, original, job);
    if ("refusal" in versions) return versions;
    const affected = affectedBy(trial, versions);
    if (affected.length === 0 && !mustAnalyse) return { changes: [] };
    const reaches = new Map([
      ...mustAnalyse && trial.keepsMeaning ? reachesOfCure(trial, findings, versions) : [],
      ...reachesOf(affected)
    ]);
    const analysis = await this.#analyse(trial, original, job, reaches, affected);
    if ("refusal" in analysis) return analysis;
    const changes = [];
    for (const deployment of affected) {
      const base = analysis.atBase.get(deployment.after.deployment.name);
      const change = await judge(
        deployment,
        base,
        findings,
        () => this.#countsOf(original, job, findings)
      );
      if ("refusal" in change) return change;
      changes.push(change);
    }
    const counts = new FindingCounts(analysis);
    const reached = new Set([...reaches.values()].flatMap((reach) => [...reach]));
    return { changes, after: { counts, reached, keepsMeaning: trial.keepsMeaning } };
  }
  /** Whether a trial brings no finding and no error to a root, whatever it does to its plans. */
  async breaksNothing(trial, original, job) {
    const versions = await versionsOf(trial, original, job);
    if ("refusal" in versions) return false;
    const affected = affectedBy(trial, versions);
    if (affected.length === 0) return true;
    const analysis = await this.#analyse(trial, original, job, reachesOf(affected), affected);
    return !("refusal" in analysis);
  }
  /** Analyses these parts of the root with the edit, and refuses it if it makes anything worse. */
  async #analyse(trial, original, job, reaches, affected) {
    const options = partsToAnalyse(trial, reaches);
    const analysis = await trial.edited.analyse(job, options);
    if (affected.length === 0) return analysis;
    const countsBefore = () => this.#countsOf(original, job, analysis.found);
    const inReachBefore = () => original.analyse(job, options);
    const regression = await regressionIn(analysis, countsBefore, inReachBefore);
    if (regression !== void 0) return { refusal: regression };
    return breakageIn(affected) ?? analysis;
  }
  /** The counts without the edit. To count findings in the text takes no plan. */
  #countsOf(original, job, findings) {
    const count = async (options) => new FindingCounts(await original.analyse(job, options));
    if (this.#counts.has(job.folder) || findings.some(({ planner }) => planner))
      return memo(this.#counts, job.folder, () => count({}));
    return memo(this.#countsInText, job.folder, () => count({ reachOf: () => /* @__PURE__ */ new Set() }));
  }
};
function reachesOf(affected) {
  return new Map(affected.map(({ after, reach }) => [after.deployment.name, reach]));
}
function reachesOfCure({ files }, findings, versions) {
  const inPlans = findings.filter(({ planner }) => planner);
  const configuration = inPlans[0]?.planner?.configuration;
  if (!configuration) return /* @__PURE__ */ new Map();
  const holders = reachOfFindings(inPlans, configuration);
  return new Map(
    versions.map(({ before, after }) => [
      after.deployment.name,
      holders ?? reachOfEdit(files, [], before, after)
    ])
  );
}
async function regressionIn(analysis, countsBefore, inReachBefore) {
  const hasUnevaluated = unevaluatedIn(analysis).length > 0;
  if (analysis.found.length === 0 && !hasUnevaluated) return void 0;
  const counts = new FindingCounts(analysis);
  const regression = (await countsBefore()).regressionIn(analysis, counts);
  if (regression === void 0 || !hasUnevaluated) return regression;
  return new FindingCounts(await inReachBefore()).regressionIn(analysis, counts);
}
function partsToAnalyse({ files }, reaches) {
  const paths = new Set(files.map(({ path }) => path));
  return {
    reachOf: ({ deployment }) => reaches.get(deployment.name) ?? /* @__PURE__ */ new Set(),
    checksTextOf: (module) => module.files.some(({ source }) => paths.has(source.path)) || [...reaches.values()].some((reach) => reach.has(placeOf(module)))
  };
}
function breakageIn(affected) {
  for (const { before, after, reach } of affected) {
    const errors = evaluationErrorsIn(after, reach);
    if (errors.length === 0) continue;
    const known = new Set(evaluationErrorsIn(before, reach).map(({ key }) => key));
    const added = errors.find(({ key }) => !known.has(key));
    if (added) return { refusal: `it breaks ${code(added.address)}` };
  }
  return void 0;
}
async function judge(affected, base, findings, countsBefore) {
  const { limits } = affected;
  const settledReach = affected.settledReach();
  const before = affected.before.within(settledReach);
  const after = affected.after.within(settledReach);
  const { root, name } = after.deployment;
  const change = planChange(before, after, limits);
  const result = {
    ...change,
    root,
    deployment: name,
    isSafe: changesNothing(change),
    mayHarmOthers: false,
    isAgainstBase: false,
    companions: Math.max(findings.length - 1, 0)
  };
  const isAboutChange = findings.some(({ rule }) => ruleWithId(rule)?.inChange);
  if (isEmpty(change.effects) && !change.wasFailing && !isAboutChange) return result;
  const counts = await countsBefore();
  const faulty = findings.map((found) => callsWithFinding(found, before, counts));
  const hasAll = faulty.every((calls) => calls.length > 0);
  if (change.wasFailing && !hasAll && findings.length > 1)
    return { refusal: "another fix hides what it does" };
  const onOthers = hasAll ? faulty.map((calls) => effectsOnOtherCalls(change.allEffects, calls, before.settled())) : [change.effects];
  const harm = onOthers.find(doesMoreThanMove);
  if (harm) {
    const where = code([root, name].join(" ").trim());
    return { refusal: `in ${where} it changes ${changedIn(harm)}, which lacks the finding` };
  }
  const mayHarmOthers = onOthers.some(({ uncompared }) => uncompared.length > 0);
  if (!base || !hasAll || !(change.wasFailing || isAboutChange))
    return { ...result, mayHarmOthers };
  const atBase = base.within(withDeleted(settledReach, base, after));
  const { effects, defaults } = planChange(atBase, after, limits);
  return { ...result, effects, defaults, wasFailing: false, isAgainstBase: true, mayHarmOthers };
}
function callsWithFinding(found, { configuration, deployment }, counts) {
  if (found.planner) return counts.callsWith(found, deployment.name);
  const files = [...configuration.modules.flatMap((it) => it.files), ...deployment.inputFiles];
  return files.some(({ source }) => source.path === found.span.file.path) ? [""] : [];
}
var doesMoreThanMove = ({ instances, outputs }) => outputs.length > 0 || instances.some(({ action }) => action !== "moved");
function changedIn({ instances }) {
  const changed = instances.find(({ action }) => action !== "moved");
  return changed ? code(withoutKeys(changed.address)) : "an output";
}

// src/fixes/engine/fixer.ts
var Fixer = class {
  constructor(confirmed, limits = {}) {
    this.confirmed = confirmed;
    this.limits = limits;
  }
  confirmed;
  limits;
  #proofs = /* @__PURE__ */ new Map();
  #rootProver = new RootProver();
  /** Tries the best proposal of every finding together, then the next best, and so on. */
  async offersFor(wanted, analyser, job, analysis) {
    const rootProver = this.#rootProver;
    const counts = rootProver.remember(job, analysis);
    const isNamed = this.limits.applies === "named";
    const proposingRoot = { analyser, job, counts, rootProver, confirmed: this.confirmed, isNamed };
    const searches = await this.#searchesFor(wanted, analyser, analysis);
    let open = searches;
    for (let rank = 0; rank < MOST_PROPOSALS && open.length > 0; rank++) {
      const unproved = [];
      const attempts = open.flatMap((search) => {
        const attempt = this.#nextAttempt(search, unproved);
        return attempt ? [{ search, attempt }] : [];
      });
      await planObservers.run(
        () => void 0,
        () => proveAll(unproved, proposingRoot)
      );
      for (const { search, attempt } of attempts) this.#record(search, attempt, proposingRoot);
      open = attempts.map(({ search }) => search).filter((search) => this.#wantsMore(search));
    }
    return new Map(searches.map(({ found, fixes, refusals }) => [found, { fixes, refusals }]));
  }
  /** Whether fixes that were proved apart do no harm together. */
  holds(combination, analyser) {
    return doesNoHarm(combination, analyser, this.#rootProver, this.confirmed);
  }
  async #searchesFor(wanted, analyser, { planners }) {
    const most = this.limits.applies ? MOST_APPLIED_IN_A_ROOT : MOST_FIXED_IN_A_ROOT;
    const sites = /* @__PURE__ */ new Map();
    const searches = [];
    for (const found of wanted) {
      const propose = await proposerFor(found);
      if (!propose) continue;
      const rank = memo(sites, siteOf(found), () => sites.size);
      if (rank >= most) continue;
      const proposals = propose(await fixContextFor(found, planners, analyser));
      const isShown = rank < MOST_FIXED_IN_A_ROOT;
      searches.push({
        found,
        proposals: proposals[Symbol.iterator](),
        isShown,
        fixes: [],
        refusals: []
      });
    }
    return searches;
  }
  #wantsMore({ fixes, isShown }) {
    const { fixesForAFinding = MOST_FIXES, applies } = this.limits;
    if (applies && fixes.some((fix) => this.#isApplied(fix))) return false;
    return fixes.length < (isShown ? fixesForAFinding : 1);
  }
  #isApplied({ safe, needsChoice }) {
    const { applies } = this.limits;
    return safe || applies === "named" || applies === "unsafe" && !needsChoice;
  }
  #isWorthTrying(proposal, { fixes, isShown }) {
    if (proposal.isLastResort && fixes.some(({ needsChoice }) => !needsChoice)) return false;
    return isShown || this.#isApplied(proposal);
  }
  /** The attempt at a finding's next proposal. A new one is also added to `unproved`. */
  #nextAttempt(search, unproved) {
    const { found, proposals, isShown } = search;
    let next = proposals.next();
    while (!next.done && !this.#isWorthTrying(next.value, search)) next = proposals.next();
    if (next.done) return void 0;
    const proposal = next.value;
    const edits = proposal.changes.map(({ span, text }) => [
      span.file.remote,
      span.file.path,
      span.start,
      span.end,
      text
    ]);
    const key = JSON.stringify([siteOf(found), edits]);
    const known = this.#proofs.get(key);
    const proof = known ?? { roots: /* @__PURE__ */ new Map() };
    const attempt = { found, proposal, mayShareEffect: !isShown, proof };
    if (known) return attempt;
    this.#proofs.set(key, proof);
    const byFile = editsByFile(proposal.changes);
    if ("refusal" in byFile) proof.refusal = byFile.refusal;
    else unproved.push(attempt);
    return attempt;
  }
  #record({ found, fixes, refusals }, { proposal, proof }, proposingRoot) {
    const { title, effect, safe, needsChoice } = proposal;
    const refusal = proof.refusal ?? (cures(proof, found, proposingRoot) ? void 0 : FINDING_STAYS.refusal);
    if (refusal !== void 0) {
      refusals.push(`${title}: ${refusal}.`);
      return;
    }
    const edits = this.#editsOf(proposal);
    if (fixes.some((fix) => JSON.stringify(fix.edits) === JSON.stringify(edits))) return;
    const changes = [...proof.roots.values()].flatMap((proof2) => proof2.changes);
    const isChoice = needsChoice === true || changes.some(({ mayHarmOthers }) => mayHarmOthers);
    fixes.push({
      title,
      safe: safe && !isChoice && changes.every(({ isSafe }) => isSafe),
      effect: `${describeChanges(changes)} ${effect}`.trim(),
      edits,
      ...this.limits.applies && {
        digests: proposal.changes.map(({ span }) => digestOf(span.file))
      },
      ...isChoice && { needsChoice: true }
    });
  }
  #editsOf({ changes }) {
    const byFile = editsByFile(changes);
    if ("refusal" in byFile) return [];
    const isPlain = this.limits.applies && changes.every(({ text }) => text === "");
    return [...byFile].flatMap(
      ([file, own]) => isPlain ? own.map(plainEdit) : editsFor(file, own)
    );
  }
};
function cures({ roots }, found, { job, counts }) {
  const after = roots.get(job.folder)?.after;
  if (after) return counts.areCured([found], after);
  return [...roots.values()].some((proof) => proof.after?.keepsMeaning);
}
async function proposerFor(finding) {
  if (finding.evidence === void 0) return void 0;
  const propose = await ruleWithId(finding.rule)?.loadFixes?.();
  return propose && ((context) => propose(finding, context));
}
export {
  Fixer
};
