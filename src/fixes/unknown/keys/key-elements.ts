// Makes a map for a `for_each` that is given a collection of something other than strings.

import type { Module } from "../../../config/module.ts";
import { referenceAt } from "../../../config/references.ts";
import { code, term } from "../../../support/wording.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { isPrimitiveType } from "../../../value/type.ts";
import { elementsOf, isMapping, typeOf, type Value } from "../../../value/value.ts";
import { areUnique, keyFromField, namesFirst } from "../../edit/instance-keys.ts";
import { member } from "../../edit/quoting.ts";
import { deleteAround, freeName, replace, surround, type TextEdit } from "../../edit/text-edits.ts";
import { unsafe, type Proposal } from "../../engine/proposal.ts";
import { elementTypes, withoutToset, type RefusedForEach } from "../refused-for-each.ts";

/** The index is the only key that the instances of a counted block have. */
function* byIndex(list: Expression, { resources, calls }: Module): Iterable<Proposal> {
  const source = referenceAt(list.kind === "splat" ? list.source : list) ?? "";
  if (!resources.has(source) && !calls.has(source.replace(/^module\./, ""))) return;
  const index = freeName("index", list);
  const item = freeName("item", list);
  const effect = `${term("each.key")} is then the index of the instance of ${code(source)}.`;
  const changes = surround(list, `{ for ${index}, ${item} in `, ` : ${index} => ${item} }`);
  yield unsafe("Key the elements by index", effect, changes);
}

const isName = (field: string): boolean => /(^|_)(name|key)$/.test(field);

/**
 * An attribute that differs in all elements or, with no elements to go by, is called a name or a
 * key.
 */
function namingField(value: Value): string | undefined {
  const elements = elementsOf(value);
  const [first] = elements;
  if (!first || !isMapping(first)) {
    const [type] = elementTypes(value);
    if (type?.kind !== "object") return undefined;
    return namesFirst(type.attributes.keys()).find(
      (name) => isName(name) && type.attributes.get(name)?.kind === "string",
    );
  }
  const differs = (name: string): boolean =>
    areUnique(elements.map((it) => keyFromField(it, name)));
  // A single element, or a boolean, differs only by chance.
  const isTelling = (name: string): boolean =>
    isName(name) || (elements.length > 1 && first.entries.get(name)?.kind !== "bool");
  return namesFirst(first.entries.keys()).filter(differs).find(isTelling);
}

export function* asMap({ module, node, value, keyUses }: RefusedForEach): Iterable<Proposal> {
  const item = freeName("item", node);
  const types = elementTypes(value);
  if (types.length > 0 && types.every(isPrimitiveType)) {
    const effect = `${term("each.key")} is then a string, and ${term("each.value")} keeps its type.`;
    const changes = surround(node, `{ for ${item} in `, ` : tostring(${item}) => ${item} }`);
    yield unsafe("Key each element by its text", effect, changes);
    return;
  }
  // In a set, the key is the element itself.
  const isSet = typeOf(value).kind === "set";
  const inBody = isSet ? keyUses.map((use) => replace(use.node, "each.value")) : [];
  const list = withoutToset(node);
  const withLoop = (loop: readonly TextEdit[]): TextEdit[] => [
    ...deleteAround(node, list),
    ...loop,
    ...inBody,
  ];
  // A body that reads `each.key` of a list expects the index.
  const field = !isSet && keyUses.length > 0 ? undefined : namingField(value);
  if (field !== undefined) {
    const effect = `No two may then have the same ${code(field)}, and changing it replaces the instance.`;
    const loop = surround(list, `{ for ${item} in `, ` : ${member(item, field)} => ${item} }`);
    yield unsafe(`Key the elements by ${code(field)}`, effect, withLoop(loop));
  }
  for (const indexed of byIndex(list, module))
    yield { ...indexed, changes: withLoop(indexed.changes) };
}
