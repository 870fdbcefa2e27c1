import { isReferenceTo, mentions, referenceAt } from "../../config/references.ts";
import type { Context } from "../../eval/context.ts";
import type { Scope } from "../../eval/scope.ts";
import { textOf } from "../../source/source-file.ts";
import { code, plural } from "../../support/wording.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { childrenOf, someExpression, unwrap } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isSequenceType } from "../../value/type.ts";
import { LOOSELY_TYPED, type Value } from "../../value/value.ts";
import { blockAddress, quote, writtenAt } from "../places.ts";
import { repeatedBlocks, undecidedCalls, type Site } from "../repeated-blocks.ts";
import type { RuleFinding, Rule } from "../rule.ts";

/** `collection[count.index]`, or `element(collection, count.index)`, which wraps round. */
export interface IndexedRead {
  readonly node: Expression;
  readonly collection: Expression;
  readonly wraps: boolean;
}

export function indexedRead(node: Expression): IndexedRead | undefined {
  const [collection, key] =
    node.kind === "index"
      ? [node.source, node.key]
      : node.kind === "call" && node.name === "element"
        ? node.args
        : [];
  return collection && key && isReferenceTo(key, "count.index")
    ? { node, collection, wraps: node.kind === "call" }
    : undefined;
}

/** The collection whose length a count is, seeing through locals and an on-off switch. */
export function measuredBy(count: Expression, scope: Scope, depth = 0): Expression | undefined {
  const node = unwrap(count);
  if (node.kind === "call") return node.name === "length" ? node.args[0] : undefined;
  const isZero = (branch: Expression): boolean => textOf(unwrap(branch)) === "0";
  const local = scope.module.locals.get(referenceAt(node)?.replace(/^local\./, "") ?? "");
  const next =
    node.kind !== "conditional"
      ? local?.value
      : isZero(node.whenFalse)
        ? node.whenTrue
        : isZero(node.whenTrue)
          ? node.whenFalse
          : undefined;
  return next && depth < 10 ? measuredBy(next, scope, depth + 1) : undefined;
}

/** The reads that the last instance certainly makes. */
function readsIn(node: Expression, context: Context): IndexedRead[] {
  let children = childrenOf(node);
  if (node.kind === "conditional") {
    const condition = mentions(node, "count.index")
      ? context.scope.inspect(node.condition, context)
      : undefined;
    children =
      condition?.kind === "bool"
        ? [node.condition, condition.value ? node.whenTrue : node.whenFalse]
        : [];
  } else if (node.kind === "for") children = [node.collection];
  else if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||"))
    children = [];
  else if (node.kind === "call" && (node.name === "try" || node.name === "can")) children = [];
  const read = indexedRead(node);
  return [
    ...(read && !mentions(read.collection, "count.index") ? [read] : []),
    ...children.flatMap((child) => readsIn(child, context)),
  ];
}

function unconditionalAttributes(block: Block): Attribute[] {
  return [
    ...block.attributes,
    ...block.blocks
      .filter(({ type }) => type !== "dynamic" && type !== "lifecycle")
      .flatMap(unconditionalAttributes),
  ];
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

function mismatchesAt(site: Site): RuleFinding<IndexMismatchEvidence>[] {
  const { scope, block, repetition } = site;
  const instance = scope.expansion(block).instances.at(-1);
  if (
    repetition.mode !== "count" ||
    (repetition.verdict.kind !== "unknown" && (repetition.verdict.kind !== "known" || !instance))
  )
    return [];
  const context = { scope, instance, bindings: undefined };
  const attributes = unconditionalAttributes(block).filter(({ value }) =>
    someExpression(value, (node) => indexedRead(node) !== undefined),
  );
  const reads = attributes.flatMap((attribute) =>
    readsIn(attribute.value, context).map((read) => ({
      read,
      attribute,
      value: scope.inspect(read.collection),
    })),
  );
  const measured = reads.length > 0 ? measuredBy(repetition.attribute.value, scope) : undefined;
  const measure = measured && scope.inspect(measured);
  const count = repetition.value.kind === "number" ? repetition.value.value : undefined;
  const usesMeasured = reads.some(
    ({ value }) => measure && identityOf(value) === identityOf(measure),
  );
  return reads.flatMap(({ read, attribute, value }) => {
    const length = lengthOf(value);
    const [counted, indexed] = [measured ? quote(measured) : code("count"), quote(read.collection)];
    const draft = (
      isError: boolean,
      title: string,
      explanation: string,
    ): RuleFinding<IndexMismatchEvidence>[] => [
      {
        rule: countIndexMismatch.id,
        severity: isError && undecidedCalls(scope).length === 0 ? "error" : "warning",
        span: read.node,
        title,
        explanation,
        advice: `Count the collection that the block reads, or read the one that it counts. If they belong together, make them one list of objects.`,
        trace: [
          ...writtenAt(value, `${indexed} is written here`),
          {
            span: repetition.attribute,
            note: measured ? `${code("count")} measures ${counted}` : "the count is set here",
          },
        ],
        address: `${blockAddress(block)}.${attribute.name}`,
        causes: [textOf(read.collection).replace(/\s/g, "")],
        culprit: repetition.attribute,
        scope,
        attribute,
        block,
        evidence: { block, measured, indexed: read.collection },
      },
    ];
    if (
      measure &&
      isUnknownList(measure) &&
      isUnknownList(value) &&
      identityOf(measure) !== identityOf(value)
    ) {
      return draft(
        false,
        "This reads a different list from the one that is counted",
        `${code("count")} measures ${counted}, but ${code("count.index")} reads ${indexed}. ` +
          "Both are known only after apply, and if their lengths differ, elements are left out or read twice.",
      );
    }
    if (count === undefined || length === undefined || length === count) return [];
    const sizes = `The count is ${count}${measured ? `, from ${counted}` : ""}, but ${indexed} has ${plural(length, "element")}`;
    if (length < count)
      return read.wraps && length > 0
        ? []
        : draft(
            true,
            "This index will be out of range",
            `${sizes}, so the plan fails at index ${length}.`,
          );
    if (!measure || lengthOf(measure) === undefined || (usesMeasured && isPool(read))) return [];
    return draft(
      false,
      "This leaves out the end of the list",
      `${sizes}. The plan passes, and never uses the last ${length - count}.`,
    );
  });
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
  loadFixes: async () => (await import("../../fixes/count/lengths.ts")).indexMismatchFixes,
  inPlan: ({ plan }) => repeatedBlocks(plan).flat().flatMap(mismatchesAt),
};
