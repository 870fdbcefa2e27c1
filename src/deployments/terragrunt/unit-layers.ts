// Puts a unit's values in the order in which Terraform applies them.
import { posix } from "node:path";
import type { RootInputs, VariableLayer } from "../../eval/root-inputs.ts";
import type { Span } from "../../source/source-file.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { opaqueDerived } from "../../value/opaque.ts";
import { STRING } from "../../value/type.ts";
import { isSequence, knownString, string, type Value } from "../../value/value.ts";
import { layerOf } from "../layers.ts";
import {
  layerOfEnvironment,
  layerOfValues,
  mergeAll,
  NO_VALUES,
  writtenValuesOf,
  type WrittenValues,
} from "../written-values.ts";
import { blocksIn, lastByLabel, type Config } from "./config.ts";
import type { Section } from "./file-scope.ts";
import { inputsOf } from "./inputs.ts";
import { chooseAmong, OPAQUE_PART, spellingsOf } from "./opaque-paths.ts";
import type { WorkingFolder } from "./working-folder.ts";

const UNREADABLE: VariableLayer = { assignments: new Map(), isIncomplete: true };
const VARIABLE_OPTION = /^--?(var|var-file)(?:=(.*))?$/s;

/** A word of Terraform's command line, in which `OPAQUE_PART` stands for what is not known. */
interface Word {
  readonly text: string;
  readonly value: Value;
  readonly span: Span;
}

export function rootInputsOf(
  config: Config,
  folder: WorkingFolder,
): Pick<RootInputs, "workspace" | "layers"> {
  const extras = [...lastByLabel(blocksIn(config.blocks("terraform"), "extra_arguments")).values()];
  const planned = extras.filter(appliesToPlan);
  const environment = mergeAll(planned.map(environmentOf), "shallow");
  const inputs = inputsOf(config);
  const { first, later } = folder.autoLoaded();
  const workspace = knownString(environment.entries.get("TF_WORKSPACE")?.value);
  return {
    workspace: workspace ? { name: workspace, evidence: "stated" } : undefined,
    layers: [
      layerOfValues(inputs, "environment"),
      layerOfEnvironment(environment),
      ...first.map(layerOf),
      nullsIn(inputs),
      ...later.map(layerOf),
      ...planned.flatMap((block) => commandLineLayers(block, config, folder)),
    ],
  };
}

/** An environment variable cannot be null, so null inputs go in the first `*.auto.tfvars` file. */
function nullsIn({ entries }: WrittenValues): VariableLayer {
  const nulls = [...entries].filter(([, { value }]) => value.kind === "null");
  return layerOfValues({ entries: new Map(nulls), isIncomplete: false }, "value");
}

function appliesToPlan(block: Section<Block>): boolean {
  return wordsOf(block, "commands").some(({ text }) => text === "plan" || text === OPAQUE_PART);
}

function environmentOf({ scope, body }: Section<Block>): WrittenValues {
  const attribute = attributeNamed(body, "env_vars");
  return attribute ? writtenValuesOf(scope.valueOf(attribute), attribute) : NO_VALUES;
}

/** The elements of a list argument. An opaque list is one opaque word. */
function wordsOf({ scope, body }: Section<Block>, name: string): Word[] {
  const span = attributeNamed(body, name);
  const list = span && scope.valueOf(span);
  if (!list || list.kind === "null") return [];
  return (isSequence(list) ? list.items : [list]).map((value) => {
    const [text = OPAQUE_PART, ...others] = spellingsOf(value);
    return { text: others.length > 0 ? OPAQUE_PART : text, value, span };
  });
}

function commandLineLayers(
  block: Section<Block>,
  config: Config,
  folder: WorkingFolder,
): VariableLayer[] {
  const fileLayer = (text: string, ifMissing: VariableLayer[]): VariableLayer[] => {
    const isOpaque = text.includes(OPAQUE_PART);
    const path = isOpaque ? chooseAmong([posix.resolve(config.folder, text)], config) : text;
    if (path === undefined) return [UNREADABLE];
    const file = folder.read(path);
    return file ? [layerOf(file)] : ifMissing;
  };
  // A required file that the repository lacks is one that the pipeline makes.
  const required = (text: string): VariableLayer[] => fileLayer(text, [UNREADABLE]);
  return [
    ...optionLayers(wordsOf(block, "arguments"), required),
    ...wordsOf(block, "required_var_files").flatMap(({ text }) => required(text)),
    ...wordsOf(block, "optional_var_files").flatMap(({ text }) => fileLayer(text, [])),
  ];
}

/** The layers that `-var` and `-var-file` give. */
function optionLayers(
  words: readonly Word[],
  fileLayer: (path: string) => VariableLayer[],
): VariableLayer[] {
  return words.flatMap((word, position) => {
    if (word.text.startsWith(OPAQUE_PART)) return [UNREADABLE];
    const [, option, attached] = VARIABLE_OPTION.exec(word.text) ?? [];
    const operand = attached === undefined ? words[position + 1] : { ...word, text: attached };
    if (option === undefined || !operand) return [];
    return option === "var" ? [variableLayer(operand)] : fileLayer(operand.text);
  });
}

function variableLayer({ text, value: whole, span }: Word): VariableLayer {
  const [name = "", ...rest] = text.split("=");
  if (name.includes(OPAQUE_PART)) return UNREADABLE;
  const given = rest.join("=");
  const value = given.includes(OPAQUE_PART)
    ? opaqueDerived(STRING, "-var", [whole])
    : string(given, whole.origin);
  return { assignments: new Map([[name, { kind: "environment", value, span }]]) };
}
