import type { Tool } from "../../config/tool.ts";
import { convert } from "../convert.ts";
import { ANY, BOOL, listOf, mapOf, NUMBER, setOf, STRING, type Type } from "../type.ts";
import { NOT_NULL, unknownFrom } from "../unknown.ts";
import {
  bool,
  deepMarks,
  EPHEMERAL,
  isMapping,
  isSequence,
  mapping,
  nullOf,
  ownMarks,
  SENSITIVE,
  sequence,
  typeOf,
  withMarks,
  withoutMarks,
  type Value,
} from "../value.ts";
import { ABSENT, ANYTHING, type FunctionTable } from "./arguments.ts";
import type { FunctionSpec } from "./call.ts";

function onAnything(
  returns: Type,
  run: (value: Value, tool: Tool) => Value | undefined,
): FunctionSpec {
  return {
    params: [ANYTHING],
    returns,
    ownMarks: true,
    run: ([value = ABSENT], tool) => run(value, tool),
  };
}

function conversion(type: Type): FunctionSpec {
  return onAnything(type, (value, tool) => {
    const converted = convert(value, type);
    if (value.kind !== "unknown" || converted.kind === "error") return converted;
    return withMarks(unknownFrom(type, [value]), tool.name === "terraform" ? ownMarks(value) : 0);
  });
}

function mapElements(value: Value, change: (item: Value) => Value): Value {
  if (isSequence(value))
    return withMarks(
      sequence(value.kind, value.element, value.items.map(change), value.origin),
      ownMarks(value),
    );
  if (!isMapping(value)) return value;
  const entries = new Map([...value.entries].map(([name, item]) => [name, change(item)]));
  return withMarks(mapping(value.kind, value.element, entries, value.origin), ownMarks(value));
}

function ephemeralAsNull(value: Value, tool: Tool): Value {
  const marks = ownMarks(value) & ~EPHEMERAL;
  if (ownMarks(value) & EPHEMERAL) return withMarks(nullOf(typeOf(value)), marks);
  if (value.kind === "unknown" && tool.name === "opentofu")
    return withMarks(unknownFrom(value.type, [value]), marks);
  if (!(deepMarks(value) & EPHEMERAL)) return value;
  return mapElements(value, (item) => ephemeralAsNull(item, tool));
}

/**
 * Terraform keeps the marks of a set's elements on the set alone. We leave them on the elements
 * too, so that none is printed.
 */
function whollyNonSensitive(value: Value): Value {
  return withoutMarks(
    deepMarks(value) & SENSITIVE ? mapElements(value, whollyNonSensitive) : value,
    SENSITIVE,
  );
}

function isSensitive(value: Value, tool: Tool): Value | undefined {
  // Unknowns have made this unknown since the releases that also mark both branches.
  if (value.kind === "unknown" && !tool.marksBothBranches) return undefined;
  if (value.kind === "unknown" && tool.name === "opentofu")
    return unknownFrom(BOOL, [value], NOT_NULL);
  if (ownMarks(value) & SENSITIVE) return bool(true);
  if (value.kind === "unknown") return unknownFrom(BOOL, [value]);
  return value.kind === "opaque" ? undefined : bool(false);
}

export const conversionFunctions = (): FunctionTable => ({
  ephemeralasnull: onAnything(ANY, ephemeralAsNull),
  issensitive: onAnything(BOOL, isSensitive),
  nonsensitive: onAnything(ANY, (value) =>
    value.kind === "set" ? whollyNonSensitive(value) : withoutMarks(value, SENSITIVE),
  ),
  sensitive: onAnything(ANY, (value) => withMarks(value, SENSITIVE)),
  tobool: conversion(BOOL),
  tolist: conversion(listOf(ANY)),
  tomap: conversion(mapOf(ANY)),
  tonumber: conversion(NUMBER),
  toset: conversion(setOf(ANY)),
  tostring: conversion(STRING),
});
