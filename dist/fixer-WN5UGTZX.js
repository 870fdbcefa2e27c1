import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  DisjointEdits,
  editsFor,
  plainEdit
} from "./chunk-SBPOBN4O.js";
import {
  applyEdits,
  digestOf
} from "./chunk-DII72YKG.js";
import {
  fixContextFor
} from "./chunk-UDWXOPZZ.js";
import {
  destroyProvisionersIn
} from "./chunk-5I7P4HMR.js";
import {
  MOST_APPLIED_IN_A_ROOT,
  MOST_FIXED_IN_A_ROOT,
  MOST_FIXES,
  MOST_INSTANCES,
  MOST_PROPOSALS,
  MOST_ROOTS_FOR_A_CHOICE,
  argumentsOfCall,
  cursorsAt,
  valueAt
} from "./chunk-3ASS66OO.js";
import {
  inOrder
} from "./chunk-BKGUEXMZ.js";
import {
  CALL_ARGUMENTS,
  META_BLOCKS,
  NUMBER,
  SEVERITIES,
  SourceFile,
  addPlace,
  addressIn,
  allAttributes,
  assignmentOf,
  attributeNamed,
  blockAt,
  bodyOfInstance,
  calledBy,
  childrenOf,
  contains,
  declarationsOf,
  deepMarks,
  distinct,
  elementsOf,
  findSyntaxError,
  fullAddress,
  givenTo,
  groupBy,
  hasSameText,
  hashOf,
  headerOf,
  ignoresChangesTo,
  instanceOfBlockAt,
  isConcrete,
  isHcl,
  isImported,
  isWithin,
  jobFor,
  knownString,
  locateFile,
  managedInstances,
  managedResources,
  memberNames,
  memo,
  mentions,
  opaque,
  parseJsonData,
  parseYamlData,
  placeOf,
  planDiff,
  planObservers,
  rankOf,
  reachBetween,
  reachedIn,
  referencesInBody,
  repeaters,
  ruleWithId,
  sameType,
  scopesInFocus,
  textOf,
  typeOf,
  unwrap,
  upstreamOf,
  usesName,
  withoutKeys,
  writtenKey
} from "./chunk-APSXQKAO.js";
import {
  code,
  listed,
  plural
} from "./chunk-EX7LBTYG.js";

