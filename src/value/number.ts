import { opaqueCall, opaqueFrom } from "./opaque.ts";
import { operandsOf } from "./operation.ts";
import { NUMBER } from "./type.ts";
import { number, string, type Operation, type Value } from "./value.ts";

const DECIMAL = /^[+-]?(\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const FINEST_FRACTION = 1024;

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
    (Math.abs(value) < 2 ** 30 && Number.isInteger(value * FINEST_FRACTION))
  );
}

/** The result of an arithmetic operation, or an opaque number if rounding may have changed it. */
export function numberIfExact(result: number, operation: Operation): Value {
  const hasExactOperands = operandsOf(operation).every(
    (operand) => operand.kind !== "number" || isExact(operand.value),
  );
  return hasExactOperands && isExact(result) ? number(result) : opaqueFrom(NUMBER, operation);
}
