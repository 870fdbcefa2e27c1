import type { RepetitionEvidence } from "../../rules/repeated-blocks.ts";
import type { Repetition } from "../../eval/resources/expansion.ts";
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import {
  elementType,
  isCollectionType,
  isMappingType,
  isSequenceType,
  type Type,
} from "../../value/type.ts";
import { elementsOf, isMapping, typeOf, type Value } from "../../value/value.ts";
import { areUnique, keyTextOf, namesFirst } from "../duplicates/wider-keys.ts";
import { isHcl } from "../edit/layout.ts";
import { usesEach, usesIn } from "../edit/references.ts";
import { freeName, member, operand, replace, surround, type TextEdit } from "../edit/text-edits.ts";
import type { Fixable, Proposal } from "../engine/proposal.ts";

const unsafe = (title: string, effect: string, changes: readonly TextEdit[]): Proposal => ({
  title,
  safe: false,
  effect,
  changes,
});
const withoutToset = (node: Expression): Expression =>
  node.kind === "call" && node.name === "toset" ? (node.args[0] ?? node) : node;

/** For a `for_each` that is given something other than a map or a set of strings. */
export function* refusedForEachFixes({
  evidence,
}: Fixable<RepetitionEvidence>): Iterable<Proposal> {
  if (evidence.repetition.verdict.kind !== "invalid") return;
  const { block, repetition } = evidence;
  const { attribute, value } = repetition;
  const { problem } = evidence.repetition.verdict;
  const node = unwrap(attribute.value);
  const asSet = {
    title: `Make it a set with ${code("toset(…)")}`,
    effect: "Each string is then the key of one instance.",
    changes: surround(node, "toset(", ")"),
  };
  const kinds = elementTypes(value).map(({ kind }) => kind);
  const holdsStrings =
    kinds.every((kind) => kind === "string" || kind === "any") &&
    usesIn(block, "each.value").every((use) => use.parent?.kind !== "attribute");
  // In JSON, only what is inside an interpolation is an expression.
  if (!isHcl(node.file) && node === attribute.value) return;
  if (problem === "sequence" && isHcl(node.file)) yield* switchAsCount(block, repetition);
  if (problem === "sequence" && holdsStrings) {
    const losesNone = areUnique(elementsOf(value).flatMap((element) => keyTextOf(element) ?? []));
    const effect = losesNone
      ? asSet.effect
      : `${asSet.effect} Strings that are equal make only one.`;
    yield { ...asSet, effect, safe: losesNone && kinds.length > 0 && !kinds.includes("any") };
  }
  if (!isHcl(node.file)) return;

  if (problem === "nonStrings" || (problem === "sequence" && !holdsStrings))
    yield* keyed(block, node, value);
  else if (problem === "sequence") yield byIndex(node);
  else if (problem === "null") yield* emptyForNull(node, typeOf(value));
  else if (problem === "nullElement") {
    const [list, item] = [withoutToset(node), freeName("item", node)];
    yield unsafe("Leave out the null", "It makes no instance.", [
      replace(node, `toset([for ${item} in ${textOf(list)} : ${item} if ${item} != null])`),
    ]);
  } else if (problem === "sensitive" && isMappingType(typeOf(value))) {
    yield unsafe(
      "Loop over the keys alone",
      "The keys will show in addresses, plans and logs. The values stay sensitive.",
      [
        ...surround(node, "nonsensitive(toset(keys(", ")))"),
        ...usesIn(block, "each.value").map((use) =>
          replace(use.node, `${operand(node)}[each.key]`),
        ),
      ],
    );
  } else if (problem === "primitive") yield* forPrimitive(block, repetition);
}

function elementTypes(value: Value): readonly Type[] {
  const type = typeOf(value);
  return isCollectionType(type) ? [type.element] : type.kind === "tuple" ? type.elements : [];
}

const mayCount = (block: Block): boolean =>
  ["resource", "data", "module"].includes(block.type) && !usesEach(block);

/**
 * `on ? [1] : []` is the way to switch a `dynamic` block, and `count` the way to switch this one.
 */
function* switchAsCount(block: Block, { attribute }: Repetition): Iterable<Proposal> {
  const node = unwrap(attribute.value);
  if (node.kind !== "conditional" || !mayCount(block)) return;
  const branches = [node.whenTrue, node.whenFalse].map(unwrap);
  const sizes = branches.map((it) =>
    it.kind === "tuple" &&
    it.items.every((item) => item.kind === "literal" && typeof item.value !== "string")
      ? it.items.length
      : -1,
  );
  if (sizes.toSorted().join() !== "0,1") return;
  yield unsafe(`Switch it with ${code("count")}`, `Its one instance is then ${code("[0]")}.`, [
    replace({ ...attribute, end: attribute.start + attribute.name.length }, "count"),
    ...branches.map((branch, at) => replace(branch, String(sizes[at]))),
  ]);
}

