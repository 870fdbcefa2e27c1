import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  STRING,
  convert,
  deepMarks,
  isMapping,
  isSecretName
} from "./chunk-FAWV5GVS.js";

// src/fixes/edit/instance-keys.ts
function keyTextOf(value) {
  const text = convert(value, STRING);
  return text.kind === "string" && deepMarks(value) === 0 ? text.value : void 0;
}
var areUnique = (keys) => !keys.includes(void 0) && new Set(keys).size === keys.length;
function namesFirst(names) {
  const rank = (name) => {
    if (name === "name" || name === "key") return 0;
    return /(^|_)(name|key|id)$/.test(name) ? 1 : 2;
  };
  return [...names].filter((name) => name === "key" || !isSecretName(name)).sort((a, b) => rank(a) - rank(b));
}
function keyFromField(element, name) {
  const field = isMapping(element) ? element.entries.get(name) : void 0;
  return field && keyTextOf(field);
}

export {
  keyTextOf,
  areUnique,
  namesFirst,
  keyFromField
};
