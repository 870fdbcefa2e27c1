// Takes the keys or the count from a template rendered with placeholders, and the values from the
// real one.

import { referencesIn } from "../../../config/references.ts";
import { contains } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Attribute, Expression } from "../../../syntax/ast.ts";
import { identityOf } from "../../../value/identity.ts";
import { isConcrete } from "../../../value/value.ts";
import {
  argumentsAt,
  childAt,
  cursorsAt,
  descendantsOf,
  holdsUnknown,
  isCall,
  isKind,
  typeAt,
  valueAt,
  valueOfText,
  withoutParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { operand } from "../../edit/expression-tree.ts";
import { MOST_COPIED_LOCALS } from "../../edit/limits.ts";
import { quoted } from "../../edit/quoting.ts";
import { insertBelow, replace, spliced } from "../../edit/text-edits.ts";
import { unusedName } from "../generated-names.ts";
import { isIdentified } from "../identifying-attributes.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/** The expressions that lead from the templates to the `count` or `for_each`. */
interface Outline {
  readonly locals: readonly Attribute[];
  /** The template variables that the placeholders replace. */
  readonly unknowns: readonly Cursor[];
}

export function templateKeysFix(trace: UnknownTrace): PartialFix | undefined {
  const { scope } = trace;
  const { attribute, mode } = trace.repetition;
  const [top] = cursorsAt(scope, attribute.value);
  const outline = outlineOf(trace);
  if (!top || !outline || valueAt(top).kind === "set") return undefined;
  const shapeOf = (text: string): string => (mode === "for_each" ? `keys(${text})` : text);

  const used = new Set<Attribute>();
  const inlined = (value: Expression, placeholder: string): string =>
    withPlaceholders(value, outline, placeholder, (local) => {
      used.add(local);
      return `(${inlined(local.value, placeholder)})`;
    });
  // If two placeholders give the same shape, it does not depend on the unknowns.
  const [one, other] = ["placeholder", "x"].map((placeholder) =>
    valueOfText(shapeOf(inlined(attribute.value, placeholder)), top),
  );
  if (!one || !other || !isConcrete(one) || identityOf(one) !== identityOf(other)) return undefined;

  const nameOf = ({ name }: Attribute): string =>
    unusedName(`${name}_outline`, (it) => scope.module.locals.has(it));
  const copy = (value: Expression): string =>
    withPlaceholders(value, outline, "placeholder", (local) => `local.${nameOf(local)}`);
  const copied = outline.locals.filter((it) => used.has(it));
  const last = copied.toSorted((a, b) => a.end - b.end).at(-1);
  const lines = [
    "\n# The same structure without the computed values, which a plan can work out.",
    ...copied
      .toSorted((a, b) => a.start - b.start)
      .map((it) => `${nameOf(it)} = ${copy(it.value)}`),
  ];
  const shape = shapeOf(copy(attribute.value));
  const text =
    mode === "for_each"
      ? `{\nfor key in ${shape} :\nkey => ${operand(attribute.value)}[key]\n}`
      : shape;
  return {
    title: `Take the ${mode === "for_each" ? "keys" : "count"} from the template rendered with placeholders`,
    effect: `The template is rendered twice, and the instances still get the real text. ${code("placeholder")} must stay out of the keys.`,
    changes: [
      ...(last ? [insertBelow(last, lines.join("\n"))] : []),
      replace(attribute.value, text),
    ],
  };
}

function outlineOf({ scope, steps, repetition }: UnknownTrace): Outline | undefined {
  const locals = [...scope.module.locals.values()].filter((local) =>
    steps.some(({ span }) => span === local),
  );
  const unknowns = [repetition.attribute, ...locals]
    .flatMap(({ value }) => cursorsAt(scope, value))
    .flatMap(descendantsOf)
    .filter((it) => isCall(it, "templatefile"))
    .flatMap((call) => argumentsAt(call).slice(1).map(withoutParens))
    .flatMap((given) =>
      isKind(given, "object") ? given.node.entries.map(({ value }) => childAt(given, value)) : [],
    )
    .filter(holdsUnknown);
  if (unknowns.length === 0 || locals.length > MOST_COPIED_LOCALS) return undefined;
  // Only an id or a name is sure to be one word, which leaves the structure alone.
  const isWord = (it: Cursor): boolean => typeAt(it).kind === "string" && isIdentified(valueAt(it));
  return unknowns.every(isWord) ? { locals, unknowns } : undefined;
}

/**
 * An expression's text with a placeholder for each unknown, and `textFor` each local of the
 * outline.
 */
function withPlaceholders(
  value: Expression,
  { locals, unknowns }: Outline,
  placeholder: string,
  textFor: (local: Attribute) => string,
): string {
  const references = referencesIn(value).flatMap(({ address, node }) => {
    const local = locals.find(({ name }) => address === `local.${name}`);
    if (!local || unknowns.some((it) => contains(it.node, node))) return [];
    return [replace(node, textFor(local))];
  });
  return spliced(value, [
    ...unknowns.map(({ node }) => replace(node, quoted(placeholder))),
    ...references,
  ]);
}
