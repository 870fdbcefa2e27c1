// Observes which arguments replace a resource when they change.
import { innerBlock } from "../../src/providers/schema.ts";
import { groupBy } from "../../src/support/group-by.ts";
import { sampleOf } from "./samples.js";

const topNameOf = (path) => path.split(".")[0];

const isArgument = ([path, member]) =>
  !innerBlock(member) && (member.required || member.optional) && path !== "id";

const isTopLevelString = ([path, { type }]) => type.kind === "string" && !path.includes(".");

/** Two sets of values for some arguments, which differ in each. */
function differingSamples(members) {
  const one = {};
  const other = {};
  for (const [path, { type }] of members) {
    const name = path.split(".").at(-1);
    one[path] = sampleOf(type, name, "sample");
    other[path] = type.kind === "bool" ? false : sampleOf(type, name, "another");
  }
  return { one, other };
}

/**
 * Changes some arguments together, and returns those that may have replaced the resource. Both
 * directions must replace, because some arguments do so only when they shrink.
 */
async function replacingAmong(probe, members) {
  const { one, other } = differingSamples(members);
  const forth = await probe.update(one, other);
  const back = forth && (await probe.update(other, one));
  if (!back) return undefined;
  const replaces = (name) => forth.replace.includes(name) && back.replace.includes(name);
  return members.filter(([path]) => replaces(topNameOf(path)));
}

/** One argument can force another, so each candidate is tried alone. */
async function confirmed(probe, candidates) {
  const replacing = [];
  for (const candidate of candidates)
    replacing.push(...((await replacingAmong(probe, [candidate])) ?? []));
  return replacing;
}

export async function observeReplacingStrings(probe) {
  const strings = probe.paths.filter(isArgument).filter(isTopLevelString);
  const required = strings.filter(([name]) => probe.required.includes(name));
  const candidates = (await replacingAmong(probe, strings)) ?? required;
  return (await confirmed(probe, candidates)).map(([name]) => name);
}

/** Tries the nested arguments, and those that are not strings. This takes many more plans. */
export async function observeOtherReplacing(probe) {
  const others = probe.paths.filter(isArgument).filter((it) => !isTopLevelString(it));
  const paths = [];
  for (const members of groupBy(others, ([path]) => topNameOf(path)).values()) {
    const candidates = (await replacingAmong(probe, members)) ?? members;
    for (const [path, member] of await confirmed(probe, candidates))
      if (await isStable(probe, path, member)) paths.push(path);
  }
  return paths;
}

/** A made-up block may replace the resource even when nothing in it changes. */
async function isStable(probe, path, member) {
  const { one } = differingSamples([[path, member]]);
  const plan = await probe.update(one, one);
  return plan?.replace.includes(topNameOf(path)) === false;
}
