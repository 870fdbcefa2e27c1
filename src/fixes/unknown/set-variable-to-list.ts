import { code } from "../../support/wording.ts";
import { unwrap } from "../../syntax/walk.ts";
import { hasUnknown, isSequence } from "../../value/value.ts";
import {
  argumentsAt,
  cursorsInModule,
  isCall,
  nameIn,
  throughLocals,
  valueAt,
  withoutParens,
  withParens,
} from "../edit/cursor.ts";
import type { TextEdit } from "../edit/text-edits.ts";
import { NO_MERGING } from "./compact-and-distinct.ts";
import { willDiffer } from "./identifying-attributes.ts";
import { allOf } from "./origins.ts";
import { written } from "./text.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";
import { argumentsFor, typeAndDefaultOf } from "./variable-arguments.ts";

/**
 * Makes a counted set variable a list. Its other uses, and callers with known elements, still get a
 * set and its order.
 */
export function* setVariableFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const [measured] of trace.stepCursors("call", "length").map(argumentsAt)) {
    const cursor = measured && throughLocals(measured);
    const name = cursor && nameIn(cursor, "var");
    if (!cursor || name === undefined) continue;
    const { scope } = cursor.context;
    const { type, initial } = typeAndDefaultOf(name, scope);
    const given = argumentsFor(name, scope, trace);
    if (
      !given ||
      type?.kind !== "call" ||
      type.name !== "set" ||
      (initial?.kind === "tuple" && initial.items.length > 1)
    )
      continue;
    const inCalls = allOf(
      given.map(({ node, cursor: argument }): TextEdit[] | undefined => {
        const contents = unwrap(node);
        const isSet = contents.kind === "call" && contents.name === "toset";
        const isTrivial =
          isSet ||
          written(node) === "null" ||
          (contents.kind === "tuple" && contents.items.length < 2);
        if (!argument || !hasUnknown(valueAt(argument)))
          return isTrivial ? [] : [{ span: node, text: `toset(${written(node)})` }];
        const [list = argument] = isSet ? argumentsAt(withoutParens(argument)) : [];
        const value = valueAt(list);
        return isSequence(value) && value.kind !== "set" && willDiffer(list)
          ? [{ span: node, text: written(list.node) }]
          : undefined;
      }),
    );
    const inModule = cursorsInModule(scope).filter(
      (use) =>
        nameIn(use, "var") === name &&
        use.node !== cursor.node &&
        !isCall(withParens(use).parent, "length", "toset", "contains", "sort"),
    );
    if (!inCalls) continue;
    yield {
      title: `Make ${code(`var.${name}`)} a list`,
      effect: `${NO_MERGING} A caller outside this repository that repeats an element must pass ${code("toset(...)")}.`,
      changes: [
        { span: { ...type, end: type.start + "set".length }, text: "list" },
        ...inCalls.flat(),
        ...inModule.map(({ node }) => ({ span: node, text: `toset(var.${name})` })),
      ],
    };
  }
}
