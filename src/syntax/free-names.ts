import type { Expression, Variable } from "./ast.ts";
import { childrenOf } from "./walk.ts";

/** A name that nothing binds, with the attributes that are read from it in a row. */
export interface FreeName {
  readonly variable: Variable;
  /** For `a.b.c`, the expressions `a.b` and `a.b.c`. */
  readonly steps: readonly (Expression & { readonly kind: "attribute" })[];
}

/** The names in an expression that are bound neither by one of its `for` loops nor in `bound`. */
export function freeNames(expression: Expression, bound: readonly string[] = []): FreeName[] {
  const found: FreeName[] = [];
  const visit = (node: Expression, names: readonly string[], steps: FreeName["steps"]): void => {
    if (node.kind === "variable") {
      if (!names.includes(node.name)) found.push({ variable: node, steps });
    } else if (node.kind === "attribute") {
      visit(node.source, names, [node, ...steps]);
    } else if (node.kind === "for") {
      const inner = [...names, node.valueName, node.keyName ?? node.valueName];
      for (const child of childrenOf(node))
        visit(child, child === node.collection ? names : inner, []);
    } else if (node.kind !== "literal") {
      for (const child of childrenOf(node)) visit(child, names, []);
    }
  };
  visit(expression, bound, []);
  return found;
}
