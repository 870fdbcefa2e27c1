export const ROOT_INCLUDE = `\
include "root" {
  path = find_in_parent_folders("root.hcl")
}
`;

export const sourced = (source) => `\
terraform {
  source = "${source}"
}
`;

export const IN_MODULE = sourced("${get_repo_root()}/module");

/** A module that fails if its names repeat. */
export const KEYED_BY_NAME = `\
variable "names" {
  type = list(string)
}
resource "terraform_data" "each" {
  for_each = { for name in var.names : name => 1 }
}
`;
export const COLLISION = "module/main.tf:5 duplicate-for-key/error";
