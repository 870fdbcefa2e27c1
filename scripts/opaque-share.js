// Counts the `count` and `for_each` expressions of a checkout by how far they could be evaluated.
// Usage: npx tsx scripts/opaque-share.js CHECKOUT...
import { resolve } from "node:path";
import { repeatedBlocks } from "../src/rules/repeated-blocks.ts";
import { Session } from "../src/run/session.ts";

for (const checkout of process.argv.slice(2)) {
  const session = await Session.open({ head: { kind: "directory", top: resolve(checkout) } }, []);
  const places = new Set();
  const evaluated = new Set();
  for (const folder of session.selection.folders) {
    if (!session.analyser.inventory.isRoot(folder)) continue;
    const planners = await session.analyser.head.emptied().planners(folder.path);
    for (const { repetition } of planners.flatMap((it) => repeatedBlocks(it.fresh()).flat())) {
      const place = `${repetition.attribute.file.path}:${repetition.attribute.start}`;
      places.add(place);
      if (repetition.verdict.kind !== "opaque") evaluated.add(place);
    }
  }
  const opaque = places.size - evaluated.size;
  const percent = Math.round((100 * opaque) / places.size);
  console.log(`${checkout}: ${opaque} of ${places.size} stay opaque (${percent}%)`);
}
