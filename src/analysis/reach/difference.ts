// Finds all that differs between two deployments, or two versions of one, and what that reaches.
import type { Configuration } from "../../config/loader.ts";
import type { Module } from "../../config/module.ts";
import { isWrittenFor011 } from "../../config/old-syntax.ts";
import { isProviderUsed } from "../../config/provider-use.ts";
import { isWhollyRead } from "../../config/whole-module.ts";
import { addressIn, stepsOf } from "../../eval/resources/moves.ts";
import { assignmentOf, WORKSPACE_NAMES } from "../../eval/root-inputs.ts";
import { textOf } from "../../source/source-file.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { hashOf } from "../../value/identity.ts";
import type { Planner } from "../planner.ts";
import { calledBy, declarationsOf, type Declaration } from "./declarations.ts";
import { readsFiles } from "./file-readers.ts";
import { placeOf, type Reach } from "./reach.ts";
import { ReachSearch, type PlansToCover } from "./search.ts";

/** Picks the declarations that read something outside the configuration which differs. */
export type ReadsDifference = (declaration: Declaration, module: Module) => boolean;

/** What differs between two deployments, apart from their modules. */
interface InputDifferences {
  readonly settings: boolean;
  readonly variables: readonly string[];
  readonly workspace: boolean;
  readonly files: boolean;
}

/** A root's deployments mostly differ in the same way, from one another or from another version. */
const reaches = new WeakMap<Configuration, WeakMap<Configuration, Map<string, Reach>>>();

const NAMING_BLOCKS = new Set(["moved", "removed", "import"]);

/** Outside this reach, the plans of the two are the same. */
export function reachBetween(
  one: Planner,
  other: Planner,
  readsDifference?: ReadsDifference,
  plans: PlansToCover = "all",
): Reach {
  const inputs = inputsThatDiffer(one, other);
  const search = (own: Configuration, theirs: Configuration): Reach =>
    new DifferenceSearch(own, theirs, plans).reach(inputs, readsDifference);
  const searchBoth = (): Reach => {
    const reach = search(one.configuration, other.configuration);
    if (one.configuration === other.configuration) return reach;
    return new Set([...reach, ...search(other.configuration, one.configuration)]);
  };
  if (readsDifference) return searchBoth();
  const byOther = memo(reaches, one.configuration, () => new WeakMap());
  const byInputs = memo(byOther, other.configuration, () => new Map());
  return memo(byInputs, JSON.stringify([inputs, plans]), searchBoth);
}

function inputsThatDiffer(one: Planner, other: Planner): InputDifferences {
  const roots = new Set([one.configuration.root, other.configuration.root]);
  const names = [...roots].flatMap(({ variables }) => [...variables.keys()]);
  return {
    settings: settingsOf(one) !== settingsOf(other),
    variables: [...new Set(names)].filter((name) => givenTo(name, one) !== givenTo(name, other)),
    workspace: one.deployment.workspace?.name !== other.deployment.workspace?.name,
    files: filesOf(one) !== filesOf(other),
  };
}

/** Stands for what a deployment gives to a root variable. */
export function givenTo(name: string, { deployment }: Planner): string | undefined {
  const assignment = assignmentOf(deployment, name);
  if (typeof assignment !== "object") return assignment;
  if (assignment.kind === "attribute") return `attribute ${textOf(assignment.attribute.value)}`;
  if (assignment.kind === "text") return `text ${assignment.text.text}`;
  return `${assignment.kind} ${hashOf(assignment.value)}`;
}

/** Searches one side, from what the other lacks or has differently. */
class DifferenceSearch {
  readonly #search: ReachSearch;

  constructor(
    private readonly own: Configuration,
    private readonly other: Configuration,
    plans: PlansToCover,
  ) {
    this.#search = new ReachSearch(own, plans);
  }

  reach(inputs: InputDifferences, readsDifference: ReadsDifference | undefined): Reach {
    const { own, other } = this;
    if (inputs.settings) this.#search.enter(own.root);
    this.#followInputs(inputs);
    if (own !== other) this.#compareModules();
    if (inputs.files) this.#addAll(readsFiles);
    if (readsDifference) this.#addAll(readsDifference);
    return this.#search.finish();
  }

