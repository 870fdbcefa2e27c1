// Expands `count`, `for_each` and `enabled` into instances, and judges whether Terraform accepts
// them.
import { lifecycleAttribute } from "../../config/module.ts";
import type { Tool } from "../../config/tool.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { opaque, unevaluated } from "../../value/opaque.ts";
import { ANY, BOOL, describeType, NUMBER, STRING, type Type } from "../../value/type.ts";
import {
  elementsOf,
  EPHEMERAL,
  hasOpaque,
  hasUnknown,
  isMapping,
  LOOSELY_TYPED,
  number,
  ownMarks,
  SENSITIVE,
  typeOf,
  type CaseSplit,
  type Value,
} from "../../value/value.ts";
import { keyText, pairsOf, symbolicPair } from "../expressions/elements.ts";
import type { Scope } from "../scope.ts";
import { validationValue } from "../validation-values.ts";

export interface Instance {
  /**
   * `[0]`, `["a"]` or nothing; `[*]` for the one that stands for all those of an opaque `for_each`.
   */
  readonly suffix: string;
  /** `count.index` or `each.key`. */
  readonly key: Value | undefined;
  readonly value: Value | undefined;
}

export type RepetitionVerdict =
  | { readonly kind: "known" | "unknown" }
  | { readonly kind: "opaque"; readonly split: CaseSplit | undefined }
  | { readonly kind: "invalid"; readonly problem: ForEachProblem };

/** Why `for_each` refuses a value. */
export type ForEachProblem =
  | "null"
  | "sensitive"
  | "ephemeral"
  | "sequence"
  | "primitive"
  | "nonStrings"
  | "nullElement"
  | "other";

export interface Repetition {
  readonly mode: "count" | "for_each" | "enabled";
  readonly attribute: Attribute;
  readonly value: Value;
  readonly verdict: RepetitionVerdict;
}

/**
 * The instances of a resource or a module call. One stands for them all if the verdict is `opaque`.
 */
export interface Expansion {
  readonly repetition: Repetition | undefined;
  readonly instances: readonly Instance[];
  bySuffix?: ReadonlyMap<string, Instance>;
}

export function instanceWith(expansion: Expansion, suffix: string): Instance | undefined {
  expansion.bySuffix ??= new Map(
    expansion.instances.map((instance) => [instance.suffix, instance]),
  );
  return expansion.bySuffix.get(suffix);
}

const KNOWN: RepetitionVerdict = { kind: "known" };
const UNKNOWN: RepetitionVerdict = { kind: "unknown" };
const invalid = (problem: ForEachProblem): RepetitionVerdict => ({ kind: "invalid", problem });

export function repeatingAttribute(block: Block): Attribute | undefined {
  return (
    attributeNamed(block, "count") ??
    attributeNamed(block, "for_each") ??
    lifecycleAttribute(block, "enabled")
  );
}

export function expand(block: Block, scope: Scope): Expansion {
  const attribute = repeatingAttribute(block);
  if (!attribute)
    return { repetition: undefined, instances: [{ suffix: "", key: undefined, value: undefined }] };
  const mode = attribute.name as Repetition["mode"];
  let value = scope.argument(attribute);
  if (scope.plan.inputs.isValidation) return validatedExpansion(mode, attribute, block, scope);
  if (mode !== "for_each") value = convert(value, mode === "count" ? NUMBER : BOOL);
  const size = value.kind === "number" ? Math.max(value.value, 0) : elementsOf(value).length;
  if (!scope.admits(size, attribute))
    value = unevaluated(typeOf(value), `${scope.prefix}${mode}@${attribute.start}`);
  const verdict = mode === "for_each" ? judgeForEach(value, block, scope) : judgeCount(value);
  const repetition = { mode, attribute, value, verdict };
  return {
    repetition,
    instances:
      verdict.kind === "known" || verdict.kind === "opaque" ? instancesOf(repetition, scope) : [],
  };
}

/** Validation evaluates a repeated block once, whatever its instances are. */
function validatedExpansion(
  mode: Repetition["mode"],
  attribute: Attribute,
  block: Block,
  scope: Scope,
): Expansion {
  const name = `${mode}@${attribute.file.path}:${attribute.start}`;
  const part = (type: Type, suffix: string): Value =>
    // The keys of an `import` may be of any type.
    block.type === "import"
      ? opaque(ANY, `${scope.prefix}${name} ${suffix}`)
      : validationValue(type, `${name} ${suffix}`, block, scope);
  const key = part(mode === "count" ? NUMBER : STRING, "key");
  const verdict = { kind: "opaque", split: undefined } as const;
  return {
    repetition: { mode, attribute, value: opaque(ANY, scope.prefix + name), verdict },
    instances: [{ suffix: "[*]", key, value: part(ANY, "value") }],
  };
}

