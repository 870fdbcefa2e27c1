import { referencesIn } from "../../config/references.ts";
import { repeaters, upstreamOf, type Dependency } from "../../eval/dependencies.ts";
import { repeatingAttribute } from "../../eval/resources/expansion.ts";
import type { Scope } from "../../eval/scope.ts";
import { literalString, unwrap } from "../../syntax/walk.ts";
import { hasUnknown, typeOf } from "../../value/value.ts";
import { parsed } from "../edit/text-edits.ts";
import { isAlwaysSet } from "./always-set.ts";
import { argumentsFor, declarationOf } from "./callers.ts";
import type { Fault, Rewrite } from "./fault.ts";
import { flagInLiterals, flagInType, flagVariable } from "./flag-variables.ts";
import { joined, not } from "./logic.ts";
import { elementsAt, originsOf } from "./origins.ts";
import {
  argumentsAt,
  bare,
  blockAt,
  collectionOf,
  fieldAt,
  inner,
  is,
  isCall,
  nameIn,
  outputsAt,
  rounds,
  throughLocals,
  valueAt,
  valueOfText,
  type Point,
} from "../edit/expression-cursor.ts";
import { grouped, written } from "./text.ts";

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
  start: Point,
  blanks: Blanks,
  fault: Fault,
  test = plainTest(written(start.node), blanks),
): Presence | undefined {
  const point = throughLocals(start);
  const { node } = point;
  if (node.kind === "literal") return constant(!blanks.some((blank) => blank === node.value));
  if (node.kind === "template" && node.parts.some((part) => literalString(part)))
    return constant(true);
  if (isAlwaysSet(point)) return constant(true);
  if (!fault.isComputed(point)) return { text: test, changes: [] };
  const within = (it: Point): Presence | undefined => presenceOf(it, blanks, fault);
  if (node.kind === "conditional") {
    if (hasUnknown(valueAt(inner(point, node.condition)))) return undefined;
    return either(
      written(node.condition),
      within(inner(point, node.whenTrue)),
      within(inner(point, node.whenFalse)),
    );
  }
  if (is(point, "call"))
    return presenceOfCall(
      point,
      blanks,
      fault,
      point.node === bare(start).node ? test : plainTest(written(node), blanks),
    );
  if (nameIn(point, "var") !== undefined) return flagVariable(point, test, fault, within);
  // An instance of a resource is an object, and so is never blank.
  if (blockAt(node.kind === "index" ? inner(point, node.source) : point)) return constant(true);
  const origins = originsOf(point).flatMap((it) =>
    outputsAt(it).length > 0 ? outputsAt(it) : [it],
  );
  const isSet = (it: Point): boolean =>
    it.node !== node && holdsForGood(within(it), it, point.context.scope);
  const [collection, field] = [collectionOf(point), fieldAt(point)];
  if (origins.every(isSet) || (collection && hasNoBlanks(collection, fault))) return constant(true);
  return field && (flagInType(field, false, test, fault, within) ?? flagInLiterals(field, within));
}

/** Whether no element can be null or empty, for any caller. */
export function hasNoBlanks(list: Point, fault: Fault): boolean {
  const point = throughLocals(list);
  const [variable, { scope }] = [nameIn(point, "var"), point.context];
  if (variable === undefined)
    return (
      elementsAt(point)?.every((it) => presenceOf(it, [null, ""], fault)?.text === "true") === true
    );
  const { initial } = declarationOf(variable, scope);
  return (
    (!initial || written(initial) === "[]") &&
    argumentsFor(variable, scope, fault)?.every(
      (it) => it.point && hasNoBlanks(it.point, fault),
    ) === true
  );
}

/** Whether a condition holds whatever the inputs of `reader` are. In a module that it calls, constants may have settled it. */
function holdsForGood(presence: Presence | undefined, origin: Point, reader: Scope): boolean {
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
  // Older releases evaluate both sides of `&&`, so what the condition guards must not be able to fail.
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

/** The idioms for an attribute of a resource that may have no instance, and calls that keep a value set. */
function presenceOfCall(
  point: Point,
  blanks: Blanks,
  fault: Fault,
  test: string,
): Presence | undefined {
  const args = argumentsAt(point).map(bare);
  const [first, second] = args;
  const within = (it: Point | undefined): Presence | undefined =>
    it && presenceOf(it, blanks, fault);
  if (isCall(point, "tostring", "lower", "upper", "trimspace", "nonsensitive"))
    return first && isAlwaysSet(first) ? constant(true) : undefined;
  if (
    isCall(point, "coalesce", "jsonencode") ||
    (isCall(point, "format") && /^[^%]/.test(literalString(first?.node) ?? ""))
  )
    return constant(true);
  if (isCall(point, "try") && first && args.length === 2) {
    const exists = existenceOf(first);
    if (exists !== undefined) return either(exists, within(first), within(second));
  }
  const name = isCall(point, "lookup") ? literalString(second?.node) : undefined;
  const field =
    first &&
    (name !== undefined
      ? { holder: first, name }
      : isCall(point, "try") && args.length === 2
        ? fieldAt(first)
        : undefined);
  if (field) return flagInType(field, true, test, fault, within);
  const padded =
    isCall(point, "element") &&
    isCall(first, "concat") &&
    first &&
    second &&
    written(second.node) === "0"
      ? argumentsAt(first)
      : [];
  const [list, padding] = isCall(point, "one")
    ? [first]
    : isCall(point, "join") && literalString(first?.node) === ""
      ? [second]
      : padded;
  if (!is(list, "splat") || !blockAt(inner(list, list.node.source))) return undefined;
  const filler = padding && unwrap(padding.node);
  const otherwise = !padding
    ? constant(!blanks.includes(isCall(point, "one") ? null : ""))
    : filler?.kind === "tuple" && filler.items[0]
      ? within(inner(padding, filler.items[0]))
      : undefined;
  return rounds(list, list.node.each).some(isAlwaysSet)
    ? either(`length(${written(list.node.source)}) > 0`, constant(true), otherwise)
    : undefined;
}

/** When a reference to a resource, a module or one of their attributes succeeds. */
export function existenceOf(point: Point): string | undefined {
  const { node } = point;
  if (blockAt(point)) return "true";
  if (node.kind !== "attribute" && node.kind !== "index") return undefined;
  const source = inner(point, node.source);
  const block = blockAt(source);
  if (node.kind === "attribute")
    return block || (node.source.kind === "index" && blockAt(inner(source, node.source.source)))
      ? existenceOf(source)
      : undefined;
  const mode = block && repeatingAttribute(block)?.name;
  if (mode !== "count" && mode !== "for_each") return undefined;
  const [instances, key] = [written(node.source), written(node.key)];
  const isString = typeOf(valueAt(inner(point, node.key))).kind === "string";
  const test =
    mode === "count"
      ? `length(${instances}) > ${grouped(key, "+")}`
      : `contains(keys(${instances}), ${isString ? key : `tostring(${key})`})`;
  // A key that is null, or that cannot be worked out, failed quietly before.
  return node.key.kind === "literal" || key === "each.key" || key === "count.index"
    ? test
    : `try(${test}, false)`;
}
