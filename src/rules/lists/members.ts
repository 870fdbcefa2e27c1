import { BodyInstance, META_ARGUMENTS } from "../../eval/resources/body.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { identityOf } from "../../value/identity.ts";
import { isMapping, isSequence, type Mapping, type Value } from "../../value/value.ts";

/** A block, or an object in an argument: JSON syntax, and arguments such as `ingress = [{ … }]`, write blocks as objects. */
export type Holder = BodyInstance | { readonly object: Mapping; readonly attribute: Attribute };

/** From a resource's own body down to the holder of a member. */
export type Lineage = readonly Holder[];

/** What a holder says under one name, whether as an argument or as blocks. */
export interface Member {
  /** `gone` is unset, null or without blocks; `empty` is `[]`, `{}` or `""`. */
  readonly state: "gone" | "empty" | "filled" | "unsure";
  readonly value?: Value;
  /** The argument that the value is in. */
  readonly attribute?: Attribute;
  /** The values that leave it unsure. */
  readonly undecided?: readonly Value[];
  /** As written. */
  readonly blocks: readonly Block[];
  readonly inner: readonly Holder[];
}

function stateOf(value: Value): Member["state"] {
  if (value.kind === "null") return "gone";
  if (value.kind === "opaque" || value.kind === "unknown") return "unsure";
  const isEmpty = isSequence(value)
    ? value.items.length === 0
    : isMapping(value)
      ? value.entries.size === 0
      : value.kind === "string" && value.value === "";
  return isEmpty ? "empty" : "filled";
}

function valued(value: Value, attribute: Attribute): Member {
  const inner = (isSequence(value) ? value.items : [value])
    .filter(isMapping)
    .map((object) => ({ object, attribute }));
  return { state: stateOf(value), value, undecided: [value], attribute, blocks: [], inner };
}

export function memberOf(holder: Holder, name: string): Member {
  if (!(holder instanceof BodyInstance)) {
    const { entries } = holder.object;
    const value = entries.get(name);
    // A `dynamic` block inside a JSON object is not expanded.
    return value
      ? valued(value, holder.attribute)
      : { state: entries.has("dynamic") ? "unsure" : "gone", blocks: [], inner: [] };
  }
  const attribute = attributeNamed(holder.block, name);
  if (attribute) return valued(holder.valueOf(attribute), attribute);
  const { written, bodies, undecided } = holder.blocks(name);
  return {
    state: bodies.length > 0 ? "filled" : undecided.length > 0 ? "unsure" : "gone",
    undecided,
    blocks: written,
    inner: bodies,
  };
}

/** The block that a lineage ends in, unless it ends in an object. */
export function blockOf(lineage: Lineage): Block | undefined {
  const holder = lineage.at(-1);
  return holder instanceof BodyInstance ? holder.block : undefined;
}

export const isVacant = ({ state }: Member): boolean => state === "gone" || state === "empty";

/** The members at a path, through every block on the way. A step that is unsure stands for what lies beyond it. */
export function membersAt(holder: Holder, [name = "", ...rest]: readonly string[]): Member[] {
  const member = memberOf(holder, name);
  return rest.length === 0 || member.state === "unsure"
    ? [member]
    : member.inner.flatMap((inner) => membersAt(inner, rest));
}

export function namesIn(holder: Holder): string[] {
  if (!(holder instanceof BodyInstance)) return [...holder.object.entries.keys()];
  return [
    ...holder.block.attributes.map(({ name }) => name).filter((name) => !META_ARGUMENTS.has(name)),
    ...holder.blockTypes,
  ];
}

/** Text that is equal for members that say the same, however they are written. */
export function contentOf({ value, inner }: Member): string {
  if (inner.length > 0) return `[${inner.map((holder) => settingsOf(holder).join()).join(";")}]`;
  return value && stateOf(value) !== "gone" && (!isSequence(value) || value.items.length > 0)
    ? identityOf(value)
    : "";
}

/** Each member that says something, as `name=content`, in order of name. */
export function settingsOf(holder: Holder): string[] {
  return namesIn(holder)
    .sort()
    .map((name) => `${name}=${contentOf(memberOf(holder, name))}`)
    .filter((setting) => !setting.endsWith("="));
}
