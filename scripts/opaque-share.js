// Counts the `count` and `for_each` expressions of a checkout by how far they could be evaluated.
// Usage: npx tsx scripts/opaque-share.js CHECKOUT...
import { resolve } from "node:path";
import { Analyser } from "../src/analysis/analyser.ts";
import { jobFor } from "../src/analysis/job.ts";
import { isRoot } from "../src/config/layout.ts";
import { repeatedBlocks } from "../src/rules/repeated-blocks.ts";
import { select } from "../src/run/selection.ts";
import { Session } from "../src/run/session.ts";

for (const checkout of process.argv.slice(2)) {
  const session = await Session.open({ head: { kind: "directory", top: resolve(checkout) } }, []);
  const { layout, folders } = select(session);
  const staysOpaque = new Map();
  for (const folder of [...folders].filter(isRoot)) {
    const { root } = await new Analyser(session.head, undefined, session.options).analyse(
      jobFor(folder, layout, undefined),
    );
    for (const { repetition } of root.variables.environments.flatMap((environment) =>
      repeatedBlocks(root.fresh(environment)).flat(),
    )) {
      const place = `${repetition.attribute.file.path}:${repetition.attribute.start}`;
      staysOpaque.set(
        place,
        (staysOpaque.get(place) ?? true) && repetition.verdict.kind === "opaque",
      );
    }
  }
  const opaque = [...staysOpaque.values()].filter(Boolean).length;
  console.log(
    `${checkout}: ${opaque} of ${staysOpaque.size} stay opaque (${Math.round((100 * opaque) / staysOpaque.size)}%)`,
  );
}