// src/plan-diff/uncompared.ts
var ANY_INDEX = { suffix: "[*]", key: opaque(NUMBER, "count.index"), value: void 0 };
function uncomparedBlocks({ head, base, headValues, baseValues }) {
  const now = partsOf({ plan: head, values: headValues });
  const then = partsOf({ plan: base, values: baseValues });
  const changed = [
    ...unreadFiles(base),
    ...unreadFiles(head),
    ...refusedMoves(head),
    ...withoutEqual(then, now),
    ...withoutEqual(now, then)
  ];
  const byPlace = new Map(changed.map((part) => [`${part.address} ${part.reason}`, part]));
  return [...byPlace.values()].map(({ address, span, reason }) => ({ address, span, reason }));
}
function withoutEqual(parts, others) {
  const contents = new Set(others.map(({ content }) => content));
  return parts.filter(({ content }) => !contents.has(content));
}
function partsOf(side) {
  return scopesInFocus(side.plan).flatMap((scope) => {
    const calls = [...scope.module.calls.values()].filter(
      ({ block }) => side.plan.isInFocus(block)
    );
    return [
      ...settings(scope, side),
      ...[...managedResources(scope), ...calls].flatMap(
        ({ block, address }) => partsOfBlock({ scope, block }, address, side)
      ),
      ...calls.flatMap((call) => unreadCall(scope, call, side))
    ];
  });
}
function bodyOf({ scope, block }, instance) {
  return bodyOfInstance(scope, block, instance, [block.type, ...block.labels].join("."));
}
function unreadFiles({ inputs }) {
  const files = inputs.configuration.modules.flatMap((module) => module.files);
  return files.flatMap(
    ({ source, problem }) => problem ? [{ address: source.path, span: problem.span, reason: "it could not be read" }] : []
  );
}
function refusedMoves(plan) {
  return scopesInFocus(plan).flatMap(
    ({ module, prefix }) => module.blocks.flatMap((block) => {
      const from = block.type === "moved" ? addressIn(block, "from") : void 0;
      if (from === void 0) return [];
      const address = prefix + from;
      const movesWholeBlock = !from.endsWith("]") && !addressIn(block, "to")?.endsWith("]");
      const found = movesWholeBlock ? blockAt(plan, address) : instanceOfBlockAt(plan, address);
      if (typeof found !== "object") return [];
      return [{ address, span: headerOf(block), reason: "it is moved but still declared" }];
    })
  );
}
function settings(scope, { values }) {
  const contentOf = (block) => {
    if (block.type === "terraform") return textWithoutLayout(block);
    const target = attributeNamed(block, "to");
    const bodies = scope.expansion(block).instances.map((instance) => {
      const body = bodyOf({ scope, block }, instance);
      return hashOf(target ? values.member(body, "id", void 0) : values.body(body, void 0));
    });
    return [...block.labels, target ? textWithoutLayout(target) : "", ...bodies].join();
  };
  return scope.module.blocks.filter(({ type }) => type === "provider" || type === "import" || type === "terraform").filter((block) => block.type === "terraform" || scope.plan.isInFocus(block)).map((block) => ({
    address: scope.prefix + [block.type, ...block.labels].join("."),
    span: headerOf(block),
    reason: "its settings may differ",
    content: contentOf(block)
  }));
}
function textWithoutLayout(span) {
  return textOf(span).replace(/\s+/g, " ");
}
function partsOfBlock(placed, address, side) {
  const { scope, block } = placed;
  const partWith = (reason, content) => ({
    address: scope.prefix + address,
    span: headerOf(block),
    reason,
    content: `${hashOf(side.values.address(scope.prefix + address))} ${content}`
  });
  const parts = [];
  const meta = [
    ...block.attributes.filter(({ name }) => name === "provider" || name === "providers"),
    ...block.blocks.filter(({ type }) => META_BLOCKS.has(type))
  ];
  if (meta.length > 0)
    parts.push(
      partWith(
        "its provider, lifecycle or provisioners differ",
        meta.map(textWithoutLayout).join()
      )
    );
  const { repetition } = scope.expansion(block);
  if (!repetition || repetition.verdict.kind === "known") return parts;
  const hashes = [hashOf(side.values.of(repetition.value))];
  if (allAttributes(block).some(({ value }) => mentions(value, "count.index")))
    hashes.push(hashOf(side.values.body(bodyOf(placed, ANY_INDEX), void 0)));
  return [...parts, partWith("its instances are not known", `${repetition.mode} ${hashes.join()}`)];
}
function unreadCall(scope, call, side) {
  const { block } = call;
  const unread = scope.expansion(block).instances.filter((it) => !scope.child(call, it));
  return unread.map((instance) => {
    const body = bodyOf({ scope, block }, instance);
    const inputs = memberNames(body).filter((name) => name !== "providers").sort();
    const hashes = inputs.map(
      (name) => `${name}=${hashOf(side.values.member(body, name, void 0))}`
    );
    const address = scope.prefix + call.address + instance.suffix;
    return {
      address,
      span: headerOf(block),
      reason: "its module could not be read, and its source or arguments may differ",
      content: `${hashOf(side.values.address(address))} ${hashes.join()}`
    };
  });
}

