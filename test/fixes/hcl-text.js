// Template tags that let a test write HCL on several lines, indented like the code around it.

/** The lines between the backticks, without their indentation. Interpolated text stays as it is. */
export function hcl(strings, ...values) {
  const [indent] = /^\n */.exec(strings[0]);
  const parts = strings.map((part) => part.replaceAll(indent, "\n"));
  return String.raw({ raw: parts }, ...values)
    .slice(1)
    .replace(/\n *$/, "");
}

/** The same, with a line ending after the last line. */
export const hclFile = (strings, ...values) => `${hcl(strings, ...values)}\n`;
