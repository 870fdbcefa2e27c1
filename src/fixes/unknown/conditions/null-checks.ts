import { repeaters } from "../../../eval/dependencies.ts";
import { quote } from "../../../rules/places.ts";
import { code } from "../../../support/wording.ts";
import type { Binary } from "../../../syntax/ast.ts";
import { unwrap, walk } from "../../../syntax/walk.ts";
import { isPrimitiveType } from "../../../value/type.ts";
import { isTrue, not, replaceCondition } from "../../edit/conditions.ts";
import {
  argumentsAt,
  childAt,
  firstArgument,
  isCall,
  isKind,
  outerNode,
  typeAt,
  withoutParens,
  withParens,
  type Cursor,
} from "../../edit/cursor.ts";
import {
  binary,
  callOf,
  conditional,
  isLogical,
  print,
  replaceAt,
  type ExpressionTree,
} from "../../edit/expression-tree.ts";
import type { TextEdit } from "../../edit/text-edits.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";
import { presenceOf } from "./infer-presence.ts";
import { plainTest, type Blanks, type Presence } from "./presence.ts";

/** An expression that asks whether a value is set. */
interface NullCheck {
  readonly cursor: Cursor;
  readonly subject: Cursor;
  readonly blanks: Blanks;
  /** What it gives when the value is set. */
  readonly whenSet: boolean | 1;
  /** The same question, as a condition that holds when the value is set. */
  readonly condition: ExpressionTree;
}

/** What each comparison of a string's length gives when the string is not empty. */
const WHEN_NOT_EMPTY = new Map([
  ["> 0", true],
  ["!= 0", true],
  [">= 1", true],
  ["== 0", false],
  ["< 1", false],
  ["<= 0", false],
]);

function testAt(start: Cursor): NullCheck | undefined {
  const cursor = withoutParens(start);
  if (isKind(cursor, "binary"))
    return isLogical(cursor.node.operator) ? combinedTest(cursor) : comparisonTest(cursor);
  const args = argumentsAt(cursor);
  if (isCall(cursor, "signum")) return lengthTest(cursor, args[0], 1);
  if (isCall(cursor, "min") && args.length === 2) {
    const [measure, ...others] = args.filter(({ node }) => print(node) !== "1");
    return others.length === 0 ? lengthTest(cursor, measure, 1) : undefined;
  }
  // `length(x[*])` is 0 for null, and 1 for any other single value.
  const [splat] = isCall(cursor, "length") ? args.map(withoutParens) : [];
  if (!isKind(splat, "splat") || splat.node.each.kind !== "splatItem") return undefined;
  const subject = childAt(splat, splat.node.source);
  return isPrimitiveType(typeAt(subject)) ? blankTest(cursor, subject, null, 1) : undefined;
}

function blankTest(
  cursor: Cursor,
  subject: Cursor,
  blank: null | "",
  whenSet: NullCheck["whenSet"],
): NullCheck {
  return { cursor, subject, blanks: [blank], whenSet, condition: plainTest(subject.node, [blank]) };
}

/** A test that rests on `measure`, if that is the length of a string. */
function lengthTest(
  cursor: Cursor,
  measure: Cursor | undefined,
  whenSet: NullCheck["whenSet"] | undefined,
): NullCheck | undefined {
  const subject = measure && firstArgument(withoutParens(measure), "length");
  if (!subject || whenSet === undefined || typeAt(subject).kind !== "string") return undefined;
  const condition = binary(callOf("length", subject.node), ">", "0");
  return { cursor, subject, blanks: [""], whenSet, condition };
}

/** `x != null`, `x == ""`, `length(x) > 0` and their like. */
function comparisonTest(cursor: Cursor<Binary>): NullCheck | undefined {
  const { left, operator, right } = cursor.node;
  const isReversed = unwrap(left).kind === "literal";
  const other = unwrap(isReversed ? left : right);
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && other.kind === "literal" && (other.value === null || other.value === ""))
    return blankTest(
      cursor,
      childAt(cursor, isReversed ? right : left),
      other.value,
      operator === "!=",
    );
  return lengthTest(
    cursor,
    childAt(cursor, left),
    WHEN_NOT_EMPTY.get(`${operator} ${print(right)}`),
  );
}

