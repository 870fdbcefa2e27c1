// The terms in which `missing-moved` speaks of an object whose address changes.
import type { Instance } from "../../eval/resources/expansion.ts";
import type { PlacedBlock } from "../../eval/resources/lookup.ts";
import type { ResourceInstance } from "../../eval/resources/resource-instance.ts";

/** One instance of a resource, or of a call whose module cannot be read. */
export interface PlacedInstance extends PlacedBlock {
  readonly instance: Instance;
  readonly address: string;
}

/** An instance that the plan destroys, and the new one that stands for the same object. */
export interface Rename {
  readonly from: PlacedInstance;
  readonly to: PlacedInstance;
  /** What shows that they are one object. Of a module that cannot be read, only `inputs` can. */
  readonly sharedBy: "name" | "arguments" | "inputs";
  readonly holdsData: boolean;
  readonly isImported: boolean;
  /** The arguments that may change too. Any of them could replace the object despite a move. */
  readonly changed: readonly string[];
  /** Other instances fit as well, or the address inside an unread module is not known. */
  readonly isAmbiguous: boolean;
}

export function placed({ scope, resource, instance, address }: ResourceInstance): PlacedInstance {
  return { scope, block: resource.block, instance, address };
}

/** The module calls that lead to an instance, outermost first, and then the instance itself. */
export function pathTo(end: PlacedInstance): PlacedInstance[] {
  const calls = end.scope.callers.map(({ scope, call, instance }) => ({
    scope,
    block: call.block,
    instance,
    address: scope.prefix + call.address + instance.suffix,
  }));
  return [...calls, end];
}

/** The address of the instance's block, which lacks only the last key. */
export function addressOfBlock({ address, instance }: PlacedInstance): string {
  return address.slice(0, address.length - instance.suffix.length);
}
