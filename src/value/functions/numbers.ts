import { convert } from "../convert.ts";
import { isExact, numberIfExact, roundedNumber } from "../number.ts";
import { ANY, NUMBER } from "../type.ts";
import { NOT_NULL, unknownFrom } from "../unknown.ts";
import { error, isSequence, number, typeOf, type Value } from "../value.ts";
import { A_NUMBER, ABSENT, AN_INTEGER, numberOf, textOf, type FunctionTable } from "./arguments.ts";
import type { FunctionSpec, Parameter } from "./call.ts";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function unary(compute: (value: number) => number, parameter: Parameter): FunctionSpec {
  return {
    params: [parameter],
    returns: NUMBER,
    run: ([value]) => number(compute(numberOf(value)) || 0),
  };
}

/** A quotient that a double cannot hold is opaque, but still rounds to the right whole number. */
function rounding(round: (value: number) => number): FunctionSpec {
  return {
    params: [{ ...A_NUMBER, takes: "anything" }],
    returns: NUMBER,
    run: ([value = ABSENT]) => {
      if (value.kind === "unknown") return unknownFrom(NUMBER, [value], NOT_NULL);
      if (value.kind !== "opaque") return number(round(numberOf(value)) || 0);
      const { operation } = value;
      if (operation.kind !== "binary" || operation.operator !== "/") return undefined;
      const dividend = numberOf(operation.left);
      const divisor = numberOf(operation.right);
      const areWhole = [dividend, divisor].every((it) => it !== 0 && Number.isSafeInteger(it));
      return areWhole ? number(round(dividend / divisor) || 0) : undefined;
    },
  };
}

function extreme(beats: (a: number, b: number) => boolean): FunctionSpec {
  return {
    params: [A_NUMBER],
    variadic: A_NUMBER,
    returns: NUMBER,
    run: (args) =>
      args.reduce((best, next) => (beats(numberOf(next), numberOf(best)) ? next : best)),
  };
}

/** Terraform uses doubles for these too, but another library, so only round results are trusted. */
function transcendental(name: string, compute: (a: number, b: number) => number): FunctionSpec {
  return {
    params: [A_NUMBER, A_NUMBER],
    returns: NUMBER,
    run: (args) =>
      numberIfExact(compute(numberOf(args[0]), numberOf(args[1])), { kind: "call", name, args }),
  };
}

function parseInteger(args: readonly Value[]): Value | undefined {
  const text = textOf(args[0]);
  const base = numberOf(args[1]);
  const digits = (base <= 36 ? text.toLowerCase() : text).replace(/^[+-]/, "");
  if (args[0]?.kind !== "string" || base < 2 || base > DIGITS.length || digits === "")
    return error("a string and a base from 2 to 62 are required");
  let value = 0;
  for (const character of digits) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || digit >= base) return error("the string is not a number in that base");
    value = value * base + digit;
  }
  return Number.isSafeInteger(value)
    ? number(text.startsWith("-") ? -value || 0 : value)
    : undefined;
}

function sum([source = ABSENT]: readonly Value[]): Value | undefined {
  if (!isSequence(source) || source.items.length === 0)
    return error("a list or a set with some numbers in it is required");
  let total = 0;
  let isRounded = false;
  for (const item of source.items) {
    const term = convert(item, NUMBER);
    if (term.kind === "error" || term.kind === "null") return error("only numbers can be summed");
    if (term.kind !== "number") return undefined;
    total += term.value;
    isRounded ||= !isExact(term.value) || !isExact(total);
  }
  if (!isRounded) return number(total);
  return roundedNumber(total, { kind: "call", name: "sum", args: source.items });
}

export const numberFunctions = (): FunctionTable => ({
  abs: unary(Math.abs, { ...A_NUMBER, shallowMarks: true }),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  log: transcendental("log", (value, base) => Math.log(value) / Math.log(base)),
  max: extreme((a, b) => a > b),
  min: extreme((a, b) => a < b),
  parseint: {
    params: [{ type: ANY }, AN_INTEGER],
    returns: ([text = ABSENT]) =>
      ["string", "any"].includes(typeOf(text).kind) ? NUMBER : undefined,
    run: parseInteger,
  },
  pow: transcendental("pow", Math.pow),
  signum: unary(Math.sign, AN_INTEGER),
  sum: { params: [{ type: ANY, collection: "sequence" }], returns: NUMBER, run: sum },
});
