// Chooses what to assume next about opaque values, so that evaluation can go further.
import { textOf } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { equals } from "../../value/equality.ts";
import { hashOf } from "../../value/identity.ts";
import { opaqueFrom } from "../../value/opaque.ts";
import { nameOf, operandsOf } from "../../value/operation.ts";
import { set } from "../../value/set.ts";
import { ANY, isCollectionType, isMappingType } from "../../value/type.ts";
import {
  bool,
  elementsOf,
  hasOpaque,
  isMapping,
  isSequence,
  list,
  map,
  mayHoldUnknown,
  number,
  object,
  string,
  tuple,
  type CaseSplit,
  type Opaque,
  type Value,
} from "../../value/value.ts";
import { KEYS_ARE_NAMED, representativeElement } from "../expressions/elements.ts";
import type { Assumption, Plan } from "../plan.ts";

/**
 * The alternatives for the first thing to assume, to get past what makes these values opaque. What
 * an opaque value was worked out from is settled before the value itself, so that two values with
 * one origin stay in step.
 */
export function nextAssumptions(
  plan: Plan,
  split: CaseSplit | undefined,
  values: readonly Value[] = [],
): readonly Assumption[] {
  const seen = new Set<unknown>();
  const inAny = (candidates: readonly Value[]): readonly Assumption[] | undefined => {
    const opaques = candidates.filter(hasOpaque);
    for (const value of [
      ...opaques.filter(mayHoldUnknown),
      ...opaques.filter((it) => !mayHoldUnknown(it)),
    ]) {
      const parts = value.kind === "opaque" ? value.operation : value;
      if (seen.has(parts)) continue;
      seen.add(parts);
      const found =
        value.kind === "opaque"
          ? ((value.split && forSplit(value.split)) ?? inAny(operandsOf(value.operation)))
          : inAny(elementsOf(value));
      if (found) return found;
    }
    return undefined;
  };
  const forSplit = (wanted: CaseSplit): readonly Assumption[] | undefined => {
    // An opaque key that can hold no unknown is as good as any other.
    const earlier =
      wanted.kind === "name" && !mayHoldUnknown(wanted.subject)
        ? undefined
        : inAny([wanted.subject]);
    const own = earlier ?? alternatives(wanted, plan);
    return own.length > 0 && (earlier || own.every(({ symbol }) => !plan.assumed.has(symbol)))
      ? own
      : undefined;
  };
  return (split && forSplit(split)) ?? inAny(values) ?? [];
}

/**
 * Like `nextAssumptions`, but only a choice among values that are written: a workspace or a flag,
 * and no made-up collection.
 */
export function nextChoices(plan: Plan, values: readonly Value[]): readonly Assumption[] {
  const next = nextAssumptions(plan, undefined, values);
  return next.every(
    ({ symbol, value }) => symbol !== KEYS_ARE_NAMED && !isSequence(value) && !isMapping(value),
  )
    ? next
    : [];
}

function alternatives(split: CaseSplit, plan: Plan): Assumption[] {
  const { subject } = split;
  const name = subject.origin ? textOf(subject.origin) : nameOf(subject.operation);
  const assume = (value: Value, claim: string, symbol = hashOf(subject)): Assumption => ({
    symbol,
    value,
    text: `${code(name, 60)} ${claim}`,
  });
  switch (split.kind) {
    case "truth":
      return [assume(bool(true), "is true"), assume(bool(false), "is false")];
    case "count":
      return [assume(number(1), "is 1"), assume(number(0), "is 0")];
    case "name":
      return [{ symbol: KEYS_ARE_NAMED, value: bool(true), text: "" }];
    case "equality": {
      const shown = describeValue(split.other);
      return [
        assume(split.other, `is ${shown}`),
        assume(bool(false), `is not ${shown}`, hashOf(equals(subject, split.other))),
      ];
    }
    case "key": {
      const keys = [...split.keys.entries]
        .sort(([, a], [, b]) => Number(mayHoldUnknown(b)) - Number(mayHoldUnknown(a)))
        .map(([key]) => string(key));
      return keys
        .filter((key) => !plan.assumed.has(hashOf(equals(subject, key))))
        .map((key) => assume(key, `is ${describeValue(key)}`));
    }
    case "elements":
      if (subject.type.kind === "object") {
        const attributes = [...subject.type.attributes].map(
          ([key, type]) =>
            [
              key,
              opaqueFrom(type, { kind: "index", collection: subject, key: string(key) }),
            ] as const,
        );
        return [{ symbol: hashOf(subject), value: object(new Map(attributes)), text: "" }];
      }
      return subject.type.kind === "tuple"
        ? []
        : [
            assume(
              collectionLike(subject, split.keyed, [representativeElement(subject)]),
              "is not empty",
            ),
            assume(collectionLike(subject, split.keyed, []), "is empty"),
          ];
  }
}

function collectionLike(subject: Opaque, keyed: boolean, elements: readonly Value[]): Value {
  const { type } = subject;
  // No two made-up collections share a key.
  const entries = new Map(
    elements.map((element) => [`<key ${hashOf(subject).toString(36).slice(0, 5)}>`, element]),
  );
  if (!isCollectionType(type))
    return keyed || isMappingType(type) ? object(entries) : tuple(elements);
  if (type.kind === "map")
    return type.element === ANY ? object(entries) : map(type.element, entries);
  return type.kind === "set" ? set(type.element, elements) : list(type.element, elements);
}
