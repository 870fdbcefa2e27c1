/** A GitHub Actions runner obeys a line that starts with `::`, or that holds `##[` anywhere. */
export function withoutWorkflowCommands(text: string): string {
  return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}

/** Indented JSON that holds no such command, and still reads back the same. */
export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replaceAll("##[", "##\\u005b")}\n`;
}
