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

const LENGTHS = ["short", "medium", "long"] as const;

/** Three names for one thing, such as `private_0`, `private_0_id` and `aws_subnet_private_0_id`. */
type Names = Readonly<Record<(typeof LENGTHS)[number], string>>;

/** Names what an expression refers to. */
export function namesFor(expression: Expression): Names {
  const words = wordsOfFirstReference(expression);
  const [kind = "value", ...rest] = words[0] === "data" ? words.slice(1) : words;
  const isNamedValue = ["var", "local", "each"].includes(kind);
  const label = isNamedValue || rest.length < 2 ? rest : rest.slice(0, -1);
  const isGeneric = GENERIC_LABELS.has(label[0] ?? "") && kind !== "module";
  const short = isGeneric ? [kind.replace(/^[^_]*_/, ""), ...label.slice(1)] : label;
  return {
    short: short.join("_") || kind,
    medium: rest.join("_") || kind,
    long: [kind, ...rest].join("_"),
  };
}

function wordsOfFirstReference(expression: Expression): string[] {
  let words: string[] = [];
  walk(expression, (node) => {
    if (words.length > 0 || (node.kind !== "attribute" && node.kind !== "index")) return;
    if (rootOf(node).kind === "variable") words = textOf(node).match(/[\w-]+/g) ?? [];
  });
  return words;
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
    if (!names) return undefined;
    const others = choices.filter((other) => other !== names);
    const length = LENGTHS.find(
      (it) => !used.has(names[it]) && others.every((other) => other?.[it] !== names[it]),
    );
    const label = length ? names[length] : unusedName(names.short, (name) => used.has(name));
    used.add(label);
    return label;
  });
}
