// Finds the `provider` block that a resource is managed through, across module calls.
import { providerAddressOf } from "../../config/provider-use.ts";
import { stringAttribute, type Resource } from "../../config/module.ts";
import { addressOf } from "../../config/references.ts";
import { memo } from "../../support/memo.ts";
import type { Block } from "../../syntax/ast.ts";
import { attributeNamed, unwrap } from "../../syntax/walk.ts";
import type { Caller, Scope } from "../scope.ts";
import { BodyInstance } from "./body.ts";

export interface ProviderConfiguration {
  /** Its name in the module that holds it, such as `aws` or `aws.standby`. */
  readonly address: string;
  /** Undefined if the repository sets nothing for it, so the environment or a caller does. */
  readonly body: BodyInstance | undefined;
}

const configurations = new WeakMap<Scope, Map<string, ProviderConfiguration | undefined>>();

/** Undefined if the resource picks one instance of a provider that has a `for_each`. */
export function providerConfigurationOf(
  resource: Resource,
  scope: Scope,
): ProviderConfiguration | undefined {
  return configurationAt(providerAddressOf(resource), scope);
}

function configurationAt(address: string, scope: Scope): ProviderConfiguration | undefined {
  const known = memo(configurations, scope, () => new Map());
  return memo(known, address, () => resolve(address, scope));
}

function resolve(address: string, scope: Scope): ProviderConfiguration | undefined {
  if (address.includes("[")) return undefined;
  const block = scope.module.blocks.find((it) => configures(it, address));
  if (block) {
    const body = new BodyInstance(block, scope.context, `provider.${address}`);
    return { address, body };
  }
  if (!scope.caller) return { address, body: undefined };
  return configurationAt(addressInCaller(address, scope.caller), scope.caller.scope);
}

function configures(block: Block, address: string): boolean {
  if (block.type !== "provider") return false;
  // A block with only an alias declares a configuration that the caller passes in.
  const isEmpty = block.attributes.every(({ name }) => name === "alias");
  if (isEmpty && block.blocks.length === 0) return false;
  const alias = stringAttribute(block, "alias");
  const [name] = block.labels;
  return address === (alias === undefined ? name : `${name ?? ""}.${alias}`);
}

/** A configuration that the call does not pass is inherited under its own name. */
function addressInCaller(address: string, { call }: Caller): string {
  const written = attributeNamed(call.block, "providers");
  const providers = written && unwrap(written.value);
  if (providers?.kind !== "object") return address;
  const entry = providers.entries.find(({ key }) => addressOf(key) === address);
  return (entry && addressOf(entry.value)) ?? address;
}
