import { readFileSync } from "node:fs";
import { createContext, runInContext, type Context } from "node:vm";
import { gunzipSync } from "node:zlib";
import { assetPath } from "../../support/assets.ts";

const TIME_LIMIT_MS = 10_000;

const START = `
  globalThis.global = globalThis;
  globalThis.__parse_terraform_config_wasm__ = {};
  const go = new Go();
  go.run(new WebAssembly.Instance(new WebAssembly.Module(binary), go.importObject)).catch(() => {});
  delete globalThis.binary;`;
const PARSE = `{
  let report;
  __parse_terraform_config_wasm__.parse(name, text, (error) => { report = error; });
  report;
}`;

let sandbox: Context | undefined;

/**
 * Runs @cdktf/hcl2json's wasm in a context of its own. The package's loader sets globals, and
 * cannot be restarted after a crash. Go's timers only pace its collector, so none is set, and
 * nothing keeps the process alive.
 */
function start(): Context {
  const nothing = (): void => undefined;
  const context = createContext({
    binary: gunzipSync(readFileSync(assetPath("hcl2json.wasm.gz"))),
    console: { log: nothing, warn: nothing, error: nothing },
    setTimeout: nothing,
    clearTimeout: nothing,
    crypto,
    performance,
    TextEncoder,
    TextDecoder,
  });
  runInContext(readFileSync(assetPath("go-runtime.js"), "utf8"), context);
  runInContext(START, context);
  return context;
}

export function ensureStarted(): void {
  sandbox ??= start();
}

/**
 * What HashiCorp's parser says is wrong with a text. Undefined if nothing is, or if it crashed or
 * ran out of time.
 */
export function errorReport(name: string, text: string): string | undefined {
  const context = Object.assign(sandbox ?? start(), { name, text });
  sandbox = undefined;
  try {
    const report: unknown = runInContext(PARSE, context, { timeout: TIME_LIMIT_MS });
    if (report !== undefined) sandbox = context;
    return typeof report === "string" ? report : undefined;
  } catch {
    return undefined;
  }
}
