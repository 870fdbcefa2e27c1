import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  readRegistryTokens
} from "./chunk-LN3I3JRG.js";
import {
  findTop,
  mergeBase
} from "./chunk-E6VBCNHV.js";
import {
  UserError,
  printable
} from "./chunk-EX7LBTYG.js";

// src/terminal/request.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
function existing(path) {
  if (!existsSync(path)) throw new UserError(`there is no file or folder "${printable(path)}"`);
  return realpathSync(path);
}
var withSlashes = (path) => path.split(sep).join("/") || ".";
function within(folder, path) {
  const inside = relative(folder, path);
  return isAbsolute(inside) || inside.split(sep)[0] === ".." ? void 0 : withSlashes(inside);
}
function namedText(name) {
  if (!statSync(existing(name)).isFile()) throw new UserError(`"${printable(name)}" is not a file`);
  return { name, text: new TextDecoder().decode(readFileSync(name)) };
}
function topFor(path, here) {
  const top = findTop(statSync(path).isDirectory() ? path : dirname(path));
  return existsSync(join(top, ".git")) || within(here, top) === void 0 ? top : here;
}
function requestFor(operands, options) {
  const here = realpathSync(".");
  const paths = (operands.length > 0 ? operands : ["."]).map(existing);
  const top = topFor(paths[0] ?? here, here);
  const request = {
    head: { kind: "directory", top },
    base: options.base === void 0 ? void 0 : { kind: "git", repository: top, commit: mergeBase(top, options.base) },
    paths: paths.map((path) => pathInRepository(top, path)),
    tool: options.tool,
    varFiles: options["var-file"]?.map((name) => within(top, existing(name)) ?? namedText(name)),
    vars: options.var,
    providerSchemas: options["provider-schema"]?.map(namedText),
    providerFacts: options["provider-facts"]?.map(namedText),
    remoteModules: {
      workspace: top,
      fetch: options["fetch-modules"] ? fetchOptions(options) : void 0
    },
    workers: workerCount(options.workers)
  };
  return { request, top, shown: (path) => withSlashes(relative(here, join(top, path))) };
}
function pathInRepository(top, path) {
  const inside = within(top, path);
  if (inside === void 0)
    throw new UserError(`"${printable(path)}" is not in the same repository as the first path`);
  return inside;
}
function workerCount(given) {
  if (given === void 0) return void 0;
  if (!/^[1-9]\d?$/.test(given)) throw new UserError("--workers must be a number from 1 to 99");
  return Number(given);
}
function fetchOptions(options) {
  const cacheHome = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  return {
    cacheFolder: join(cacheHome, "planahead", "modules"),
    allowedHosts: options["module-host"] ?? [],
    registryTokens: readRegistryTokens(process.env)
  };
}

export {
  withSlashes,
  requestFor
};
