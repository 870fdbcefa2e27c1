import type { Planner } from "../../analysis/planner.ts";
import type { SetElementEvidence } from "../../rules/duplicates/duplicate-set-element.ts";
import type { Span } from "../../source/source-file.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { removal } from "../edit/removal.ts";
import type { Fixable, FixContext, Proposal } from "../engine/proposal.ts";

/** Whether nothing can see a list before it becomes a set. */
function isOnlyASet(list: Span, { configuration, deployment }: Planner): boolean {
  const isList = (value: Span | undefined): boolean =>
    value?.file === list.file && value.start === list.start;
  const takesSet = (variable: Block | undefined): boolean => {
    const type = variable && attributeNamed(variable, "type")?.value;
    return type?.kind === "call" && type.name === "set";
  };
  const assignments = [
    ...deployment.inputFiles.map(({ body }) => ({ body, module: configuration.root })),
    ...[...configuration.targets].map(([{ block }, module]) => ({ body: block, module })),
  ];
  return (
    /\btoset\(\s*$/.test(list.file.text.slice(Math.max(list.start - 80, 0), list.start)) ||
    configuration.modules.some((module) =>
      [...module.variables.values()].some(
        (it) => takesSet(it) && isList(attributeNamed(it, "default")?.value),
      ),
    ) ||
    assignments.some(
      ({ body, module }) =>
        typeof module === "object" &&
        body.attributes.some((it) => isList(it.value) && takesSet(module.variables.get(it.name))),
    )
  );
}

export function* repeatedElementFixes(
  { evidence }: Fixable<SetElementEvidence>,
  { root }: FixContext,
): Iterable<Proposal> {
  const changes = removal(evidence.later, evidence.list);
  if (!changes) return;
  const safe = isOnlyASet(evidence.list, root);
  const effect = safe
    ? "The set stays the same."
    : "The set stays the same. Whatever reads the list itself sees one element fewer, and later elements at a new index.";
  yield { title: "Delete the repeated element", safe, inert: safe, effect, changes };
}
