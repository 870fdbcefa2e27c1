import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/fixes/edit/quoting.ts
var isIdentifier = (name) => /^[a-z_][\w-]*$/i.test(name);
var JSON_ESCAPES = /* @__PURE__ */ new Map([
  ["\\b", "\\u0008"],
  ["\\f", "\\u000c"]
]);
function quoted(text) {
  return JSON.stringify(text).replace(/\\./g, (escape) => JSON_ESCAPES.get(escape) ?? escape).replace(/([$%])\{/g, "$1$1{");
}
var member = (object, name) => isIdentifier(name) ? `${object}.${name}` : `${object}[${quoted(name)}]`;
var objectKey = (name) => isIdentifier(name) && name !== "for" ? name : quoted(name);

export {
  quoted,
  member,
  objectKey
};
