// Merges what a stack's manifests say about each Terraform component, with what it inherits.
import type { Span } from "../../source/source-file.ts";
import { memo } from "../../support/memo.ts";
import { opaqueDerived } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { elementsOf, isMapping, type Value } from "../../value/value.ts";
import {
  mergeAll,
  UNREADABLE_VALUES,
  writtenValuesOf,
  type MergeStrategy,
  type WrittenValues,
} from "../written-values.ts";
import {
  hasTemplate,
  isFalseAt,
  mergedMaps,
  textAt,
  textsAt,
  valueAt,
  withFields,
} from "./fields.ts";
import type { Manifest } from "./imports.ts";

const LIST_STRATEGIES = new Map<string | undefined, MergeStrategy>([
  ["append", "appendLists"],
  ["merge", "mergeLists"],
]);
/** Inheritance can double at each level, so it needs a limit. */
const MOST_BASES = 1000;

/** A part of a manifest that may have `vars`, `env`, `settings` and the like. */
interface ManifestSection {
  readonly value: Value;
  readonly manifest: Manifest;
}

export class StackComponents {
  /** By name, what each manifest says. One that could not be read may speak of any component. */
  readonly #parts = new Map<string, ManifestSection[]>();
  readonly #globals: readonly ManifestSection[];
  readonly #mergedGlobals = new Map<string, WrittenValues>();

