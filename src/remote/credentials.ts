/** Reads the tokens for private registries from where Terraform and OpenTofu look for them. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { UserError } from "../source/errors.ts";
import { printable } from "../support/wording.ts";

type Variables = Readonly<Record<string, string | undefined>>;
type HostToken = readonly [host: string, token: unknown];

const VARIABLE_PREFIX = "TF_TOKEN_";

/** The tokens by origin, such as `https://app.terraform.io`. A variable wins over the file. */
export function readRegistryTokens(env: Variables): Record<string, string> {
  const tokens: Record<string, string> = {};
  for (const [host, token] of [...tokensInFile(env), ...tokensInVariables(env)]) {
    const url = `https://${host}`;
    // A workflow sets a variable to nothing when its secret is not available.
    if (typeof token !== "string" || token.trim() === "" || !URL.canParse(url)) continue;
    tokens[new URL(url).origin] = token.trim();
  }
  return tokens;
}

/** In a variable's name, two underscores stand for a hyphen and one for a dot. */
function tokensInVariables(env: Variables): HostToken[] {
  return Object.entries(env)
    .filter(([name]) => name.startsWith(VARIABLE_PREFIX))
    .map(([name, token]) => {
      const host = name.slice(VARIABLE_PREFIX.length).replaceAll("__", "-").replaceAll("_", ".");
      return [host, token];
    });
}

function tokensInFile(env: Variables): HostToken[] {
  // Terraform leaves its configuration folder unread when either of these is set.
  if (env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG) return [];
  const path = join(configurationFolder(env), "credentials.tfrc.json");
  if (!existsSync(path)) return [];
  try {
    const { credentials = {} } = JSON.parse(new TextDecoder().decode(readFileSync(path))) as {
      credentials?: Record<string, { token?: unknown }>;
    };
    return Object.entries(credentials).map(([host, { token }]) => [host, token]);
  } catch (error) {
    // The JSON parser's own message would quote the file, and so perhaps a token.
    const cause = (error as NodeJS.ErrnoException).code ?? "it is not a valid credentials file";
    throw new UserError(`${printable(path)} cannot be read (${cause})`);
  }
}

function configurationFolder(env: Variables): string {
  if (process.platform === "win32") return join(env.APPDATA ?? homedir(), "terraform.d");
  const folder = join(env.HOME ?? homedir(), ".terraform.d");
  if (existsSync(folder) || !env.XDG_CONFIG_HOME) return folder;
  return join(env.XDG_CONFIG_HOME, "opentofu");
}
