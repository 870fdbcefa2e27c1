/** Puts users' text into messages, so that it stays text. */

const LONGEST_SPAN = 120;

/** Control and direction characters could forge log lines or reorder what a reader sees. */
export function printable(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A run of at least `least` backticks that is longer than any in the text. */
function backticksBeyond(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), least));
}

function onOneLine(text: string): string {
  return text.replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
}

function shortened(text: string, longest: number): string {
  if (text.length <= longest) return text;
  const characters = Array.from(text);
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : text;
}

/** A one-line Markdown code span that the text cannot close. */
export function code(text: string, longest = LONGEST_SPAN): string {
  // Only the start of a huge text is looked at. The margin allows for indentation that is dropped.
  const start = onOneLine(text.slice(0, longest * 20));
  const shown = printable(shortened(start, longest)) || " ";
  const ticks = backticksBeyond(shown, 1);
  return ticks.length > 1 ? `${ticks} ${shown} ${ticks}` : `\`${shown}\``;
}

/**
 * A code span for what is never a value: a keyword, a sample of code, or an argument's name. Its
 * doubled backticks tell the secrets gate to show it, even if a secret happens to be the same word.
 */
export function term(text: string): string {
  return `\`${code(text)}\``;
}

/** A Markdown code block that the text cannot close. */
export function fenced(text: string, language: string): string {
  const ticks = backticksBeyond(text, 3);
  return `${ticks}${language}\n${text}${text === "" ? "" : "\n"}${ticks}`;
}

/** Joins items as "a", "a and b" or "a, b, c and 4 more". */
export function listed(items: readonly string[], most = 4): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2
    ? shown.join("")
    : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1) ?? ""}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
