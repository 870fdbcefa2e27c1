// Rewrites the values of one plan so that they can be compared with those of another by `hashOf`.
// An opaque value is named after addresses and paths, which may differ for the same value and be
// equal for different ones. Here it is named after what it really depends on.
import { createHash } from "node:crypto";
import { DIGESTS } from "../eval/expressions/file-functions.ts";
import { assignmentOf } from "../eval/root-inputs.ts";
import { locateFile } from "../eval/expressions/file-paths.ts";
import type { Plan } from "../eval/plan.ts";
import { META_ARGUMENTS, type BodyInstance } from "../eval/resources/body.ts";
import { blockAt, resourceAt } from "../eval/resources/lookup.ts";
import { movedAddresses } from "../eval/resources/moves.ts";
import type { ResourceInstance } from "../eval/resources/resource-instance.ts";
import { innerBlock, type BlockSchema } from "../providers/schema.ts";
import { UnreadableFile } from "../source/errors.ts";
import { textOf } from "../source/source-file.ts";
import { memo } from "../support/memo.ts";
import { attributeNamed } from "../syntax/walk.ts";
import { convert } from "../value/convert.ts";
import { hashOf } from "../value/identity.ts";
import { opaque, opaqueDerived, opaqueFrom } from "../value/opaque.ts";
import { nameOf, operandsOf } from "../value/operation.ts";
import { ANY, STRING } from "../value/type.ts";
import { unknown } from "../value/unknown.ts";
import {
  isConcrete,
  isMapping,
  isSequence,
  nullOf,
  object,
  sequence,
  string,
  type Opaque,
  type Sequence,
  type Value,
} from "../value/value.ts";

const MOST_TEMPLATE_PARTS = 20;

/** How the head's objects relate to the base's. */
export interface Origins {
  readonly base: Plan;
  /** The instance at the base that is the same object. Undefined if the object is a new one. */
  readonly originOf: (instance: ResourceInstance) => ResourceInstance | "unsure" | undefined;
}

/** The names of a body's arguments and nested blocks, without the language's own. */
export function memberNames(body: BodyInstance): string[] {
  const { block } = body;
  // A nested block may have an argument called `count`.
  const isTopLevel = ["resource", "data", "module", "provider"].includes(block.type);
  const names = block.attributes.map(({ name }) => name);
  return [...names.filter((name) => !isTopLevel || !META_ARGUMENTS.has(name)), ...body.blockTypes];
}

/** A set's opaque elements are ordered by their names, which have just changed. */
function sequenceOf(kind: Sequence["kind"], items: readonly Value[]): Value {
  return sequence(
    kind,
    ANY,
    kind === "set" ? items.toSorted((a, b) => hashOf(a) - hashOf(b)) : items,
  );
}

/** A template is the same whether it is built at once, or in steps through other templates. */
function templateOf(parts: readonly Value[]): Value {
  const unknownPart = parts.find(({ kind }) => kind === "unknown");
  if (unknownPart) return unknownPart;
  const joined: Value[] = [];
  for (const part of parts.flatMap(partsOf)) {
    const last = joined.at(-1);
    if (last?.kind === "string" && part.kind === "string")
      joined[joined.length - 1] = string(last.value + part.value);
    else joined.push(part);
  }
  return opaqueFrom(STRING, { kind: "template", parts: joined });
}

/** A template that holds itself twice at each level would double each time that it is opened. */
function partsOf(value: Value): readonly Value[] {
  if (value.kind !== "opaque" || value.operation.kind !== "template") return [value];
  const { parts } = value.operation;
  return parts.length > MOST_TEMPLATE_PARTS ? [value] : parts;
}

/** What a function such as `filemd5` or `filebase64sha256` gives for a file. */
function digestOf(name: string, bytes: Uint8Array): string {
  const algorithm = name.replace(/^file(base64)?/, "");
  const digest = algorithm === "" ? bytes : createHash(algorithm).update(bytes).digest();
  return Buffer.from(digest).toString(name.includes("base64") ? "base64" : "hex");
}

/** The values of one plan, in terms of the base. The base's own need no `origins`. */
export class ComparableValues {
  readonly #values = new WeakMap<Value, Value>();
  readonly #reads = new Map<ResourceInstance, Value>();
  readonly #digests = new Map<string, Value>();

  constructor(
    private readonly plan: Plan,
    private readonly origins?: Origins,
  ) {}

  of(value: Value): Value {
    return isConcrete(value) ? value : memo(this.#values, value, () => this.#rewrite(value));
  }

  /** An argument in the schema's type, or the nested blocks of one type, or else null. */
  member(body: BodyInstance, name: string, schema: BlockSchema | undefined): Value {
    const given = body.argument(name);
    if (!given) return this.#blocks(body, name, schema);
    const attribute = schema?.attributes.get(name);
    const converted = attribute && !attribute.nested ? convert(given, attribute.type) : given;
    return this.of(converted.kind === "error" ? given : converted);
  }

  /** All that a body sets, as an object. */
  body(body: BodyInstance, schema: BlockSchema | undefined): Value {
    const members = memberNames(body).map(
      (name) => [name, this.member(body, name, schema)] as const,
    );
    return object(new Map(members.filter(([, value]) => value.kind !== "null")));
  }

  #blocks(body: BodyInstance, type: string, schema: BlockSchema | undefined): Value {
    const { bodies, possible, undecided } = body.blocks(type);
    const member = schema?.blocks.get(type) ?? schema?.attributes.get(type);
    const contentsOf = (inner: BodyInstance): Value =>
      this.body(inner, member && innerBlock(member));
    const blocks = bodies.map(contentsOf);
    const isSet = member && ("type" in member ? member.type.kind : member.nesting) === "set";
    if (undecided.length === 0)
      return blocks.length === 0 ? nullOf(ANY) : sequenceOf(isSet ? "set" : "list", blocks);
    const collections = undecided.map((collection) => this.of(collection));
    return opaqueDerived(ANY, "blocks", [...blocks, ...collections, ...possible.map(contentsOf)]);
  }

