/** Runs git so that nothing in a repository can make it start another program. */
import { execFile, spawnSync } from "node:child_process";
import { UserError } from "./errors.ts";
import { MEGABYTE } from "./store.ts";
import { printable } from "../support/wording.ts";

export interface GitOptions {
  /** Refs, paths and URLs. They follow `--end-of-options`, so that none can pass for an option. */
  readonly operands?: readonly string[];
  readonly config?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly input?: string;
  /** The most bytes that git may print. */
  readonly outputLimit?: number;
}

/** Enough to list half a million files. A tiny repository can hold a tree that lists billions. */
const OUTPUT_LIMIT = 64 * MEGABYTE;

/**
 * These stop git from starting other programs. `changes.ts` also turns off filters, which only its
 * diff could run.
 */
const SAFE_CONFIG = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  "protocol.ext.allow": "never",
  "gc.auto": "0",
  "maintenance.auto": "false",
  "fetch.recurseSubmodules": "no",
};

/** Git sets these for a hook, where they would point every command at the hook's repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|OBJECT_DIRECTORY|PREFIX)$/;

/** Runs git in a folder and returns its output. A failure is a `UserError` with git's reason. */
export function git(folder: string, args: readonly string[], options: GitOptions = {}): Buffer {
  const { output, failure } = run(folder, args, options);
  if (failure) throw failure;
  return output;
}

/** Asks a question that git answers "no" to by failing, and returns undefined for that. */
export function askGit(
  folder: string,
  args: readonly string[],
  options: GitOptions = {},
): string | undefined {
  const { output, failure } = run(folder, args, options);
  return failure ? undefined : output.toString().replace(/\n$/, "");
}

/** Works like `git`, but lets commands wait on the network side by side. */
export function gitAsync(
  folder: string,
  args: readonly string[],
  options: GitOptions & { signal?: AbortSignal } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const settings = {
      env: environment(options),
      maxBuffer: options.outputLimit ?? OUTPUT_LIMIT,
      signal: options.signal,
    };
    const child = execFile(
      "git",
      commandLine(folder, args, options),
      settings,
      (error, output, messages) => {
        if (error) reject(failureOf(args, messages, error));
        else resolve(output);
      },
    );
    // If git leaves early, its exit status says why.
    child.stdin?.on("error", () => undefined).end(options.input);
  });
}

/** Splits the output of a command that was given `-z`. */
export function records(output: Buffer | string): string[] {
  return output.toString().split("\0").slice(0, -1);
}

function run(
  folder: string,
  args: readonly string[],
  options: GitOptions,
): { output: Buffer; failure?: UserError } {
  const settings = {
    env: environment(options),
    input: options.input,
    maxBuffer: options.outputLimit ?? OUTPUT_LIMIT,
  };
  const result = spawnSync("git", commandLine(folder, args, options), settings);
  if (result.status === 0) return { output: result.stdout };
  const messages = result.status === null ? "" : result.stderr.toString();
  return { output: result.stdout, failure: failureOf(args, messages, result.error) };
}

function commandLine(
  folder: string,
  args: readonly string[],
  { config, operands }: GitOptions,
): string[] {
  // Unlike `-c`, `--config-env` takes a key with "=", and keeps values off the process list.
  const settings = Object.keys({ ...SAFE_CONFIG, ...config }).map(
    (key, position) => `--config-env=${key}=PLANAHEAD_GIT_${position}`,
  );
  return [
    "-C",
    folder,
    "--literal-pathspecs",
    ...settings,
    ...args,
    ...(operands ? ["--end-of-options", ...operands] : []),
  ];
}

function environment({ config, env }: GitOptions): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  const settings = Object.values({ ...SAFE_CONFIG, ...config }).map(
    (value, position): [string, string] => [`PLANAHEAD_GIT_${position}`, value],
  );
  return {
    ...Object.fromEntries([...inherited, ...settings]),
    GIT_TERMINAL_PROMPT: "0",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_FLUSH: "0",
    LC_ALL: "C",
    ...env,
  };
}

function failureOf(
  args: readonly string[],
  messages: string,
  error: (Error & { code?: unknown }) | undefined,
): UserError {
  if (error?.code === "ENOENT")
    return new UserError("git is needed for this, and is not installed");
  const failed = `git ${args[0] ?? ""} failed`;
  if (error?.code === "ENOBUFS")
    return new UserError(`${failed}: the repository has too many files`);
  const fatalMessage = /^(?:fatal|error): (.*)/m.exec(messages)?.[1];
  const firstMessage = /\S.*/.exec(messages)?.[0];
  const systemError = typeof error?.code === "string" ? error.code : undefined;
  const reason = fatalMessage ?? firstMessage ?? systemError ?? "it gave no reason";
  const withoutPasswords = reason.replace(/(?<=:\/\/)[^/\s]*@/g, "");
  return new UserError(`${failed}: ${printable(withoutPasswords)}`);
}
