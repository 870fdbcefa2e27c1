// What `duplicate-key` and `duplicate-for-key` hand to their fixes.
import type { Call, For, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import type { Collision } from "../../value/value.ts";

/** Two entries of one written object have the same key. */
export interface EntriesEvidence {
  readonly kind: "entries";
  readonly node: ObjectExpression;
  readonly earlier: ObjectEntry;
  readonly later: ObjectEntry;
  /** Whether they also have the same value. */
  readonly isEqual: boolean;
}

/** An expression computes the same key twice. A `merge` is at the finding's own span. */
export type CollisionEvidence =
  | { readonly kind: "forKey"; readonly node: For; readonly collision: Collision }
  | { readonly kind: "zipmap"; readonly node: Call; readonly collision: Collision }
  | { readonly kind: "merge" };

export type DuplicateKeyEvidence = EntriesEvidence | CollisionEvidence;
