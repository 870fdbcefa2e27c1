import { repeaters } from "../../../eval/dependencies.ts";
import { quote } from "../../../rules/places.ts";
import { code } from "../../../support/wording.ts";
import type { Expression } from "../../../syntax/ast.ts";
import { unwrap, walk } from "../../../syntax/walk.ts";
import { isPrimitiveType } from "../../../value/type.ts";
import { typeOf } from "../../../value/value.ts";
import { not, replaceCondition } from "../../edit/conditions.ts";
import {
  argumentsAt,
  childAt,
  isCall,
  isKind,
  valueAt,
  withoutParens,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import { grouped, replaceAt, written } from "../text.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import { plainTest, presenceOf, type Blanks, type Presence } from "./presence.ts";

/** An expression that asks whether a value is set. */
interface NullCheck {
  readonly cursor: Cursor;
  readonly subject: Cursor;
  readonly blanks: Blanks;
  /** What it gives when the value is set. */
  readonly whenSet: boolean | 1;
  /** The same question, as a condition that holds when the value is set. */
  readonly condition: string;
}

const WHEN_NOT_EMPTY = new Map([
  ["> 0", true],
  ["!= 0", true],
  [">= 1", true],
  ["== 0", false],
  ["< 1", false],
  ["<= 0", false],
]);

function measuredString(cursor: Cursor | undefined): Cursor | undefined {
  const [subject] =
    cursor && isCall(withoutParens(cursor), "length") ? argumentsAt(withoutParens(cursor)) : [];
  return subject && typeOf(valueAt(subject)).kind === "string" ? subject : undefined;
}

function testAt(start: Cursor): NullCheck | undefined {
  const cursor = withoutParens(start);
  const byLength = (
    measure: Cursor | undefined,
    whenSet: NullCheck["whenSet"] | undefined,
  ): NullCheck | undefined => {
    const subject = measuredString(measure);
    return subject && whenSet !== undefined
      ? {
          cursor,
          subject,
          blanks: [""],
          whenSet,
          condition: `length(${written(subject.node)}) > 0`,
        }
      : undefined;
  };
  const args = argumentsAt(cursor);
  const [splat] = isCall(cursor, "length") ? args.map(withoutParens) : [];
  const single =
    isKind(splat, "splat") && splat.node.each.kind === "splatItem"
      ? childAt(splat, splat.node.source)
      : undefined;
  if (single && isPrimitiveType(typeOf(valueAt(single))))
    return {
      cursor,
      subject: single,
      blanks: [null],
      whenSet: 1,
      condition: plainTest(written(single.node), [null]),
    };
  if (isCall(cursor, "signum")) return byLength(args[0], 1);
  if (isCall(cursor, "min"))
    return args.length === 2 && args.some(({ node }) => written(node) === "1")
      ? byLength(args.find(measuredString), 1)
      : undefined;
  if (!isKind(cursor, "binary")) return undefined;
  const { operator } = cursor.node;
  const [left, right] = [childAt(cursor, cursor.node.left), childAt(cursor, cursor.node.right)];
  if (operator === "&&" || operator === "||") {
    const [a, b] = [testAt(left), testAt(right)];
    const whenSet = operator === "&&";
    if (
      a?.whenSet !== whenSet ||
      b?.whenSet !== whenSet ||
      written(a.subject.node) !== written(b.subject.node)
    )
      return undefined;
    return {
      ...a,
      cursor,
      blanks: [...a.blanks, ...b.blanks],
      condition: `${a.condition} && ${b.condition}`,
    };
  }
  const [subject, other] =
    unwrap(left.node).kind === "literal" ? [right, unwrap(left.node)] : [left, unwrap(right.node)];
  if (
    other.kind === "literal" &&
    (other.value === null || other.value === "") &&
    (operator === "==" || operator === "!=")
  ) {
    return {
      cursor,
      subject,
      blanks: [other.value],
      whenSet: operator === "!=",
      condition: plainTest(written(subject.node), [other.value]),
    };
  }
  return byLength(left, WHEN_NOT_EMPTY.get(`${operator} ${written(right.node)}`));
}

/** `x != null && x != ""` is one test. */
function widestTestAt(cursor: Cursor): NullCheck | undefined {
  const [test, { parent }] = [testAt(cursor), withParens(cursor)];
  return test && parent && isKind(parent, "binary") && ["&&", "||"].includes(parent.node.operator)
    ? (widestTestAt(parent) ?? test)
    : test;
}

/** The same question in the module's other blocks, which would fail next. */
function twinsOf({ subject, cursor }: NullCheck, trace: UnknownTrace): NullCheck[] {
  const text = written(subject.node);
  const nodes: Expression[] = [];
  for (const { value } of text.startsWith("var.")
    ? cursor.context.scope.module.blocks.flatMap(repeaters)
    : []) {
    walk(
      value,
      (node) => node.kind === "binary" && written(node).includes(text) && nodes.push(node),
    );
  }
  return nodes.flatMap((node) => {
    const unknown = trace.unknownAt(node);
    const twin = unknown && widestTestAt(unknown);
    return twin && written(twin.subject.node) === text ? [twin] : [];
  });
}

/** Decides whether a value is set from something that the plan knows. */
export function* nullCheckFixes(trace: UnknownTrace): Generator<PartialFix> {
  const tests = [
    ...trace.stepCursors("test"),
    ...trace.stepCursors("call", "signum", "min", "length"),
  ].flatMap((cursor) => widestTestAt(cursor) ?? []);
  for (const test of new Map(
    [...tests, ...tests.flatMap((it) => twinsOf(it, trace))].map((it) => [it.cursor.node, it]),
  ).values()) {
    const { cursor, subject, blanks, whenSet, condition } = test;
    const presence = presenceOf(subject, blanks, trace, condition);
    if (!presence || presence.text === condition) continue;
    const { parent } = withParens(cursor);
    const isFlagged =
      presence.flag !== undefined && parent !== undefined && written(parent.node) === presence.text;
    const number = presence.text === "true" ? "1" : `${grouped(presence.text, "||")} ? 1 : 0`;
    const edit =
      whenSet === 1
        ? replaceAt(withParens(cursor), number)
        : replaceCondition(cursor, whenSet ? presence.text : not(presence.text));
    yield {
      ...describe(subject, presence),
      changes: [...(isFlagged ? [] : [edit]), ...presence.changes],
    };
  }
}

function describe(
  { node }: Cursor,
  { text, flag, changes }: Presence,
): Omit<PartialFix, "changes"> {
  const subject = quote(unwrap(node));
  if (flag !== undefined) {
    return {
      title: `Let the caller say whether ${subject} is set`,
      effect:
        `Adds the optional input ${code(flag.replace(/^try\((.*), null\)$/, "$1"))}, and sets it where an unknown value is passed; the two must be kept in step. ` +
        "Callers that leave it out get the old test.",
    };
  }
  if (text === "true")
    return {
      title: "Drop a test of a value that is always set",
      effect: `${subject} is always set, wherever this repository takes it from.`,
    };
  const added = changes.length > 0 ? " The new flag must be kept in step with the value." : "";
  return {
    title: `Decide with ${code(text)}`,
    effect: `That holds when ${subject} is set, and is known during the plan.${added}`,
  };
}
