import { mentions } from "../../config/references.ts";
import type { Context } from "../../eval/context.ts";
import { textOf, withoutSpaces } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { plural, term } from "../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { childrenOf, someExpression } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isSequenceType } from "../../value/type.ts";
import { LOOSELY_TYPED, type Value } from "../../value/value.ts";
import { blockAddress, isInRepository, quote, writtenAt } from "../places.ts";
import { repeatedBlocks, undecidedCalls, type RepeatedBlock } from "../repeated-blocks.ts";
import type { RuleFinding, Rule } from "../rule.ts";
import { FAILURES, stageOf } from "../stage.ts";
import { indexedRead, measuredBy, type IndexedRead } from "./count-index.ts";

/** The operands that are evaluated whatever happens, and whose errors nothing catches. */
function certainChildren(node: Expression, context: Context): readonly Expression[] {
  switch (node.kind) {
    case "conditional": {
      if (!mentions(node, "count.index")) return [];
      const condition = context.scope.inspect(node.condition, context);
      if (condition.kind !== "bool") return [];
      return [node.condition, condition.value ? node.whenTrue : node.whenFalse];
    }
    case "for":
      return [node.collection];
    case "binary":
      return node.operator === "&&" || node.operator === "||" ? [] : childrenOf(node);
    case "call":
      return node.name === "try" || node.name === "can" ? [] : childrenOf(node);
    default:
      return childrenOf(node);
  }
}

/** The reads that the instance in `context` certainly makes. */
function readsIn(node: Expression, context: Context): IndexedRead[] {
  const inner = certainChildren(node, context).flatMap((child) => readsIn(child, context));
  const read = indexedRead(node);
  return read && !mentions(read.collection, "count.index") ? [read, ...inner] : inner;
}

function unconditionalAttributes(block: Block): Attribute[] {
  return [
    ...block.attributes,
    ...block.blocks
      .filter(({ type }) => type !== "dynamic" && type !== "lifecycle")
      .flatMap(unconditionalAttributes),
  ];
}

const attributesByBlock = new WeakMap<Block, Attribute[]>();

function attributesWithReads(block: Block): readonly Attribute[] {
  return memo(attributesByBlock, block, () =>
    unconditionalAttributes(block).filter(({ value }) =>
      someExpression(value, (node) => indexedRead(node) !== undefined),
    ),
  );
}

const lengthOf = (value: Value): number | undefined =>
  (value.kind === "list" || value.kind === "tuple") && !(value.flags & LOOSELY_TYPED)
    ? value.items.length
    : undefined;
const isUnknownList = (value: Value): boolean =>
  value.kind === "unknown" && isSequenceType(value.type);

/** Zones are a pool to draw from, and there are usually more than are used. */
const isPool = ({ collection, wraps }: IndexedRead): boolean =>
  wraps || /zone|azs?\b/i.test(textOf(collection));

/** A read by `count.index`, with the attribute that it is in and the collection's value. */
interface EvaluatedRead extends IndexedRead {
  readonly attribute: Attribute;
  readonly value: Value;
  readonly stage: "plan" | "apply";
}

/** What is known of a block's `count`. */
interface Count {
  readonly number: number | undefined;
  /** The collection whose length it is, and that collection's value. */
  readonly measured: Expression | undefined;
  readonly measuredValue: Value | undefined;
  /** Whether the block reads that collection too. */
  readonly isMeasuredRead: boolean;
}

type Mismatch = Pick<RuleFinding, "severity" | "title" | "explanation">;

/** The last instance has the highest index, so it is the one that can read past the end. */
function readsOfLastInstance({ scope, block, repetition }: RepeatedBlock): EvaluatedRead[] {
  const instance = scope.expansion(block).instances.at(-1);
  const { kind } = repetition.verdict;
  const hasInstances = kind === "unknown" || (kind === "known" && instance !== undefined);
  if (repetition.mode !== "count" || !hasInstances) return [];
  const context = { scope, instance, bindings: undefined };
  return attributesWithReads(block).flatMap((attribute) => {
    const stage = stageOf(scope.module, attribute);
    if (stage === "never") return [];
    return readsIn(attribute.value, context).map((read) => ({
      ...read,
      attribute,
      value: scope.inspect(read.collection),
      stage,
    }));
  });
}

function countOf({ scope, repetition }: RepeatedBlock, reads: readonly EvaluatedRead[]): Count {
  const measured = measuredBy(repetition.attribute.value, scope);
  const measuredValue = measured && scope.inspect(measured);
  return {
    number: repetition.value.kind === "number" ? repetition.value.value : undefined,
    measured,
    measuredValue,
    isMeasuredRead: reads.some(
      ({ value }) => measuredValue && identityOf(value) === identityOf(measuredValue),
    ),
  };
}

