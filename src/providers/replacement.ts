// Lists the arguments whose change replaces a resource.
import type { ResourceProfile } from "./resource-profile.ts";

/**
 * What the measured plans miss, since they change only strings and leave out some types.
 * `triggers` is listed by type, because on some resources it updates in place.
 */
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
  ["aws_db_instance", ["db_name", "engine", "storage_encrypted", "username"]],
  ["aws_rds_cluster", ["storage_encrypted"]],
  ["aws_ebs_volume", ["encrypted"]],
  ["aws_efs_file_system", ["encrypted"]],
]);

/** These are two names for one setting, so swapping them changes nothing. */
const RANDOM_SYNONYMS = ["number", "numeric"];

export function replacingArguments({
  address,
  type,
  block,
  measured,
}: ResourceProfile): ReadonlySet<string> {
  if (address !== "hashicorp/random")
    return new Set([...(measured.replacedBy ?? []), ...(REPLACED_BY.get(type) ?? [])]);
  // Every argument of a random value replaces it.
  const settable = [...block.attributes].filter(
    ([name, { required, optional }]) => (required || optional) && !RANDOM_SYNONYMS.includes(name),
  );
  return new Set(settable.map(([name]) => name));
}
