import { code } from "../../../support/wording.ts";
import type { Expression, For } from "../../../syntax/ast.ts";
import { unwrap } from "../../../syntax/walk.ts";
import { elementsOf, hasUnknown, isSequence, typeOf, type Value } from "../../../value/value.ts";
import { areUnique } from "../../duplicates/wider-keys.ts";
import {
  argumentsAt,
  childAt,
  descendantsOf,
  fieldAt,
  isCall,
  isKind,
  iterationsOf,
  loopOf,
  rootOf,
  throughLocals,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { quoted, type TextEdit } from "../../edit/text-edits.ts";
import { namesFor } from "../generated-names.ts";
import { willDiffer } from "../identifying-attributes.ts";
import { allOf, entryNamed } from "../origins.ts";
import { entryAfter, written } from "../text.ts";
import {
  BY_POSITION,
  combined,
  keyOfLoop,
  setAsList,
  split,
  type Rekeyed,
  type RekeyOptions,
} from "./rekeying.ts";

/** Known text that tells the same elements apart as an unknown does. */
interface StandIn extends Rekeyed {
  readonly text: string;
  /** The name given to the key of the loop that makes the map. */
  readonly keyName?: string;
}

const standIn = (
  text: string,
  changes: readonly TextEdit[] = [],
  notes: readonly string[] = [],
): StandIn => ({
  text,
  changes,
  notes,
  renamings: [],
});

/**
 * Replaces the key of an object `for`. With `mayAddFields`, the objects that it loops over may gain
 * an attribute.
 */
export function rekeyLoop(
  loop: Cursor<For>,
  key: Expression,
  options: RekeyOptions,
  mayAddFields: boolean,
): Rekeyed | undefined {
  const sample = iterationsOf(loop, key).find((it) => hasUnknown(valueAt(it)));
  if (!sample) return undefined;
  const isUnknown = (node: Expression): boolean =>
    iterationsOf(loop, node).some((it) => hasUnknown(valueAt(it)));
  const result =
    configuredName(loop, key) ??
    partByPart(sample, isUnknown, loop, mayAddFields) ??
    byLoopKeys(loop);
  if (!result) return overList(loop, key, options);
  const pairs = (cursor: Cursor): [Value, Value | undefined][] =>
    iterationsOf(
      { ...cursor, node: { ...loop.node, keyName: result.keyName ?? loop.node.keyName } },
      key,
    ).map((it) => [valueAt(it), valueOfText(result.text, it)]);
  return {
    changes: [...result.changes, { span: key, text: result.text }],
    notes: result.notes,
    renamings: [{ node: loop.node, pairs }],
  };
}

/** A loop over a set variable has no keys to take until that is a list. */
function overList(loop: Cursor<For>, key: Expression, options: RekeyOptions): Rekeyed | undefined {
  const collection = childAt(loop, loop.node.collection);
  const asList =
    loopsAround(loop).length === 1 && loop.node.keyName === undefined && willDiffer(collection)
      ? setAsList(collection, options)
      : undefined;
  const { name, changes } = keyOfLoop(loop, "index");
  return (
    asList && { ...asList, changes: [...asList.changes, ...changes, { span: key, text: name }] }
  );
}

const kindOfCollection = (loop: Cursor<For>): string =>
  typeOf(valueAt(childAt(loop, loop.node.collection))).kind;

/** `x.name` for `x.id`, over a list, where there are no keys to take. */
function configuredName(loop: Cursor<For>, key: Expression): StandIn | undefined {
  const field = fieldAt(withoutParens(childAt(loop, key)));
  const isOwn = field && loopOf(field.holder)?.node === loop.node && loopsAround(loop).length === 1;
  if (
    !isOwn ||
    !["id", "arn", "self_link"].includes(field.name) ||
    ["map", "object"].includes(kindOfCollection(loop))
  )
    return undefined;
  const text = `${loop.node.valueName}.name`;
  const names = iterationsOf(loop, key)
    .map((it) => valueOfText(text, it))
    .map((name) => (name?.kind === "string" ? name.value : undefined));
  return areUnique(names)
    ? standIn(text, [], [`Each ${code("name")} must differ from the others.`])
    : undefined;
}

/** The loops whose iterations a cursor is evaluated in, outermost first, itself included. */
function loopsAround(loop: Cursor<For>): Cursor<For>[] {
  const loops = [loop];
  for (let child: Cursor = loop; child.parent; child = child.parent) {
    if (isKind(child.parent, "for") && child.node !== child.parent.node.collection)
      loops.unshift(child.parent);
  }
  return loops;
}

/** What tells one iteration of a loop from another. */
function roundOf(loop: Cursor<For>, isAlone = false): StandIn | undefined {
  const collection = valueAt(childAt(loop, loop.node.collection));
  const kind = kindOfCollection(loop);
  if (kind === "set")
    return elementsOf(collection).every((item) => item.kind === "string")
      ? standIn(loop.node.valueName)
      : undefined;
  const isList = kind === "list" || kind === "tuple";
  const { name, changes } = keyOfLoop(
    loop,
    `${isAlone ? "" : `${loop.node.valueName}_`}${isList ? "index" : "key"}`,
  );
  return { ...standIn(name, changes, isList ? [BY_POSITION] : []), keyName: name };
}

function byLoopKeys(loop: Cursor<For>): StandIn | undefined {
  const parts = allOf(loopsAround(loop).map((it, _, all) => roundOf(it, all.length === 1)));
  if (!parts) return undefined;
  const text =
    parts.length === 1
      ? parts.map((it) => it.text).join("")
      : `"${parts.map((it) => `\${${it.text}}`).join("/")}"`;
  return { ...combined(parts), text, keyName: parts.at(-1)?.keyName };
}

/** The unknown pieces of a key that is only put together from them. */
function piecesOf(cursor: Cursor, isUnknown: (node: Expression) => boolean): Cursor[] | undefined {
  const { node } = cursor;
  if (!isUnknown(node)) return [];
  if (rootOf(node).kind === "variable") return [cursor];
  const parts =
    node.kind === "wrapped"
      ? [node.inner]
      : node.kind === "template"
        ? node.parts
        : node.kind === "tuple"
          ? node.items
          : isCall(cursor, "join", "format", "lower", "tostring")
            ? argumentsAt(cursor).map((it) => it.node)
            : undefined;
  return parts && allOf(parts.map((part) => piecesOf(childAt(cursor, part), isUnknown)))?.flat();
}

/** Keeps the known parts of the key, and finds a stand-in for each of the others. */
export function partByPart(
  key: Cursor,
  isUnknown: (node: Expression) => boolean,
  loop: Cursor<For> | undefined,
  mayAddFields: boolean,
): StandIn | undefined {
  const pieces = piecesOf(key, isUnknown);
  const standIns = pieces && allOf(pieces.map((piece) => standInFor(piece, loop, mayAddFields)));
  if (!pieces || !standIns) return undefined;
  const swaps = pieces.map(({ node, parent }, at): TextEdit => {
    const text = standIns[at]?.text ?? "";
    const isInterpolated =
      parent?.node.kind === "template" &&
      /^\$\{[^]*\}$/.test(node.file.text.slice(node.start - 2, node.end + 1));
    return isInterpolated && /^"[\w-]*"$/.test(text)
      ? { span: { ...node, start: node.start - 2, end: node.end + 1 }, text: text.slice(1, -1) }
      : { span: node, text };
  });
  return { ...combined(standIns), text: split(key.node, swaps).text };
}

function standInFor(
  piece: Cursor,
  maker: Cursor<For> | undefined,
  mayAddFields: boolean,
): StandIn | undefined {
  const variables = descendantsOf(piece).filter((it) => loopOf(it));
  const [variable] = variables;
  if (!variable) return standIn(quoted(namesFor(piece.node)[0]));
  const loop = loopOf(variable);
  if (variable.node === rootOf(piece.node)) {
    if (!loop || variables.length > 1) return undefined;
    const added = mayAddFields ? addedField(piece, loop) : undefined;
    // The key of the map's own loop is enough by itself.
    return added ?? (loop.node === maker?.node ? undefined : roundOf(loop));
  }
  // `random_id.x[name].hex` is told apart by `name`.
  const keys = descendantsOf(piece).flatMap((it) =>
    isKind(it, "index") && it.node.key.kind !== "literal" ? [childAt(it, it.node.key)] : [],
  );
  const [only] = keys;
  return only && keys.length === 1 && !hasUnknown(valueAt(only))
    ? standIn(written(only.node))
    : undefined;
}

/**
 * The one object expression that makes every element of a list, through nested loops and `flatten`.
 */
function makerOf(start: Cursor): Cursor | undefined {
  const cursor = throughLocals(start);
  const [flattened] = isCall(cursor, "flatten") ? argumentsAt(cursor) : [];
  const next =
    flattened ??
    (isKind(cursor, "for") && !cursor.node.key
      ? iterationsOf(cursor, cursor.node.value).find((it) => hasUnknown(valueAt(it)))
      : undefined);
  return next ? makerOf(next) : isKind(cursor, "object") ? cursor : undefined;
}

/** For `x.table`, an attribute `table_key` that is set where `table` is. */
function addedField(piece: Cursor, loop: Cursor<For>): StandIn | undefined {
  const field = fieldAt(piece);
  const collection = childAt(loop, loop.node.collection);
  const object =
    field && isKind(field.holder, "variable") && isSequence(valueAt(collection))
      ? makerOf(collection)
      : undefined;
  const entry = field && object && entryNamed(object, field.name);
  const name = `${field?.name.replace(/_(id|arn)$/, "") ?? ""}_key`;
  const isTraversal = entry && rootOf(unwrap(entry.value)).kind === "variable";
  if (!isTraversal || entryNamed(object, name) || object.context.scope !== loop.context.scope)
    return undefined;
  const found = standInFor(withoutParens(childAt(object, entry.value)), undefined, false);
  return (
    found && {
      ...found,
      text: `${loop.node.valueName}.${name}`,
      changes: [...found.changes, entryAfter(entry, `${name} = ${found.text}`)],
    }
  );
}
