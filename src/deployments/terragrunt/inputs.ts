// Works out a configuration's `inputs`, each with the place where it was written.
import type { Span } from "../../source/source-file.ts";
import type { Expression, ObjectEntry } from "../../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../../syntax/walk.ts";
import { opaqueDerived } from "../../value/opaque.ts";
import { ANY, mapOf } from "../../value/type.ts";
import { object, type Value } from "../../value/value.ts";
import {
  mergeAll,
  mergeValues,
  NO_VALUES,
  UNREADABLE_VALUES,
  writtenValuesOf,
  type WrittenValues,
} from "../written-values.ts";
import type { Config, Include } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import type { FileScope, Section } from "./file-scope.ts";
import type { Provenance } from "./provenance.ts";

/** Terragrunt merges the last include first, and each with its own strategy. */
export function inputsOf(config: Config): WrittenValues {
  const { evaluation, own, place } = config;
  let inputs = inputsOfFile(own, evaluation);
  if (place.autoInclude)
    inputs = mergeValues(inputs, inputsIn(place.autoInclude, evaluation), "shallow");
  for (const include of config.mergedIncludes.toReversed()) {
    const strategy = include.strategy === "shallow" ? "shallow" : "appendLists";
    inputs = mergeValues(includedInputs(include, evaluation), inputs, strategy);
  }
  return inputs;
}

function includedInputs({ scope, strategy }: Include, evaluation: Evaluation): WrittenValues {
  return scope && strategy ? inputsOfFile(scope, evaluation) : UNREADABLE_VALUES;
}

export function inputsOfFile(scope: FileScope, evaluation: Evaluation): WrittenValues {
  const { body, problem } = scope.file;
  if (problem && !attributeNamed(body, "inputs")) return UNREADABLE_VALUES;
  return inputsIn({ scope, body }, evaluation);
}

function inputsIn({ scope, body }: Section, evaluation: Evaluation): WrittenValues {
  const attribute = attributeNamed(body, "inputs");
  return attribute ? entriesOf(attribute.value, scope, evaluation) : NO_VALUES;
}

/** Each entry is evaluated by itself where it can be, so that one that is opaque hides no other. */
function entriesOf(written: Expression, scope: FileScope, evaluation: Evaluation): WrittenValues {
  const node = unwrap(written);
  const entriesOfArgument = (argument: Expression): WrittenValues =>
    entriesOf(argument, scope, evaluation);
  if (node.kind === "call" && node.name === "merge" && !node.spread)
    return mergeAll(node.args.map(entriesOfArgument), "shallow");
  if (node.kind === "object" && node.entries.every(({ key }) => literalString(key) !== undefined))
    return literalEntries(node.entries, scope, evaluation);
  const tracked = scope.track(node, node, "inputs");
  const { entries, isIncomplete } = entriesOfValue(evaluation.use(tracked), node);
  const sources = (): Span[] => sourcesOf(tracked.provenance);
  return {
    entries: new Map([...entries].map(([name, entry]) => [name, { ...entry, sources }])),
    isIncomplete,
  };
}

function literalEntries(
  written: readonly ObjectEntry[],
  scope: FileScope,
  evaluation: Evaluation,
): WrittenValues {
  const entries = written.map((span) => {
    const name = literalString(span.key) ?? "";
    const tracked = scope.track(span.value, span, name);
    const sources = (): Span[] => sourcesOf(tracked.provenance);
    return [name, { value: evaluation.use(tracked), span, sources }] as const;
  });
  return { entries: new Map(entries), isIncomplete: false };
}

/** An opaque `merge` still shows the entries that come after its last opaque argument. */
function entriesOfValue(value: Value, span: Span): WrittenValues {
  const operation = value.kind === "opaque" ? value.operation : undefined;
  if (operation?.kind !== "call" || operation.name !== "merge") return writtenValuesOf(value, span);
  const parts = operation.args.map((argument) => entriesOfValue(argument, span));
  return mergeAll(parts, "shallow");
}

function sourcesOf(provenance: Provenance): Span[] {
  return provenance.upstream().flatMap(({ span }) => span ?? []);
}

/** Inputs as another file sees them. */
export function inputsValue({ entries, isIncomplete }: WrittenValues, path: string): Value {
  const known = object(new Map([...entries].map(([name, { value }]) => [name, value])));
  return isIncomplete ? opaqueDerived(mapOf(ANY), `inputs of ${path}`, [known]) : known;
}
