// Asks a real provider what its schema does not say about one resource type. The answers are `Measured` in src/providers/packed.ts.
import { isUnknown, UNKNOWN } from "./plugin.js";
import {
  absent,
  configOf,
  filled,
  isCollection,
  membersOf,
  pathsOf,
  proposalOf,
  same,
  sampleOf,
  stateOf,
  valueAt,
} from "./samples.js";

/** A few schemas, such as WAF rules, nest thousands of blocks and take seconds to plan. */
const MOST_PATHS = 1500;
const ABOUT_SIBLINGS =
  /^(Conflicting configuration|Missing required argument|Invalid combination|Invalid Attribute Combination|Invalid Block)/;
const TOO_FEW = /^Not enough list items|must contain at least \d+ elements/;
const TOO_MANY =
  /^Too many list items|must contain (at least \d+ elements and )?at most 1 elements/;

const nameOf = (path) => path.slice(path.lastIndexOf(".") + 1);
const parentOf = (path) => path.slice(0, path.lastIndexOf(".") + 1);
const emptied = ({ type }) => (type.kind === "map" ? {} : []);
const isKnown = (value) => value !== undefined && !isUnknown(value);

export class Probe {
  constructor(plugin, type, block) {
    Object.assign(this, { plugin, type, block, needed: {} });
    this.paths = pathsOf(block, pathsOf(block, 8).length > MOST_PATHS ? 1 : 3);
    this.required = [...block.attributes]
      .filter(([, { required }]) => required)
      .map(([name]) => name);
  }

  configWith(given) {
    return configOf(this.block, { ...this.needed, ...given });
  }

  create(given) {
    return this.plugin.plan(this.type, this.configWith(given));
  }

  /** Some resources plan only with arguments that their schema calls optional. */
  async findNeeded() {
    const optional = membersOf(this.block).filter(
      ([, member]) => member.block || (member.optional && !member.computed),
    );
    const samples = optional.map(([name, member]) => [name, filled(member, name)]);
    for (const entries of [
      [],
      ...samples.map((sample) => [sample]),
      samples.filter(([, value]) => typeof value !== "object"),
    ]) {
      if (await this.create(Object.fromEntries(entries)))
        return void (this.needed = Object.fromEntries(entries));
    }
  }

  async update(before, after) {
    const created = await this.create(before);
    if (!created) return undefined;
    const [prior, config] = [stateOf(this.block, created.planned), this.configWith(after)];
    const plan = await this.plugin.plan(
      this.type,
      config,
      prior,
      proposalOf(this.block, config, prior),
    );
    return plan && { ...plan, prior };
  }

  async knows(path, given) {
    const plan = await this.create(given);
    return !plan || isKnown(valueAt(this.block, plan.planned, path));
  }

  async creation() {
    const allUnknown = Object.fromEntries(this.required.map((name) => [name, UNKNOWN]));
    const computed = this.paths.filter(([, member]) => member.computed || member.minItems === 0);
    const [planned, unknown, computedBlocks] = [{}, [], []];
    let framework;
    for (const parent of new Set(["", ...computed.map(([path]) => parentOf(path))])) {
      const members = computed.filter(([path]) => parentOf(path) === parent);
      const given = Object.fromEntries(
        members
          .filter(([path]) => !(path in this.needed))
          .map(([path, member]) => [path, absent(member)]),
      );
      const blind = await this.create({ ...allUnknown, ...given });
      const plan = (await this.create(given)) ?? blind;
      if (!plan) continue;
      framework = !plan.legacy;
      for (const [path, { optional, block }] of members) {
        const value = valueAt(this.block, plan.planned, path);
        if (block && isUnknown(value)) computedBlocks.push(path);
        if (block) continue;
        if (isUnknown(value) && optional && framework) unknown.push(path);
        if (!isKnown(value)) continue;
        planned[path] = [];
        if (!blind || isKnown(valueAt(this.block, blind.planned, path))) continue;
        for (const name of this.required)
          if (!(await this.knows(path, { ...given, [name]: UNKNOWN }))) planned[path].push(name);
      }
    }
    return {
      framework,
      planned,
      unknown,
      computedBlocks,
      plannedIfSet: await this.plannedIfSet(planned),
    };
  }

  /** Computed attributes that become known when one optional argument is set. */
  async plannedIfSet(planned) {
    const optional = [...this.block.attributes].filter(
      ([name, member]) => member.optional && !member.nested && name !== "id",
    );
    const open = [...this.block.attributes]
      .filter(([name, { computed }]) => computed && !(name in planned))
      .map(([name]) => name);
    const found = {};
    const search = async (group) => {
      const given = Object.fromEntries(
        group.map(([name, { type }]) => [name, sampleOf(type, name)]),
      );
      const plan = await this.create(given);
      const known = plan
        ? open.filter((name) => !(name in given) && isKnown(plan.planned[name]))
        : [];
      if (group.length === 1) for (const name of known) (found[name] ??= []).push(group[0][0]);
      else if (!plan || known.length > 0 || group.some(([, { computed }]) => computed))
        for (const one of group) await search([one]);
    };
    if (open.length === 0 || !(await this.create({}))) return found;
    await search(optional.filter(([, { computed }]) => !computed));
    await search(optional.filter(([, { computed }]) => computed));
    return found;
  }

