import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  UNREADABLE_VALUES,
  layerOfEnvironment,
  layerOfValues,
  mergeAll,
  merged,
  require_posix,
  writtenValuesOf
} from "./chunk-KVYZUDQ7.js";
import "./chunk-OGEFBZSD.js";
import {
  ANY,
  LimitExceeded,
  ParseError,
  SourceFile,
  UnreadableFile,
  __toESM,
  autoLoadedIn,
  code,
  dataValue,
  elementsOf,
  isConfigFile,
  isMapping,
  isSequence,
  isWithin,
  layerOf,
  literal,
  literalString,
  memo,
  normalised,
  numberLiteral,
  object,
  opaque,
  opaqueCall,
  opaqueDerived,
  readVariableFiles,
  requireLibrary,
  resolvePath,
  skippedFile,
  startOf,
  string,
  textOf,
  tuple,
  writtenAs
} from "./chunk-FAWV5GVS.js";

// src/deployments/atmos/finder.ts
import { posix as posix3 } from "node:path";

// src/deployments/atmos/fields.ts
var UNRESOLVED_TEMPLATE = "{{";
var hasTemplate = (text) => text.includes("{{");
function valueAt(top, ...keys) {
  let value = top;
  for (const key of keys) {
    if (!value || value.kind === "opaque") return value;
    value = isMapping(value) ? value.entries.get(key) : void 0;
  }
  return value;
}
function textAt(top, ...keys) {
  const value = valueAt(top, ...keys);
  if (value?.kind === "string" || value?.kind === "number") return String(value.value);
  const operation = value?.kind === "opaque" ? value.operation : void 0;
  const isTemplate = operation?.kind === "call" && operation.name === "template";
  return isTemplate ? textAt(operation.args[0]) : void 0;
}
function itemsAt(top, ...keys) {
  const value = valueAt(top, ...keys);
  return value && isSequence(value) ? value.items : [];
}
function textsAt(top, ...keys) {
  return itemsAt(top, ...keys).flatMap((item) => textAt(item) ?? []);
}
function isFalseAt(top, ...keys) {
  const value = valueAt(top, ...keys);
  return value?.kind === "bool" && !value.value;
}
function withFields(text, fields) {
  return text.replace(/\{\{-?\s*\.([\w.]+)\s*-?\}\}/g, (action, path) => {
    return textAt(fields, ...path.split(".")) ?? action;
  });
}
function mergedMaps(values) {
  return values.filter(isMapping).reduce((all, value) => merged(all, value, "replaceLists"), object(/* @__PURE__ */ new Map()));
}

