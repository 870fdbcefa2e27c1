// Works out the attributes of a resource as the plan has them, from its arguments and its schema.
import {
  innerBlock,
  type AttributeSchema,
  type BlockSchema,
  type NestedBlockSchema,
} from "../../providers/schema.ts";
import { memo } from "../../support/memo.ts";
import { attributeNamed } from "../../syntax/walk.ts";
import { convert } from "../../value/convert.ts";
import { opaque, opaqueDerived } from "../../value/opaque.ts";
import { set } from "../../value/set.ts";
import { ANY, isCollectionType, isSequenceType, listOf, type Type } from "../../value/type.ts";
import { passedThrough, unknownFrom } from "../../value/unknown.ts";
import {
  hasUnknown,
  isMapping,
  list,
  nullOf,
  object,
  SENSITIVE,
  tuple,
  typeOf,
  withMarks,
  type Value,
} from "../../value/value.ts";
import type { OpenObject } from "../expressions/traversal.ts";
import { META_ARGUMENTS, type BodyInstance } from "./body.ts";
import { computedValue, guessedValue } from "./computed.ts";
import type { ResourceInstance } from "./resource-instance.ts";

const MOST_WHOLE_INSTANCES = 3000;
/**
 * Each member is charged for its memory, so that the root's limit on steps comes before the heap's.
 */
const STEPS_FOR_A_MEMBER = 100;

/** A resource's own body, or one nested in it. */
export interface PlannedBody {
  readonly owner: ResourceInstance;
  readonly body: BodyInstance;
  readonly schema: BlockSchema | undefined;
  /** The nested blocks that lead here, each followed by a dot. */
  readonly path: string;
}

/** An attribute whose value only the provider or the state knows. */
export function opaqueMember({ owner, body }: PlannedBody, name: string, type: Type): Value {
  return opaque(type, `${owner.scope.prefix}${body.name}.${name}`);
}

const mentionsIn = (): Map<BlockSchema, string[]> => new Map();

/**
 * In a root with very many instances, an object keeps only the members that the configuration names
 * somewhere, to bound memory.
 */
function membersOf(schema: BlockSchema, { scope }: ResourceInstance): readonly string[] {
  const all = (): string[] => [...schema.attributes.keys(), ...schema.blocks.keys()];
  if (scope.plan.instanceCount <= MOST_WHOLE_INSTANCES) return all();
  const { configuration, budget } = scope.plan.inputs;
  const isNamed = (name: string): boolean =>
    configuration.modules.some(({ files }) =>
      files.some(({ source }) => source.text.includes(name)),
    );
  const names = memo(scope.plan.answer(mentionsIn), schema, () =>
    all().filter((name) => name === "id" || isNamed(name)),
  );
  budget.spend(names.length * STEPS_FOR_A_MEMBER);
  return names;
}

/** The object that a reference to the whole body gives. */
export function plannedObject(
  place: PlannedBody,
  member = (name: string): Value => plannedMember(place, name),
): OpenObject {
  const { body, schema, path } = place;
  const written = [
    ...body.block.attributes
      .map(({ name }) => name)
      .filter((name) => path !== "" || !META_ARGUMENTS.has(name)),
    ...body.blockTypes,
  ];
  // With no schema, a resource has what is written and an `id`.
  if (path === "") written.unshift("id");
  const names = schema ? membersOf(schema, place.owner) : written;
  return { ...object(new Map(names.map((name) => [name, member(name)]))), absent: member };
}

/** An attribute, or the nested blocks of one type, as planned. */
export function plannedMember(place: PlannedBody, name: string): Value {
  const { body, schema } = place;
  const attribute = schema?.attributes.get(name);
  const nested = schema?.blocks.get(name);
  if (body.blocks(name).written.length > 0) return plannedBlocks(place, name, attribute ?? nested);
  const written = attributeNamed(body.block, name);
  const given = written && body.valueOf(written);
  const value =
    written && given && given.kind !== "null"
      ? passedThrough(
          configuredValue(place, name, given, attribute),
          "configured",
          written,
          `${place.owner.resource.address}.${place.path}${name}`,
        )
      : unsetValue(place, name, attribute);
  const planned = place.owner.schema?.mayConfuseSets ? listOrSet(place, name, value) : value;
  return attribute?.sensitive ? withMarks(planned, SENSITIVE) : planned;
}

