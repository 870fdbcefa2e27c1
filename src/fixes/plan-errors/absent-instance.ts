import { isHcl } from "../../config/file-names.ts";
import type { InvalidIndexEvidence } from "../../rules/plan-errors/invalid-index.ts";
import { textOf } from "../../source/source-file.ts";
import { term } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { replace } from "../edit/text-edits.ts";
import { unsafe, type Fixable, type Proposal } from "../engine/proposal.ts";
import { respell } from "./respell.ts";

const isNumber = (node: Expression, ...values: number[]): boolean =>
  node.kind === "literal" && values.some((value) => value === node.value);

function isZeroOrOne(count: Expression): boolean {
  const node = unwrap(count);
  if (node.kind !== "conditional") return isNumber(node, 0, 1);
  return isZeroOrOne(node.whenTrue) && isZeroOrOne(node.whenFalse);
}

/** Turns `block[0].name` into `block[*].name`. */
function asSplat(node: Expression): string | undefined {
  if (node.kind !== "attribute" || node.source.kind !== "index") return undefined;
  const { source, key } = node.source;
  return isNumber(key, 0) ? `${textOf(source)}[*].${node.name}` : undefined;
}

/**
 * A guard is plainly right only where the absence can be passed on: as a list with nothing in it,
 * or as a null output. A null argument would often just move the failure to the provider.
 */
export function* invalidIndexFixes({
  evidence: { node, respelling, repetition },
  attribute,
  block,
}: Fixable<InvalidIndexEvidence>): Iterable<Proposal> {
  if (respelling) yield* respell(respelling);
  const splat = asSplat(node);
  if (!splat || !attribute || !isHcl(node.file)) return;
  if (repetition?.mode !== "count" || !isZeroOrOne(repetition.attribute.value)) return;
  const value = unwrap(attribute.value);
  if (value === node && block?.type === "output") {
    const effect = "The output is null where there is no instance, and as before elsewhere.";
    yield unsafe(`Read it with ${term("one")}`, effect, [replace(node, `one(${splat})`)]);
  }
  if (value.kind === "tuple" && value.items.length === 1 && value.items[0] === node) {
    const effect = "The list is empty where there is no instance, and as before elsewhere.";
    yield unsafe("List the instances that exist", effect, [replace(value, splat)]);
  }
}
