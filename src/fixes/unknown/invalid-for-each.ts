import { isHcl } from "../../config/file-names.ts";
import type { RepetitionEvidence } from "../../rules/repeated-blocks.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import { term } from "../../support/wording.ts";
import type { Block, Expression } from "../../syntax/ast.ts";
import { allAttributes, unwrap, usesName } from "../../syntax/walk.ts";
import { elementType, isMappingType, isSequenceType, type Type } from "../../value/type.ts";
import { elementsOf, typeOf } from "../../value/value.ts";
import { outerNode } from "../edit/cursor.ts";
import {
  binary,
  callOf,
  conditional,
  operand,
  print,
  type ExpressionTree,
} from "../edit/expression-tree.ts";
import { areUnique, keyTextOf } from "../edit/instance-keys.ts";
import { usesIn } from "../edit/references.ts";
import { freeName, rename, replace, surround } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";
import { asMap } from "./keys/key-elements.ts";
import { elementTypes, withoutToset, type RefusedForEach } from "./refused-for-each.ts";

/** Proposes fixes for a `for_each` that is given something other than a map or a set of strings. */
export function* refusedForEachFixes({
  evidence,
  scope,
}: Fixable<RepetitionEvidence>): Iterable<Proposal> {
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
    // In JSON, only what is inside an interpolation is an expression.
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

function holdsStrings({ value, valueUses }: RefusedForEach): boolean {
  if (valueUses.some((use) => outerNode(use)?.kind === "attribute")) return false;
  return elementTypes(value).every(({ kind }) => kind === "string" || kind === "any");
}

function* forSequence(forEach: RefusedForEach): Iterable<Proposal> {
  yield* switchAsCount(forEach);
  if (holdsStrings(forEach)) yield asSet(forEach);
  else yield* asMap(forEach);
}

function asSet({ node, value }: RefusedForEach): Proposal {
  const types = elementTypes(value);
  const losesNone = areUnique(elementsOf(value).flatMap((element) => keyTextOf(element) ?? []));
  const caveat = losesNone ? "" : " Strings that are equal make only one.";
  return {
    title: `Make it a set with ${term("toset(…)")}`,
    safe: losesNone && types.length > 0 && types.every(({ kind }) => kind === "string"),
    effect: `Each string is then the key of one instance.${caveat}`,
    changes: surround(node, "toset(", ")"),
  };
}

function withoutNull(node: Expression): Proposal {
  const item = freeName("item", node);
  const set = `toset([for ${item} in ${textOf(withoutToset(node))} : ${item} if ${item} != null])`;
  return unsafe("Leave out the null", "It makes no instance.", [replace(node, set)]);
}

function* overKeys({ node, value, valueUses }: RefusedForEach): Iterable<Proposal> {
  if (!isMappingType(typeOf(value))) return;
  yield unsafe(
    "Loop over the keys alone",
    "The keys will show in addresses, plans and logs. The values stay sensitive.",
    [
      ...surround(node, "nonsensitive(toset(keys(", ")))"),
      ...valueUses.map((use) => replace(use.node, `${operand(node)}[each.key]`)),
    ],
  );
}

const mayCount = (block: Block): boolean =>
  ["resource", "data", "module"].includes(block.type) &&
  !allAttributes(block).some(({ value }) => usesName(value, "each"));

/**
 * `on ? [1] : []` is the way to switch a `dynamic` block, and `count` the way to switch this one.
 */
function* switchAsCount({ block, attribute, node }: RefusedForEach): Iterable<Proposal> {
  if (node.kind !== "conditional" || !mayCount(block)) return;
  const branches = [node.whenTrue, node.whenFalse].map(unwrap);
  const isFiller = (item: Expression): boolean =>
    item.kind === "literal" && typeof item.value !== "string";
  const sizes = branches.map((it) =>
    it.kind === "tuple" && it.items.every(isFiller) ? it.items.length : undefined,
  );
  if (!sizes.includes(0) || !sizes.includes(1)) return;
  yield unsafe(`Switch it with ${term("count")}`, `Its one instance is then ${term("[0]")}.`, [
    rename(attribute, "count"),
    ...branches.map((branch, at) => replace(branch, String(sizes[at]))),
  ]);
}

function* forPrimitive({ block, attribute, node, value }: RefusedForEach): Iterable<Proposal> {
  const { kind } = typeOf(value);
  if (kind === "string") {
    const changes = surround(node, "toset([", "])");
    yield unsafe(
      "Make it a set of one string",
      "There is then one instance, with that key.",
      changes,
    );
  } else if (mayCount(block)) {
    const count = kind === "bool" ? `${operand(node)} ? 1 : 0` : textOf(attribute.value);
    const changes = [replace(attribute, `count = ${count}`)];
    yield unsafe(`Use ${term("count")}`, "Instances then go by index.", changes);
  }
}

function* emptyForNull(node: Expression, type: Type): Iterable<Proposal> {
  const proposal = (span: Span, tree: ExpressionTree): Proposal =>
    unsafe(
      "Take null to mean no instances",
      "While the value is null, any instance that exists is destroyed.",
      [replace(span, print(tree))],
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
