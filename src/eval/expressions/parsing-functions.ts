// The functions that need a parser: those that render templates, and those that decode JSON and
// YAML.
import { memo } from "../../support/memo.ts";
import type { SourceFile } from "../../source/source-file.ts";
import type { Expression } from "../../syntax/ast.ts";
import { parseJsonData, parseYamlData, type ParsedData } from "../../syntax/data.ts";
import { parseTemplate } from "../../syntax/parse.ts";
import { textOf } from "../../value/functions/arguments.ts";
import type { FunctionSpec } from "../../value/functions/call.ts";
import { opaqueCall } from "../../value/opaque.ts";
import { ANY, STRING } from "../../value/type.ts";
import { elementsOf, error, isMapping, type Value } from "../../value/value.ts";
import { bind } from "../context.ts";
import { dataValue } from "./literal.ts";
import { evaluate } from "./evaluate.ts";
import { fileContents, onText, readable, readFile, type CallSite } from "./file-functions.ts";

const templates = new WeakMap<SourceFile, Expression | undefined>();

function render(
  source: SourceFile | undefined,
  args: readonly Value[],
  { context }: CallSite,
): Value {
  const template = source && memo(templates, source, () => readable(() => parseTemplate(source)));
  const variables = args[1];
  if (!template) return opaqueCall(STRING, "template file", args);
  if (!variables || !isMapping(variables)) return error("a template's variables must be a map");
  return evaluate(
    template,
    [...variables.entries].reduce(
      (inner, [name, value]) => bind(inner, name, value),
      context.scope.context,
    ),
  );
}

function templateFunction(
  source: (args: readonly Value[], site: CallSite) => SourceFile | undefined,
): FunctionSpec<CallSite> {
  return {
    params: [{ type: STRING }, { type: ANY, takes: "shape" }],
    returns: STRING,
    run: (args, site) => render(source(args, site), args, site),
  };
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
        value: parsed.kind === "invalid" ? error(parsed.message) : dataValue(parsed),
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
  ["templatefile", templateFunction((args, site) => readFile(args[0], site))],
  ["templatestring", templateFunction((args, site) => sourceOf(args[0], site))],
  ["jsondecode", decoder(parseJsonData)],
  ["yamldecode", decoder(parseYamlData)],
]);
