/** Where a folder has both, Terragrunt reads the first. */
export const UNIT_FILES = ["terragrunt.hcl.json", "terragrunt.hcl"] as const;
export const STACK_FILE = "terragrunt.stack.hcl";
export const VALUES_FILE = "terragrunt.values.hcl";
/** The folder in which a stack's units are generated. */
export const STACK_FOLDER = ".terragrunt-stack";

export const isUnitFile = (path: string): boolean => /(^|\/)terragrunt\.hcl(\.json)?$/.test(path);
export const isStackFile = (path: string): boolean => /(^|\/)terragrunt\.stack\.hcl$/.test(path);
export const isHclFile = (path: string): boolean => /\.hcl(\.json)?$/.test(path);

/** The names that Terraform, Packer, Nomad, Terramate, Docker and others give to their own HCL. */
const OTHER_TOOLS_HCL = [
  /(^|\/)\.[^/]*$/,
  /\.(pkr|pkrvars|nomad|tm|policy)\.hcl$/,
  /\.(tftest|tofutest|tfmock|tfquery|tfstack|tfcomponent|tfdeploy|tfbackend)\.hcl$/,
  /(^|\/)(docker-bake|atlas|sentinel|waypoint)[^/]*$/,
];

export const isOtherToolsHcl = (path: string): boolean =>
  OTHER_TOOLS_HCL.some((pattern) => pattern.test(path));
