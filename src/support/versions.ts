import type SemVer from "semver/classes/semver.js";
import parse from "semver/functions/parse.js";

const CONDITION = /^(=|!=|>=|<=|>|<|~>|)\s*v?(\d+(?:\.\d+){0,2})([-+][\w.+-]+)?$/;

interface Condition {
  readonly operator: string;
  readonly bound: SemVer;
  /** How many of the three numbers were written. */
  readonly precision: number;
}

/** Whether a version meets a Terraform constraint such as `~> 5.1, != 5.2.0`. False if either is malformed. */
export function satisfies(version: string, constraint: string): boolean {
  return newest([version], constraint) !== undefined;
}

/** An empty constraint admits every release. A pre-release must be asked for exactly. */
export function newest(versions: readonly string[], constraint: string): string | undefined {
  const conditions = constraint.trim() === "" ? [] : constraint.split(",").map(parseCondition);
  if (!conditions.every((condition) => condition !== undefined)) return undefined;
  const isExact = conditions.some(({ operator }) => operator === "=");
  let best: { text: string; version: SemVer } | undefined;
  for (const text of versions) {
    const version = parseCondition(text)?.bound;
    if (!version || (version.prerelease.length > 0 && !isExact)) continue;
    if (
      conditions.every((condition) => holds(version, condition)) &&
      (!best || version.compare(best.version) > 0)
    )
      best = { text, version };
  }
  return best?.text;
}

function parseCondition(text: string): Condition | undefined {
  const [, operator = "", digits, suffix = ""] = CONDITION.exec(text.trim()) ?? [];
  if (digits === undefined) return undefined;
  const numbers = digits.split(".").map(Number);
  const bound = parse([...numbers, 0, 0].slice(0, 3).join(".") + suffix);
  return bound ? { operator: operator || "=", bound, precision: numbers.length } : undefined;
}

function holds(version: SemVer, { operator, bound, precision }: Condition): boolean {
  const order = version.compare(bound);
  if (operator === "~>") {
    // Only the last number written may rise.
    return (
      order >= 0 &&
      (precision < 2 || version.major === bound.major) &&
      (precision < 3 || version.minor === bound.minor)
    );
  }
  if (operator === "!=") return order !== 0;
  return operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
}
