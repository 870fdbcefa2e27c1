import type { Attribute, Block } from "../../syntax/ast.ts";

/** Where a resource's collection is written, or would be. */
export interface ListPlace {
  /** The dotted path from the top of the resource. */
  readonly path: string;
  /** The block that it belongs in. Undefined if it is in an object inside `argument`. */
  readonly holder: Block | undefined;
  readonly argument: Attribute | undefined;
  /** The `dynamic` blocks that generate nothing. */
  readonly blocks: readonly Block[];
  /** The line that is known to clear it, such as `ingress = []` or `inline_policy {}`. */
  readonly emptyForm: string | undefined;
}
