import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { unwrap } from "../../syntax/walk.ts";
import { allOf } from "../edit/all-of.ts";
import {
  argumentsAt,
  holdsUnknown,
  isCall,
  isCallNode,
  valueAt,
  withoutParens,
  withParens,
  type Cursor,
} from "../edit/cursor.ts";
import { nameIn, throughLocals } from "../edit/definitions.ts";
import { print } from "../edit/expression-tree.ts";
import { cursorsInModule } from "../edit/references.ts";
import { rename, replace, type TextEdit } from "../edit/text-edits.ts";
import { NO_MERGING } from "./compact-and-distinct.ts";
import { willDiffer } from "./identifying-attributes.ts";
import { isOrdered } from "./list-segments.ts";
import type { PartialFix, UnknownTrace } from "./unknown-trace.ts";
import { argumentsFor, typeAndDefaultOf, type PassedArgument } from "./variable-arguments.ts";

/**
 * Makes a counted set variable a list. Its other uses, and callers with known elements, still get a
 * set and its order.
 */
export function* setVariableFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const [measured] of trace.stepCursors("call", "length").map(argumentsAt)) {
    const fix = measured && makeList(throughLocals(measured), trace);
    if (fix) yield fix;
  }
}

const hasSeveralItems = (node: Expression | undefined): boolean =>
  node?.kind === "tuple" && node.items.length > 1;

function makeList(variable: Cursor, trace: UnknownTrace): PartialFix | undefined {
  const name = nameIn(variable, "var");
  if (name === undefined) return undefined;
  const { scope } = variable.context;
  const { type, initial } = typeAndDefaultOf(name, scope);
  if (type?.kind !== "call" || type.name !== "set" || hasSeveralItems(initial)) return undefined;
  const passed = argumentsFor(name, scope, trace);
  const inCalls = passed && allOf(passed.map(convertArgument))?.flat();
  if (!inCalls) return undefined;
  const needsSet = (use: Cursor): boolean =>
    use.node !== variable.node &&
    !isCall(withParens(use).parent, "length", "toset", "contains", "sort");
  const uses = cursorsInModule(scope).filter((use) => nameIn(use, "var") === name && needsSet(use));
  return {
    title: `Make ${code(`var.${name}`)} a list`,
    effect: `${NO_MERGING} A caller outside this repository that repeats an element must pass ${code("toset(...)")}.`,
    changes: [
      rename(type, "list"),
      ...inCalls,
      ...uses.map(({ node }) => replace(node, `toset(var.${name})`)),
    ],
  };
}

/**
 * A caller with known elements goes on passing a set. One with unknown elements must pass a list.
 */
function convertArgument({ node, cursor }: PassedArgument): TextEdit[] | undefined {
  const contents = unwrap(node);
  const isSet = isCallNode(contents, "toset");
  if (!cursor || !holdsUnknown(cursor)) {
    const isShort = contents.kind === "tuple" && !hasSeveralItems(contents);
    return isSet || isShort || print(node) === "null"
      ? []
      : [replace(node, `toset(${print(node)})`)];
  }
  const [list = cursor] = isSet ? argumentsAt(withoutParens(cursor)) : [];
  return isOrdered(valueAt(list)) && willDiffer(list)
    ? [replace(node, print(list.node))]
    : undefined;
}
