// Tells whether a fix's diff would show a secret, in which case reports leave the diff out.

import type { Module } from "../../config/module.ts";
import { declaredMarks } from "../../eval/variable.ts";
import type { Edit } from "../../findings/finding.ts";
import type { Body, Expression } from "../../syntax/ast.ts";
import { childrenOf, literalString } from "../../syntax/walk.ts";
import { isSecretName } from "../../value/describe.ts";

/**
 * The lines of a file with a literal that is sensitive or stands, however deep, under a name such
 * as `password`. `readers` take its values.
 */
export function secretLinesIn(top: Body, readers: readonly Module[]): Set<number> {
  const lines = new Set<number>();
  const sensitive = new Set(
    readers.flatMap(({ variables }) =>
      [...variables].filter(([, it]) => declaredMarks(it) !== 0).map(([name]) => name),
    ),
  );
  const inValue = (node: Expression, isSecret: boolean): void => {
    const { file, start, end } = node;
    if (node.kind === "literal") {
      if (!isSecret || node.value === null || node.value === "" || typeof node.value === "boolean")
        return;
      for (let line = file.lineAt(start); line <= file.lineAt(end - 1); line++) lines.add(line);
    } else if (node.kind === "object") {
      const isLabelled = node.entries.some(({ value }) => isSecretName(literalString(value) ?? ""));
      for (const { key, value } of node.entries) {
        const name = literalString(key) ?? "";
        inValue(value, isSecret || isSecretName(name) || (isLabelled && name === "value"));
      }
    } else if (node.kind === "index") inValue(node.source, isSecret);
    else
      for (const child of childrenOf(node))
        inValue(child, isSecret || (node.kind === "call" && node.name === "sensitive"));
  };
  const inBody = ({ attributes, blocks }: Body, isSecret: (name: string) => boolean): void => {
    for (const { name, value } of attributes) inValue(value, isSecretName(name) || isSecret(name));
    for (const block of blocks) {
      const holdsSecret =
        ["variable", "output"].includes(block.type) &&
        (declaredMarks(block) !== 0 || isSecretName(block.labels.join()));
      inBody(block, (name) =>
        block.type === "module"
          ? sensitive.has(name)
          : holdsSecret && (name === "default" || name === "value"),
      );
    }
  };
  inBody(top, (name) => sensitive.has(name));
  return lines;
}

export function touchesLines(
  { line, endLine, endColumn }: Edit,
  lines: ReadonlySet<number>,
): boolean {
  for (let at = line; at < endLine + (endColumn > 1 ? 1 : 0); at++) if (lines.has(at)) return true;
  return false;
}

/** A `moved` block spells out keys, which may be the elements of a list such as `var.tokens`. */
export function movesSecrets(edits: readonly Edit[]): boolean {
  const text = edits.map((edit) => edit.text).join("");
  return /^moved \{/m.test(text) && isSecretName(text.replace(/^\s*(from|to) +=.*/gm, ""));
}
