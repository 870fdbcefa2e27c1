import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  require_picomatch,
  require_utils
} from "./chunk-OGEFBZSD.js";
import {
  __commonJS,
  __toESM,
  ancestorsOf
} from "./chunk-FAWV5GVS.js";

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch3(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch3, pico);
    module.exports = picomatch3;
  }
});

// src/settings/matching.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
import { posix as posix2 } from "node:path";

// src/settings/file-patterns.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
import { posix } from "node:path";
var isPattern = (file) => /\*|\{root\}/.test(file);
function expandPatterns({ files, workspace }, root, paths) {
  const written = files.map(
    (file) => workspace === void 0 ? file : file.replaceAll("{workspace}", workspace)
  );
  const matches = written.map(
    (file) => isPattern(file) ? matchesOf(file, root, paths) : [{ path: posix.join(root, file), wildcards: [] }]
  );
  const leading = matches[written.findLastIndex((file) => file.includes("*"))];
  const agrees = (match, wildcards) => match.wildcards.every((text, at) => text === wildcards[at]);
  const filesFor = (wildcards) => matches.flatMap((all) => all.filter((it) => agrees(it, wildcards)).map(({ path }) => path));
  if (leading) return leading.map(({ wildcards }) => ({ files: filesFor(wildcards), workspace }));
  return matches.at(-1)?.length === 0 ? [] : [{ files: filesFor([]), workspace }];
}
function matchesOf(pattern, root, paths) {
  const named = pattern.replaceAll("{root}", posix.basename(root));
  for (const folder of ancestorsOf(root)) {
    const expression = import_picomatch.default.makeRe(posix.join(folder, named), { capture: true, dot: true });
    const matches = paths.flatMap((path) => {
      const wildcards = expression.exec(path)?.slice(1);
      return wildcards ? [{ path, wildcards }] : [];
    });
    if (matches.length > 0) return matches;
  }
  return [];
}

// src/settings/matching.ts
function settingsFrom({ rules, ignore, varFiles }) {
  const patterns = ignore.map(({ pattern }) => fromTop(pattern));
  const isIgnored = matcher(
    patterns.flatMap((pattern) => pattern === "." ? "**" : [pattern, `${pattern}/**`])
  );
  const roots = varFiles.map(({ root, deployments }) => ({
    pattern: fromTop(root),
    matches: matcher([fromTop(root)]),
    deployments
  }));
  return {
    severityOf: (id) => rules.find(({ rule }) => rule === id)?.severity,
    ignores: isIgnored,
    deploymentsOf(root, paths) {
      const entry = roots.find(({ pattern }) => pattern === root) ?? roots.find(({ matches }) => matches(root));
      if (!entry) return void 0;
      if (entry.deployments.length === 0) return [{ files: [] }];
      const deployments = entry.deployments.flatMap((it) => expandPatterns(it, root, paths));
      return deployments.length > 0 || entry.pattern === root ? deployments : void 0;
    }
  };
}
function fromTop(pattern) {
  return posix2.join(".", pattern).replace(/\/$/, "");
}
function matcher(patterns) {
  const matches = (0, import_picomatch2.default)(patterns, { dot: true, nonegate: true });
  return (path) => matches(path);
}
export {
  settingsFrom
};
