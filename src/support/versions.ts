/** Version constraints, as Terraform reads them. */
import type SemVer from "semver/classes/semver.js";
import parse from "semver/functions/parse.js";

const CONDITION = /^(=|!=|>=|<=|>|<|~>|)\s*v?(\d+(?:\.\d+){0,2})([-+][\w.+-]+)?$/;

interface Condition {
  readonly operator: string;
  readonly bound: SemVer;
  /** How many of the three numbers were written. */
  readonly precision: number;
}

/** Whether a version meets a constraint such as `~> 5.1`. False if either is malformed. */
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
    if (!conditions.every((condition) => holds(version, condition))) continue;
    if (!best || version.compare(best.version) > 0) best = { text, version };
  }
  return best?.text;
}

/**
 * Rewrites a provider's constraint so that `newest` reads it as Terraform does. For a provider,
 * `~> 5` means `~> 5.0`. For a module and for `required_version`, it has no upper bound.
 */
export function providerConstraint(constraint: string): string {
  return constraint.replace(/(~>\s*v?\d+)(?=\s*(?:,|$))/g, "$1.0");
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
    if (precision >= 2 && version.major !== bound.major) return false;
    if (precision >= 3 && version.minor !== bound.minor) return false;
    return order >= 0;
  }
  if (operator === "!=") return order !== 0;
  if (order === 0) return operator.includes("=");
  return operator.includes(order < 0 ? "<" : ">");
}
