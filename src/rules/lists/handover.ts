// Finds the stand-alone resources, such as rules and attachments, that take over a collection.
import type { Plan } from "../../eval/plan.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";
import { allScopes } from "../../eval/sweep.ts";
import { groupBy } from "../../support/group-by.ts";
import { identityOf } from "../../value/identity.ts";
import { elementsOf, type Value } from "../../value/value.ts";
import { namesIn } from "../../eval/resources/members.ts";
import { operandsOf } from "../../value/operation.ts";
import { memo } from "../../support/memo.ts";
import { lastStep } from "./fact-lookup.ts";

/** The attributes by which a stand-alone resource names the resource that it belongs to. */
const IDENTIFYING_ATTRIBUTES = [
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
const NO_OWNER = new Set([
  "name",
  "description",
  "tags",
  "resource_group_name",
  "source_security_group_id",
  "referenced_security_group_id",
  "member_object_id",
]);

/** Adds the identity of every string and opaque value that a value is made from. */
function collectIdentities(value: Value, identities: Set<string>): void {
  if (value.kind === "string" || value.kind === "opaque") {
    const identity = identityOf(value);
    if (identities.has(identity)) return;
    identities.add(identity);
  }
  const parts = value.kind === "opaque" ? operandsOf(value.operation) : elementsOf(value);
  for (const part of parts) collectIdentities(part, identities);
}

/** The identities of the values by which a stand-alone resource may name its owner. */
function ownerIdentitiesIn({ body }: ResourceInstance): Set<string> {
  const identities = new Set<string>();
  for (const name of namesIn(body)) {
    const value = NO_OWNER.has(name) ? undefined : body.argument(name);
    if (value) collectIdentities(value, identities);
  }
  return identities;
}

/** A stand-alone firewall rule takes over `ingress` or `egress` only. Anything else gives "". */
function directionOf({ resource, body }: ResourceInstance): string {
  const isAclRule = resource.type === "aws_network_acl_rule";
  const value = body.argument(isAclRule ? "egress" : "type");
  if (isAclRule && value?.kind !== "opaque")
    return value?.kind === "bool" && value.value ? "egress" : "ingress";
  return value?.kind === "string" && /^(in|e)gress$/.test(value.value) ? value.value : "";
}

function managedInstancesByType(plan: Plan): Map<string, ResourceInstance[]> {
  const instances = allScopes(plan).flatMap((scope) =>
    [...scope.module.resources.values()]
      .filter(({ mode }) => mode === "managed")
      .flatMap((resource) => scope.instancesOf(resource)),
  );
  return groupBy(instances, ({ resource }) => resource.type);
}

/** The stand-alone resources of one plan, indexed by the owners that they name. */
export class Handovers {
  #byType: Map<string, ResourceInstance[]> | undefined;
  readonly #byOwner = new Map<string, Map<string, ResourceInstance>>();

  constructor(private readonly plan: Plan) {}

  /**
   * The resource that now manages the owner's collection at `path`. It has one of `knownTypes`, or
   * a type named after the owner and the collection, such as `x_rule` for the `rules` of `x`.
   */
  successorOf(
    owner: ResourceInstance,
    path: string,
    knownTypes: readonly string[],
  ): ResourceInstance | undefined {
    const prefix = `${owner.resource.type}_`;
    const stem = lastStep(path).replace(/(ies|y|s|_ids|_arns)$/, "");
    const similarTypes = [...this.#instances().keys()].filter(
      (type) => type.startsWith(prefix) && type.includes(stem, prefix.length),
    );
    const identities = IDENTIFYING_ATTRIBUTES.filter(
      (name) => owner.schema?.attributes.has(name) ?? true,
    ).map((name) => identityOf(owner.attribute(name)));
    const keys = identities.flatMap((identity) => [` ${identity}`, `${path} ${identity}`]);
    return [...knownTypes, ...similarTypes].flatMap((type) =>
      keys.flatMap((key) => this.#indexOf(type).get(key) ?? []),
    )[0];
  }

  #instances(): Map<string, ResourceInstance[]> {
    return (this.#byType ??= managedInstancesByType(this.plan));
  }

  /** The instances of a type, keyed by their direction and by each identity that they refer to. */
  #indexOf(type: string): Map<string, ResourceInstance> {
    return memo(this.#byOwner, type, () => {
      const index = new Map<string, ResourceInstance>();
      for (const instance of this.#instances().get(type) ?? []) {
        for (const identity of ownerIdentitiesIn(instance))
          index.set(`${directionOf(instance)} ${identity}`, instance);
      }
      return index;
    });
  }
}
