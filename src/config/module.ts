// A module: the blocks of one folder's files, indexed by kind and name.
import type { Revision } from "../source/revision.ts";
import { startOf, type SourceFile, type Span } from "../source/source-file.ts";
import type { Attribute, Block, Body } from "../syntax/ast.ts";
import { attributeNamed, literalString, unwrap } from "../syntax/walk.ts";
import { isOverrideFile } from "./file-names.ts";
import { applyOverrides } from "./overrides.ts";

export interface ConfigFile {
  readonly source: SourceFile;
  /** What could be parsed. */
  readonly body: Body;
  /** Where another tool generates it. Its source then has a `remote`, so that no fix edits it. */
  readonly generatedAt?: Span | undefined;
  /** Set if part of the file is missing from `body`. `skipped` is no fault of the author's. */
  readonly problem?: {
    readonly kind: "syntax" | "encoding" | "skipped";
    readonly span: Span;
    readonly message: string;
  };
}

export interface Resource {
  readonly mode: "managed" | "data" | "ephemeral";
  readonly type: string;
  /** As it is referred to: `aws_vpc.main`, `data.aws_ami.base`. */
  readonly address: string;
  readonly block: Block;
}

export interface ModuleCall {
  readonly name: string;
  /** `module.name`. */
  readonly address: string;
  readonly block: Block;
}

/** The arguments of a module call that set no variable. */
export const CALL_ARGUMENTS: ReadonlySet<string> = new Set([
  "source",
  "version",
  "count",
  "for_each",
  "providers",
  "depends_on",
]);

/** Where a module's files are. */
export interface ModulePlace {
  readonly revision: Revision;
  readonly folder: string;
  /** The address of the package, for a remote module. */
  readonly remote?: string;
}

export interface Module extends ModulePlace {
  readonly files: readonly ConfigFile[];
  /** The top-level blocks of all files, with overrides applied. */
  readonly blocks: readonly Block[];
  readonly variables: ReadonlyMap<string, Block>;
  readonly locals: ReadonlyMap<string, Attribute>;
  readonly outputs: ReadonlyMap<string, Block>;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly calls: ReadonlyMap<string, ModuleCall>;
  readonly providers: ReadonlyMap<
    string,
    { readonly source?: string; readonly constraint?: string }
  >;
  readonly requiredVersions: readonly string[];
}

const MODES = new Map<string, Resource["mode"]>([
  ["resource", "managed"],
  ["data", "data"],
  ["ephemeral", "ephemeral"],
]);

export function assembleModule(place: ModulePlace, files: readonly ConfigFile[]): Module {
  const blocksOf = (overriding: boolean): Block[] =>
    files
      .filter((file) => isOverrideFile(file.source.path) === overriding)
      .flatMap((file) => file.body.blocks);
  const blocks = applyOverrides(blocksOf(false), blocksOf(true));
  const ofType = (type: string): Block[] => blocks.filter((block) => block.type === type);
  const byLabel = (type: string): Map<string, Block> =>
    new Map(ofType(type).map((block) => [block.labels[0] ?? "", block]));
  const settings = ofType("terraform");
  const requirements = settings
    .flatMap((block) => block.blocks)
    .filter((block) => block.type === "required_providers");
  return {
    ...place,
    files,
    blocks,
    variables: byLabel("variable"),
    outputs: byLabel("output"),
    locals: new Map(
      ofType("locals")
        .flatMap((block) => block.attributes)
        .map((attribute) => [attribute.name, attribute]),
    ),
    resources: new Map(blocks.flatMap(resourcesIn).map((resource) => [resource.address, resource])),
    calls: new Map(
      [...byLabel("module")].map(([name, block]) => [
        name,
        { name, address: `module.${name}`, block },
      ]),
    ),
    providers: new Map(
      requirements
        .flatMap((block) => block.attributes)
        .map((attribute) => [attribute.name, requirementOf(attribute)]),
    ),
    requiredVersions: requiredVersionsOf(files),
  };
}

/** The constraints of the last override file that has any replace all others. */
function requiredVersionsOf(files: readonly ConfigFile[]): string[] {
  const constraintsIn = ({ body }: ConfigFile): string[] =>
    body.blocks
      .filter(({ type }) => type === "terraform")
      .flatMap((block) => stringAttribute(block, "required_version") ?? []);
  const override = files.findLast(
    (file) => isOverrideFile(file.source.path) && constraintsIn(file).length > 0,
  );
  return override ? constraintsIn(override) : files.flatMap(constraintsIn);
}

function resourcesIn(block: Block): Resource[] {
  const mode = MODES.get(block.type);
  const [type, name] = block.labels;
  if (!mode || type === undefined || name === undefined) return [];
  return [{ mode, type, address: `${mode === "managed" ? "" : `${mode}.`}${type}.${name}`, block }];
}

function requirementOf(attribute: Attribute): { source?: string; constraint?: string } {
  const value = unwrap(attribute.value);
  if (value.kind !== "object") return { constraint: literalString(value) };
  const field = (name: string): string | undefined =>
    literalString(value.entries.find(({ key }) => literalString(key) === name)?.value);
  return { source: field("source"), constraint: field("version") };
}

export function stringAttribute(body: Body, name: string): string | undefined {
  return literalString(attributeNamed(body, name)?.value);
}

/** An argument of the block's `lifecycle`. */
export function lifecycleAttribute(block: Body, name: string): Attribute | undefined {
  const lifecycle = block.blocks.find((inner) => inner.type === "lifecycle");
  return lifecycle && attributeNamed(lifecycle, name);
}

export function headerOf(block: Block): Span {
  return { file: block.file, start: block.start, end: block.headerEnd };
}

/** A file whose content could not be read. It is listed as skipped, with the message. */
export function skippedFile(
  source: SourceFile,
  message: string,
  span = startOf(source),
): ConfigFile {
  return {
    source,
    body: { attributes: [], blocks: [] },
    problem: { kind: "skipped", span, message },
  };
}
