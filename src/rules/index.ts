import type { CallFilter } from "../eval/plan.ts";
import type { RuleId } from "../findings/finding.ts";
import { countIndexMismatch } from "./count/count-index-mismatch.ts";
import { countIndexShift } from "./count/count-index-shift.ts";
import { wrappedLength } from "./count/wrapped-length.ts";
import { duplicateForKey } from "./duplicates/duplicate-for-key.ts";
import { duplicateKey } from "./duplicates/duplicate-key.ts";
import { duplicateSetElement } from "./duplicates/duplicate-set-element.ts";
import { uselessUniqueCheck } from "./duplicates/useless-unique-check.ts";
import { duplicateIdentity } from "./identity/duplicate-identity.ts";
import { emptyListAllowsAll } from "./lists/empty-list-allows-all.ts";
import { listNotCleared } from "./lists/list-not-cleared.ts";
import { listPlaceholder } from "./lists/list-placeholder.ts";
import { notCheckedRule } from "./not-checked.ts";
import { missingMoved } from "./moves/missing-moved.ts";
import { failedCondition } from "./plan-errors/failed-condition.ts";
import { invalidCall } from "./plan-errors/invalid-call.ts";
import { invalidIndex } from "./plan-errors/invalid-index.ts";
import { invalidModuleInput } from "./plan-errors/invalid-module-input.ts";
import { undeclaredReference } from "./plan-errors/undeclared-reference.ts";
import { syntaxError } from "./syntax-error.ts";
import { invalidForEach } from "./unknown/invalid-for-each.ts";
import { unknownCount } from "./unknown/unknown-count.ts";
import { unknownForEach } from "./unknown/unknown-for-each.ts";
import type { AnyRule } from "./rule.ts";

/** Every rule, in the order in which they run and are listed. */
export const RULES: readonly AnyRule[] = [
  unknownCount,
  unknownForEach,
  invalidForEach,
  wrappedLength,
  countIndexMismatch,
  duplicateKey,
  duplicateForKey,
  duplicateSetElement,
  duplicateIdentity,
  uselessUniqueCheck,
  countIndexShift,
  missingMoved,
  listPlaceholder,
  listNotCleared,
  emptyListAllowsAll,
  invalidIndex,
  invalidCall,
  failedCondition,
  undeclaredReference,
  invalidModuleInput,
  syntaxError,
  notCheckedRule,
];

export const RULE_IDS: readonly RuleId[] = RULES.map(({ id }) => id);

export function ruleWithId(id: RuleId): AnyRule | undefined {
  return RULES.find((rule) => rule.id === id);
}

/** The rules with a check of this kind. Of those that share one, only the first is listed. */
export function rulesToRun(kind: "inText" | "inPlan" | "inChange"): AnyRule[] {
  return RULES.filter((rule) => rule[kind] && rule === RULES.find((it) => it[kind] === rule[kind]));
}

const CALL_FILTERS = RULES.flatMap(({ recordsCall }) => recordsCall ?? []);

export const anyRuleRecordsCall: CallFilter = (call) =>
  CALL_FILTERS.some((accepts) => accepts(call));
