// Keeps secrets out of the text of findings.
import { describeValue, HIDDEN, isSecretName } from "../value/describe.ts";
import { deepMarks, type Value } from "../value/value.ts";

/** A name that is given a literal value: with `=` in HCL, or with `:` in JSON and unquoted YAML. */
const LITERAL_ASSIGNMENT =
  /([\w-]{1,80})"?[ \t]{0,80}(?:=[ \t]{0,80}(?:["\d<[]|\{|sensitive\()|:[ \t]{0,80}(?!var\.|local\.)\S)/g;

/** Half of a pair such as `{ name = "PASSWORD", value = "…" }`. */
const LITERAL_VALUE_FIELD = /\bvalue"?\s*[=:]\s*"/;

const SENSITIVE_LITERAL = /\bsensitive\(\s*"/;

/** Whether text has a literal value under a name such as `password`. */
export function spellsSecret(text: string): boolean {
  const assignments = [...text.matchAll(LITERAL_ASSIGNMENT)];
  if (assignments.some(([, name = ""]) => isSecretName(name))) return true;
  if (LITERAL_VALUE_FIELD.test(text) && isSecretName(text)) return true;
  return SENSITIVE_LITERAL.test(text);
}

export interface Redactor {
  /** Whether the values are taken to be secrets. */
  readonly secret: boolean;
  /** Describes a value in Markdown, or hides it if it is a secret. */
  readonly show: (value: Value) => string;
}

/** Makes the redactor for values that are written under these names, or stored under these keys. */
export function redactorFor(names: string, ...keys: readonly Value[]): Redactor {
  const secret = isSecretName(names) || keys.some(isSecretKey);
  return { secret, show: (value) => (secret ? HIDDEN : describeValue(value)) };
}

function isSecretKey(key: Value): boolean {
  return deepMarks(key) !== 0 || (key.kind === "string" && isSecretName(key.value));
}
