/** Turns the operands and options of a command into a request for analysis. */
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { readRegistryTokens } from "../remote/credentials.ts";
import type { FetchOptions } from "../remote/options.ts";
import type { NamedText, Request } from "../run/request.ts";
import { UserError } from "../source/errors.ts";
import { findTop, mergeBase } from "../source/repository.ts";
import { printable } from "../support/wording.ts";
import type { Options } from "./arguments.ts";

export interface LocalRequest {
  readonly request: Request;
  readonly top: string;
  /** Turns a path in the repository into one relative to the working directory. */
  readonly shown: (path: string) => string;
}

function existing(path: string): string {
  if (!existsSync(path)) throw new UserError(`there is no file or folder "${printable(path)}"`);
  return realpathSync(path);
}

export const withSlashes = (path: string): string => path.split(sep).join("/") || ".";

/** Returns undefined if the path is outside the folder. */
function within(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  return isAbsolute(inside) || inside.split(sep)[0] === ".." ? undefined : withSlashes(inside);
}

function namedText(name: string): NamedText {
  if (!statSync(existing(name)).isFile()) throw new UserError(`"${printable(name)}" is not a file`);
  return { name, text: new TextDecoder().decode(readFileSync(name)) };
}

/** Outside git, the working directory stands for the repository if it holds the path. */
function topFor(path: string, here: string): string {
  const top = findTop(statSync(path).isDirectory() ? path : dirname(path));
  return existsSync(join(top, ".git")) || within(here, top) === undefined ? top : here;
}

export function requestFor(operands: readonly string[], options: Options): LocalRequest {
  const here = realpathSync(".");
  const paths = (operands.length > 0 ? operands : ["."]).map(existing);
  const top = topFor(paths[0] ?? here, here);
  const request: Request = {
    head: { kind: "directory", top },
    base:
      options.base === undefined
        ? undefined
        : { kind: "git", repository: top, commit: mergeBase(top, options.base) },
    paths: paths.map((path) => pathInRepository(top, path)),
    tool: options.tool,
    varFiles: options["var-file"]?.map((name) => within(top, existing(name)) ?? namedText(name)),
    vars: options.var,
    providerSchemas: options["provider-schema"]?.map(namedText),
    providerFacts: options["provider-facts"]?.map(namedText),
    remoteModules: {
      workspace: top,
      fetch: options["fetch-modules"] ? fetchOptions(options) : undefined,
    },
    workers: workerCount(options.workers),
  };
  return { request, top, shown: (path) => withSlashes(relative(here, join(top, path))) };
}

function pathInRepository(top: string, path: string): string {
  const inside = within(top, path);
  if (inside === undefined)
    throw new UserError(`"${printable(path)}" is not in the same repository as the first path`);
  return inside;
}

function workerCount(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!/^[1-9]\d?$/.test(given)) throw new UserError("--workers must be a number from 1 to 99");
  return Number(given);
}

function fetchOptions(options: Options): FetchOptions {
  const cacheHome = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  return {
    cacheFolder: join(cacheHome, "planahead", "modules"),
    allowedHosts: options["module-host"] ?? [],
    registryTokens: readRegistryTokens(process.env),
  };
}
