import type { Plan } from "../../eval/plan.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { allScopes } from "../../eval/sweep.ts";
import { identityOf } from "../../value/identity.ts";
import { elementsOf, type Value } from "../../value/value.ts";
import { namesIn } from "./members.ts";
import { operandsOf } from "../../value/operation.ts";

/** The attributes by which a stand-alone resource names the resource that it belongs to. */
const HANDLES = [
  "id",
  "arn",
  "name",
  "bucket",
  "identifier",
  "cluster_identifier",
  "dataset_id",
  "object_id",
  "self_link",
];
/** Arguments that name something else, even when it is a resource of the same type. */
const NO_OWNER =
  /^(name|description|tags|resource_group_name|(source|referenced)_security_group_id|member_object_id)$/;

function namesWithin(value: Value, found: Set<string>): Set<string> {
  const isName = value.kind === "string" || value.kind === "opaque";
  if (isName && found.size === found.add(identityOf(value)).size) return found;
  for (const inner of value.kind === "opaque" ? operandsOf(value.operation) : elementsOf(value))
    namesWithin(inner, found);
  return found;
}

/** A stand-alone rule takes over one direction only. */
function directionOf({ resource, body }: ResourceInstance): string {
  const value = body.argument(resource.type === "aws_network_acl_rule" ? "egress" : "type");
  if (resource.type === "aws_network_acl_rule" && value?.kind !== "opaque")
    return value?.kind === "bool" && value.value ? "egress" : "ingress";
  return value?.kind === "string" && /^(in|e)gress$/.test(value.value) ? value.value : "";
}

/** Finds the stand-alone resources, such as rules and attachments, that manage a collection in its owner's stead. */
export class Handovers {
  #byType: Map<string, ResourceInstance[]> | undefined;
  readonly #byOwner = new Map<string, Map<string, ResourceInstance>>();

  constructor(private readonly plan: Plan) {}

  /** Besides the types that are known to, one named after the owner and the collection takes over: `x_rule` for the `rules` of `x`. */
  takerOf(
    owner: ResourceInstance,
    path: string,
    knownTypes: readonly string[],
  ): ResourceInstance | undefined {
    const [prefix, stem] = [
      `${owner.resource.type}_`,
      path.replace(/^.*\./, "").replace(/(ies|y|s|_ids|_arns)$/, ""),
    ];
    const namesakes = [...this.#instances().keys()].filter(
      (type) => type.startsWith(prefix) && type.includes(stem, prefix.length),
    );
    const handles = HANDLES.filter((name) => owner.schema?.attributes.has(name) ?? true).map(
      (name) => identityOf(owner.attribute(name)),
    );
    const keys = handles.flatMap((handle) => [` ${handle}`, `${path} ${handle}`]);
    return [...knownTypes, ...namesakes].flatMap((type) =>
      keys.flatMap((key) => this.#ownersNamedBy(type).get(key) ?? []),
    )[0];
  }

  #instances(): Map<string, ResourceInstance[]> {
    if (this.#byType) return this.#byType;
    this.#byType = new Map();
    for (const scope of allScopes(this.plan)) {
      for (const resource of [...scope.module.resources.values()].filter(
        ({ mode }) => mode === "managed",
      )) {
        const instances = this.#byType.get(resource.type) ?? [];
        this.#byType.set(resource.type, instances);
        for (const instance of scope.instancesOf(resource)) instances.push(instance);
      }
    }
    return this.#byType;
  }

  #ownersNamedBy(type: string): Map<string, ResourceInstance> {
    let owners = this.#byOwner.get(type);
    if (owners) return owners;
    this.#byOwner.set(type, (owners = new Map<string, ResourceInstance>()));
    for (const taker of this.#instances().get(type) ?? []) {
      const values = namesIn(taker.body)
        .filter((name) => !NO_OWNER.test(name))
        .flatMap((name) => taker.body.argument(name) ?? []);
      for (const name of values.reduce(
        (found, value) => namesWithin(value, found),
        new Set<string>(),
      ))
        owners.set(`${directionOf(taker)} ${name}`, taker);
    }
    return owners;
  }
}
