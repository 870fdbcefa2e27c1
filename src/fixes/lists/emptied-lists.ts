import { isHcl } from "../../config/file-names.ts";
import { referenceAt } from "../../config/references.ts";
import { iteratorOf } from "../../eval/resources/body.ts";
import { schemaOf } from "../../eval/resources/resource-instance.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import type { EmptiedListsEvidence } from "../../rules/lists/emptied-lists.ts";
import { lastStep } from "../../rules/lists/fact-lookup.ts";
import type { ListPlace } from "../../rules/lists/list-place.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import { listed, term } from "../../support/wording.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import { elementType, type Type } from "../../value/type.ts";
import { allOf } from "../edit/all-of.ts";
import { argumentsOfCall } from "../edit/cursor.ts";
import { binary, conditional, operand, print } from "../edit/expression-tree.ts";
import { commentsIn, removal } from "../edit/removal.ts";
import {
  freeName,
  insertBelow,
  replace,
  substitutions,
  type TextEdit,
} from "../edit/text-edits.ts";
import type { Fixable, Proposal } from "../engine/proposal.ts";

/** Writes the form that is known to clear each collection. */
export function* emptiedListFixes({
  evidence,
  scope,
}: Fixable<EmptiedListsEvidence>): Iterable<Proposal> {
  if (!isHcl(evidence.block.file)) return;
  const { block, lists } = evidence;
  const resource = scope?.module.resources.get(blockAddress(block));
  const schema = scope && resource && schemaOf(resource, scope);
  const changes = allOf(lists.map((list) => clearing(list, schema)));
  if (!changes) return;
  const names = listed(lists.map(({ path }) => term(path)));
  const isPlain = lists.every(
    ({ argument, blocks, emptyForm }) =>
      !argument && blocks.length === 0 && emptyForm !== undefined,
  );
  yield {
    title: isPlain
      ? `Write ${listed(lists.map(({ emptyForm }) => term(emptyForm ?? "")))}`
      : `Empty ${names} in the way that clears it`,
    safe: false,
    effect:
      `Apply then removes everything in ${names}, ` +
      "including whatever was added outside this block.",
    changes: changes.flat(),
  };
}

function clearing(list: ListPlace, schema: ResourceSchema | undefined): TextEdit[] | undefined {
  const { path, holder, argument, blocks, emptyForm } = list;
  if (!holder) return undefined;
  const declared = schema && memberAt(schema, path);
  if (emptyForm === undefined) {
    // Nested blocks are cleared by writing none, and cannot be set to `[]`.
    const isBlock = declared !== undefined && "block" in declared;
    return isBlock && argument && isEmptyList(argument) ? removal(argument, holder) : undefined;
  }
  // The form that clears is either an argument, `name = []`, or an empty block, `name {}`.
  const emptyValue = / = (.*)/.exec(emptyForm)?.[1];
  if (argument) {
    if (emptyValue !== undefined) return emptyForNull(argument, emptyValue);
    return isEmptyList(argument) ? [replace(argument, emptyForm)] : [];
  }
  if (blocks.length === 0) return addition(holder, emptyForm, emptyValue === undefined);
  const element = declared && "type" in declared ? elementType(declared.type) : undefined;
  return clearDynamic(list, emptyValue === undefined, element);
}

const isEmptyList = ({ value }: Attribute): boolean => textOf(value) === "[]";

/** Makes a single `dynamic` block clear the collection when it has no elements. */
function clearDynamic(
  { path, blocks }: ListPlace,
  needsEmptyBlock: boolean,
  element: Type | undefined,
): TextEdit[] | undefined {
  const [dynamic, ...others] = blocks;
  const forEach = dynamic && attributeNamed(dynamic, "for_each");
  if (!forEach || others.length > 0) return undefined;
  if (needsEmptyBlock) {
    const whenEmpty = `length(${textOf(forEach.value)}) == 0 ? [1] : []`;
    const block = `\ndynamic "${lastStep(path)}" {\nfor_each = ${whenEmpty}\ncontent {}\n}`;
    return [insertBelow(dynamic, block)];
  }
  if (element?.kind !== "object") return undefined;
  return asArgument(dynamic, forEach, [...element.attributes.keys()]);
}

function emptyForNull({ value }: Attribute, empty: string): TextEdit[] {
  const node = unwrap(value);
  const results =
    node.kind === "conditional"
      ? [node.whenTrue, node.whenFalse]
      : [argumentsOfCall(node, "try").at(-1) ?? node];
  const literal = results.find((it) => textOf(it) === "null");
  if (literal) return [replace(literal, empty)];
  return [
    replace(node, print(conditional(binary(operand(node), "==", "null"), empty, operand(node)))),
  ];
}

function addition(holder: Block, line: string, isBlock: boolean): TextEdit[] {
  const { file, headerEnd, end } = holder;
  const last = holder.attributes.findLast(
    (attribute) => contains(holder, attribute) && attribute.name !== "depends_on",
  );
  const opening = { file, start: headerEnd, end: file.text.indexOf("{", headerEnd) + 1 };
  if (file.lineAt(headerEnd) === file.lineAt(end))
    return [
      replace({ file, start: opening.end, end }, `\n${last ? `${textOf(last)}\n` : ""}${line}\n}`),
    ];
  return [insertBelow(last ?? opening, (isBlock && last ? "\n" : "") + line)];
}

/** Turns a `dynamic` block into an argument, in which each element must name every attribute. */
function asArgument(
  dynamic: Block,
  forEach: Attribute,
  fields: readonly string[],
): TextEdit[] | undefined {
  const [content] = dynamic.blocks;
  const [name = ""] = dynamic.labels;
  const last = content?.attributes.at(-1);
  if (!content || !last || content.blocks.length > 0) return undefined;
  const head: Span = { ...dynamic, end: dynamic.file.text.indexOf("{", content.headerEnd) };
  const tail: Span = { ...dynamic, start: content.end };
  if (!contains(head, forEach) || commentsIn(tail).length > 0) return undefined;

  const iterator = iteratorOf(dynamic);
  const key = freeName("key", dynamic);
  const item = freeName("item", dynamic);
  const loopNames = new Map([
    [`${iterator}.key`, key],
    [`${iterator}.value`, item],
  ]);
  const reads = content.attributes.flatMap(({ value }) =>
    substitutions(value, (node) => loopNames.get(referenceAt(node) ?? "")),
  );
  const comments = commentsIn(head)
    .filter((comment) => !contains(forEach, comment))
    .map((comment) => `${textOf(comment)}\n`);
  const unset = fields
    .filter((field) => !attributeNamed(content, field))
    .map((field) => `${field} = null`);
  const variables = reads.some(({ text }) => text === key) ? `${key}, ${item}` : item;
  return [
    replace(head, `${comments.join("")}${name} = [for ${variables} in ${textOf(forEach.value)} : `),
    ...reads,
    ...(unset.length > 0 ? [insertBelow(last, `\n${unset.join("\n")}`)] : []),
    replace(tail, "]"),
  ];
}
