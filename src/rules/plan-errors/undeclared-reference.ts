import { mayGainIgnoredFile } from "../../config/ignored-files.ts";
import type { Module } from "../../config/module.ts";
import { isWrittenFor011 } from "../../config/old-syntax.ts";
import { isProviderUsed } from "../../config/provider-use.ts";
import { declaredAddresses } from "../../config/references.ts";
import { isWhollyRead } from "../../config/whole-module.ts";
import { errorsIn } from "../../eval/plan-errors.ts";
import type { Scope } from "../../eval/scope.ts";
import { memo } from "../../support/memo.ts";
import { nearestName } from "../../support/spelling.ts";
import { code, term } from "../../support/wording.ts";
import type { Rule, RuleFinding } from "../rule.ts";
import { didYouMean, placeOf, type Respelling } from "./plan-error.ts";
import { undeclaredNamesIn, type UndeclaredName } from "./undeclared-names.ts";

/** A root with more undeclared names than this is taken to be only part of a module. */
const MOST_UNDECLARED_NAMES = 5;
/** So is one with several such names on this many lines, if it has no backend. */
const SEVERAL_NAMES = 3;
const MANY_LINES = 10;
const FOLDER_OF_PARTS = /(^|\/)(\.[^/]+|_?(templates?|snippets?|skeleton|partials?|mixins?))(\/|$)/;

const KINDS = new Map([
  ["var", "variable"],
  ["local", "local"],
  ["module", "module call"],
  ["data", "data source"],
]);
const REPEATERS = new Map([
  ["each", "for_each"],
  ["count", "count"],
]);

/** The declared address that was probably meant: the same name of another kind, or a near one. */
function meantBy(address: string, module: Module): string | undefined {
  const declared = declaredAddresses(module);
  const start = address.slice(0, address.lastIndexOf(".") + 1);
  const name = address.slice(start.length);
  const otherKinds = [`data.${address}`, address.replace(/^data\./, "")];
  if (/^(var|vars|local|locals)\.$|^$/.test(start)) otherKinds.push(`var.${name}`, `local.${name}`);
  const ofOtherKind = otherKinds.find((it) => declared.has(it));
  if (ofOtherKind) return ofOtherKind;
  const siblings = [...declared]
    .filter((it) => it.startsWith(start))
    .map((it) => it.slice(start.length));
  const nearest = nearestName(name, siblings);
  return nearest && start + nearest;
}

function reasonFor(address: string): string {
  const [first = "", second] = address.split(".");
  const repeater = REPEATERS.get(first);
  if (repeater) return `${code(address)} exists only in a block that has ${term(repeater)}`;
  if (second === undefined)
    return `${code(address)} is no reference, and nothing binds that name here`;
  return `This module declares no ${KINDS.get(first) ?? "resource"} ${code(address)}`;
}

function toFinding(
  { address, node, attribute, block }: UndeclaredName,
  scope: Scope,
  isCertain: boolean,
): RuleFinding<Respelling> {
  const right = meantBy(address, scope.module);
  const outcome = isCertain
    ? "the plan fails"
    : `the plan fails once the ${term("dynamic")} block has an element`;
  return {
    ...placeOf({ scope, block, attribute }),
    rule: undeclaredReference.id,
    severity: isCertain ? "error" : "warning",
    span: node,
    title: "This refers to something that is not declared",
    explanation: `${reasonFor(address)}, so ${outcome}.`,
    advice: right
      ? didYouMean(right)
      : "Declare it in this module, or refer to something that is declared here.",
    trace: [],
    causes: [address],
    sharedCause: right ? undefined : `${scope.module.folder} ${address}`,
    evidence: right ? { span: node, wrong: address, right } : undefined,
  };
}

/** One name counts once on a line. */
function reportableNames({ module, plan, caller }: Scope): UndeclaredName[] {
  const isJudged = module.remote === undefined && !plan.inputs.configuration.tool.isLegacy;
  const names = isJudged ? undeclaredNamesIn(module) : [];
  if (names.length === 0 || !isWhollyRead(module) || isWrittenFor011(module)) return [];
  const byLine = new Map<string, UndeclaredName>();
  for (const name of names) {
    const { address, node, block } = name;
    if (!caller && plan.inputs.deployment.declaredElsewhere?.has(address)) continue;
    if (block.type === "provider" && !isProviderUsed(block, module, plan.inputs.configuration))
      continue;
    memo(byLine, `${node.file.path} ${node.file.lineAt(node.start)} ${address}`, () => name);
  }
  return [...byLine.values()];
}

/** A script may copy an uncalled folder into another, or add files to it before the plan. */
function seemsPartial({ module, caller }: Scope, names: readonly UndeclaredName[]): boolean {
  if (caller) return false;
  if (mayGainIgnoredFile(module)) return true;
  const addresses = new Set(names.map(({ address }) => address));
  if (addresses.size > MOST_UNDECLARED_NAMES || FOLDER_OF_PARTS.test(module.folder)) return true;
  return addresses.size >= SEVERAL_NAMES && names.length >= MANY_LINES && !hasBackend(module);
}

function hasBackend({ blocks }: Module): boolean {
  return blocks
    .filter(({ type }) => type === "terraform")
    .some((settings) => settings.blocks.some(({ type }) => type === "backend" || type === "cloud"));
}

export const undeclaredReference: Rule<Respelling> = {
  id: "undeclared-reference",
  summary: "A variable, local, resource or module that is referred to is not declared",
  loadFixes: async () => (await import("../../fixes/plan-errors/respell.ts")).respellingFixes,
  *inPlan({ plan }) {
    const { validatedScopes, expanded } = errorsIn(plan);
    for (const scope of validatedScopes) {
      const names = reportableNames(scope);
      const [first] = names;
      if (first && seemsPartial(scope, names)) {
        const reason =
          "this folder seems to be only part of a module, so its references were not checked";
        plan.inputs.skip(first.node, reason);
        continue;
      }
      for (const name of names) {
        const { block, attribute, content } = name;
        const reached = content ? expanded.get(content) : "certainly";
        if (reached && plan.isInFocus(block.type === "locals" ? attribute : block))
          yield toFinding(name, scope, reached === "certainly");
      }
    }
  },
};
