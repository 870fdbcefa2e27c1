// Reads a resource's arguments and nested blocks in one way, however they are written.
import { BodyInstance, META_ARGUMENTS } from "./body.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isMapping, isSequence, type Mapping, type Value } from "../../value/value.ts";

/**
 * A block, or an object in an argument: JSON syntax, and arguments such as `ingress = [{ … }]`,
 * write blocks as objects.
 */
export type BlockOrObject =
  BodyInstance | { readonly object: Mapping; readonly attribute: Attribute };

/** The containers from a resource's own body down to the one that has a member. */
export type Ancestors = readonly BlockOrObject[];

/** What a container says under one name, whether as an argument or as blocks. */
export interface Member {
  /** `gone` is unset, null or without blocks; `empty` is `[]`, `{}` or `""`. */
  readonly state: "gone" | "empty" | "filled" | "unsure";
  readonly value?: Value;
  /** The argument that the value is in. */
  readonly attribute?: Attribute;
  /** The values that leave it unsure. */
  readonly undecided?: readonly Value[];
  /** The blocks of that name as they are written, before `dynamic` ones are expanded. */
  readonly blocks: readonly Block[];
  /** The blocks or objects inside it. */
  readonly inner: readonly BlockOrObject[];
}

function stateOf(value: Value): Member["state"] {
  if (value.kind === "null") return "gone";
  if (value.kind === "opaque" || value.kind === "unknown") return "unsure";
  return isEmpty(value) ? "empty" : "filled";
}

function isEmpty(value: Value): boolean {
  if (isSequence(value)) return value.items.length === 0;
  if (isMapping(value)) return value.entries.size === 0;
  return value.kind === "string" && value.value === "";
}

function argumentMember(value: Value, attribute: Attribute): Member {
  const inner = (isSequence(value) ? value.items : [value])
    .filter(isMapping)
    .map((object) => ({ object, attribute }));
  return { state: stateOf(value), value, undecided: [value], attribute, blocks: [], inner };
}

export function memberOf(container: BlockOrObject, name: string): Member {
  if (!(container instanceof BodyInstance)) {
    const { entries } = container.object;
    const value = entries.get(name);
    // A `dynamic` block inside a JSON object is not expanded.
    return value
      ? argumentMember(value, container.attribute)
      : { state: entries.has("dynamic") ? "unsure" : "gone", blocks: [], inner: [] };
  }
  const attribute = attributeNamed(container.block, name);
  if (attribute) return argumentMember(container.valueOf(attribute), attribute);
  const { written, bodies, undecided } = container.blocks(name);
  const member = { undecided, blocks: written, inner: bodies };
  if (bodies.length > 0) return { ...member, state: "filled" };
  return { ...member, state: undecided.length > 0 ? "unsure" : "gone" };
}

/** The block that is the innermost ancestor. Undefined if that is an object. */
export function blockOf(ancestors: Ancestors): Block | undefined {
  const container = ancestors.at(-1);
  return container instanceof BodyInstance ? container.block : undefined;
}

export const isEmptyOrUnset = ({ state }: Member): boolean => state === "gone" || state === "empty";

/** The members at a path, in every block on the way. The search stops at an unsure one. */
export function membersAt(
  container: BlockOrObject,
  [name = "", ...rest]: readonly string[],
): Member[] {
  const member = memberOf(container, name);
  return rest.length === 0 || member.state === "unsure"
    ? [member]
    : member.inner.flatMap((inner) => membersAt(inner, rest));
}

export function namesIn(container: BlockOrObject): string[] {
  if (!(container instanceof BodyInstance)) return [...container.object.entries.keys()];
  return [
    ...container.block.attributes
      .map(({ name }) => name)
      .filter((name) => !META_ARGUMENTS.has(name)),
    ...container.blockTypes,
  ];
}

/** Text that is equal for members that say the same, however they are written. */
export function contentOf({ value, inner }: Member): string {
  if (inner.length > 0)
    return `[${inner.map((container) => settingsOf(container).join()).join(";")}]`;
  if (!value || value.kind === "null") return "";
  if (isSequence(value) && value.items.length === 0) return "";
  return identityOf(value);
}

/** Each member that says something, as `name=content`, in order of name. */
export function settingsOf(container: BlockOrObject): string[] {
  return namesIn(container)
    .sort()
    .map((name) => `${name}=${contentOf(memberOf(container, name))}`)
    .filter((setting) => !setting.endsWith("="));
}
