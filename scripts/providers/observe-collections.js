// Observes what becomes of a resource's collections when they are removed or emptied.
import { isKnown } from "./plugin.js";
import { absent, filled, isCollection, isSameValue, sampleOf, valueAt } from "./samples.js";

const ABOUT_SIBLINGS =
  /^(Conflicting configuration|Missing required argument|Invalid combination|Invalid Attribute Combination|Invalid Block)/;
const TOO_FEW = /^Not enough list items|must contain at least \d+ elements/;
const TOO_MANY =
  /^Too many list items|must contain (at least \d+ elements and )?at most 1 elements/;

const nameOf = (path) => path.slice(path.lastIndexOf(".") + 1);
const emptied = ({ type }) => (type.kind === "map" ? {} : []);
const isEmpty = (collection) => Object.keys(collection ?? []).length === 0;

/** The plugin SDK hashes a set's elements, so results inside one depend on the samples. */
function isInsideSet(probe, path) {
  return probe.paths.some(
    ([outer, { nesting }]) => nesting === "set" && path.startsWith(`${outer}.`),
  );
}

/** Whether a collection outlives an edit. The result is undefined if that cannot be told. */
async function outlives(probe, path, member, edited) {
  const plan = await probe.update({ [path]: filled(member, nameOf(path)) }, { [path]: edited });
  if (!plan || plan.replace.length > 0) return undefined;
  const before = valueAt(probe.block, plan.prior, path);
  if (isEmpty(before)) return undefined;
  return isSameValue(before, valueAt(probe.block, plan.planned, path) ?? null);
}

function isRemovableCollection(probe, path, member) {
  if (!isCollection(member) || /^tags(_all)?$/.test(path) || isInsideSet(probe, path)) return false;
  return member.block ? member.minItems === 0 && member.maxItems !== 1 : member.optional;
}

export async function observeRemoval(probe) {
  const found = { kept: [], cleared: [], keptWhenEmpty: [] };
  for (const [path, member] of probe.paths) {
    if (!isRemovableCollection(probe, path, member)) continue;
    const isKept = await outlives(probe, path, member, absent(member));
    if (isKept && !member.computed) found.kept.push(path);
    if (isKept === false && member.computed) found.cleared.push(path);
    if (isKept && !member.block && (await outlives(probe, path, member, emptied(member))))
      found.keptWhenEmpty.push(path);
  }
  return found;
}

/**
 * Left unset, AWS's `region` turns unknown with any edit to a framework resource, and seems to
 * replace it.
 */
function fixedRegion({ type, block, plugin }) {
  const hasRegion = type.startsWith("aws_") && block.attributes.get("region")?.optional;
  return hasRegion ? { region: plugin.settings.region } : {};
}

/** Returns "replaces" or "clears" for what `[]` or `{}` does, and undefined if it shows neither. */
async function effectOfEmptying(probe, path, member) {
  const full = { ...fixedRegion(probe), [path]: filled(member, nameOf(path)) };
  const unedited = await probe.update(full, full);
  const plan = await probe.update(full, { ...full, [path]: emptied(member) });
  if (!unedited || !plan) return undefined;

  // Made-up values can force a replacement through another argument, or with no edit at all.
  // That proves nothing either way.
  const [top] = path.split(".");
  if (plan.replace.includes(top) && !unedited.replace.includes(top)) return "replaces";
  if (plan.replace.length > 0 || isInsideSet(probe, path)) return undefined;

  const before = valueAt(probe.block, plan.prior, path);
  const after = valueAt(probe.block, plan.planned, path) ?? [];
  return !isEmpty(before) && isKnown(after) && isEmpty(after) ? "clears" : undefined;
}

async function refusesSecondElement(probe, path, { type }) {
  if (type.kind === "map") return false;
  const elements = ["sample", "another"].flatMap((word) => sampleOf(type, nameOf(path), word));
  async function countRefusals(value) {
    const errors = await probe.validate(path, value);
    return errors.filter((error) => TOO_MANY.test(error)).length;
  }
  return (await countRefusals(elements)) > (await countRefusals(elements.slice(0, 1)));
}

/** Tries `[]` or `{}` on each argument that removal may leave as it was. */
export async function observeEmptying(probe, kept) {
  const found = { clearedWhenEmpty: [], replacedWhenEmpty: [], holdsOne: [] };
  for (const [path, member] of probe.paths) {
    const mayBeKept = member.optional && (member.computed || kept.includes(path));
    if (!mayBeKept || !isCollection(member) || path === "tags_all") continue;
    if (await refusesSecondElement(probe, path, member)) found.holdsOne.push(path);
    const effect = await effectOfEmptying(probe, path, member);
    if (effect === "replaces") found.replacedWhenEmpty.push(path);
    if (effect === "clears") found.clearedWhenEmpty.push(path);
  }
  return found;
}

function isSettableStringList({ type, optional, required }) {
  return (optional || required) && type.kind !== "map" && type.element?.kind === "string";
}

export async function observeValidation(probe) {
  const found = { refusesEmpty: [], refusesBlank: [] };
  for (const [path, member] of probe.paths) {
    if (!isSettableStringList(member)) continue;
    const errorsWhenUnset = await probe.validate(path, null);
    const isNew = (error) => !errorsWhenUnset.includes(error) && !ABOUT_SIBLINGS.test(error);
    const errorsWhenEmpty = (await probe.validate(path, [])).filter(isNew);
    const errorsWhenBlank = (await probe.validate(path, [""])).filter(isNew);
    if (errorsWhenEmpty.some((error) => TOO_FEW.test(error))) found.refusesEmpty.push(path);
    if (errorsWhenBlank.some((error) => !TOO_FEW.test(error))) found.refusesBlank.push(path);
  }
  return found;
}
