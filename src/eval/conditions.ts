// Evaluates `validation`, `precondition` and `postcondition` blocks.
import type { Block } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { convert } from "../value/convert.ts";
import { nullUsed } from "../value/fault.ts";
import { BOOL } from "../value/type.ts";
import { failure, type ErrorValue } from "../value/value.ts";
import type { Context } from "./context.ts";
import { evaluate } from "./expressions/evaluate.ts";

type CheckType = "validation" | "precondition" | "postcondition";

/** The checks of one type in a block's `lifecycle`, or in the block itself if it has none. */
export function checksIn(block: Block, type: CheckType): Block[] {
  const holder = block.blocks.find((inner) => inner.type === "lifecycle") ?? block;
  return holder.blocks.filter((inner) => inner.type === type);
}

/** The error of a check whose condition is false, or that cannot be evaluated. */
export function errorOfCheck(check: Block, context: Context): ErrorValue | undefined {
  const condition = attributeNamed(check, "condition");
  if (!condition) return undefined;
  const holds = convert(evaluate(condition.value, context), BOOL);
  if (holds.kind === "error") return holds.node && holds;
  if (holds.kind === "null") return nullUsed("condition", holds, condition.value);
  if (holds.kind === "bool" && !holds.value)
    return failure({ kind: "falseCondition", check, condition });
  // Terraform evaluates the message even where the condition holds.
  const message = attributeNamed(check, "error_message");
  const text = message && evaluate(message.value, context);
  return text?.kind === "error" ? text : undefined;
}
