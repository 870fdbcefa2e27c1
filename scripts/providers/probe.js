// Asks a real provider for plans of one resource type, with made-up arguments.
import { configOf, filled, membersOf, pathsOf, proposalOf, stateOf } from "./samples.js";

/** A few schemas, such as WAF rules, nest thousands of blocks and take seconds to plan. */
const MOST_PATHS = 1500;

export class Probe {
  /** Arguments that the resource will not plan without, although its schema calls them optional. */
  needed = {};

  constructor(plugin, type, block) {
    this.plugin = plugin;
    this.type = type;
    this.block = block;
    const depth = pathsOf(block, 8).length > MOST_PATHS ? 1 : 3;
    this.paths = pathsOf(block, depth);
    this.required = [...block.attributes]
      .filter(([, { required }]) => required)
      .map(([name]) => name);
  }

  /** Tries no optional argument, then each one alone, and then all the simple ones together. */
  async findNeeded() {
    const samples = membersOf(this.block)
      .filter(([, member]) => member.block || (member.optional && !member.computed))
      .map(([name, member]) => [name, filled(member, name)]);
    const simple = samples.filter(([, value]) => typeof value !== "object");
    for (const entries of [[], ...samples.map((sample) => [sample]), simple]) {
      const given = Object.fromEntries(entries);
      if (!(await this.create(given))) continue;
      this.needed = given;
      return;
    }
  }

  /** Plans the creation of a resource with these arguments, given by dotted path. */
  create(given) {
    return this.plugin.plan(this.type, this.#configWith(given));
  }

  /** Plans an edit, as if the resource had been created with the arguments in `before`. */
  async update(before, after) {
    const created = await this.create(before);
    if (!created) return undefined;
    const prior = stateOf(this.block, created.planned);
    const config = this.#configWith(after);
    const proposed = proposalOf(this.block, config, prior);
    const plan = await this.plugin.plan(this.type, config, prior, proposed);
    return plan && { ...plan, prior };
  }

  /** Returns the errors that validation gives when one argument has this value. */
  validate(path, value) {
    return this.plugin.validate(this.type, configOf(this.block, { [path]: value }));
  }

  #configWith(given) {
    return configOf(this.block, { ...this.needed, ...given });
  }
}
