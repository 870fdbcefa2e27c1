// Tells when Terraform evaluates an expression, which is not always during the plan.
import type { Module } from "../config/module.ts";
import { contains, type Span } from "../source/source-file.ts";

export type Stage = "plan" | "apply" | "never";

/** What an error in an expression leads to. */
export const FAILURES = { plan: "the plan fails", apply: "apply fails" } as const;

/** A provisioner is evaluated at apply, and a `connection` block only for a provisioner. */
export function stageOf({ blocks }: Module, span: Span): Stage {
  const nested = blocks.find((it) => it.type === "resource" && contains(it, span))?.blocks ?? [];
  const type = nested.find((it) => contains(it, span))?.type;
  if (type !== "provisioner" && type !== "connection") return "plan";
  return nested.some((it) => it.type === "provisioner") ? "apply" : "never";
}