/** Makes a list or a set opaque, since the provider may have the other of the two. */
function listOrSet({ owner, path }: PlannedBody, name: string, value: Value): Value {
  if (!isSequenceType(typeOf(value)) || hasUnknown(value)) return value;
  return opaqueDerived(ANY, `${owner.address}.${path}${name}`, [value]);
}

function configuredValue(
  place: PlannedBody,
  name: string,
  given: Value,
  attribute: AttributeSchema | undefined,
): Value {
  const value = conformed(given, attribute, place.schema);
  if (!value || value.kind === "error")
    return attribute?.nested && isMapping(given)
      ? asOpenObject(given, place, name)
      : opaqueMember(place, name, ANY);
  // Whether a provider keeps what is certain about an unknown is up to the provider.
  const isRefined =
    value.kind === "unknown" &&
    value.refinement.notNull &&
    place.owner.resource.type !== "terraform_data";
  return isRefined ? { ...value, refinement: { incomplete: true } } : value;
}

/** The argument with the schema's type. Undefined if it is really blocks, as in JSON syntax. */
function conformed(
  given: Value,
  attribute: AttributeSchema | undefined,
  schema: BlockSchema | undefined,
): Value | undefined {
  if (attribute && !attribute.nested) return convert(given, attribute.type);
  return schema ? undefined : given;
}

function asOpenObject(
  given: Value & { kind: "map" | "object" },
  place: PlannedBody,
  name: string,
): OpenObject {
  return { ...given, absent: (inner) => opaqueMember(place, `${name}.${inner}`, ANY) };
}

function unsetValue(
  place: PlannedBody,
  name: string,
  attribute: AttributeSchema | undefined,
): Value {
  const { owner, schema, path } = place;
  if (!owner.schema)
    return path === "" ? guessedValue(place, name) : opaqueMember(place, name, ANY);
  if (owner.schema.computedBlocks.has(path + name)) return computedValue(place, name, listOf(ANY));
  // A name that the schema lacks belongs to another version of the provider.
  if (!schema || !attribute) return opaqueMember(place, name, ANY);
  if (attribute.computed) return computedValue(place, name, attribute.type);
  const { legacySdk, isApproximate } = owner.schema;
  const mayBeFilledIn = legacySdk || isApproximate || owner.resource.mode === "data";
  return mayBeFilledIn ? opaqueMember(place, name, attribute.type) : nullOf(attribute.type);
}

function plannedBlocks(
  place: PlannedBody,
  name: string,
  member: AttributeSchema | NestedBlockSchema | undefined,
): Value {
  const { bodies, possible, undecided } = place.body.blocks(name);
  const objectFor = (body: BodyInstance): Value =>
    plannedObject({
      owner: place.owner,
      body,
      schema: member && innerBlock(member),
      path: `${place.path}${name}.`,
    });
  const kind = nestingOf(member);
  const type: Type = kind === "list" || kind === "set" ? { kind, element: ANY } : ANY;
  const unknowns = undecided.filter((value) => value.kind === "unknown");
  if (unknowns.length > 0) return unknownFrom(type, unknowns);
  const objects = bodies.map(objectFor);
  if (undecided.length > 0)
    return opaqueDerived(type, `blocks ${place.owner.address}`, [
      ...undecided,
      tuple([...objects, ...possible.map(objectFor)]),
    ]);
  const [first] = objects;
  if (!first || kind === "map") return opaqueMember(place, name, type);
  if (kind === "single") return first;
  return kind === "set" ? set(typeOf(first), objects) : list(typeOf(first), objects);
}

function nestingOf(
  member: AttributeSchema | NestedBlockSchema | undefined,
): NestedBlockSchema["nesting"] {
  if (!member) return "list";
  if ("nesting" in member) return member.nesting;
  return isCollectionType(member.type) ? member.type.kind : "single";
}
