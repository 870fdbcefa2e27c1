// Makes up names for new keys, locals and loop variables from the expressions that they stand for.

import { textOf } from "../../source/source-file.ts";
import type { Expression } from "../../syntax/ast.ts";
import { walk } from "../../syntax/walk.ts";
import { rootOf } from "../edit/definitions.ts";

export function unusedName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let attempt = 2; isTaken(name); attempt++) name = `${wanted}_${attempt}`;
  return name;
}

/** These labels say nothing, so the resource's type is used instead. */
const GENERIC_LABELS = new Set(["this", "main", "default"]);

/**
 * Names for what an expression refers to, shortest first: `private_0`, `private_0_id`,
 * `aws_subnet_private_0_id`.
 */
export function namesFor(expression: Expression): readonly [string, string, string] {
  let words: string[] = [];
  walk(expression, (node) => {
    if (
      words.length === 0 &&
      (node.kind === "attribute" || node.kind === "index") &&
      rootOf(node).kind === "variable"
    )
      words = textOf(node).match(/[\w-]+/g) ?? [];
  });
  const [kind = "value", ...rest] = words[0] === "data" ? words.slice(1) : words;
  const isNamedValue = ["var", "local", "each"].includes(kind);
  const label = isNamedValue || rest.length < 2 ? rest : rest.slice(0, -1);
  const short =
    GENERIC_LABELS.has(label[0] ?? "") && kind !== "module"
      ? [kind.replace(/^[^_]*_/, ""), ...label.slice(1)]
      : label;
  return [short.join("_") || kind, rest.join("_") || kind, [kind, ...rest].join("_")];
}

/**
 * The shortest names that tell the wanted expressions from each other and from those that are
 * taken.
 */
export function labelsFor(
  nodes: readonly Expression[],
  taken: ReadonlySet<string | undefined>,
  isWanted: (node: Expression) => boolean = () => true,
): (string | undefined)[] {
  const choices = nodes.map((node) => (isWanted(node) ? namesFor(node) : undefined));
  const used = new Set(taken);
  return choices.map((names) => {
    const isOwn = (name: string, level: number): boolean =>
      !used.has(name) && choices.every((other) => other === names || other?.[level] !== name);
    const label = names && (names.find(isOwn) ?? unusedName(names[0], (name) => used.has(name)));
    used.add(label);
    return label;
  });
}
