// Finds one deployment for each Terragrunt unit.
import { posix } from "node:path";
import type { ConfigFile } from "../../config/module.ts";
import type { Expression } from "../../syntax/ast.ts";
import { allAttributes, childrenOf } from "../../syntax/walk.ts";
import type { Deployment } from "../deployment.ts";
import type { Declared, Finder, Repository } from "../finder.ts";
import type { Config } from "./config.ts";
import { absolute, Evaluation, SharedResults } from "./evaluation.ts";
import { isHclFile, isOtherToolsHcl, isStackFile, isUnitFile, VALUES_FILE } from "./file-names.ts";
import { openConfig } from "./functions.ts";
import { factsOfKind, type Provenance, type Tracked } from "./provenance.ts";
import { StackExpansion } from "./stack.ts";
import { unitOf, type Unit } from "./unit.ts";

/** The blocks and arguments that show an HCL file to be Terragrunt's. */
const TERRAGRUNT_ITEMS = new Set([
  ...["inputs", "locals", "include", "terraform", "remote_state", "generate"],
  ...["dependency", "dependencies", "feature", "exclude", "unit", "stack"],
]);

interface Expanded {
  readonly units: readonly Tracked<Unit | undefined>[];
  readonly copied: ReadonlySet<string>;
  readonly provenance: Provenance;
}

export class TerragruntFinder implements Finder {
  readonly entries: readonly string[];
  readonly #shared = new SharedResults();
  readonly #expanded = new Map<string, Expanded>();
  #included: ReadonlySet<string> | undefined;
  #catalog: ReadonlySet<string> | undefined;

  constructor(private readonly repository: Repository) {
    const files = repository.files.filter(isHclFile);
    const present = new Set(files);
    this.entries = files.filter(
      (path) => isStackFile(path) || (isUnitFile(path) && !present.has(`${path}.json`)),
    );
    repository.reader.revision.prefetch(files.filter((path) => !isOtherToolsHcl(path)));
  }

  owns(path: string): boolean {
    if (!isHclFile(path) || isOtherToolsHcl(path)) return false;
    if (isUnitFile(path) || isStackFile(path)) return true;
    const body = this.repository.reader.readUnconfirmed(path)?.body;
    const names = [...(body?.attributes ?? []), ...(body?.blocks ?? [])].map((item) =>
      "type" in item ? item.type : item.name,
    );
    return names.some((name) => TERRAGRUNT_ITEMS.has(name));
  }

  async read(entry: string): Promise<Declared> {
    if (this.#isPartOfOthers(entry)) return { deployments: [], reads: new Set() };
    const { units, provenance } = this.#expand(entry);
    const deployments: Deployment[] = [];
    const replay = (): void => void expand(entry, this.repository, new SharedResults());
    for (const { result, provenance } of units) {
      if (result) deployments.push({ ...(await this.#deploymentOf(result, provenance)), replay });
    }
    const facts = [provenance, ...units.map((unit) => unit.provenance)].flatMap((it) =>
      it.allFacts(),
    );
    return { deployments, reads: new Set(factsOfKind(facts, "read").map(({ path }) => path)) };
  }

  #expand(entry: string): Expanded {
    const known = this.#expanded.get(entry);
    if (known) return known;
    const expanded = expand(entry, this.repository, this.#shared);
    if (isStackFile(entry)) this.#expanded.set(entry, expanded);
    return expanded;
  }

  /** Whether a file is only included by units, or only copied by stacks. */
  #isPartOfOthers(entry: string): boolean {
    const file = this.repository.reader.readUnconfirmed(entry);
    if (!file || this.#lacksValues(file) || this.#catalogFiles().has(entry)) return true;
    // An included file cannot have an include of its own.
    const hasInclude = file.body.blocks.some(({ type }) => type === "include");
    return !hasInclude && this.#includedFiles().has(entry);
  }

  #lacksValues({ body, source }: ConfigFile): boolean {
    if (!allAttributes(body).some(({ value }) => needsValues(value))) return false;
    const siblings = this.repository.reader.revision.list(posix.dirname(source.path));
    return !siblings.some(({ name }) => name === VALUES_FILE);
  }

  #catalogFiles(): ReadonlySet<string> {
    this.#catalog ??= new Set(
      this.entries.filter(isStackFile).flatMap((stack) => [...this.#expand(stack).copied]),
    );
    return this.#catalog;
  }

  #includedFiles(): ReadonlySet<string> {
    this.#included ??= new Set(
      this.entries.flatMap((entry) => {
        const includes = open(entry, new Evaluation(this.repository, this.#shared))?.includes ?? [];
        return includes.flatMap(({ scope }) => scope?.file.source.path ?? []);
      }),
    );
    return this.#included;
  }

  async #deploymentOf(unit: Unit, provenance: Provenance): Promise<Deployment> {
    const facts = provenance.allFacts();
    const parsed = new Set(factsOfKind(facts, "parsed").map(({ path }) => path));
    return {
      ...unit,
      inputFiles: await this.repository.reader.readAll([...parsed]),
      decoded: factsOfKind(facts, "decoded").map(({ data }) => data),
      events: factsOfKind(facts, "event").map(({ event }) => event),
      skipped: factsOfKind(facts, "skipped"),
      inferredFiles: [...new Set(factsOfKind(facts, "inferred").map(({ path }) => path))],
    };
  }
}

/** Evaluates a unit, or each unit of a stack. */
function expand(entry: string, repository: Repository, shared: SharedResults): Expanded {
  const evaluation = new Evaluation(repository, shared);
  const { current: provenance } = evaluation;
  const config = open(entry, evaluation);
  const stack = new StackExpansion();
  if (config && isStackFile(entry)) stack.expand(config, provenance);
  else if (config) {
    const unit = evaluation.track(undefined, () => unitOf(config));
    unit.provenance.add(provenance);
    stack.units.push(unit);
  }
  return { units: stack.units, copied: stack.copied, provenance };
}

function open(entry: string, evaluation: Evaluation): Config | undefined {
  const path = absolute(entry);
  const file = evaluation.parse(path);
  return file && openConfig(evaluation, { path, file, unitFolder: posix.dirname(path) });
}

/** Whether an expression fails without `values`. A `for` may give that name to its own variable. */
function needsValues(node: Expression): boolean {
  if (node.kind === "variable") return node.name === "values";
  if (node.kind === "call" && ["try", "can"].includes(node.name)) return false;
  if (node.kind === "for" && [node.keyName, node.valueName].includes("values"))
    return needsValues(node.collection);
  return childrenOf(node).some(needsValues);
}
