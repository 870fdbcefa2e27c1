import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  assetPath
} from "./chunk-FAWV5GVS.js";

// src/syntax/hcl/hcl2json.ts
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { gunzipSync } from "node:zlib";
var TIME_LIMIT_MS = 1e4;
var START = `
  globalThis.global = globalThis;
  globalThis.__parse_terraform_config_wasm__ = {};
  const go = new Go();
  go.run(new WebAssembly.Instance(new WebAssembly.Module(binary), go.importObject)).catch(() => {});
  delete globalThis.binary;`;
var PARSE = `{
  let report;
  __parse_terraform_config_wasm__.parse(name, text, (error) => { report = error; });
  report;
}`;
var sandbox;
function start() {
  const nothing = () => void 0;
  const context = createContext({
    binary: gunzipSync(readFileSync(assetPath("hcl2json.wasm.gz"))),
    console: { log: nothing, warn: nothing, error: nothing },
    setTimeout: nothing,
    clearTimeout: nothing,
    crypto,
    performance,
    TextEncoder,
    TextDecoder
  });
  runInContext(readFileSync(assetPath("go-runtime.js"), "utf8"), context);
  runInContext(START, context);
  return context;
}
function ensureStarted() {
  sandbox ??= start();
}
function errorReport(name, text) {
  const context = Object.assign(sandbox ?? start(), { name, text });
  sandbox = void 0;
  try {
    const report = runInContext(PARSE, context, { timeout: TIME_LIMIT_MS });
    if (report !== void 0) sandbox = context;
    return typeof report === "string" ? report : void 0;
  } catch {
    return void 0;
  }
}
export {
  ensureStarted,
  errorReport
};
