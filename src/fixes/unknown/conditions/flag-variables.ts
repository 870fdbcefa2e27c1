// Adds a boolean `has_x` beside an unknown `x`, through which whoever passes `x` says whether it is
// set.

import type { Scope } from "../../../eval/scope.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { attributeNamed } from "../../../syntax/walk.ts";
import { mayHoldUnknown } from "../../../value/value.ts";
import { allOf } from "../../edit/all-of.ts";
import {
  childAt,
  holdsUnknown,
  isCall,
  isKind,
  valueAt,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { argumentFor, nameIn, type FieldAccess } from "../../edit/definitions.ts";
import { callOf, print, type ExpressionTree } from "../../edit/expression-tree.ts";
import {
  entryAfter,
  insertAfter,
  insertBelow,
  startsItsLine,
  type TextEdit,
} from "../../edit/text-edits.ts";
import { elementsAt, entryNamed, originsOf } from "../origins.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import { onePerCall, typeAndDefaultOf } from "../variable-arguments.ts";
import { variablePathAt, wholeUses, type VariablePath } from "../variable-path.ts";
import type { Presence, PresenceQuery } from "./presence.ts";

const flagFor = (name: string): string => `has_${name}`;

/** A caller that leaves the flag out gets the old test, and so plans as it did. */
function presenceByFlag(
  flag: string,
  test: ExpressionTree,
  parts: readonly (readonly TextEdit[] | undefined)[],
): Presence | undefined {
  const changes = allOf(parts)?.flat();
  return changes && { condition: callOf("coalesce", flag, test), flag, changes };
}

const flagDeclaration = (name: string): string => `variable "${flagFor(name)}" {
  description = "Whether ${name} is set. Needed only when ${name} is not known until apply."
  type        = bool
  default     = null
}`;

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
  { trace, test, ask }: PresenceQuery,
): Presence | undefined {
  const { scope } = cursor.context;
  const name = nameIn(cursor, "var") ?? "";
  const flag = flagFor(name);
  const declaration = scope.module.variables.get(name);
  if (!declaration || !mayChangeInputs(scope, trace)) return undefined;
  const isDeclared = scope.module.variables.has(flag);
  const { defaultValue } = typeAndDefaultOf(flag, scope);
  if (isDeclared && (!defaultValue || print(defaultValue) !== "null")) return undefined;

  const scopes = trace.scopesOf(scope.module).filter((it) => mayHoldUnknown(it.variable(name)));
  const settings = onePerCall(scopes).map((it) => {
    const argument = argumentFor(it, name);
    const presence = argument && ask(argument);
    if (!presence || !startsItsLine(argument.attribute)) return undefined;
    if (attributeNamed(argument.block, flag)) return presence.changes;
    const setting = `${flag} = ${print(presence.flag ?? presence.condition)}`;
    return [...presence.changes, insertBelow(argument.node, setting)];
  });
  const added = isDeclared ? [] : [insertAfter(declaration, `\n\n${flagDeclaration(name)}`)];
  return presenceByFlag(`var.${flag}`, test, [added, ...settings]);
}

/**
 * Whether one more attribute in a variable's objects could reach an argument, an output or a loop
 * over them.
 */
function wouldFlagBeSeen(part: VariablePath, from: Cursor): boolean {
  return wholeUses(part, from).some(({ cursor, isExact }) => {
    const { node, parent, block } = withParens(cursor);
    if (!parent) return isExact || attributeNamed(block, "for_each")?.value !== node;
    if (isKind(parent, "for")) return isExact && parent.node.collection === node;
    if (isKind(parent, "binary") || isCall(parent, "lookup")) return false;
    return isExact || !isCall(parent, "length", "keys");
  });
}

/**
 * Adds an optional boolean beside an attribute within a variable, and sets it where a caller writes
 * an unknown. `isGuarded` says that the attribute is read with `try` or `lookup`.
 */
