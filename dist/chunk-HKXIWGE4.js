import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  memo
} from "./chunk-APSXQKAO.js";

// src/secrets/names.ts
var SECRET_WORD = /(?:passw(?:or)?d|passphrase|secret|token|credential|(?:private|api|access|account|signing|license|encryption|master|auth|shared) ?key|connection ?string|webhook ur[li]|\b(?:pass|pwd|psk|pat|creds))s?\b/g;
var FACT = /\b(?:name|namespace|arn|id|identifier|description|type|version|ttl|expiry|expires|expiration|lifetime|duration|validity|timeout|age|days|hours|minutes|seconds|length|size|count|limit|path|file|filename|url|uri|endpoint|ref|prefix|suffix|policy|policies|rotation|enabled|region|location|tag|label|permission|scope|algorithm|format|manager|store|engine|spec|pattern|provider|header|unit|mode|audience|issuer)s?$/;
var DESCRIPTION = /\b(?:name|namespace|arn|id|description|type|version|ttl|days|length|path|prefix|region|tag|chart)s?$/;
var ADDRESS = /\b(?:url|uri|endpoint)s?$/;
var QUALIFIER = /^(?:max|min|num|number|enable|create|use|has|is|require|manage|allow)\b|\bhttp tokens$/;
var SETTING = /\b(?:env|environment|stage|workspace|project|app|application|service|cluster|domain|host|hostname|address|port|user|username|database|db|zone|account|bucket)s?$/;
var LONGEST_NAME = 200;
function wordsOf(name) {
  return name.slice(-LONGEST_NAME).replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().replace(/[^a-z]+/g, " ").trim();
}
function afterSecretWord(words) {
  if (words.search(SECRET_WORD) < 0) return void 0;
  const last = [...words.matchAll(SECRET_WORD)].at(-1);
  return last && words.slice(last.index + last[0].length);
}
var verdicts = /* @__PURE__ */ new Map();
var MOST_VERDICTS = 5e4;
function isSecretName(name) {
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  return memo(verdicts, name, () => {
    const words = wordsOf(name);
    const rest = afterSecretWord(words);
    return rest !== void 0 && !FACT.test(rest) && !QUALIFIER.test(words);
  });
}
function isFactName(name) {
  const words = wordsOf(name);
  return afterSecretWord(words) === void 0 ? DESCRIPTION.test(words) : !isSecretName(name);
}
function isPublicName(name) {
  const words = wordsOf(name);
  return !isSecretName(name) && !ADDRESS.test(words) && (FACT.test(words) || SETTING.test(words));
}
var VALUE_KEY = /^(?:v|val|\w*values?)$/i;
function mayBeSecretEntry(key) {
  return isSecretName(key) || VALUE_KEY.test(key);
}
function isSecretEntry(key, siblingTexts) {
  if (isSecretName(key)) return true;
  if (!VALUE_KEY.test(key)) return false;
  return siblingTexts().some((text) => !text.includes(" ") && isSecretName(text));
}

export {
  isSecretName,
  isFactName,
  isPublicName,
  mayBeSecretEntry,
  isSecretEntry
};
