// Wraps Markdown to the width of a terminal.

/** Breaks lines outside code spans and blocks, so that a command can be copied. */
export function wrap(markdown: string, width: number): string[] {
  let isInBlock = false;
  return markdown.split("\n").flatMap((paragraph) => {
    const isFence = /^`{3,}\w*$/.test(paragraph);
    if (isFence) {
      isInBlock = !isInBlock;
      return [];
    }
    return isInBlock ? [paragraph] : wrapParagraph(paragraph, width);
  });
}

/** A run of non-space characters, in which a code span may hold spaces. */
const WORD = /(?:(`+).*?\1(?!`)|\S)+/g;

function wrapParagraph(paragraph: string, width: number): string[] {
  const rows: string[] = [];
  let row = "";
  for (const [word] of paragraph.matchAll(WORD)) {
    if (row === "") {
      row = word;
    } else if (row.length + word.length < width) {
      row += ` ${word}`;
    } else {
      rows.push(row);
      row = word;
    }
  }
  return [...rows, row];
}
