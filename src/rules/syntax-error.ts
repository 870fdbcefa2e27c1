import type { Span } from "../source/source-file.ts";
import { hclComments } from "../syntax/hcl/lexer.ts";
import { code, term } from "../support/wording.ts";
import type { RuleFinding, Rule } from "./rule.ts";

type Wording = Pick<RuleFinding, "severity" | "title" | "explanation" | "advice">;

function ofSyntax(span: Span, message: string): Wording {
  return {
    severity: "error",
    title: "Terraform cannot parse this file",
    explanation: `${code(message, 400)} No plan can run until this is mended.`,
    advice:
      span.file.text[span.start] === "'"
        ? `Use double quotes, even inside ${term("${…}")}. ` +
          "Quoting never changes whether a value is known at plan time."
        : "Correct the syntax. The blocks that do parse were still checked.",
  };
}

function withoutComments(text: string): string {
  let kept = "";
  let from = 0;
  for (const { start, end } of hclComments(text)) {
    kept += text.slice(from, start);
    from = end;
  }
  return kept + text.slice(from);
}

/** Terraform takes any bytes in a comment. */
function ofEncoding({ file }: Span): Wording {
  const isRefused = withoutComments(file.text).includes("\ufffd");
  return {
    severity: isRefused ? "error" : "warning",
    title: "This file is not UTF-8",
    explanation: isRefused
      ? "Terraform reads only UTF-8, so no plan can run."
      : "Terraform puts up with that in comments, but nothing in the file could be checked.",
    advice: "Save the file as UTF-8.",
  };
}

export const syntaxError: Rule = {
  id: "syntax-error",
  summary: "A file cannot be parsed",
  hidesOtherFindings: true,
  *inText({ module, files }) {
    for (const { source, problem } of files) {
      if (!problem || problem.kind === "skipped") continue;
      const { kind, span, message } = problem;
      yield {
        ...(kind === "syntax" ? ofSyntax(span, message) : ofEncoding(span)),
        rule: syntaxError.id,
        span,
        trace: [],
        address: source.path.replace(`${module.folder}/`, ""),
        causes: [message.replace(/\d+/g, "")],
      };
    }
  },
};