  #addAll(differs: ReadsDifference): void {
    for (const module of this.own.modules) {
      for (const declaration of declarationsOf(module))
        if (differs(declaration, module)) this.#search.add(module, declaration);
    }
  }

  #followInputs({ variables, workspace }: InputDifferences): void {
    const { root, modules } = this.own;
    for (const name of variables)
      if (root.variables.has(name)) this.#search.changeVariable(root, name);
    if (!workspace) return;
    for (const module of modules)
      for (const name of WORKSPACE_NAMES) this.#search.follow(module, name);
  }

  #compareModules(): void {
    const twins = new Map(this.other.modules.map((it) => [placeOf(it), it]));
    for (const module of this.own.modules) {
      const twin = twins.get(placeOf(module));
      if (!twin) {
        this.#search.enter(module);
        continue;
      }
      this.#compareUses(module, twin);
      if (hasSameText(module, twin)) continue;
      if (natureOf(module) !== natureOf(twin)) this.#search.enter(module);
      this.#compareDeclarations(module, twin);
      this.#compareNamingBlocks(module, twin);
    }
  }

  /** The same text can call another module, or configure a provider that has come into use. */
  #compareUses(module: Module, twin: Module): void {
    const configuration = this.own;
    const theirs = this.other;
    for (const declaration of declarationsOf(module)) {
      const { block, address } = declaration;
      if (block.type === "module") {
        if (targetOf(declaration, module, configuration) !== targetOf(declaration, twin, theirs))
          this.#search.add(module, declaration);
      } else if (block.type === "provider") {
        if (isProviderUsed(block, module, configuration) !== isProviderUsed(block, twin, theirs))
          this.#search.include(module, address);
      }
    }
  }

  #compareDeclarations(module: Module, twin: Module): void {
    const twins = groupBy(declarationsOf(twin), ({ address }) => address);
    for (const declaration of declarationsOf(module)) {
      const { address, block, text } = declaration;
      const namesakes = twins.get(address) ?? [];
      if (namesakes.some((it) => it.text === text)) continue;
      // The calls of a module must still fit its variables.
      if (block.type === "variable") this.#search.includeCallsOf(module);
      const former = namesakes[0]?.block;
      if (block.type !== "module" || !former || nestedTextOf(block) !== nestedTextOf(former)) {
        this.#search.add(module, declaration);
        continue;
      }
      this.#search.include(module, address);
      for (const argument of argumentsThatDiffer(block, former))
        this.#search.add(module, declaration, argument);
    }
  }

  /** A `moved`, `removed` or `import` block changes what becomes of the blocks that it names. */
  #compareNamingBlocks(module: Module, twin: Module): void {
    const namingBlocks = ({ blocks }: Module): Block[] =>
      blocks.filter(({ type }) => NAMING_BLOCKS.has(type));
    const known = new Set(namingBlocks(twin).map(textOf));
    const ends = namingBlocks(module)
      .filter((block) => !known.has(textOf(block)))
      .flatMap((block) => [addressIn(block, "from"), addressIn(block, "to")]);
    const named = new Set(ends.flatMap((address = "") => stepsOf(address)[0]?.name ?? []));
    for (const address of named) this.#search.include(module, address);
    for (const declaration of declarationsOf(module))
      if (named.has(declaration.address)) this.#search.add(module, declaration);
  }
}

/** What has a part in every value of a deployment. */
function settingsOf({ configuration, deployment }: Planner): string {
  const { root, tool, lockedVersions } = configuration;
  const { declaredElsewhere = [] } = deployment;
  return JSON.stringify([placeOf(root), tool, [...lockedVersions], [...declaredElsewhere]]);
}

/** What decides which files a deployment sees, apart from the repository's own. */
function filesOf({ deployment: { copiedFolder, mayMakeFiles } }: Planner): string {
  return JSON.stringify([copiedFolder?.folder, mayMakeFiles]);
}

/** What has a part in how every declaration of a module is judged. */
function natureOf(module: Module): string {
  return JSON.stringify([[...module.providers], isWhollyRead(module), isWrittenFor011(module)]);
}

export function hasSameText(one: Module, other: Module): boolean {
  return (
    one.files.length === other.files.length &&
    one.files.every(({ source }, at) => source.text === other.files[at]?.source.text)
  );
}

function targetOf(call: Declaration, module: Module, configuration: Configuration): string {
  const target = calledBy(call, module, configuration);
  return target ? placeOf(target) : "";
}

const nestedTextOf = ({ blocks }: Block): string => blocks.map(textOf).join("\n");

/** The arguments of one call that the other lacks, or writes differently. */
function argumentsThatDiffer(call: Block, other: Block): Attribute[] {
  return call.attributes.filter(({ name, value }) => {
    const twin = attributeNamed(other, name);
    return !twin || textOf(twin.value) !== textOf(value);
  });
}