function* forPrimitive(block: Block, { attribute, value }: Repetition): Iterable<Proposal> {
  const { kind } = typeOf(value);
  if (kind === "string")
    yield unsafe(
      "Make it a set of one string",
      "There is then one instance, with that key.",
      surround(unwrap(attribute.value), "toset([", "])"),
    );
  else if (mayCount(block)) {
    const count = kind === "bool" ? `${operand(attribute.value)} ? 1 : 0` : textOf(attribute.value);
    yield unsafe(`Use ${code("count")}`, "Instances then go by index.", [
      replace(attribute, `count = ${count}`),
    ]);
  }
}

function byIndex(list: Expression): Proposal {
  const [index, item] = [freeName("index", list), freeName("item", list)];
  const effect = `${code("each.key")} is then the index, so putting an element in before the end renumbers those after it.`;
  return unsafe(
    "Key the elements by index",
    effect,
    surround(list, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`),
  );
}

/**
 * The attributes that can name each element: those that differ in all, or with no elements to go
 * by, one called a name or a key.
 */
function namingFields(value: Value): string[] {
  const [elements, [type]] = [elementsOf(value), elementTypes(value)];
  const [first] = elements;
  const declared =
    type?.kind === "object"
      ? [...type.attributes.keys()].filter((name) => type.attributes.get(name)?.kind === "string")
      : [];
  const isName = (name: string): boolean => /(^|_)(name|key)$/.test(name);
  if (!first || !isMapping(first)) return namesFirst(declared).filter(isName);
  const fields = (name: string): (Value | undefined)[] =>
    elements.map((element) => (isMapping(element) ? element.entries.get(name) : undefined));
  const unique = namesFirst(first.entries.keys()).filter((name) =>
    areUnique(fields(name).map((field) => field && keyTextOf(field))),
  );
  return unique.filter(
    (name) => isName(name) || (elements.length > 1 && fields(name)[0]?.kind !== "bool"),
  );
}

function* keyed(block: Block, node: Expression, value: Value): Iterable<Proposal> {
  const item = freeName("item", node);
  const types = elementTypes(value);
  if (
    types.length > 0 &&
    types.every(({ kind }) => kind === "number" || kind === "bool" || kind === "string")
  ) {
    const changes = surround(node, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`);
    yield unsafe(
      "Key each element by its text",
      `${code("each.key")} is then a string, and ${code("each.value")} keeps its type.`,
      changes,
    );
    return;
  }
  // In a set, the key is the element itself.
  const isSet = typeOf(value).kind === "set";
  const keyUses = isSet
    ? usesIn(block, "each.key").map((use) => replace(use.node, "each.value"))
    : [];
  const list = withoutToset(node);
  const unwrapped =
    list === node
      ? []
      : [replace({ ...node, end: list.start }, ""), replace({ ...node, start: list.end }, "")];
  // A body that reads `each.key` of a list expects the index.
  const goesByIndex = !isSet && usesIn(block, "each.key").length > 0;
  for (const field of goesByIndex ? [] : namingFields(value).slice(0, 1)) {
    const changes = [
      ...unwrapped,
      ...surround(list, `{ for ${item} in `, ` : ${member(item, field)} => ${item} }`),
      ...keyUses,
    ];
    yield unsafe(
      `Key the elements by ${code(field)}`,
      `No two may then have the same ${code(field)}, and changing it replaces the instance.`,
      changes,
    );
  }
  const indexed = byIndex(list);
  if (!isSet || list !== node)
    yield { ...indexed, changes: [...unwrapped, ...indexed.changes, ...keyUses] };
}

function* emptyForNull(node: Expression, type: Type): Iterable<Proposal> {
  const [title, effect] = [
    "Take null to mean no instances",
    "While the value is null, any instance that exists is destroyed.",
  ];
  const branch =
    node.kind === "conditional"
      ? [node.whenTrue, node.whenFalse].find((it) => textOf(it) === "null")
      : undefined;
  if (branch)
    return yield* (isSequenceType(type) ? ["[]"] : type.kind === "any" ? ["{}", "[]"] : ["{}"]).map(
      (empty) => unsafe(title, effect, [replace(branch, empty)]),
    );
  if (node.kind === "literal" || (isSequenceType(type) && elementType(type).kind !== "string"))
    return;
  const [empty, full] = isSequenceType(type)
    ? ["toset([])", type.kind === "set" ? operand(node) : `toset(${textOf(node)})`]
    : ["{}", operand(node)];
  yield unsafe(title, effect, [replace(node, `${operand(node)} == null ? ${empty} : ${full}`)]);
}