// src/plan-diff/effects.ts
var ACTIONS = [
  "moved",
  "imported",
  "created",
  "updated",
  "replaced",
  "forgotten",
  "destroyed"
];
function effectsOf(diff) {
  const parts = [
    ...managedInstances(diff.head).map((instance) => effectsOnInstance(diff, instance)),
    ...managedInstances(diff.base).map((former) => effectsOnFormer(diff, former)),
    ...outputNames(diff).map((name) => effectsOnOutput(diff, name))
  ];
  return {
    instances: parts.flatMap(({ instances = [] }) => instances),
    outputs: parts.flatMap(({ outputs = [] }) => outputs),
    uncompared: [...uncomparedBlocks(diff), ...parts.flatMap(({ uncompared = [] }) => uncompared)]
  };
}
function isEmpty({ instances, outputs, uncompared }) {
  return instances.length === 0 && outputs.length === 0 && uncompared.length === 0;
}
function describeEffects({ instances, outputs, uncompared }) {
  const named = (addresses) => {
    const names = distinct(addresses).map((address) => code(address));
    return `(${listed(names, 3)})`;
  };
  const parts = ACTIONS.flatMap((action) => {
    const addresses = instances.filter((it) => it.action === action).map((it) => it.address);
    if (addresses.length === 0) return [];
    const isLoss = action === "replaced" || action === "destroyed";
    return [`${addresses.length} ${action}${isLoss ? ` ${named(addresses)}` : ""}`];
  });
  if (outputs.length > 0) parts.push(`${plural(outputs.length, "output")} changed`);
  const doubtful = new Set(uncompared.map(({ address }) => address));
  if (doubtful.size > 0) parts.push(`${doubtful.size} that may change ${named([...doubtful])}`);
  return parts.join(", ") || "no changes";
}
function unsureOf({ address, resource }, reason) {
  return { uncompared: [{ address, span: headerOf(resource.block), reason }] };
}
function effectsOnInstance(diff, instance) {
  const { address } = instance;
  const former = diff.predecessorOf(instance);
  if (former === "unsure") return unsureOf(instance, "it may be new");
  if (!former)
    return { instances: [{ action: isImported(instance) ? "imported" : "created", address }] };
  const instances = [];
  if (former.address !== address)
    instances.push({ action: "moved", address, from: former.address });
  const changes = [...diff.changes(instance, former), ...changesOfMarksOrType(instance, former)];
  if (diff.isReplaced(instance, former))
    return { instances: [...instances, { action: "replaced", address, changes }] };
  if (changes.some(({ isCertain }) => isCertain))
    instances.push({ action: "updated", address, changes });
  const doubtful = changes.filter(({ isCertain }) => !isCertain).map(({ name }) => code(name));
  if (doubtful.length === 0) return { instances };
  return { instances, ...unsureOf(instance, `${listed(doubtful)} could not be compared`) };
}
function changesOfMarksOrType(instance, former) {
  const changed = memberNames(instance.body).filter((name) => {
    const now = instance.body.argument(name);
    const then = former.body.argument(name);
    const attribute = instance.schema?.attributes.get(name);
    if (!now || !then || attribute?.sensitive || ignoresChangesTo(instance, name)) return false;
    return differInMarksOrType(now, then, attribute?.type.kind === "any");
  });
  return changed.map((name) => ({ name, isCertain: true, replaces: false }));
}
function effectsOnFormer(diff, former) {
  const successor = diff.successorOf(former);
  if (successor === "unsure") return unsureOf(former, "it may be destroyed");
  if (successor) return {};
  const action = diff.isForgotten(former) ? "forgotten" : "destroyed";
  return { instances: [{ action, address: former.address }] };
}
function outputNames({ head, base }) {
  const names = [head, base].flatMap(
    (plan) => [...plan.root.module.outputs].filter(([, block]) => plan.isInFocus(block)).map(([name]) => name)
  );
  return [...new Set(names)];
}
function effectsOnOutput(diff, name) {
  const block = diff.head.root.module.outputs.get(name);
  if (!block || !diff.base.root.module.outputs.has(name)) return { outputs: [name] };
  const now = diff.head.root.output(name);
  const then = diff.base.root.output(name);
  const comparison = differInMarksOrType(now, then, true) ? "different" : diff.compare(now, then);
  if (comparison === "same") return {};
  if (comparison === "different") return { outputs: [name] };
  const reason = "its value could not be compared";
  return { uncompared: [{ address: `output.${name}`, span: headerOf(block), reason }] };
}
function differInMarksOrType(now, then, keepsType) {
  if (deepMarks(now) !== deepMarks(then)) return true;
  return keepsType && isConcrete(now) && isConcrete(then) && !sameType(typeOf(now), typeOf(then));
}

