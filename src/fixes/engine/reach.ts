// Works out which declarations an edit can affect, so that a proof need evaluate only those.

import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { META_ARGUMENTS } from "../../eval/resources/body.ts";
import { blockAddress } from "../../rules/places.ts";
import { textOf, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";

/** What can be referred to as one thing: a block, or a single local. */
export interface Declaration {
  readonly address: string;
  readonly block: Block;
  /** Its text, with what override files add. */
  readonly text: string;
  /** The block as the module has it. */
  readonly written: Block;
}

/** For each module, the declarations whose values an edit may change. */
export type Reach = ReadonlyMap<Module, ReadonlySet<Declaration>>;

export const CALL_ARGUMENTS: ReadonlySet<string> = new Set([
  ...META_ARGUMENTS,
  "source",
  "version",
  "providers",
]);
const UNEVALUATED = new Set(["terraform", "moved", "removed"]);
const declarationsByModule = new WeakMap<Module, Declaration[]>();

function declarationsIn(written: Block): Declaration[] {
  if (written.type === "locals") {
    return written.attributes.map((it) => ({
      address: `local.${it.name}`,
      block: { ...written, file: it.file, start: it.start, end: it.end, attributes: [it] },
      text: textOf(it),
      written,
    }));
  }
  const overriding = [...written.attributes, ...written.blocks].filter(
    ({ file }) => file !== written.file,
  );
  return UNEVALUATED.has(written.type)
    ? []
    : [
        {
          address: blockAddress(written),
          block: written,
          text: [written, ...overriding].map(textOf).join("\n"),
          written,
        },
      ];
}

export function declarationsOf(module: Module): Declaration[] {
  return memo(declarationsByModule, module, () => module.blocks.flatMap(declarationsIn));
}

export function calledBy(
  { block }: Declaration,
  module: Module,
  { targets }: Configuration,
): Module | undefined {
  const call = block.type === "module" ? module.calls.get(block.labels[0] ?? "") : undefined;
  const target = call && targets.get(call);
  return typeof target === "object" ? target : undefined;
}

/** Follows references by their text, which errs only towards reaching too much. */
export class ReachSearch {
  readonly reach = new Map<Module, Set<Declaration>>();
  readonly #queue = new Map<string, { module: Module; address: string; pattern: RegExp }>();
  readonly #entered = new Set<Module>();

  constructor(private readonly configuration: Configuration) {}

  /** Of a module call, only the `changed` arguments lead on. */
  add(module: Module, declaration: Declaration, changed: readonly Attribute[] = []): void {
    memo(this.reach, module, () => new Set()).add(declaration);
    const { address, block } = declaration;
    const child = calledBy(declaration, module, this.configuration);
    if (block.type === "output")
      for (const [parent, call] of this.callsOf(module))
        this.follow(parent, call.address, block.labels[0]);
    else if (!child) this.follow(module, address);
    else if (changed.some(({ name }) => CALL_ARGUMENTS.has(name))) {
      this.follow(module, address);
      this.enter(child);
    } else for (const argument of changed) this.addAt(child, `var.${argument.name}`);
  }

  addAt(module: Module, address: string): void {
    for (const declaration of declarationsOf(module))
      if (declaration.address === address) this.add(module, declaration);
  }

  /** Adds a declaration of which any part may have changed. */
  addWhole(module: Module, declaration: Declaration): void {
    this.add(module, declaration, declaration.block.attributes);
  }

  /** All of a module depends on how it is called. */
  enter(module: Module): void {
    if (this.#entered.has(module)) return;
    this.#entered.add(module);

    for (const declaration of declarationsOf(module)) this.addWhole(module, declaration);
  }

  /**
   * Reaches what mentions an address. With an output, a call's mention counts unless it plainly
   * reads another.
   */
  follow(module: Module, address: string, output?: string): void {
    const escaped = (text: string): string => text.replace(/\W/g, "\\$&");
    const key = `${this.configuration.modules.indexOf(module)} ${address} ${output ?? ""}`;
    const other =
      output === undefined
        ? ""
        : `(?!(?:\\[[^[\\]]*\\])?\\.(?!${escaped(output)}(?!\\w))[a-zA-Z_])`;
    memo(this.#queue, key, () => ({
      module,
      address,
      pattern: new RegExp(`${escaped(address)}(?!\\w)${other}`),
    }));
  }

  callsOf(module: Module): (readonly [Module, Declaration])[] {
    const { modules, targets } = this.configuration;
    const parents = modules.filter(({ calls }) =>
      [...calls.values()].some((call) => targets.get(call) === module),
    );
    return parents.flatMap((parent) =>
      declarationsOf(parent)
        .filter((declaration) => calledBy(declaration, parent, this.configuration) === module)
        .map((declaration) => [parent, declaration] as const),
    );
  }

  finish(): Reach {
    for (const { module, address, pattern } of this.#queue.values()) {
      for (const declaration of declarationsOf(module).filter(
        ({ text }) => text.includes(address) && pattern.test(text),
      )) {
        this.add(
          module,
          declaration,
          declaration.block.attributes.filter((it) => pattern.test(textOf(it))),
        );
      }
    }
    return this.reach;
  }
}

/** Names a declaration in a way that holds in every version of its module. */
export const placeOf = ({ remote, folder }: Module, address: string): string =>
  JSON.stringify([remote, folder, address]);

export function placesIn(reach: Reach): string[] {
  return [...reach].flatMap(([module, declarations]) =>
    [...declarations].map(({ address }) => placeOf(module, address)),
  );
}

/** The same declarations in an earlier version of a configuration, and those that only it has. */
export function counterpartOf(reach: Reach, own: Configuration, earlier: Configuration): Reach {
  const reached = new Set(placesIn(reach));
  const modules = new Map(own.modules.map((module) => [placeOf(module, ""), module]));
  const byModule = earlier.modules.map((module) => {
    const current = modules.get(placeOf(module, ""));
    const kept = new Set(current && declarationsOf(current).map(({ address }) => address));
    const found = declarationsOf(module).filter(
      ({ address }) => reached.has(placeOf(module, address)) || !kept.has(address),
    );
    return [module, new Set(found)] as const;
  });
  return new Map(byModule.filter(([, declarations]) => declarations.size > 0));
}

/** The blocks and locals in a reach, and the calls that lead to them. */
export function focusOf(reach: Reach, { modules, targets }: Configuration): Set<Span> {
  const focus = new Set<Span>(
    [...reach.values()]
      .flatMap((declarations) => [...declarations])
      .flatMap(({ written, block }) => [written, ...block.attributes]),
  );
  const entered = new Set(reach.keys());
  for (const module of entered) {
    for (const parent of modules) {
      for (const { block } of [...parent.calls.values()].filter(
        (call) => targets.get(call) === module,
      )) {
        focus.add(block);
        entered.add(parent);
      }
    }
  }
  return focus;
}
