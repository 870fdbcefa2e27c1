import { memo } from "../support/memo.ts";
import type { Block } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import type { Configuration } from "./loader.ts";
import { stringAttribute, type Module, type Resource } from "./module.ts";
import { addressOf, withoutKeys } from "./references.ts";

const verdicts = new WeakMap<Configuration, Map<Block, boolean>>();

/** Terraform never looks into a `provider` block that no resource uses. */
export function isProviderUsed(
  provider: Block,
  module: Module,
  configuration: Configuration,
): boolean {
  const known = memo(verdicts, configuration, () => new Map());
  return memo(known, provider, () => hasUser(provider, module, configuration));
}

function hasUser(provider: Block, module: Module, { targets }: Configuration): boolean {
  const [name = ""] = provider.labels;
  const alias = stringAttribute(provider, "alias");
  const seen = new Set<string>();

  const uses = (user: Module, address: string): boolean => {
    const visit = JSON.stringify([user.remote, user.folder, address]);
    if (seen.has(visit)) return false;
    seen.add(visit);
    if (providersNamedIn(user).has(address)) return true;
    return [...user.calls.values()].some((call) => {
      const target = targets.get(call);
      if (typeof target !== "object") return false;
      return namesInCallee(call.block, address).some((inner) => uses(target, inner));
    });
  };
  return uses(module, alias === undefined ? name : `${name}.${alias}`);
}

const namedByModule = new WeakMap<Module, ReadonlySet<string>>();

function providersNamedIn(module: Module): ReadonlySet<string> {
  return memo(namedByModule, module, () => {
    const addresses = new Set([...module.resources.values()].map(providerAddressOf));
    return new Set([...addresses].map(withoutKeys));
  });
}

/** The configuration that a resource names, such as `aws.standby`, or that its type implies. */
export function providerAddressOf({ block, type }: Resource): string {
  const chosen = attributeNamed(block, "provider");
  return (chosen && addressOf(chosen.value)) ?? type.replace(/_.*/s, "");
}

/** The addresses under which a called module gets a provider configuration of its caller. */
function namesInCallee(call: Block, address: string): string[] {
  const passed = attributeNamed(call, "providers")?.value;
  if (passed?.kind !== "object") return address.includes(".") ? [] : [address];
  return passed.entries
    .filter(({ value }) => withoutKeys(addressOf(value) ?? "") === address)
    .flatMap(({ key }) => addressOf(key) ?? []);
}
