import { posix } from "node:path";
import type { SourceFile } from "../source/source-file.ts";

export const LOCK_FILE = ".terraform.lock.hcl";
export const OPENTOFU_VERSION_FILE = ".opentofu-version";
/** It lists the modules that are downloaded into `vendor/modules` beside it. */
export const VENDOR_FILE = "Terrafile";

/** Terraform passes over hidden files and editors' leftovers. */
export const isConfigFile = (path: string): boolean =>
  /(^|\/)[^./#][^/]*\.(tf|tofu)(\.json)?$/.test(path);
export const isTofuFile = (path: string): boolean => /\.tofu(\.json)?$/.test(path);
export const isOverrideFile = (path: string): boolean =>
  /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
export const isVariableFile = (path: string): boolean => /\.tfvars(\.json)?$/.test(path);
export const isAutoLoaded = (path: string): boolean =>
  /((^|\/)terraform|\.auto)\.tfvars(\.json)?$/.test(path);
export const isLocalSource = (source: string): boolean => /^\.\.?([/\\]|$)/.test(source);

/** Undefined if the path leads out of the repository. */
export function resolvePath(folder: string, path: string): string | undefined {
  const resolved = posix.join(folder, path.replaceAll("\\", "/"), ".");
  return resolved === ".." || resolved.startsWith("../") ? undefined : resolved;
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

export const isHcl = ({ path }: SourceFile): boolean =>
  (isConfigFile(path) || isVariableFile(path) || path.endsWith(".hcl")) && !path.endsWith(".json");
