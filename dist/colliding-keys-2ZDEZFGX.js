import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  throughLocals
} from "./chunk-6ZPXWWMW.js";
import {
  instancesOf
} from "./chunk-3ZS33Z5D.js";
import {
  areUnique,
  keyTextOf,
  namesFirst
} from "./chunk-DOMFJAWY.js";
import {
  movedBlocks
} from "./chunk-F4X37TRV.js";
import {
  member
} from "./chunk-IJTJWDM6.js";
import {
  findNode,
  usesIn,
  usesLoopVariable,
  usesOf
} from "./chunk-N6TWTYT5.js";
import {
  argumentsOfCall,
  cursorsAt,
  outerNode
} from "./chunk-K5R52TBN.js";
import {
  MOST_KEY_PARTS,
  MOST_MOVES_BELOW_BLOCK
} from "./chunk-UAKU3TD7.js";
import {
  unsafe
} from "./chunk-IAFG4PF6.js";
import {
  parsed,
  replace,
  surround,
  textWith
} from "./chunk-SN43SHSQ.js";
import {
  attributeNamed,
  bindElement,
  blockAddress,
  contains,
  identityOf,
  isCallOf,
  isHcl,
  isMapping,
  literalString,
  memo,
  pairsOf,
  quote,
  term,
  textOf,
  unwrap,
  usesName
} from "./chunk-FAWV5GVS.js";

// src/fixes/duplicates/map-readers.ts
var isOutput = (use) => use.block.type === "output" && !outerNode(use);
function isForEach(use) {
  const { block, attribute } = use;
  if (outerNode(use) || attribute !== attributeNamed(block, "for_each")) return false;
  return ["resource", "data", "module"].includes(block.type);
}
function ignoresKeys(use) {
  const outer = outerNode(use);
  if (outer?.kind === "for" && contains(outer.collection, use.node))
    return ![outer.key, outer.value, outer.filter].some((part) => usesName(part, outer.keyName));
  if (use.attribute.name === "depends_on" && outer?.kind === "tuple") return true;
  return isCallOf(outer, "values", "length");
}
function finalUses(use, seen = []) {
  const { name } = use.attribute;
  if (use.block.type !== "locals" || outerNode(use) || seen.includes(name)) return [use];
  return usesOf(use.context.scope, `local.${name}`).flatMap(
    (next) => finalUses(next, [...seen, name])
  );
}
function blocksKeyedBy(map, scope) {
  const cursor = findNode(map, scope);
  const uses = cursor ? finalUses(cursor) : [];
  const repeated = uses.filter(isForEach).map(({ block }) => block);
  if (repeated.some((block) => usesIn(block, scope, "each.key").length > 0)) return [];
  const others = [
    ...uses.filter((use) => !isForEach(use)),
    ...repeated.flatMap((block) => usesOf(scope, blockAddress(block)))
  ];
  return others.every((use) => isOutput(use) || ignoresKeys(use)) ? repeated : [];
}

