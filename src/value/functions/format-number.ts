// Writes the digits of a number for `format`, as Go's verbs do.
import { formatNumber } from "../convert.ts";

const BASES: Readonly<Record<string, readonly [radix: number, prefix: string]>> = {
  b: [2, "0b"],
  o: [8, "0"],
  d: [10, ""],
  x: [16, "0x"],
  X: [16, "0X"],
};
const TRUSTED_DIGITS = 15;

export const isIntegerVerb = (letter: string): boolean => letter in BASES;

export function integerDigits(
  size: number,
  letter: string,
  precision: number | undefined,
): { prefix: string; digits: string } {
  const [radix, prefix] = BASES[letter] ?? [10, ""];
  const digits =
    size === 0 && precision === 0
      ? ""
      : BigInt(formatNumber(size))
          .toString(radix)
          .padStart(precision ?? 0, "0");
  return { prefix, digits: letter === "X" ? digits.toUpperCase() : digits };
}

const withLongExponent = (text: string): string => text.replace(/e([+-])(\d)$/, "e$10$2");

/** As Go's `%g`. */
function general(size: number, precision: number | undefined): string {
  const rounded = precision === undefined ? size : Number(size.toPrecision(precision || 1));
  const scientific = rounded.toExponential();
  const exponent = Number(scientific.split("e")[1]);
  return exponent < -4 || exponent >= (precision === undefined ? 6 : precision || 1)
    ? withLongExponent(scientific)
    : formatNumber(rounded);
}

/**
 * Gives nothing where the digits hang on bits that a double lacks: far to the right, or at a tie.
 */
export function fractionDigits(
  size: number,
  letter: string,
  precision: number | undefined,
): string | undefined {
  const style = letter.toLowerCase();
  const cased = (text: string): string => (letter === style ? text : text.toUpperCase());
  if (style === "g" && precision === undefined) return cased(general(size, undefined));
  const places = precision ?? 6;
  const [mantissa = "", exponent = "0"] = size.toExponential().replace(".", "").split("e");
  let kept = style === "g" ? places || 1 : places + 1;
  if (style === "f") kept += Number(exponent);
  if (
    kept > TRUSTED_DIGITS ||
    places > 100 ||
    (mantissa.length === kept + 1 && mantissa.endsWith("5"))
  )
    return undefined;
  if (style === "f") return size.toFixed(places);
  return cased(
    style === "e" ? withLongExponent(size.toExponential(places)) : general(size, places),
  );
}
