import { providerKey, type Configuration } from "../../config/loader.ts";
import { headerOf, type Resource } from "../../config/module.ts";
import { providerAddressOf } from "../../config/provider-use.ts";
import type { ProviderUse, ResourceSchema } from "../../providers/schema.ts";
import { memo } from "../../support/memo.ts";
import type { Source } from "../../value/cause.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { EPHEMERAL, isConcrete, withMarks, type Value } from "../../value/value.ts";
import { bodyOfInstance, type BodyInstance } from "./body.ts";
import { certainAttribute, certainObject } from "./certain-values.ts";
import { deferralOf } from "./deferral.ts";
import type { Instance } from "./expansion.ts";
import type { PlannedAction } from "../plan.ts";
import { plannedMember, plannedObject, type PlannedBody } from "./planned-values.ts";
import type { Cells, Scope } from "../scope.ts";

interface PlannedResource extends PlannedBody {
  readonly schema: ResourceSchema | undefined;
}

const providers = new WeakMap<Configuration, Map<Resource, ProviderUse>>();

export function providerOf(resource: Resource, scope: Scope): ProviderUse {
  const known = memo(providers, scope.plan.inputs.configuration, () => new Map());
  return memo(known, resource, () => findProvider(resource, scope));
}

function findProvider(resource: Resource, scope: Scope): ProviderUse {
  const [name = ""] = providerAddressOf(resource).split(".");
  const {
    source = name === "terraform" ? "terraform.io/builtin/terraform" : `hashicorp/${name}`,
    constraint,
  } = scope.module.providers.get(name) ?? {};
  const { lockedVersions, root } = scope.plan.inputs.configuration;
  const constraints = new Set(
    [constraint, root.providers.get(name)?.constraint].filter((it) => it !== undefined),
  );
  return {
    source,
    version: lockedVersions.get(providerKey(source)),
    constraint: [...constraints].join(", ") || undefined,
  };
}

export function schemaOf(resource: Resource, scope: Scope): ResourceSchema | undefined {
  const { mode, type } = resource;
  if (mode === "ephemeral") return undefined;
  return scope.plan.inputs.catalog.resource(providerOf(resource, scope), mode, type);
}

/**
 * One instance of a managed resource, a data source or an ephemeral resource, as the plan sees it.
 */
export class ResourceInstance {
  readonly body: BodyInstance;
  readonly #cells: Cells<string> = new Map();
  #action: PlannedAction | undefined;
  #plannedBody: PlannedResource | undefined;

  constructor(
    readonly scope: Scope,
    readonly resource: Resource,
    readonly instance: Instance,
  ) {
    this.body = bodyOfInstance(scope, resource.block, instance, resource.address);
  }

  get address(): string {
    return this.scope.prefix + this.body.name;
  }

  get schema(): ResourceSchema | undefined {
    return this.#planned.schema;
  }

  get #planned(): PlannedResource {
    const { resource, scope, body } = this;
    return (this.#plannedBody ??= {
      owner: this,
      body,
      schema: schemaOf(resource, scope),
      path: "",
    });
  }

  get action(): PlannedAction {
    if (this.#action) return this.#action;
    // Its own arguments decide whether it is replaced, and may lead back here.
    this.#action = "kept";
    return (this.#action = this.scope.plan.inputs.actionOf(this));
  }

  /** For a data source: an unknown if it is read during apply, an opaque value if it may be. */
  get deferral(): Value {
    return this.#cell("!deferral", () => deferralOf(this));
  }

  attribute(name: string): Value {
    if (this.resource.mode === "ephemeral")
      return withMarks(opaque(ANY, `${this.address}.${name}`), EPHEMERAL);
    if (this.#distrustsProvider) return this.#cell(name, () => certainAttribute(this, name));
    return this.#cell(name, () => plannedMember(this.#planned, name));
  }

  whole(): Value {
    if (this.resource.mode === "ephemeral") return opaque(ANY, this.address);
    if (this.#distrustsProvider) return certainObject(this);
    return this.#cell("", () => plannedObject(this.#planned, (name) => this.attribute(name)));
  }

  asSource(kind: Source["kind"], attribute: string): Source {
    const {
      scope,
      resource: { address, block },
    } = this;
    const instance = this.instance.key && isConcrete(this.instance.key) ? this.body.name : address;
    const [target = ""] = (scope.prefix + address).split("[*]");
    return {
      kind,
      span: headerOf(block),
      subject: address,
      attribute,
      module: scope.path,
      target,
      instance,
      isReplaced: this.action === "replaced",
    };
  }

  /** `terraform_data` is part of Terraform itself, and so is the same everywhere. */
  get #distrustsProvider(): boolean {
    const { certainOnly = false, isValidation = false } = this.scope.plan.inputs;
    return isValidation || (certainOnly && this.resource.type !== "terraform_data");
  }

  #cell(name: string, compute: () => Value): Value {
    return this.scope.cell(
      this.#cells,
      name,
      headerOf(this.resource.block),
      `${this.body.name}.${name}`,
      compute,
    );
  }
}
