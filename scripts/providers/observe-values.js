// Observes which computed values a plan knows.
import { isKnown, isUnknown, UNKNOWN } from "./plugin.js";
import { absent, sampleOf, valueAt } from "./samples.js";

/** The path of the enclosing block, with its final dot. */
const parentOf = (path) => path.slice(0, path.lastIndexOf(".") + 1);

function samplesFor(attributes) {
  return Object.fromEntries(attributes.map(([name, { type }]) => [name, sampleOf(type, name)]));
}

/** The required arguments that must be known for the value at a path to be known. */
async function sourcesOf(probe, path, given) {
  const sources = [];
  for (const name of probe.required) {
    const plan = await probe.create({ ...given, [name]: UNKNOWN });
    if (plan && !isKnown(valueAt(probe.block, plan.planned, path))) sources.push(name);
  }
  return sources;
}

/** Leaves one block's computed members unset, and adds their planned values to `found`. */
async function observeUnset(probe, members, found) {
  const given = Object.fromEntries(
    members
      .filter(([path]) => !(path in probe.needed))
      .map(([path, member]) => [path, absent(member)]),
  );
  const allUnknown = Object.fromEntries(probe.required.map((name) => [name, UNKNOWN]));
  const planFromUnknowns = await probe.create({ ...allUnknown, ...given });
  const plan = (await probe.create(given)) ?? planFromUnknowns;
  if (!plan) return;

  found.framework = !plan.legacy;
  const needsArguments = (path) =>
    planFromUnknowns && !isKnown(valueAt(probe.block, planFromUnknowns.planned, path));
  for (const [path, member] of members) {
    const value = valueAt(probe.block, plan.planned, path);
    if (member.block) {
      if (isUnknown(value)) found.computedBlocks.push(path);
    } else if (isKnown(value)) {
      found.planned[path] = needsArguments(path) ? await sourcesOf(probe, path, given) : [];
    } else if (isUnknown(value) && member.optional && found.framework) {
      found.unknown.push(path);
    }
  }
}

export async function observeCreation(probe) {
  const computed = probe.paths.filter(([, member]) => member.computed || member.minItems === 0);
  const found = { framework: undefined, planned: {}, unknown: [], computedBlocks: [] };
  for (const parent of new Set(["", ...computed.map(([path]) => parentOf(path))])) {
    const members = computed.filter(([path]) => parentOf(path) === parent);
    await observeUnset(probe, members, found);
  }
  return { ...found, plannedIfSet: await observePlannedIfSet(probe, found.planned) };
}

/** Finds the computed attributes that become known when one optional argument is set. */
async function observePlannedIfSet(probe, planned) {
  const attributes = [...probe.block.attributes];
  const optional = attributes.filter(
    ([name, member]) => member.optional && !member.nested && name !== "id",
  );
  const stillUnknown = attributes
    .filter(([name, { computed }]) => computed && !(name in planned))
    .map(([name]) => name);
  const found = {};

  // Arguments are tried together, and one at a time only if that may show something.
  async function search(group) {
    const given = samplesFor(group);
    const plan = await probe.create(given);
    const known = stillUnknown.filter((name) => !(name in given) && isKnown(plan?.planned[name]));
    if (group.length === 1) {
      const [[argument]] = group;
      for (const name of known) (found[name] ??= []).push(argument);
    } else if (!plan || known.length > 0 || group.some(([, { computed }]) => computed)) {
      for (const attribute of group) await search([attribute]);
    }
  }

  if (stillUnknown.length === 0 || !(await probe.create({}))) return found;
  await search(optional.filter(([, { computed }]) => !computed));
  await search(optional.filter(([, { computed }]) => computed));
  return found;
}
