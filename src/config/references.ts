// Reads references and addresses from syntax, without evaluating anything.
import { memo } from "../support/memo.ts";
import type { Body, Expression } from "../syntax/ast.ts";
import { allAttributes, unwrap, walk } from "../syntax/walk.ts";
import type { Module } from "./module.ts";

/** The address, such as `var.name` or `data.type.name`, if the expression is exactly that. */
export function referenceAt(expression: Expression): string | undefined {
  if (expression.kind !== "attribute") return undefined;
  const { source, name } = expression;
  if (source.kind === "variable")
    return isTwoPartPrefix(source.name) ? undefined : `${source.name}.${name}`;
  if (source.kind !== "attribute" || source.source.kind !== "variable") return undefined;
  return isTwoPartPrefix(source.source.name)
    ? `${source.source.name}.${source.name}.${name}`
    : undefined;
}

const isTwoPartPrefix = (name: string): boolean => name === "data" || name === "ephemeral";

export function isReferenceTo(expression: Expression, address: string): boolean {
  return referenceAt(unwrap(expression)) === address;
}

export interface WrittenReference {
  readonly address: string;
  readonly node: Expression;
}

const referencesByExpression = new WeakMap<Expression, readonly WrittenReference[]>();

/** What an expression refers to, and where. A loop's variables look like resources here. */
export function referencesIn(expression: Expression): readonly WrittenReference[] {
  if (expression.kind === "literal") return [];
  return memo(referencesByExpression, expression, () => {
    const references: WrittenReference[] = [];
    walk(expression, (node) => {
      const address = referenceAt(node);
      if (address !== undefined) references.push({ address, node });
    });
    return references;
  });
}

export function referencesInBody(body: Body): WrittenReference[] {
  return allAttributes(body).flatMap((attribute) => referencesIn(attribute.value));
}

export function mentions(expression: Expression, address: string): boolean {
  return referencesIn(expression).some((reference) => reference.address === address);
}

/**
 * The steps of an address as `moved`, `import` and `depends_on` write it. An index that is no
 * literal is `[*]`.
 */
export function addressOf(expression: Expression): string | undefined {
  const node = unwrap(expression);
  if (node.kind === "variable") return node.name;
  // Terraform 0.11 put addresses in quotes.
  if (node.kind === "literal") return typeof node.value === "string" ? node.value : undefined;
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  const start = addressOf(node.source);
  if (start === undefined) return undefined;
  if (node.kind === "attribute") return `${start}.${node.name}`;
  return `${start}[${node.key.kind === "literal" ? JSON.stringify(node.key.value) : "*"}]`;
}

export function withoutKeys(address: string): string {
  return address.replace(/\[("(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");
}

/** An expression, and the values of the locals that it reads, directly or through other locals. */
export function withLocals(expression: Expression, { locals }: Module): Expression[] {
  const expressions = new Set([expression]);
  for (const each of expressions) {
    for (const { address } of referencesIn(each)) {
      const local = address.startsWith("local.") && locals.get(address.slice("local.".length));
      if (local) expressions.add(local.value);
    }
  }
  return [...expressions];
}

/** Every address that a reference in the module can start with. */
export function declaredAddresses(module: Module): Set<string> {
  const scopedReads = module.blocks
    .filter(({ type }) => type === "check")
    .flatMap(({ blocks }) => blocks.filter(({ type }) => type === "data"));
  return new Set([
    ...[...module.variables.keys()].map((name) => `var.${name}`),
    ...[...module.locals.keys()].map((name) => `local.${name}`),
    ...[...module.calls.values()].map(({ address }) => address),
    ...module.resources.keys(),
    ...scopedReads.map(({ labels }) => ["data", ...labels].join(".")),
  ]);
}
