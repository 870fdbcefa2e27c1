// Judges the values that Terragrunt and Atmos work out before the recording starts.
import { elementsOf, type Value } from "../value/value.ts";
import type { Definitions } from "./definitions.ts";
import { POSSIBLY_PUBLIC } from "./demand.ts";
import type { SecretText } from "./secret-text.ts";
import { isData } from "./trace-back.ts";

/** If a tool's files spell out a secret, any text that it computed may have been made from that. */
export function addComputedInputs({ plans, inputFiles }: Definitions, found: SecretText): void {
  const deployments = plans.map(({ inputs }) => inputs.deployment);
  const files = [
    ...inputFiles.map(({ source }) => source).filter(({ path }) => path.endsWith(".hcl")),
    ...deployments.flatMap(({ decoded = [] }) => decoded.map(({ tree }) => tree.file)),
  ];
  if (!files.some((file) => found.files.has(file))) return;

  const addComputed = (value: Value): void => {
    if (value.kind === "string" && !isData(value.origin))
      found.addScalar(value.value, POSSIBLY_PUBLIC);
    elementsOf(value).forEach(addComputed);
  };
  for (const { assignments } of deployments.flatMap(({ layers }) => layers))
    for (const assignment of assignments.values())
      if ("value" in assignment) addComputed(assignment.value);
}
