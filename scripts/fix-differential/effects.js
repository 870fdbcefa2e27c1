// Compares the effect that a fix states for a deployment with the changes in a real plan.

const ACTIONS = ["moved", "created", "updated", "replaced", "destroyed"];

/** What the effect says of one deployment. It is empty if the effect does not name it. */
export function statementFor(effect, { root, varFile }) {
  const name = varFile ? `${varFile}\`` : `\`${root}\``;
  const statements = [...effect.matchAll(/In (`[^:]*): (.*?)\.(?: |$)/g)];
  return statements.find(([, names]) => names.includes(name))?.[2] ?? "";
}

export const isUncertain = (statement) => /may change|fails without/.test(statement);

/** Where a statement and the real changes differ. An uncertain one may say less, but never more. */
export function differences(statement, changes) {
  return ACTIONS.flatMap((action) => {
    const real = changes.filter((it) => it.action === action).map(({ address }) => address);
    const [, count = 0, named = ""] =
      new RegExp(`(\\d+) ${action}( \\(.*?\\))?`).exec(statement) ?? [];
    const addresses = [...named.matchAll(/`(.*?)`/g)].map(([, address]) => address);
    const unstated = real.length - Number(count);
    const countsAgree = isUncertain(statement) ? unstated >= 0 : unstated === 0;
    if (countsAgree && addresses.every((address) => real.includes(address))) return [];
    return [`it says "${statement}", but ${real.length} are ${action}: ${real.join(", ")}`];
  });
}
