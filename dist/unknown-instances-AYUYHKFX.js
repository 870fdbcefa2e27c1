import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  argumentFor,
  blockAt,
  collectionOf,
  fieldAt,
  localAt,
  nameIn,
  outputsAt,
  rootOf,
  throughLocals,
  withoutIndex
} from "./chunk-6ZPXWWMW.js";
import {
  areUnique,
  keyTextOf
} from "./chunk-DOMFJAWY.js";
import {
  allOf
} from "./chunk-5YQFSPL6.js";
import {
  binary,
  callOf,
  conditional,
  edited,
  isLogical,
  onePerLine,
  print,
  printAs,
  replaceAt,
  unwrapTree
} from "./chunk-7BJ65PBY.js";
import {
  isMovable,
  movedBlocks
} from "./chunk-F4X37TRV.js";
import {
  objectKey,
  quoted
} from "./chunk-IJTJWDM6.js";
import {
  cursorsInModule,
  destroyProvisionersIn,
  findIn,
  findNode,
  holdsAddresses,
  usesOf
} from "./chunk-N6TWTYT5.js";
import {
  argumentsAt,
  argumentsOfCall,
  branchesAt,
  childAt,
  collectionAt,
  cursorsAt,
  descendantsOf,
  enclosingLoops,
  firstArgument,
  holdsUnknown,
  isCall,
  isKind,
  iterationsOf,
  loopOf,
  outerNode,
  typeAt,
  valueAt,
  valueOfText,
  withParens,
  withoutParens
} from "./chunk-K5R52TBN.js";
import {
  DEEPEST_ORIGIN,
  DEEPEST_TEMPLATE,
  MOST_INSTANCES,
  MOST_MOVES_IN_ROOT,
  MOST_VISITS
} from "./chunk-UAKU3TD7.js";
import {
  commentsIn
} from "./chunk-SVMPGSZ4.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  deleteAround,
  entryAfter,
  freeName,
  insertAfter,
  insertBefore,
  insertBelow,
  parsed,
  replace,
  replaceBrackets,
  spliced,
  startsItsLine,
  stepsAfter,
  substitutions
} from "./chunk-SN43SHSQ.js";
import {
  LimitExceeded,
  META_ARGUMENTS,
  allScopes,
  attributeNamed,
  blockAddress,
  causeOf,
  chainsOf,
  childrenOf,
  code,
  compactText,
  contains,
  elementsOf,
  formatNumber,
  hasUnknown,
  identityOf,
  isCallOf,
  isDeferral,
  isJson,
  isMapping,
  isMappingType,
  isPrimitiveType,
  isSequence,
  isSequenceType,
  isSource,
  knownString,
  literalString,
  mayHoldUnknown,
  memo,
  mentions,
  pairsOf,
  quote,
  readersOf,
  referenceAt,
  referencesIn,
  referencesInBody,
  repeaters,
  repeatingAttribute,
  string,
  term,
  textOf,
  typeOf,
  unwrap,
  upstreamOf,
  walk
} from "./chunk-FAWV5GVS.js";

