// Finds the text that gives a variable, a local, an output or a resource's argument its value.
import { callersIn, type CallInModule } from "../analysis/reach/declarations.ts";
import type { Configuration } from "../config/loader.ts";
import { CALL_ARGUMENTS, type ConfigFile, type Module, type ModuleCall } from "../config/module.ts";
import { nestedType } from "../config/overrides.ts";
import { Budget } from "../eval/budget.ts";
import { Plan, type PlanInputs } from "../eval/plan.ts";
import type { Assignment } from "../eval/root-inputs.ts";
import { Scope } from "../eval/scope.ts";
import { groupBy } from "../support/group-by.ts";
import type { Attribute, Block, Expression } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parse.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { string, type Value } from "../value/value.ts";
import { ANY_ELEMENT, inside, MARKED, onElement, type Demand, type PathStep } from "./demand.ts";
import { insideBlock, topOf, topOfInputFile, type Place } from "./places.ts";
import { wrongKeysAmong } from "./wrong-keys.ts";

export interface Definitions {
  readonly configuration: Configuration;
  /** A plan for each of its deployments, apart from those of the analysis. */
  readonly plans: readonly Plan[];
  readonly inputFiles: readonly InputFile[];
}

/** A variable file, or another tool's file. */
export interface InputFile extends ConfigFile {
  readonly place: Place;
  /** The arguments that may set a variable, by name. */
  readonly settings: ReadonlyMap<string, readonly Attribute[]>;
  /** Those of their names that no variable of the root has. */
  readonly undeclared: readonly string[];
}

export interface Definition {
  readonly node: Expression;
  readonly place: Place;
  readonly demand: Demand;
}

interface Found {
  readonly expressions: readonly Definition[];
  /** What is given on the command line, or worked out by another tool. */
  readonly values: readonly Value[];
}

export function definitionsIn(
  configuration: Configuration,
  planned: readonly PlanInputs[],
  inputFiles: readonly ConfigFile[],
): Definitions {
  const byDeployment = new Map(planned.map((inputs) => [inputs.deployment, inputs]));
  const plans = [...byDeployment.values()].map(
    (inputs) => new Plan({ ...inputs, budget: new Budget(), opaqueInputs: "none", skip: () => {} }),
  );
  return { configuration, plans, inputFiles: inputFiles.map((it) => indexed(it, configuration)) };
}

function indexed(file: ConfigFile, { root }: Configuration): InputFile {
  const terraform = file.body.blocks.filter(({ type }) => type === "terraform");
  const extraArguments = terraform.flatMap(({ blocks }) => blocks);
  const attributes = [file.body, ...extraArguments].flatMap((body) => body.attributes);
  const settings = groupBy(attributes, ({ name }) => name);
  const undeclared = [...settings.keys()].filter((name) => !root.variables.has(name));
  return { ...file, place: topOfInputFile(file, root), settings, undeclared };
}

/** A module's own scope, in which its variables have their defaults unless it is the root. */
export function scopeOf(module: Module, plan: Plan): Scope {
  return module === plan.root.module
    ? plan.root
    : new Scope(new Plan(plan.inputs), module, undefined);
}

/** Evaluates an expression in each deployment, so that the recording learns what it reads. */
export function evaluateIn(module: Module, node: Expression, { plans }: Definitions): void {
  for (const plan of plans) scopeOf(module, plan).inspect(node);
}

/** What a module's own text gives to a local, a variable or a resource. */
export function definitionsWithin(address: string, module: Module, demand: Demand): Definition[] {
  const [kind, name = ""] = address.split(".");
  const place = topOf(module);
  if (kind === "local") {
    const node = module.locals.get(name)?.value;
    return node ? [{ node, place, demand }] : [];
  }
  if (kind === "var") {
    // The type holds the defaults of optional attributes.
    const holders = demand.path.length === 0 ? ["default", "type"] : ["default"];
    const attributes = module.variables.get(name)?.attributes ?? [];
    return attributes
      .filter((it) => holders.includes(it.name))
      .map(({ value }) => ({ node: value, place, demand }));
  }
  const block = module.resources.get(address)?.block;
  return block ? ofArguments(block, place, demand) : [];
}

/** What other files give to a variable, a module call or a Terragrunt dependency. */
export function definitionsOf(
  address: string,
  module: Module,
  demand: Demand,
  definitions: Definitions,
): Found {
  const [kind, name = ""] = address.split(".");
  if (kind === "var") return ofVariable(name, module, demand, definitions);
  if (kind === "dependency") {
    const onAll = name === "" ? demand : inside(demand, name);
    return { expressions: inMockOutputs(onAll, definitions), values: [] };
  }
  const call = module.calls.get(name);
  const target = call && definitions.configuration.targets.get(call);
  return { expressions: typeof target === "object" ? ofOutputs(target, demand) : [], values: [] };
}

