// Tells whether a fix's diff would show a secret, in which case reports leave the diff out.

import type { Module } from "../../config/module.ts";
import { declaredMarks } from "../../eval/variable.ts";
import type { Edit } from "../../findings/finding.ts";
import type { Block, Body, Expression, Literal } from "../../syntax/ast.ts";
import { childrenOf, literalString } from "../../syntax/walk.ts";
import { isSecretName } from "../../value/describe.ts";
import { isCallNode } from "../edit/cursor.ts";

/**
 * The lines of a file with a literal that is sensitive or stands, however deep, under a name such
 * as `password`. `readers` are the modules that take the file's values.
 */
export function secretLinesIn(top: Body, readers: readonly Module[]): Set<number> {
  const sensitive = new Set(
    readers.flatMap(({ variables }) =>
      [...variables].filter(([, it]) => declaredMarks(it) !== 0).map(([name]) => name),
    ),
  );
  const inBody = ({ attributes, blocks }: Body, isSecret: (name: string) => boolean): Literal[] => [
    ...attributes.flatMap(({ name, value }) =>
      secretsIn(value, isSecretName(name) || isSecret(name)),
    ),
    ...blocks.flatMap((block) =>
      inBody(block, (name) =>
        block.type === "module" ? sensitive.has(name) : holdsSecret(block, name),
      ),
    ),
  ];
  const lines = new Set<number>();
  for (const { file, start, end } of inBody(top, (name) => sensitive.has(name)))
    for (let line = file.lineAt(start); line <= file.lineAt(end - 1); line++) lines.add(line);
  return lines;
}

function holdsSecret(block: Block, argument: string): boolean {
  if (!["variable", "output"].includes(block.type) || !["default", "value"].includes(argument))
    return false;
  return declaredMarks(block) !== 0 || isSecretName(block.labels.join());
}

function secretsIn(node: Expression, isSecret: boolean): Literal[] {
  if (node.kind === "literal") {
    const tellsNothing =
      node.value === null || node.value === "" || typeof node.value === "boolean";
    return isSecret && !tellsNothing ? [node] : [];
  }
  if (node.kind === "index") return secretsIn(node.source, isSecret);
  if (node.kind !== "object")
    return childrenOf(node).flatMap((it) =>
      secretsIn(it, isSecret || isCallNode(node, "sensitive")),
    );
  // In `{ name = "PASSWORD", value = "..." }`, one entry names the other.
  const isLabelled = node.entries.some(({ value }) => isSecretName(literalString(value) ?? ""));
  return node.entries.flatMap(({ key, value }) => {
    const name = literalString(key) ?? "";
    return secretsIn(value, isSecret || isSecretName(name) || (isLabelled && name === "value"));
  });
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
