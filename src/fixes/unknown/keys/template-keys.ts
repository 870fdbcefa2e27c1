import { referencesIn } from "../../../config/references.ts";
import { contains } from "../../../source/source-file.ts";
import { code } from "../../../support/wording.ts";
import type { Attribute, Expression } from "../../../syntax/ast.ts";
import { identityOf } from "../../../value/identity.ts";
import { hasUnknown, isConcrete, typeOf } from "../../../value/value.ts";
import {
  argumentsAt,
  childAt,
  cursorsAt,
  descendantsOf,
  isCall,
  isKind,
  valueAt,
  valueOfText,
  withoutParens,
} from "../../edit/cursor.ts";
import { insertBelow, type TextEdit } from "../../edit/text-edits.ts";
import { unusedName } from "../generated-names.ts";
import { isIdentified } from "../identifying-attributes.ts";
import { grouped, spliced, written } from "../text.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

const MOST_COPIES = 4;

/**
 * Takes the keys or the count from a template rendered with placeholders, and the values from the
 * real one.
 */
export function templateKeysFix(trace: UnknownTrace): PartialFix | undefined {
  const {
    scope,
    repetition: { attribute, mode },
  } = trace;
  const [top] = cursorsAt(scope, attribute.value);
  const locals = [...scope.module.locals.values()].filter((local) =>
    trace.steps.some(({ span }) => span === local),
  );
  const unknowns = [attribute, ...locals]
    .flatMap(({ value }) => cursorsAt(scope, value))
    .flatMap(descendantsOf)
    .filter((it) => isCall(it, "templatefile"))
    .flatMap((call) => argumentsAt(call).slice(1).map(withoutParens))
    .flatMap((given) =>
      isKind(given, "object") ? given.node.entries.map(({ value }) => childAt(given, value)) : [],
    )
    .filter((it) => hasUnknown(valueAt(it)));
  // Only an id or a name is sure to be one word, which leaves the structure alone.
  const isWord = unknowns
    .map(valueAt)
    .every((value) => typeOf(value).kind === "string" && isIdentified(value));
  if (
    !top ||
    unknowns.length === 0 ||
    locals.length > MOST_COPIES ||
    !isWord ||
    valueAt(top).kind === "set"
  )
    return undefined;
  const outline = (
    value: Expression,
    placeholder: string,
    local: (it: Attribute) => string,
  ): string =>
    spliced(value, [
      ...unknowns
        .filter(({ node }) => contains(value, node))
        .map(({ node }): TextEdit => ({ span: node, text: `"${placeholder}"` })),
      ...referencesIn(value).flatMap(({ address, node }) => {
        const found = locals.find(({ name }) => address === `local.${name}`);
        return found && !unknowns.some((it) => contains(it.node, node))
          ? [{ span: node, text: local(found) }]
          : [];
      }),
    ]);
  const used = new Set<Attribute>();
  const inlined = (value: Expression, placeholder: string): string =>
    outline(value, placeholder, (it) => {
      used.add(it);
      return `(${inlined(it.value, placeholder)})`;
    });
  const shapeOf = (text: string): string => (mode === "for_each" ? `keys(${text})` : text);
  const [one, other] = ["placeholder", "x"].map((placeholder) =>
    valueOfText(shapeOf(inlined(attribute.value, placeholder)), top),
  );
  if (!one || !other || !isConcrete(one) || identityOf(one) !== identityOf(other)) return undefined;
  const nameOf = ({ name }: Attribute): string =>
    unusedName(`${name}_outline`, (it) => scope.module.locals.has(it));
  const copy = (value: Expression): string =>
    outline(value, "placeholder", (it) => `local.${nameOf(it)}`);
  const copies = locals.filter((it) => used.has(it));
  const last = copies.toSorted((a, b) => a.end - b.end).at(-1);
  const lines = copies
    .toSorted((a, b) => a.start - b.start)
    .map((it) => `\n${nameOf(it)} = ${copy(it.value)}`)
    .join("");
  const shape = shapeOf(copy(attribute.value));
  return {
    title: `Take the ${mode === "for_each" ? "keys" : "count"} from the template rendered with placeholders`,
    effect: `The template is rendered twice, and the instances still get the real text. ${code("placeholder")} must stay out of the keys.`,
    changes: [
      ...(last
        ? [
            insertBelow(
              last,
              `\n# The same structure without the computed values, which a plan can work out.${lines}`,
            ),
          ]
        : []),
      {
        span: attribute.value,
        text:
          mode === "for_each"
            ? `{\nfor key in ${shape} :\nkey => ${grouped(written(attribute.value))}[key]\n}`
            : shape,
      },
    ],
  };
}