function instancesOf({ mode, value }: Repetition, scope: Scope): Instance[] {
  if (mode === "enabled")
    return value.kind === "bool" && !value.value
      ? []
      : [{ suffix: "", key: undefined, value: undefined }];
  if (mode === "count") {
    const length = value.kind === "number" ? value.value : 1;
    return Array.from({ length }, (_, index) => ({
      suffix: `[${index}]`,
      key: number(index),
      value: undefined,
    }));
  }
  return (value.kind === "opaque" ? [symbolicPair(value, true)] : pairsOf(value)).map(
    ([key, element]) => {
      const text = value.kind === "opaque" ? "*" : JSON.stringify(keyText(key, scope.plan, true));
      return { suffix: `[${text}]`, key, value: element };
    },
  );
}

function judgeCount(value: Value): RepetitionVerdict {
  if (value.kind === "unknown") return UNKNOWN;
  if (value.kind === "opaque")
    return {
      kind: "opaque",
      split: { kind: value.type.kind === "bool" ? "truth" : "count", subject: value },
    };
  return value.kind === "bool" ||
    (value.kind === "number" && Number.isInteger(value.value) && value.value >= 0)
    ? KNOWN
    : invalid("other");
}

function judgeForEach(value: Value, block: Block, scope: Scope): RepetitionVerdict {
  const isImport = block.type === "import";
  if (ownMarks(value) & SENSITIVE) return invalid("sensitive");
  if (ownMarks(value) & EPHEMERAL && block.type !== "ephemeral") return invalid("ephemeral");
  if (value.kind === "null") return invalid("null");
  if (value.kind === "unknown") return UNKNOWN;
  const problem = problemOfType(typeOf(value), isImport);
  if (problem && !(value.flags & LOOSELY_TYPED)) return invalid(problem);
  if (value.kind === "opaque")
    return { kind: "opaque", split: { kind: "elements", subject: value, keyed: true } };
  return judgeKnownForEach(value, isImport, scope);
}

/** Judges a value that is itself neither unknown nor opaque, though its elements may be. */
function judgeKnownForEach(value: Value, isImport: boolean, scope: Scope): RepetitionVerdict {
  const { tool } = scope.plan.inputs.configuration;
  const needsKnownElements = value.kind === "set" || (isImport && tool.name === "terraform");
  if (needsKnownElements && hasUnknown(value)) return UNKNOWN;
  if (isImport || isMapping(value)) return KNOWN;
  if (value.kind === "set") return judgeSet(value.items, value.element, tool, scope);
  // A list gets here only if it is loosely typed, and so may have been converted to a set.
  return value.kind === "list" || value.kind === "tuple" ? KNOWN : invalid("other");
}

function problemOfType({ kind }: Type, isImport: boolean): ForEachProblem | undefined {
  if (kind === "list" || kind === "tuple") return isImport ? undefined : "sequence";
  return kind === "string" || kind === "number" || kind === "bool" ? "primitive" : undefined;
}

function judgeSet(
  items: readonly Value[],
  element: Type,
  tool: Tool,
  scope: Scope,
): RepetitionVerdict {
  const holdsOthers = element.kind !== "string" && element.kind !== "any";
  // An opaque element of unknown type may be a string, which would convert the rest.
  const mayConvert =
    items.some((item) => item.kind === "opaque") &&
    (element.kind === "number" || element.kind === "bool");
  if (holdsOthers && !mayConvert && (items.length > 0 || tool.refusesEmptySetOfNonStrings))
    return invalid("nonStrings");
  if (items.some((item) => item.kind === "null")) return invalid("nullElement");
  const subject = items.find((item) => hasOpaque(item) && keyText(item, scope.plan) === undefined);
  return subject?.kind === "opaque" ? { kind: "opaque", split: { kind: "name", subject } } : KNOWN;
}

export function describeKind(value: Value): string {
  return value.kind === "tuple" ? "list" : describeType(typeOf(value));
}