// src/fixes/unknown/keys/rekeying.ts
var rekeyed = (changes, rest = {}) => ({
  renamings: [],
  notes: [],
  ...rest,
  changes
});
var BY_POSITION = "The keys are positions, so removing an element renumbers those after it.";
function renamedTo(keys, names) {
  return keys.flatMap((node, at) => {
    const name = names[at];
    if (name === void 0) return [];
    return [
      { node, label: name, pairs: (cursor) => [{ from: valueAt(cursor), to: string(name) }] }
    ];
  });
}
function combined(parts) {
  return {
    changes: parts.flatMap(({ changes }) => changes),
    renamings: parts.flatMap(({ renamings }) => renamings),
    notes: parts.flatMap(({ notes }) => notes)
  };
}
var withChanges = (result, changes) => ({
  ...result,
  changes: [...result.changes, ...changes]
});
function withoutSurroundings(node, part, result) {
  return result && withChanges(result, deleteAround(node, part));
}
function otherUses({ node, context }, { editedTogether }) {
  return usesOf(context.scope, print(node)).map((use) => use.node).filter((use) => use !== node && !editedTogether.some((span) => contains(span, use)));
}
function ownLocalAt(cursor, options) {
  const local = localAt(cursor);
  return local && otherUses(cursor, options).length === 0 ? local : void 0;
}
function isOverInstances(loop) {
  const collection = throughLocals(collectionAt(loop));
  const source = isKind(collection, "splat") ? childAt(collection, collection.node.source) : collection;
  return blockAt(source) !== void 0;
}
var LOOP_OPENING = /^[[{](?:\s|(?:#|\/\/)[^\n]*\n|\/\*[^]*?\*\/)*for\s+/;
function keyOfLoop({ node, attribute }, wanted) {
  if (node.keyName !== void 0) return { name: node.keyName, changes: [] };
  const name = freeName(wanted, attribute.value);
  const [opening = ""] = LOOP_OPENING.exec(textOf({ ...node, end: node.collection.start })) ?? [];
  const declaration = insertBefore({ ...node, start: node.start + opening.length }, `${name}, `);
  return { name, changes: [declaration] };
}
function loopRenaming(node, keyName, oldKey, newKey) {
  const pairs = (loop) => iterationsOf({ ...loop, node: { ...node, keyName } }, oldKey).map((iteration) => ({
    from: valueAt(iteration),
    to: valueOfText(newKey, iteration)
  }));
  return { node, pairs };
}

// src/fixes/unknown/certificate.ts
function namesBehind(start) {
  const cursor = throughLocals(start);
  const list = firstArgument(cursor, "tolist");
  if (list) return namesBehind(list);
  const field = fieldAt(cursor);
  if (field?.name !== "domain_validation_options") return void 0;
  const block = blockAt(withoutIndex(field.holder));
  if (block?.labels[0] !== "aws_acm_certificate") return void 0;
  const method = attributeNamed(block, "validation_method");
  if (!method || print(method.value) !== '"DNS"') return void 0;
  const hasOthers = attributeNamed(block, "subject_alternative_names") !== void 0;
  return { certificate: print(field.holder.node), hasOthers };
}
function* certificateFixes(trace) {
  for (const cursor of trace.stepCursors("call", "length")) {
    const [measured] = argumentsAt(cursor);
    const names = measured && namesBehind(measured);
    if (!names) continue;
    const { certificate, hasOthers } = names;
    const count = hasOthers ? `length(setunion([${certificate}.domain_name], ${certificate}.subject_alternative_names))` : "1";
    yield {
      title: "Count the certificate's names",
      effect: "ACM makes one validation option for each different name, so the count is the same.",
      changes: [replaceAt(cursor, count)]
    };
  }
}
function onlyValidationOption(start) {
  const loop = withoutParens(start);
  if (!isKind(loop, "for")) return void 0;
  const { node } = loop;
  const names = namesBehind(collectionAt(loop));
  if (!names || names.hasOthers) return void 0;
  if (!node.key || print(node.key) !== `${node.valueName}.domain_name`) return void 0;
  if (node.filter || node.grouped || node.keyName !== void 0) return void 0;
  const options = print(node.collection);
  if (print(node.value) === node.valueName) {
    const oldKey = (value) => `${value}.domain_name`;
    return rekeyed([replace(node, `{ domain = one(${options}) }`)], { oldKey });
  }
  const values = `[for ${node.valueName} in ${options} : ${printAs(node.value, "||")}]`;
  return rekeyed([replace(node, `{ domain = one(${values}) }`)]);
}

// src/fixes/unknown/origins.ts
var KEEPS_ELEMENTS = [
  "concat",
  "merge",
  "tolist",
  "toset",
  "tomap",
  "values",
  "distinct",
  "sort",
  "reverse",
  "setunion"
];
function entryNamed(cursor, name) {
  return isKind(cursor, "object") ? cursor.node.entries.findLast(({ key }) => literalString(key) === name) : void 0;
}
function originsOf(start, depth = 0) {
  const cursor = throughLocals(start);
  if (depth > DEEPEST_ORIGIN) return [cursor];
  const collection = collectionOf(cursor);
  const found = collection ? elementsAt(collection, depth + 1) : fieldValues(cursor, depth + 1);
  return found?.length ? found.flatMap((it) => originsOf(it, depth + 1)) : [cursor];
}
function fieldValues(cursor, depth) {
  const field = fieldAt(cursor);
  if (!field) return void 0;
  return allOf(
    originsOf(field.holder, depth).map((holder) => {
      const entry = entryNamed(holder, field.name);
      return entry && childAt(holder, entry.value);
    })
  );
}
function elementsAt(collection, depth = 0) {
  if (depth > DEEPEST_ORIGIN) return void 0;
  return allOf(
    originsOf(collection, depth + 1).map((it) => writtenElements(it, depth + 1))
  )?.flat();
}
function writtenElements(cursor, depth) {
  const { node } = cursor;
  if (node.kind === "tuple") return node.items.map((item) => childAt(cursor, item));
  if (node.kind === "object") return node.entries.map(({ value }) => childAt(cursor, value));
  if (node.kind === "splat") return nonEmpty(iterationsOf(cursor, node.each));
  if (node.kind === "for")
    return node.grouped ? void 0 : nonEmpty(iterationsOf(cursor, node.value));
  const nested = firstArgument(cursor, "flatten");
  if (nested) return leavesOf(nested, depth);
  return nonEmpty(allOf(collectionsBehind(cursor).map((it) => elementsAt(it, depth)))?.flat());
}
function collectionsBehind(cursor) {
  if (isKind(cursor, "conditional")) return branchesAt(cursor);
  return isCall(cursor, ...KEEPS_ELEMENTS) ? argumentsAt(cursor) : outputsAt(cursor);
}
function mapBehind(list) {
  const cursor = throughLocals(list);
  if (isKind(cursor, "splat")) return mapBehind(childAt(cursor, cursor.node.source));
  const [only, ...others] = argumentsAt(cursor).filter((it) => typeAt(it).kind !== "string");
  if (!only || others.length > 0) return void 0;
  if (isCall(cursor, "values")) return only;
  return isCall(cursor, "formatlist") ? mapBehind(only) : void 0;
}
function leavesOf(list, depth) {
  const parts = elementsAt(list, depth)?.map(
    (it) => isSequenceType(typeAt(it)) ? leavesOf(it, depth + 1) : [it]
  );
  return parts && allOf(parts)?.flat();
}
var nonEmpty = (cursors) => cursors?.length ? cursors : void 0;

// src/fixes/unknown/identifying-attributes.ts
var IDENTITY = new RegExp(
  "^(id|(invoke_|qualified_)?arn|(dns_)?name|self_link|email|member|number|fqdn|(repository_)?url|endpoint|address|bucket)$"
);
var NAMED_IDENTITY = /^((unique|principal|object|client|application)_id|private_ip)$|attachment_id$/;
var NEVER_BLANK = new RegExp(
  String.raw`^(rendered|policy_data|secret|default_\w+_id)$|` + "^primary_(access_key|connection_string)$|" + String.raw`(json|domain_name|zone_id|instrumentation_key|sha\d+|md5)$`
);
function isIdentity(type, path) {
  const name = path.slice(path.lastIndexOf(".") + 1);
  if (IDENTITY.test(name) || NAMED_IDENTITY.test(name) || /^(random|tls)_/.test(type)) return true;
  const [, noun] = /^(.+)_(?:id|arn|name|ip)$/.exec(name) ?? [];
  return noun !== void 0 && type.endsWith(`_${noun}`) || type === "aws_eip" && name === "public_ip";
}
var typeIn = (address) => address.replace(/^data\./, "").split(".")[0] ?? "";
function attributeRead(cursor) {
  const value = valueAt(cursor);
  if (!isKind(cursor, "attribute") || !hasUnknown(value)) return void 0;
  const isResource = "absent" in valueAt(childAt(cursor, cursor.node.source));
  const address = isResource ? resourceBehind(causeOf([value])) : void 0;
  return address === void 0 ? void 0 : { type: typeIn(address), name: cursor.node.name };
}
function resourceBehind(cause) {
  if (!cause) return void 0;
  if (cause.kind === "join") return resourceBehind(cause.causes[0]);
  if (isSource(cause) || cause.kind === "configured" || isDeferral(cause)) return cause.subject;
  return resourceBehind(cause.from);
}
function isAlwaysSet(cursor) {
  const read = attributeRead(cursor);
  if (!read) return false;
  const { type, name } = read;
  return isIdentity(type, name) || NEVER_BLANK.test(name) || type.startsWith("time_");
}
var KEEPS_APART = /* @__PURE__ */ new Set([
  "format",
  "formatlist",
  "try",
  "sort",
  "compact",
  "distinct",
  "flatten"
]);
function identifies({ source, steps }) {
  const mayMerge = steps.some(
    (step) => isDeferral(step) || step.kind === "test" || step.kind === "call" && !KEEPS_APART.has(step.subject)
  );
  if (mayMerge) return false;
  return source.kind === "impure" || isIdentity(typeIn(source.subject), source.attribute);
}
var JOINS = [
  "format",
  "join",
  "lower",
  "upper",
  "tostring",
  "trimspace",
  "jsonencode",
  "try",
  "one",
  "element",
  "lookup",
  "coalesce",
  "nonsensitive"
];
function isIdentified(value) {
  return hasUnknown(value) && chainsOf(causeOf([value])).some(identifies);
}
function willDiffer(list) {
  const values = elementsOf(valueAt(list));
  const isWrittenOnce = ({ parent, context }) => isKind(parent, "tuple") && !context.bindings;
  if (values.length === 1 && elementsAt(list)?.every(isWrittenOnce)) return true;
  const unknowns = values.filter(hasUnknown);
  if (!unknowns.every(isIdentified)) return false;
  const sources = [...new Set(unknowns.flatMap(sourcesOf))];
  const picks = sources.filter(({ subject }) => /^random_(integer|shuffle)\./.test(subject));
  if (picks.length > 1) return false;
  const numbers = new Map(sources.map((source, at) => [source, at]));
  const variable = nameIn(throughLocals(list), "var");
  const passed = variable === void 0 ? list : argumentFor(list.context.scope, variable);
  const elements = (passed && elementsAt(passed)) ?? [];
  const written = allOf(
    elements.filter(holdsUnknown).map((it) => expressionSignature(it, numbers))
  );
  if (!written) return false;
  if (areUnique(unknowns.map((value) => valueSignature(value, numbers)))) return true;
  return written.length > 0 && areUnique(written);
}
var sourcesOf = (value) => chainsOf(causeOf([value])).map(({ source }) => source);
function valueSignature(value, numbers) {
  if (!hasUnknown(value)) return identityOf(value);
  const prefix = value.kind === "unknown" ? value.refinement.prefix : void 0;
  const sources = sourcesOf(value).map((source) => numbers.get(source));
  return `${sources.join()}:${prefix ?? ""}`;
}
function expressionSignature(start, numbers, depth = 0) {
  const cursor = throughLocals(start);
  const { node } = cursor;
  const isJoined = node.kind === "template" || node.kind === "tuple" || isCall(cursor, ...JOINS);
  if (!holdsUnknown(cursor) || !isJoined && node.kind !== "call")
    return valueSignature(valueAt(cursor), numbers);
  if (!isJoined || depth >= DEEPEST_TEMPLATE) return void 0;
  const parts = childrenOf(node).map((part) => childAt(cursor, part));
  return allOf(parts.map((part) => expressionSignature(part, numbers, depth + 1)))?.join("|");
}

// src/fixes/unknown/variable-arguments.ts
function argumentsFor(name, { module, caller }, trace) {
  if (!caller) return void 0;
  return trace.fixContext.callsOf(module)?.flatMap(({ call: { block } }) => {
    const argument = attributeNamed(block, name);
    if (!argument) return [];
    const scopes = trace.scopesOf(module).filter((it) => {
      const call = it.caller?.call.block;
      return call?.file.path === block.file.path && call.start === block.start;
    });
    const scope = scopes.find((it) => hasUnknown(it.variable(name))) ?? scopes[0];
    return [{ node: argument.value, cursor: scope && argumentFor(scope, name) }];
  });
}
function typeAndDefaultOf(name, { module }) {
  const block = module.variables.get(name);
  return {
    type: block && attributeNamed(block, "type")?.value,
    defaultValue: block && attributeNamed(block, "default")?.value
  };
}
var onePerCall = (scopes) => [
  ...new Map(scopes.map((scope) => [scope.caller?.call, scope])).values()
];

// src/fixes/unknown/variable-path.ts
function variablePathAt(start) {
  const cursor = withoutParens(start);
  const variable = nameIn(cursor, "var");
  if (variable !== void 0) {
    const { type } = typeAndDefaultOf(variable, cursor.context.scope);
    return { variable, path: [], type: type && print(type) !== "any" ? type : void 0 };
  }
  const field = fieldAt(cursor);
  const holder = collectionOf(cursor) ?? field?.holder ?? withoutIndex(cursor);
  const outer = holder === cursor ? void 0 : variablePathAt(holder);
  return outer && stepInto(outer, field?.name);
}
function stepInto({ variable, path, type }, name) {
  if (!type) return { variable, path: [...path, name], type };
  const [contents] = type.kind === "call" ? type.args : [];
  if (!contents) return void 0;
  if (contents.kind !== "object") return { variable, path: [...path, void 0], type: contents };
  const declared = contents.entries.find(({ key }) => literalString(key) === name)?.value;
  const [required = declared] = argumentsOfCall(declared, "optional");
  return required && { variable, path: [...path, name], type: required };
}
function wholeUses({ variable, path }, from) {
  return cursorsInModule(from.context.scope).flatMap((cursor) => {
    const around = cursor.parent?.node;
    const isPicked = (around?.kind === "attribute" || around?.kind === "index") && around.source === cursor.node;
    const part = isPicked || isKind(cursor, "wrapped") ? void 0 : variablePathAt(cursor);
    if (part?.variable !== variable || !startsWith(path, part.path)) return [];
    return [{ cursor, isExact: part.path.length === path.length }];
  });
}
function startsWith(path, start) {
  if (start.length > path.length) return false;
  return start.every((step, at) => step === path[at] || !step || !path[at]);
}

// src/fixes/unknown/conditions/flag-variables.ts
var flagFor = (name) => `has_${name}`;
function presenceByFlag(flag, test, parts) {
  const changes = allOf(parts)?.flat();
  return changes && { condition: callOf("coalesce", flag, test), flag, changes };
}
var flagDeclaration = (name) => `variable "${flagFor(name)}" {
  description = "Whether ${name} is set. Needed only when ${name} is not known until apply."
  type        = bool
  default     = null
}`;
function mayChangeInputs({ module, caller }, trace) {
  return caller !== void 0 && module.remote === void 0 && trace.fixContext.callsOf(module) !== void 0;
}
function flagVariable(cursor, { trace, test, ask }) {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const flag = flagFor(name);
  const declaration = scope.module.variables.get(name);
  if (!declaration || !mayChangeInputs(scope, trace)) return void 0;
  const isDeclared = scope.module.variables.has(flag);
  const { defaultValue } = typeAndDefaultOf(flag, scope);
  if (isDeclared && (!defaultValue || print(defaultValue) !== "null")) return void 0;
  const scopes = trace.scopesOf(scope.module).filter((it) => mayHoldUnknown(it.variable(name)));
  const settings = onePerCall(scopes).map((it) => {
    const argument = argumentFor(it, name);
    const presence = argument && ask(argument);
    if (!presence || !startsItsLine(argument.attribute)) return void 0;
    if (attributeNamed(argument.block, flag)) return presence.changes;
    const setting = `${flag} = ${print(presence.flag ?? presence.condition)}`;
    return [...presence.changes, insertBelow(argument.node, setting)];
  });
  const added = isDeclared ? [] : [insertAfter(declaration, `

${flagDeclaration(name)}`)];
  return presenceByFlag(`var.${flag}`, test, [added, ...settings]);
}
function wouldFlagBeSeen(part, from) {
  return wholeUses(part, from).some(({ cursor, isExact }) => {
    const { node, parent, block } = withParens(cursor);
    if (!parent) return isExact || attributeNamed(block, "for_each")?.value !== node;
    if (isKind(parent, "for")) return isExact && parent.node.collection === node;
    if (isKind(parent, "binary") || isCall(parent, "lookup")) return false;
    return isExact || !isCall(parent, "length", "keys");
  });
}
function flagInType({ holder, name }, isGuarded, { trace, test, ask }) {
  const { scope } = holder.context;
  const part = variablePathAt(holder);
  const declaration = part && declareInType(part.type, holder, name);
  if (!declaration || !mayChangeInputs(scope, trace)) return void 0;
  if (wouldFlagBeSeen(part, holder)) return void 0;
  const setFlag = (object) => {
    const entry = entryNamed(object, name);
    if (!entry) return isKind(object, "object") ? [] : void 0;
    const value = childAt(object, entry.value);
    if (!holdsUnknown(value)) return [];
    const presence = ask(value);
    if (!presence) return void 0;
    return flagInObject(object, name, presence.flag ?? presence.condition, presence.changes);
  };
  const settings = trace.scopesOf(scope.module).filter((it) => mayHoldUnknown(it.variable(part.variable))).map((it) => {
    const argument = argumentFor(it, part.variable);
    const objects = argument && partsAt(argument, part.path);
    return objects && allOf(objects.map(setFlag))?.flat();
  });
  const read = `${print(holder.node)}.${flagFor(name)}`;
  const flag = isGuarded || !part.type ? `try(${read}, null)` : read;
  return presenceByFlag(flag, test, [declaration, ...settings]);
}
function declareInType(type, holder, name) {
  if (!type) return [];
  if (type.kind !== "call" || !type.args[0]) return void 0;
  return flagInObject(childAt(holder, type.args[0]), name, "optional(bool)", []);
}
function partsAt(cursor, path) {
  const origins = originsOf(cursor).filter((it) => mayHoldUnknown(valueAt(it)));
  if (path.length === 0) return origins;
  const [name, ...rest] = path;
  const step = (origin) => {
    if (name === void 0) return elementsAt(origin);
    const entry = entryNamed(origin, name);
    if (entry) return [childAt(origin, entry.value)];
    return isKind(origin, "object") ? [] : void 0;
  };
  const parts = allOf(origins.map(step))?.flat();
  return parts && allOf(parts.map((part) => partsAt(part, rest)))?.flat();
}
function flagInObject(object, name, value, otherChanges) {
  const entry = entryNamed(object, name);
  const existing = entryNamed(object, flagFor(name));
  if (!entry) return void 0;
  if (existing) return print(existing.value) === print(value) ? [...otherChanges] : void 0;
  return [...otherChanges, entryAfter(entry, `${flagFor(name)} = ${print(value)}`)];
}
function flagInLiterals({ holder, name }, { ask }) {
  const objects = originsOf(holder);
  if (objects.some(({ context }) => context.scope !== holder.context.scope)) return void 0;
  const settings = objects.map((object) => {
    const entry = entryNamed(object, name);
    const presence = entry && ask(childAt(object, entry.value));
    return presence && flagInObject(object, name, presence.condition, presence.changes);
  });
  const changes = allOf(settings)?.flat();
  return changes && { condition: `${print(holder.node)}.${flagFor(name)}`, changes };
}

// src/fixes/edit/conditions.ts
var OPPOSITES = {
  "==": "!=",
  "!=": "==",
  ">": "<="
};
var isTrue = (condition) => print(condition) === "true";
var isFalse = (condition) => print(condition) === "false";
function not(condition) {
  if (isTrue(condition)) return "false";
  if (isFalse(condition)) return "true";
  const tree = unwrapTree(condition);
  const negated = { kind: "unary", operator: "!", operand: tree };
  if (typeof tree === "string") return negated;
  if (tree.kind === "unary") return tree.operand;
  if (tree.kind !== "binary") return negated;
  const { left, operator, right } = tree;
  if (operator === ">" && print(left).startsWith("length(") && print(right) === "0")
    return binary(left, "==", right);
  const opposite = OPPOSITES[operator];
  return opposite ? binary(left, opposite, right) : negated;
}
function logical(left, operator, right) {
  const isDecisive = operator === "||" ? isTrue : isFalse;
  const isNeutral = operator === "||" ? isFalse : isTrue;
  if (isDecisive(left) || isNeutral(right) || print(left) === print(right)) return left;
  if (isDecisive(right) || isNeutral(left)) return right;
  return binary(left, operator, right);
}
function replaceCondition(old, condition) {
  const cursor = withParens(old);
  if (isTrue(condition) || isFalse(condition)) return replaceWithConstant(cursor, condition);
  const choice = conditionalOn(cursor)?.node;
  if (choice?.whenTrue.kind === "literal" && choice.whenFalse.kind === "literal" && /^!(coalesce)?\(/.test(print(condition))) {
    const swaps = [
      replace(cursor.node, printAs(not(condition), "||")),
      replace(choice.whenTrue, print(choice.whenFalse)),
      replace(choice.whenFalse, print(choice.whenTrue))
    ];
    return replace(choice, spliced(choice, swaps));
  }
  return replaceAt(old, condition);
}
function conditionalOn({ node, parent }) {
  if (!isKind(parent, "conditional") || parent.node.condition !== node) return void 0;
  return textOf(parent.node).startsWith("%{") ? void 0 : parent;
}
function replaceWithConstant(cursor, constant) {
  const { parent, node } = cursor;
  if (isKind(parent, "unary")) return replaceCondition(parent, not(constant));
  if (isKind(parent, "binary") && isLogical(parent.node.operator)) {
    const { left, right, operator } = parent.node;
    return replaceCondition(parent, logical(constant, operator, left === node ? right : left));
  }
  const choice = conditionalOn(cursor);
  if (choice) {
    const { whenTrue, whenFalse } = choice.node;
    return replaceAt(withParens(choice), isTrue(constant) ? whenTrue : whenFalse);
  }
  if (isKind(parent, "for") && parent.node.filter === node && isTrue(constant)) {
    const keyword = /\s*if\s*$/.exec(node.file.text.slice(parent.node.value.end, node.start));
    if (keyword) return replace({ ...node, start: node.start - keyword[0].length }, "");
  }
  return replaceAt(cursor, constant);
}

// src/fixes/unknown/conditions/presence.ts
var ALWAYS_SET = { condition: "true", changes: [] };
var NEVER_SET = { condition: "false", changes: [] };
var isCertain = (presence) => presence !== void 0 && isTrue(presence.condition);
function plainTest(subject, blanks) {
  return blanks.map((blank) => binary(subject, "!=", JSON.stringify(blank))).reduce((left, right) => binary(left, "&&", right));
}
var CANNOT_FAIL = /^(true|false|length\((?!var\.|local\.)[\w.-]+\) > 0|(var|local)\.[\w-]+ != \S+)$/;
function either(condition, whenTrue, whenFalse) {
  if (!whenTrue || !whenFalse) return void 0;
  return {
    condition: simplestChoice(condition, whenTrue.condition, whenFalse.condition),
    changes: [...whenTrue.changes, ...whenFalse.changes]
  };
}
function simplestChoice(condition, whenTrue, whenFalse) {
  if (print(whenTrue) === print(whenFalse)) return whenTrue;
  const choice = conditional(condition, whenTrue, whenFalse);
  if (![whenTrue, whenFalse].every((it) => CANNOT_FAIL.test(print(it)))) return choice;
  if (isFalse(whenFalse)) return logical(condition, "&&", whenTrue);
  if (isTrue(whenTrue)) return logical(condition, "||", whenFalse);
  if (isFalse(whenTrue)) return logical(not(condition), "&&", whenFalse);
  if (isTrue(whenFalse)) return logical(not(condition), "||", whenTrue);
  return choice;
}
function existenceOf(cursor) {
  const { node } = cursor;
  if (blockAt(cursor)) return "true";
  if (node.kind !== "attribute" && node.kind !== "index") return void 0;
  const source = childAt(cursor, node.source);
  if (node.kind === "attribute") return blockAt(withoutIndex(source)) && existenceOf(source);
  const block = blockAt(source);
  const test = block && instanceTest(block, node.source, childAt(cursor, node.key));
  if (!test) return void 0;
  const cannotFail = node.key.kind === "literal" || ["each.key", "count.index"].includes(print(node.key));
  return cannotFail ? test : callOf("try", test, "false");
}
function instanceTest(block, instances, key) {
  const mode = repeatingAttribute(block)?.name;
  if (mode === "count") return binary(callOf("length", instances), ">", key.node);
  if (mode !== "for_each") return void 0;
  const text = typeAt(key).kind === "string" ? key.node : callOf("tostring", key.node);
  return callOf("contains", callOf("keys", instances), text);
}

// src/fixes/unknown/conditions/infer-presence.ts
function presenceOf(start, blanks, trace, test = plainTest(start.node, blanks)) {
  const cursor = throughLocals(start);
  const { node } = cursor;
  if (node.kind === "literal")
    return blanks.some((blank) => blank === node.value) ? NEVER_SET : ALWAYS_SET;
  if (node.kind === "template" && node.parts.some((part) => literalString(part))) return ALWAYS_SET;
  if (isAlwaysSet(cursor)) return ALWAYS_SET;
  if (!trace.isComputed(cursor)) return { condition: test, changes: [] };
  const query = { trace, blanks, test, ask: (it) => presenceOf(it, blanks, trace) };
  if (isKind(cursor, "conditional")) {
    const { condition } = cursor.node;
    if (holdsUnknown(childAt(cursor, condition))) return void 0;
    const [whenTrue, whenFalse] = branchesAt(cursor).map(query.ask);
    return either(condition, whenTrue, whenFalse);
  }
  if (node.kind !== "call") return presenceOfReference(cursor, query);
  const isInLocal = node !== unwrap(start.node);
  return presenceOfCall(cursor, isInLocal ? { ...query, test: plainTest(node, blanks) } : query);
}
function presenceOfReference(cursor, query) {
  if (nameIn(cursor, "var") !== void 0) return flagVariable(cursor, query);
  if (blockAt(withoutIndex(cursor))) return ALWAYS_SET;
  const origins = originsOf(cursor).flatMap((origin) => {
    const outputs = outputsAt(origin);
    return outputs.length > 0 ? outputs : [origin];
  });
  const isSet2 = (origin) => origin.node !== cursor.node && holdsForAnyInput(query.ask(origin), origin, cursor.context.scope);
  if (origins.every(isSet2)) return ALWAYS_SET;
  const collection = collectionOf(cursor);
  if (collection && hasNoBlanks(collection, query.trace)) return ALWAYS_SET;
  const field = fieldAt(cursor);
  return field && (flagInType(field, false, query) ?? flagInLiterals(field, query));
}
function isNeverBlank(cursor, trace) {
  return isCertain(presenceOf(cursor, [null, ""], trace));
}
function hasNoBlanks(list, trace) {
  const cursor = throughLocals(list);
  const variable = nameIn(cursor, "var");
  if (variable === void 0)
    return elementsAt(cursor)?.every((it) => isNeverBlank(it, trace)) ?? false;
  const { scope } = cursor.context;
  const { defaultValue } = typeAndDefaultOf(variable, scope);
  if (defaultValue && print(defaultValue) !== "[]") return false;
  const passed = argumentsFor(variable, scope, trace);
  return passed?.every((it) => it.cursor && hasNoBlanks(it.cursor, trace)) ?? false;
}
function holdsForAnyInput(presence, origin, reader) {
  if (isCertain(presence)) return true;
  const { scope } = origin.context;
  if (!presence || scope === reader || presence.changes.length > 0) return false;
  const text = print(presence.condition);
  const value = valueOfText(text, origin);
  if (value?.kind !== "bool" || !value.value) return false;
  const condition = parsed(text);
  return condition !== void 0 && isConstantFor(reader, condition, scope);
}
function isConstantFor(reader, condition, scope) {
  const references = referencesIn(condition);
  const resources = references.flatMap(({ address }) => scope.module.resources.get(address) ?? []);
  const inputs = resources.length === references.length ? resources.flatMap(({ block }) => repeaters(block)) : [{ ...condition, name: "", value: condition }];
  const varies = (dependency) => {
    const varying = dependency.scope === reader ? /^(var|terraform|each|count)\./ : /^terraform\./;
    return referencesIn(dependency.attribute.value).some(({ address }) => varying.test(address));
  };
  return ![...upstreamOf(scope, inputs)].some(varies);
}
function presenceOfCall(call, query) {
  const args = argumentsAt(call).map(withoutParens);
  const [first, second] = args;
  if (isCall(call, "coalesce", "jsonencode")) return ALWAYS_SET;
  if (!first) return void 0;
  if (isCall(call, "tostring", "lower", "upper", "trimspace", "nonsensitive"))
    return isAlwaysSet(first) ? ALWAYS_SET : void 0;
  if (isCall(call, "format")) return startsWithText(first.node) ? ALWAYS_SET : void 0;
  if (isCall(call, "try") && second && args.length === 2)
    return presenceOfTry(first, second, query);
  if (!isCall(call, "lookup")) return presenceOfOptionalInstance(call, query);
  const name = literalString(second?.node);
  return name === void 0 ? void 0 : flagInType({ holder: first, name }, true, query);
}
var startsWithText = (format) => /^[^%]/.test(literalString(format) ?? "");
function presenceOfTry(attempt, fallback, query) {
  const exists = existenceOf(attempt);
  if (exists) return either(exists, query.ask(attempt), query.ask(fallback));
  const field = fieldAt(attempt);
  return field && flagInType(field, true, query);
}
function presenceOfOptionalInstance(call, { blanks, ask }) {
  const [first, second] = argumentsAt(call).map(withoutParens);
  const fallingBackTo = (value) => blanks.includes(value) ? NEVER_SET : ALWAYS_SET;
  if (isCall(call, "one")) return presenceOfSplat(first, () => fallingBackTo(null));
  if (!first || !second) return void 0;
  if (isCall(call, "join") && literalString(first.node) === "")
    return presenceOfSplat(second, () => fallingBackTo(""));
  if (!isCall(call, "element") || !isCall(first, "concat") || print(second.node) !== "0")
    return void 0;
  const [list, padding] = argumentsAt(first);
  return presenceOfSplat(list, () => {
    if (!padding) return fallingBackTo("");
    const filler = unwrap(padding.node);
    const [item] = filler.kind === "tuple" ? filler.items : [];
    return item && ask(childAt(padding, item));
  });
}
function presenceOfSplat(list, withNoInstance) {
  if (!isKind(list, "splat") || !blockAt(childAt(list, list.node.source))) return void 0;
  if (!iterationsOf(list, list.node.each).some(isAlwaysSet)) return void 0;
  const hasInstance = binary(callOf("length", list.node.source), ">", "0");
  return either(hasInstance, ALWAYS_SET, withNoInstance());
}

// src/fixes/unknown/list-segments.ts
function segmentsOf(list, trace) {
  const segments = [];
  const add = (cursor, areItems) => {
    const last = segments.at(-1);
    const isKnown = !trace.isComputed(cursor);
    const continues = last?.isKnown === isKnown && last.areItems === areItems;
    if (continues && (isKnown || areItems)) last.cursors.push(cursor);
    else segments.push({ cursors: [cursor], areItems, isKnown });
  };
  const visit = (start) => {
    const cursor = trace.isComputed(start) ? throughLocals(start) : start;
    if (isKind(cursor, "tuple") && trace.isComputed(cursor)) {
      for (const item of cursor.node.items) add(childAt(cursor, item), true);
    } else if (isCall(cursor, "concat") && trace.isComputed(cursor)) {
      for (const part of argumentsAt(cursor)) visit(part);
    } else {
      add(start, false);
    }
  };
  visit(list);
  return segments;
}
function segmentTree({ cursors, areItems }) {
  const nodes = cursors.map(({ node }) => node);
  return areItems ? `[${nodes.map(print).join(", ")}]` : concatenated(nodes);
}
function concatenated(lists) {
  const [first, ...others] = lists;
  return first && others.length === 0 ? first : callOf("concat", ...lists);
}
var isOrdered = (value) => isSequence(value) && value.kind !== "set";

// src/fixes/unknown/compact-and-distinct.ts
var NO_MERGING = "Equal elements are no longer merged where one of them is computed, or is in a list with computed ones.";
var newList = (tree) => ({ tree, changes: [] });
function* compactAndDistinctFixes(trace) {
  for (const call of trace.stepCursors("call", "compact", "distinct")) {
    const fix = fixForCall(call, trace);
    if (fix) yield fix;
  }
  for (const [measured] of trace.stepCursors("call", "length").map(argumentsAt)) {
    const list = measured && firstArgument(throughLocals(measured), "toset");
    const result = list && withoutRepeats(list, trace);
    if (!result) continue;
    yield {
      title: "Count the list, not the set",
      effect: "The count assumes that the computed values all differ.",
      changes: [replaceAt(measured, result.tree)]
    };
  }
}
function fixForCall(call, trace) {
  const isCompact = isCall(call, "compact");
  const other = isCompact ? "distinct" : "compact";
  const [list] = argumentsAt(call);
  if (!list || isCall(call.parent, other)) return void 0;
  const innermost = firstArgument(withoutParens(list), other);
  const rewrite = isCompact ? withoutBlanks : withoutRepeats;
  const result = innermost ? withoutBlanksOrRepeats(innermost, trace) : rewrite(list, trace);
  if (!result) return void 0;
  const keepsList = isCompact && !innermost;
  return {
    title: `Keep the computed values out of ${term(isCompact ? "compact" : "distinct")}`,
    effect: keepsList ? "They are never empty, so the list stays the same." : NO_MERGING,
    changes: [replaceAt(call, result.tree), ...result.changes]
  };
}
function withoutBlanks(list, trace) {
  if (hasNoBlanks(list, trace)) return newList(list.node);
  const parts = allOf(segmentsOf(list, trace).map((it) => segmentWithoutBlanks(it, trace)))?.flat();
  if (!parts) return void 0;
  return {
    tree: concatenated(parts.map(({ tree }) => tree)),
    changes: parts.flatMap(({ changes }) => changes)
  };
}
function segmentWithoutBlanks(segment, trace) {
  const { cursors, areItems, isKnown } = segment;
  if (isKnown) return [newList(callOf("compact", segmentTree(segment)))];
  if (holdsNoBlanks(segment, trace)) return [newList(segmentTree(segment))];
  if (!areItems) return void 0;
  return allOf(
    cursors.map((item) => {
      const presence = presenceOf(item, [null, ""], trace);
      if (!presence) return void 0;
      const single = `[${print(item.node)}]`;
      const tree = isCertain(presence) ? single : conditional(presence.condition, single, "[]");
      return { tree, changes: presence.changes };
    })
  );
}
function holdsNoBlanks({ cursors, areItems }, trace) {
  return cursors.every((it) => areItems ? isNeverBlank(it, trace) : hasNoBlanks(it, trace));
}
var areKnownTogether = (segments) => segments.filter(({ isKnown }) => isKnown).length <= 1;
function withoutRepeats(list, trace) {
  const value = valueAt(list);
  const segments = segmentsOf(list, trace);
  if (!isOrdered(value) || !willDiffer(list) || !areKnownTogether(segments)) return void 0;
  const computedLists = segments.filter(({ isKnown, areItems }) => !isKnown && !areItems).flatMap(({ cursors }) => cursors).flatMap(({ node }) => trace.cursorsAt(node));
  const mayHideRepeats = (it) => elementsOf(valueAt(it)).filter((item) => !hasUnknown(item)).length > 1;
  if (computedLists.some(mayHideRepeats)) return void 0;
  const mayRepeat = ({ isKnown, areItems, cursors }) => isKnown && !(areItems && cursors.length === 1);
  if (!segments.some(mayRepeat)) return newList(list.node);
  const lists = segments.map(
    (it) => mayRepeat(it) ? callOf("distinct", segmentTree(it)) : segmentTree(it)
  );
  return newList(concatenated(lists));
}
function withoutBlanksOrRepeats(list, trace) {
  const segments = segmentsOf(list, trace);
  if (!willDiffer(list) || !areKnownTogether(segments)) return void 0;
  if (!segments.every((it) => it.isKnown || holdsNoBlanks(it, trace))) return void 0;
  const lists = segments.map(
    (it) => it.isKnown ? callOf("distinct", callOf("compact", segmentTree(it))) : segmentTree(it)
  );
  return newList(concatenated(lists));
}

// src/fixes/unknown/conditions/null-check-syntax.ts
var WHEN_NOT_EMPTY = /* @__PURE__ */ new Map([
  ["> 0", true],
  ["!= 0", true],
  [">= 1", true],
  ["== 0", false],
  ["< 1", false],
  ["<= 0", false]
]);
function checkAt(start) {
  const cursor = withoutParens(start);
  if (isKind(cursor, "binary"))
    return isLogical(cursor.node.operator) ? combinedCheck(cursor) : comparisonCheck(cursor);
  const args = argumentsAt(cursor);
  if (isCall(cursor, "signum")) return lengthCheck(cursor, args[0], 1);
  if (isCall(cursor, "min") && args.length === 2) {
    const [measure, ...others] = args.filter(({ node }) => print(node) !== "1");
    return others.length === 0 ? lengthCheck(cursor, measure, 1) : void 0;
  }
  const [splat] = isCall(cursor, "length") ? args.map(withoutParens) : [];
  if (!isKind(splat, "splat") || splat.node.each.kind !== "splatItem") return void 0;
  const subject = childAt(splat, splat.node.source);
  return isPrimitiveType(typeAt(subject)) ? blankCheck(cursor, subject, null, 1) : void 0;
}
function blankCheck(cursor, subject, blank, whenSet) {
  return { cursor, subject, blanks: [blank], whenSet, condition: plainTest(subject.node, [blank]) };
}
function lengthCheck(cursor, measure, whenSet) {
  const subject = measure && firstArgument(withoutParens(measure), "length");
  if (!subject || whenSet === void 0 || typeAt(subject).kind !== "string") return void 0;
  const condition = binary(callOf("length", subject.node), ">", "0");
  return { cursor, subject, blanks: [""], whenSet, condition };
}
function comparisonCheck(cursor) {
  const { left, operator, right } = cursor.node;
  const isReversed = unwrap(left).kind === "literal";
  const other = unwrap(isReversed ? left : right);
  const literal = other.kind === "literal" ? other.value : void 0;
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && (literal === null || literal === "")) {
    const subject = childAt(cursor, isReversed ? right : left);
    return blankCheck(cursor, subject, literal, operator === "!=");
  }
  const whenSet = WHEN_NOT_EMPTY.get(`${operator} ${print(right)}`);
  return lengthCheck(cursor, childAt(cursor, left), whenSet);
}
function combinedCheck(cursor) {
  const left = checkAt(childAt(cursor, cursor.node.left));
  const right = checkAt(childAt(cursor, cursor.node.right));
  const whenSet = cursor.node.operator === "&&";
  if (left?.whenSet !== whenSet || right?.whenSet !== whenSet) return void 0;
  if (print(left.subject.node) !== print(right.subject.node)) return void 0;
  const condition = binary(left.condition, "&&", right.condition);
  return { ...left, cursor, blanks: [...left.blanks, ...right.blanks], condition };
}
function widestCheckAt(cursor) {
  const test = checkAt(cursor);
  const { parent } = withParens(cursor);
  if (!test || !isKind(parent, "binary") || !isLogical(parent.node.operator)) return test;
  return widestCheckAt(parent) ?? test;
}

// src/fixes/unknown/conditions/null-checks.ts
function sameChecksElsewhere({ subject, cursor }, trace) {
  const text = print(subject.node);
  if (!text.startsWith("var.")) return [];
  const others = [];
  for (const { value } of cursor.context.scope.module.blocks.flatMap(repeaters)) {
    walk(value, (node) => {
      if (node.kind !== "binary" || !print(node).includes(text)) return;
      const unknown = trace.unknownAt(node);
      const other = unknown && widestCheckAt(unknown);
      if (other && print(other.subject.node) === text) others.push(other);
    });
  }
  return others;
}
function* nullCheckFixes(trace) {
  const steps = [
    ...trace.stepCursors("test"),
    ...trace.stepCursors("call", "signum", "min", "length")
  ];
  const tests = steps.flatMap((cursor) => widestCheckAt(cursor) ?? []);
  const all = [...tests, ...tests.flatMap((test) => sameChecksElsewhere(test, trace))];
  for (const test of new Map(all.map((it) => [it.cursor.node, it])).values()) {
    const presence = presenceOf(test.subject, test.blanks, trace, test.condition);
    if (!presence || print(presence.condition) === print(test.condition)) continue;
    const changes = [...replaceCheck(test, presence), ...presence.changes];
    yield { ...describe(test.subject, presence), changes };
  }
}
function replaceCheck({ cursor, whenSet }, { condition, flag }) {
  const outer = outerNode(cursor);
  const readsFlagAlready = flag !== void 0 && outer && print(outer) === print(condition);
  if (readsFlagAlready) return [];
  if (whenSet !== 1) return [replaceCondition(cursor, whenSet ? condition : not(condition))];
  const count = isTrue(condition) ? "1" : conditional(condition, "1", "0");
  return [replaceAt(withParens(cursor), count)];
}
function describe({ node }, { condition, flag, changes }) {
  const subject = quote(unwrap(node));
  if (flag !== void 0) {
    const input = flag.replace(/^try\((.*), null\)$/, "$1");
    return {
      title: `Let the caller say whether ${subject} is set`,
      effect: `Adds the optional input ${code(input)}, and sets it where an unknown value is passed; the two must be kept in step. Callers that leave it out get the old test.`
    };
  }
  if (isTrue(condition))
    return {
      title: "Drop a test of a value that is always set",
      effect: `${subject} is always set, wherever this repository takes it from.`
    };
  const added = changes.length > 0 ? " The new flag must be kept in step with the value." : "";
  return {
    title: `Decide with ${code(print(condition))}`,
    effect: `That holds when ${subject} is set, and is known during the plan.${added}`
  };
}

// src/fixes/unknown/conditions/try-calls.ts
function* tryCallFixes(trace) {
  for (const cursor of trace.stepCursors("call", "try", "can")) {
    const [subject, fallback, ...others] = argumentsAt(cursor).map(withoutParens);
    if (!subject || others.length > 0) continue;
    if (isCall(cursor, "can")) {
      const condition = withoutCan(subject);
      if (condition) yield fixOf("can", condition, replaceCondition(cursor, condition));
    } else if (fallback && valueAt(subject).kind !== "unknown") {
      const value = withoutTry(subject, fallback.node);
      if (value) yield fixOf("try", value, replaceAt(cursor, value));
    }
  }
}
function fixOf(name, replacement, change) {
  const text = print(replacement);
  const isLookup = text.startsWith("lookup(");
  const caveat = isLookup ? ` Unlike ${term("try")}, ${term("lookup")} fails if what it looks in is null.` : "";
  return {
    title: `Use ${code(isLookup ? "lookup" : text)} in place of ${code(name)}`,
    effect: `It needs only the keys, not the values.${caveat}`,
    changes: [change]
  };
}
function successOf(subject) {
  const name = nameIn(subject, "var") ?? nameIn(subject, "local");
  return name === void 0 ? existenceOf(subject) : "true";
}
function withoutCan(subject) {
  const succeeds = successOf(subject);
  const field = fieldAt(subject);
  if (succeeds || !field || !isMapping(valueAt(field.holder))) return succeeds;
  return `try(contains(keys(${print(field.holder.node)}), ${quoted(field.name)}), false)`;
}
function withoutTry(subject, fallback) {
  const succeeds = successOf(subject);
  if (succeeds)
    return isTrue(succeeds) ? subject.node : conditional(succeeds, subject.node, fallback);
  const field = fieldAt(subject);
  if (!field || !isMapping(valueAt(field.holder))) return void 0;
  const { holder, name } = field;
  const unlessNull = (value) => conditional(binary(holder.node, "==", "null"), fallback, value);
  if (isCallOf(variablePathAt(holder)?.type, "object")) return unlessNull(subject.node);
  const map = fieldAt(holder) ? withoutTry(holder, "{}") : holder.node;
  if (!map) return void 0;
  const lookup = callOf("lookup", map, quoted(name), fallback);
  const { defaultValue } = typeAndDefaultOf(nameIn(holder, "var") ?? "", holder.context.scope);
  return defaultValue && print(defaultValue) === "null" ? unlessNull(lookup) : lookup;
}

// src/fixes/unknown/keys/key-uses.ts
function normalised(expression) {
  const [list] = argumentsOfCall(unwrap(expression), "toset");
  return list ? normalised(list) : print(expression).replace(/\s+/g, " ");
}
var forEachesByModule = /* @__PURE__ */ new WeakMap();
function forEachesIn(module) {
  return memo(
    forEachesByModule,
    module,
    () => module.blocks.flatMap((block) => {
      const attribute = attributeNamed(block, "for_each");
      if (!attribute) return [];
      return [
        { block, attribute, text: print(attribute.value), keys: normalised(attribute.value) }
      ];
    })
  );
}
function blocksSharingKeys(module, forEach) {
  const repeated = forEachesIn(module);
  const wanted = normalised(forEach.value);
  const sameForEach = new Map(
    repeated.filter(({ keys }) => keys === wanted).map((it) => [it.block, it.attribute])
  );
  const family = new Set(sameForEach.keys());
  const chained = /* @__PURE__ */ new Map();
  for (const parent of family) {
    const address = blockAddress(parent);
    for (const { block } of repeated.filter(({ text }) => text === address)) {
      family.add(block);
      chained.set(block, parent);
    }
  }
  return { sameForEach, chained };
}
function keyUsesOf(scope, forEach) {
  const { sameForEach, chained } = blocksSharingKeys(scope.module, forEach);
  const family = /* @__PURE__ */ new Set([...sameForEach.keys(), ...chained.keys()]);
  const addresses = new Set([...family].map(blockAddress));
  const readers = [...addresses].flatMap((address) => readersOf(address, scope.module));
  const concerned = /* @__PURE__ */ new Set([...family, ...readers.map(({ declaration }) => declaration.written)]);
  const blocks = scope.module.blocks.filter((it) => concerned.has(it) || holdsAddresses(it));
  const cursors = cursorsInModule(scope, blocks).filter(
    ({ attribute, block }) => !(chained.has(block) && repeaters(block).includes(attribute))
  );
  const inFamily = (address) => cursors.filter(({ node, block }) => family.has(block) && referenceAt(node) === address);
  const references = cursors.filter(
    (cursor) => addresses.has(referenceAt(cursor.node) ?? "") && blockAt(cursor)
  );
  const ownKeyIn = ({ block, parent }) => {
    if (!family.has(block) || !isKind(parent, "index")) return void 0;
    const key = unwrap(parent.node.key);
    const isValueAsKey = referenceAt(key) === "each.value" && sameForEach.has(block) && isSet(forEach, scope);
    return referenceAt(key) === "each.key" || isValueAsKey ? key : void 0;
  };
  const ownKeys = new Set(references.map(ownKeyIn));
  return {
    sameForEach,
    chained,
    keys: inFamily("each.key").filter(({ node }) => !ownKeys.has(node)),
    values: inFamily("each.value").filter(({ block }) => sameForEach.has(block)),
    isListed: references.some(needsOrder),
    lookups: references.filter((cursor) => !ownKeyIn(cursor) && needsKeys(cursor))
  };
}
function isSet({ value }, scope) {
  const result = scope.inspect(value);
  return result.kind === "set" || result.kind === "unknown" && result.type.kind === "set";
}
function keysInLoop(reference) {
  const { node, parent } = withParens(reference);
  if (!isKind(parent, "for") || parent.node.collection !== node) return void 0;
  const loop = parent.node;
  const namesKey = (it) => isKind(it, "variable") && it.node.name === loop.keyName;
  return descendantsOf(parent).filter((it) => namesKey(it) && loopOf(it)?.node === loop);
}
function needsKeys(reference) {
  if (isCall(withParens(reference).parent, "values", "length")) return false;
  const keyUses = keysInLoop(reference);
  return keyUses === void 0 || keyUses.length > 0;
}
function needsOrder(reference) {
  const { parent } = withParens(reference);
  return isCall(parent, "values") || isKind(parent, "for") && !parent.node.key;
}
var literalKeyOf = ({ parent }) => isKind(parent, "index") ? literalString(parent.node.key) : void 0;
var isInDestroyProvisioner = ({ node, block }) => destroyProvisionersIn(block).some((it) => contains(it, node));

// src/fixes/unknown/generated-names.ts
function unusedName(wanted, isTaken) {
  let name = wanted;
  for (let attempt = 2; isTaken(name); attempt++) name = `${wanted}_${attempt}`;
  return name;
}
var GENERIC_LABELS = /* @__PURE__ */ new Set(["this", "main", "default"]);
var LENGTHS = ["short", "medium", "long"];
function namesFor(expression) {
  const words = wordsOfFirstReference(expression);
  const [kind = "value", ...rest] = words[0] === "data" ? words.slice(1) : words;
  const isNamedValue = ["var", "local", "each"].includes(kind);
  const label = isNamedValue || rest.length < 2 ? rest : rest.slice(0, -1);
  const isGeneric = GENERIC_LABELS.has(label[0] ?? "") && kind !== "module";
  const short = isGeneric ? [kind.replace(/^[^_]*_/, ""), ...label.slice(1)] : label;
  return {
    short: short.join("_") || kind,
    medium: rest.join("_") || kind,
    long: [kind, ...rest].join("_")
  };
}
function wordsOfFirstReference(expression) {
  let words = [];
  walk(expression, (node) => {
    if (words.length > 0 || node.kind !== "attribute" && node.kind !== "index") return;
    if (rootOf(node).kind === "variable") words = textOf(node).match(/[\w-]+/g) ?? [];
  });
  return words;
}
function labelsFor(nodes, taken, isWanted = () => true) {
  const choices = nodes.map((node) => isWanted(node) ? namesFor(node) : void 0);
  const used = new Set(taken);
  return choices.map((names) => {
    if (!names) return void 0;
    const others = choices.filter((other) => other !== names);
    const length = LENGTHS.find(
      (it) => !used.has(names[it]) && others.every((other) => other?.[it] !== names[it])
    );
    const label = length ? names[length] : unusedName(names.short, (name) => used.has(name));
    used.add(label);
    return label;
  });
}

// src/fixes/unknown/keys/loop-key.ts
var standIn = (text, rest = {}) => ({
  ...rekeyed([]),
  ...rest,
  text
});
function rekeyLoop(loop, key, mayAddFields) {
  const sample = iterationsOf(loop, key).find(holdsUnknown);
  if (!sample) return void 0;
  const isUnknown = (node) => iterationsOf(loop, node).some(holdsUnknown);
  const result = configuredName(loop, key) ?? standInByParts(sample, isUnknown, loop, mayAddFields) ?? byLoopKeys(loop);
  if (!result) return void 0;
  const { text, changes, notes, keyName = loop.node.keyName } = result;
  const renamings = [loopRenaming(loop.node, keyName, key, text)];
  return { changes: [...changes, replace(key, text)], notes, renamings };
}
var isNested = (loop) => enclosingLoops(loop).length > 0;
function configuredName(loop, key) {
  const field = fieldAt(withoutParens(childAt(loop, key)));
  if (!field || !["id", "arn", "self_link"].includes(field.name)) return void 0;
  if (loopOf(field.holder)?.node !== loop.node || isNested(loop)) return void 0;
  if (isMappingType(typeAt(collectionAt(loop)))) return void 0;
  const text = `${loop.node.valueName}.name`;
  const names = iterationsOf(loop, key).map((it) => knownString(valueOfText(text, it)));
  if (!areUnique(names)) return void 0;
  return standIn(text, { notes: [`Each ${term("name")} must differ from the others.`] });
}
function iterationKey(loop, isOnlyLoop = false) {
  const { valueName } = loop.node;
  const collection = valueAt(collectionAt(loop));
  const { kind } = typeOf(collection);
  const isList = kind === "list" || kind === "tuple";
  if (kind === "set" || isList && !isOverInstances(loop)) {
    const areNames = elementsOf(collection).every((item) => item.kind === "string");
    return areNames ? standIn(valueName) : void 0;
  }
  const word = isList ? "index" : "key";
  const { name, changes } = keyOfLoop(loop, isOnlyLoop ? word : `${valueName}_${word}`);
  return standIn(name, { changes, keyName: name });
}
function byLoopKeys(loop) {
  if (!isNested(loop)) return iterationKey(loop, true);
  const parts = allOf([...enclosingLoops(loop), loop].map((it) => iterationKey(it)));
  if (!parts) return void 0;
  const interpolations = parts.map((it) => `\${${it.text}}`);
  const text = `"${interpolations.join("/")}"`;
  return { ...combined(parts), text, keyName: parts.at(-1)?.keyName };
}
function piecesOf(cursor, isUnknown) {
  const { node } = cursor;
  if (!isUnknown(node)) return [];
  if (rootOf(node).kind === "variable") return [cursor];
  const onlyJoins = ["wrapped", "template", "tuple"].includes(node.kind) || isCall(cursor, "join", "format", "lower", "tostring");
  if (!onlyJoins) return void 0;
  return allOf(childrenOf(node).map((part) => piecesOf(childAt(cursor, part), isUnknown)))?.flat();
}
function standInByParts(key, isUnknown, loop, mayAddFields) {
  const pieces = piecesOf(key, isUnknown);
  if (!pieces) return void 0;
  const standIns = allOf(pieces.map((piece) => standInFor(piece, loop, mayAddFields)));
  if (!standIns) return void 0;
  const swaps = pieces.map((piece, at) => replacePiece(piece, standIns[at]?.text ?? ""));
  return { ...combined(standIns), text: spliced(key.node, swaps) };
}
function replacePiece({ node, parent }, text) {
  const interpolation = { ...node, start: node.start - "${".length, end: node.end + "}".length };
  const isInterpolated = isKind(parent, "template") && /^\$\{[^]*\}$/.test(textOf(interpolation));
  return isInterpolated && /^"[\w-]*"$/.test(text) ? replace(interpolation, text.slice(1, -1)) : replace(node, text);
}
function standInFor(piece, mapLoop, mayAddFields) {
  const [variable, ...otherVariables] = descendantsOf(piece).filter((it) => loopOf(it));
  if (!variable) return standIn(quoted(namesFor(piece.node).short));
  if (variable.node !== rootOf(piece.node)) return byIndexKey(piece);
  const loop = loopOf(variable);
  if (!loop || otherVariables.length > 0) return void 0;
  const added = mayAddFields && addedField(piece, loop);
  if (added) return added;
  return loop.node === mapLoop?.node ? void 0 : iterationKey(loop);
}
function byIndexKey(piece) {
  const [key, ...others] = descendantsOf(piece).flatMap(
    (it) => isKind(it, "index") && it.node.key.kind !== "literal" ? [childAt(it, it.node.key)] : []
  );
  return key && others.length === 0 && !holdsUnknown(key) ? standIn(print(key.node)) : void 0;
}
function elementObject(list) {
  const cursor = throughLocals(list);
  if (isKind(cursor, "object")) return cursor;
  const next = isKind(cursor, "for") && !cursor.node.key ? iterationsOf(cursor, cursor.node.value).find(holdsUnknown) : firstArgument(cursor, "flatten");
  return next && elementObject(next);
}
function addedField(piece, loop) {
  const field = fieldAt(piece);
  const collection = collectionAt(loop);
  if (!field || !isKind(field.holder, "variable") || !isSequence(valueAt(collection)))
    return void 0;
  const object = elementObject(collection);
  if (object?.context.scope !== loop.context.scope) return void 0;
  const entry = entryNamed(object, field.name);
  const name = `${field.name.replace(/_(id|arn)$/, "")}_key`;
  if (!entry || entryNamed(object, name)) return void 0;
  const value = withoutParens(childAt(object, entry.value));
  if (rootOf(value.node).kind !== "variable") return void 0;
  const found = standInFor(value, void 0, false);
  if (!found) return void 0;
  const changes = [...found.changes, entryAfter(entry, `${name} = ${found.text}`)];
  return { ...found, text: `${loop.node.valueName}.${name}`, changes };
}

// src/fixes/unknown/keys/map-text.ts
var UNUSABLE_NAMES = ["for", "in", "if", "index", "key", ""];
function elementName(list) {
  const [, word = "value"] = /([A-Za-z]+)\W*$/.exec(print(list)) ?? [];
  const singular = word.replace(/ies$/, "y").replace(/(ss|x)es$/, "$1").replace(/(?<!s)s$/, "");
  const namesElement = singular !== word || ["id", "arn", "name"].includes(word);
  const isUsable = namesElement && !UNUSABLE_NAMES.includes(singular);
  return freeName(isUsable ? singular : "value", list);
}
function mapKeyedByValue(list) {
  const contents = unwrap(list);
  const [converted] = argumentsOfCall(contents, "toset", "tolist");
  if (converted) return mapKeyedByValue(converted);
  const names = contents.kind === "tuple" ? allOf(contents.items.map(literalString)) : void 0;
  if (!names) return mapOfSet(contents, elementName(contents));
  return objectOf([...new Set(names)].map((name) => `${objectKey(name)} = ${quoted(name)}`));
}
var mapOfSet = (list, name) => `{ for ${name} in toset(${print(list)}) : ${name} => ${name} }`;
var LONGEST_ONE_LINE = 60;
function objectOf(entries) {
  if (entries.length === 0) return "{}";
  const line = entries.join(", ");
  return line.length < LONGEST_ONE_LINE ? `{ ${line} }` : `{
${entries.join("\n")}
}`;
}
function tupleAsMap(node, labels) {
  const entries = node.items.map((item, at) => {
    const name = labels[at] ?? literalString(item);
    const key = name === void 0 ? `(${print(item)})` : objectKey(name);
    return { item, key, text: `${key} = ${print(item)}`, isLabelled: labels[at] !== void 0 };
  });
  if (commentsIn(node).length > 0) {
    const keys = entries.map(({ item, key }) => insertBefore(item, `${key} = `));
    return spliced(node, [...replaceBrackets(node, "{", "}"), ...keys]);
  }
  const known = entries.filter(({ isLabelled }) => !isLabelled).map(({ item }) => print(item));
  if (known.join("").length < LONGEST_ONE_LINE)
    return objectOf([...new Set(entries.map(({ text }) => text))]);
  const ofKnown = mapOfSet(`[${onePerLine(known)}]`, freeName("value", node));
  const labelled = objectOf(entries.filter(({ isLabelled }) => isLabelled).map(({ text }) => text));
  return `merge(${onePerLine([ofKnown, labelled])})`;
}

// src/fixes/unknown/keys/map-variable.ts
function asMapVariable(cursor, options, rekey) {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const passed = argumentsFor(name, scope, options.trace);
  const { type, defaultValue } = typeAndDefaultOf(name, scope);
  if (!passed || otherUses(cursor, options).length > 0) return void 0;
  if (!mayBecomeMap(type, defaultValue, passed)) return void 0;
  const results = allOf(
    passed.map(({ node, cursor: argument }) => {
      if (print(node) === "null") return rekeyed([]);
      if (argument) return rekey(argument, { ...options, editedTogether: [] });
      return rekeyed([replace(node, mapKeyedByValue(node))]);
    })
  );
  if (!results) return void 0;
  const changes = type ? [replace(type, "map(string)")] : [];
  if (defaultValue?.kind === "tuple")
    changes.push(replace(defaultValue, mapKeyedByValue(defaultValue)));
  const note = `${code(`var.${name}`)} becomes a map; a caller outside this repository must pass one too.`;
  return combined([rekeyed(changes, { notes: [note] }), ...results]);
}
function mayBecomeMap(type, defaultValue, passed) {
  if (!type)
    return !defaultValue && passed.every(({ cursor }) => cursor && valueAt(cursor).kind === "set");
  if (defaultValue && !isPlainDefault(defaultValue)) return false;
  return /^(set|list)\((string|any)\)$/.test(print(type));
}
function isPlainDefault(node) {
  if (print(node) === "null") return true;
  return node.kind === "tuple" && node.items.every((item) => literalString(item) !== void 0);
}

// src/fixes/unknown/keys/rekey-set.ts
var LINE_BREAK_OR_COMMENT = /[\n#]|\/[/*]/;
function rekeySet(start, options, prefix = "") {
  const cursor = withoutParens(start);
  if (!options.trace.isComputed(cursor))
    return rekeyed([replace(start.node, mapKeyedByValue(cursor.node))]);
  if (!willDiffer(cursor)) return void 0;
  const result = byShape(cursor, options, prefix) ?? byPosition(cursor, prefix);
  return withoutSurroundings(start.node, cursor.node, result);
}
function byShape(cursor, options, prefix) {
  if (isKind(cursor, "conditional")) {
    const parts = allOf(branchesAt(cursor).map((branch) => rekeySet(branch, options, prefix)));
    return parts && combined(parts);
  }
  if (isKind(cursor, "tuple")) return byLabels(cursor, options, prefix);
  if (isKind(cursor, "for")) return cursor.node.key ? void 0 : byLoopKey(cursor, prefix);
  if (isKind(cursor, "call")) return rekeyCall(cursor, options, prefix);
  return rekeyReference(cursor, options, prefix);
}
function rekeyCall(call, options, prefix) {
  const [first] = argumentsAt(call);
  if (!first) return void 0;
  if (isCall(call, "concat", "setunion")) return asMerge(call, options, prefix);
  if (isCall(call, "compact") && !hasNoBlanks(first, options.trace)) return void 0;
  if (isCall(call, "toset", "tolist", "distinct", "sort", "compact"))
    return withoutSurroundings(call.node, first.node, rekeySet(first, options, prefix));
  return byMapKey(call, prefix);
}
function rekeyReference(cursor, options, prefix) {
  const local = ownLocalAt(cursor, options);
  if (local) return rekeySet(local, options, prefix);
  const mayBecomeMap2 = nameIn(cursor, "var") !== void 0 && prefix === "";
  return mayBecomeMap2 ? asMapVariable(cursor, options, rekeySet) : byMapKey(cursor, prefix);
}
function byLabels(tuple, { trace }, prefix) {
  const { node } = tuple;
  const isComputed = (item) => trace.isComputed(childAt(tuple, item));
  const labels = labelsFor(node.items, new Set(node.items.map(literalString)), isComputed);
  const keys = labels.map((label) => label && prefix + label);
  return rekeyed([replace(node, tupleAsMap(node, keys))], {
    renamings: renamedTo(node.items, keys)
  });
}
function asMerge(call, options, prefix) {
  const { node } = call;
  const lists = argumentsAt(call);
  const nodes = lists.map((list) => list.node);
  const labels = labelsFor(nodes, /* @__PURE__ */ new Set());
  const tuples = lists.filter((list) => isKind(withoutParens(list), "tuple") && holdsUnknown(list));
  const parts = allOf(
    lists.map((list, at) => {
      const isOnlyTuple = tuples.length === 1 && tuples[0] === list;
      return rekeySet(list, options, isOnlyTuple ? prefix : `${prefix}${labels[at] ?? ""}_`);
    })
  );
  if (!parts) return void 0;
  const opening = { ...node, end: node.file.text.indexOf("(", node.start) + 1 };
  const result = combined([rekeyed([replace(opening, "merge(")]), ...parts]);
  return withChanges(result, oneArgumentPerLine(node, opening, nodes));
}
function oneArgumentPerLine(call, opening, args) {
  const after = (previous = opening) => ({ ...call, start: previous.end });
  const gaps = args.map(({ start }, at) => ({ ...after(args[at - 1]), end: start }));
  if (LINE_BREAK_OR_COMMENT.test(gaps.map(textOf).join(""))) return [];
  return [
    ...gaps.map((gap, at) => replace(gap, at === 0 ? "\n" : ",\n")),
    replace(after(args.at(-1)), ",\n)")
  ];
}
var prefixed = (prefix, name) => prefix === "" ? name : `"${prefix}\${${name}}"`;
function byPosition(list, prefix) {
  const { node } = list;
  const value = valueAt(list);
  const isPassedOn = ["attribute", "index", "splat"].includes(throughLocals(list).node.kind);
  if (!isPassedOn || !isOrdered(value)) return void 0;
  if (!elementsOf(value).every(({ kind }) => kind === "unknown")) return void 0;
  const index = freeName("index", node);
  const name = elementName(node);
  const key = prefixed(prefix, index);
  const text = `{ for ${index}, ${name} in ${print(node)} : ${key} => ${name} }`;
  const pairs = (it) => elementsOf(valueAt(it)).map((item, at) => ({ from: item, to: string(`${prefix}${at}`) }));
  return rekeyed([replace(node, text)], { renamings: [{ node, pairs }], notes: [BY_POSITION] });
}
function byLoopKey(loop, prefix) {
  const { node } = loop;
  const collection = valueAt(collectionAt(loop));
  const { kind } = typeOf(collection);
  const areNames = isSequence(collection) && collection.items.every((item) => item.kind === "string");
  if (kind === "set") {
    if (!areNames && collection.kind !== "opaque") return void 0;
    return asObjectLoop(node, prefixed(prefix, node.valueName), node.keyName, []);
  }
  if (areNames && node.keyName === void 0) {
    const asSet = replace(node.collection, `toset(${print(node.collection)})`);
    return asObjectLoop(node, prefixed(prefix, node.valueName), void 0, [asSet]);
  }
  const isList = kind === "list" || kind === "tuple";
  if (isList && !isOverInstances(loop)) return void 0;
  const { name, changes } = keyOfLoop(loop, isList ? "index" : "key");
  return asObjectLoop(node, prefixed(prefix, name), name, changes);
}
function asObjectLoop(node, key, keyName, changes) {
  const space = /^\[\s/.test(print(node)) ? "" : " ";
  const [opening, closing] = replaceBrackets(node, `{${space}`, `${space}}`);
  return rekeyed([opening, ...changes, insertBefore(node.value, `${key} => `), closing], {
    renamings: [loopRenaming(node, keyName, node.value, key)]
  });
}
function byMapKey(list, prefix) {
  const { node } = list;
  const map = mapBehind(list);
  if (!map || !isMapping(valueAt(map))) return void 0;
  const text = withKeysOf(print(map.node), list, prefix);
  const pairs = (it) => {
    const value = valueOfText(text, it);
    return value ? pairsOf(value).map(([key, element]) => ({ from: element, to: key })) : [];
  };
  return rekeyed([replace(node, text)], { renamings: [{ node, pairs }] });
}
function withKeysOf(map, list, prefix) {
  const { node } = list;
  if (isCall(list, "values") && prefix === "") return map;
  if (node.kind === "splat" && isCall(childAt(list, node.source), "values")) {
    const key = freeName("key", node);
    const item = freeName("item", node);
    return `{ for ${key}, ${item} in ${map} : ${prefixed(prefix, key)} => ${item}${stepsAfter(node.source, node)} }`;
  }
  const keys = prefix === "" ? `keys(${map})` : `formatlist("${prefix}%s", keys(${map}))`;
  return `zipmap(${keys}, ${print(node)})`;
}

// src/fixes/unknown/keys/rekey-map.ts
var IMPURE_CALL = /\b(uuid|timestamp|bcrypt)\(/;
function rekeyMap(start, options) {
  const cursor = withoutParens(start);
  const { node } = cursor;
  const everywhere = [cursor, ...options.trace.cursorsAt(node)];
  if (everywhere.every((it) => valueAt(it).kind !== "unknown")) return rekeyed([]);
  if (isKind(cursor, "object")) return rekeyObject(cursor);
  if (isKind(cursor, "for")) {
    const { key, grouped } = cursor.node;
    return key && !grouped ? rekeyForExpression(cursor, key, options) : void 0;
  }
  const local = ownLocalAt(cursor, options);
  if (local) return rekeyMap(local, options);
  if (nameIn(cursor, "var") !== void 0) return rekeyInCallers(cursor, options);
  return rekeyParts(cursor, options);
}
function rekeyParts(cursor, options) {
  const parts = isKind(cursor, "conditional") ? branchesAt(cursor) : mergedMaps(cursor);
  const results = allOf(parts.map((part) => rekeyMap(part, options)));
  if (!results?.length) return void 0;
  const fromLoops = results.filter(
    ({ renamings, notes }) => notes.length > 0 || renamings.some((it) => it.node.kind === "for")
  );
  if (isKind(cursor, "call") && fromLoops.length > 1) return void 0;
  const filled = results.filter((_, at) => !isEmpty(parts[at]?.node));
  return { ...combined(results), oldKey: filled.length === 1 ? filled[0]?.oldKey : void 0 };
}
function mergedMaps(cursor) {
  if (isCall(cursor, "merge", "tomap")) return argumentsAt(cursor);
  const [list, ...others] = argumentsAt(cursor).map(withoutParens);
  if (!isCallOf(cursor.node, "merge") || others.length > 0 || !isKind(list, "for")) return [];
  return iterationsOf(list, list.node.value).filter((it) => valueAt(it).kind === "unknown").slice(0, 1);
}
var isEmpty = (node) => node?.kind === "object" && node.entries.length === 0;
function rekeyObject(object) {
  const { entries } = object.node;
  const keys = entries.map(({ key }) => key);
  const isUnknown = (node) => holdsUnknown(childAt(object, node));
  const labels = labelsFor(keys, new Set(keys.map(literalString)), isUnknown);
  const results = allOf(
    keys.map((key, at) => {
      const label = labels[at];
      if (label === void 0) return rekeyed([]);
      if (!object.context.bindings)
        return rekeyed([replace(key, objectKey(label))], { renamings: renamedTo([key], [label]) });
      const standIn2 = standInByParts(childAt(object, key), isUnknown, void 0, false);
      if (!standIn2) return void 0;
      return rekeyed([replace(key, standIn2.text), ...standIn2.changes], { notes: standIn2.notes });
    })
  );
  return results && combined(results);
}
function rekeyForExpression(loop, key, options) {
  const { node } = loop;
  const isSetAsMap = !node.filter && [key, node.value].every((it) => print(it) === node.valueName);
  if (isSetAsMap) {
    const result2 = rekeySet(collectionAt(loop), options);
    if (!result2) return void 0;
    return withoutSurroundings(node, node.collection, { ...result2, oldKey: (value) => value });
  }
  const result = rekeyLoop(loop, key, !options.usesWhole);
  return result && { ...result, oldKey: oldKeyOf(loop, key) };
}
function pathsWithin(value) {
  const paths = /* @__PURE__ */ new Map([[print(value), ""]]);
  for (const entry of value.kind === "object" ? value.entries : []) {
    const name = literalString(entry.key) ?? "";
    if (/^[A-Za-z_]\w*$/.test(name)) paths.set(print(entry.value), `.${name}`);
  }
  return paths;
}
function oldKeyOf(loop, key) {
  const paths = pathsWithin(unwrap(loop.node.value));
  const held = substitutions(
    key,
    (node) => node.kind === "literal" ? void 0 : paths.get(print(node))
  );
  const isHeld = (node) => held.some(({ span }) => contains(span, node));
  const outerLoopVariables = descendantsOf(childAt(loop, key)).filter((it) => {
    const binder = loopOf(it)?.node;
    return binder !== void 0 && binder.start < key.start;
  });
  if (!outerLoopVariables.every(({ node }) => isHeld(node))) return void 0;
  if (IMPURE_CALL.test(print(key))) return void 0;
  const isNumber = iterationsOf(loop, key).some((it) => typeAt(it).kind === "number");
  return (element) => {
    const reads = held.map(({ span, text }) => replace(span, element + text));
    const oldKey = edited(isHeld(key) ? key : unwrap(key), reads);
    return isNumber ? callOf("tostring", oldKey) : oldKey;
  };
}
function rekeyInCallers(cursor, options) {
  if (otherUses(cursor, options).length > 0) return void 0;
  const { trace } = options;
  const { module } = cursor.context.scope;
  const name = nameIn(cursor, "var") ?? "";
  const scopes = trace.scopesOf(module).filter((it) => it.variable(name).kind === "unknown");
  const results = allOf(
    onePerCall(scopes).map((scope) => {
      const argument = argumentFor(scope, name);
      return argument && rekeyMap(argument, { ...options, editedTogether: [] });
    })
  );
  if (!results) return void 0;
  const wereSets = results.every(({ oldKey }) => oldKey && print(oldKey("value")) === "value");
  const keyIsValue = wereSets && trace.fixContext.callsOf(module)?.length === results.length;
  return { ...combined(results), oldKey: keyIsValue ? (value) => value : void 0 };
}

// src/fixes/unknown/keys/renamed-keys.ts
function receivers({ context, block }, trace) {
  const passesValue = ({ scope, call, instance }) => {
    if (scope !== context.scope) return false;
    return block.type !== "module" || call.block === block && instance === context.instance;
  };
  const scopes = trace.scopesOf(trace.scope.module);
  return scopes.filter((scope) => scope === context.scope || scope.callers.some(passesValue));
}
function changedKeys({ pairs }, cursor) {
  return pairs(cursor).flatMap((pair) => {
    const from = pair.from && keyTextOf(pair.from);
    const to = pair.to && keyTextOf(pair.to);
    return from && to && from !== to ? [[from, to]] : [];
  });
}
function renamedKeys(renamings, trace) {
  const renamed = /* @__PURE__ */ new Map();
  for (const renaming of renamings) {
    for (const cursor of trace.cursorsAt(renaming.node)) {
      const changed = changedKeys(renaming, cursor);
      if (changed.length === 0) continue;
      if (new Map(changed).size < changed.length) return void 0;
      for (const scope of receivers(cursor, trace))
        renamed.set(scope, new Map([...renamed.get(scope) ?? [], ...changed]));
    }
  }
  return renamed;
}
function movesFor(renamed, blocks) {
  const changes = [];
  let count = 0;
  for (const [scope, keys] of renamed) {
    if (!scope.plan.inputs.configuration.tool.hasMovedBlocks) return void 0;
    if (scope.prefix.includes("[*]")) return void 0;
    const moves = [...keys].map(([from, to]) => ({ from, to }));
    if (moves.some(({ to }) => keys.has(to))) return void 0;
    changes.push(...blocks.flatMap((block) => movedBlocks(block, moves, scope)));
    count += moves.length * blocks.filter(isMovable).length;
  }
  return count > MOST_MOVES_IN_ROOT ? void 0 : changes;
}

// src/fixes/unknown/keys/update-key-uses.ts
import { posix } from "node:path";
function updateKeyUses(change) {
  const { keys, values, lookups } = change.uses;
  return allOf([
    ...keys.map((use) => updateEachKey(use, change)),
    ...values.map((use) => updateEachValue(use, change)),
    ...lookups.map((use) => updateLookup(use, change))
  ])?.flat();
}
function argumentWithOldKey(block, { uses, wasSet }) {
  if (block.type === "module") return void 0;
  const holders = wasSet && uses.sameForEach.has(block) ? ["each.key", "each.value"] : ["each.key"];
  return block.attributes.find(
    ({ name, value }) => !META_ARGUMENTS.has(name) && holders.includes(print(value))
  )?.name;
}
function oldKeyAt(newKey, { map, oldKey }) {
  const isNamed = /^(var|local)\.[\w-]+$/.test(print(map));
  return isNamed ? oldKey?.(`${print(map)}[${newKey}]`) : void 0;
}
function updateEachKey(use, change) {
  const parent = change.uses.chained.get(use.block);
  const argument = parent && argumentWithOldKey(parent, change);
  if (argument !== void 0) return [replaceAt(use, `each.value.${argument}`)];
  const oldKey = parent ? oldKeyAt("each.key", change) : change.oldKey?.("each.value");
  return oldKey === void 0 ? void 0 : [replaceAt(use, oldKey)];
}
function updateEachValue({ node, parent }, { uses, wasSet }) {
  if (!wasSet || !isKind(parent, "index") || parent.node.key !== node) return [];
  const block = blockAt(withoutIndex(parent));
  const hasSameKeys = block && (uses.sameForEach.has(block) || uses.chained.has(block));
  return hasSameKeys ? [replace(node, "each.key")] : [];
}
function updateLookup(reference, change) {
  const literalKey = literalKeyOf(reference);
  if (literalKey !== void 0 && !change.isRenamed(literalKey)) return [];
  const block = blockAt(reference);
  if (!block || mustBeAddress(reference)) return void 0;
  const outer = outerNode(reference);
  if (outer?.kind === "index") return lookUpByLabel(outer.key, change);
  const keyUses = keysInLoop(reference);
  if (!keyUses || outer?.kind !== "for") return void 0;
  const argument = argumentWithOldKey(block, change);
  return allOf(
    keyUses.map((use) => {
      if (argument !== void 0) return replaceAt(use, `${outer.valueName}.${argument}`);
      const oldKey = oldKeyAt(print(use.node), change);
      return oldKey === void 0 ? void 0 : replaceAt(use, oldKey);
    })
  );
}
function lookUpByLabel(key, { renamings }) {
  const isSame2 = ({ node }) => compactText(node) === compactText(key) && posix.dirname(node.file.path) === posix.dirname(key.file.path);
  const label = renamings.find(isSame2)?.label;
  return label === void 0 ? void 0 : [replace(key, quoted(label))];
}
var mustBeAddress = ({ node, block }) => holdsAddresses(block) || block.blocks.some((it) => it.type === "lifecycle" && contains(it, node));

// src/fixes/unknown/keys/rekey-for-each.ts
var REKEYABLE = /* @__PURE__ */ new Set(["resource", "data", "ephemeral", "module"]);
function rekeyForEach(trace) {
  const { scope } = trace;
  const { mode, attribute } = trace.repetition;
  const [cursor] = cursorsAt(scope, attribute.value);
  if (!cursor || mode !== "for_each") return void 0;
  const uses = keyUsesOf(scope, attribute);
  const blocks = [...uses.sameForEach.keys(), ...uses.chained.keys()];
  if (uses.keys.some(isInDestroyProvisioner)) return void 0;
  if (!blocks.every(({ type }) => REKEYABLE.has(type))) return void 0;
  const wasSet = isSet(attribute, scope);
  const options = { trace, editedTogether: [...uses.sameForEach.values()] };
  const result = wasSet ? fromSet(cursor, options) : fromMap(cursor, uses, options);
  if (!result) return void 0;
  const renamed = renamedKeys(result.renamings, trace);
  if (!renamed) return void 0;
  const isByPosition = result.notes.includes(BY_POSITION);
  if (isByPosition && renamed.size > 0) return void 0;
  const map = edited(attribute.value, result.changes);
  const isRenamed = (key) => [...renamed.values()].some((keys) => keys.has(key));
  const inUses = updateKeyUses({ ...result, uses, map, wasSet, isRenamed });
  if (!inUses) return void 0;
  const inOtherBlocks = options.editedTogether.filter((it) => it !== attribute).map(({ value }) => replace(value, print(map)));
  const moves = movesFor(renamed, blocks) ?? [];
  const method = isByPosition ? "Key by position" : "Use known keys";
  return {
    title: `${method}, and keep the computed data in the values`,
    effect: effectOf(result, uses, moves.length > 0, trace),
    changes: [...result.changes, ...inOtherBlocks, ...inUses, ...moves]
  };
}
function fromSet(cursor, options) {
  const result = rekeySet(cursor, options);
  if (!result || result.renamings.length === 0) return void 0;
  return { ...result, oldKey: (value) => value };
}
function fromMap(cursor, { values }, options) {
  const usesWhole = values.map(withParens).some(({ parent }) => !parent || !fieldAt(parent));
  return onlyValidationOption(cursor) ?? rekeyMap(cursor, { ...options, usesWhole });
}
function effectOf({ notes }, { isListed }, hasMoves, trace) {
  const sentences = [
    `The keys of ${code(blockAddress(trace.block))} change.`,
    hasMoves && `Adds ${term("moved")} blocks for the old keys that are known.`,
    `Any ${hasMoves ? "other " : ""}instance under a changed key is replaced, unless you add a ${term("moved")} block with its old key from the state.`,
    isSet(trace.repetition.attribute, trace.scope) && "Equal values under different keys are no longer merged.",
    isListed && "Lists made from the instances follow the order of the new keys.",
    ...new Set(notes)
  ];
  return sentences.filter(Boolean).join(" ");
}

// src/fixes/unknown/sources/configured-names.ts
var ID_IS = {
  name: `aws_autoscaling_group aws_cloudwatch_log_group aws_db_parameter_group aws_db_subnet_group
    aws_dynamodb_table aws_ecr_repository aws_eks_cluster aws_iam_group aws_iam_instance_profile
    aws_iam_role aws_iam_user aws_kms_alias aws_ssm_parameter github_repository
    google_storage_bucket`,
  bucket: "aws_s3_bucket",
  cluster_id: "aws_elasticache_cluster",
  cluster_identifier: "aws_rds_cluster",
  function_name: "aws_lambda_function",
  key_name: "aws_key_pair"
};
var ID_PATHS = /* @__PURE__ */ new Map([
  ["google_organization_iam_custom_role", "organizations/{org_id}/roles/{role_id}"],
  ["google_project_iam_custom_role", "projects/{project}/roles/{role_id}"]
]);
var ARGUMENT_IN_PATH = /\{(\w+)\}/g;
function pathOf(type, attribute) {
  return attribute === "id" || attribute === "name" ? ID_PATHS.get(type) : void 0;
}
function equalArgumentOf(type, attribute) {
  if (type === "terraform_data") return attribute === "output" ? "input" : void 0;
  if (attribute !== "id") return void 0;
  return Object.keys(ID_IS).find((name) => ID_IS[name]?.split(/\s+/).includes(type));
}
function* configuredNameFixes(trace) {
  for (const node of candidateReads(trace)) {
    const cursor = trace.unknownAt(node);
    const read = cursor && attributeRead(cursor);
    if (!read) continue;
    const path = pathOf(read.type, read.name);
    if (path !== void 0) yield* spelledOut({ ...cursor, node }, path);
    const name = equalArgumentOf(read.type, read.name);
    if (name === void 0) continue;
    const configured = valueAt({ ...cursor, node: { ...node, name } });
    if (configured.kind === "null" || configured.kind === "unknown") continue;
    if (read.name === "id" && hasUnknown(configured)) continue;
    yield {
      title: `Read the configured ${code(name)}, not the computed ${term(read.name)}`,
      effect: `${code(textOf(node))} will equal ${code(name)}, which the plan already knows.`,
      changes: [replace({ ...node, start: node.end - read.name.length }, name)]
    };
  }
}
function* spelledOut(cursor, path) {
  const { node } = cursor;
  const names = [...path.matchAll(ARGUMENT_IN_PATH)].map(([, name = ""]) => name);
  const values = names.map((name) => valueAt({ ...cursor, node: { ...node, name } }));
  if (values.some(({ kind }) => kind !== "string" && kind !== "opaque")) return;
  const owner = textOf(node.source);
  const template = path.replace(ARGUMENT_IN_PATH, (_, name) => `\${${owner}.${name}}`);
  yield {
    title: `Build the ${term(node.name)} from the configured arguments`,
    effect: `${code(textOf(node))} will equal ${code(path)}, whose parts the plan already knows.`,
    changes: [replace(node, `"${template}"`)]
  };
}
function candidateReads(trace) {
  const names = trace.sources.filter(({ subject, attribute }) => {
    const [type = ""] = subject.split(".");
    return equalArgumentOf(type, attribute) ?? pathOf(type, attribute);
  }).map(({ attribute }) => attribute);
  if (names.length === 0) return [];
  const carriers = trace.steps.filter(({ kind }) => ["local", "argument", "output", "configured"].includes(kind)).map(({ span }) => span);
  const reads = [];
  for (const { value } of /* @__PURE__ */ new Set([trace.repetition.attribute, ...carriers])) {
    walk(value, (node) => {
      if (node.kind === "attribute" && names.includes(node.name)) reads.push(node);
    });
  }
  return reads;
}

// src/fixes/unknown/sources/decoded-templates.ts
var MARKER = /planaheadPart(\d+)X/g;
function* decodedTemplateFixes(trace) {
  for (const cursor of trace.stepCursors("call", "yamldecode", "jsondecode")) {
    const [document] = argumentsAt(cursor).map(withoutParens);
    if (!document || !isKind(cursor, "call")) continue;
    const encoded = firstArgument(throughLocals(document), "jsonencode", "yamlencode");
    if (encoded) {
      yield {
        title: "Use the value without encoding and decoding it",
        effect: "The value keeps its own types: a set stays a set, and a map a map.",
        changes: [replaceAt(cursor, encoded.node)]
      };
    }
    const text = decoded(document, cursor.node.name);
    if (text === void 0) continue;
    yield {
      title: "Write the value in Terraform's own syntax",
      effect: `Interpolated values keep their own type, and are no longer parsed as part of the text: ${term('"123"')} stays a string.`,
      changes: [replaceAt(cursor, text)]
    };
  }
}
function decoded(document, decoder) {
  if (!isKind(document, "template") || /(^|\s)#|%\{/.test(textOf(document.node))) return void 0;
  const { parts } = document.node;
  const isScalar = (part) => ["string", "number", "bool"].includes(typeAt(part).kind) && !/\b(\w+encode|indent|join)\(/.test(print(part.node));
  if (!parts.every((part) => isScalar(childAt(document, part)))) return void 0;
  const source = parts.map((part, at) => literalString(part) ?? `planaheadPart${at}X`).join("");
  const value = valueOfText(`${decoder}(${quoted(source)})`, document);
  const partAt = (position) => print(parts[Number(position)] ?? document.node);
  const stringOf = (text) => {
    const [, position] = new RegExp(`^${MARKER.source}$`).exec(text) ?? [];
    if (position !== void 0) return partAt(position);
    return quoted(text).replace(MARKER, (_, at) => `\${${partAt(at)}}`);
  };
  return value && (isMapping(value) || isSequence(value)) ? printed(value, stringOf) : void 0;
}
function printed(value, stringOf) {
  if (value.kind === "string") return stringOf(value.value);
  if (value.kind === "number") return formatNumber(value.value);
  if (value.kind === "bool") return String(value.value);
  if (value.kind === "null") return "null";
  if (isSequence(value)) {
    const items = allOf(value.items.map((item) => printed(item, stringOf)));
    if (!items) return void 0;
    return items.some((item) => item.includes("\n")) ? `[${onePerLine(items)}]` : `[${items.join(", ")}]`;
  }
  if (!isMapping(value)) return void 0;
  const lines = allOf(
    [...value.entries].map(([key, item]) => {
      const text = printed(item, stringOf);
      const name = key.search(MARKER) < 0 ? objectKey(key) : `(${stringOf(key)})`;
      return text && `${name} = ${text}
`;
    })
  );
  if (!lines) return void 0;
  return lines.length === 0 ? "{}" : `{
${lines.join("")}}`;
}

// src/fixes/unknown/sources/deferred-reads.ts
var SELF_CONTAINED = new RegExp(
  `^(${[
    "cloudinit_config",
    "template_(file|cloudinit_config)",
    "null_data_source",
    "tls_public_key",
    "kubectl_file_documents",
    "google_iam_policy",
    "aws_(iam_policy_document|caller_identity|partition|regions?|availability_zones)",
    "aws_(arn|default_tags|ip_ranges|service_principal)",
    "(azurerm|azuread|google)_client_config",
    "azurerm_subscription",
    "google_netblock_ip_ranges"
  ].join("|")})$`
);
function mayReadEarly({ type, block }, module, step, trace) {
  if (SELF_CONTAINED.test(type)) return true;
  const filename = attributeNamed(block, "filename");
  if (!filename || !/^local_(sensitive_)?file$/.test(type)) return false;
  const cursors = trace.scopesOf(module).flatMap((scope) => cursorsAt(scope, filename.value));
  const exists = (cursor) => {
    const answer = valueOfText(`fileexists(${print(cursor.node)})`, cursor);
    return answer?.kind === "bool" && answer.value;
  };
  const mayWriteFiles = ({ source }) => {
    const awaited = trace.moduleOf(source.span)?.resources.get(source.subject);
    if (!awaited || awaited.type.startsWith("local_")) return true;
    return awaited.block.blocks.some((it) => it.type === "provisioner");
  };
  return cursors.length > 0 && cursors.every(exists) && !chainsOf(step.from).some(mayWriteFiles);
}
function* deferredReadFixes(trace) {
  const steps = trace.steps.filter(isDeferral);
  for (const step of new Map(steps.map((it) => [it.span, it])).values()) {
    const fix = fixForStep(step, trace);
    if (fix) yield fix;
  }
}
function fixForStep(step, trace) {
  const module = trace.moduleOf(step.span);
  const data = module?.resources.get(step.subject);
  if (!module || !data || !contains(data.block, step.span)) return void 0;
  if (!mayReadEarly(data, module, step, trace)) return void 0;
  if (step.kind === "dependsOn") return moveDependsOn(data, step.span, module);
  return throughLocal(data, step.span, module, trace);
}
function isStaticTraversal(node) {
  if (referenceAt(node) !== void 0) return true;
  if (node.kind === "index") return node.key.kind === "literal" && isStaticTraversal(node.source);
  return (node.kind === "attribute" || node.kind === "splat") && isStaticTraversal(node.source);
}
function throughLocal({ block, address }, reference, module, trace) {
  const [scope] = trace.scopesOf(module);
  const extendsReference = (node2) => node2.file === reference.file && node2.start === reference.start && node2.end > reference.end && isStaticTraversal(node2);
  const read = scope && findIn(block, scope, extendsReference)[0];
  if (!read) return void 0;
  const { node, parent } = read;
  if (parent && print(node).includes("[")) return void 0;
  if (trace.cursorsAt(node).some(holdsUnknown)) return void 0;
  const name = unusedName(namesFor(node).medium, (it) => module.locals.has(it));
  return {
    title: "Pass the value to the data source through a local",
    effect: `${code(address)} is then read during the plan. Naming a resource directly makes it wait, even for a value that is known.`,
    changes: [
      insertBefore(withComments(block), `locals {
  ${name} = ${print(node)}
}

`),
      replace(node, `local.${name}`)
    ]
  };
}
function deleteArgument(attribute) {
  const { file, start, end } = attribute;
  const rest = file.text.slice(end).trimStart();
  if (rest.startsWith("}"))
    return replace({ file, start: file.text.slice(0, start).trimEnd().length, end }, "");
  return replace({ file, start, end: file.text.length - rest.length }, "");
}
function withComments(block) {
  const { file } = block;
  let line = file.lineAt(block.start);
  while (line > 1 && /^\s*(#|\/\/)/.test(file.lineText(line - 1))) line--;
  return { ...block, start: file.offsetAt(line, 1) };
}
function addToDependsOn(block, entries) {
  const existing = attributeNamed(block, "depends_on")?.value;
  const last = existing?.kind === "tuple" ? existing.items.at(-1) : void 0;
  if (existing) return last && insertAfter(last, `, ${entries}`);
  const closing = { ...block, start: block.end - 1 };
  const isOneLine = block.file.lineAt(block.start) === block.file.lineAt(closing.start);
  if (isOneLine && block.attributes.length > 0) return void 0;
  return insertBefore(closing, `
  depends_on = [${entries}]
`);
}
var entriesOf = ({ value }) => value.kind === "tuple" ? value.items.map(print).join(", ") : "";
function usersOf(address, module) {
  const addresses = /* @__PURE__ */ new Set([address]);
  for (const current of addresses)
    for (const [name, { value }] of module.locals)
      if (mentions(value, current)) addresses.add(`local.${name}`);
  return module.blocks.filter(
    (block) => ["resource", "module"].includes(block.type) && referencesInBody(block).some((it) => addresses.has(it.address))
  );
}
function moveDependsOn({ address }, dependsOn, module) {
  const entries = entriesOf(dependsOn);
  const waits = allOf(usersOf(address, module).map((block) => addToDependsOn(block, entries)));
  if (!waits) return void 0;
  return {
    title: `Move ${term("depends_on")} from the data source to what uses it`,
    effect: `${code(address)} is read during the plan, before ${code(entries)} is applied. The blocks beside it that use it still wait.`,
    changes: [deleteArgument(dependsOn), ...waits]
  };
}

// src/fixes/unknown/sources/impure-functions.ts
function* impureFunctionFixes(trace) {
  const calls = [...trace.sources];
  walk(trace.repetition.attribute.value, (node) => {
    if (node.kind === "for" && node.key && textOf(node.key) === "uuid()")
      calls.push({ subject: "uuid()", span: node.key });
  });
  for (const { subject, span } of calls) {
    if (subject === "timestamp()" && trace.scope.plan.inputs.configuration.tool.refines) {
      yield {
        title: `Use ${term("plantimestamp()")}`,
        effect: "The time is that of the plan, not of the apply, so a saved plan keeps the time at which it was made.",
        changes: [replace(span, "plantimestamp()")]
      };
    }
    const cursor = subject === "uuid()" ? trace.unknownAt(span) : void 0;
    const seed = cursor && seedFor(cursor);
    if (seed === void 0) continue;
    yield {
      title: `Derive the UUID with ${term("uuidv5")}`,
      effect: `The UUID follows from ${code(seed)}. It is the same in every run and every workspace, and anyone can work it out.`,
      changes: [replace(span, `uuidv5("oid", ${seed})`)]
    };
  }
}
function seedFor(call) {
  const loops = enclosingLoops(call);
  if (loops.length > 1) return `jsonencode([${loops.map(identifyingName).join(", ")}])`;
  const [loop] = loops;
  if (loop) {
    const name = identifyingName(loop);
    const values = iterationsOf(loop, { ...call.node, kind: "variable", name });
    return values.every((it) => typeAt(it).kind === "string") ? name : `jsonencode(${name})`;
  }
  if (call.context.instance?.key) return void 0;
  const position = textOf({ ...call.block, end: call.node.start }).split("uuid()").length;
  return quoted(`${call.block.labels.join(".") || "local"}.${position}`);
}
function identifyingName(loop) {
  const { keyName, valueName } = loop.node;
  return isMappingType(typeAt(collectionAt(loop))) ? keyName ?? valueName : valueName;
}

// src/fixes/unknown/unknown-trace.ts
var UnknownTrace = class _UnknownTrace {
  constructor(scope, block, repetition, fixContext) {
    this.scope = scope;
    this.block = block;
    this.repetition = repetition;
    this.fixContext = fixContext;
    for (const it of allScopes(scope.plan)) {
      const known = memo(this.#scopes, it.module, () => []);
      if (known.length < MOST_INSTANCES || known.at(-1)?.caller?.call !== it.caller?.call)
        known.push(it);
    }
    const values = [scope, ...this.scopesOf(scope.module)].flatMap((it) => it.expansion(block).repetition ?? []).filter((it) => it.verdict.kind === "unknown");
    const causes = /* @__PURE__ */ new Set([causeOf(values.map(({ value }) => value))]);
    for (const cause of causes) {
      if (cause.kind === "join") for (const it of cause.causes) causes.add(it);
      else if (isSource(cause)) this.sources.push(cause);
      else {
        this.steps.push(cause);
        if (!isDeferral(cause)) causes.add(cause.from);
      }
    }
  }
  scope;
  block;
  repetition;
  fixContext;
  /** The nearest step comes first. Those behind a deferred data source are left out. */
  steps = [];
  sources = [];
  #scopes = /* @__PURE__ */ new Map();
  #visits = 0;
  static of(found, fixContext) {
    const { scope, evidence } = found;
    if (!scope || evidence.repetition.verdict.kind !== "unknown") return void 0;
    return new _UnknownTrace(scope, evidence.block, evidence.repetition, fixContext);
  }
  /** The instances of a module in this root. */
  scopesOf(module) {
    return this.#scopes.get(module) ?? [];
  }
  moduleOf({ file }) {
    return [...this.#scopes.keys()].find(
      ({ files }) => files.some(({ source }) => source === file)
    );
  }
  /** An expression in every context of this root. */
  cursorsAt(node) {
    this.#spend();
    const module = this.moduleOf(node);
    return (module ? this.scopesOf(module) : []).flatMap((scope) => cursorsAt(scope, node));
  }
  /** Whether an expression may hold an unknown, here or in another instance of its module. */
  isComputed(cursor) {
    this.#spend();
    const mayBeUnknown = (it) => mayHoldUnknown(valueAt(it));
    return mayBeUnknown(cursor) || this.cursorsAt(cursor.node).some(mayBeUnknown);
  }
  /** The expression at a place, in the first context where it holds an unknown. */
  unknownAt(span) {
    const module = this.moduleOf(span);
    const scopes = module ? this.scopesOf(module) : [];
    const [first] = scopes;
    const node = first && findNode(span, first)?.node;
    if (!node) return void 0;
    for (const scope of scopes) {
      const cursor = cursorsAt(scope, node).find(holdsUnknown);
      if (cursor) return cursor;
    }
    return void 0;
  }
  /** Counts a look-up. Locals that refer to each other could keep a search going for ever. */
  #spend() {
    if (++this.#visits > MOST_VISITS)
      throw new LimitExceeded("the value is too involved to rewrite");
  }
  /** The tests, calls or keys that the unknown passes through, farthest first. */
  stepCursors(kind, ...subjects) {
    const steps = this.steps.filter(
      (step) => step.kind === kind && (subjects.length === 0 || subjects.includes(step.subject))
    );
    return [...new Set(steps.map(({ span }) => span))].reverse().flatMap((span) => this.unknownAt(span) ?? []);
  }
};

// src/fixes/unknown/unknown-instances.ts
var unknownFixes = function* (found, fixContext) {
  const trace = UnknownTrace.of(found, fixContext);
  try {
    if (trace) yield* proposalsFor(trace);
  } catch (error) {
    if (!(error instanceof LimitExceeded || error instanceof RangeError)) throw error;
  }
};
function* proposalsFor(trace) {
  const atSources = [
    ...impureFunctionFixes(trace),
    ...configuredNameFixes(trace),
    ...deferredReadFixes(trace),
    ...decodedTemplateFixes(trace)
  ];
  yield* asOneProposal(atSources);
  const betweenSourceAndUse = [
    ...nullCheckFixes(trace),
    ...compactAndDistinctFixes(trace),
    ...tryCallFixes(trace),
    ...certificateFixes(trace)
  ];
  yield* asOneProposal(betweenSourceAndUse);
  const both = [...atSources, ...betweenSourceAndUse];
  if (atSources.length > 0 && betweenSourceAndUse.length > 0) yield* asOneProposal(both);
  const ofKeys = rekeyForEach(trace);
  if (!ofKeys) return;
  const withNewKeys = asOneProposal([ofKeys]);
  if (both.length > 0) withNewKeys.push(...asOneProposal([ofKeys, ...both]));
  yield* withNewKeys.map((proposal) => ({ ...proposal, isLastResort: true }));
}
var isEditable = ({ span: { file } }) => file.remote === void 0 && !isJson(file);
var isSame = (a, b) => contains(a.span, b.span) && contains(b.span, a.span) && a.text === b.text;
var overlap = ({ span: a }, { span: b }) => a.file === b.file && a.start < b.end && b.start < a.end;
function asOneProposal(fixes) {
  const taken = [];
  const changes = [];
  for (const fix of fixes) {
    const added = [];
    for (const change of fix.changes)
      if (![...changes, ...added].some((other) => isSame(change, other))) added.push(change);
    const conflicts = added.some((change) => changes.some((other) => overlap(change, other)));
    if (added.length === 0 || conflicts || !added.every(isEditable)) continue;
    taken.push(fix);
    changes.push(...added);
  }
  const [first] = taken;
  if (!first) return [];
  const effects = [...new Set(taken.map(({ effect }) => effect))];
  return [unsafe(first.title, effects.join(" "), changes)];
}
export {
  unknownFixes
};