  #rewrite(value: Value): Value {
    if (isSequence(value))
      return sequenceOf(
        value.kind,
        value.items.map((item) => this.of(item)),
      );
    if (isMapping(value))
      return object(new Map([...value.entries].map(([key, item]) => [key, this.of(item)])));
    // An unknown does not record how it was computed.
    if (value.kind !== "opaque") return this.#incomparable();
    const rewritten = this.#opaque(value);
    // A conversion leaves no operation behind, and one to a set changes the elements.
    return value.type.kind === "set" && rewritten.kind === "opaque"
      ? opaqueDerived(ANY, "set", [rewritten])
      : rewritten;
  }

  #opaque({ operation }: Opaque): Value {
    if (operation.kind === "symbol")
      return operation.isUnevaluated
        ? this.#unevaluated(operation.name)
        : this.#symbol(operation.name);
    if (operation.kind === "unreadOutput")
      return opaqueDerived(ANY, operation.output, [this.address(operation.module)]);
    const name = nameOf(operation);
    const operands = operandsOf(operation).map((operand) => this.of(operand));
    const [first, second] = operands;
    if (DIGESTS.includes(name) && first?.kind === "string") return this.#digest(name, first.value);
    // These two name a block with an opaque `count` or `for_each`.
    if ((name === "instance" || name === "instances") && second?.kind === "string")
      operands[1] = this.address(second.value);
    return operation.kind === "template"
      ? templateOf(operands)
      : opaqueDerived(ANY, name, operands);
  }

  /** A value that equals nothing in the other plan. */
  #incomparable(): Value {
    return opaque(ANY, this.origins ? "incomparable at the head" : "incomparable at the base");
  }

  /** The whole of a module that cannot be read is unevaluated too, but its call stands for it. */
  #unevaluated(name: string): Value {
    const found = blockAt(this.plan, name);
    const isCall = typeof found === "object" && found.block.type === "module";
    const isWholeCall = isCall && /(^|\.)module\.[^.]+$/.test(name);
    return isWholeCall ? this.address(name) : this.#incomparable();
  }

  #symbol(name: string): Value {
    if (name.startsWith("var.")) return this.#rootVariable(name.slice("var.".length));
    const owner = resourceAt(this.plan, name);
    // A module's variable is opaque only if its argument is missing or failed.
    if (typeof owner !== "object")
      return name.startsWith("module.") ? this.#incomparable() : opaque(ANY, name);
    const attribute = name.slice(owner.address.length + 1);
    if (owner.resource.mode === "data") return opaqueDerived(ANY, attribute, [this.#read(owner)]);
    const origin = this.origins ? this.origins.originOf(owner) : owner;
    if (origin === "unsure") return this.#incomparable();
    if (origin) return opaque(ANY, `${origin.address}.${attribute}`);
    const isComputed = owner.schema?.attributes.get(attribute)?.computed ?? attribute === "id";
    return isComputed ? unknown(ANY, owner.asSource("computed", attribute)) : this.#incomparable();
  }

  /** An unset variable may still take its default, so that is part of what it depends on. */
  #rootVariable(name: string): Value {
    const block = this.plan.root.module.variables.get(name);
    const assignment = assignmentOf(this.plan.inputs.deployment, name);
    if (typeof assignment === "object" && assignment.kind === "value")
      return opaqueDerived(ANY, `var.${name}`, [assignment.value]);
    const assigned = typeof assignment === "object" && assignment.kind === "attribute";
    const written = assigned ? assignment.attribute : block && attributeNamed(block, "default");
    return opaqueDerived(ANY, `var.${name}`, written ? [string(textOf(written.value))] : []);
  }

  /** Data sources that ask the same question get the same answer, whatever they are called. */
  #read(source: ResourceInstance): Value {
    return memo(this.#reads, source, () => {
      // Its arguments may lead back here.
      this.#reads.set(source, this.#incomparable());
      const { resource, body, schema } = source;
      const provider = attributeNamed(resource.block, "provider");
      return opaqueDerived(ANY, `data.${resource.type}`, [
        string(provider ? textOf(provider.value) : ""),
        this.body(body, schema),
      ]);
    });
  }

  /** The address that a block, or an instance of a module call, has at the base. */
  address(address: string): Value {
    const { origins } = this;
    if (!origins) return string(address);
    const former = movedAddresses(this.plan.inputs.configuration, address, "backward").find(
      (it) => typeof blockAt(origins.base, it) === "object",
    );
    return former === undefined ? this.#incomparable() : string(former);
  }

  /** A file that the repository lacks is the same in both plans, if its path is. */
  #digest(name: string, path: string): Value {
    return memo(this.#digests, `${name} ${path}`, () => {
      const place = locateFile(path, this.plan.root);
      try {
        const bytes = place?.revision.read(place.path);
        return bytes ? string(digestOf(name, bytes)) : opaqueDerived(ANY, name, [string(path)]);
      } catch (error) {
        if (error instanceof UnreadableFile) return this.#incomparable();
        throw error;
      }
    });
  }
}
