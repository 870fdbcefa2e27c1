// Traces the secrets that a module's text declares, once for all the roots that call it.
import type { Module, ModuleCall } from "../config/module.ts";
import type { Scope } from "../eval/scope.ts";
import type { Call } from "../syntax/ast.ts";
import type { Value } from "../value/value.ts";
import { inCall, type Definition } from "./definitions.ts";
import type { Demand } from "./demand.ts";
import type { Place } from "./places.ts";
import { SecretText } from "./secret-text.ts";
import { sensitiveArguments } from "./sensitive-arguments.ts";
import { Sources } from "./sources.ts";
import { BackTrace, type Outside } from "./trace-back.ts";

/** The trace of the module that each call leads to. */
export type Callees = ReadonlyMap<ModuleCall, ModuleTrace>;

/** The latest trace of each module, with all that it rests on besides the module's text. */
const latest = new WeakMap<Module, { trace: ModuleTrace; dependencies: readonly unknown[] }>();

/** Another root may choose other versions of the module's providers, or of what it calls. */
export function traceOfModule(scope: Scope, callees: Callees): ModuleTrace {
  const { module } = scope;
  const sensitive = sensitiveArguments(scope);
  const dependencies = [
    ...[...module.calls.values()].map((call) => callees.get(call)),
    ...sensitive.flatMap(({ node, demand }) => [node, demand.path.join()]),
  ];
  const known = latest.get(module);
  if (known && areSame(known.dependencies, dependencies)) return known.trace;
  const trace = new ModuleTrace(scope, callees, sensitive);
  latest.set(module, { trace, dependencies });
  return trace;
}

function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((it, at) => it === other[at]);
}

/** It takes over the demands of the modules that it calls, and stops where it leaves the module. */
export class ModuleTrace implements Outside {
  readonly module: Module;
  readonly found = new SecretText();
  /** What is secret in the module's variables. Each caller goes on from these. */
  readonly inputs: { readonly name: string; readonly demand: Demand }[] = [];
  /** The other steps out of the module, which each root takes. */
  readonly exits: ((root: Outside) => void)[] = [];

  constructor(scope: Scope, callees: Callees, sensitive: readonly Definition[]) {
    this.module = scope.module;
    const trace = new BackTrace(this, this.found);
    new Sources(trace).inModule(scope);
    trace.followAll(sensitive);
    for (const [call, { module, inputs }] of callees) {
      const caller = { parent: this.module, call };
      for (const { name, demand } of inputs) trace.followAll(inCall(name, caller, module, demand));
    }
    trace.finish();
  }

  followReference(address: string, module: Module, demand: Demand): void {
    const [kind, name = ""] = address.split(".");
    if (kind === "var") this.inputs.push({ name, demand });
    else this.exits.push((root) => root.followReference(address, module, demand));
  }

  followReading(call: Call, place: Place, demand: Demand): void {
    this.exits.push((root) => root.followReading(call, place, demand));
  }

  /** No other tool evaluates a module's text. */
  toolValuesOf(): Iterable<Value> {
    return [];
  }
}
