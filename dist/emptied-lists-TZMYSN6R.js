import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  allOf
} from "./chunk-5YQFSPL6.js";
import {
  binary,
  conditional,
  operand,
  print
} from "./chunk-7BJ65PBY.js";
import {
  argumentsOfCall
} from "./chunk-K5R52TBN.js";
import "./chunk-UAKU3TD7.js";
import {
  commentsIn,
  removal
} from "./chunk-SVMPGSZ4.js";
import {
  freeName,
  insertBelow,
  replace,
  substitutions
} from "./chunk-SN43SHSQ.js";
import {
  attributeNamed,
  blockAddress,
  contains,
  elementType,
  isHcl,
  iteratorOf,
  lastStep,
  listed,
  memberAt,
  referenceAt,
  schemaOf,
  term,
  textOf,
  unwrap
} from "./chunk-FAWV5GVS.js";

// src/fixes/lists/emptied-lists.ts
function* emptiedListFixes({
  evidence,
  scope
}) {
  if (!isHcl(evidence.block.file)) return;
  const { block, lists } = evidence;
  const resource = scope?.module.resources.get(blockAddress(block));
  const schema = scope && resource && schemaOf(resource, scope);
  const changes = allOf(lists.map((list) => clearing(list, schema)));
  if (!changes) return;
  const names = listed(lists.map(({ path }) => term(path)));
  const isPlain = lists.every(
    ({ argument, blocks, emptyForm }) => !argument && blocks.length === 0 && emptyForm !== void 0
  );
  yield {
    title: isPlain ? `Write ${listed(lists.map(({ emptyForm }) => term(emptyForm ?? "")))}` : `Empty ${names} in the way that clears it`,
    safe: false,
    effect: `Apply then removes everything in ${names}, including whatever was added outside this block.`,
    changes: changes.flat()
  };
}
function clearing(list, schema) {
  const { path, holder, argument, blocks, emptyForm } = list;
  if (!holder) return void 0;
  const declared = schema && memberAt(schema, path);
  if (emptyForm === void 0) {
    const isBlock = declared !== void 0 && "block" in declared;
    return isBlock && argument && isEmptyList(argument) ? removal(argument, holder) : void 0;
  }
  const emptyValue = / = (.*)/.exec(emptyForm)?.[1];
  if (argument) {
    if (emptyValue !== void 0) return emptyForNull(argument, emptyValue);
    return isEmptyList(argument) ? [replace(argument, emptyForm)] : [];
  }
  if (blocks.length === 0) return addition(holder, emptyForm, emptyValue === void 0);
  const element = declared && "type" in declared ? elementType(declared.type) : void 0;
  return clearDynamic(list, emptyValue === void 0, element);
}
var isEmptyList = ({ value }) => textOf(value) === "[]";
function clearDynamic({ path, blocks }, needsEmptyBlock, element) {
  const [dynamic, ...others] = blocks;
  const forEach = dynamic && attributeNamed(dynamic, "for_each");
  if (!forEach || others.length > 0) return void 0;
  if (needsEmptyBlock) {
    const whenEmpty = `length(${textOf(forEach.value)}) == 0 ? [1] : []`;
    const block = `
dynamic "${lastStep(path)}" {
for_each = ${whenEmpty}
content {}
}`;
    return [insertBelow(dynamic, block)];
  }
  if (element?.kind !== "object") return void 0;
  return asArgument(dynamic, forEach, [...element.attributes.keys()]);
}
function emptyForNull({ value }, empty) {
  const node = unwrap(value);
  const results = node.kind === "conditional" ? [node.whenTrue, node.whenFalse] : [argumentsOfCall(node, "try").at(-1) ?? node];
  const literal = results.find((it) => textOf(it) === "null");
  if (literal) return [replace(literal, empty)];
  return [
    replace(node, print(conditional(binary(operand(node), "==", "null"), empty, operand(node))))
  ];
}
function addition(holder, line, isBlock) {
  const { file, headerEnd, end } = holder;
  const last = holder.attributes.findLast(
    (attribute) => contains(holder, attribute) && attribute.name !== "depends_on"
  );
  const opening = { file, start: headerEnd, end: file.text.indexOf("{", headerEnd) + 1 };
  if (file.lineAt(headerEnd) === file.lineAt(end))
    return [
      replace({ file, start: opening.end, end }, `
${last ? `${textOf(last)}
` : ""}${line}
}`)
    ];
  return [insertBelow(last ?? opening, (isBlock && last ? "\n" : "") + line)];
}
function asArgument(dynamic, forEach, fields) {
  const [content] = dynamic.blocks;
  const [name = ""] = dynamic.labels;
  const last = content?.attributes.at(-1);
  if (!content || !last || content.blocks.length > 0) return void 0;
  const head = { ...dynamic, end: dynamic.file.text.indexOf("{", content.headerEnd) };
  const tail = { ...dynamic, start: content.end };
  if (!contains(head, forEach) || commentsIn(tail).length > 0) return void 0;
  const iterator = iteratorOf(dynamic);
  const key = freeName("key", dynamic);
  const item = freeName("item", dynamic);
  const loopNames = /* @__PURE__ */ new Map([
    [`${iterator}.key`, key],
    [`${iterator}.value`, item]
  ]);
  const reads = content.attributes.flatMap(
    ({ value }) => substitutions(value, (node) => loopNames.get(referenceAt(node) ?? ""))
  );
  const comments = commentsIn(head).filter((comment) => !contains(forEach, comment)).map((comment) => `${textOf(comment)}
`);
  const unset = fields.filter((field) => !attributeNamed(content, field)).map((field) => `${field} = null`);
  const variables = reads.some(({ text }) => text === key) ? `${key}, ${item}` : item;
  return [
    replace(head, `${comments.join("")}${name} = [for ${variables} in ${textOf(forEach.value)} : `),
    ...reads,
    ...unset.length > 0 ? [insertBelow(last, `
${unset.join("\n")}`)] : [],
    replace(tail, "]")
  ];
}
export {
  emptiedListFixes
};
