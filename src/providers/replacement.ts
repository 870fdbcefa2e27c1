import type { Subject } from "./planned.ts";

/** Measuring changes only strings. `triggers` is listed by type, because on some resources it updates in place. */
const REPLACED_BY = new Map([
  ["terraform_data", ["triggers_replace"]],
  ["null_resource", ["triggers"]],
  ["time_offset", ["triggers"]],
  ["time_rotating", ["triggers"]],
  ["time_sleep", ["triggers"]],
  ["time_static", ["triggers"]],
  ["tls_private_key", ["rsa_bits"]],
  ["aws_api_gateway_deployment", ["triggers"]],
  ["aws_apigatewayv2_deployment", ["triggers"]],
  ["aws_lambda_invocation", ["triggers"]],
]);

/** Two names for one setting, so swapping them changes nothing. */
const RANDOM_SYNONYMS = ["number", "numeric"];

export function replacingArguments({
  address,
  type,
  block,
  measured,
}: Subject): ReadonlySet<string> {
  if (address !== "hashicorp/random")
    return new Set([...(measured.replacedBy ?? []), ...(REPLACED_BY.get(type) ?? [])]);
  const settable = [...block.attributes].filter(
    ([name, { required, optional }]) => (required || optional) && !RANDOM_SYNONYMS.includes(name),
  );
  return new Set(settable.map(([name]) => name));
}
