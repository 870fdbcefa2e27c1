// Follows a stack's imports, and lists its manifests in the order in which they are merged.
import type { Span } from "../../source/source-file.ts";
import { code } from "../../support/wording.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { isMapping, type Value } from "../../value/value.ts";
import { merged } from "../written-values.ts";
import type { Documents, YamlDocument } from "./documents.ts";
import {
  hasTemplate,
  itemsAt,
  textAt,
  UNRESOLVED_TEMPLATE,
  valueAt,
  withFields,
} from "./fields.ts";
import type { AtmosProject } from "./project.ts";

/** A file that is imported many times counts each time. */
const MOST_IMPORTS = 10_000;

export interface Manifest {
  /** It is opaque for an import that could not be read. */
  readonly value: Value;
  readonly start: Span;
  /** What the import gives to the manifest's templates. */
  readonly context: Value | undefined;
  /** The `overrides` sections that apply to the components written here, weakest first. */
  readonly overrides: readonly Value[];
}

/** What a manifest takes from those above it. */
interface Inherited {
  readonly importers: readonly string[];
  readonly context: Value | undefined;
  /** The importers' own overrides, which outrank those that they import. */
  readonly overrides: readonly Value[];
  readonly importedOverrides: readonly Value[];
}

export class StackImports {
  readonly manifests: Manifest[] = [];
  /** Each file, with the place that first imports it. */
  readonly documents = new Map<YamlDocument, Span>();
  readonly reads = new Set<string>();
  readonly skipped: { span: Span; note: string }[] = [];
  #count = 0;

  constructor(
    private readonly project: AtmosProject,
    private readonly files: Documents,
    stack: YamlDocument,
  ) {
    const nothing = { importers: [], context: undefined, overrides: [], importedOverrides: [] };
    this.#add(stack, stack.start, nothing);
  }

  get isIncomplete(): boolean {
    return this.manifests.some(({ value }) => value.kind === "opaque");
  }

  /** Returns the overrides that the manifest passes on to the imports after it. */
  #add(document: YamlDocument, importedAt: Span, inherited: Inherited): Value[] {
    const { value, start } = document;
    const { path } = start.file;
    this.reads.add(path);
    if (!this.documents.has(document)) this.documents.set(document, importedAt);
    const own = [valueAt(value, "overrides"), valueAt(value, "terraform", "overrides")].filter(
      (section) => section !== undefined && isMapping(section),
    );
    const overrides = [...own, ...inherited.overrides];
    const importers = [...inherited.importers, path];
    const imported: Value[] = [];
    for (const entry of itemsAt(value, "import")) {
      const importedOverrides = [...inherited.importedOverrides, ...imported];
      const context = contextOf(entry, inherited.context);
      imported.push(
        ...this.#import(entry, start, { importers, context, overrides, importedOverrides }),
      );
    }
    const all = [...inherited.importedOverrides, ...imported, ...overrides];
    this.manifests.push({ value, start, context: inherited.context, overrides: all });
    return [...imported, ...own];
  }

  #import(entry: Value, importer: Span, inherited: Inherited): Value[] {
    const span = entry.origin ?? importer;
    const given = withFields(
      textAt(entry) ?? textAt(entry, "path") ?? UNRESOLVED_TEMPLATE,
      inherited.context,
    );
    if (hasTemplate(given)) return this.#unread(span, "its path has a template");
    if (given.includes(":")) return this.#unread(span, "it is not in this repository");
    const { paths, reads } = this.project.resolveImport(given, importer.file.path);
    for (const path of reads) this.reads.add(path);
    const documents = paths.flatMap((path) => this.files.read(path) ?? []);
    const isOptional = valueAt(entry, "skip_if_missing")?.kind === "bool";
    if (documents.length === 0 && !isOptional)
      return this.#unread(span, `no file matches ${code(given)}`);
    this.#count += documents.length;
    if (this.#count > MOST_IMPORTS)
      return this.#unread(span, `the stack has more than ${MOST_IMPORTS} imports`);
    return documents
      .filter(({ start }) => !inherited.importers.includes(start.file.path))
      .flatMap((document) => this.#add(document, span, inherited));
  }

  #unread(span: Span, reason: string): Value[] {
    this.skipped.push({ span, note: `the import is opaque: ${reason}` });
    const value = opaque(ANY, "import");
    this.manifests.push({ value, start: span, context: undefined, overrides: [] });
    return [];
  }
}

/** An importer's context outranks that of the imports under it. */
function contextOf(entry: Value, inherited: Value | undefined): Value | undefined {
  const own = isMapping(entry) ? entry.entries.get("context") : undefined;
  return own && inherited ? merged(own, inherited, "replaceLists") : (own ?? inherited);
}
