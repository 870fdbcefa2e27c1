import type { Resource } from "../config/module.ts";
import { referencesIn, referencesInBody } from "../config/references.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { allAttributes, attributeNamed, walk } from "../syntax/walk.ts";
import type { Scope } from "./scope.ts";

export interface Dependency {
  readonly scope: Scope;
  readonly attribute: Attribute;
  /** The resource that the attribute belongs to, or that it names. */
  readonly named: readonly Resource[];
}

/** Every attribute that these lead back to through references, nearest first, themselves included. */
export function* upstreamOf(start: Scope, attributes: readonly Attribute[]): Generator<Dependency> {
  const seen = new Map<Scope, Set<Attribute>>();
  const queue: (readonly [Scope, Attribute])[] = [];
  const add = (scope: Scope, attribute: Attribute | undefined): void => {
    const known = seen.get(scope) ?? new Set<Attribute>();
    if (attribute && !known.has(attribute)) queue.push([scope, attribute]);
    if (attribute) seen.set(scope, known.add(attribute));
  };
  for (const attribute of attributes) add(start, attribute);
  for (const [scope, attribute] of queue) {
    const { module, caller } = scope;
    const named: Resource[] = [];
    for (const { address } of referencesIn(attribute.value)) {
      const name = address.slice(address.indexOf(".") + 1);
      const resource = module.resources.get(address);
      if (resource) named.push(resource);
      if (resource) for (const inner of allAttributes(resource.block)) add(scope, inner);
      else if (address.startsWith("local.")) add(scope, module.locals.get(name));
      else if (address.startsWith("var.")) {
        const [given, declaration] = [
          caller && attributeNamed(caller.call.block, name),
          module.variables.get(name),
        ];
        if (caller && given)
          for (const inner of [given, ...repeaters(caller.call.block)]) add(caller.scope, inner);
        else
          for (const inner of declaration?.attributes ?? [])
            if (inner.name === "default" || inner.name === "type") add(scope, inner);
        const assignment = caller ? undefined : scope.plan.inputs.environment.assignments.get(name);
        if (typeof assignment === "object" && "attribute" in assignment)
          add(scope, assignment.attribute);
      }
    }
    for (const [child, output] of outputsRead(attribute.value, scope)) add(child, output);
    yield { scope, attribute, named };
  }
}

export const repeaters = (block: Block): Attribute[] =>
  block.attributes.filter(({ name }) => name === "count" || name === "for_each");

function outputsRead(
  expression: Expression,
  scope: Scope,
): (readonly [Scope, Attribute | undefined])[] {
  const names = new Set<string>();
  walk(expression, (node) => {
    if (node.kind === "attribute") names.add(node.name);
  });
  return referencesIn(expression).flatMap(({ address }) => {
    const call = address.startsWith("module.")
      ? scope.module.calls.get(address.slice("module.".length))
      : undefined;
    return (call ? scope.children(call) : []).flatMap((child) => {
      const outputs = [...child.module.outputs];
      const read = outputs.filter(([name]) => names.has(name));
      return (read.length > 0 ? read : outputs).map(
        ([, block]) => [child, attributeNamed(block, "value")] as const,
      );
    });
  });
}

export function resourcesNamedIn(
  block: Block,
  scope: Scope,
): { resource: Resource; node: Expression }[] {
  return referencesInBody(block).flatMap(({ address, node }) => {
    const resource = scope.module.resources.get(address);
    return resource ? [{ resource, node }] : [];
  });
}
