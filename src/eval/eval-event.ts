import type { Span } from "../source/source-file.ts";
import type { Call, For, ObjectEntry, ObjectExpression } from "../syntax/ast.ts";
import type { Collision, Value } from "../value/value.ts";

/**
 * Something that evaluation met on a path that counts: not inside `try`, nor in a branch that was
 * not taken.
 */
export type EvalEvent = EventDetails & {
  /** The opaque condition, if any, that decides whether the path is taken. */
  readonly condition?: { readonly span: Span; readonly holds: boolean };
};

type EventDetails =
  | {
      readonly kind: "objectKey";
      readonly node: ObjectExpression;
      readonly entries: readonly [ObjectEntry, ObjectEntry];
      readonly collision: Collision;
    }
  /** The collision's values are the elements that were looped over. */
  | {
      readonly kind: "forKey";
      readonly node: For;
      readonly collision: Collision;
      readonly elements: readonly (readonly [Value, Value])[];
    }
  | { readonly kind: "zipmap"; readonly node: Call; readonly collision: Collision }
  /** Keys are made from an opaque collection, which an assumption may settle. */
  | { readonly kind: "opaqueKeys"; readonly node: For; readonly collection: Value }
  | { readonly kind: "unread"; readonly node: Call; readonly reason: string }
  /** A call that a rule asked to see, with the values of its arguments. */
  | { readonly kind: "call"; readonly node: Call; readonly args: readonly Value[] };
