import type { PlanError } from "../../eval/plan-errors.ts";
import type { Repetition } from "../../eval/resources/expansion.ts";
import { contains, withoutSpaces } from "../../source/source-file.ts";
import { nearestName } from "../../support/spelling.ts";
import { code, listed, term } from "../../support/wording.ts";
import type { Expression } from "../../syntax/ast.ts";
import { describeValue } from "../../value/describe.ts";
import { isMapping, kindOf, ownMarks, type Fault } from "../../value/value.ts";
import { quote, writtenAt } from "../places.ts";
import type { Rule, RuleFinding } from "../rule.ts";
import { asSentence, describeFault } from "./fault-text.ts";
import {
  didYouMean,
  failedExpressions,
  placeOf,
  whenValidated,
  type Respelling,
} from "./plan-error.ts";
import { valueTrace } from "./value-trace.ts";

export interface InvalidIndexEvidence {
  readonly node: Expression;
  readonly respelling?: Respelling;
  /** The `count` or `for_each` of a block that lacks the instance which is read. */
  readonly repetition?: Repetition;
}

type IndexMessage = Pick<
  RuleFinding<InvalidIndexEvidence>,
  "title" | "explanation" | "advice" | "trace" | "culprit" | "evidence"
>;

function absentInstance(
  { error, scope }: PlanError,
  node: Expression,
  { block, key, address }: Fault & { kind: "missingInstance" },
): IndexMessage {
  const { repetition, instances } = scope.expansion(block);
  const title = "This reads an instance that does not exist";
  const lacks = describeFault(error);
  if (!repetition || repetition.mode === "enabled") {
    const explanation = `${lacks}, since it has no ${term("count")}.`;
    return { title, explanation, advice: "Remove the index.", trace: [] };
  }
  const { mode, attribute, value } = repetition;
  if (!key) {
    return {
      title: "This does not say which instance to read",
      explanation: `${lacks}.`,
      advice: `Read one with ${code(`${address}[0]`)}, or all with ${code(`${address}[*]`)}.`,
      trace: [{ span: attribute, note: `${term(mode)} is set here` }],
    };
  }
  const keys = instances.flatMap((instance) => instance.key ?? []);
  let state = `is ${describeValue(value)}`;
  if (mode === "for_each")
    state = keys.length === 0 ? "is empty" : `gives ${listed(keys.map((it) => describeValue(it)))}`;
  const steps = valueTrace(attribute.value, scope);
  const cause = steps.find(({ isInput }) => isInput) ?? steps.at(-1);
  const because = cause ? `, because ${cause.note}` : "";
  const names = keys.flatMap((it) => (it.kind === "string" ? it.value : []));
  const respelling = key.kind === "string" ? respellingAmong(node, key.value, names) : undefined;
  return {
    title,
    explanation: `${lacks}: its ${term(mode)} ${state}${because}.`,
    advice: respelling
      ? didYouMean(respelling.right)
      : "Read it only where it exists: give this block the same condition, " +
        `or use ${term("try(…, null)")} where null will do.`,
    trace: [...steps, { span: attribute, note: `${term(mode)} ${state}` }],
    culprit: attribute,
    evidence: { node, respelling, repetition },
  };
}

function respellingAmong(
  span: Expression,
  wrong: string,
  names: readonly string[],
): Respelling | undefined {
  const right = nearestName(wrong, names);
  return right === undefined ? undefined : { span, wrong, right };
}

function respellingFor(fault: Fault, node: Expression): Respelling | undefined {
  if (fault.kind === "missingOutput") return respellingAmong(node, fault.name, fault.outputs);
  if (fault.kind !== "missingKey") return undefined;
  const { collection, key } = fault;
  if (key.kind !== "string" || !isMapping(collection)) return undefined;
  if ((ownMarks(collection) | ownMarks(key)) !== 0) return undefined;
  return respellingAmong(node, key.value, [...collection.entries.keys()]);
}

/** The expression whose value is null, or lacks what is read from it. */
function subjectOf(fault: Fault, node: Expression): Expression {
  const use = "use" in fault ? fault.use : "read";
  if (node.kind === "for" && fault.kind === "notCollection") return node.collection;
  if (node.kind === "index" && use === "key") return node.key;
  if (node.kind === "splat" && use === "loop") return node.source;
  const isRead = use === "read" || use === "index" || use === "attribute";
  return isRead && "source" in node ? node.source : node;
}

function adviceFor(fault: Fault): string {
  if (fault.kind === "missingOutput")
    return "Add the output to the module, or read one that it has.";
  if (fault.kind === "null") return "Give it a value, or test for null in a conditional first.";
  if (fault.kind !== "notCollection")
    return `Add what is missing. If it is optional, read it with ${term("try(…, default)")}.`;
  return kindOf(fault.value) === "set"
    ? `A set has no order. Loop over it, or use ${term("one(…)")} or ${term("tolist(…)")}.`
    : "Change the value, or the way in which it is read.";
}

function absentValue({ error, scope }: PlanError, node: Expression): IndexMessage {
  const { fault } = error;
  const subject = subjectOf(fault, node);
  const respelling = respellingFor(fault, node);
  const name = subject.kind === "splatItem" ? "an element" : quote(subject, 60);
  const steps = valueTrace(
    node.kind === "index" && fault.kind === "missingKey" ? node.key : subject,
    scope,
  );
  const written =
    fault.kind === "missingKey" ? writtenAt(fault.collection, `${name} is written here`) : [];
  return {
    title:
      fault.kind === "null"
        ? "This uses a value that is null"
        : "This reads something that is not there",
    explanation: asSentence(describeFault(error, name)),
    advice: respelling ? didYouMean(respelling.right) : adviceFor(fault),
    trace: [...steps, ...written].filter(({ span }) => !contains(node, span)),
    // A misspelling is to blame where it stands. A key that is really missing is the map's fault.
    culprit: respelling ? undefined : written[0]?.span,
    evidence: { node, respelling },
  };
}

export const invalidIndex: Rule<InvalidIndexEvidence> = {
  id: "invalid-index",
  summary: "A key, attribute, element or instance that is read does not exist",
  loadFixes: async () =>
    (await import("../../fixes/plan-errors/absent-instance.ts")).invalidIndexFixes,
  *inPlan(context) {
    for (const { found, node } of failedExpressions(context, "index")) {
      const { fault } = found.error;
      const account =
        fault.kind === "missingInstance"
          ? absentInstance(found, node, fault)
          : absentValue(found, node);
      yield {
        ...account,
        ...placeOf(found),
        rule: invalidIndex.id,
        span: node,
        explanation: `${account.explanation} The plan fails.${whenValidated(found)}`,
        causes: [withoutSpaces(node)],
      };
    }
  },
};