export function flagInType(
  { holder, name }: FieldAccess,
  isGuarded: boolean,
  { trace, test, ask }: PresenceQuery,
): Presence | undefined {
  const { scope } = holder.context;
  const part = variablePathAt(holder);
  const declaration = part && declareInType(part.type, holder, name);
  if (!declaration || !mayChangeInputs(scope, trace)) return undefined;
  if (wouldFlagBeSeen(part, holder)) return undefined;
  const setFlag = (object: Cursor): TextEdit[] | undefined => {
    const entry = entryNamed(object, name);
    if (!entry) return isKind(object, "object") ? [] : undefined;
    const value = childAt(object, entry.value);
    if (!holdsUnknown(value)) return [];
    const presence = ask(value);
    if (!presence) return undefined;
    return flagInObject(object, name, presence.flag ?? presence.condition, presence.changes);
  };
  const settings = trace
    .scopesOf(scope.module)
    .filter((it) => mayHoldUnknown(it.variable(part.variable)))
    .map((it) => {
      const argument = argumentFor(it, part.variable);
      const objects = argument && partsAt(argument, part.path);
      return objects && allOf(objects.map(setFlag))?.flat();
    });
  const read = `${print(holder.node)}.${flagFor(name)}`;
  const flag = isGuarded || !part.type ? `try(${read}, null)` : read;
  return presenceByFlag(flag, test, [declaration, ...settings]);
}

/** Declares an attribute's flag in an object type. A variable of any type needs no declaration. */
function declareInType(
  type: Expression | undefined,
  holder: Cursor,
  name: string,
): TextEdit[] | undefined {
  if (!type) return [];
  if (type.kind !== "call" || !type.args[0]) return undefined;
  return flagInObject(childAt(holder, type.args[0]), name, "optional(bool)", []);
}

/** The written parts of a value at the end of a path, leaving out those that hold no unknown. */
function partsAt(cursor: Cursor, path: VariablePath["path"]): Cursor[] | undefined {
  const origins = originsOf(cursor).filter((it) => mayHoldUnknown(valueAt(it)));
  if (path.length === 0) return origins;
  const [name, ...rest] = path;
  const step = (origin: Cursor): Cursor[] | undefined => {
    if (name === undefined) return elementsAt(origin);
    const entry = entryNamed(origin, name);
    if (entry) return [childAt(origin, entry.value)];
    return isKind(origin, "object") ? [] : undefined;
  };
  const parts = allOf(origins.map(step))?.flat();
  return parts && allOf(parts.map((part) => partsAt(part, rest)))?.flat();
}

/** Writes the flag after the entry `name`, unless the object has it already with another value. */
function flagInObject(
  object: Cursor,
  name: string,
  value: ExpressionTree,
  otherChanges: readonly TextEdit[],
): TextEdit[] | undefined {
  const entry = entryNamed(object, name);
  const existing = entryNamed(object, flagFor(name));
  if (!entry) return undefined;
  if (existing) return print(existing.value) === print(value) ? [...otherChanges] : undefined;
  return [...otherChanges, entryAfter(entry, `${flagFor(name)} = ${print(value)}`)];
}

/** Adds a boolean beside an attribute in every object that it can be read from. */
export function flagInLiterals(
  { holder, name }: FieldAccess,
  { ask }: PresenceQuery,
): Presence | undefined {
  const objects = originsOf(holder);
  if (objects.some(({ context }) => context.scope !== holder.context.scope)) return undefined;
  const settings = objects.map((object) => {
    const entry = entryNamed(object, name);
    const presence = entry && ask(childAt(object, entry.value));
    // These objects have no fallback, so a flag that may be null is no use to them.
    return presence && flagInObject(object, name, presence.condition, presence.changes);
  });
  const changes = allOf(settings)?.flat();
  return changes && { condition: `${print(holder.node)}.${flagFor(name)}`, changes };
}