/** `x != null && x != ""` is one test, and so is `x == null || x == ""`. */
function combinedTest(cursor: Cursor<Binary>): NullCheck | undefined {
  const left = testAt(childAt(cursor, cursor.node.left));
  const right = testAt(childAt(cursor, cursor.node.right));
  const whenSet = cursor.node.operator === "&&";
  if (left?.whenSet !== whenSet || right?.whenSet !== whenSet) return undefined;
  if (print(left.subject.node) !== print(right.subject.node)) return undefined;
  const condition = binary(left.condition, "&&", right.condition);
  return { ...left, cursor, blanks: [...left.blanks, ...right.blanks], condition };
}

/** The test at a cursor, or the combined test of which it is a part. */
function widestTestAt(cursor: Cursor): NullCheck | undefined {
  const test = testAt(cursor);
  const { parent } = withParens(cursor);
  if (!test || !isKind(parent, "binary") || !isLogical(parent.node.operator)) return test;
  return widestTestAt(parent) ?? test;
}

/** The same test of a variable in the module's other blocks, which would fail next. */
function twinsOf({ subject, cursor }: NullCheck, trace: UnknownTrace): NullCheck[] {
  const text = print(subject.node);
  if (!text.startsWith("var.")) return [];
  const twins: NullCheck[] = [];
  for (const { value } of cursor.context.scope.module.blocks.flatMap(repeaters)) {
    walk(value, (node) => {
      if (node.kind !== "binary" || !print(node).includes(text)) return;
      const unknown = trace.unknownAt(node);
      const twin = unknown && widestTestAt(unknown);
      if (twin && print(twin.subject.node) === text) twins.push(twin);
    });
  }
  return twins;
}

/** Decides whether a value is set from something that the plan knows. */
export function* nullCheckFixes(trace: UnknownTrace): Generator<PartialFix> {
  const steps = [
    ...trace.stepCursors("test"),
    ...trace.stepCursors("call", "signum", "min", "length"),
  ];
  const tests = steps.flatMap((cursor) => widestTestAt(cursor) ?? []);
  const withTwins = [...tests, ...tests.flatMap((test) => twinsOf(test, trace))];
  for (const test of new Map(withTwins.map((it) => [it.cursor.node, it])).values()) {
    const presence = presenceOf(test.subject, test.blanks, trace, test.condition);
    if (!presence || print(presence.condition) === print(test.condition)) continue;
    const changes = [...replaceTest(test, presence), ...presence.changes];
    yield { ...describe(test.subject, presence), changes };
  }
}

function replaceTest({ cursor, whenSet }: NullCheck, { condition, flag }: Presence): TextEdit[] {
  const outer = outerNode(cursor);
  const readsFlagAlready = flag !== undefined && outer && print(outer) === print(condition);
  if (readsFlagAlready) return [];
  if (whenSet !== 1) return [replaceCondition(cursor, whenSet ? condition : not(condition))];
  return [
    replaceAt(withParens(cursor), isTrue(condition) ? "1" : conditional(condition, "1", "0")),
  ];
}

function describe(
  { node }: Cursor,
  { condition, flag, changes }: Presence,
): Omit<PartialFix, "changes"> {
  const subject = quote(unwrap(node));
  if (flag !== undefined) {
    const input = flag.replace(/^try\((.*), null\)$/, "$1");
    return {
      title: `Let the caller say whether ${subject} is set`,
      effect:
        `Adds the optional input ${code(input)}, and sets it where an unknown value is passed; ` +
        "the two must be kept in step. " +
        "Callers that leave it out get the old test.",
    };
  }
  if (isTrue(condition))
    return {
      title: "Drop a test of a value that is always set",
      effect: `${subject} is always set, wherever this repository takes it from.`,
    };
  const added = changes.length > 0 ? " The new flag must be kept in step with the value." : "";
  return {
    title: `Decide with ${code(print(condition))}`,
    effect: `That holds when ${subject} is set, and is known during the plan.${added}`,
  };
}
