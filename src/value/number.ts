import { opaqueCall, opaqueFrom } from "./opaque.ts";
import { operandsOf } from "./operation.ts";
import { NUMBER } from "./type.ts";
import { FRACTIONAL, number, string, type Operation, type Value } from "./value.ts";

const DECIMAL = /^[+-]?(\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const FINEST_FRACTION = 1024;
/** Below this, a double has room for far finer fractions than that. */
const LARGEST_WITH_FRACTION = 2 ** 30;

/** Opaque if a double would lose some of the digits. */
export function parseNumber(text: string): Value | undefined {
  const digits = DECIMAL.exec(text)?.[1]?.replace(".", "").replace(/^0+/, "");
  if (digits === undefined) return undefined;
  const value = Number(text);
  const fits = digits.length <= 15 || (!text.includes(".") && Number.isSafeInteger(value));
  return fits && Number.isFinite(value)
    ? number(value)
    : opaqueCall(NUMBER, "tonumber", [string(text)]);
}

/**
 * Terraform computes with 512 bits. A double agrees with it on whole numbers and short binary
 * fractions.
 */
export function isExact(value: number): boolean {
  return (
    Number.isSafeInteger(value) ||
    (Math.abs(value) < LARGEST_WITH_FRACTION && Number.isInteger(value * FINEST_FRACTION))
  );
}

/** The result of an arithmetic operation, or an opaque number if rounding may have changed it. */
export function numberIfExact(result: number, operation: Operation): Value {
  const hasExactOperands = operandsOf(operation).every(
    (operand) => operand.kind !== "number" || isExact(operand.value),
  );
  return hasExactOperands && isExact(result) ? number(result) : roundedNumber(result, operation);
}

/** An opaque number, of which `estimate` may at least show that it is not whole. */
export function roundedNumber(estimate: number, operation: Operation): Value {
  const value = opaqueFrom(NUMBER, operation);
  // Rounding can move a remainder by as much as the divisor.
  if (operation.kind === "binary" && operation.operator === "%") return value;
  const operands = operandsOf(operation).flatMap((it) => (it.kind === "number" ? it.value : []));
  const isClose = [estimate, ...operands].every((it) => Math.abs(it) < LARGEST_WITH_FRACTION);
  const isFarFromWhole = Math.abs(estimate - Math.round(estimate)) > 1 / FINEST_FRACTION;
  return isClose && isFarFromWhole ? { ...value, flags: value.flags | FRACTIONAL } : value;
}

/** Whether the value is certainly a number that is not whole. */
export function isFractional(value: Value): boolean {
  return value.kind === "number"
    ? !Number.isInteger(value.value)
    : (value.flags & FRACTIONAL) !== 0;
}
