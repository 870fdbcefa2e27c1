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
  [
    "aws_db_instance",
    ["availability_zone", "db_name", "engine", "kms_key_id", "storage_encrypted", "username"],
  ],
  ["aws_rds_cluster", ["storage_encrypted"]],
  ["aws_ebs_volume", ["encrypted"]],
  ["aws_efs_file_system", ["encrypted"]],
  ["aws_cognito_user_pool", ["username_attributes"]],
  ["aws_dynamodb_table", ["hash_key", "range_key"]],
  ["aws_eks_node_group", ["disk_size", "instance_types", "subnet_ids"]],
  ["aws_elasticache_cluster", ["engine", "port", "subnet_group_name"]],
  ["aws_redshift_cluster", ["cluster_subnet_group_name", "master_username"]],
  ["azurerm_postgresql_flexible_server", ["location", "resource_group_name"]],
  ["azurerm_redis_cache", ["location", "resource_group_name"]],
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
