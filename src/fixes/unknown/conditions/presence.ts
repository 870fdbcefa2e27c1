import { referencesIn } from "../../../config/references.ts";
import { repeaters, upstreamOf, type Dependency } from "../../../eval/dependencies.ts";
import { repeatingAttribute } from "../../../eval/resources/expansion.ts";
import type { Scope } from "../../../eval/scope.ts";
import { literalString, unwrap } from "../../../syntax/walk.ts";
import { hasUnknown, typeOf } from "../../../value/value.ts";
import { joined, not } from "../../edit/conditions.ts";
import {
  argumentsAt,
  blockAt,
  childAt,
  collectionOf,
  fieldAt,
  isCall,
  isKind,
  iterationsOf,
  nameIn,
  outputsAt,
  throughLocals,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { parsed } from "../../edit/text-edits.ts";
import { isAlwaysSet } from "../identifying-attributes.ts";
import { elementsAt, originsOf } from "../origins.ts";
import { grouped, written } from "../text.ts";
import type { Rewrite, UnknownTrace } from "../unknown-trace.ts";
import { argumentsFor, typeAndDefaultOf } from "../variable-arguments.ts";
import { flagInLiterals, flagInType, flagVariable } from "./flag-variables.ts";

/** The values that a test takes to mean "not set". */
export type Blanks = readonly (null | "")[];

/** A condition that the plan can decide, and that holds when a value is set. */
export interface Presence extends Rewrite {
  /** The input that was added to say so, which is null where a caller leaves it out. */
  readonly flag?: string;
}

const constant = (holds: boolean): Presence => ({ text: String(holds), changes: [] });

export function plainTest(subject: string, blanks: Blanks): string {
  return blanks.map((blank) => `${grouped(subject)} != ${JSON.stringify(blank)}`).join(" && ");
}

export function presenceOf(
  start: Cursor,
  blanks: Blanks,
  trace: UnknownTrace,
  test = plainTest(written(start.node), blanks),
): Presence | undefined {
  const cursor = throughLocals(start);
  const { node } = cursor;
  if (node.kind === "literal") return constant(!blanks.some((blank) => blank === node.value));
  if (node.kind === "template" && node.parts.some((part) => literalString(part)))
    return constant(true);
  if (isAlwaysSet(cursor)) return constant(true);
  if (!trace.isComputed(cursor)) return { text: test, changes: [] };
  const within = (it: Cursor): Presence | undefined => presenceOf(it, blanks, trace);
  if (node.kind === "conditional") {
    if (hasUnknown(valueAt(childAt(cursor, node.condition)))) return undefined;
    return either(
      written(node.condition),
      within(childAt(cursor, node.whenTrue)),
      within(childAt(cursor, node.whenFalse)),
    );
  }
  if (isKind(cursor, "call"))
    return presenceOfCall(
      cursor,
      blanks,
      trace,
      cursor.node === withoutParens(start).node ? test : plainTest(written(node), blanks),
    );
  if (nameIn(cursor, "var") !== undefined) return flagVariable(cursor, test, trace, within);
  // An instance of a resource is an object, and so is never blank.
  if (blockAt(node.kind === "index" ? childAt(cursor, node.source) : cursor)) return constant(true);
  const origins = originsOf(cursor).flatMap((it) =>
    outputsAt(it).length > 0 ? outputsAt(it) : [it],
  );
  const isSet = (it: Cursor): boolean =>
    it.node !== node && holdsForGood(within(it), it, cursor.context.scope);
  const [collection, field] = [collectionOf(cursor), fieldAt(cursor)];
  if (origins.every(isSet) || (collection && hasNoBlanks(collection, trace))) return constant(true);
  return field && (flagInType(field, false, test, trace, within) ?? flagInLiterals(field, within));
}

/** Whether no element can be null or empty, for any caller. */
export function hasNoBlanks(list: Cursor, trace: UnknownTrace): boolean {
  const cursor = throughLocals(list);
  const [variable, { scope }] = [nameIn(cursor, "var"), cursor.context];
  if (variable === undefined)
    return (
      elementsAt(cursor)?.every((it) => presenceOf(it, [null, ""], trace)?.text === "true") === true
    );
  const { initial } = typeAndDefaultOf(variable, scope);
  return (
    (!initial || written(initial) === "[]") &&
    argumentsFor(variable, scope, trace)?.every(
      (it) => it.cursor && hasNoBlanks(it.cursor, trace),
    ) === true
  );
}

/**
 * Whether a condition holds whatever the inputs of `reader` are. In a module that it calls,
 * constants may have settled it.
 */
function holdsForGood(presence: Presence | undefined, origin: Cursor, reader: Scope): boolean {
  const { scope } = origin.context;
  if (!presence || presence.text === "true") return presence !== undefined;
  const value =
    scope === reader || presence.changes.length > 0
      ? undefined
      : valueOfText(presence.text, origin);
  const condition = parsed(presence.text);
  if (value?.kind !== "bool" || !value.value || !condition) return false;
  const attribute = { ...condition, name: "", value: condition };
  const counted = referencesIn(condition).flatMap(
    ({ address }) => scope.module.resources.get(address)?.block ?? [],
  );
  const varies = ({ scope: at, attribute: { value: it } }: Dependency): boolean =>
    referencesIn(it).some(({ address }) =>
      (at === reader ? /^(var|terraform|each|count)\./ : /^terraform\./).test(address),
    );
  const isOnlyCounts = referencesIn(condition).length === counted.length;
  return ![...upstreamOf(scope, isOnlyCounts ? counted.flatMap(repeaters) : [attribute])].some(
    varies,
  );
}

const CANNOT_FAIL =
  /^(true|false|length\((?!var\.|local\.)[\w.-]+\) > 0|(var|local)\.[\w-]+ != \S+)$/;

function either(
  condition: string,
  whenTrue: Presence | undefined,
  whenFalse: Presence | undefined,
): Presence | undefined {
  if (!whenTrue || !whenFalse) return undefined;
  const [a, b] = [whenTrue.text, whenFalse.text];
  const choice = `${grouped(condition, "||")} ? ${grouped(a, "||")} : ${grouped(b, "||")}`;
  // Older releases evaluate both sides of `&&`, so what the condition guards must not be able to
  // fail.
  const text =
    a === b
      ? a
      : ![a, b].every((it) => CANNOT_FAIL.test(it))
        ? choice
        : b === "false"
          ? joined("&&", [condition, a])
          : a === "true"
            ? joined("||", [condition, b])
            : a === "false"
              ? joined("&&", [not(condition), b])
              : b === "true"
                ? joined("||", [not(condition), a])
                : choice;
  return { text, changes: [...whenTrue.changes, ...whenFalse.changes] };
}

/**
 * The idioms for an attribute of a resource that may have no instance, and calls that keep a value
 * set.
 */
function presenceOfCall(
  cursor: Cursor,
  blanks: Blanks,
  trace: UnknownTrace,
  test: string,
): Presence | undefined {
  const args = argumentsAt(cursor).map(withoutParens);
  const [first, second] = args;
  const within = (it: Cursor | undefined): Presence | undefined =>
    it && presenceOf(it, blanks, trace);
  if (isCall(cursor, "tostring", "lower", "upper", "trimspace", "nonsensitive"))
    return first && isAlwaysSet(first) ? constant(true) : undefined;
  if (
    isCall(cursor, "coalesce", "jsonencode") ||
    (isCall(cursor, "format") && /^[^%]/.test(literalString(first?.node) ?? ""))
  )
    return constant(true);
  if (isCall(cursor, "try") && first && args.length === 2) {
    const exists = existenceOf(first);
    if (exists !== undefined) return either(exists, within(first), within(second));
  }
  const name = isCall(cursor, "lookup") ? literalString(second?.node) : undefined;
  const field =
    first &&
    (name !== undefined
      ? { holder: first, name }
      : isCall(cursor, "try") && args.length === 2
        ? fieldAt(first)
        : undefined);
  if (field) return flagInType(field, true, test, trace, within);
  const padded =
    isCall(cursor, "element") &&
    isCall(first, "concat") &&
    first &&
    second &&
    written(second.node) === "0"
      ? argumentsAt(first)
      : [];
  const [list, padding] = isCall(cursor, "one")
    ? [first]
    : isCall(cursor, "join") && literalString(first?.node) === ""
      ? [second]
      : padded;
  if (!isKind(list, "splat") || !blockAt(childAt(list, list.node.source))) return undefined;
  const filler = padding && unwrap(padding.node);
  const otherwise = !padding
    ? constant(!blanks.includes(isCall(cursor, "one") ? null : ""))
    : filler?.kind === "tuple" && filler.items[0]
      ? within(childAt(padding, filler.items[0]))
      : undefined;
  return iterationsOf(list, list.node.each).some(isAlwaysSet)
    ? either(`length(${written(list.node.source)}) > 0`, constant(true), otherwise)
    : undefined;
}

/** When a reference to a resource, a module or one of their attributes succeeds. */
export function existenceOf(cursor: Cursor): string | undefined {
  const { node } = cursor;
  if (blockAt(cursor)) return "true";
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  const source = childAt(cursor, node.source);
  const block = blockAt(source);
  if (node.kind === "attribute")
    return block || (node.source.kind === "index" && blockAt(childAt(source, node.source.source)))
      ? existenceOf(source)
      : undefined;
  const mode = block && repeatingAttribute(block)?.name;
  if (mode !== "count" && mode !== "for_each") return undefined;
  const [instances, key] = [written(node.source), written(node.key)];
  const isString = typeOf(valueAt(childAt(cursor, node.key))).kind === "string";
  const test =
    mode === "count"
      ? `length(${instances}) > ${grouped(key, "+")}`
      : `contains(keys(${instances}), ${isString ? key : `tostring(${key})`})`;
  // A key that is null, or that cannot be worked out, failed quietly before.
  return node.key.kind === "literal" || key === "each.key" || key === "count.index"
    ? test
    : `try(${test}, false)`;
}
