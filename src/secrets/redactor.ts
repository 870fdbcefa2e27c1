// Takes known secrets out of text.
import { posix } from "node:path";
import { memo } from "../support/memo.ts";
import { code, printable } from "../support/wording.ts";
import { HIDDEN, HIDDEN_PART, PLACEHOLDER_PARTS } from "../value/describe.ts";
import { isPunctuation } from "./secret-text.ts";
import { secretsSpelledIn } from "./spelled.ts";

/** A code block or a code span, which is where users' text stands in a message. */
const CODE = /(?<!`)(`+)(?!`)([^]*?)(?<!`)\1(?!`)/g;
/** `code` ends a text that it has shortened with this. */
const ELLIPSIS = "…";
const NAME_CHARACTER = /[\p{L}\p{N}_.-]/u;
/** A blank or an empty collection tells a reader nothing. */
const EMPTY = /^\s*(?:\{\}|\[\])?\s*$/;

/** `code` pads any span that it gives two backticks, so users' text cannot pass for a `term`. */
function isTerm(ticks: string, content: string): boolean {
  return ticks.length === 2 && !content.startsWith(" ");
}

/** A short or ordinary word also turns up by chance, so it counts only where it stands alone. */
function isDistinctive(secret: string): boolean {
  if (secret.length >= 24) return true;
  const isOrdinary = /^[a-z_./ -]*$|^[A-Z]?[a-z]*$/.test(secret);
  return secret.length >= 6 && !isOrdinary;
}

/** Whether the text between these two is a whole word, number or string. */
function standsAlone(secret: string, before: string, after: string): boolean {
  // Punctuation is also syntax, so it must be all of a span, a string or a setting's value.
  if (isPunctuation(secret))
    return /^$|["']$|\w(?:=|: )$/.test(before.slice(-3)) && /^(?:$|["'\s,;&])/.test(after);
  const isIndex = /^\d{1,3}$/.test(secret) && before.endsWith("[") && after.startsWith("]");
  return !isIndex && !NAME_CHARACTER.test(before.slice(-1) + after.charAt(0));
}

/** The length of the deepest folder that two paths both lie in, or 0. */
function sharedFolderLength(one: string, other: string): number {
  return Math.max(one.slice(0, sharedLength(one, other)).lastIndexOf("/"), 0);
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The ways in which a message or a fix may spell a string. */
function spellingsOf(secret: string): string[] {
  const escaped = JSON.stringify(secret).slice(1, -1);
  const onOneLine = secret.replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
  const inHcl = escaped.replace(/([$%])\{/g, "$1$1{");
  const inShell = escaped.replaceAll("'", "'\\''");
  // A message gives a file's path from the repository's top.
  const asPath = posix.normalize(secret).replace(/^(?:\.\.\/)+(?=.)/, "");
  const spellings = new Set([secret, onOneLine, escaped, inHcl, inShell, asPath]);
  return Array.from(spellings, (it) => printable(it).trim());
}

export class Redactor {
  /** Each plan gives the same reasons for skipping, and many reasons have the same spans. */
  readonly #shown = new Map<string, string>();
  #sorted: readonly string[] | undefined;

  constructor(private readonly secrets: Iterable<string>) {}

  /**
   * Sorted, so that those which a text starts with can be found by bisection. A message with no code
   * span never needs them.
   */
  get #spellings(): readonly string[] {
    if (this.#sorted) return this.#sorted;
    const telling = [...new Set(this.secrets)].filter((secret) => !EMPTY.test(secret));
    return (this.#sorted = [...new Set(telling.flatMap(spellingsOf))].sort());
  }

  /**
   * Markdown, with each secret in its code spans and blocks replaced. Terms become plain spans.
   * `file` is printed beside the message, so a path that starts with its folders keeps them.
   */
  message(markdown: string, file = ""): string {
    return markdown.replace(CODE, (whole, ticks: string, content: string) => {
      if (isTerm(ticks, content)) return `\`${content}\``;
      const publicLength = sharedFolderLength(content, file);
      const shown = memo(this.#shown, `${publicLength} ${content}`, () =>
        this.#withoutSecrets(content, publicLength),
      );
      if (shown === content) return whole;
      if (content.includes("\n")) return ticks + shown + ticks;
      return shown.trim() === HIDDEN_PART ? HIDDEN : code(shown.trim(), content.length * 10);
    });
  }

  /** Whether text that a fix writes holds a secret. */
  findsIn(text: string): boolean {
    return this.#withoutSecrets(text) !== text;
  }

  /** Whether a line holds a secret that could not be there by chance. */
  findsCopyIn(line: string): boolean {
    for (let at = 0; at < line.length; at++)
      if ([...this.#prefixesOf(line.slice(at))].some(isDistinctive)) return true;
    return false;
  }

  #withoutSecrets(text: string, publicLength = 0): string {
    const shown = this.#withoutKnownSecrets(text, publicLength);
    const spelled = new Redactor(secretsSpelledIn(shown));
    return spelled.#withoutKnownSecrets(shown).replaceAll(`"${HIDDEN_PART}"`, HIDDEN_PART);
  }

  /** A secret stays only if all of it lies in the text's public start. */
  #withoutKnownSecrets(text: string, publicLength = 0): string {
    if (this.#spellings.length === 0) return text;
    let shown = "";
    for (let at = 0; at < text.length;) {
      const length = this.#secretAt(text, at);
      if (length > 0 && at + length > publicLength) {
        shown += HIDDEN_PART;
        at += length;
        continue;
      }
      const kept = PLACEHOLDER_PARTS.find((it) => text.startsWith(it, at)) ?? text.charAt(at);
      shown += kept;
      at += kept.length;
    }
    return shown;
  }

  /** The length of the longest secret that starts at an offset, or 0. */
  #secretAt(text: string, at: number): number {
    const startsWord = !NAME_CHARACTER.test(text.charAt(at - 1));
    const rest = text.slice(at);
    if (this.#isShortenedSecret(rest, startsWord)) return rest.trimEnd().length;
    for (const secret of this.#prefixesOf(rest)) {
      if (isDistinctive(secret)) return secret.length;
      if (standsAlone(secret, text.slice(0, at), rest.slice(secret.length))) return secret.length;
    }
    return 0;
  }

  #isShortenedSecret(rest: string, startsWord: boolean): boolean {
    const trimmed = rest.trimEnd();
    if (!trimmed.endsWith(ELLIPSIS) || trimmed === ELLIPSIS) return false;
    const start = trimmed.slice(0, -ELLIPSIS.length);
    const next = this.#spellings[this.#countBefore(start)];
    return next?.startsWith(start) === true && (startsWord || isDistinctive(start));
  }

  /** The secrets that a text starts with, longest first. */
  *#prefixesOf(text: string): Iterable<string> {
    for (let start = text; start !== "";) {
      const position = this.#countBefore(start);
      if (this.#spellings[position] === start) yield start;
      const before = this.#spellings[position - 1] ?? "";
      start = start.slice(0, sharedLength(before, start));
    }
  }

  #countBefore(text: string): number {
    let low = 0;
    let high = this.#spellings.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#spellings[middle] ?? "") < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
