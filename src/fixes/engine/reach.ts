// Works out which declarations an edit can affect, so that a proof need evaluate only those.

import type { Analyser } from "../../analysis/analyser.ts";
import type { Planner } from "../../analysis/planner.ts";
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { META_ARGUMENTS } from "../../eval/resources/body.ts";
import { movesOf, stepsOf } from "../../eval/resources/moves.ts";
import { blockAddress } from "../../rules/places.ts";
import { textOf, type SourceFile, type Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { isHcl } from "../edit/layout.ts";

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
class ReachSearch {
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

  /** All of a module depends on how it is called. */
  enter(module: Module): void {
    if (this.#entered.has(module)) return;
    this.#entered.add(module);

    for (const declaration of declarationsOf(module))
      this.add(module, declaration, declaration.block.attributes);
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

/** What an edit to these files may affect in a root that has been loaded with it. */
export async function reachOf(
  files: readonly SourceFile[],
  { configuration, deployment }: Planner,
  original: Analyser,
): Promise<Reach> {
  const { revision, loader } = original.head;
  const paths = new Set(files.map(({ path }) => revision.realPath(path)));
  const isEdited = ({ path, remote }: SourceFile): boolean =>
    remote === undefined && paths.has(revision.realPath(path));
  const search = new ReachSearch(configuration);
  // A variable file or a Terragrunt file gives its values to the root's variables.
  const assigned = deployment.layers.flatMap(({ assignments }) => [...assignments]);
  for (const [name, it] of assigned)
    // A value that another tool works out may come from any file.
    if (
      it.kind === "attribute" ? isEdited(it.attribute.file) : paths.size > 0 && it.kind !== "text"
    )
      search.addAt(configuration.root, `var.${name}`);
  for (const module of configuration.modules) {
    if (!files.every(isHcl))
      for (const name of ["jsondecode", "yamldecode"]) search.follow(module, name);
    if (!module.files.some(({ source }) => isEdited(source))) continue;
    addDifferences(search, await loader.module({ revision, folder: module.folder }), module);
  }
  return search.finish();
}

/** A new `moved` block reaches the resource that it moves to, or all of the call that holds it. */
function addMoves(search: ReachSearch, before: Module, module: Module): void {
  const added = [...movesOf(module).backward].filter(
    ([to, from]) => movesOf(before).backward.get(to) !== from,
  );
  const targets = new Set(added.map(([to]) => stepsOf(to)[0]?.name));
  for (const declaration of declarationsOf(module))
    if (targets.has(declaration.address))
      search.add(module, declaration, declaration.block.attributes);
}

/** Starts the search from the declarations that an edit has changed, added or removed. */
function addDifferences(search: ReachSearch, before: Module, module: Module): void {
  addMoves(search, before, module);
  const former = new Map(
    declarationsOf(before).map((declaration) => [declaration.address, declaration]),
  );
  const declarations = declarationsOf(module);
  for (const declaration of declarations) {
    const old = former.get(declaration.address);
    if (old?.text === declaration.text) continue;
    const differing = (
      from: Declaration | undefined,
      other: Declaration | undefined,
    ): Attribute[] =>
      from?.block.attributes.filter(({ name, value }) => {
        const twin = other && attributeNamed(other.block, name);
        return !twin || textOf(twin.value) !== textOf(value);
      }) ?? [];
    search.add(module, declaration, [
      ...differing(declaration, old),
      ...differing(old, declaration),
    ]);
  }
  const addresses = new Set(declarations.map(({ address }) => address));
  const gone = [...former.keys()].filter((address) => !addresses.has(address));
  for (const address of gone) search.follow(module, address);
  // Its callers must still fit its variables.
  const fitsStill = [...gone, ...addresses].every(
    (address) => !address.startsWith("var.") || (former.has(address) && addresses.has(address)),
  );
  if (!fitsStill) for (const [parent, call] of search.callsOf(module)) search.add(parent, call);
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
