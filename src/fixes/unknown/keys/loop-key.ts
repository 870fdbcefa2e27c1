// Finds a known key for a `for` expression whose own key is unknown.

import { textOf } from "../../../source/source-file.ts";
import { term } from "../../../support/wording.ts";
import type { Expression, For } from "../../../syntax/ast.ts";
import { childrenOf } from "../../../syntax/walk.ts";
import { isMappingType } from "../../../value/type.ts";
import { elementsOf, isSequence, knownString, typeOf } from "../../../value/value.ts";
import { allOf } from "../../edit/all-of.ts";
import {
  childAt,
  collectionAt,
  descendantsOf,
  enclosingLoops,
  firstArgument,
  holdsUnknown,
  isCall,
  isKind,
  iterationsOf,
  loopOf,
  typeAt,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { fieldAt, rootOf, throughLocals } from "../../edit/definitions.ts";
import { print } from "../../edit/expression-tree.ts";
import { areUnique } from "../../edit/instance-keys.ts";
import { quoted } from "../../edit/quoting.ts";
import { entryAfter, replace, spliced, type TextEdit } from "../../edit/text-edits.ts";
import { namesFor } from "../generated-names.ts";
import { entryNamed } from "../origins.ts";
import {
  combined,
  isOverInstances,
  keyOfLoop,
  loopRenaming,
  rekeyed,
  type Rekeyed,
} from "./rekeying.ts";

/** Known text that tells the same elements apart as an unknown does. */
interface StandIn extends Rekeyed {
  readonly text: string;
  /** The name given to the key of the loop that makes the map. */
  readonly keyName?: string;
}

const standIn = (text: string, rest: Partial<StandIn> = {}): StandIn => ({
  ...rekeyed([]),
  ...rest,
  text,
});

/**
 * Replaces the key of an object `for`. With `mayAddFields`, the objects that it loops over may gain
 * an attribute.
 */
export function rekeyLoop(
  loop: Cursor<For>,
  key: Expression,
  mayAddFields: boolean,
): Rekeyed | undefined {
  const sample = iterationsOf(loop, key).find(holdsUnknown);
  if (!sample) return undefined;
  const isUnknown = (node: Expression): boolean => iterationsOf(loop, node).some(holdsUnknown);
  const result =
    configuredName(loop, key) ??
    standInByParts(sample, isUnknown, loop, mayAddFields) ??
    byLoopKeys(loop);
  if (!result) return undefined;
  const { text, changes, notes, keyName = loop.node.keyName } = result;
  const renamings = [loopRenaming(loop.node, keyName, key, text)];
  return { changes: [...changes, replace(key, text)], notes, renamings };
}

const isNested = (loop: Cursor<For>): boolean => enclosingLoops(loop).length > 0;

/** Takes `x.name` for `x.id` in a loop over a list, which has no keys to take. */
function configuredName(loop: Cursor<For>, key: Expression): StandIn | undefined {
  const field = fieldAt(withoutParens(childAt(loop, key)));
  if (!field || !["id", "arn", "self_link"].includes(field.name)) return undefined;
  if (loopOf(field.holder)?.node !== loop.node || isNested(loop)) return undefined;
  if (isMappingType(typeAt(collectionAt(loop)))) return undefined;
  const text = `${loop.node.valueName}.name`;
  const names = iterationsOf(loop, key).map((it) => knownString(valueOfText(text, it)));
  if (!areUnique(names)) return undefined;
  return standIn(text, { notes: [`Each ${term("name")} must differ from the others.`] });
}

/** Gives the variable that tells one iteration of a loop from another. */
function iterationKey(loop: Cursor<For>, isOnlyLoop = false): StandIn | undefined {
  const { valueName } = loop.node;
  const collection = valueAt(collectionAt(loop));
  const { kind } = typeOf(collection);
  const isList = kind === "list" || kind === "tuple";
  if (kind === "set" || (isList && !isOverInstances(loop))) {
    const areNames = elementsOf(collection).every((item) => item.kind === "string");
    return areNames ? standIn(valueName) : undefined;
  }
  const word = isList ? "index" : "key";
  const { name, changes } = keyOfLoop(loop, isOnlyLoop ? word : `${valueName}_${word}`);
  return standIn(name, { changes, keyName: name });
}

/** Joins the keys of a loop and of all the loops around it. */
function byLoopKeys(loop: Cursor<For>): StandIn | undefined {
  if (!isNested(loop)) return iterationKey(loop, true);
  const parts = allOf([...enclosingLoops(loop), loop].map((it) => iterationKey(it)));
  if (!parts) return undefined;
  const interpolations = parts.map((it) => `\${${it.text}}`);
  const text = `"${interpolations.join("/")}"`;
  return { ...combined(parts), text, keyName: parts.at(-1)?.keyName };
}

/** The unknown references in a key. Undefined if the key does more than join them to other text. */
function piecesOf(cursor: Cursor, isUnknown: (node: Expression) => boolean): Cursor[] | undefined {
  const { node } = cursor;
  if (!isUnknown(node)) return [];
  if (rootOf(node).kind === "variable") return [cursor];
  const onlyJoins =
    ["wrapped", "template", "tuple"].includes(node.kind) ||
    isCall(cursor, "join", "format", "lower", "tostring");
  if (!onlyJoins) return undefined;
  return allOf(childrenOf(node).map((part) => piecesOf(childAt(cursor, part), isUnknown)))?.flat();
}

/** Keeps the known parts of the key, and finds a stand-in for each of the others. */
export function standInByParts(
  key: Cursor,
  isUnknown: (node: Expression) => boolean,
  loop: Cursor<For> | undefined,
  mayAddFields: boolean,
): StandIn | undefined {
  const pieces = piecesOf(key, isUnknown);
  if (!pieces) return undefined;
  const standIns = allOf(pieces.map((piece) => standInFor(piece, loop, mayAddFields)));
  if (!standIns) return undefined;
  const swaps = pieces.map((piece, at) => replacePiece(piece, standIns[at]?.text ?? ""));
  return { ...combined(standIns), text: spliced(key.node, swaps) };
}

/** In a template, a plain string takes the place of the whole interpolation. */
function replacePiece({ node, parent }: Cursor, text: string): TextEdit {
  const interpolation = { ...node, start: node.start - "${".length, end: node.end + "}".length };
  const isInterpolated = isKind(parent, "template") && /^\$\{[^]*\}$/.test(textOf(interpolation));
  return isInterpolated && /^"[\w-]*"$/.test(text)
    ? replace(interpolation, text.slice(1, -1))
    : replace(node, text);
}

function standInFor(
  piece: Cursor,
  mapLoop: Cursor<For> | undefined,
  mayAddFields: boolean,
): StandIn | undefined {
  const [variable, ...otherVariables] = descendantsOf(piece).filter((it) => loopOf(it));
  if (!variable) return standIn(quoted(namesFor(piece.node).short));
  if (variable.node !== rootOf(piece.node)) return byIndexKey(piece);
  const loop = loopOf(variable);
  if (!loop || otherVariables.length > 0) return undefined;
  const added = mayAddFields && addedField(piece, loop);
  if (added) return added;
  // The key of the map's own loop is enough by itself, so `byLoopKeys` handles that.
  return loop.node === mapLoop?.node ? undefined : iterationKey(loop);
}

/** `random_id.x[name].hex` is told apart by `name`. */
function byIndexKey(piece: Cursor): StandIn | undefined {
  const [key, ...others] = descendantsOf(piece).flatMap((it) =>
    isKind(it, "index") && it.node.key.kind !== "literal" ? [childAt(it, it.node.key)] : [],
  );
  return key && others.length === 0 && !holdsUnknown(key) ? standIn(print(key.node)) : undefined;
}

/**
 * The one object expression that makes every element of a list, through nested loops and `flatten`.
 */
function elementObject(list: Cursor): Cursor | undefined {
  const cursor = throughLocals(list);
  if (isKind(cursor, "object")) return cursor;
  const next =
    isKind(cursor, "for") && !cursor.node.key
      ? iterationsOf(cursor, cursor.node.value).find(holdsUnknown)
      : firstArgument(cursor, "flatten");
  return next && elementObject(next);
}

/** For `x.table`, adds an attribute `table_key` to the object that sets `table`. */
function addedField(piece: Cursor, loop: Cursor<For>): StandIn | undefined {
  const field = fieldAt(piece);
  const collection = collectionAt(loop);
  if (!field || !isKind(field.holder, "variable") || !isSequence(valueAt(collection)))
    return undefined;
  const object = elementObject(collection);
  if (object?.context.scope !== loop.context.scope) return undefined;
  const entry = entryNamed(object, field.name);
  const name = `${field.name.replace(/_(id|arn)$/, "")}_key`;
  if (!entry || entryNamed(object, name)) return undefined;
  const value = withoutParens(childAt(object, entry.value));
  if (rootOf(value.node).kind !== "variable") return undefined;
  const found = standInFor(value, undefined, false);
  if (!found) return undefined;
  const changes = [...found.changes, entryAfter(entry, `${name} = ${found.text}`)];
  return { ...found, text: `${loop.node.valueName}.${name}`, changes };
}
