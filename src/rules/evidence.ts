import type { Repetition } from "../eval/resources/expansion.ts";
import type { EvalEvent } from "../eval/eval-event.ts";
import type { Span } from "../source/source-file.ts";
import type { Attribute, Block, Expression, ObjectEntry, ObjectExpression } from "../syntax/ast.ts";
import type { Chain } from "../value/cause.ts";
import type { Value } from "../value/value.ts";

/** Where a resource's collection is written, or would be. */
export interface ListPlace {
  /** Dotted, from the resource's top. */
  readonly path: string;
  /** The block that it belongs in. Undefined if that is an object inside `argument`. */
  readonly holder: Block | undefined;
  readonly argument: Attribute | undefined;
  /** `dynamic` blocks that make nothing. */
  readonly blocks: readonly Block[];
  /** The line that is known to clear it, such as `ingress = []` or `inline_policy {}`. */
  readonly emptyForm: string | undefined;
}

/** What a rule saw, for working out a fix. */
export type Evidence =
  | {
      readonly kind: "repetition";
      readonly block: Block;
      readonly repetition: Repetition;
      readonly chains: readonly Chain[];
    }
  | {
      readonly kind: "entries";
      readonly node: ObjectExpression;
      readonly earlier: ObjectEntry;
      readonly later: ObjectEntry;
      readonly isEqual: boolean;
    }
  | { readonly kind: "incident"; readonly incident: EvalEvent }
  | { readonly kind: "setElement"; readonly list: Span; readonly later: Span }
  | { readonly kind: "emptiedLists"; readonly block: Block; readonly lists: readonly ListPlace[] }
  | {
      readonly kind: "placeholder";
      readonly block: Block;
      readonly list: ListPlace;
      readonly value: Value;
      readonly elements: readonly Value[];
      /** Without them the list is empty, which here fails, changes nothing or allows everything. */
      readonly leavesFault: boolean;
    }
  | {
      readonly kind: "indexShift";
      readonly block: Block;
      readonly collection: Expression;
      readonly before: readonly Value[];
      readonly after: readonly Value[];
    }
  | {
      readonly kind: "indexMismatch";
      readonly block: Block;
      readonly measured: Expression | undefined;
      readonly indexed: Expression;
    };
