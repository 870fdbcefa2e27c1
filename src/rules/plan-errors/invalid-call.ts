import { posix } from "node:path";
import type { Scope } from "../../eval/scope.ts";
import { contains } from "../../source/source-file.ts";
import { nearestName } from "../../support/spelling.ts";
import { code, term } from "../../support/wording.ts";
import type { Call } from "../../syntax/ast.ts";
import { hasAny } from "../../value/type.ts";
import { hasUnknown, ownMarks, typeOf, type Fault } from "../../value/value.ts";
import type { Note, Rule } from "../rule.ts";
import { describeFault } from "./fault-text.ts";
import {
  didYouMean,
  failedExpressions,
  placeOf,
  whenValidated,
  type Respelling,
} from "./plan-error.ts";
import { valueTrace } from "./value-trace.ts";

const ESCAPE_ADVICE =
  `For a shell variable, write ${term("$${…}")}, ` +
  `which the template leaves as ${term("${…}")}.`;

const TYPE_ADVICE =
  "In that check, a module's output, a resource's attribute or a variable without a type may " +
  `have no type yet. Give it one with ${term("tolist")}, ${term("tomap")} or ${term("tostring")}.`;

interface Cure {
  readonly advice: string;
  readonly respelling?: Respelling;
}

function respeltIn(span: Call, wrong: string, right: string): Cure {
  return { advice: didYouMean(right), respelling: { span, wrong, right } };
}

function cureForFile(path: string, call: Call, { module, plan }: Scope): Cure {
  const namesIn = (folder: string): string[] =>
    module.revision.list(folder).map(({ name }) => name);
  const name = posix.basename(path);
  const inModule = posix.join(
    module.folder,
    posix.relative(`/${plan.root.module.folder}`, `/${path}`),
  );
  if (inModule !== path && namesIn(posix.dirname(inModule)).includes(name))
    return {
      advice: `A path is read from the root's folder. Start it with ${term("${path.module}/")}.`,
    };
  const nearest = nearestName(name, namesIn(posix.dirname(path)));
  if (nearest) return respeltIn(call, name, nearest);
  return {
    advice:
      "Correct the path, or commit the file. " +
      `If a step before the plan makes it, list it in ${term(".gitignore")}.`,
  };
}

function hasUntypedElement(fault: Fault): boolean {
  if (fault.kind !== "refused") return false;
  return fault.args.some((arg) => arg.kind !== "unknown" && hasUnknown(arg) && hasAny(typeOf(arg)));
}

function cureFor(fault: Fault, call: Call, scope: Scope): Cure {
  if (fault.kind === "unknownFunction") return respeltIn(call, call.name, fault.nearest);
  if (fault.kind === "missingFile" && ownMarks(fault.given) === 0)
    return cureForFile(fault.path, call, scope);
  if (fault.kind === "undecodable") return { advice: "Correct the text that is decoded." };
  if (fault.kind === "missingTemplateVariable") {
    const nearest = nearestName(fault.name, [...fault.given.entries.keys()]);
    return { advice: nearest ? didYouMean(nearest) : `Pass it in the call. ${ESCAPE_ADVICE}` };
  }
  if (fault.kind === "refused" && call.name.startsWith("template"))
    return { advice: `Correct the template. ${ESCAPE_ADVICE}` };
  if (scope.plan.inputs.isValidation && hasUntypedElement(fault)) return { advice: TYPE_ADVICE };
  return { advice: "Correct the arguments, or make the call only where they are valid." };
}

/** The step inside the data file or the template, if the fault lies there. */
function stepInText(fault: Fault): Note[] {
  if (fault.kind === "undecodable") return [{ span: fault.span, note: "decoding stops here" }];
  if (fault.kind === "missingTemplateVariable")
    return [{ span: fault.span, note: `the template uses ${code(fault.name)}` }];
  if (fault.kind === "inTemplate" && fault.inner.node)
    return [{ span: fault.inner.node, note: "the template fails here" }];
  return [];
}

export const invalidCall: Rule<Respelling> = {
  id: "invalid-call",
  summary: "A function fails on the arguments that it is given",
  loadFixes: async () => (await import("../../fixes/plan-errors/respell.ts")).respellingFixes,
  *inPlan(context) {
    for (const { found, node } of failedExpressions(context, "call")) {
      if (node.kind !== "call") continue;
      const { error, scope } = found;
      const { advice, respelling } = cureFor(error.fault, node, scope);
      const inText = stepInText(error.fault);
      const steps = inText.length > 0 ? inText : valueTrace(node, scope);
      yield {
        ...placeOf(found),
        rule: invalidCall.id,
        span: node,
        title: `This call of ${term(node.name)} fails`,
        explanation:
          "The plan fails here, " +
          `because ${describeFault(error, "an argument")}.${whenValidated(found)}`,
        advice,
        trace: steps.filter(({ span }) => !contains(node, span)),
        causes: [`${node.name} ${error.fault.kind} ${detailOf(error.fault)}`],
        culprit: node,
        evidence: respelling,
      };
    }
  },
};

/** Tells two faults of one call apart, in a way that survives a moved line or folder. */
function detailOf(fault: Fault): string {
  if (fault.kind === "missingFile") return posix.basename(fault.path);
  if (fault.kind === "undecodable") return posix.basename(fault.span.file.path);
  return "name" in fault ? fault.name : "";
}
