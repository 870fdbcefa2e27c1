// Terragrunt's names, such as `local` and `include`, whose members are worked out only when read.
import { boundValue, type Context } from "../../eval/context.ts";
import type { Expression } from "../../syntax/ast.ts";
import { error, object, type Value } from "../../value/value.ts";

export type NamespaceMember = Value | Namespace;
export type Namespace = ReadonlyMap<string, () => NamespaceMember>;

const isValue = (member: NamespaceMember): member is Value => "kind" in member;

export function namespaceOf<Item>(
  items: Iterable<readonly [string, Item]>,
  read: (item: Item) => NamespaceMember,
): Map<string, () => NamespaceMember> {
  return new Map([...items].map(([name, item]) => [name, () => read(item)]));
}

/** Works out every member. */
export function wholeValue(member: NamespaceMember): Value {
  if (isValue(member)) return member;
  const entries = [...member].map(([name, read]) => [name, wholeValue(read())] as const);
  return object(new Map(entries.filter(([, value]) => value.kind !== "error")));
}

/** What a name, or a chain of attributes through namespaces, leads to. Otherwise undefined. */
export function memberAt(
  node: Expression,
  names: Namespace,
  context: Context,
): NamespaceMember | undefined {
  if (node.kind === "variable")
    return boundValue(context, node.name) ? undefined : names.get(node.name)?.();
  if (node.kind !== "attribute") return undefined;
  const parent = memberAt(node.source, names, context);
  if (!parent || isValue(parent)) return undefined;
  return parent.get(node.name)?.() ?? error("there is no such attribute");
}
