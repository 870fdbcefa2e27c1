// What the name and place of a variable file say about it.
import { posix } from "node:path";

const words = (list: string): RegExp => new RegExp(`(^|[/._-])(${list})([/._-]|\\d|$)`, "i");

const STAGE = words(
  "dev|devel|development|test|testing|tst|qa|uat|sit|int|integration|stage|staging|stg|" +
    "pre-?prod|preproduction|non-?prod|prod|prd|production|live|sandbox|sbx|demo|perf|preview|" +
    "review|dr",
);
const NOT_FOR_USE =
  /(^|[._-])(example|sample|template|tmpl|tpl|dist)$|^(example|sample|template)\./i;
const FOLDER_NOT_FOR_USE = /(^|\/)_?(examples?|samples?|templates?|tests|testdata|fixtures)(\/|$)/i;
const SHARED =
  /^[\d_-]*(common|shared|globals?|defaults?|base|all)([._-](vars|variables|values))?$/i;
const SECRETS = /^\.?(secrets?|credentials|creds|sensitive)$/i;
const CONTAINER = new RegExp(
  String.raw`^\.?(envs?|environments?|(tf|env)?[_-]?vars|variables|values|conf|configs?|params|` +
    "parameters|settings|stages|workspaces?|inputs|deployments?|projects|accounts|regions|" +
    "tenants|customers|clusters|sites)$",
  "i",
);
const BACKEND_SETTINGS = new Set(
  `bucket key region prefix encrypt dynamodb_table use_lockfile kms_key_id profile role_arn acl
  workspace_key_prefix resource_group_name storage_account_name container_name subscription_id
  tenant_id use_azuread_auth use_oidc impersonate_service_account`.split(/\s+/),
);

/** A file's name without `.tfvars` and the like. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/(\.auto)?\.tfvars(\.json)?$/, "");
}

/** Whether a name is one that teams give to environments. */
export const isStageName = (name: string): boolean => STAGE.test(name);

/** Whether a name says that its values are for every environment. */
export const isSharedName = (name: string): boolean => SHARED.test(name);

/** Whether a name says that its values are secret, and nothing about their environment. */
export const isSecretsName = (name: string): boolean => SECRETS.test(name);

/** Whether a folder's name says that it holds many environments. */
export const isContainerName = (name: string): boolean => CONTAINER.test(name);

/** Whether a folder holds examples or tests. */
export const isExampleFolder = (path: string): boolean => FOLDER_NOT_FOR_USE.test(path);

/** Whether a file is there to be copied or tested with. Only the folders below `top` count. */
export function isExample(path: string, top: string): boolean {
  const below = posix.relative(`/${top}`, `/${posix.dirname(path)}`);
  return NOT_FOR_USE.test(stemOf(path)) || isExampleFolder(below);
}

/** Whether a file is for `-backend-config`. `names` are the settings in it. */
export function isBackendFile(path: string, names: readonly string[]): boolean {
  if (names.length === 0) return stemOf(path) === "backend";
  const settings = names.filter((name) => BACKEND_SETTINGS.has(name));
  // A service may be called "backend" too, so the name alone is not enough.
  if (/backend|tfstate|remote[_-]?state/i.test(path.split("/").slice(-2).join("/")))
    return settings.length * 2 >= names.length;
  const namesState = names.includes("key") || names.includes("prefix");
  return names.length > 1 && settings.length === names.length && namesState;
}
