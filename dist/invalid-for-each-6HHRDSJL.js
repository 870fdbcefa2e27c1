import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  areUnique,
  keyFromField,
  keyTextOf,
  namesFirst
} from "./chunk-DOMFJAWY.js";
import {
  binary,
  callOf,
  conditional,
  operand,
  print
} from "./chunk-7BJ65PBY.js";
import {
  member
} from "./chunk-IJTJWDM6.js";
import {
  usesIn
} from "./chunk-N6TWTYT5.js";
import {
  argumentsOfCall,
  outerNode
} from "./chunk-K5R52TBN.js";
import "./chunk-UAKU3TD7.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  deleteAround,
  freeName,
  rename,
  replace,
  surround
} from "./chunk-SN43SHSQ.js";
import {
  allAttributes,
  code,
  elementType,
  elementsOf,
  isCollectionType,
  isHcl,
  isMapping,
  isMappingType,
  isPrimitiveType,
  isSequenceType,
  referenceAt,
  term,
  textOf,
  typeOf,
  unwrap,
  usesName
} from "./chunk-FAWV5GVS.js";

// src/fixes/unknown/refused-for-each.ts
function elementTypes(value) {
  const type = typeOf(value);
  if (isCollectionType(type)) return [type.element];
  return type.kind === "tuple" ? type.elements : [];
}
var withoutToset = (node) => argumentsOfCall(node, "toset")[0] ?? node;

// src/fixes/unknown/keys/key-elements.ts
function* byIndex(list, { resources, calls }) {
  const source = referenceAt(list.kind === "splat" ? list.source : list) ?? "";
  if (!resources.has(source) && !calls.has(source.replace(/^module\./, ""))) return;
  const index = freeName("index", list);
  const item = freeName("item", list);
  const effect = `${term("each.key")} is then the index of the instance of ${code(source)}.`;
  const changes = surround(list, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`);
  yield unsafe("Key the elements by index", effect, changes);
}
var isName = (field) => /(^|_)(name|key)$/.test(field);
function namingField(value) {
  const elements = elementsOf(value);
  const [first] = elements;
  if (!first || !isMapping(first)) {
    const [type] = elementTypes(value);
    if (type?.kind !== "object") return void 0;
    return namesFirst(type.attributes.keys()).find(
      (name) => isName(name) && type.attributes.get(name)?.kind === "string"
    );
  }
  const differs = (name) => areUnique(elements.map((it) => keyFromField(it, name)));
  const isTelling = (name) => isName(name) || elements.length > 1 && first.entries.get(name)?.kind !== "bool";
  return namesFirst(first.entries.keys()).filter(differs).find(isTelling);
}
function* asMap({ module, node, value, keyUses }) {
  const item = freeName("item", node);
  const types = elementTypes(value);
  if (types.length > 0 && types.every(isPrimitiveType)) {
    const effect = `${term("each.key")} is then a string, and ${term("each.value")} keeps its type.`;
    const changes = surround(node, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`);
    yield unsafe("Key each element by its text", effect, changes);
    return;
  }
  const isSet = typeOf(value).kind === "set";
  const inBody = isSet ? keyUses.map((use) => replace(use.node, "each.value")) : [];
  const list = withoutToset(node);
  const withLoop = (loop) => [
    ...deleteAround(node, list),
    ...loop,
    ...inBody
  ];
  const field = !isSet && keyUses.length > 0 ? void 0 : namingField(value);
  if (field !== void 0) {
    const effect = `No two may then have the same ${code(field)}, and changing it replaces the instance.`;
    const loop = surround(list, `{ for ${item} in `, ` : ${member(item, field)} => ${item} }`);
    yield unsafe(`Key the elements by ${code(field)}`, effect, withLoop(loop));
  }
  for (const indexed of byIndex(list, module))
    yield { ...indexed, changes: withLoop(indexed.changes) };
}

