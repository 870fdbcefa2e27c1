// Finds the units that `terragrunt stack generate` would write, without writing them.
import { posix } from "node:path";
import { CHECKOUT } from "../../eval/expressions/file-paths.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { knownString } from "../../value/value.ts";
import { blocksIn, isTrue, lastByLabel, type Config } from "./config.ts";
import { absolute } from "./evaluation.ts";
import { STACK_FILE, STACK_FOLDER } from "./file-names.ts";
import type { Section } from "./file-scope.ts";
import { openConfig } from "./functions.ts";
import type { Provenance, Tracked } from "./provenance.ts";
import { configFileAt } from "./reading-functions.ts";
import { locateSource } from "./source.ts";
import { unitOf, type Unit } from "./unit.ts";

/** Stacks may hold each other, so their size and depth need limits. */
const MOST_MEMBERS = 10_000;
const DEEPEST_STACK = 16;

export class StackExpansion {
  readonly units: Tracked<Unit | undefined>[] = [];
  /** The real paths of the unit and stack files that were copied. */
  readonly copied = new Set<string>();
  #members = 0;

  /** `outer` is the provenance of the stack itself, which is part of each of its units'. */
  expand(stack: Config, outer: Provenance, depth = 0): void {
    const { evaluation } = stack;
    const locals = evaluation.track(undefined, () => stack.evaluateLocals());
    outer.add(locals.provenance);
    const blocks = ["unit", "stack"].flatMap((type) => [
      ...lastByLabel(stack.blocks(type)).values(),
    ]);
    for (const block of blocks) {
      if (++this.#members > MOST_MEMBERS) return;
      const member = evaluation.track(undefined, () => this.#member(block, stack, outer, depth));
      this.units.push(member);
    }
  }

  /** A nested stack adds its own units, and gives undefined. */
  #member(
    block: Section<Block>,
    stack: Config,
    outer: Provenance,
    depth: number,
  ): Unit | undefined {
    const { evaluation } = stack;
    evaluation.current.add(outer);
    const folder = folderOf(block, stack);
    if (this.#members === MOST_MEMBERS || depth === DEEPEST_STACK) {
      const note = `the stack has ${MOST_MEMBERS} units or more, or ${DEEPEST_STACK} levels`;
      evaluation.note({ kind: "skipped", span: block.body, note, isLimit: true });
      return unreadUnit(block, folder);
    }
    const config = this.#copy(block, stack, folder);
    if (!config) return unreadUnit(block, folder);
    if (block.body.type === "stack") {
      this.expand(config, evaluation.current, depth + 1);
      return undefined;
    }
    const unit = unitOf(config);
    return unit && { ...unit, definedIn: [block.body.file.path] };
  }

  /** The member's configuration in its new folder. Undefined if its source is not local. */
  #copy(block: Section<Block>, stack: Config, at: string): Config | undefined {
    const { scope, body } = block;
    const { evaluation } = stack;
    const written = attributeNamed(body, "values");
    const values =
      written && scope.track(written.value, written, `values of ${body.labels.join()}`);
    if (values) evaluation.use(values);
    const given = scope.argument(body, "source");
    const folders = [stack.folder, absolute(posix.dirname(body.file.path))];
    const source = given && locateSource(given, folders, evaluation);
    if (source?.kind !== "local") return undefined;
    evaluation.mount({ at, from: source.folder, values });
    const path = body.type === "stack" ? posix.join(at, STACK_FILE) : configFileAt(at, evaluation);
    const file = path === undefined ? undefined : evaluation.parse(path);
    if (path === undefined || !file) return undefined;
    this.copied.add(file.source.path);
    const [autoInclude] = blocksIn([block], "autoinclude");
    return openConfig(evaluation, { path, file, unitFolder: at, autoInclude });
  }
}

/** The block's label is used in place of a path that is opaque. */
function folderOf({ scope, body }: Section<Block>, stack: Config): string {
  const path = knownString(scope.argument(body, "path")) ?? body.labels.join();
  const isBeside = isTrue(scope.argument(body, "no_dot_terragrunt_stack"));
  return posix.resolve(stack.folder, isBeside ? "." : STACK_FOLDER, path);
}

function unreadUnit({ body }: Section<Block>, folder: string): Unit {
  const span = attributeNamed(body, "source") ?? body;
  return {
    name: posix.relative(CHECKOUT, folder),
    source: "terragrunt",
    root: posix.dirname(body.file.path),
    externalModule: { source: undefined, span },
    definedIn: [body.file.path],
    layers: [],
  };
}