/** Compares two lists that are both unknown until apply. */
function unknownListMismatch(
  read: EvaluatedRead,
  { measured, measuredValue }: Count,
): Mismatch | undefined {
  if (!measured || !measuredValue) return undefined;
  if (!isUnknownList(measuredValue) || !isUnknownList(read.value)) return undefined;
  if (identityOf(measuredValue) === identityOf(read.value)) return undefined;
  return {
    severity: "warning",
    title: "This reads a different list from the one that is counted",
    explanation:
      `${term("count")} measures ${quote(measured)}, ` +
      `but ${term("count.index")} reads ${quote(read.collection)}. ` +
      "Both are known only after apply, and if their lengths differ, " +
      "elements are left out or read twice.",
  };
}

/** Compares a known count with a list of known length. */
function lengthMismatch(read: EvaluatedRead, count: Count): Mismatch | undefined {
  const { number, measured, measuredValue } = count;
  const length = lengthOf(read.value);
  if (number === undefined || length === undefined || length === number) return undefined;
  const origin = measured ? `, from ${quote(measured)}` : "";
  const sizes =
    `The count is ${number}${origin}, ` +
    `but ${quote(read.collection)} has ${plural(length, "element")}`;
  if (length < number) {
    if (read.wraps && length > 0) return undefined;
    return {
      severity: read.stage === "plan" ? "error" : "warning",
      title: "This index will be out of range",
      explanation: `${sizes}, so ${FAILURES[read.stage]} at index ${length}.`,
    };
  }
  if (!measuredValue || lengthOf(measuredValue) === undefined) return undefined;
  if (count.isMeasuredRead && isPool(read)) return undefined;
  return {
    severity: "warning",
    title: "This leaves out the end of the list",
    explanation: `${sizes}. The plan passes, and never uses the last ${length - number}.`,
  };
}

function toFinding(
  mismatch: Mismatch,
  { node, collection, attribute, value }: EvaluatedRead,
  { measured }: Count,
  { scope, block, repetition }: RepeatedBlock,
): RuleFinding<IndexMismatchEvidence> {
  const certainlyExists = undecidedCalls(scope).length === 0;
  const countNote = measured
    ? `${term("count")} measures ${quote(measured)}`
    : "the count is set here";
  return {
    ...mismatch,
    rule: countIndexMismatch.id,
    severity: certainlyExists ? mismatch.severity : "warning",
    span: node,
    advice: isInRepository(block)
      ? "Count the collection that the block reads, or read the one that it counts. " +
        "If they belong together, make them one list of objects."
      : "This repository cannot edit the module, so pass it one element for each instance.",
    trace: [
      ...writtenAt(value, `${quote(collection)} is written here`),
      { span: repetition.attribute, note: countNote },
    ],
    address: `${blockAddress(block)}.${attribute.name}`,
    causes: [withoutSpaces(collection)],
    scope,
    attribute,
    block,
    evidence: { block, measured, indexed: collection },
  };
}

function mismatchesIn(repeated: RepeatedBlock): RuleFinding<IndexMismatchEvidence>[] {
  const reads = readsOfLastInstance(repeated);
  if (reads.length === 0) return [];
  const count = countOf(repeated, reads);
  const mismatches = reads.flatMap((read) => {
    const mismatch = unknownListMismatch(read, count) ?? lengthMismatch(read, count);
    return mismatch ? [{ read, mismatch }] : [];
  });
  // One list that is out of step is to blame itself. If there are several, the count is.
  const origins = new Set(mismatches.map(({ read }) => read.value.origin));
  const [onlyList] = origins.size === 1 ? origins : [];
  const culprit = onlyList ?? repeated.repetition.attribute;
  return mismatches.map(({ read, mismatch }) => ({
    ...toFinding(mismatch, read, count, repeated),
    culprit,
  }));
}

export interface IndexMismatchEvidence {
  readonly block: Block;
  /** The collection whose length the count is, if it is a length. */
  readonly measured: Expression | undefined;
  /** The collection that `count.index` reads. */
  readonly indexed: Expression;
}

export const countIndexMismatch: Rule<IndexMismatchEvidence> = {
  id: "count-index-mismatch",
  summary: "A count measures one collection while count.index reads another",
  loadFixes: async () =>
    (await import("../../fixes/count/count-index-mismatch.ts")).indexMismatchFixes,
  inPlan: ({ plan }) => repeatedBlocks(plan).flat().flatMap(mismatchesIn),
};
