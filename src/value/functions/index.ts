import type { FunctionSpec } from "./call.ts";
import { conversionFunctions } from "./conversions.ts";
import { dateFunctions } from "./dates.ts";
import { encodingFunctions } from "./encodings.ts";
import { formatFunctions } from "./format.ts";
import { hashFunctions } from "./hashes.ts";
import { mappingFunctions } from "./mappings.ts";
import { networkFunctions } from "./networks.ts";
import { numberFunctions } from "./numbers.ts";
import { patternFunctions } from "./patterns.ts";
import { searchFunctions } from "./searches.ts";
import { sequenceFunctions } from "./sequences.ts";
import { setFunctions } from "./sets.ts";
import { stringFunctions } from "./strings.ts";

const FAMILIES = [
  conversionFunctions,
  dateFunctions,
  encodingFunctions,
  formatFunctions,
  hashFunctions,
  mappingFunctions,
  networkFunctions,
  numberFunctions,
  patternFunctions,
  searchFunctions,
  sequenceFunctions,
  setFunctions,
  stringFunctions,
];

let table: ReadonlyMap<string, FunctionSpec> | undefined;

function builtins(): ReadonlyMap<string, FunctionSpec> {
  return (table ??= new Map(FAMILIES.flatMap((family) => Object.entries(family()))));
}

export const builtinNames = (): string[] => [...builtins().keys()];

/**
 * The functions of Terraform and OpenTofu that need only their arguments. Those that read files or
 * expressions are in `src/eval`.
 */
export function builtinFunction(name: string): FunctionSpec | undefined {
  return builtins().get(name.startsWith("core::") ? name.slice("core::".length) : name);
}
