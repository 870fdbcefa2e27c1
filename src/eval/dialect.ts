import type { Call, Expression } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import type { Context } from "./context.ts";

/** The names and functions of another tool's language, which has Terraform's expressions. */
export interface Dialect {
  /** The value of a reference. Undefined for any other traversal. */
  readonly reference: (node: Expression, context: Context) => Value | undefined;
  /** The result of one of its own functions. Undefined for one of Terraform's. */
  readonly call: (node: Call, args: readonly Value[], context: Context) => Value | undefined;
}
