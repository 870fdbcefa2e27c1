// Finds out what a schema does not say about one resource type. The result is `Measured` in
// src/providers/packed.ts.
import { observeEmptying, observeRemoval, observeValidation } from "./observe-collections.js";
import { observeCreation, observeReplacement } from "./observe-values.js";
import { Probe } from "./probe.js";

async function observeUpdates(probe) {
  return { replacedBy: await observeReplacement(probe), ...(await observeRemoval(probe)) };
}

function saysSomething([, observation]) {
  return typeof observation === "boolean" || Object.keys(observation ?? {}).length > 0;
}

export async function observe(plugin, type, block) {
  const probe = new Probe(plugin, type, block);
  await probe.findNeeded();
  const creation = await observeCreation(probe);
  const canPlan = creation.framework !== undefined;
  const updates = canPlan ? await observeUpdates(probe) : {};
  const validation = await observeValidation(probe);
  const emptying = await observeEmptying(probe, updates.kept ?? []);
  const observations = { ...creation, ...updates, ...validation, ...emptying };
  return Object.fromEntries(Object.entries(observations).filter(saysSomething));
}
