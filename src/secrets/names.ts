// Tells from a name whether what stands under it is a secret.
import { memo } from "../support/memo.ts";

/** These count at the end of a longer word too, as in `PGPASSWORD`. */
const SECRET_WORD =
  /(?:passw(?:or)?d|passphrase|secret|token|credential|(?:private|api|access|account|signing|license|encryption|master|auth|shared) ?key|connection ?string|webhook ur[li]|\b(?:pass|pwd|psk|pat|creds))s?\b/g;

/** Words for a fact about something, as in `secret_name` and `token_ttl`. */
const FACT =
  /\b(?:name|namespace|arn|id|identifier|description|type|version|ttl|expiry|expires|expiration|lifetime|duration|validity|timeout|age|days|hours|minutes|seconds|length|size|count|limit|path|file|filename|url|uri|endpoint|ref|prefix|suffix|policy|policies|rotation|enabled|region|location|tag|label|permission|scope|algorithm|format|manager|store|engine|spec|pattern|provider|header|unit|mode|audience|issuer)s?$/;

/** The facts that are no secret even among secrets, where any other word may be the name of one. */
const DESCRIPTION =
  /\b(?:name|namespace|arn|id|description|type|version|ttl|days|length|path|prefix|region|tag|chart)s?$/;

/** A webhook's address is a secret. */
const ADDRESS = /\b(?:url|uri|endpoint)s?$/;

/** Words that make a name ask a question or give a quantity, as in `max_tokens`. */
const QUALIFIER =
  /^(?:max|min|num|number|enable|create|use|has|is|require|manage|allow)\b|\bhttp tokens$/;

/** Further words for the public parts of a connection string and the like. */
const SETTING =
  /\b(?:env|environment|stage|workspace|project|app|application|service|cluster|domain|host|hostname|address|port|user|username|database|db|zone|account|bucket)s?$/;

const LONGEST_NAME = 200;

/** `dbPassword` and `DB_PASSWORD_2` both give `db password`. */
function wordsOf(name: string): string {
  return name
    .slice(-LONGEST_NAME)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}

/** The words after the last one such as `password`. Undefined if there is no such word. */
function afterSecretWord(words: string): string | undefined {
  if (words.search(SECRET_WORD) < 0) return undefined;
  const last = [...words.matchAll(SECRET_WORD)].at(-1);
  return last && words.slice(last.index + last[0].length);
}

/** Every plan asks about the same few names. */
const verdicts = new Map<string, boolean>();
const MOST_VERDICTS = 50_000;

export function isSecretName(name: string): boolean {
  if (verdicts.size > MOST_VERDICTS) verdicts.clear();
  return memo(verdicts, name, () => {
    const words = wordsOf(name);
    const rest = afterSecretWord(words);
    return rest !== undefined && !FACT.test(rest) && !QUALIFIER.test(words);
  });
}

/** Whether a name says that it holds a fact about its surroundings, even if those are a secret. */
export function isFactName(name: string): boolean {
  const words = wordsOf(name);
  return afterSecretWord(words) === undefined ? DESCRIPTION.test(words) : !isSecretName(name);
}

/** Whether a name says that it holds something public, even if a secret is made with it. */
export function isPublicName(name: string): boolean {
  const words = wordsOf(name);
  return !isSecretName(name) && !ADDRESS.test(words) && (FACT.test(words) || SETTING.test(words));
}

const VALUE_KEY = /^(?:v|val|\w*values?)$/i;

/** Whether a sibling may say what stands under this key. */
export function isValueKey(key: string): boolean {
  return VALUE_KEY.test(key);
}

/** Whether `isSecretEntry` can hold for a key, with any siblings. */
export function mayBeSecretEntry(key: string): boolean {
  return isSecretName(key) || isValueKey(key);
}

/** In `{ name = "DB_PASSWORD", value = "…" }`, one entry's value is the name of another's. */
export function isSecretEntry(
  key: string,
  siblingTextsOf: (key: string) => readonly string[],
): boolean {
  if (isSecretName(key)) return true;
  if (!isValueKey(key)) return false;
  return siblingTextsOf(key).some((text) => !text.includes(" ") && isSecretName(text));
}
