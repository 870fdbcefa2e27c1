const LONGEST_SPAN = 120;

/** Control and direction characters could forge log lines or reorder what a reader sees. */
export function printable(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function backticksBeyond(text: string, least: number): string {
  return "`".repeat(
    (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least),
  );
}

/** A one-line Markdown code span that the text cannot close. */
export function code(text: string, longest = LONGEST_SPAN): string {
  const characters = Array.from(
    text.slice(0, longest * 20).replace(/\s+/g, (space) => (space.includes("\n") ? " " : space)),
  );
  const shown =
    printable(
      characters.length > longest
        ? `${characters.slice(0, longest - 1).join("")}…`
        : characters.join(""),
    ) || " ";
  const ticks = backticksBeyond(shown, 1);
  return ticks.length > 1 ? `${ticks} ${shown} ${ticks}` : `\`${shown}\``;
}

/** A Markdown code block that the text cannot close. */
export function fenced(text: string, language: string): string {
  const ticks = backticksBeyond(text, 3);
  return `${ticks}${language}\n${text}${text === "" ? "" : "\n"}${ticks}`;
}

/** "a", "a and b", "a, b, c and 4 more". */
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
