// Turns the chain of causes of an unknown value into the steps that a reader is shown.
import { locate } from "../../source/source-file.ts";
import { code, term } from "../../support/wording.ts";
import type { Chain, Source, Step } from "../../value/cause.ts";
import { quote } from "../places.ts";
import type { Note } from "../rule.ts";

const TURNING_POINTS = new Set<Step["kind"]>(["call", "test", "key", "filter"]);
const LONGEST_INDEX = 6;

export function sourceName({ subject, attribute }: Source): string {
  return code(attribute === "" ? subject : `${subject}.${attribute}`);
}

/** Whether one element is picked from the step's result, as in `split("/", id)[4]`. */
function isIndexed({ kind, span, subject }: Step): boolean {
  if (kind === "call" && subject === "element") return true;
  return /^\[\d+\]/.test(span.file.text.slice(span.end, span.end + LONGEST_INDEX));
}

/** The steps at which an unknown spoils a test, a key or a collection. The first is to blame. */
export function turningPoints({ steps }: Chain): Step[] {
  // A list whose length is unknown does no harm if only one element of it is used.
  const lastIndexed = steps.findLastIndex(isIndexed);
  const lastDeferral = steps.findLastIndex(isDeferral);
  return steps.filter(
    ({ kind }, at) =>
      TURNING_POINTS.has(kind) && at > lastDeferral && (kind !== "call" || at > lastIndexed),
  );
}

export const isDeferral = (step: Step): boolean =>
  step.kind === "deferred" || step.kind === "dependsOn";

function sourceNote(source: Source): string {
  if (source.kind === "impure")
    return `${sourceName(source)} has no value until apply, in any plan`;
  if (source.attribute === "")
    return `${sourceName(source)} has yet to be ${source.isReplaced ? "replaced" : "created"}`;
  const guess = source.kind === "guessed" ? "not set here, so it is taken to be " : "";
  return `${sourceName(source)} is ${guess}computed by the provider`;
}

function stepNote({ kind, span, subject }: Step): string {
  const split = subject.lastIndexOf(".");
  const owner = code(subject.slice(0, split));
  const name = term(subject.slice(split + 1));
  switch (kind) {
    case "reference":
      return `${code(subject)} is read here`;
    case "local":
      return `it becomes part of ${code(subject)}`;
    case "argument":
      return `passed to ${owner} as ${name}`;
    case "output":
      return `returned by ${owner} as ${name}`;
    case "configured":
      return `it sets ${code(subject)}`;
    case "deferred":
      return `${code(subject)} uses it, so it is not read until apply`;
    case "dependsOn":
      return `this ${term("depends_on")} holds back ${code(subject)} until apply`;
    case "call":
      return `${code(subject)} cannot give its result without it`;
    case "test":
      return `${quote(span)} cannot be decided`;
    case "key":
      return `the key ${quote(span)} is made from it`;
    case "filter":
      return `the filter ${quote(span)} cannot be decided`;
  }
}

/**
 * The steps to show. Only the first turning point is kept. A reference or a local is left out if
 * a step on the same line says more.
 */
export function traceOf(chain: Chain, last: Note): Note[] {
  const [turning] = turningPoints(chain);
  const steps = chain.steps.filter((step) => step === turning || !TURNING_POINTS.has(step.kind));
  const lineOf = ({ span }: Pick<Step, "span">): string => `${span.file.path}:${locate(span).line}`;
  const needed = steps.filter((step, at) => {
    const isBeside = (other: Pick<Step, "span"> | undefined): boolean =>
      other !== undefined && lineOf(other) === lineOf(step);
    if (step.kind === "reference") return !isBeside(steps[at + 1] ?? last);
    return step.kind !== "local" || !isBeside(steps[at - 1]) || steps[at - 1]?.kind === "reference";
  });
  const notes = [
    { span: chain.source.span, note: sourceNote(chain.source) },
    ...needed.map((step) => ({ span: step.span, note: stepNote(step) })),
  ];
  return turning && needed.at(-1) === turning && lineOf(turning) === lineOf(last)
    ? notes
    : [...notes, last];
}
