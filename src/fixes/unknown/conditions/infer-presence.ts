// Works out from the way a value is written when it will be set.

import { referencesIn } from "../../../config/references.ts";
import { repeaters, upstreamOf, type Dependency } from "../../../eval/dependencies.ts";
import type { Scope } from "../../../eval/scope.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { literalString, unwrap } from "../../../syntax/walk.ts";
import {
  argumentsAt,
  branchesAt,
  childAt,
  holdsUnknown,
  isCall,
  isKind,
  iterationsOf,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import {
  blockAt,
  collectionOf,
  fieldAt,
  nameIn,
  outputsAt,
  throughLocals,
  withoutIndex,
} from "../../edit/definitions.ts";
import { binary, callOf, print } from "../../edit/expression-tree.ts";
import { parsed } from "../../edit/text-edits.ts";
import { isAlwaysSet } from "../identifying-attributes.ts";
import { elementsAt, originsOf } from "../origins.ts";
import type { UnknownTrace } from "../unknown-trace.ts";
import { argumentsFor, typeAndDefaultOf } from "../variable-arguments.ts";
import { flagInLiterals, flagInType, flagVariable } from "./flag-variables.ts";
import {
  ALWAYS_SET,
  either,
  existenceOf,
  isCertain,
  NEVER_SET,
  plainTest,
  type Blanks,
  type Presence,
  type PresenceQuery,
} from "./presence.ts";

/**
 * `test` is how the author asks whether the value is set. It is kept where the plan can decide it.
 */
export function presenceOf(
  start: Cursor,
  blanks: Blanks,
  trace: UnknownTrace,
  test = plainTest(start.node, blanks),
): Presence | undefined {
  const cursor = throughLocals(start);
  const { node } = cursor;
  if (node.kind === "literal")
    return blanks.some((blank) => blank === node.value) ? NEVER_SET : ALWAYS_SET;
  if (node.kind === "template" && node.parts.some((part) => literalString(part))) return ALWAYS_SET;
  if (isAlwaysSet(cursor)) return ALWAYS_SET;
  if (!trace.isComputed(cursor)) return { condition: test, changes: [] };

  const query: PresenceQuery = { trace, blanks, test, ask: (it) => presenceOf(it, blanks, trace) };
  if (isKind(cursor, "conditional")) {
    const { condition } = cursor.node;
    if (holdsUnknown(childAt(cursor, condition))) return undefined;
    const [whenTrue, whenFalse] = branchesAt(cursor).map(query.ask);
    return either(condition, whenTrue, whenFalse);
  }
  if (node.kind !== "call") return presenceOfReference(cursor, query);
  // The author's test of a local would refer to itself inside that local.
  const isInLocal = node !== unwrap(start.node);
  return presenceOfCall(cursor, isInLocal ? { ...query, test: plainTest(node, blanks) } : query);
}

function presenceOfReference(cursor: Cursor, query: PresenceQuery): Presence | undefined {
  if (nameIn(cursor, "var") !== undefined) return flagVariable(cursor, query);
  // An instance of a resource is an object, and so is never blank.
  if (blockAt(withoutIndex(cursor))) return ALWAYS_SET;
  const origins = originsOf(cursor).flatMap((origin) => {
    const outputs = outputsAt(origin);
    return outputs.length > 0 ? outputs : [origin];
  });
  const isSet = (origin: Cursor): boolean =>
    origin.node !== cursor.node &&
    holdsForAnyInput(query.ask(origin), origin, cursor.context.scope);
  if (origins.every(isSet)) return ALWAYS_SET;
  const collection = collectionOf(cursor);
  if (collection && hasNoBlanks(collection, query.trace)) return ALWAYS_SET;
  const field = fieldAt(cursor);
  return field && (flagInType(field, false, query) ?? flagInLiterals(field, query));
}

/** Whether a value can be neither null nor empty, for any caller. */
export function isNeverBlank(cursor: Cursor, trace: UnknownTrace): boolean {
  return isCertain(presenceOf(cursor, [null, ""], trace));
}

/** Whether no element can be null or empty, for any caller. */
export function hasNoBlanks(list: Cursor, trace: UnknownTrace): boolean {
  const cursor = throughLocals(list);
  const variable = nameIn(cursor, "var");
  if (variable === undefined)
    return elementsAt(cursor)?.every((it) => isNeverBlank(it, trace)) ?? false;
  const { scope } = cursor.context;
  const { defaultValue } = typeAndDefaultOf(variable, scope);
  if (defaultValue && print(defaultValue) !== "[]") return false;
  const passed = argumentsFor(variable, scope, trace);
  return passed?.every((it) => it.cursor && hasNoBlanks(it.cursor, trace)) ?? false;
}

/**
 * Whether a condition holds whatever the inputs of `reader` are. In a module that it calls,
 * constants may have settled it.
 */
function holdsForAnyInput(presence: Presence | undefined, origin: Cursor, reader: Scope): boolean {
  if (isCertain(presence)) return true;
  const { scope } = origin.context;
  if (!presence || scope === reader || presence.changes.length > 0) return false;
  const text = print(presence.condition);
  const value = valueOfText(text, origin);
  if (value?.kind !== "bool" || !value.value) return false;
  const condition = parsed(text);
  return condition !== undefined && isConstantFor(reader, condition, scope);
}

/** Whether a condition in `scope` depends on no workspace, and on no input or key of `reader`. */
function isConstantFor(reader: Scope, condition: Expression, scope: Scope): boolean {
  const references = referencesIn(condition);
  const resources = references.flatMap(({ address }) => scope.module.resources.get(address) ?? []);
  // A condition that names only resources counts their instances, and reads none of their
  // arguments.
  const inputs =
    resources.length === references.length
      ? resources.flatMap(({ block }) => repeaters(block))
      : [{ ...condition, name: "", value: condition }];
  const varies = (dependency: Dependency): boolean => {
    const varying = dependency.scope === reader ? /^(var|terraform|each|count)\./ : /^terraform\./;
    return referencesIn(dependency.attribute.value).some(({ address }) => varying.test(address));
  };
  return ![...upstreamOf(scope, inputs)].some(varies);
}

function presenceOfCall(call: Cursor, query: PresenceQuery): Presence | undefined {
  const args = argumentsAt(call).map(withoutParens);
  const [first, second] = args;
  if (isCall(call, "coalesce", "jsonencode")) return ALWAYS_SET;
  if (!first) return undefined;
  if (isCall(call, "tostring", "lower", "upper", "trimspace", "nonsensitive"))
    return isAlwaysSet(first) ? ALWAYS_SET : undefined;
  if (isCall(call, "format")) return startsWithText(first.node) ? ALWAYS_SET : undefined;
  if (isCall(call, "try") && second && args.length === 2)
    return presenceOfTry(first, second, query);
  if (!isCall(call, "lookup")) return presenceOfOptionalInstance(call, query);
  const name = literalString(second?.node);
  return name === undefined ? undefined : flagInType({ holder: first, name }, true, query);
}

const startsWithText = (format: Expression): boolean => /^[^%]/.test(literalString(format) ?? "");

function presenceOfTry(
  attempt: Cursor,
  fallback: Cursor,
  query: PresenceQuery,
): Presence | undefined {
  const exists = existenceOf(attempt);
  if (exists) return either(exists, query.ask(attempt), query.ask(fallback));
  const field = fieldAt(attempt);
  return field && flagInType(field, true, query);
}

/**
 * Handles the three idioms for an attribute of a resource that may have no instance:
 * `one(x[*].id)`, `join("", x[*].id)` and `element(concat(x[*].id, [""]), 0)`.
 */
function presenceOfOptionalInstance(
  call: Cursor,
  { blanks, ask }: PresenceQuery,
): Presence | undefined {
  const [first, second] = argumentsAt(call).map(withoutParens);
  const fallingBackTo = (value: null | ""): Presence =>
    blanks.includes(value) ? NEVER_SET : ALWAYS_SET;
  if (isCall(call, "one")) return presenceOfSplat(first, () => fallingBackTo(null));
  if (!first || !second) return undefined;
  if (isCall(call, "join") && literalString(first.node) === "")
    return presenceOfSplat(second, () => fallingBackTo(""));
  if (!isCall(call, "element") || !isCall(first, "concat") || print(second.node) !== "0")
    return undefined;
  const [list, padding] = argumentsAt(first);
  return presenceOfSplat(list, () => {
    if (!padding) return fallingBackTo("");
    const filler = unwrap(padding.node);
    const [item] = filler.kind === "tuple" ? filler.items : [];
    return item && ask(childAt(padding, item));
  });
}

function presenceOfSplat(
  list: Cursor | undefined,
  withNoInstance: () => Presence | undefined,
): Presence | undefined {
  if (!isKind(list, "splat") || !blockAt(childAt(list, list.node.source))) return undefined;
  if (!iterationsOf(list, list.node.each).some(isAlwaysSet)) return undefined;
  const hasInstance = binary(callOf("length", list.node.source), ">", "0");
  return either(hasInstance, ALWAYS_SET, withNoInstance());
}