// src/fixes/engine/effect-text.ts
var MOST_STATEMENTS = 4;
function nameOf({ root, deployment }) {
  if (deployment === "") return root === "." ? "the root module" : code(root);
  const isPlain = root === "." || `${deployment}/`.startsWith(`${root}/`);
  return isPlain ? code(deployment) : `${code(deployment)} of ${code(root)}`;
}
function statementOf({ effects, wasFailing, isAgainstBase, companions }) {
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

// src/fixes/engine/finding-counts.ts
var kindOf = (found) => JSON.stringify([found.rule, found.home, found.planner?.deployment.name, fullAddress(found)]);
function keysOf(found) {
  const kind = kindOf(found);
  return [kind, ...SEVERITIES.slice(rankOf(found.severity)).map((severity) => kind + severity)];
}
var siteOf = ({ rule, span }) => `${rule} ${span.file.path} ${span.start}`;
var FindingCounts = class {
  #counts = /* @__PURE__ */ new Map();
  #calls = /* @__PURE__ */ new Map();
  #unevaluated;
  constructor(analysis) {
    for (const found of analysis.found) {
      for (const key2 of keysOf(found)) this.#counts.set(key2, this.#count(key2) + 1);
      const key = JSON.stringify([siteOf(found), found.planner?.deployment.name]);
      memo(this.#calls, key, () => []).push(found.scope?.path ?? "");
    }
    this.#unevaluated = new Set(unevaluatedIn(analysis));
  }
  /** The paths of the module calls in which a deployment has a finding. The root's is empty. */
  callsWith(found, deployment) {
    return this.#calls.get(JSON.stringify([siteOf(found), deployment])) ?? [];
  }
  /** What a later analysis has that this one lacks, as a clause in Markdown. */
  regressionIn(after, counts) {
    const added = after.found.find(
      (found) => keysOf(found).some((key) => counts.#count(key) > this.#count(key))
    );
    if (added) return `it brings a new ${code(added.rule)} finding at ${code(fullAddress(added))}`;
    const isNew = (key) => !this.#unevaluated.has(key);
    return unevaluatedIn(after).some(isNew) ? "it leaves a value unevaluated" : void 0;
  }
  /** Whether the analysis after an edit lacks all of these findings. */
  areCured(findings, { counts: after, reached }) {
    const expected = /* @__PURE__ */ new Map();
    for (const kind of findings.map(kindOf))
      expected.set(kind, (expected.get(kind) ?? this.#count(kind)) - 1);
    return findings.every((found) => wasChecked(found, reached)) && [...expected].every(([kind, count]) => after.#count(kind) <= count);
  }
  #count(key) {
    return this.#counts.get(key) ?? 0;
  }
};
function wasChecked({ scope, address }, reached) {
  if (!scope) return true;
  return [...`${address}.`.matchAll(/\./g)].some(
    ({ index }) => reached.has(placeOf(scope.module, address.slice(0, index)))
  );
}
function unevaluatedIn({ skipped }) {
  return skipped.filter(({ span }) => !("labels" in span)).map(({ span, note }) => `${span.file.path} ${note}`);
}

// src/fixes/engine/same-meaning.ts
var PLACES = /* @__PURE__ */ new Set(["file", "start", "end", "headerEnd"]);
function haveSameMeaning(one, other) {
  const meanings = new Meanings();
  const areSame = (a, b) => meanings.of(a) === meanings.of(b);
  if (!("blocks" in one && "blocks" in other)) return areSame(one, other);
  if (one.blocks.length !== other.blocks.length) return false;
  const isKept = (block, at) => {
    const twin = other.blocks[at];
    return twin !== void 0 && (isWrittenAlike(block, twin) || areSame(block, twin));
  };
  return one.blocks.every(isKept) && areSame(one.attributes, other.attributes);
}
function isWrittenAlike(one, other) {
  return isHcl(one.file) && textOf(one) === textOf(other);
}
var Meanings = class {
  #byNode = /* @__PURE__ */ new Map();
  #byContent = /* @__PURE__ */ new Map();
  of(node) {
    return memo(this.#byNode, node, () => {
      const content = JSON.stringify(this.#contentOf(node));
      return memo(this.#byContent, content, () => this.#byContent.size);
    });
  }
  #contentOf(node) {
    const expression = node;
    if (expression.kind === "object") return ["object", this.#entries(expression.entries)];
    if (expression.kind === "longNumber") return ["longNumber", textOf(expression)];
    return Object.entries(node).filter(([field]) => !PLACES.has(field)).map(([field, part]) => [
      field,
      typeof part === "object" && part !== null ? { node: this.of(part) } : part
    ]);
  }
  /** A computed key may equal any other, so order matters across one, and nowhere else. */
  #entries(entries) {
    const seen = /* @__PURE__ */ new Set();
    const kept = [];
    let computedBelow = 0;
    for (const { key, value } of entries.toReversed()) {
      const name = writtenKey(key);
      const isComputed = unwrap(key).kind !== "literal";
      const identity = JSON.stringify([isComputed, name ?? this.of(key)]);
      if (name !== void 0 && seen.has(identity)) continue;
      seen.add(identity);
      if (isComputed) computedBelow++;
      kept.push(`${computedBelow} ${identity} ${this.of(value)}`);
    }
    return kept.sort();
  }
};

// src/fixes/engine/trial.ts
var GENERATED = new RegExp(
  "do not (edit|modify)|@generated|(auto-?|automatically |code )generated|generated (automatically|by)",
  "i"
);
var HEADER = /^(?:\s|---|(?:#|\/\/).*|\/\*[^]*?\*\/|\{\s*"(?:\/\/|_?comment)".*)*/;
var LONGEST_HEADER = 4e3;
function isGenerated({ text }) {
  return GENERATED.test(HEADER.exec(text.slice(0, LONGEST_HEADER))?.[0] ?? "");
}
function editsByFile(changes) {
  const byPath = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const { file } = change.span;
    if (file.remote !== void 0) return { refusal: "it edits a file outside the repository" };
    memo(byPath, file.path, () => ({ file, own: [] })).own.push(change);
  }
  const byFile = /* @__PURE__ */ new Map();
  for (const [path, { file, own }] of [...byPath].sort(([a], [b]) => a < b ? -1 : 1)) {
    if (isGenerated(file)) return { refusal: `${code(path)} is generated` };
    if (file.hasBareCrEndings) return { refusal: `lines of ${code(path)} end in a bare CR` };
    const ordered = inOrder(own);
    if (!ordered) return { refusal: "its edits overlap" };
    byFile.set(file, ordered);
  }
  return byFile;
}
function rewrite(changes) {
  const byFile = editsByFile(changes);
  if ("refusal" in byFile) return byFile;
  return new Map([...byFile].map(([file, own]) => [file, applyEdits(file, editsFor(file, own))]));
}
async function trialOf(files, original, confirmed) {
  const texts = new Map([...files].map(([{ path }, text]) => [path, text]));
  const edited = await original.withFiles(texts);
  let keepsMeaning = true;
  for (const [file, text] of files) {
    const source = new SourceFile(file.path, text);
    const { before, after } = isTerraformFile(file) ? { before: await bodyOf2(file, original.head), after: await bodyOf2(file, edited.head) } : dataTreesOf(file, source);
    const isRefused = confirmed && isTerraformFile(file) && await findSyntaxError(source);
    if (!after || isRefused) return { refusal: `${code(file.path)} would not parse` };
    keepsMeaning &&= before !== void 0 && haveSameMeaning(before, after);
  }
  return { files: [...files.keys()], edited, keepsMeaning };
}
var isTerraformFile = (file) => isHcl(file) || /\.(tf|tofu|tfvars)\.json$/.test(file.path);
async function bodyOf2({ path }, { loader }) {
  const file = await loader.reader.read(path);
  return file?.problem ? void 0 : file?.body;
}
function dataTreesOf(before, after) {
  const parse = parseJsonData(before).kind === "invalid" ? parseYamlData : parseJsonData;
  const treeOf = (file) => {
    const tree = parse(file);
    return tree.kind === "invalid" ? void 0 : tree;
  };
  return { before: treeOf(before), after: treeOf(after) };
}

// src/fixes/engine/prover.ts
var FINDING_STAYS = { refusal: "the finding stays" };
var TOO_MANY_ROOTS = { refusal: "it needs a choice, and too many roots read the file" };
var SMALL_BATCH = 8;
function jobsReading(paths, analyser) {
  const { inventory, base, changes } = analyser;
  const atBase = base && { revision: base.revision, changes };
  return [...inventory.readersOf(paths)].filter((folder) => inventory.isRoot(folder)).map((root) => jobFor(root, inventory.layout, atBase));
}
async function proveAll(attempts, proposingRoot) {
  for (const batch of batchesOf(attempts)) {
    const paths = batch.flatMap(({ proposal }) => proposal.changes.map((it) => it.span.file.path));
    const { folder, formerFolder } = proposingRoot.job;
    const others = jobsReading([...new Set(paths)], proposingRoot.analyser).filter(
      (job) => job.folder !== folder
    );
    const prover = new BatchProver(proposingRoot, others.length + 1);
    for (const job of [{ folder, formerFolder }, ...others])
      await prover.prove(
        batch.filter(({ proof }) => proof.refusal === void 0),
        job
      );
  }
}
function batchesOf(attempts) {
  const byKind = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const { found, proposal, mayShareEffect } = attempt;
    const kind = JSON.stringify([found.rule, proposal.safe, proposal.needsChoice, mayShareEffect]);
    const groups = memo(byKind, kind, () => []);
    const group = groups.find(({ edits: edits2 }) => edits2.add(proposal.changes));
    if (group) {
      group.batch.push(attempt);
      continue;
    }
    const edits = new DisjointEdits();
    edits.add(proposal.changes);
    groups.push({ edits, batch: [attempt] });
  }
  return [...byKind.values()].flat().map(({ batch }) => batch);
}
function partsOf2(batch) {
  if (batch.length <= SMALL_BATCH) return batch.map((attempt) => [attempt]);
  const middle = Math.ceil(batch.length / 2);
  return [batch.slice(0, middle), batch.slice(middle)];
}
var BatchProver = class {
  constructor(proposingRoot, rootCount) {
    this.proposingRoot = proposingRoot;
    this.rootCount = rootCount;
  }
  proposingRoot;
  rootCount;
  /** A part of the batch is edited and parsed once, however many roots need it. */
  #trials = /* @__PURE__ */ new Map();
  #numbers = /* @__PURE__ */ new Map();
  async prove(batch, job) {
    if (batch.length === 0) return;
    const trial = await this.#trialOf(batch);
    if ("refusal" in trial) return this.#refuse(batch, job, trial);
    if (this.#isTooCostly(batch, trial)) return this.#refuse(batch, job, TOO_MANY_ROOTS);
    const { analyser, rootProver } = this.proposingRoot;
    const findings = [...new Map(batch.map(({ found }) => [siteOf(found), found])).values()];
    const isOwnRoot = job.folder === this.proposingRoot.job.folder;
    const result = await rootProver.prove(trial, findings, analyser, job, isOwnRoot);
    if ("refusal" in result) return this.#refuse(batch, job, result);
    if (isOwnRoot && !this.#curesAll(batch, result)) return this.#refuse(batch, job, FINDING_STAYS);
    if (batch.length > 1 && !holdsForEach(batch, trial, result))
      return this.#proveParts(batch, job);
    for (const { proof } of batch) proof.roots.set(job.folder, result);
  }
  /** An alternative that nobody may want is not worth planning many roots. */
  #isTooCostly(batch, { keepsMeaning }) {
    if (keepsMeaning || this.proposingRoot.isNamed || this.rootCount <= MOST_ROOTS_FOR_A_CHOICE)
      return false;
    return batch.every(({ proposal }) => proposal.needsChoice);
  }
  /** Only a single proposal can be blamed. */
  async #refuse(batch, job, { refusal }) {
    const [only, ...others] = batch;
    if (only && others.length === 0) only.proof.refusal = refusal;
    else await this.#proveParts(batch, job);
  }
  async #proveParts(batch, job) {
    for (const part of partsOf2(batch)) await this.prove(part, job);
  }
  #curesAll(batch, { after }) {
    const findings = batch.map(({ found }) => found);
    return after !== void 0 && this.proposingRoot.counts.areCured(findings, after);
  }
  #trialOf(batch) {
    const key = batch.map((it) => memo(this.#numbers, it, () => this.#numbers.size)).join();
    return memo(this.#trials, key, async () => {
      const files = rewrite(batch.flatMap(({ proposal }) => proposal.changes));
      return "refusal" in files ? files : trialOf(files, this.proposingRoot.analyser, this.proposingRoot.confirmed);
    });
  }
};
function holdsForEach(batch, trial, { changes }) {
  if (trial.keepsMeaning && trial.files.length === 1) return true;
  const mayShare = batch.every(({ mayShareEffect }) => mayShareEffect);
  const mayBeSafe = batch.some(({ proposal }) => proposal.safe);
  if (mayShare && !mayBeSafe) return changes.every(({ mayHarmOthers }) => !mayHarmOthers);
  return changes.every(
    ({ isSafe, mayHarmOthers, effects }) => isSafe && !mayHarmOthers && (mayShare || isEmpty(effects))
  );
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
    ...planErrorsIn(root.fresh(), reached)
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
  if (defaults.size === 0) return [];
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

// src/fixes/engine/reach-of-edit.ts
function reachOfEdit(files, readers, before, after) {
  const reading = new Set(readers.map(({ place }) => place));
  const editsData = !files.every(isHcl);
  if (reading.size === 0 && !editsData) return reachBetween(after, before);
  return reachBetween(
    after,
    before,
    (declaration, module) => reading.has(placeOf(module, declaration.address)) || editsData && /(json|yaml)decode/.test(declaration.text)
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
      ...allAttributes(declaration.block).flatMap(({ value }) => pathsReadIn(value)).map((node) => ({ declaration, node, isForProvider: false })),
      ...argumentsOf(declaration.block).filter(mayBePath).map(({ value }) => ({ declaration, node: value, isForProvider: true }))
    ])
  );
  return all.filter((it) => !it.isForProvider || !calledBy(it.declaration, module, configuration));
}
function leadsTo(given, file, scope) {
  const place = given === "" ? void 0 : locateFile(given, scope);
  if (!place || place.remote !== void 0) return false;
  const { revision, path } = place;
  return isWithin(file.path, path) || isWithin(revision.realPath(file.path), revision.realPath(path));
}
function mayLeadTo(path, file, scope, isForProvider) {
  const isTemplate = path.kind === "opaque" && path.operation.kind === "template";
  const parts = isTemplate ? path.operation.parts : [];
  const start = knownString(parts[0]) ?? "";
  const end = knownString(parts.at(-1)) ?? "";
  const folder = start.slice(0, start.lastIndexOf("/") + 1);
  if (folder !== "" && !leadsTo(folder, file, scope)) return false;
  if (posix.extname(`name${end}`) !== "") return file.path.endsWith(posix.basename(end));
  return !isTerraformFile(file) && (!isForProvider || folder !== "");
}
function readersAt(expression, file, scope) {
  const { declaration, node, isForProvider } = expression;
  const values = cursorsAt(scope, node).map(valueAt);
  const paths = values.flatMap((it) => elementsOf(it).length > 0 ? elementsOf(it) : [it]);
  const reader = (isCompared) => [
    {
      place: placeOf(scope.module, declaration.address),
      address: scope.prefix + declaration.address,
      span: node,
      reason: "it may read the text of an edited file",
      isCompared
    }
  ];
  const unsure = paths.filter(({ kind }) => ["opaque", "unknown", "error"].includes(kind));
  if (unsure.some((it) => mayLeadTo(it, file, scope, isForProvider))) return reader(false);
  if (paths.some((it) => it.kind === "string" && leadsTo(it.value, file, scope)))
    return reader(!isForProvider);
  const isCutShort = values.length >= MOST_INSTANCES && !isTerraformFile(file);
  return isCutShort ? reader(!isForProvider) : [];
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
  const files = [...configuration.modules.flatMap((it) => it.files), ...deployment.inputFiles];
  return files.some(
    ({ source }) => memo(namingFiles, source, () => NAMES_CONFIGURATION.test(source.text))
  );
}
var candidatesByConfiguration = /* @__PURE__ */ new WeakMap();
function candidatesFor(file, planner) {
  const { configuration } = planner;
  const isData = !isTerraformFile(file);
  const isNamedElsewhere = namesConfiguration(planner);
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
    return { byModule, reach };
  });
}
function textReadersOf(file, planner) {
  const { byModule, reach } = candidatesFor(file, planner);
  if (reach.size === 0) return [];
  return scopesInFocus(planner.within(reach).settled("defaults")).flatMap(
    (scope) => (byModule.get(scope.module) ?? []).flatMap((it) => readersAt(it, file, scope))
  );
}