  /** `settings` are those of atmos.yaml. */
  constructor(
    manifests: readonly Manifest[],
    private readonly settings: Value,
  ) {
    const unread: ManifestSection[] = [];
    for (const manifest of manifests) {
      for (const [name, value] of componentsIn(manifest)) {
        const part = { value, manifest };
        if (name !== undefined) memo(this.#parts, name, () => [...unread]).push(part);
        else for (const parts of [unread, ...this.#parts.values()]) parts.push(part);
      }
    }
    const wholes = manifests.map((manifest) => ({ value: manifest.value, manifest }));
    this.#globals = [...wholes, ...partsAt(wholes, "terraform")];
  }

  /** The components that are neither abstract nor disabled. */
  get planned(): string[] {
    return this.concrete.filter((name) => !isFalseAt(this.metadata(name), "enabled"));
  }

  /** The components that are not abstract. */
  get concrete(): string[] {
    const names = [...this.#parts.keys()];
    return names.filter((name) => textAt(this.#ownMetadata(name), "type") !== "abstract");
  }

  /** Where the component is last written. */
  spanOf(name: string): Span | undefined {
    const part = this.#parts.get(name)?.findLast(({ value }) => value.kind !== "opaque");
    return part && (part.value.origin ?? part.manifest.start);
  }

  /** The name of its folder among the components. */
  folderOf(name: string): string {
    const parents = this.#lineage(name).map((it) => this.#text(it, "component"));
    const inherited = this.#inheritsMetadata ? this.#lineage(name) : [name];
    const named = inherited.map((it) => this.#text(it, "metadata", "component"));
    return (
      named.findLast((it) => it !== undefined) ?? parents.find((it) => it !== undefined) ?? name
    );
  }

  metadata(name: string): Value {
    const lineage = this.#inheritsMetadata ? this.#lineage(name) : [name];
    return mergedMaps(lineage.map((it) => this.#ownMetadata(it)));
  }

  /** The readable parts of a section such as `settings`, merged. It gives no variable a value. */
  readable(name: string | undefined, section: string): Value {
    const own = name === undefined ? [] : this.#layers(name).flat();
    return mergedMaps(partsAt([...this.#globals, ...own], section).map(({ value }) => value));
  }

  /** A section of values, such as `vars`. */
  values(name: string, section: string): WrittenValues {
    const chosen =
      textAt(this.readable(name, "settings"), "list_merge_strategy") ??
      textAt(this.settings, "settings", "list_merge_strategy");
    const strategy = LIST_STRATEGIES.get(chosen) ?? "replaceLists";

    const valuesIn = (parts: readonly ManifestSection[]): WrittenValues =>
      mergeAll(partsAt(parts, section).map(writtenIn), strategy);
    const globals = memo(this.#mergedGlobals, `${section} ${strategy}`, () =>
      valuesIn(this.#globals),
    );
    return mergeAll([globals, ...this.#layers(name).map(valuesIn)], strategy);
  }

  get #inheritsMetadata(): boolean {
    return !isFalseAt(this.settings, "stacks", "inherit", "metadata");
  }

  /** Its bases, itself and its overrides, weakest first. */
  #layers(name: string): (readonly ManifestSection[])[] {
    const manifests = (this.#parts.get(name) ?? []).map(({ manifest }) => manifest);
    const overrides = new Map(
      manifests.flatMap((manifest) =>
        manifest.overrides.map((value) => [value, { value, manifest }]),
      ),
    );
    return [...this.#lineage(name).map((it) => this.#parts.get(it) ?? []), [...overrides.values()]];
  }

  /** The components that one inherits from, each after its own bases, and then itself. */
  #lineage(name: string): string[] {
    const lineage: string[] = [];
    const visit = (component: string, heirs: readonly string[]): void => {
      if (heirs.includes(component) || lineage.length + heirs.length > MOST_BASES) return;
      for (const base of this.#basesOf(component)) visit(base, [...heirs, component]);
      lineage.push(component);
    };
    visit(name, []);
    return lineage;
  }

  #basesOf(name: string): string[] {
    const parent = this.#text(name, "component");
    const last = this.#last(name, "metadata", "inherits");
    const inherits = textsAt(last?.value).map((it) => withFields(it, last?.manifest.context));
    return parent === undefined ? inherits : [parent, ...inherits];
  }

  #ownMetadata(name: string): Value {
    return mergedMaps(partsAt(this.#parts.get(name) ?? [], "metadata").map(({ value }) => value));
  }

  #last(name: string, ...keys: readonly string[]): ManifestSection | undefined {
    const readable = (this.#parts.get(name) ?? []).filter(({ value }) => isMapping(value));
    return partsAt(readable, ...keys).at(-1);
  }

  #text(name: string, ...keys: readonly string[]): string | undefined {
    const last = this.#last(name, ...keys);
    const text = textAt(last?.value);
    return text && withFields(text, last?.manifest.context);
  }
}

/** The name is undefined where a manifest may speak of any component. */
function componentsIn({ value, context }: Manifest): [string | undefined, Value][] {
  const components = valueAt(value, "components", "terraform");
  if (components?.kind === "opaque") return [[undefined, components]];
  if (!components || !isMapping(components)) return [];
  return [...components.entries].map(([written, component]) => {
    const name = withFields(written, context);
    return hasTemplate(name) ? [undefined, opaqueDerived(ANY, name, [])] : [name, component];
  });
}

function partsAt(parts: readonly ManifestSection[], ...keys: readonly string[]): ManifestSection[] {
  return parts.flatMap(({ value, manifest }) => {
    const inner = valueAt(value, ...keys);
    return inner ? [{ value: inner, manifest }] : [];
  });
}

/** Many stacks import one manifest, whose values need be listed only once. */
const writtenBySection = new WeakMap<Value, WrittenValues>();

function writtenIn({ value, manifest }: ManifestSection): WrittenValues {
  return memo(writtenBySection, value, () => {
    if (hasTemplateKey(value)) return UNREADABLE_VALUES;
    const { entries, isIncomplete } = writtenValuesOf(value, manifest.start);
    const known = [...entries].map(
      ([name, entry]) => [name, { ...entry, value: withOpaqueKeys(entry.value) }] as const,
    );
    return { entries: new Map(known), isIncomplete };
  });
}

const hasTemplateKey = (value: Value): boolean =>
  isMapping(value) && [...value.entries.keys()].some(hasTemplate);

/** A value is opaque if a template gives a key anywhere in it. */
function withOpaqueKeys(value: Value): Value {
  const holdsOne = (it: Value): boolean => hasTemplateKey(it) || elementsOf(it).some(holdsOne);
  return holdsOne(value) ? opaqueDerived(ANY, "template", [value]) : value;
}
