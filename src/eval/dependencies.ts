// Follows references backwards through the syntax, without evaluating anything but module calls.
import type { Resource } from "../config/module.ts";
import { referencesIn, referencesInBody } from "../config/references.ts";
import type { Span } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { literal } from "../syntax/literals.ts";
import { allAttributes, attributeNamed, walk } from "../syntax/walk.ts";
import { assignmentOf, type WrittenValue } from "./root-inputs.ts";
import type { Scope } from "./scope.ts";

export interface ValueSource {
  readonly scope: Scope;
  readonly span: Span;
  readonly expression?: Expression;
}

export interface Dependency {
  readonly scope: Scope;
  readonly attribute: Attribute;
  /** The resource that the attribute belongs to, or that it names. */
  readonly named: readonly Resource[];
}

/**
 * Every attribute that these lead back to through references, nearest first, themselves included.
 */
export function* upstreamOf(start: Scope, attributes: readonly Attribute[]): Generator<Dependency> {
  const seen = new Map<Scope, Set<Attribute>>();
  const queue: (readonly [Scope, Attribute])[] = [];
  const add: AddAttribute = (scope, attribute) => {
    const known = memo(seen, scope, () => new Set());
    if (!attribute || known.has(attribute)) return;
    known.add(attribute);
    queue.push([scope, attribute]);
  };
  for (const attribute of attributes) add(start, attribute);
  for (const [scope, attribute] of queue) {
    const named: Resource[] = [];
    for (const { address } of referencesIn(attribute.value)) {
      const name = address.slice(address.indexOf(".") + 1);
      const resource = scope.module.resources.get(address);
      if (resource) {
        named.push(resource);
        for (const inner of allAttributes(resource.block)) add(scope, inner);
      } else if (address.startsWith("module.")) {
        const call = scope.module.calls.get(name);
        for (const repeater of call ? repeaters(call.block) : []) add(scope, repeater);
      } else if (address.startsWith("local.")) add(scope, scope.module.locals.get(name));
      else if (address.startsWith("var.")) addVariableSources(scope, name, add);
    }
    for (const [child, output] of outputsRead(attribute.value, scope)) add(child, output);
    yield { scope, attribute, named };
  }
}

type AddAttribute = (scope: Scope, attribute: Attribute | undefined) => void;

/**
 * A variable gets its value from the module call, or else from its declaration and a variables
 * file.
 */
function addVariableSources(scope: Scope, name: string, add: AddAttribute): void {
  const { caller } = scope;
  const given = caller && attributeNamed(caller.call.block, name);
  if (given) {
    for (const attribute of [given, ...repeaters(caller.call.block)]) add(caller.scope, attribute);
    return;
  }
  for (const attribute of scope.module.variables.get(name)?.attributes ?? [])
    if (attribute.name === "default" || attribute.name === "type") add(scope, attribute);
  const assignment = caller ? undefined : assignmentOf(scope.plan.inputs.deployment, name);
  if (typeof assignment !== "object" || assignment.kind === "text") return;
  if (assignment.kind === "attribute") add(scope, assignment.attribute);
  else for (const span of placesOf(assignment)) add(scope, asArgument(name, span));
}

function placesOf({ value, span, sources }: WrittenValue): Span[] {
  const places = [span, value.origin, ...(sources?.() ?? [])];
  return places.filter((place) => place !== undefined);
}

/** Another tool's references are not Terraform's, so the argument's value has none. */
function asArgument(name: string, span: Span): Attribute {
  const { file, start, end } = span;
  return { file, start, end, name, value: literal(span, null) };
}

/** Where a variable gets its value, with the expression if it is one of Terraform's. */
export function variableSource(scope: Scope, name: string): ValueSource | undefined {
  const { caller } = scope;
  const argument = caller && attributeNamed(caller.call.block, name);
  if (argument) return { scope: caller.scope, span: argument, expression: argument.value };
  const assignment = caller ? undefined : assignmentOf(scope.plan.inputs.deployment, name);
  if (assignment === undefined) {
    const variable = scope.module.variables.get(name);
    const fallback = variable && attributeNamed(variable, "default");
    return fallback && { scope, span: fallback, expression: fallback.value };
  }
  if (assignment === "unreadable" || assignment.kind === "text") return undefined;
  return { scope, span: assignment.kind === "attribute" ? assignment.attribute : assignment.span };
}

export const repeaters = (block: Block): Attribute[] =>
  block.attributes.filter(({ name }) => name === "count" || name === "for_each");

function outputsRead(
  expression: Expression,
  scope: Scope,
): (readonly [Scope, Attribute | undefined])[] {
  const calls = referencesIn(expression).flatMap(({ address }) =>
    address.startsWith("module.")
      ? (scope.module.calls.get(address.slice("module.".length)) ?? [])
      : [],
  );
  if (calls.length === 0) return [];
  const names = new Set<string>();
  walk(expression, (node) => {
    if (node.kind === "attribute") names.add(node.name);
  });
  return calls
    .flatMap((call) => scope.children(call))
    .flatMap((child) => {
      const outputs = [...child.module.outputs];
      const read = outputs.filter(([name]) => names.has(name));
      return (read.length > 0 ? read : outputs).map(
        ([, block]) => [child, attributeNamed(block, "value")] as const,
      );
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
