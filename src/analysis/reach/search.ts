// Follows references forwards through the syntax, from what differs to all that it may affect.
import type { Configuration } from "../../config/loader.ts";
import { CALL_ARGUMENTS, type Module } from "../../config/module.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import {
  AWAITED,
  calledBy,
  callersIn,
  declarationsOf,
  EVERY_OUTPUT,
  readersOf,
  type CallInModule,
  type Declaration,
  type Reader,
} from "./declarations.ts";
import { addPlace, placeOf, type Reach } from "./reach.ts";

/** A `depends_on` can only defer a read, so it has no part in a plan in which everything exists. */
export type PlansToCover = "all" | "settled";

/** All calls of one module are taken together, which errs only towards reaching too much. */
export class ReachSearch {
  readonly #reach = new Set<string>();
  readonly #followed = new Map<string, { module: Module; address: string }>();
  readonly #readers = new Set<Reader>();
  readonly #entered = new Set<Module>();
  readonly #awaited = new Set<Module>();
  readonly #deferred = new Set<Module>();

  constructor(
    private readonly configuration: Configuration,
    private readonly plans: PlansToCover = "all",
  ) {}

  /** Has a declaration checked, without taking its value to differ. */
  include(module: Module, address: string): void {
    addPlace(this.#reach, module, address);
  }

  includeCallsOf(module: Module): void {
    for (const { parent, call } of this.#callersOf(module)) this.include(parent, call.address);
  }

  /**
   * Adds a declaration whose value may differ. Of a module call, only `argument` may, if it is
   * given.
   */
  add(module: Module, declaration: Declaration, argument?: Attribute): void {
    const { address, block } = declaration;
    this.include(module, address);
    if (block.type === "resource" || block.type === "module") this.#changeResourcesOf(module);
    if (block.type === "output") {
      this.#changeOutput(module, block.labels[0] ?? "");
      return;
    }

    const child = calledBy(declaration, module, this.configuration);
    const isInput =
      argument && block.attributes.includes(argument) && !CALL_ARGUMENTS.has(argument.name);
    if (child && isInput) {
      this.follow(module, `${address}.${AWAITED}`);
      this.changeVariable(child, argument.name);
      return;
    }
    if (child && argument?.name === "depends_on") {
      this.follow(module, `${address}.${AWAITED}`);
      this.#deferReadsIn(child);
      return;
    }
    this.follow(module, address);
    if (child) this.enter(child);
  }

  changeVariable(module: Module, name: string): void {
    this.include(module, `var.${name}`);
    this.follow(module, `var.${name}`);
  }

  /** Adds all of a module, and of those that it calls. */
  enter(module: Module): void {
    if (this.#entered.has(module)) return;
    this.#entered.add(module);
    this.includeCallsOf(module);
    for (const { parent, call } of this.#callersOf(module)) this.follow(parent, call.address);
    for (const declaration of declarationsOf(module)) this.add(module, declaration);
  }

  /** Adds all that reads an address. */
  follow(module: Module, address: string): void {
    memo(this.#followed, placeOf(module, address), () => ({ module, address }));
  }

  finish(): Reach {
    // The loop also visits the addresses that it adds.
    for (const { module, address } of this.#followed.values()) {
      if (this.#entered.has(module)) continue;
      for (const reader of readersOf(address, module)) this.#addReader(module, reader);
    }
    return this.#reach;
  }

  #addReader(module: Module, reader: Reader): void {
    if (this.#readers.has(reader)) return;
    this.#readers.add(reader);
    if (this.plans === "all" || !isDependsOn(reader))
      this.add(module, reader.declaration, reader.attribute);
  }

  #changeOutput(module: Module, name: string): void {
    for (const { parent, call } of this.#callersOf(module)) {
      this.follow(parent, `${call.address}.${name}`);
      this.follow(parent, `${call.address}.${EVERY_OUTPUT}`);
    }
  }

  /** A data source that depends on a call is deferred by a change to any resource under it. */
  #changeResourcesOf(module: Module): void {
    if (this.#awaited.has(module)) return;
    this.#awaited.add(module);
    for (const { parent, call } of this.#callersOf(module)) {
      this.follow(parent, `${call.address}.${AWAITED}`);
      this.#changeResourcesOf(parent);
    }
  }

  /** All that the `depends_on` of a call decides is when the data sources under it are read. */
  #deferReadsIn(module: Module): void {
    if (this.#deferred.has(module)) return;
    this.#deferred.add(module);
    for (const declaration of declarationsOf(module)) {
      const { type } = declaration.block;
      if (type === "data" || type === "ephemeral") this.add(module, declaration);
      const child = calledBy(declaration, module, this.configuration);
      if (child) this.#deferReadsIn(child);
    }
  }

  #callersOf(module: Module): readonly CallInModule[] {
    return callersIn(this.configuration).get(module) ?? [];
  }
}

function isDependsOn({ declaration: { block }, attribute }: Reader): boolean {
  return block.type !== "locals" && attributeNamed(block, "depends_on") === attribute;
}
