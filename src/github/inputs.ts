import { posix } from "node:path";
import { FAIL_LEVELS } from "../findings/finding.ts";
import { UserError } from "../source/errors.ts";
import { code } from "../support/wording.ts";
import type { Runner } from "./runner.ts";

/** GitHub documents no limit, but reviews of about 100 comments have timed out. */
const HIGHEST_COMMENT_CAP = 50;

export interface Inputs {
  readonly token: string;
  readonly failOn: (typeof FAIL_LEVELS)[number];
  readonly paths: readonly string[];
  readonly tool: string | undefined;
  readonly varFiles: readonly string[];
  readonly vars: readonly string[];
  readonly providerSchemas: readonly string[];
  readonly providerFacts: readonly string[];
  readonly fetchModules: boolean;
  readonly moduleHosts: readonly string[];
  readonly sarifFile: string | undefined;
  readonly markdownFile: string | undefined;
  /** Empty unless the repository uses the Action more than once. */
  readonly name: string;
  readonly maxComments: number;
  readonly autoCommit: boolean;
  readonly pullRequest: number | undefined;
}

/** The defaults are here and not in action.yml, so that an empty expression gets them too. */
export function readInputs(env: Runner["env"]): Inputs {
  const input = new InputReader(env);
  return {
    token: readToken(input),
    failOn: input.choice("fail-on", FAIL_LEVELS),
    paths: readPaths(input),
    tool: input.text("tool"),
    varFiles: input.lines("var-file"),
    vars: input.lines("var"),
    providerSchemas: input.lines("provider-schema"),
    providerFacts: input.lines("provider-facts"),
    fetchModules: input.choice("fetch-modules", ["true", "false"]) === "true",
    moduleHosts: input.lines("module-hosts"),
    sarifFile: input.text("sarif-file"),
    markdownFile: input.text("markdown-file"),
    name: readName(input),
    maxComments: input.integer("max-comments", 0, HIGHEST_COMMENT_CAP) ?? 20,
    autoCommit: input.choice("auto-commit", ["false", "true"]) === "true",
    pullRequest: input.integer("pull-request", 1, 2 ** 31 - 1),
  };
}

function readToken(input: InputReader): string {
  const token = input.text("github-token");
  if (token !== undefined) return token;
  throw new UserError(
    "the input github-token is empty, as a secret is for a fork or Dependabot; leave it out, " +
      "or end its expression with `|| github.token`",
  );
}

function readName(input: InputReader): string {
  const name = input.text("name") ?? "";
  if (name.length > 80 || /\p{Cc}/u.test(name))
    throw input.invalid("name", "one line of at most 80 characters");
  return name;
}

function readPaths(input: InputReader): string[] {
  const paths = input.lines("paths").map((path) => posix.normalize(path).replace(/(?<=.)\/$/, ""));
  if (paths.some((path) => posix.isAbsolute(path) || path.split("/")[0] === ".."))
    throw input.invalid("paths", "relative to the repository's top, and inside it");
  return paths;
}

class InputReader {
  constructor(private readonly env: Runner["env"]) {}

  text(name: string): string | undefined {
    return this.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  }

  lines(name: string): string[] {
    const lines = this.text(name)?.split("\n") ?? [];
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  /** The first choice is the default. */
  choice<T extends string>(name: string, choices: readonly [T, ...T[]]): T {
    const given = this.text(name)?.toLowerCase() ?? choices[0];
    const choice = choices.find((each) => each === given);
    if (choice === undefined) throw this.invalid(name, `one of ${choices.join(", ")}`);
    return choice;
  }

  integer(name: string, least: number, most: number): number | undefined {
    const given = this.text(name);
    if (given === undefined) return undefined;
    const value = Number(given);
    if (!/^\d+$/.test(given) || value < least || value > most)
      throw this.invalid(name, `a whole number from ${least} to ${most}`);
    return value;
  }

  invalid(name: string, expected: string): UserError {
    return new UserError(
      `the input ${name} must be ${expected}, not ${code(this.text(name) ?? "")}`,
    );
  }
}
