import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  UserError,
  printable
} from "./chunk-EX7LBTYG.js";

// src/remote/credentials.ts
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
var VARIABLE_PREFIX = "TF_TOKEN_";
function readRegistryTokens(env) {
  const tokens = {};
  for (const [host, token] of [...tokensInFile(env), ...tokensInVariables(env)]) {
    const url = `https://${host}`;
    if (typeof token !== "string" || token.trim() === "" || !URL.canParse(url)) continue;
    tokens[new URL(url).origin] = token.trim();
  }
  return tokens;
}
function tokensInVariables(env) {
  return Object.entries(env).filter(([name]) => name.startsWith(VARIABLE_PREFIX)).map(([name, token]) => {
    const host = name.slice(VARIABLE_PREFIX.length).replaceAll("__", "-").replaceAll("_", ".");
    return [host, token];
  });
}
function tokensInFile(env) {
  if (env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG) return [];
  const path = join(configurationFolder(env), "credentials.tfrc.json");
  if (!existsSync(path)) return [];
  try {
    const { credentials = {} } = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    return Object.entries(credentials).map(([host, { token }]) => [host, token]);
  } catch (error) {
    const cause = error.code ?? "it is not a valid credentials file";
    throw new UserError(`${printable(path)} cannot be read (${cause})`);
  }
}
function configurationFolder(env) {
  if (process.platform === "win32") return join(env.APPDATA ?? homedir(), "terraform.d");
  const folder = join(env.HOME ?? homedir(), ".terraform.d");
  if (existsSync(folder) || !env.XDG_CONFIG_HOME) return folder;
  return join(env.XDG_CONFIG_HOME, "opentofu");
}

export {
  readRegistryTokens
};
