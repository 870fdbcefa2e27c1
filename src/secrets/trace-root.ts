// Traces the secrets of one configuration back through its calls, inputs and files.
import type { Module, ModuleCall } from "../config/module.ts";
import type { Plan } from "../eval/plan.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import { definitionsOf, evaluateIn, scopeOf, type Definitions } from "./definitions.ts";
import { onIngredient, type Demand } from "./demand.ts";
import type { ToolReplay } from "./other-tools.ts";
import { topOf, type Place } from "./places.ts";
import type { RecordedStep, Recording } from "./recording.ts";
import type { SecretText } from "./secret-text.ts";
import { Sources } from "./sources.ts";
import { BackTrace, isData, type Outside } from "./trace-back.ts";
import { traceOfModule, type ModuleTrace } from "./trace-module.ts";

export class RootTrace implements Outside {
  readonly #trace: BackTrace;
  /** A module has no trace while those of its calls are being made. */
  readonly #modules = new Map<Module, ModuleTrace | undefined>();
  /** The modules whose inputs no caller's trace takes over: the root, and any that calls itself. */
  readonly #outermost = new Set<Module>();

  constructor(
    private readonly definitions: Definitions,
    private readonly recording: Recording,
    private readonly tools: ToolReplay,
    private readonly found: SecretText,
  ) {
    this.#trace = new BackTrace(this, found);
  }

  run(): void {
    const { configuration, plans, inputFiles } = this.definitions;
    // A schema depends on the module and the root alone, so any plan serves.
    const [plan] = plans;
    if (!plan) return;
    this.#outermost.add(configuration.root);
    for (const module of configuration.modules) this.#traceModule(module, plan);
    for (const module of this.#outermost) {
      for (const { name, demand } of this.#modules.get(module)?.inputs ?? [])
        this.followReference(`var.${name}`, module, demand);
    }
    const sources = new Sources(this.#trace);
    for (const file of inputFiles) sources.inInputFile(file);
    sources.inValues(this.recording, this.definitions);
    this.#trace.finish();
  }

  followReference(address: string, module: Module, demand: Demand): void {
    const { expressions, values } = definitionsOf(address, module, demand, this.definitions);
    this.#trace.followAll(expressions);
    for (const value of values) this.#trace.followValue(value, module, demand);
  }

  followReading(call: Call, place: Place, demand: Demand): void {
    // A branch that is never taken may hold the call, and then no plan has made it.
    if (!this.recording.readings.has(call)) evaluateIn(place.module, call, this.definitions);
    const steps = this.recording.readings.get(call) ?? [];
    for (const step of steps) this.#followStep(call, step, place, demand);
    // The recorded text says which of its parts is meant, where its syntax could not.
    const isSettled = steps.length > 0 && steps.every(({ operands }) => isWritten(operands[0]));
    if (call.name.endsWith("file") || (demand.path.length > 0 && isSettled)) return;
    this.#trace.followArguments(call, place, demand);
  }

  toolValuesOf(reference: Expression): Iterable<Value> {
    return this.tools.references.get(reference) ?? [];
  }

  #traceModule(module: Module, plan: Plan): ModuleTrace | undefined {
    if (this.#modules.has(module)) return this.#modules.get(module);
    this.#modules.set(module, undefined);
    const callees = new Map<ModuleCall, ModuleTrace>();
    for (const call of module.calls.values()) {
      const target = this.definitions.configuration.targets.get(call);
      if (typeof target !== "object") continue;
      const callee = this.#traceModule(target, plan);
      if (callee) callees.set(call, callee);
      else this.#outermost.add(target);
    }
    const trace = traceOfModule(scopeOf(module, plan), callees);
    this.#modules.set(module, trace);
    this.found.addAll(trace.found);
    for (const exit of trace.exits) exit(this);
    return trace;
  }

  #followStep(call: Call, { value, operands }: RecordedStep, place: Place, demand: Demand): void {
    const trace = this.#trace;
    if (call.name.endsWith("decode")) {
      trace.followValue(value, place.module, demand);
      return;
    }
    trace.followValue(value, place.module, { ...demand, path: [] });
    const template = operands[call.args.length]?.node;
    const [, variables] = call.args;
    if (template && variables) {
      trace.follow(template, topOf(place.module), { ...demand, path: [] });
      trace.follow(variables, place, onIngredient(demand));
    }
    const file = value.origin?.file;
    if (!file || template) return;
    this.found.addSpan(value.origin);
    for (const decoding of [...this.recording.readings.values()].flat()) {
      const tree = decoding.value.origin;
      if (isData(tree) && tree.file === file) trace.follow(tree, place, { ...demand, path: [] });
    }
  }
}

function isWritten(operand: RecordedStep["operands"][number] | undefined): boolean {
  return operand?.value.origin !== undefined;
}
