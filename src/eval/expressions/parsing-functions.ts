// The functions that need a parser: those that render templates, and those that decode JSON and
// YAML.
import { memo } from "../../support/memo.ts";
import type { SourceFile } from "../../source/source-file.ts";
import type { Expression, Variable } from "../../syntax/ast.ts";
import { parseJsonData, parseYamlData, type ParsedData } from "../../syntax/data.ts";
import { freeNames } from "../../syntax/free-names.ts";
import { parseTemplate } from "../../syntax/parse.ts";
import { textOf } from "../../value/functions/arguments.ts";
import type { FunctionSpec } from "../../value/functions/call.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, STRING } from "../../value/type.ts";
import { elementsOf, error, failure, isMapping, type Value } from "../../value/value.ts";
import { bind } from "../context.ts";
import { dataValue } from "./literal.ts";
import { evaluate } from "./evaluate.ts";
import {
  fileContents,
  missingFile,
  onText,
  readable,
  readFile,
  type CallSite,
} from "./file-functions.ts";

interface ParsedTemplate {
  readonly body: Expression;
  readonly variables: readonly Variable[];
}

const templates = new WeakMap<SourceFile, ParsedTemplate | undefined>();

function templateIn(source: SourceFile): ParsedTemplate | undefined {
  return memo(templates, source, () => {
    const body = readable(() => parseTemplate(source));
    return body && { body, variables: freeNames(body).map(({ variable }) => variable) };
  });
}

function render(
  source: SourceFile | undefined,
  args: readonly Value[],
  { context }: CallSite,
): Value {
  const { scope } = context;
  const template = source && templateIn(source);
  const given = args[1];
  if (source && !template && scope.plan.inputs.certainOnly)
    return error("the template has a syntax error");
  if (!template) return opaqueCall(STRING, "template file", args);
  if (!given || !isMapping(given)) return error("a template's variables must be a map");
  // Terraform wants every variable, even one in a branch that is not taken.
  const lacking = template.variables.find(({ name }) => !given.entries.has(name));
  if (lacking)
    return failure({ kind: "missingTemplateVariable", span: lacking, name: lacking.name, given });
  const result = evaluate(
    template.body,
    [...given.entries].reduce((inner, [name, value]) => bind(inner, name, value), scope.context),
  );
  return result.kind === "error" ? failure({ kind: "inTemplate", inner: result }) : result;
}

function templateFunction(
  run: (args: readonly Value[], site: CallSite) => Value,
): FunctionSpec<CallSite> {
  return { params: [{ type: STRING }, { type: ANY, takes: "shape" }], returns: STRING, run };
}

function renderFile(args: readonly Value[], site: CallSite): Value {
  return missingFile(args[0], site) ?? render(readFile(args[0], site), args, site);
}

/** The file that a text came from unchanged, or else the text alone. */
function sourceOf(text: Value | undefined, { context }: CallSite): SourceFile {
  const origin = text?.origin;
  const isWholeFile =
    origin?.start === 0 &&
    origin.end === origin.file.text.length &&
    (fileContents.get(origin.file)?.value ?? origin.file.text) === textOf(text);
  return isWholeFile
    ? origin.file
    : context.scope.plan.inputs.configuration.data.computed(textOf(text));
}

function decoder(parse: (file: SourceFile) => ParsedData): FunctionSpec<CallSite> {
  const results = new WeakMap<SourceFile, { tree: ParsedData; value: Value }>();
  const decode = (text: Value, site: CallSite): Value => {
    const { context, node } = site;
    const source = sourceOf(text, site);
    const { plan } = context.scope;
    const { tree, value } = memo(results, source, () => {
      const parsed = readable(() => parse(source));
      return {
        tree: parsed,
        value:
          parsed.kind === "invalid"
            ? failure({ kind: "undecodable", span: parsed.span, reason: parsed.message })
            : dataValue(parsed),
      };
    });
    // Each plan pays even for a cached result, so that the order of roots has no part in the
    // findings.
    if (!plan.decoded.has(source)) plan.inputs.budget.spend(source.text.length >> 4);
    if (tree.kind !== "invalid")
      plan.decoded.set(source, {
        tree,
        call: node,
        template: text.origin,
      });
    return value;
  };
  return onText(ANY, decode, ({ operation }, site) => {
    for (const text of operation.kind === "file" && operation.candidates
      ? elementsOf(operation.candidates)
      : [])
      if (text.kind === "string") decode(text, site);
    return undefined;
  });
}

export const PARSING_FUNCTIONS: ReadonlyMap<string, FunctionSpec<CallSite>> = new Map([
  ["templatefile", templateFunction(renderFile)],
  ["templatestring", templateFunction((args, site) => render(sourceOf(args[0], site), args, site))],
  ["jsondecode", decoder(parseJsonData)],
  ["yamldecode", decoder(parseYamlData)],
]);
