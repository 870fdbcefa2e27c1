import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  require_picomatch
} from "./chunk-OGEFBZSD.js";
import {
  ANY,
  __commonJS,
  isMapping,
  isPrimitiveType,
  isSequence,
  literalString,
  object,
  opaque,
  opaqueDerived,
  tuple
} from "./chunk-FAWV5GVS.js";

// node_modules/picomatch/posix.js
var require_posix = __commonJS({
  "node_modules/picomatch/posix.js"(exports, module) {
    "use strict";
    module.exports = require_picomatch();
  }
});

// src/deployments/written-values.ts
var NO_VALUES = { entries: /* @__PURE__ */ new Map(), isIncomplete: false };
var UNREADABLE_VALUES = { entries: /* @__PURE__ */ new Map(), isIncomplete: true };
function writtenValuesOf(value, fallback) {
  if (value.kind === "null") return NO_VALUES;
  if (!isMapping(value)) return UNREADABLE_VALUES;
  const written = value.origin?.entries ?? [];
  const spans = new Map(written.map((entry) => [literalString(entry.key), entry]));
  const entries = /* @__PURE__ */ new Map();
  for (const [name, item] of value.entries) {
    const span = spans.get(name) ?? item.origin ?? fallback;
    entries.set(name, { value: item, span: span.file.remote === void 0 ? span : fallback });
  }
  return { entries, isIncomplete: false };
}
function mergeValues(earlier, later, strategy) {
  if (later === NO_VALUES) return earlier;
  const entries = new Map(later.isIncomplete ? [] : earlier.entries);
  for (const [name, written] of later.entries) {
    const former = earlier.entries.get(name);
    const unread = earlier.isIncomplete ? opaque(ANY, `earlier ${name}`) : void 0;
    const formerValue = former?.value ?? unread;
    const value = formerValue ? merged(formerValue, written.value, strategy) : written.value;
    if (value === written.value) entries.set(name, written);
    else entries.set(name, { ...written, value, sources: () => spansOf(written, former) });
  }
  return { entries, isIncomplete: earlier.isIncomplete || later.isIncomplete };
}
function mergeAll(all, strategy) {
  return all.reduce((earlier, later) => mergeValues(earlier, later, strategy), NO_VALUES);
}
function spansOf(later, earlier) {
  const own = later.sources?.() ?? [];
  return earlier ? [...own, earlier.span, ...earlier.sources?.() ?? []] : [...own];
}
function merged(earlier, later, strategy) {
  if (!mayCombine(earlier, strategy) || !mayCombine(later, strategy)) return later;
  if (earlier.kind === "opaque" || later.kind === "opaque")
    return opaqueDerived(ANY, "deep merge", [earlier, later]);
  if (isMapping(earlier) && isMapping(later)) return mergedByKey(earlier, later, strategy);
  if (!isSequence(earlier) || !isSequence(later)) return later;
  if (strategy === "mergeLists") return mergedByPosition(earlier, later);
  return tuple([...earlier.items, ...later.items], later.origin);
}
function mayCombine(value, strategy) {
  if (strategy === "shallow") return false;
  if (value.kind === "opaque") return !isPrimitiveType(value.type);
  return isMapping(value) || isSequence(value) && strategy !== "replaceLists";
}
function mergedByKey(earlier, later, strategy) {
  const entries = new Map(earlier.entries);
  for (const [name, item] of later.entries) {
    const former = entries.get(name);
    entries.set(name, former ? merged(former, item, strategy) : item);
  }
  return object(entries, later.origin);
}
function mergedByPosition(earlier, later) {
  const mayBeMap = (value) => isMapping(value) || value.kind === "opaque";
  const items = earlier.items.map((item, position) => {
    const other = later.items[position];
    return other && mayBeMap(item) && mayBeMap(other) ? merged(item, other, "mergeLists") : item;
  });
  return tuple([...items, ...later.items.slice(items.length)], later.origin);
}
function layerOfValues({ entries, isIncomplete }, kind) {
  const assignments = /* @__PURE__ */ new Map();
  for (const [name, written] of entries) assignments.set(name, { kind, ...written });
  return { assignments, isIncomplete };
}
var ENVIRONMENT_PREFIX = "TF_VAR_";
function layerOfEnvironment({ entries, isIncomplete }) {
  const variables = [...entries].filter(([name]) => name.startsWith(ENVIRONMENT_PREFIX)).map(([name, written]) => [name.slice(ENVIRONMENT_PREFIX.length), written]);
  return layerOfValues({ entries: new Map(variables), isIncomplete }, "environment");
}

export {
  NO_VALUES,
  UNREADABLE_VALUES,
  writtenValuesOf,
  mergeValues,
  mergeAll,
  merged,
  layerOfValues,
  layerOfEnvironment,
  require_posix
};
