import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  isSecretName
} from "./chunk-HKXIWGE4.js";

// src/secrets/spelled.ts
var ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})(?:["']?[ \t]{0,80}=(?![=>])[ \t]{0,80}|["'][ \t]{0,80}:[ \t]{0,80}|:[ \t]{1,80})(?="([^"\n]+)"|'([^'\n]+)'|([^\s"',;&]+))/g;
var CREDENTIALS = [
  // A URL has a password, a token in place of a user, or a signature.
  /:\/\/[^\s:/@"]{0,80}:([^\s/@"]{1,200})@/g,
  /https:\/\/([\w-]{20,200})@/g,
  /[?&](?:sshkey|sig|(?:x-\w+-)?signature)=([^\s"'&]+)/gi,
  /\b(?:Bearer|Basic) (?=[a-zA-Z]*[\d._+/=-])([\w.~+/=-]{8,})/g,
  // These are the tokens of GitHub, GitLab and Slack.
  /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)[\w-]{20,})/g
];
var NO_LITERAL = /^(?:[$%]\{|\(hidden\)|[{[(<|>]|[a-z_][\w-]*(?:\.[a-z_]|\(|\[)|(?:true|false|null|string|number|bool|any|.{1,3})$)/;
function secretsSpelledIn(text) {
  const found = [];
  for (const pattern of CREDENTIALS) {
    if (text.search(pattern) < 0) continue;
    for (const [, secret = ""] of text.matchAll(pattern))
      if (!secret.startsWith("$")) found.push(secret);
  }
  for (const [, name = "", doubleQuoted, singleQuoted, bare = ""] of text.matchAll(ASSIGNMENT)) {
    const quoted = doubleQuoted ?? singleQuoted;
    const isLiteral = quoted === void 0 ? !NO_LITERAL.test(bare) : !/^\$\{[^}]*\}$/.test(quoted);
    if (isLiteral && isSecretName(name)) found.push(quoted ?? bare);
  }
  return found;
}

export {
  secretsSpelledIn
};
