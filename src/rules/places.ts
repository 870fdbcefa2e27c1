// Helps rules to name, quote and point at places in the configuration.
import type { Module } from "../config/module.ts";
import { contains, textOf, type Span } from "../source/source-file.ts";
import { code, term } from "../support/wording.ts";
import type { Attribute, Block } from "../syntax/ast.ts";
import { allAttributes } from "../syntax/walk.ts";
import type { Value } from "../value/value.ts";
import type { EvalEvent } from "../eval/eval-event.ts";
import type { RuleId } from "../findings/finding.ts";
import type { Note } from "./rule.ts";

/** A block's address as Terraform writes it, such as `aws_vpc.main` or `var.name`. */
export function blockAddress({ type, labels }: Block): string {
  if (type === "resource") return labels.join(".");
  if (type === "variable") return ["var", ...labels].join(".");
  return [type === "locals" ? "local" : type, ...labels].join(".");
}

/** The `attribute` and `address` of a finding at a span, such as `aws_vpc.main.tags`. */
export function placeIn(
  module: Module,
  span: Span,
): { attribute: Attribute | undefined; address: string } {
  const block = module.files
    .find(({ source }) => source === span.file)
    ?.body.blocks.find((it) => contains(it, span));
  const attribute = block && allAttributes(block).find((it) => contains(it, span));
  return {
    attribute,
    address: block && attribute ? `${blockAddress(block)}.${attribute.name}` : "",
  };
}

/** An expression as Markdown. */
export function quote(span: Span, longest?: number): string {
  return code(textOf(span), longest);
}

/** A step at the place where a value was written, if it was. */
export function writtenAt(value: Value, note: string): Note[] {
  return value.origin ? [{ span: value.origin, note }] : [];
}

export const isInRepository = ({ file }: Span): boolean => file.remote === undefined;

export function conditionOf({ condition }: EvalEvent): string[] {
  return condition ? [`${quote(condition.span, 60)} is ${String(condition.holds)}`] : [];
}

/** Says under which conditions a finding holds, after a space. Empty if there are none. */
export function onlyWhen(conditions: readonly string[]): string {
  return conditions.length === 0 ? "" : ` This happens when ${conditions.join(" and ")}.`;
}

/** A comment above any step of a trace waives the finding, and so all that share that step. */
export function howToWaive(rule: RuleId, place = "the line"): string {
  return `put ${term(`# planahead-ignore: ${rule} -- reason`)} above ${place}`;
}
