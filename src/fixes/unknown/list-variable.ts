import { code } from "../../support/wording.ts";
import { unwrap } from "../../syntax/walk.ts";
import { hasUnknown, isSequence } from "../../value/value.ts";
import type { Change } from "../engine/proposal.ts";
import { willDiffer } from "./always-set.ts";
import { argumentsFor, declarationOf } from "./callers.ts";
import type { Fault, Repair } from "./fault.ts";
import { allOf } from "./origins.ts";
import {
  argumentsAt,
  bare,
  isCall,
  nameIn,
  pointsInModule,
  throughLocals,
  valueAt,
  whole,
} from "../edit/expression-cursor.ts";
import { written } from "./text.ts";
import { NO_MERGING } from "./list-functions.ts";

/** Makes a counted set variable a list. Its other uses, and callers with known elements, still get a set and its order. */
export function* listVariables(fault: Fault): Generator<Repair> {
  for (const [measured] of fault.blamed("call", "length").map(argumentsAt)) {
    const point = measured && throughLocals(measured);
    const name = point && nameIn(point, "var");
    if (!point || name === undefined) continue;
    const { scope } = point.context;
    const { type, initial } = declarationOf(name, scope);
    const given = argumentsFor(name, scope, fault);
    if (
      !given ||
      type?.kind !== "call" ||
      type.name !== "set" ||
      (initial?.kind === "tuple" && initial.items.length > 1)
    )
      continue;
    const inCalls = allOf(
      given.map(({ node, point: argument }): Change[] | undefined => {
        const contents = unwrap(node);
        const isSet = contents.kind === "call" && contents.name === "toset";
        const isTrivial =
          isSet ||
          written(node) === "null" ||
          (contents.kind === "tuple" && contents.items.length < 2);
        if (!argument || !hasUnknown(valueAt(argument)))
          return isTrivial ? [] : [{ span: node, text: `toset(${written(node)})` }];
        const [list = argument] = isSet ? argumentsAt(bare(argument)) : [];
        const value = valueAt(list);
        return isSequence(value) && value.kind !== "set" && willDiffer(list)
          ? [{ span: node, text: written(list.node) }]
          : undefined;
      }),
    );
    const inModule = pointsInModule(scope).filter(
      (use) =>
        nameIn(use, "var") === name &&
        use.node !== point.node &&
        !isCall(whole(use).parent, "length", "toset", "contains", "sort"),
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
