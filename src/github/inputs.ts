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

/** The defaults live here, not in action.yml, so that an expression that comes out empty gets them too. */
export function readInputs(env: Runner["env"]): Inputs {
  const text = (name: string): string | undefined =>
    env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
  const lines = (name: string): string[] =>
    (text(name) ?? "")
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  const refuse = (name: string, expected: string): never => {
    throw new UserError(`the input ${name} must be ${expected}, not ${code(text(name) ?? "")}`);
  };
  const choice = <T extends string>(
    name: string,
    choices: readonly [usual: T, ...others: T[]],
  ): T =>
    choices.find((each) => each === (text(name)?.toLowerCase() ?? choices[0])) ??
    refuse(name, `one of ${choices.join(", ")}`);
  const whole = (name: string, least: number, most: number): number | undefined => {
    const given = text(name);
    if (given === undefined) return undefined;
    const isValid = /^\d+$/.test(given) && Number(given) >= least && Number(given) <= most;
    return isValid ? Number(given) : refuse(name, `a whole number from ${least} to ${most}`);
  };

  const token = text("github-token");
  if (token === undefined)
    throw new UserError(
      "the input github-token is empty; leave it out to use the workflow's own token",
    );
  const name = text("name") ?? "";
  if (name.length > 80 || /\p{Cc}/u.test(name)) refuse("name", "one line of at most 80 characters");
  const paths = lines("paths").map((path) => posix.normalize(path).replace(/(?<=.)\/$/, ""));
  if (paths.some((path) => /^(\/|\.\.(\/|$))/.test(path)))
    refuse("paths", "relative to the repository's top, and inside it");

  return {
    token,
    failOn: choice("fail-on", FAIL_LEVELS),
    paths,
    tool: text("tool"),
    varFiles: lines("var-file"),
    vars: lines("var"),
    providerSchemas: lines("provider-schema"),
    providerFacts: lines("provider-facts"),
    fetchModules: choice("fetch-modules", ["true", "false"]) === "true",
    moduleHosts: lines("module-hosts"),
    sarifFile: text("sarif-file"),
    markdownFile: text("markdown-file"),
    name,
    maxComments: whole("max-comments", 0, HIGHEST_COMMENT_CAP) ?? 20,
    autoCommit: choice("auto-commit", ["false", "true"]) === "true",
    pullRequest: whole("pull-request", 1, 2 ** 31 - 1),
  };
}
