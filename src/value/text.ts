const ONE_UNIT_EACH = /^[\t\n -~]*$/;
const SAFE_ENDING = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;
const SEGMENTED_AT_ONCE = 512;
let segmenter: Intl.Segmenter | undefined;

/** What Terraform counts as characters. A plain string stands for itself. */
export function graphemes(text: string): string | string[] {
  if (ONE_UNIT_EACH.test(text)) return text;
  segmenter ??= new Intl.Segmenter("en");
  const found: string[] = [];
  // The segmenter is quadratic, so it gets the text in pieces, each starting with the last
  // character of the one before.
  for (let at = 0; at < text.length;) {
    const end =
      at +
      SEGMENTED_AT_ONCE +
      ((text.codePointAt(at + SEGMENTED_AT_ONCE - 1) ?? 0) > 0xffff ? 1 : 0);
    const piece = Array.from(segmenter.segment(text.slice(at, end)), ({ segment }) => segment);
    if (end < text.length && piece.length > 1) piece.pop();
    for (const segment of piece) at += segment.length;
    found.push(...piece);
  }
  return found;
}

export function sliceGraphemes(text: string, start: number, end?: number): string {
  const part = graphemes(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

/**
 * The part of a leading text that stays as it is whatever follows: a combining mark could still
 * change its last character.
 */
export function safePrefix(text: string): string {
  return SAFE_ENDING.test(text) ? text : sliceGraphemes(text, 0, -1);
}