// src/fixes/unknown/invalid-for-each.ts
function* refusedForEachFixes({
  evidence,
  scope
}) {
  if (!scope) return;
  const { block } = evidence;
  const { attribute, value, verdict } = evidence.repetition;
  if (verdict.kind !== "invalid") return;
  const node = unwrap(attribute.value);
  const keyUses = usesIn(block, scope, "each.key");
  const valueUses = usesIn(block, scope, "each.value");
  const forEach = { module: scope.module, block, attribute, node, value, keyUses, valueUses };
  const { problem } = verdict;
  if (!isHcl(node.file)) {
    const isInterpolated = node !== attribute.value;
    if (isInterpolated && problem === "sequence" && holdsStrings(forEach)) yield asSet(forEach);
    return;
  }
  if (problem === "sequence") yield* forSequence(forEach);
  if (problem === "nonStrings") yield* asMap(forEach);
  if (problem === "null") yield* emptyForNull(node, typeOf(value));
  if (problem === "nullElement") yield withoutNull(node);
  if (problem === "sensitive") yield* overKeys(forEach);
  if (problem === "primitive") yield* forPrimitive(forEach);
}
function holdsStrings({ value, valueUses }) {
  if (valueUses.some((use) => outerNode(use)?.kind === "attribute")) return false;
  return elementTypes(value).every(({ kind }) => kind === "string" || kind === "any");
}
function* forSequence(forEach) {
  yield* switchAsCount(forEach);
  if (holdsStrings(forEach)) yield asSet(forEach);
  else yield* asMap(forEach);
}
function asSet({ node, value }) {
  const types = elementTypes(value);
  const losesNone = areUnique(elementsOf(value).flatMap((element) => keyTextOf(element) ?? []));
  const caveat = losesNone ? "" : " Strings that are equal make only one.";
  return {
    title: `Make it a set with ${term("toset(\u2026)")}`,
    safe: losesNone && types.length > 0 && types.every(({ kind }) => kind === "string"),
    effect: `Each string is then the key of one instance.${caveat}`,
    changes: surround(node, "toset(", ")")
  };
}
function withoutNull(node) {
  const item = freeName("item", node);
  const set = `toset([for ${item} in ${textOf(withoutToset(node))} : ${item} if ${item} != null])`;
  return unsafe("Leave out the null", "It makes no instance.", [replace(node, set)]);
}
function* overKeys({ node, value, valueUses }) {
  if (!isMappingType(typeOf(value))) return;
  yield unsafe(
    "Loop over the keys alone",
    "The keys will show in addresses, plans and logs. The values stay sensitive.",
    [
      ...surround(node, "nonsensitive(toset(keys(", ")))"),
      ...valueUses.map((use) => replace(use.node, `${operand(node)}[each.key]`))
    ]
  );
}
var mayCount = (block) => ["resource", "data", "module"].includes(block.type) && !allAttributes(block).some(({ value }) => usesName(value, "each"));
function* switchAsCount({ block, attribute, node }) {
  if (node.kind !== "conditional" || !mayCount(block)) return;
  const branches = [node.whenTrue, node.whenFalse].map(unwrap);
  const isFiller = (item) => item.kind === "literal" && typeof item.value !== "string";
  const sizes = branches.map(
    (it) => it.kind === "tuple" && it.items.every(isFiller) ? it.items.length : void 0
  );
  if (!sizes.includes(0) || !sizes.includes(1)) return;
  yield unsafe(`Switch it with ${term("count")}`, `Its one instance is then ${term("[0]")}.`, [
    rename(attribute, "count"),
    ...branches.map((branch, at) => replace(branch, String(sizes[at])))
  ]);
}
function* forPrimitive({ block, attribute, node, value }) {
  const { kind } = typeOf(value);
  if (kind === "string") {
    const changes = surround(node, "toset([", "])");
    yield unsafe(
      "Make it a set of one string",
      "There is then one instance, with that key.",
      changes
    );
  } else if (mayCount(block)) {
    const count = kind === "bool" ? `${operand(node)} ? 1 : 0` : textOf(attribute.value);
    const changes = [replace(attribute, `count = ${count}`)];
    yield unsafe(`Use ${term("count")}`, "Instances then go by index.", changes);
  }
}
function* emptyForNull(node, type) {
  const proposal = (span, tree) => unsafe(
    "Take null to mean no instances",
    "While the value is null, any instance that exists is destroyed.",
    [replace(span, print(tree))]
  );
  const branches = node.kind === "conditional" ? [node.whenTrue, node.whenFalse] : [];
  const literal = branches.find((it) => textOf(it) === "null");
  if (literal) {
    if (!isSequenceType(type)) yield proposal(literal, "{}");
    if (isSequenceType(type) || type.kind === "any") yield proposal(literal, "[]");
    return;
  }
  if (node.kind === "literal") return;
  const isNull = binary(operand(node), "==", "null");
  if (!isSequenceType(type)) {
    yield proposal(node, conditional(isNull, "{}", operand(node)));
  } else if (elementType(type).kind === "string") {
    const set = type.kind === "set" ? operand(node) : callOf("toset", node);
    yield proposal(node, conditional(isNull, "toset([])", set));
  }
}
export {
  refusedForEachFixes
};