function ofVariable(name: string, module: Module, demand: Demand, definitions: Definitions): Found {
  const { configuration, plans } = definitions;
  const callers = callersIn(configuration).get(module) ?? [];
  const expressions = callers.flatMap((caller) => inCall(name, caller, module, demand));
  const values: Value[] = [];
  if (module !== configuration.root) return { expressions, values };

  expressions.push(...inInputFiles(name, demand, definitions));
  expressions.push(...inStacks(name, demand, definitions));
  const layers = new Set(plans.flatMap(({ inputs }) => inputs.deployment.layers));
  for (const assignment of [...layers].flatMap(({ assignments }) => assignments.get(name) ?? [])) {
    const given = partsOf(assignment);
    if (given.node) expressions.push({ node: given.node, place: topOf(module), demand });
    if (given.value) values.push(given.value);
  }
  return { expressions, values };
}

function partsOf(assignment: Assignment): { node?: Expression; value?: Value } {
  if ("attribute" in assignment) return { node: assignment.attribute.value };
  if ("value" in assignment) return { value: assignment.value };
  // The variable's type decides whether the text is parsed.
  const { text } = assignment;
  return { node: parseExpression(text), value: string(text.text.normalize("NFC")) };
}

/** What one call of a module gives to its variable. */
export function inCall(
  name: string,
  { parent, call }: CallInModule,
  module: Module,
  demand: Demand,
): Definition[] {
  const place = insideBlock(topOf(parent), call.block);
  return argumentsFor(name, call, module).map(({ value }) => ({ node: value, place, demand }));
}

/**
 * The argument that sets a variable. Without one, any that the module lacks may be a misspelling of
 * it.
 */
function argumentsFor(name: string, { block }: ModuleCall, { variables }: Module): Attribute[] {
  const argument = attributeNamed(block, name);
  if (argument) return [argument];
  return block.attributes.filter((it) => !variables.has(it.name) && !CALL_ARGUMENTS.has(it.name));
}

/** What each file gives a root variable, even where a later entry or file overrides it. */
function inInputFiles(name: string, demand: Demand, { inputFiles }: Definitions): Definition[] {
  return inputFiles.flatMap(({ place, settings, undeclared }) => {
    const misspellings = settings.has(name) ? [] : wrongKeysAmong(undeclared, inside(MARKED, name));
    const byArgument = new Map([
      ["inputs", inside(demand, name)],
      ["env_vars", inEnvironment(name, demand)],
      ...[name, ...misspellings].map((argument) => [argument, demand] as const),
    ]);
    return [...byArgument].flatMap(([argument, wanted]) =>
      (settings.get(argument) ?? []).map(({ value }) => ({ node: value, place, demand: wanted })),
    );
  });
}

/** The `mock_outputs` that stand in for a part of Terragrunt's `dependency` object. */
function inMockOutputs(whole: Demand, { inputFiles }: Definitions): Definition[] {
  return inputFiles.flatMap(({ body, place }) =>
    body.blocks.flatMap((block) => {
      const node = block.type === "dependency" && attributeNamed(block, "mock_outputs")?.value;
      const onBlock = onElement(whole, block.labels[0]);
      const demand = onBlock && onElement(onBlock, "outputs");
      return node && demand ? { node, place, demand } : [];
    }),
  );
}

/** The sections of an Atmos stack that may hold `vars` and `env`. */
const STACK_SECTIONS: readonly PathStep[][] = [
  [],
  ["overrides"],
  ["terraform"],
  ["terraform", "overrides"],
  ["components", "terraform", ANY_ELEMENT],
];

function inStacks(
  name: string,
  demand: Demand,
  { configuration, plans }: Definitions,
): Definition[] {
  const demands = STACK_SECTIONS.flatMap((section) => [
    inside(demand, ...section, "vars", name),
    inside(inEnvironment(name, demand), ...section, "env"),
  ]);
  const stacks = new Set(plans.flatMap(({ inputs }) => inputs.deployment.decoded ?? []));
  const place = topOf(configuration.root);
  return [...stacks].flatMap(({ tree }) =>
    demands.map((it) => ({ node: tree, place, demand: it })),
  );
}

/** An environment variable is one text, so all of it is secret if a part is. */
function inEnvironment(name: string, demand: Demand): Demand {
  return { ...demand, path: [`TF_VAR_${name}`] };
}

/** The member that a path names, which an instance key may come before. */
function onMember(demand: Demand, name: string): Demand | undefined {
  const at = demand.path.slice(0, 2).indexOf(name);
  return at < 0 ? undefined : { ...demand, path: demand.path.slice(at + 1) };
}

function ofOutputs(module: Module, whole: Demand): Definition[] {
  return [...module.outputs].flatMap(([name, block]) => {
    const node = attributeNamed(block, "value")?.value;
    const demand = onMember(whole, name);
    return node && demand ? [{ node, place: topOf(module), demand }] : [];
  });
}

function ofArguments(block: Block, outer: Place, whole: Demand): Definition[] {
  const place = insideBlock(outer, block);
  const own = block.attributes.flatMap(({ name, value: node }) => {
    // `terraform_data` gives its input back as `output`.
    const demand = onMember(whole, name) ?? (name === "input" && onMember(whole, "output"));
    return demand ? [{ node, place, demand }] : [];
  });
  const nested = block.blocks.flatMap((inner) => {
    const demand = block.type === "dynamic" ? whole : onMember(whole, nestedType(inner));
    return demand ? ofArguments(inner, place, demand) : [];
  });
  return [...own, ...nested];
}
