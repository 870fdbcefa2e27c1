// Puts the evaluator's faults into words.
import { describeKind } from "../../eval/resources/expansion.ts";
import { locate, type Span } from "../../source/source-file.ts";
import { code, listed, plural, term } from "../../support/wording.ts";
import { describeValue } from "../../value/describe.ts";
import { describeType } from "../../value/type.ts";
import {
  elementsOf,
  isMapping,
  isSequence,
  ownMarks,
  withMarks,
  type ErrorValue,
  type Fault,
  type NullUse,
  type Value,
  type ValuePath,
} from "../../value/value.ts";

const NULL_USES: Readonly<Record<NullUse, string>> = {
  read: "is null, so nothing can be read from it",
  key: "is null, which cannot be a key",
  loop: "is null, so it cannot be looped over",
  template: "is null, which cannot be put in a string",
  operand: "is null, which the operator does not take",
  condition: "is null, which is neither true nor false",
  input: `is null, and the variable has ${term("nullable = false")} and no default`,
};

const NOT_POSSIBLE = {
  index: "has no keys or attributes",
  attribute: "has no attributes",
  loop: "cannot be looped over",
};

const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/**
 * Says what went wrong, with no capital or full stop. `subject` names the value that was read or
 * converted, as Markdown.
 */
export function describeFault(error: ErrorValue, subject = "the value"): string {
  const { fault } = error;
  switch (fault.kind) {
    case "missingKey":
      return describeMissingKey(fault.collection, fault.key, subject);
    case "missingInstance":
      return fault.key
        ? `${code(fault.address)} has no instance ${describeValue(fault.key)}`
        : `${code(fault.address)} has a ${term("count")}, so it is a list of instances`;
    case "missingOutput":
      return `${code(fault.address)} has no output ${code(fault.name)}`;
    case "null":
      return `${subject} ${NULL_USES[fault.use]}`;
    case "notCollection":
      return (
        `${subject} is ${withArticle(describeKind(fault.value))}, ` +
        `which ${NOT_POSSIBLE[fault.use]}`
      );
    case "mismatch":
      return (
        `${partAt(fault.path, subject, error)} is ${describeGiven(fault.value, error)}, ` +
        `where ${withArticle(describeType(fault.target))} is needed`
      );
    case "missingAttribute":
      return `${partAt(fault.path, subject, error)} lacks the attribute ${term(fault.name)}`;
    default:
      return describeCallFault(fault);
  }
}

function describeCallFault(fault: Fault): string {
  switch (fault.kind) {
    case "missingFile":
      return `there is no file ${ownMarks(fault.given) === 0 ? code(fault.path) : "at that path"}`;
    case "undecodable":
      return `the text cannot be decoded at ${lineOf(fault.span)}: ${code(fault.reason)}`;
    case "missingTemplateVariable":
      return (
        `the template uses ${code(fault.name)}, ` +
        "which is not among the variables that it is given"
      );
    case "inTemplate":
      return `in the template, ${describeFault(fault.inner, "a value")}`;
    case "everyAttempt":
      return `every argument fails, and in the last ${describeFault(fault.inner, "a value")}`;
    case "unknownFunction":
      return "there is no function of that name";
    case "refused":
      return fault.reason;
    default:
      return "it cannot be evaluated";
  }
}

function lineOf(span: Span): string {
  const { file, line } = locate(span);
  return file === "" ? `its line ${line}` : code(`${file}:${line}`);
}

function describeMissingKey(collection: Value, key: Value, subject: string): string {
  const wanted = describeValue(key);
  if (isSequence(collection)) {
    const size = collection.items.length;
    const holds = size === 0 ? "is empty" : `has ${plural(size, "element")}`;
    return `${subject} ${holds}, so there is nothing at ${wanted}`;
  }
  const lacks = `${subject} has no key ${wanted}`;
  if (!isMapping(collection) || ownMarks(collection) !== 0) return lacks;
  if (elementsOf(collection).length === 0) return `${lacks}, since it is empty`;
  const names = [...collection.entries.keys()].sort().map((name) => code(name));
  return `${lacks}, only ${listed(names)}`;
}

/** The marks of the whole value are on the error. */
function describeGiven(value: Value, error: ErrorValue): string {
  if (value.kind !== "string") return withArticle(describeKind(value));
  return `the string ${describeValue(withMarks(value, ownMarks(error)))}`;
}

function partAt(path: ValuePath, subject: string, error: ErrorValue): string {
  if (path.length === 0) return subject;
  if (ownMarks(error) !== 0) return `a part of ${subject}`;
  const steps = path.map((key) =>
    typeof key === "string" && /^[a-z_][\w-]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return `${code(steps.join(""))} in ${subject}`;
}

export const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
