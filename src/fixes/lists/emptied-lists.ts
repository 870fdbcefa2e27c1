import type { EmptiedListsEvidence } from "../../rules/lists/emptied-lists.ts";
import { addressOf, referenceAt } from "../../config/references.ts";
import { schemaOf } from "../../eval/resources/resource-instance.ts";
import { memberAt, type ResourceSchema } from "../../providers/schema.ts";
import type { ListPlace } from "../../rules/lists/list-place.ts";
import { lastStep } from "../../rules/lists/fact-lookup.ts";
import { blockAddress } from "../../rules/places.ts";
import { contains, textOf, type Span } from "../../source/source-file.ts";
import { code, listed } from "../../support/wording.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import { elementType } from "../../value/type.ts";
import { isHcl } from "../edit/layout.ts";
import { commentsIn, removal } from "../edit/removal.ts";
import {
  freeName,
  insertBelow,
  operand,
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
  const changes = lists.map((list) => clearing(list, schema));
  if (changes.includes(undefined)) return;
  const names = listed(lists.map(({ path }) => code(path)));
  const isPlain = lists.every(
    ({ argument, blocks, emptyForm }) =>
      !argument && blocks.length === 0 && emptyForm !== undefined,
  );
  yield {
    title: isPlain
      ? `Write ${listed(lists.map(({ emptyForm }) => code(emptyForm ?? "")))}`
      : `Empty ${names} in the way that clears it`,
    safe: false,
    effect: `Apply then removes everything in ${names}, including whatever was added outside this block.`,
    changes: changes.flatMap((some) => some ?? []),
  };
}

function clearing(
  { path, holder, argument, blocks, emptyForm }: ListPlace,
  schema: ResourceSchema | undefined,
): TextEdit[] | undefined {
  const member = schema && memberAt(schema, path);
  if (!holder) return undefined;
  if (emptyForm === undefined)
    return argument && member && "block" in member && textOf(argument.value) === "[]"
      ? removal(argument, holder)
      : undefined;
  const empty = / = (.*)/.exec(emptyForm)?.[1];
  const [dynamic, ...others] = blocks;
  if (argument)
    return empty === undefined
      ? [replace(argument, emptyForm)].filter(() => textOf(argument.value) === "[]")
      : emptyForNull(argument, empty);
  if (!dynamic) return addition(holder, emptyForm, empty === undefined);
  const forEach = attributeNamed(dynamic, "for_each");
  if (others.length > 0 || !forEach) return undefined;
  if (empty === undefined) {
    return [
      insertBelow(
        dynamic,
        `\ndynamic "${lastStep(path)}" {\nfor_each = length(${textOf(forEach.value)}) == 0 ? [1] : []\ncontent {}\n}`,
      ),
    ];
  }
  const element = member && "type" in member ? elementType(member.type) : undefined;
  return element?.kind === "object"
    ? asArgument(dynamic, forEach, [...element.attributes.keys()])
    : undefined;
}

function emptyForNull({ value }: Attribute, empty: string): TextEdit[] {
  const node = unwrap(value);
  const written = (
    node.kind === "conditional"
      ? [node.whenTrue, node.whenFalse]
      : node.kind === "call" && node.name === "try"
        ? node.args.slice(-1)
        : [node]
  ).find((it) => textOf(it) === "null");
  return [
    written
      ? replace(written, empty)
      : replace(node, `${operand(node)} == null ? ${empty} : ${operand(node)}`),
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

/** As an argument, each element must name every attribute. */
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
  const named = attributeNamed(dynamic, "iterator");
  const iterator = (named && addressOf(named.value)) ?? name;
  const [key, item] = [freeName("key", dynamic), freeName("item", dynamic)];
  const reads = content.attributes.flatMap(({ value }) =>
    substitutions(value, (node) =>
      referenceAt(node) === `${iterator}.key`
        ? key
        : referenceAt(node) === `${iterator}.value`
          ? item
          : undefined,
    ),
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