// src/fixes/engine/root-proof.ts
var RootProver = class {
  #counts = /* @__PURE__ */ new Map();
  #textReaders = /* @__PURE__ */ new Map();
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
    const formers = await original.head.planners(job.folder);
    const current = await trial.edited.head.planners(job.folder);
    const byName = new Map(formers.map((planner) => [planner.deployment.name, planner]));
    if (!hasSameDeployments(byName, current))
      return { refusal: `it changes which deployments ${code(job.folder)} has` };
    const needsEveryReach = mustAnalyse && findings.some(({ planner }) => planner);
    const { reaches, affected } = this.#reachesOf(trial, byName, current, needsEveryReach);
    if (affected.length === 0 && !mustAnalyse) return { changes: [] };
    const options = partsToAnalyse(trial, reaches);
    const analysis = await trial.edited.analyse(job, options);
    const counts = new FindingCounts(analysis);
    const countsBefore = () => memo(this.#counts, job.folder, async () => new FindingCounts(await original.analyse(job)));
    const inReachBefore = original.base && (() => original.analyse(job, options));
    const regression = affected.length > 0 ? await regressionIn(analysis, countsBefore, inReachBefore) : void 0;
    if (regression !== void 0) return { refusal: regression };
    const changes = [];
    for (const versions of affected) {
      const base = analysis.atBase.get(versions.after.deployment.name);
      const change = breakageIn(versions) ?? await judge(versions, base, findings, countsBefore);
      if ("refusal" in change) return change;
      changes.push(change);
    }
    const reached = new Set([...reaches.values()].flatMap((reach) => [...reach]));
    return { changes, after: { counts, reached, keepsMeaning: trial.keepsMeaning } };
  }
  /** What a trial reaches in each deployment, and the deployments whose plans may change. */
  #reachesOf(trial, byName, current, needsEveryReach) {
    const reaches = /* @__PURE__ */ new Map();
    const affected = [];
    for (const after of current) {
      const before = byName.get(after.deployment.name) ?? after;
      const readers = trial.files.flatMap((file) => this.#readersOf(file, before));
      const mayChange = !trial.keepsMeaning || readers.length > 0 || hasOtherValues(before, after);
      if (!mayChange && !needsEveryReach) continue;
      const reach = reachOfEdit(trial.files, readers, before, after);
      reaches.set(after.deployment.name, reach);
      if (mayChange && reach.size > 0) affected.push(versionsOf(before, after, reach, readers));
    }
    return { reaches, affected };
  }
  #readersOf(file, planner) {
    const { root, name } = planner.deployment;
    const key = JSON.stringify([root, name, file.path]);
    return memo(this.#textReaders, key, () => textReadersOf(file, planner));
  }
};
async function regressionIn(analysis, countsBefore, inReachBefore) {
  const hasUnevaluated = unevaluatedIn(analysis).length > 0;
  if (analysis.found.length === 0 && !hasUnevaluated) return void 0;
  const counts = new FindingCounts(analysis);
  const regression = (await countsBefore()).regressionIn(analysis, counts);
  if (regression === void 0 || !hasUnevaluated || !inReachBefore) return regression;
  return new FindingCounts(await inReachBefore()).regressionIn(analysis, counts);
}
function partsToAnalyse({ files }, reaches) {
  const paths = new Set(files.map(({ path }) => path));
  return {
    reachOf: ({ deployment }) => reaches.get(deployment.name) ?? /* @__PURE__ */ new Set(),
    checksTextOf: (module) => module.files.some(({ source }) => paths.has(source.path)) || [...reaches.values()].some((reach) => reach.has(placeOf(module)))
  };
}
function hasSameDeployments(byName, current) {
  return current.length === byName.size && current.every((it) => byName.has(it.deployment.name));
}
function versionsOf(before, after, reach, readers) {
  const doubts = readers.filter(({ isCompared }) => !isCompared);
  const editsOnlyDefaults = differsOnlyInVariables(before, after);
  const limits = { doubts, editsOnlyDefaults };
  return { before: before.within(reach), after: after.within(reach), reach, limits };
}
function breakageIn({ before, after, reach }) {
  const errors = evaluationErrorsIn(after, reach);
  if (errors.length === 0) return void 0;
  const known = new Set(evaluationErrorsIn(before, reach).map(({ key }) => key));
  const added = errors.find(({ key }) => !known.has(key));
  return added && { refusal: `it breaks ${code(added.address)}` };
}
async function judge({ before, after, reach, limits }, base, findings, countsBefore) {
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
  const atBase = base.within(withDeleted(reach, base, after));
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
  /** Whether fixes proved apart do no harm together. With `areSafe`, no plan may change. */
  async holds(files, areSafe, analyser) {
    const trial = await trialOf(files, analyser, this.confirmed);
    if ("refusal" in trial) return false;
    const paths = trial.files.map(({ path }) => path);
    for (const job of jobsReading(paths, analyser)) {
      const proof = await this.#rootProver.prove(trial, [], analyser, job, false);
      if ("refusal" in proof) return false;
      if (areSafe && !proof.changes.every(({ isSafe }) => isSafe)) return false;
    }
    return true;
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
