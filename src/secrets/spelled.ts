// Finds the secrets in what has no syntax tree: comments, scripts and other strings.
import { isSecretName } from "./names.ts";

const ASSIGNMENT =
  /(?<![\w.-])([\w.-]{3,80})(?:["']?[ \t]{0,80}=(?![=>])[ \t]{0,80}|["'][ \t]{0,80}:[ \t]{0,80}|:[ \t]{1,80})(?="([^"\n]+)"|'([^'\n]+)'|([^\s"',;&]+))/g;

/** Each captures a credential that is known by the text around it, or by its own form. */
const CREDENTIALS = [
  // A URL has a password, a token in place of a user, or a signature.
  /:\/\/[^\s:/@"]{0,80}:([^\s/@"]{1,200})@/g,
  /https:\/\/([\w-]{20,200})@/g,
  /[?&](?:sshkey|sig|(?:x-\w+-)?signature)=([^\s"'&]+)/gi,
  /\b(?:Bearer|Basic) (?=[a-zA-Z]*[\d._+/=-])([\w.~+/=-]{8,})/g,
  // These are the tokens of GitHub, GitLab and Slack.
  /\b((?:gh[pousr]_|github_pat_|glpat-|xox[abp]-)[\w-]{20,})/g,
];

/** References, calls, collections, small numbers and the like, which are not secrets. */
const NO_LITERAL =
  /^(?:[$%]\{|\(hidden\)|[{[(<|>]|[a-z_][\w-]*(?:\.[a-z_]|\(|\[)|(?:true|false|null|string|number|bool|any|yes|no|on|off|\d{1,3})$)/;
/** A short name after a spaced `=` is a loop's variable, as in `password = v`. */
const LOOP_VARIABLE = /\s=\s*[a-z_]\w{0,2}$/;
/** These start prose, as in `token: the one from above`. */
const ARTICLE = /^(?:an?|the)$/i;

/** `start` is the name and the sign that come before the unquoted word. */
function isBareLiteral(start: string, word: string): boolean {
  return !NO_LITERAL.test(word) && !ARTICLE.test(word) && !LOOP_VARIABLE.test(start + word);
}

/** The secrets that free text spells out, as in `password: x` or `https://user:x@host`. */
export function secretsSpelledIn(text: string): string[] {
  const found: string[] = [];
  for (const pattern of CREDENTIALS) {
    if (text.search(pattern) < 0) continue;
    for (const [, secret = ""] of text.matchAll(pattern))
      if (!secret.startsWith("$")) found.push(secret);
  }
  for (const match of text.matchAll(ASSIGNMENT)) {
    const [start, name = "", doubleQuoted, singleQuoted, bare = ""] = match;
    const quoted = doubleQuoted ?? singleQuoted;
    const isLiteral =
      quoted === undefined ? isBareLiteral(start, bare) : !/^\$\{[^}]*\}$/.test(quoted);
    if (isLiteral && isSecretName(name)) found.push(quoted ?? bare);
  }
  return found;
}
