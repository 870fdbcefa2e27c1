import type { Scope } from "../../../eval/scope.ts";
import { attributeNamed } from "../../../syntax/walk.ts";
import { hasUnknown, mayHoldUnknown } from "../../../value/value.ts";
import {
  argumentFor,
  childAt,
  isCall,
  isKind,
  nameIn,
  valueAt,
  withParens,
  type Cursor,
  type FieldAccess,
} from "../../edit/cursor.ts";
import { insertAfter, insertBelow, type TextEdit } from "../../edit/text-edits.ts";
import { allOf, elementsAt, entryNamed, originsOf } from "../origins.ts";
import { entryAfter, startsItsLine, written } from "../text.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import { variablePathAt, wholeUses, type VariablePath } from "../variable-path.ts";
import type { Presence } from "./presence.ts";

type Ask = (cursor: Cursor) => Presence | undefined;

const flagFor = (name: string): string => `has_${name}`;

/** A caller that leaves the flag out gets the old test, and so plans as it did. */
function flagged(
  flag: string,
  test: string,
  changes: readonly (readonly TextEdit[] | undefined)[],
): Presence | undefined {
  const all = allOf(changes);
  return all && { text: `coalesce(${flag}, ${test})`, flag, changes: all.flat() };
}

function mayChangeInputs({ module, caller }: Scope, trace: UnknownTrace): boolean {
  return (
    caller !== undefined &&
    module.remote === undefined &&
    trace.fixContext.callsOf(module) !== undefined
  );
}

/** Adds a boolean variable beside `var.name`, and sets it in the calls that pass an unknown. */
export function flagVariable(
  cursor: Cursor,
  test: string,
  trace: UnknownTrace,
  ask: Ask,
): Presence | undefined {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const flag = flagFor(name);
  const [declaration, existing] = [
    scope.module.variables.get(name),
    scope.module.variables.get(flag),
  ];
  const fallback = existing && attributeNamed(existing, "default");
  if (
    !declaration ||
    !mayChangeInputs(scope, trace) ||
    (existing && (!fallback || written(fallback.value) !== "null"))
  )
    return undefined;
  const description = `Whether ${name} is set. Needed only when ${name} is not known until apply.`;
  const block = `\n\nvariable "${flag}" {\n  description = "${description}"\n  type        = bool\n  default     = null\n}`;
  const callers = new Map(
    trace
      .scopesOf(scope.module)
      .filter((it) => mayHoldUnknown(it.variable(name)))
      .map((it) => [it.caller?.call.block, it]),
  );
  const settings = [...callers].map(([call, it]) => {
    const argument = argumentFor(it, name);
    const presence = argument && ask(argument);
    if (!call || !presence || !startsItsLine(attributeNamed(call, name))) return undefined;
    return attributeNamed(call, flag)
      ? presence.changes
      : [
          ...presence.changes,
          insertBelow(argument.node, `${flag} = ${presence.flag ?? presence.text}`),
        ];
  });
  return flagged(`var.${flag}`, test, [
    existing ? [] : [insertAfter(declaration, block)],
    ...settings,
  ]);
}

/**
 * Whether one more attribute in a slot's objects could reach an argument, an output or a loop over
 * them.
 */
function wouldShow(part: VariablePath, from: Cursor): boolean {
  return wholeUses(part, from).some(({ cursor, isExact }) => {
    const { node, parent, block } = withParens(cursor);
    if (!parent) return isExact || attributeNamed(block, "for_each")?.value !== node;
    if (isKind(parent, "for")) return isExact && parent.node.collection === node;
    return (
      !isKind(parent, "binary") && !isCall(parent, "lookup", ...(isExact ? [] : ["length", "keys"]))
    );
  });
}

/**
 * Adds an optional boolean beside an attribute within a variable, and sets it where a caller writes
 * an unknown.
 */
export function flagInType(
  field: FieldAccess,
  isGuarded: boolean,
  test: string,
  trace: UnknownTrace,
  ask: Ask,
): Presence | undefined {
  const { holder, name } = field;
  const { scope } = holder.context;
  const [part, flag] = [variablePathAt(holder), flagFor(name)];
  const [attributes] = part?.type?.kind === "call" ? part.type.args : [];
  const [declared, existing] = [name, flag].map(
    (it) => attributes && entryNamed(childAt(holder, attributes), it),
  );
  if (
    !part ||
    (part.type && !declared) ||
    (existing && written(existing.value) !== "optional(bool)")
  )
    return undefined;
  if (!mayChangeInputs(scope, trace) || wouldShow(part, holder)) return undefined;
  const settings = trace
    .scopesOf(scope.module)
    .filter((it) => mayHoldUnknown(it.variable(part.variable)))
    .map((it) => {
      const argument = argumentFor(it, part.variable);
      const objects = argument && partsAt(argument, part.path);
      return (
        objects &&
        allOf(
          objects.map((object) =>
            flagInObject(object, name, (value) =>
              hasUnknown(valueAt(value)) ? ask(value) : "skip",
            ),
          ),
        )?.flat()
      );
    });
  const read = `${written(holder.node)}.${flag}`;
  const declaration =
    declared && !existing ? [entryAfter(declared, `${flag} = optional(bool)`)] : [];
  return flagged(isGuarded || !part.type ? `try(${read}, null)` : read, test, [
    declaration,
    ...settings,
  ]);
}

/** The written parts of a value at the end of a path, leaving out those that hold no unknown. */
function partsAt(cursor: Cursor, path: VariablePath["path"]): Cursor[] | undefined {
  const origins = originsOf(cursor).filter((it) => mayHoldUnknown(valueAt(it)));
  if (path.length === 0) return origins;
  const [name, ...rest] = path;
  const parts = origins.map((origin) => {
    const entry = name === undefined ? undefined : entryNamed(origin, name);
    return name === undefined
      ? elementsAt(origin)
      : entry
        ? [childAt(origin, entry.value)]
        : isKind(origin, "object")
          ? []
          : undefined;
  });
  return allOf(
    allOf(parts)
      ?.flat()
      .map((part) => partsAt(part, rest)) ?? [undefined],
  )?.flat();
}

function flagInObject(
  object: Cursor,
  name: string,
  ask: (cursor: Cursor) => Presence | "skip" | undefined,
): TextEdit[] | undefined {
  const entry = entryNamed(object, name);
  if (!entry) return isKind(object, "object") ? [] : undefined;
  const presence = ask(childAt(object, entry.value));
  if (presence === "skip" || !presence) return presence && [];
  const [existing, text] = [entryNamed(object, flagFor(name)), presence.flag ?? presence.text];
  if (existing) return written(existing.value) === text ? [...presence.changes] : undefined;
  return [...presence.changes, entryAfter(entry, `${flagFor(name)} = ${text}`)];
}

/** Adds a boolean beside an attribute in every object that a cursor can read it from. */
export function flagInLiterals(field: FieldAccess, ask: Ask): Presence | undefined {
  const objects = originsOf(field.holder);
  const isPlain = (object: Cursor): boolean =>
    !!entryNamed(object, field.name) && object.context.scope === field.holder.context.scope;
  // These objects have no fallback, so a flag that may be null is no use to them.
  const changes = objects.every(isPlain)
    ? allOf(objects.map((object) => flagInObject(object, field.name, (it) => withoutFlag(ask(it)))))
    : undefined;
  return (
    changes && {
      text: `${written(field.holder.node)}.${flagFor(field.name)}`,
      changes: changes.flat(),
    }
  );
}

const withoutFlag = (presence: Presence | undefined): Presence | undefined =>
  presence && { text: presence.text, changes: presence.changes };
