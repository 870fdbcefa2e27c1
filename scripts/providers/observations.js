// Finds out what a schema does not say about one resource type. The result is `Measured` in
// src/providers/packed.ts.
import { observeEmptying, observeRemoval, observeValidation } from "./observe-collections.js";
import { observeOtherReplacing, observeReplacingStrings } from "./observe-replacement.js";
import { observeCreation } from "./observe-values.js";
import { Probe } from "./probe.js";

/** A replacement matters most where it loses data, so only such types are tried in depth. */
async function observeUpdates(probe, holdsData) {
  const replacedBy = await observeReplacingStrings(probe);
  const likelyReplacedBy = holdsData ? await observeOtherReplacing(probe) : [];
  return { replacedBy, likelyReplacedBy, ...(await observeRemoval(probe)) };
}

function saysSomething([, observation]) {
  return typeof observation === "boolean" || Object.keys(observation ?? {}).length > 0;
}

export async function observe(plugin, type, block, holdsData) {
  const probe = new Probe(plugin, type, block);
  await probe.findNeeded();
  const creation = await observeCreation(probe);
  const canPlan = creation.framework !== undefined;
  const updates = canPlan ? await observeUpdates(probe, holdsData) : {};
  const validation = await observeValidation(probe);
  const emptying = await observeEmptying(probe, updates.kept ?? []);
  const observations = { ...creation, ...updates, ...validation, ...emptying };
  return Object.fromEntries(Object.entries(observations).filter(saysSomething));
}