// src/deployments/atmos/components.ts
var LIST_STRATEGIES = /* @__PURE__ */ new Map([
  ["append", "appendLists"],
  ["merge", "mergeLists"]
]);
var MOST_BASES = 1e3;
var StackComponents = class {
  /** `settings` are those of atmos.yaml. */
  constructor(manifests, settings) {
    this.settings = settings;
    const unread = [];
    for (const manifest of manifests) {
      for (const [name, value] of componentsIn(manifest)) {
        const part = { value, manifest };
        if (name !== void 0) memo(this.#parts, name, () => [...unread]).push(part);
        else for (const parts of [unread, ...this.#parts.values()]) parts.push(part);
      }
    }
    const wholes = manifests.map((manifest) => ({ value: manifest.value, manifest }));
    this.#globals = [...wholes, ...partsAt(wholes, "terraform")];
  }
  settings;
  /** By name, what each manifest says. One that could not be read may speak of any component. */
  #parts = /* @__PURE__ */ new Map();
  #globals;
  #mergedGlobals = /* @__PURE__ */ new Map();
  /** The components that are neither abstract nor disabled. */
  get planned() {
    return this.concrete.filter((name) => !isFalseAt(this.metadata(name), "enabled"));
  }
  /** The components that are not abstract. */
  get concrete() {
    const names = [...this.#parts.keys()];
    return names.filter((name) => textAt(this.#ownMetadata(name), "type") !== "abstract");
  }
  /** Where the component is last written. */
  spanOf(name) {
    const part = this.#parts.get(name)?.findLast(({ value }) => value.kind !== "opaque");
    return part && (part.value.origin ?? part.manifest.start);
  }
  /** The name of its folder among the components. */
  folderOf(name) {
    const parents = this.#lineage(name).map((it) => this.#text(it, "component"));
    const inherited = this.#inheritsMetadata ? this.#lineage(name) : [name];
    const named = inherited.map((it) => this.#text(it, "metadata", "component"));
    return named.findLast((it) => it !== void 0) ?? parents.find((it) => it !== void 0) ?? name;
  }
  metadata(name) {
    const lineage = this.#inheritsMetadata ? this.#lineage(name) : [name];
    return mergedMaps(lineage.map((it) => this.#ownMetadata(it)));
  }
  /** The readable parts of a section such as `settings`, merged. It gives no variable a value. */
  readable(name, section) {
    const own = name === void 0 ? [] : this.#layers(name).flat();
    return mergedMaps(partsAt([...this.#globals, ...own], section).map(({ value }) => value));
  }
  /** A section of values, such as `vars`. */
  values(name, section) {
    const chosen = textAt(this.readable(name, "settings"), "list_merge_strategy") ?? textAt(this.settings, "settings", "list_merge_strategy");
    const strategy = LIST_STRATEGIES.get(chosen) ?? "replaceLists";
    const valuesIn = (parts) => mergeAll(partsAt(parts, section).map(writtenIn), strategy);
    const globals = memo(
      this.#mergedGlobals,
      `${section} ${strategy}`,
      () => valuesIn(this.#globals)
    );
    return mergeAll([globals, ...this.#layers(name).map(valuesIn)], strategy);
  }
  get #inheritsMetadata() {
    return !isFalseAt(this.settings, "stacks", "inherit", "metadata");
  }
  /** Its bases, itself and its overrides, weakest first. */
  #layers(name) {
    const manifests = (this.#parts.get(name) ?? []).map(({ manifest }) => manifest);
    const overrides = new Map(
      manifests.flatMap(
        (manifest) => manifest.overrides.map((value) => [value, { value, manifest }])
      )
    );
    return [...this.#lineage(name).map((it) => this.#parts.get(it) ?? []), [...overrides.values()]];
  }
  /** The components that one inherits from, each after its own bases, and then itself. */
  #lineage(name) {
    const lineage = [];
    const visit = (component, heirs) => {
      if (heirs.includes(component) || lineage.length + heirs.length > MOST_BASES) return;
      for (const base of this.#basesOf(component)) visit(base, [...heirs, component]);
      lineage.push(component);
    };
    visit(name, []);
    return lineage;
  }
  #basesOf(name) {
    const parent = this.#text(name, "component");
    const last = this.#last(name, "metadata", "inherits");
    const inherits = textsAt(last?.value).map((it) => withFields(it, last?.manifest.context));
    return parent === void 0 ? inherits : [parent, ...inherits];
  }
  #ownMetadata(name) {
    return mergedMaps(partsAt(this.#parts.get(name) ?? [], "metadata").map(({ value }) => value));
  }
  #last(name, ...keys) {
    const readable = (this.#parts.get(name) ?? []).filter(({ value }) => isMapping(value));
    return partsAt(readable, ...keys).at(-1);
  }
  #text(name, ...keys) {
    const last = this.#last(name, ...keys);
    const text = textAt(last?.value);
    return text && withFields(text, last?.manifest.context);
  }
};
function componentsIn({ value, context }) {
  const components = valueAt(value, "components", "terraform");
  if (components?.kind === "opaque") return [[void 0, components]];
  if (!components || !isMapping(components)) return [];
  return [...components.entries].map(([written, component]) => {
    const name = withFields(written, context);
    return hasTemplate(name) ? [void 0, opaqueDerived(ANY, name, [])] : [name, component];
  });
}
function partsAt(parts, ...keys) {
  return parts.flatMap(({ value, manifest }) => {
    const inner = valueAt(value, ...keys);
    return inner ? [{ value: inner, manifest }] : [];
  });
}
var writtenBySection = /* @__PURE__ */ new WeakMap();
function writtenIn({ value, manifest }) {
  return memo(writtenBySection, value, () => {
    if (hasTemplateKey(value)) return UNREADABLE_VALUES;
    const { entries, isIncomplete } = writtenValuesOf(value, manifest.start);
    const known = [...entries].map(
      ([name, entry]) => [name, { ...entry, value: withOpaqueKeys(entry.value) }]
    );
    return { entries: new Map(known), isIncomplete };
  });
}
var hasTemplateKey = (value) => isMapping(value) && [...value.entries.keys()].some(hasTemplate);
function withOpaqueKeys(value) {
  const holdsOne = (it) => hasTemplateKey(it) || elementsOf(it).some(holdsOne);
  return holdsOne(value) ? opaqueDerived(ANY, "template", [value]) : value;
}

// src/deployments/atmos/yaml-tree.ts
var { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = requireLibrary(
  "yaml"
);
var TEMPLATE_ACTION = /\{\{.*?\}\}/g;
var MASK = "\uE000";
function parseAtmosYaml(file) {
  const masked = file.text.replace(TEMPLATE_ACTION, (action) => MASK.repeat(action.length));
  const { errors, contents } = parseDocument(masked, { uniqueKeys: false, prettyErrors: false });
  const problem = errors.find(({ code: code2 }) => code2 !== "MULTIPLE_DOCS");
  if (problem) {
    const [start, end] = problem.pos;
    throw new ParseError({ file, start, end }, problem.message);
  }
  return new TreeBuilder(file).node(contents, startOf(file));
}
var TreeBuilder = class {
  constructor(file) {
    this.file = file;
  }
  file;
  #anchors = /* @__PURE__ */ new Map();
  /** `parent` stands in for the span of a node that is left out. */
  node(node, parent) {
    if (!isNode(node) || !node.range) return literal(parent, null);
    const [start, end] = node.range;
    const span = { file: this.file, start, end: this.#withoutTrailingSpace(start, end) };
    if (isAlias(node)) {
      const anchored = this.#anchors.get(node.source);
      if (!anchored) throw new ParseError(span, "An alias must come after its anchor's value.");
      return anchored;
    }
    const expression = this.#content(node, span);
    if (node.anchor) this.#anchors.set(node.anchor, expression);
    return expression;
  }
  #withoutTrailingSpace(start, end) {
    return start + this.file.text.slice(start, end).trimEnd().length;
  }
  #content(node, span) {
    if (node.tag?.startsWith("!")) return call(node.tag, textOf(span), span);
    if (isSeq(node))
      return { kind: "tuple", ...span, items: node.items.map((item) => this.node(item, span)) };
    if (isMap(node)) return { kind: "object", ...span, entries: this.#entries(node, span) };
    return isScalar(node) ? scalar(node, span) : literal(span, null);
  }
  #entries({ items }, parent) {
    const written = items.map((pair) => {
      const key = this.node(pair.key, parent);
      const value = this.node(pair.value, key);
      const end = (isNode(pair.value) ? pair.value.range?.[1] : void 0) ?? key.end;
      const { file, start } = key;
      return { file, start, end: this.#withoutTrailingSpace(start, end), key, value };
    });
    const isMerge = ({ key }) => literalString(key) === "<<";
    const own = written.filter((entry) => !isMerge(entry));
    const names = new Set(own.map(({ key }) => literalString(key)));
    const merged2 = [];
    for (const entry of written.filter(isMerge).flatMap(entriesToMerge)) {
      if (!names.has(literalString(entry.key))) merged2.push(entry);
      names.add(literalString(entry.key));
    }
    return [...merged2, ...own];
  }
};
function entriesToMerge(merge) {
  const mappings = merge.value.kind === "tuple" ? merge.value.items : [merge.value];
  return mappings.flatMap((mapping) => {
    if (mapping.kind !== "object") throw new ParseError(merge, "Only mappings can be merged.");
    return mapping.entries;
  });
}
function scalar({ value, source = "" }, span) {
  if (typeof value === "string") {
    if (!value.includes(MASK)) return literal(span, normalised(value));
    return call("template", textOf(span).replace(/^(["'])(.*)\1$/s, "$2"), span);
  }
  if (/^0[0-7]+$/.test(source)) return literal(span, parseInt(source, 8));
  if (typeof value === "number")
    return /^\d+$/.test(source) ? numberLiteral(span, source) : literal(span, value);
  return literal(span, typeof value === "boolean" ? value : null);
}
function call(name, text, span) {
  return { kind: "call", ...span, name, args: [literal(span, text)], spread: false };
}

// src/deployments/atmos/documents.ts
var Documents = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  #documents = /* @__PURE__ */ new Map();
  /** Undefined if there is no such file. */
  read(path) {
    return memo(this.#documents, path, () => this.#parse(path));
  }
  #parse(path) {
    const { data, revision } = this.reader;
    let source;
    try {
      source = data.file(revision, path, void 0);
      if (!source) return void 0;
      const tree = parseAtmosYaml(source);
      const value = valueOf(tree, /* @__PURE__ */ new Map());
      return {
        file: { source, body: { attributes: [], blocks: [] } },
        tree,
        value,
        start: startOf(source)
      };
    } catch (error) {
      return unreadable(source ?? new SourceFile(path, ""), error);
    }
  }
};
function unreadable(source, error) {
  const isExpected = [ParseError, UnreadableFile, LimitExceeded, RangeError].some(
    (kind) => error instanceof kind
  );
  if (!isExpected) throw error;
  const file = error instanceof ParseError ? skippedFile(
    source,
    "this is not YAML, or only becomes YAML once it is rendered",
    error.span
  ) : skippedFile(source, error.message);
  return { file, tree: void 0, value: opaque(ANY, source.path), start: startOf(source) };
}
function valueOf(node, known) {
  if (node.kind === "call")
    return writtenAs(opaqueCall(ANY, node.name, node.args.map(dataValue)), node);
  if (node.kind === "tuple") {
    return memo(known, node, () => {
      const items = node.items.map((item) => valueOf(item, known));
      return tuple(items, node);
    });
  }
  if (node.kind !== "object") return dataValue(node);
  return memo(known, node, () => {
    const entries = node.entries.map(
      ({ key, value }) => [keyText(key), valueOf(value, known)]
    );
    return object(new Map(entries), node);
  });
}
function keyText(key) {
  return literalString(key.kind === "call" ? key.args[0] : key) ?? textOf(key);
}

// src/deployments/atmos/imports.ts
var MOST_IMPORTS = 1e4;
var StackImports = class {
  constructor(project, files, stack) {
    this.project = project;
    this.files = files;
    const nothing = { importers: [], context: void 0, overrides: [], importedOverrides: [] };
    this.#add(stack, stack.start, nothing);
  }
  project;
  files;
  manifests = [];
  /** Each file, with the place that first imports it. */
  documents = /* @__PURE__ */ new Map();
  reads = /* @__PURE__ */ new Set();
  skipped = [];
  #count = 0;
  get isIncomplete() {
    return this.manifests.some(({ value }) => value.kind === "opaque");
  }
  /** Returns the overrides that the manifest passes on to the imports after it. */
  #add(document, importedAt, inherited) {
    const { value, start } = document;
    const { path } = start.file;
    this.reads.add(path);
    if (!this.documents.has(document)) this.documents.set(document, importedAt);
    const own = [valueAt(value, "overrides"), valueAt(value, "terraform", "overrides")].filter(
      (section) => section !== void 0 && isMapping(section)
    );
    const overrides = [...own, ...inherited.overrides];
    const importers = [...inherited.importers, path];
    const imported = [];
    for (const entry of itemsAt(value, "import")) {
      const importedOverrides = [...inherited.importedOverrides, ...imported];
      const context = contextOf(entry, inherited.context);
      imported.push(
        ...this.#import(entry, start, { importers, context, overrides, importedOverrides })
      );
    }
    const all = [...inherited.importedOverrides, ...imported, ...overrides];
    this.manifests.push({ value, start, context: inherited.context, overrides: all });
    return [...imported, ...own];
  }
  #import(entry, importer, inherited) {
    const span = entry.origin ?? importer;
    const given = withFields(
      textAt(entry) ?? textAt(entry, "path") ?? UNRESOLVED_TEMPLATE,
      inherited.context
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
    return documents.filter(({ start }) => !inherited.importers.includes(start.file.path)).flatMap((document) => this.#add(document, span, inherited));
  }
  #unread(span, reason) {
    this.skipped.push({ span, note: `the import is opaque: ${reason}` });
    const value = opaque(ANY, "import");
    this.manifests.push({ value, start: span, context: void 0, overrides: [] });
    return [];
  }
};
function contextOf(entry, inherited) {
  const own = isMapping(entry) ? entry.entries.get("context") : void 0;
  return own && inherited ? merged(own, inherited, "replaceLists") : own ?? inherited;
}

// src/deployments/atmos/project.ts
var import_posix = __toESM(require_posix(), 1);
import { posix } from "node:path";
var EXTENSIONS = [".yaml", ".yml", ".yaml.tmpl", ".yml.tmpl"];
var MOST_STARS = 6;
var isManifestName = (path) => EXTENSIONS.some((it) => path.endsWith(it));
function matcherOf(patterns) {
  const globs = patterns.filter((pattern) => pattern !== "" && pattern.split(/\*+/).length <= MOST_STARS + 1).flatMap((pattern) => [pattern, ...EXTENSIONS.map((extension) => pattern + extension)]);
  const matches = (0, import_posix.default)(globs, { dot: true, noextglob: true, nonegate: true });
  return (path) => matches(path);
}
var AtmosProject = class {
  /** The file, and those that add to it. */
  documents;
  settings;
  baseFolder;
  stacksFolder;
  componentsFolder;
  /** Every YAML file in the stacks' folder, but workflows and schemas. */
  manifests;
  #present;
  #matches = /* @__PURE__ */ new Map();
  constructor(path, { files }, documents) {
    const folder = posix.dirname(path);
    const imports = textsAt(documents.read(path)?.value, "import");
    const isAdded = matcherOf(
      ["atmos.d/**/*", ".atmos.d/**/*", ...imports].map((it) => posix.join(folder, it))
    );
    const added = files.filter((file) => isManifestName(file) && isAdded(file));
    this.documents = [...added, path].flatMap((file) => documents.read(file) ?? []);
    const readable = this.documents.filter(({ tree }) => tree?.kind === "object");
    this.settings = mergedMaps(readable.map(({ value }) => value));
    const stacks = textAt(this.settings, "stacks", "base_path") ?? "stacks";
    this.baseFolder = baseFolderOf(folder, textAt(this.settings, "base_path") ?? "", stacks, files);
    this.stacksFolder = this.#inBase(stacks);
    const components = textAt(this.settings, "components", "terraform", "base_path");
    this.componentsFolder = this.#inBase(components ?? "components/terraform");
    const workflows = textAt(this.settings, "workflows", "base_path") ?? "stacks/workflows";
    const others = [this.#inBase(workflows), posix.join(this.stacksFolder, "schemas")];
    const isOther = (file) => others.some((other) => !isWithin(this.stacksFolder, other) && isWithin(file, other));
    this.manifests = files.filter(
      (file) => isManifestName(file) && isWithin(file, this.stacksFolder) && !isOther(file)
    );
    this.#present = new Set(this.manifests);
  }
  /** The manifests that are stacks. The others are only imported. */
  topLevelStacks() {
    const patterns = (name) => textsAt(this.settings, "stacks", name).map((pattern) => posix.normalize(pattern));
    const isIncluded = matcherOf(patterns("included_paths"));
    const isExcluded = matcherOf(patterns("excluded_paths"));
    return this.manifests.filter((path) => {
      const name = posix.relative(this.stacksFolder, path);
      return isIncluded(name) && !isExcluded(name) && !name.endsWith(".tmpl");
    });
  }
  has(manifest) {
    return this.#present.has(manifest);
  }
  /** The manifests that an import names, and the paths looked for, as in `Declared.reads`. */
  resolveImport(given, importer) {
    const isRelative = /^\.\.?\//.test(given);
    const path = resolvePath(isRelative ? posix.dirname(importer) : this.stacksFolder, given);
    if (path === void 0) return { paths: [], reads: [] };
    const { base, isGlob } = import_posix.default.scan(path);
    if (isGlob) {
      const paths = memo(this.#matches, path, () => this.manifests.filter(matcherOf([path])));
      return { paths, reads: [`${base || "."}/`] };
    }
    const reads = isManifestName(path) ? [path, `${path}.tmpl`] : EXTENSIONS.map((it) => path + it);
    const found = reads.find((it) => this.has(it)) ?? reads[0];
    return { paths: found === void 0 ? [] : [found], reads };
  }
  #inBase(path) {
    return resolvePath(this.baseFolder, path)?.replace(/\/$/, "") ?? this.baseFolder;
  }
};
function baseFolderOf(folder, basePath, stacks, files) {
  const candidates = [folder, "."].flatMap((start) => resolvePath(start, basePath) ?? []);
  const holdsStacks = (base) => {
    const stacksFolder = posix.join(base, stacks).replace(/\/$/, "");
    return files.some((file) => isWithin(file, stacksFolder));
  };
  return candidates.find(holdsStacks) ?? candidates[0] ?? folder;
}

// src/deployments/atmos/stack-names.ts
function stackName(naming, component) {
  const { settings, components, stated, path } = naming;
  if (stated) return stated;
  const vars = components.readable(component, "vars");
  const template = textAt(settings, "stacks", "name_template");
  if (template) {
    const sections = ["settings", "providers", "env"].map(
      (section) => [section, components.readable(component, section)]
    );
    return withFields(template, object(new Map([["vars", vars], ...sections])));
  }
  const pattern = textAt(settings, "stacks", "name_pattern");
  if (!pattern) return path;
  const tokens = [...pattern.matchAll(/\{(\w+)\}/g)].map(([, token = ""]) => textAt(vars, token));
  return tokens.includes(void 0) ? void 0 : tokens.join("-");
}
function workspaceOf(naming, stack, component) {
  const name = workspaceName(naming, stack, component);
  if (name === void 0 || hasTemplate(name)) return void 0;
  return { name: name.replaceAll("/", "-"), evidence: "stated" };
}
function workspaceName({ settings, components }, stack, component) {
  if (isFalseAt(settings, "components", "terraform", "workspaces_enabled")) return "default";
  const metadata = components.metadata(component);
  const isComputed = ["template", "pattern"].some(
    (it) => textAt(metadata, `terraform_workspace_${it}`)
  );
  if (isComputed) return void 0;
  const byDefault = components.folderOf(component) === component ? stack : `${stack}-${component}`;
  return textAt(metadata, "terraform_workspace") ?? byDefault;
}

// src/deployments/atmos/vendoring.ts
import { posix as posix2 } from "node:path";
var Vendoring = class {
  constructor(project, documents, revision, reads) {
    this.project = project;
    this.documents = documents;
    this.revision = revision;
    this.reads = reads;
  }
  project;
  documents;
  revision;
  reads;
  /** `ownSource` is the component's `source` section, and `span` is the component's place. */
  rootOf(folder, ownSource, span) {
    this.reads.add(`${folder}/`);
    if (this.#hasConfiguration(folder)) return { root: folder };
    const own = { entry: ownSource, folder: this.project.baseFolder };
    const sources = [own, this.#inComponentManifest(folder), ...this.#inVendorManifests(folder)];
    for (const source of sources) {
      const address = addressOf(source.entry);
      if (address === void 0) continue;
      const local = resolvePath(source.folder, address.replace(/^file:\/\//, ""));
      if (local !== void 0 && this.#hasConfiguration(local))
        return { root: local, copiedFolder: { revision: this.revision, folder } };
      return { root: folder, externalModule: { source: address, span } };
    }
    return { root: folder, externalModule: { source: void 0, span } };
  }
  #hasConfiguration(folder) {
    return this.revision.list(folder).some(({ name }) => isConfigFile(name));
  }
  #read(path) {
    if (path === void 0) return void 0;
    this.reads.add(path);
    return this.documents.read(path)?.value;
  }
  #inComponentManifest(folder) {
    const manifest = this.#read(posix2.join(folder, "component.yaml"));
    return { entry: valueAt(manifest, "spec", "source") ?? object(/* @__PURE__ */ new Map()), folder };
  }
  #inVendorManifests(target) {
    const { baseFolder, settings } = this.project;
    const first = textAt(settings, "vendor", "base_path") ?? "vendor.yaml";
    const names = /* @__PURE__ */ new Set([first]);
    const sources = [];
    for (const name of names) {
      const file = /\.ya?ml$/.test(name) ? name : `${name}.yaml`;
      const spec = valueAt(this.#read(resolvePath(baseFolder, file)), "spec");
      for (const imported of itemsAt(spec, "imports")) names.add(textAt(imported) ?? first);
      const hasTarget = (entry) => itemsAt(entry, "targets").some((it) => {
        const path = rendered(textAt(it) ?? textAt(it, "path") ?? "", entry);
        return resolvePath(baseFolder, path)?.replace(/\/$/, "") === target;
      });
      for (const entry of itemsAt(spec, "sources").filter(hasTarget))
        sources.push({ entry, folder: baseFolder });
    }
    return sources;
  }
};
function addressOf(entry) {
  const written = textAt(entry, "uri") ?? textAt(entry, "source");
  const address = written && rendered(written, entry);
  if (address === void 0 || hasTemplate(address)) return void 0;
  const version = textAt(entry, "version");
  const lacksRef = version !== void 0 && address === written && address.includes("//");
  return lacksRef && !address.includes("?") ? `${address}?ref=${version}` : address;
}
function rendered(text, entry) {
  const fields = /* @__PURE__ */ new Map([
    ["Version", string(textAt(entry, "version") ?? "")],
    ["Component", string(textAt(entry, "component") ?? "")]
  ]);
  return withFields(text, object(fields));
}

// src/deployments/atmos/finder.ts
var NOTHING = { deployments: [], reads: /* @__PURE__ */ new Set() };
var AtmosFinder = class {
  /** `settingsFiles` are the repository's atmos.yaml files. */
  constructor(repository, settingsFiles) {
    this.repository = repository;
    this.#documents = new Documents(repository.reader);
    this.#projects = settingsFiles.map(
      (path) => new AtmosProject(path, repository, this.#documents)
    );
    for (const project of this.#projects) {
      repository.reader.revision.prefetch(project.manifests);
      for (const stack of project.topLevelStacks())
        if (!this.#projectOf.has(stack)) this.#projectOf.set(stack, project);
    }
    this.entries = [...this.#projectOf.keys()];
  }
  repository;
  entries;
  #documents;
  #projects;
  #projectOf = /* @__PURE__ */ new Map();
  /** A manifest that is only about Helmfile or workflows has no bearing on Terraform. */
  owns(path) {
    if (!this.#projects.some((project) => project.has(path))) return false;
    const value = this.#documents.read(path)?.value;
    const sections = ["import", "vars", "terraform", "overrides", "components.terraform"];
    return sections.some((section) => valueAt(value, ...section.split(".")) !== void 0);
  }
  async read(entry) {
    const project = this.#projectOf.get(entry);
    const document = this.#documents.read(entry);
    if (!project || !document) return NOTHING;
    const imports = new StackImports(project, this.#documents, document);
    for (const { start } of project.documents) imports.reads.add(start.file.path);
    const { settings } = project;
    const components = new StackComponents(imports.manifests, settings);
    const path = posix3.relative(project.stacksFolder, entry).replace(/\.ya?ml$/, "");
    const naming = { settings, components, path, stated: textAt(document.value, "name") };
    const deployments = [];
    for (const component of components.planned) {
      const deployment = await this.#deploymentOf(component, { entry, project, imports, naming });
      if (deployment) deployments.push(deployment);
    }
    const name = stackName(naming);
    const isStack = deployments.length > 0 || name !== void 0 && !hasTemplate(name);
    return isStack && document.tree ? { deployments, reads: imports.reads } : NOTHING;
  }
  async #deploymentOf(component, stack) {
    const { entry, project, imports, naming } = stack;
    const { components } = naming;
    const { reader } = this.repository;
    const name = stackName(naming, component) ?? (imports.isIncomplete ? UNRESOLVED_TEMPLATE : void 0);
    const folder = resolvePath(project.componentsFolder, components.folderOf(component));
    const span = components.spanOf(component);
    if (name === void 0 || folder === void 0 || !span) return void 0;
    const vendoring = new Vendoring(project, this.#documents, reader.revision, imports.reads);
    const place = vendoring.rootOf(folder, components.readable(component, "source"), span);
    const autoLoaded = await readVariableFiles(reader, autoLoadedIn(reader.revision, place.root));
    for (const { source } of autoLoaded) imports.reads.add(source.path);
    const documents = [...imports.documents];
    return {
      ...place,
      name: `${hasTemplate(name) ? naming.path : name}/${component}`,
      source: "atmos",
      definedIn: [entry],
      workspace: workspaceOf(naming, name, component),
      layers: [
        layerOfEnvironment(components.values(component, "env")),
        ...autoLoaded.map(layerOf),
        layerOfValues(components.values(component, "vars"), "value")
      ],
      inputFiles: [...documents.map(([{ file }]) => file), ...autoLoaded],
      decoded: documents.flatMap(
        ([{ tree }, call2]) => tree ? [{ tree, call: call2, template: void 0 }] : []
      ),
      skipped: imports.skipped
    };
  }
};
export {
  AtmosFinder
};
