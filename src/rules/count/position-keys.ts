// Recognises a `for_each` whose keys are positions in a list, which shifts just as a `count` does.
import { mentions, referenceAt } from "../../config/references.ts";
import type { Instance } from "../../eval/resources/expansion.ts";
import type { PlacedBlock } from "../../eval/resources/lookup.ts";
import type { Scope } from "../../eval/scope.ts";
import type { Expression, For } from "../../syntax/ast.ts";
import {
  allAttributes,
  attributeNamed,
  isCallOf,
  someExpression,
  unwrap,
  usesName,
  walk,
} from "../../syntax/walk.ts";
import { isMapping, type Value } from "../../value/value.ts";
import { slotsCompared, type Renumbering, type Slot } from "./renumbering.ts";

/** How many locals, variables and calls are followed from a `for_each` to the loop that keys it. */
const MOST_STEPS = 12;
/** These functions pass on the keys of their arguments. */
const KEEPS_KEYS = new Set(["merge", "tomap", "toset", "try", "coalesce", "nonsensitive"]);

/** An expression and the module instance that it is written in. */
interface Written {
  readonly node: Expression;
  readonly scope: Scope;
}

/** Whether a key is the same for any element at one position. */
function isPositionKey(loop: For, key: Expression, scope: Scope): boolean {
  const { keyName, valueName, collection } = loop;
  if (isCallOf(unwrap(collection), "range")) {
    const readsElement = someExpression(
      key,
      (it) => it.kind === "index" || isCallOf(it, "element"),
    );
    return usesName(key, valueName) && !readsElement;
  }
  if (isCallOf(unwrap(key), "index")) return true;
  if (!usesName(key, keyName) || usesName(key, valueName)) return false;
  const looped = scope.inspect(collection);
  return !isMapping(looped) && looped.kind !== "set";
}

function definitionOf({ node, scope }: Written): Written | undefined {
  const [namespace, name = ""] = referenceAt(node)?.split(".") ?? [];
  const local = namespace === "local" ? scope.module.locals.get(name) : undefined;
  if (local) return { node: local.value, scope };
  const { caller } = scope;
  const argument = namespace === "var" && caller && attributeNamed(caller.call.block, name);
  return argument ? { node: argument.value, scope: caller.scope } : undefined;
}

/** The expressions that the keys of this one come from unchanged. */
function keySources(node: Expression): readonly Expression[] {
  if (node.kind === "conditional") return [node.whenTrue, node.whenFalse];
  if (node.kind === "call" && node.name === "zipmap") return node.args.slice(0, 1);
  if (node.kind === "call") return KEEPS_KEYS.has(node.name) ? node.args : [];
  if (node.kind === "tuple") return node.items;
  if (node.kind !== "for") return [];
  if (!node.key) return [node.value];
  return usesName(node.key, node.valueName) ? [] : [node.collection];
}

/** The list whose positions are the keys of an expression. */
function listBehind({ node: written, scope }: Written, steps = 0): Written | undefined {
  const node = unwrap(written);
  if (steps > MOST_STEPS) return undefined;
  if (node.kind === "for" && isPositionKey(node, node.key ?? node.value, scope))
    return { node: node.collection, scope };
  if (isCallOf(node, "zipmap") && node.args[1] && isCallOf(node.args[0], "range"))
    return { node: node.args[1], scope };
  const definition = definitionOf({ node, scope });
  if (definition) return listBehind(definition, steps + 1);
  for (const source of keySources(node)) {
    const list = listBehind({ node: source, scope }, steps + 1);
    if (list) return list;
  }
  return undefined;
}

export const readsEach = (node: Expression): boolean =>
  mentions(node, "each.key") || mentions(node, "each.value");

/** A set of positions holds no elements, so the block looks each one up. */
function lookupIn({ block }: PlacedBlock): Expression | undefined {
  const lookups: Expression[] = [];
  for (const { value } of allAttributes(block)) {
    walk(value, (node) => {
      if (node.kind === "index" && readsEach(node.key)) lookups.push(node);
    });
  }
  return lookups[0];
}

function keyedSlots(placed: PlacedBlock): Omit<Slot, "label">[] {
  const { scope, block } = placed;
  const { repetition, instances } = scope.expansion(block);
  if (repetition?.mode !== "for_each" || repetition.verdict.kind !== "known") return [];
  const lookup = repetition.value.kind === "set" ? lookupIn(placed) : undefined;
  const elementOf = (instance: Instance): Value | undefined =>
    lookup ? scope.inspect(lookup, { scope, instance, bindings: undefined }) : instance.value;
  return instances.flatMap((instance) => {
    const element = elementOf(instance);
    return element ? [{ instance, element }] : [];
  });
}

const withoutDigits = ({ instance }: Slot): string => instance.suffix.replace(/\d+/g, "");

/** Undefined unless the block's keys are positions, and an element has gone to another key. */
export function rekeyingOf(now: PlacedBlock, then: PlacedBlock): Renumbering | undefined {
  const forEach = attributeNamed(now.block, "for_each");
  const list = forEach && listBehind({ node: forEach.value, scope: now.scope });
  if (!list) return undefined;
  const { before, after, moves: all } = slotsCompared(keyedSlots(then), keyedSlots(now));
  const moves = all.filter(([from, to]) => withoutDigits(from) === withoutDigits(to));
  if (moves.length === 0) return undefined;
  return { collection: list.node, value: list.scope.inspect(list.node), before, after, moves };
}
