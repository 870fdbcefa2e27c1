import type { Block } from "../syntax/ast.ts";
import { attributeNamed } from "../syntax/walk.ts";
import type { Configuration } from "./loader.ts";
import { stringAttribute, type Module } from "./module.ts";
import { addressOf, withoutKeys } from "./references.ts";

/** Terraform never looks into a `provider` block that no resource uses. */
export function isProviderUsed(
  provider: Block,
  module: Module,
  { targets }: Configuration,
): boolean {
  const [name = ""] = provider.labels;
  const alias = stringAttribute(provider, "alias");
  const seen = new Set<string>();

  const uses = (user: Module, address: string): boolean => {
    const visit = JSON.stringify([user.remote, user.folder, address]);
    if (seen.has(visit)) return false;
    seen.add(visit);
    if ([...user.resources.values()].some(({ block }) => providerAddress(block) === address))
      return true;
    return [...user.calls.values()].some((call) => {
      const target = targets.get(call);
      if (typeof target !== "object") return false;
      return namesInCallee(call.block, address).some((inner) => uses(target, inner));
    });
  };
  return uses(module, alias === undefined ? name : `${name}.${alias}`);
}

function providerAddress(resource: Block): string | undefined {
  const chosen = attributeNamed(resource, "provider");
  if (!chosen) return resource.labels[0]?.split("_")[0];
  return withoutKeys(addressOf(chosen.value) ?? "");
}

/** The addresses under which a called module gets a provider configuration of its caller. */
function namesInCallee(call: Block, address: string): string[] {
  const passed = attributeNamed(call, "providers")?.value;
  if (passed?.kind !== "object") return address.includes(".") ? [] : [address];
  return passed.entries
    .filter(({ value }) => withoutKeys(addressOf(value) ?? "") === address)
    .flatMap(({ key }) => addressOf(key) ?? []);
}
