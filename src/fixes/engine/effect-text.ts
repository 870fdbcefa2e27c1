// Writes what a fix does to the plans, for its `effect`.

import { describeEffects, isEmpty } from "../../plan-diff/effects.ts";
import { groupBy } from "../../support/group-by.ts";
import { memo } from "../../support/memo.ts";
import { code, listed } from "../../support/wording.ts";
import type { DeploymentChange } from "./root-proof.ts";

const MOST_STATEMENTS = 4;

function nameOf({ root, deployment }: DeploymentChange): string {
  if (deployment === "") return root === "." ? "the root module" : code(root);
  const isPlain = root === "." || `${deployment}/`.startsWith(`${root}/`);
  return isPlain ? code(deployment) : `${code(deployment)} of ${code(root)}`;
}

const statements = new WeakMap<DeploymentChange, string>();

/** Hundreds of fixes may share one change. */
const statementOf = (change: DeploymentChange): string =>
  memo(statements, change, () => describeChange(change));

function describeChange({
  effects,
  wasFailing,
  isAgainstBase,
  companions,
}: DeploymentChange): string {
  const others = companions === 1 ? "another fix" : `${companions} other fixes`;
  const conditions = [
    isAgainstBase ? ", compared with the base" : "",
    companions > 0 && !isEmpty(effects) ? `, together with ${others}` : "",
  ].join("");
  if (!wasFailing) return `${conditions}: ${describeEffects(effects)}`;
  const certain = isEmpty(effects) ? "" : `; with it, at least ${describeEffects(effects)}`;
  return `${conditions}: the plan fails without this fix${certain}`;
}

const lossesIn = ({ effects }: DeploymentChange): number =>
  effects.instances.filter(({ action }) => action === "replaced" || action === "destroyed").length;

/** Markdown such as "In `prod`: 2 moved, 1 replaced (`aws_s3_bucket.a`).", worst first. */
export function describeChanges(changes: readonly DeploymentChange[]): string {
  const changed = changes.filter(
    ({ effects, wasFailing, isAgainstBase }) => wasFailing || isAgainstBase || !isEmpty(effects),
  );
  const worstFirst = changed.toSorted((a, b) => lossesIn(b) - lossesIn(a));
  const groups = [...groupBy(worstFirst, statementOf)];
  const sentences = groups
    .slice(0, MOST_STATEMENTS)
    .map(([statement, alike]) => `In ${listed(alike.map(nameOf))}${statement}.`);
  const rest = groups.slice(MOST_STATEMENTS).flatMap(([, alike]) => alike.map(nameOf));
  if (rest.length > 0) sentences.push(`The plan also changes in ${listed(rest)}.`);
  if (sentences.length === 0) sentences.push("No plan changes.");

  const defaults = [...new Set(changes.flatMap((change) => change.defaults))];
  if (defaults.length > 0) {
    const names = listed(defaults.map((name) => code(`var.${name}`)));
    sentences.push(
      `That rests on the default of ${names}; with a value from a pipeline, ` +
        "more may change or be destroyed.",
    );
  }
  return sentences.join(" ");
}
