import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  childAt,
  cursorOn,
  descendantsOf
} from "./chunk-K5R52TBN.js";
import {
  allAttributes,
  childrenOf,
  contains,
  referenceAt,
  textOf,
  usesName
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/references.ts
var attributeCursors = (block, scope) => allAttributes(block).map((attribute) => cursorOn(attribute, block, scope.context));
function findIn(block, scope, isWanted) {
  const search = (cursor) => isWanted(cursor.node) ? [cursor] : childrenOf(cursor.node).flatMap((child) => search(childAt(cursor, child)));
  return attributeCursors(block, scope).flatMap(search);
}
function findNode(span, scope) {
  return scope.module.blocks.flatMap((block) => attributeCursors(block, scope)).filter(({ attribute }) => contains(attribute, span)).flatMap(descendantsOf).find(({ node }) => node === span);
}
var usesIn = (block, scope, address) => findIn(block, scope, (node) => referenceAt(node) === address);
function usesOf(scope, address) {
  const mayUse = (block) => allAttributes(block).some((attribute) => textOf(attribute).includes(address));
  return scope.module.blocks.filter(mayUse).flatMap((block) => usesIn(block, scope, address));
}
function cursorsInModule(scope, blocks = scope.module.blocks) {
  return blocks.flatMap((block) => attributeCursors(block, scope)).filter(({ attribute }) => attribute.name !== "depends_on").flatMap(descendantsOf);
}
var usesLoopVariable = (expression, loops) => loops.some(
  ({ keyName, valueName }) => usesName(expression, keyName) || usesName(expression, valueName)
);
var holdsAddresses = ({ type }) => ["moved", "import", "removed"].includes(type);
function destroyProvisionersIn({ blocks }) {
  return blocks.filter(
    ({ attributes }) => attributes.some(({ name, value }) => name === "when" && textOf(value).includes("destroy"))
  );
}

export {
  findIn,
  findNode,
  usesIn,
  usesOf,
  cursorsInModule,
  usesLoopVariable,
  holdsAddresses,
  destroyProvisionersIn
};
