import { repeaters } from "../../eval/dependencies.ts";
import { quote } from "../../rules/places.ts";
import { code } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { unwrap, walk } from "../../syntax/walk.ts";
import { isPrimitiveType } from "../../value/type.ts";
import { typeOf } from "../../value/value.ts";
import type { Fault, Repair } from "./fault.ts";
import { decide, not } from "./logic.ts";
import {
  argumentsAt,
  bare,
  inner,
  is,
  isCall,
  valueAt,
  whole,
  type Point,
} from "../edit/expression-cursor.ts";
import { plainTest, presenceOf, type Blanks, type Presence } from "./presence.ts";
import { grouped, inPlaceOf, written } from "./text.ts";

/** An expression that asks whether a value is set. */
interface Test {
  readonly point: Point;
  readonly subject: Point;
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

function measuredString(point: Point | undefined): Point | undefined {
  const [subject] = point && isCall(bare(point), "length") ? argumentsAt(bare(point)) : [];
  return subject && typeOf(valueAt(subject)).kind === "string" ? subject : undefined;
}

function testAt(start: Point): Test | undefined {
  const point = bare(start);
  const byLength = (
    measure: Point | undefined,
    whenSet: Test["whenSet"] | undefined,
  ): Test | undefined => {
    const subject = measuredString(measure);
    return subject && whenSet !== undefined
      ? { point, subject, blanks: [""], whenSet, condition: `length(${written(subject.node)}) > 0` }
      : undefined;
  };
  const args = argumentsAt(point);
  const [splat] = isCall(point, "length") ? args.map(bare) : [];
  const single =
    is(splat, "splat") && splat.node.each.kind === "splatItem"
      ? inner(splat, splat.node.source)
      : undefined;
  if (single && isPrimitiveType(typeOf(valueAt(single))))
    return {
      point,
      subject: single,
      blanks: [null],
      whenSet: 1,
      condition: plainTest(written(single.node), [null]),
    };
  if (isCall(point, "signum")) return byLength(args[0], 1);
  if (isCall(point, "min"))
    return args.length === 2 && args.some(({ node }) => written(node) === "1")
      ? byLength(args.find(measuredString), 1)
      : undefined;
  if (!is(point, "binary")) return undefined;
  const { operator } = point.node;
  const [left, right] = [inner(point, point.node.left), inner(point, point.node.right)];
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
      point,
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
      point,
      subject,
      blanks: [other.value],
      whenSet: operator === "!=",
      condition: plainTest(written(subject.node), [other.value]),
    };
  }
  return byLength(left, WHEN_NOT_EMPTY.get(`${operator} ${written(right.node)}`));
}

/** `x != null && x != ""` is one test. */
function widestTestAt(point: Point): Test | undefined {
  const [test, { parent }] = [testAt(point), whole(point)];
  return test && parent && is(parent, "binary") && ["&&", "||"].includes(parent.node.operator)
    ? (widestTestAt(parent) ?? test)
    : test;
}

/** The same question in the module's other blocks, which would fail next. */
function twinsOf({ subject, point }: Test, fault: Fault): Test[] {
  const text = written(subject.node);
  const nodes: Expression[] = [];
  for (const { value } of text.startsWith("var.")
    ? point.context.scope.module.blocks.flatMap(repeaters)
    : []) {
    walk(
      value,
      (node) => node.kind === "binary" && written(node).includes(text) && nodes.push(node),
    );
  }
  return nodes.flatMap((node) => {
    const unknown = fault.unknownAt(node);
    const twin = unknown && widestTestAt(unknown);
    return twin && written(twin.subject.node) === text ? [twin] : [];
  });
}

/** Decides whether a value is set from something that the plan knows. */
export function* gates(fault: Fault): Generator<Repair> {
  const tests = [
    ...fault.blamed("test"),
    ...fault.blamed("call", "signum", "min", "length"),
  ].flatMap((point) => widestTestAt(point) ?? []);
  for (const test of new Map(
    [...tests, ...tests.flatMap((it) => twinsOf(it, fault))].map((it) => [it.point.node, it]),
  ).values()) {
    const { point, subject, blanks, whenSet, condition } = test;
    const presence = presenceOf(subject, blanks, fault, condition);
    if (!presence || presence.text === condition) continue;
    const { parent } = whole(point);
    const isFlagged =
      presence.flag !== undefined && parent !== undefined && written(parent.node) === presence.text;
    const number = presence.text === "true" ? "1" : `${grouped(presence.text, "||")} ? 1 : 0`;
    const edit =
      whenSet === 1
        ? inPlaceOf(whole(point), number)
        : decide(point, whenSet ? presence.text : not(presence.text));
    yield {
      ...describe(subject, presence),
      changes: [...(isFlagged ? [] : [edit]), ...presence.changes],
    };
  }
}

function describe({ node }: Point, { text, flag, changes }: Presence): Omit<Repair, "changes"> {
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