  /** Both directions must replace, because some arguments do so only when they shrink. */
  async replacedBy() {
    const strings = [...this.block.attributes].filter(
      ([name, { type, required, optional }]) =>
        type.kind === "string" && (required || optional) && name !== "id",
    );
    const replacing = async (group) => {
      const [one, other] = ["sample", "another"].map((word) =>
        Object.fromEntries(group.map(([name, { type }]) => [name, sampleOf(type, name, word)])),
      );
      const forth = await this.update(one, other);
      const back = forth && (await this.update(other, one));
      return (
        back &&
        group
          .map(([name]) => name)
          .filter((name) => forth.replace.includes(name) && back.replace.includes(name))
      );
    };
    // Changed together, they name the candidates. One can force another, so each is then confirmed alone.
    const candidates = (await replacing(strings)) ?? this.required;
    const confirmed = [];
    for (const entry of strings)
      if (candidates.includes(entry[0])) confirmed.push(...((await replacing([entry])) ?? []));
    return confirmed;
  }

  /** Whether a collection outlives an edit. Undefined if that cannot be told. */
  async stays(path, member, after) {
    const plan = await this.update({ [path]: filled(member, nameOf(path)) }, { [path]: after });
    const before = plan && valueAt(this.block, plan.prior, path);
    if (!before || Object.keys(before).length === 0 || plan.replace.length > 0) return undefined;
    return same(before, valueAt(this.block, plan.planned, path) ?? null);
  }

  /** The plugin SDK tells a set's elements apart by a hash, so what happens inside one depends on the made-up values. */
  isInsideSet(path) {
    return this.paths.some(
      ([outer, { nesting }]) => nesting === "set" && path.startsWith(`${outer}.`),
    );
  }

  async removal() {
    const [kept, cleared, keptWhenEmpty] = [[], [], []];
    for (const [path, member] of this.paths) {
      const removable = member.block
        ? member.minItems === 0 && member.maxItems !== 1
        : member.optional;
      if (
        !removable ||
        !isCollection(member) ||
        /^tags(_all)?$/.test(path) ||
        this.isInsideSet(path)
      )
        continue;
      const stays = await this.stays(path, member, absent(member));
      if (stays && !member.computed) kept.push(path);
      if (stays === false && member.computed) cleared.push(path);
      if (stays && !member.block && (await this.stays(path, member, emptied(member))))
        keptWhenEmpty.push(path);
    }
    return { kept, cleared, keptWhenEmpty };
  }

  /** What `[]` or `{}` does to each argument that removal may leave as it was. */
  async emptying(kept = []) {
    const [clearedWhenEmpty, replacedWhenEmpty, holdsOne] = [[], [], []];
    // Left unset, AWS's `region` turns unknown with any edit to a framework resource, and seems to replace it.
    const region =
      this.type.startsWith("aws_") && this.block.attributes.get("region")?.optional
        ? { region: this.plugin.settings.region }
        : {};
    for (const [path, member] of this.paths) {
      if (
        !member.optional ||
        !(member.computed || kept.includes(path)) ||
        !isCollection(member) ||
        path === "tags_all"
      )
        continue;
      const full = { ...region, [path]: filled(member, nameOf(path)) };
      if (await this.refusesSecond(path, member)) holdsOne.push(path);
      const [idle, plan] = [
        await this.update(full, full),
        await this.update(full, { ...region, [path]: emptied(member) }),
      ];
      if (!idle || !plan) continue;
      // Made-up values can force a replacement through another argument, or with no edit at all. That proves nothing either way.
      const [top] = path.split(".");
      if (plan.replace.includes(top) && !idle.replace.includes(top)) replacedWhenEmpty.push(path);
      if (plan.replace.length > 0 || this.isInsideSet(path)) continue;
      const [before, after] = [plan.prior, plan.planned].map(
        (object) => valueAt(this.block, object, path) ?? [],
      );
      if (Object.keys(before).length > 0 && isKnown(after) && Object.keys(after).length === 0)
        clearedWhenEmpty.push(path);
    }
    return { clearedWhenEmpty, replacedWhenEmpty, holdsOne };
  }

  async refusesSecond(path, { type }) {
    if (type.kind === "map") return false;
    const elements = ["sample", "another"].flatMap((word) => sampleOf(type, nameOf(path), word));
    const refusals = async (value) =>
      (await this.plugin.validate(this.type, configOf(this.block, { [path]: value }))).filter(
        (error) => TOO_MANY.test(error),
      ).length;
    return (await refusals(elements)) > (await refusals(elements.slice(0, 1)));
  }

  async validation() {
    const [refusesEmpty, refusesBlank] = [[], []];
    for (const [path, { type, optional, required }] of this.paths) {
      if (!(optional || required) || type.kind === "map" || type.element?.kind !== "string")
        continue;
      const errorsFor = (value) =>
        this.plugin.validate(this.type, configOf(this.block, { [path]: value }));
      const usual = await errorsFor(null);
      const added = async (value) =>
        (await errorsFor(value)).filter(
          (error) => !usual.includes(error) && !ABOUT_SIBLINGS.test(error),
        );
      if ((await added([])).some((error) => TOO_FEW.test(error))) refusesEmpty.push(path);
      if ((await added([""])).some((error) => !TOO_FEW.test(error))) refusesBlank.push(path);
    }
    return { refusesEmpty, refusesBlank };
  }
}

export async function measure(plugin, type, block) {
  const probe = new Probe(plugin, type, block);
  await probe.findNeeded();
  const creation = await probe.creation();
  const updates =
    creation.framework === undefined
      ? {}
      : { replacedBy: await probe.replacedBy(), ...(await probe.removal()) };
  const answers = Object.entries({
    ...creation,
    ...updates,
    ...(await probe.validation()),
    ...(await probe.emptying(updates.kept)),
  });
  return Object.fromEntries(
    answers.filter(
      ([, answer]) => typeof answer === "boolean" || Object.keys(answer ?? {}).length > 0,
    ),
  );
}
