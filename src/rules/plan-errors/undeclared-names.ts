// Finds the references in a module that name nothing, from its syntax alone.
import type { Module } from "../../config/module.ts";
import { declaredAddresses } from "../../config/references.ts";
import { iteratorOf } from "../../eval/resources/body.ts";
import { memo } from "../../support/memo.ts";
import type { Attribute, Block, Expression } from "../../syntax/ast.ts";
import { freeNames, type FreeName } from "../../syntax/free-names.ts";
import { isJson } from "../../syntax/json/parser.ts";
import { attributeNamed } from "../../syntax/walk.ts";

export interface UndeclaredName {
  /** As it is written, such as `var.region` or `data.aws_ami.base`. */
  readonly address: string;
  readonly node: Expression;
  readonly attribute: Attribute;
  readonly block: Block;
  /** The innermost `content` block around it, which Terraform reads only if it has an element. */
  readonly content: Block | undefined;
}

/** By the type of a block, its arguments that are no references, or need not be declared. */
const NO_REFERENCES: Readonly<Record<string, readonly string[]>> = {
  resource: ["provider"],
  data: ["provider"],
  ephemeral: ["provider"],
  module: ["providers", "source", "version"],
  import: ["provider", "to"],
  output: ["type"],
  variable: ["type", "default"],
  lifecycle: ["ignore_changes"],
  provisioner: ["when", "on_failure"],
  dynamic: ["iterator"],
};

const EVALUATED_BLOCKS = new Set(
  "resource data ephemeral module import output variable locals provider check".split(" "),
);
const ALWAYS_THERE = new Set(["path", "terraform", "tofu", "self", "action"]);
const DECLARING_PREFIXES = new Set(["var", "local", "module", "data", "ephemeral"]);
const TWO_PART_PREFIXES = new Set(["data", "ephemeral", "resource"]);

const byModule = new WeakMap<Module, readonly UndeclaredName[]>();

export function undeclaredNamesIn(module: Module): readonly UndeclaredName[] {
  return memo(byModule, module, () => {
    const declared = declaredAddresses(module);
    return module.blocks
      .filter(({ type }) => EVALUATED_BLOCKS.has(type))
      .flatMap((block) => undeclaredInBlock(block, module, declared));
  });
}

function undeclaredInBlock(
  top: Block,
  module: Module,
  declared: ReadonlySet<string>,
): UndeclaredName[] {
  const found: UndeclaredName[] = [];
  const visit = (block: Block, bound: readonly string[], content: Block | undefined): void => {
    for (const attribute of block.attributes) {
      if (attribute.value.kind === "literal") continue;
      if (NO_REFERENCES[block.type]?.includes(attribute.name)) continue;
      if (block.type === "locals" && module.locals.get(attribute.name) !== attribute) continue;
      const isLabels = block.type === "dynamic" && attribute.name === "labels";
      const inScope = isLabels ? [...bound, iteratorOf(block)] : bound;
      for (const name of freeNames(attribute.value, inScope)) {
        const reference = referenceOf(name);
        if (reference && !declared.has(reference.address))
          found.push({ ...reference, attribute, block: top, content });
      }
    }
    for (const inner of block.blocks.filter((it) => isEvaluated(it, block))) {
      if (block.type === "dynamic") visit(inner, [...bound, iteratorOf(block)], inner);
      else visit(inner, bound, content);
    }
  };
  const instanceNames: string[] = [];
  if (attributeNamed(top, "count")) instanceNames.push("count");
  if (attributeNamed(top, "for_each")) instanceNames.push("each");
  visit(top, instanceNames, undefined);
  return found;
}

function isEvaluated({ type }: Block, parent: Block): boolean {
  if (type !== "connection") return type !== "action_trigger";
  return parent.type === "provisioner" || parent.blocks.some((it) => it.type === "provisioner");
}

/** Undefined for a name that needs no declaration. */
function referenceOf({
  variable,
  steps,
}: FreeName): Pick<UndeclaredName, "address" | "node"> | undefined {
  const { name } = variable;
  if (ALWAYS_THERE.has(name)) return undefined;
  // In JSON a `dynamic` block can look like an argument, and its iterator like a resource.
  if (isJson(variable.file) && !DECLARING_PREFIXES.has(name)) return undefined;
  const isLong = TWO_PART_PREFIXES.has(name);
  const node = steps[isLong ? 1 : 0];
  // A name may also follow in brackets, as in `local["name"]`.
  if (!node)
    return isLong || DECLARING_PREFIXES.has(name) ? undefined : { address: name, node: variable };
  const start = isLong ? `${name}.${steps[0]?.name}` : name;
  return { address: `${start}.${node.name}`.replace(/^resource\./, ""), node };
}
