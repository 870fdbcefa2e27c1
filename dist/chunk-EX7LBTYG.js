import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/support/wording.ts
var LONGEST_SPAN = 120;
function printable(text) {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function backticksBeyond(text, least) {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), least));
}
function onOneLine(text) {
  return text.replace(/\s+/g, (space) => space.includes("\n") ? " " : space);
}
function shortened(text, longest) {
  if (text.length <= longest) return text;
  const characters = Array.from(text);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}\u2026` : text;
}
function code(text, longest = LONGEST_SPAN) {
  const start = onOneLine(text.slice(0, longest * 20));
  const shown = printable(shortened(start, longest)) || " ";
  const ticks = backticksBeyond(shown, 1);
  return ticks.length > 1 ? `${ticks} ${shown} ${ticks}` : `\`${shown}\``;
}
function fenced(text, language) {
  const ticks = backticksBeyond(text, 3);
  return `${ticks}${language}
${text}${text === "" ? "" : "\n"}${ticks}`;
}
function listed(items, most = 4) {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1) ?? ""}`;
}
function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

// src/source/errors.ts
var UserError = class extends Error {
};
var UnreadableFile = class extends Error {
};
var NotText = class extends UnreadableFile {
  /** `garbled` has U+FFFD for each bad sequence. */
  constructor(garbled) {
    super("the file is not UTF-8 text; save it as UTF-8");
    this.garbled = garbled;
  }
  garbled;
};
var OUT_OF_MEMORY = /out of memory|allocation failed|(not|cannot) allocate/i;
function expectedFailure(error) {
  if (error instanceof UserError) return error.message;
  if (!(error instanceof Error)) return void 0;
  if ("syscall" in error) return printable(error.message);
  if (OUT_OF_MEMORY.test(error.message))
    return `there is not enough memory (${printable(error.message)})`;
  return void 0;
}

export {
  __require,
  __commonJS,
  __export,
  __toESM,
  printable,
  code,
  fenced,
  listed,
  plural,
  UserError,
  UnreadableFile,
  NotText,
  expectedFailure
};
