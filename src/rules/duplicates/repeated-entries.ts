// Compares the keys of written objects by their syntax, without a plan.
import { IMPURE } from "../../eval/expressions/call.ts";
import { textOf } from "../../source/source-file.ts";
import type { Expression, ObjectEntry, ObjectExpression } from "../../syntax/ast.ts";
import { childrenOf, someExpression, unwrap } from "../../syntax/walk.ts";
import { formatNumber } from "../../value/convert.ts";

export interface Repeat {
  readonly node: ObjectExpression;
  readonly earlier: ObjectEntry;
  readonly later: ObjectEntry;
  /** The keys and function names that lead to the object. */
  readonly path: readonly string[];
  /** 1 for the second entry with this key, and so on. */
  readonly ordinal: number;
}

/** Equal for keys that are the same whatever the variables hold. */
export function writtenKey(key: Expression): string | undefined {
  const node = unwrap(key);
  if (node.kind === "literal")
    return typeof node.value === "number" ? formatNumber(node.value) : String(node.value);
  return someExpression(node, (inner) => inner.kind === "call" && IMPURE.has(inner.name))
    ? undefined
    : `\${${textOf(node)}}`;
}

function hasRepeat(node: Expression): boolean {
  return (
    node.kind === "object" &&
    node.entries.length > 1 &&
    new Set(node.entries.map(({ key }) => writtenKey(key))).size < node.entries.length
  );
}

/** The entries that repeat a key of their object, anywhere in an expression. */
export function repeatsIn(top: Expression, isData = false): Repeat[] {
  // Few expressions hold a repeat, and finding that out needs no paths.
  if (!isData && !someExpression(top, hasRepeat)) return [];
  const repeats: Repeat[] = [];
  const path: string[] = [];
  // YAML aliases share nodes.
  const visited = isData ? new Set<Expression>() : undefined;
  const under = (name: string, node: Expression): void => {
    path.push(name);
    visit(node);
    path.pop();
  };
  const visit = (node: Expression): void => {
    if (node.kind === "literal" || visited?.has(node)) return;
    visited?.add(node);
    if (node.kind === "object") visitEntries(node);
    else if (node.kind !== "call") childrenOf(node).forEach(visit);
    else for (const argument of node.args) under(`${node.name}()`, argument);
  };
  const visitEntries = (node: ObjectExpression): void => {
    const seen = new Map<string | undefined, { entry: ObjectEntry; ordinal: number }>();
    for (const entry of node.entries) {
      const key = writtenKey(entry.key);
      const known = key === undefined ? undefined : seen.get(key);
      const ordinal = known ? known.ordinal + 1 : 0;
      // Overriding what a YAML merge brought in is the point of it.
      if (known && !known.entry.merged)
        repeats.push({ node, earlier: known.entry, later: entry, path: [...path], ordinal });
      seen.set(key, { entry, ordinal });
      under(key ?? "", entry.value);
    }
  };
  visit(top);
  return repeats;
}