// src/fixes/duplicates/wider-keys.ts
var SEPARATORS = ["/", ":", "|"];
function iterationContexts(loop, scope) {
  return pairsOf(scope.inspect(loop.collection)).map((pair) => bindElement(loop, scope.context, pair)).filter((iteration) => {
    const filter = loop.filter && scope.inspect(loop.filter, iteration);
    return filter?.kind !== "bool" || filter.value;
  });
}
function partsOf({ keyName, valueName }, iteration) {
  const valueOf = (text) => {
    const node = parsed(text);
    return node && iteration.scope.inspect(node, iteration);
  };
  const element = valueOf(valueName);
  const parts = keyName !== void 0 && valueOf(keyName)?.kind === "string" ? [keyName] : [];
  if (element && isMapping(element))
    parts.push(...namesFirst(element.entries.keys()).map((field) => member(valueName, field)));
  else if (element?.kind === "tuple" || element?.kind === "list")
    parts.push(...element.items.map((_, at) => `${valueName}[${at}]`));
  else parts.push(valueName);
  return ["string", "number"].flatMap((kind) => parts.filter((part) => valueOf(part)?.kind === kind)).slice(0, MOST_KEY_PARTS);
}
function isOverCombinations(loop, scope) {
  const [cursor] = cursorsAt(scope, loop.collection);
  const collection = cursor && throughLocals(cursor).node;
  if (isCallOf(collection, "setproduct")) return true;
  const [nested] = argumentsOfCall(collection, "flatten");
  return nested?.kind === "for" && unwrap(nested.value).kind === "for";
}
function widerKeys(loop, written, iteration) {
  const key = unwrap(written);
  const text = literalString(key);
  const meant = text === void 0 ? void 0 : parsed(text);
  if (meant && usesLoopVariable(meant, [loop])) return [textOf(meant)];
  const parts = partsOf(loop, iteration);
  const isInKey = (part) => new RegExp(`(?<![\\w.])${part.replace(/\W/g, "\\$&")}(?![\\w.[])`).test(textOf(key));
  const uncut = key.kind === "call" ? parts.filter(isInKey) : [];
  const added = isOverCombinations(loop, iteration.scope) ? parts.filter((it) => !isInKey(it)) : [];
  return [...withOtherSeparators(key), ...uncut, ...added.map((part) => withPart(key, part))];
}
function withOtherSeparators(key) {
  if (key.kind !== "template" || !textOf(key).startsWith('"')) return [];
  const old = key.parts.slice(1, -1).filter((part) => /^[-_.]$/.test(textOf(part)));
  return SEPARATORS.map(
    (separator) => textWith(
      key,
      old.map((part) => replace(part, separator))
    )
  );
}
function withPart(key, part) {
  const pieces = key.kind === "template" ? key.parts.map(textOf) : [];
  const separator = pieces.find((text) => SEPARATORS.includes(text)) ?? "/";
  const old = textOf(key).startsWith('"') ? textOf(key).slice(1, -1) : `\${${textOf(key)}}`;
  return `"${old}${separator}\${${part}}"`;
}

// src/fixes/duplicates/widen-key.ts
var keysIn = (iterations, key) => iterations.map((iteration) => keyTextOf(iteration.scope.inspect(key, iteration)));
function movesOf(instances, key, wider) {
  const iterations = instances.flat();
  const newKeys = keysIn(iterations, wider);
  const targets = /* @__PURE__ */ new Map();
  for (const [at, from = ""] of keysIn(iterations, key).entries())
    memo(targets, from, () => /* @__PURE__ */ new Set()).add(newKeys[at] ?? "");
  const stillUsed = new Set(newKeys);
  return [...targets].filter(([from, to]) => to.size === 1 && !stillUsed.has(from)).map(([from, [to = ""]]) => ({ from, to }));
}
function* widening(loop, scope, fixContext) {
  const { key } = loop;
  const blocks = blocksKeyedBy(loop, scope);
  if (!key || blocks.length === 0) return;
  const instances = instancesOf(scope.module, fixContext).map((it) => iterationContexts(loop, it));
  if (instances.some((it) => keysIn(it, key).includes(void 0))) return;
  const colliding = instances.find((it) => !areUnique(keysIn(it, key)))?.[0];
  const wider = (colliding ? widerKeys(loop, key, colliding) : []).map(parsed).find((node) => node && instances.every((it) => areUnique(keysIn(it, node))));
  if (!wider) return;
  const moves = movesOf(instances, key, wider);
  const mayMove = scope.plan.inputs.configuration.tool.hasMovedBlocks && moves.length <= MOST_MOVES_BELOW_BLOCK;
  if (moves.length > 0 && !mayMove) return;
  const effect = `Every element gets an instance, under a new key. Whatever exists under a repeated key is replaced, unless you say with a ${term("moved")} block which element it is.`;
  yield unsafe(`Key by ${quote(wider)}`, effect, [
    replace(key, textOf(wider)),
    ...blocks.flatMap((block) => movedBlocks(block, moves))
  ]);
}

// src/fixes/duplicates/colliding-keys.ts
function* collisionFixes({ evidence, scope }, fixContext) {
  if (!scope || evidence.kind !== "forKey" || !isHcl(evidence.node.file)) return;
  yield* loopOverDistinct(evidence.node, evidence.collision);
  yield* widening(evidence.node, scope, fixContext);
}
function* loopOverDistinct(loop, { earlier, later }) {
  if (loop.keyName !== void 0 || identityOf(earlier) !== identityOf(later)) return;
  yield unsafe(
    `Loop over ${term("distinct(\u2026)")}`,
    "Elements that are the same count once. Elements of different types are converted to one.",
    surround(loop.collection, "distinct(", ")")
  );
}
export {
  collisionFixes
};
