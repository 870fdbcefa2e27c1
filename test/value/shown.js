import { isMapping, isSequence, ownMarks, sortedEntries } from "../../src/value/value.ts";
import { evaluate } from "../helpers.js";

/** Unknowns of each type, `P` with a known prefix, `D` with no type, and opaque variables. */
const SOURCES = `
resource "terraform_data" "seed" {
  input = { U = "a", B = true, N = 1, L = tolist(["a"]), S = toset(["a"]), M = tomap({ a = "a" }), O = { a = "a" } }
}
variable "text" { type = string }
variable "flag" { type = bool }
variable "size" { type = number }
variable "list" { type = list(string) }
variable "set" { type = set(string) }
variable "map" { type = map(string) }
variable "object" { type = object({ a = string }) }
variable "any" {}
`;

export function withSources(text) {
  const expanded = text.replace(/\bP\b/g, () => '"p-${U}"').replace(/\bD\b/g, "jsondecode(U)");
  return expanded.replace(/\b[UBNLSMO]\b/g, "terraform_data.seed.output.$&");
}

export const configurationWith = (text) => `${withSources(text)}\n${SOURCES}`;
export const valueOf = (expression, tool) => evaluate(withSources(expression), SOURCES, tool);

/** As JSON, but for `?` (unknown), `opaque`, and `!` before a marked value. */
export function shown(value) {
  const mark = ownMarks(value) ? "!" : "";
  if (isSequence(value)) return `${mark}[${value.items.map(shown).join()}]`;
  if (isMapping(value))
    return `${mark}{${sortedEntries(value)
      .map(([name, item]) => `${JSON.stringify(name)}:${shown(item)}`)
      .join()}}`;
  return (
    mark +
    ({ unknown: "?", opaque: "opaque", null: "null" }[value.kind] ?? JSON.stringify(value.value))
  );
}

/** The rows of a table whose lines are `expression => result`. */
export const rows = (table) =>
  table
    .trim()
    .split("\n")
    .map((line) => /^\s*(.*\S)\s+=> (.*)$/.exec(line).slice(1));
