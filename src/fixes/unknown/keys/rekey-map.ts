// Gives known keys to a map with unknown ones, in the way that suits how the map is written.

import { contains } from "../../../source/source-file.ts";
import type { Expression, For, ObjectExpression } from "../../../syntax/ast.ts";
import { isCallOf, literalString, unwrap } from "../../../syntax/walk.ts";
import { allOf } from "../../edit/all-of.ts";
import {
  argumentsAt,
  branchesAt,
  childAt,
  collectionAt,
  descendantsOf,
  holdsUnknown,
  isCall,
  isKind,
  iterationsOf,
  loopOf,
  typeAt,
  valueAt,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { argumentFor, nameIn } from "../../edit/definitions.ts";
import { callOf, edited, print } from "../../edit/expression-tree.ts";
import { objectKey } from "../../edit/quoting.ts";
import { replace, substitutions } from "../../edit/text-edits.ts";
import { labelsFor } from "../generated-names.ts";
import { onePerCall } from "../variable-arguments.ts";
import { standInByParts, rekeyLoop } from "./loop-key.ts";
import { rekeySet } from "./rekey-set.ts";
import {
  combined,
  otherUses,
  ownLocalAt,
  rekeyed,
  renamedTo,
  withoutSurroundings,
  type Rekeyed,
  type RekeyOptions,
} from "./rekeying.ts";

const IMPURE_CALL = /\b(uuid|timestamp|bcrypt)\(/;

export interface MapRekeyOptions extends RekeyOptions {
  /** The block uses each value whole, so that the values must gain no attribute. */
  readonly usesWhole: boolean;
}

export function rekeyMap(start: Cursor, options: MapRekeyOptions): Rekeyed | undefined {
  const cursor = withoutParens(start);
  const { node } = cursor;
  const everywhere = [cursor, ...options.trace.cursorsAt(node)];
  if (everywhere.every((it) => valueAt(it).kind !== "unknown")) return rekeyed([]);
  if (isKind(cursor, "object")) return rekeyObject(cursor);
  if (isKind(cursor, "for")) {
    const { key, grouped } = cursor.node;
    return key && !grouped ? rekeyForExpression(cursor, key, options) : undefined;
  }
  const local = ownLocalAt(cursor, options);
  if (local) return rekeyMap(local, options);
  if (nameIn(cursor, "var") !== undefined) return rekeyInCallers(cursor, options);
  return rekeyParts(cursor, options);
}

/** Rekeys each branch of a conditional, or each map of a `merge`. */
function rekeyParts(cursor: Cursor, options: MapRekeyOptions): Rekeyed | undefined {
  const parts = isKind(cursor, "conditional") ? branchesAt(cursor) : mergedMaps(cursor);
  const results = allOf(parts.map((part) => rekeyMap(part, options)));
  if (!results?.length) return undefined;
  const fromLoops = results.filter(
    ({ renamings, notes }) => notes.length > 0 || renamings.some((it) => it.node.kind === "for"),
  );
  // Keys from two loops could meet, and the later would win without a word.
  if (isKind(cursor, "call") && fromLoops.length > 1) return undefined;
  const filled = results.filter((_, at) => !isEmpty(parts[at]?.node));
  return { ...combined(results), oldKey: filled.length === 1 ? filled[0]?.oldKey : undefined };
}

/** The maps that a `merge` or a `tomap` is given. One stands for all those that a loop makes. */
function mergedMaps(cursor: Cursor): Cursor[] {
  if (isCall(cursor, "merge", "tomap")) return argumentsAt(cursor);
  const [list, ...others] = argumentsAt(cursor).map(withoutParens);
  if (!isCallOf(cursor.node, "merge") || others.length > 0 || !isKind(list, "for")) return [];
  return iterationsOf(list, list.node.value)
    .filter((it) => valueAt(it).kind === "unknown")
    .slice(0, 1);
}

const isEmpty = (node: Expression | undefined): boolean =>
  node?.kind === "object" && node.entries.length === 0;

function rekeyObject(object: Cursor<ObjectExpression>): Rekeyed | undefined {
  const { entries } = object.node;
  const keys = entries.map(({ key }) => key);
  const isUnknown = (node: Expression): boolean => holdsUnknown(childAt(object, node));
  const labels = labelsFor(keys, new Set(keys.map(literalString)), isUnknown);
  const results = allOf(
    keys.map((key, at) => {
      const label = labels[at];
      if (label === undefined) return rekeyed([]);
      if (!object.context.bindings)
        return rekeyed([replace(key, objectKey(label))], { renamings: renamedTo([key], [label]) });
      // Within a loop, a fixed name would be the same in every iteration.
      const standIn = standInByParts(childAt(object, key), isUnknown, undefined, false);
      if (!standIn) return undefined;
      return rekeyed([replace(key, standIn.text), ...standIn.changes], { notes: standIn.notes });
    }),
  );
  return results && combined(results);
}

function rekeyForExpression(
  loop: Cursor<For>,
  key: Expression,
  options: MapRekeyOptions,
): Rekeyed | undefined {
  const { node } = loop;
  // `{ for x in c : x => x }` is the set of `c`.
  const isSetAsMap = !node.filter && [key, node.value].every((it) => print(it) === node.valueName);
  if (isSetAsMap) {
    const result = rekeySet(collectionAt(loop), options);
    if (!result) return undefined;
    return withoutSurroundings(node, node.collection, { ...result, oldKey: (value) => value });
  }
  const result = rekeyLoop(loop, key, !options.usesWhole);
  return result && { ...result, oldKey: oldKeyOf(loop, key) };
}

/** For the text of a value and of each of its attributes, the steps that read it from the value. */
function pathsWithin(value: Expression): Map<string, string> {
  const paths = new Map([[print(value), ""]]);
  for (const entry of value.kind === "object" ? value.entries : []) {
    const name = literalString(entry.key) ?? "";
    if (/^[A-Za-z_]\w*$/.test(name)) paths.set(print(entry.value), `.${name}`);
  }
  return paths;
}

/** Works the old key out again from the value, if that holds all that the key was made of. */
function oldKeyOf(loop: Cursor<For>, key: Expression): Rekeyed["oldKey"] {
  const paths = pathsWithin(unwrap(loop.node.value));
  const held = substitutions(key, (node) =>
    node.kind === "literal" ? undefined : paths.get(print(node)),
  );
  const isHeld = (node: Expression): boolean => held.some(({ span }) => contains(span, node));
  const outerLoopVariables = descendantsOf(childAt(loop, key)).filter((it) => {
    const binder = loopOf(it)?.node;
    return binder !== undefined && binder.start < key.start;
  });
  if (!outerLoopVariables.every(({ node }) => isHeld(node))) return undefined;
  if (IMPURE_CALL.test(print(key))) return undefined;
  const isNumber = iterationsOf(loop, key).some((it) => typeAt(it).kind === "number");
  return (element) => {
    const reads = held.map(({ span, text }) => replace(span, element + text));
    const oldKey = edited(isHeld(key) ? key : unwrap(key), reads);
    return isNumber ? callOf("tostring", oldKey) : oldKey;
  };
}

/** If nothing else in the module reads the variable, its callers may pass other keys. */
function rekeyInCallers(cursor: Cursor, options: MapRekeyOptions): Rekeyed | undefined {
  if (otherUses(cursor, options).length > 0) return undefined;
  const { trace } = options;
  const { module } = cursor.context.scope;
  const name = nameIn(cursor, "var") ?? "";
  const scopes = trace.scopesOf(module).filter((it) => it.variable(name).kind === "unknown");
  const results = allOf(
    onePerCall(scopes).map((scope) => {
      const argument = argumentFor(scope, name);
      return argument && rekeyMap(argument, { ...options, editedTogether: [] });
    }),
  );
  if (!results) return undefined;
  // Only for a set that became a map does every caller's value give the old key.
  const wereSets = results.every(({ oldKey }) => oldKey && print(oldKey("value")) === "value");
  const keyIsValue = wereSets && trace.fixContext.callsOf(module)?.length === results.length;
  return { ...combined(results), oldKey: keyIsValue ? (value) => value : undefined };
}
