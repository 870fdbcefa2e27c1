// The names that a Terragrunt file can refer to, and a configuration as other files see it.
import { posix } from "node:path";
import { memo } from "../../support/memo.ts";
import type { Block } from "../../syntax/ast.ts";
import { opaque } from "../../value/opaque.ts";
import { ANY } from "../../value/type.ts";
import { error, knownString, type Value } from "../../value/value.ts";
import { merged, type WrittenValues } from "../written-values.ts";
import { blocksIn, isTrue, lastByLabel, type Config, type Include } from "./config.ts";
import { isStackFile, VALUES_FILE } from "./file-names.ts";
import type { FileScope, Section } from "./file-scope.ts";
import { inputsOf, inputsOfFile, inputsValue } from "./inputs.ts";
import { namespaceOf, type NamespaceMember, type Namespace } from "./namespace.ts";

export function namesIn(file: FileScope, config: Config): Namespace {
  const fromConfig = (read: () => NamespaceMember) => (): NamespaceMember => {
    config.evaluation.current.dependsOnConfig = true;
    return read();
  };
  const locals = localsOf(file);
  const names = new Map<string, () => NamespaceMember>([
    ["local", () => locals],
    ["include", fromConfig(() => exposedIncludes(config))],
    ["dependency", fromConfig(() => dependenciesOf(config))],
    ["feature", fromConfig(() => featuresOf(file, config))],
    ["values", () => valuesFor(file, config)],
  ]);
  // In a stack these serve `autoinclude` blocks, to reach the outputs of other units.
  if (isStackFile(file.path))
    for (const name of ["unit", "stack", "dependency"]) names.set(name, () => opaque(ANY, name));
  return names;
}

function localsOf(file: FileScope): NamespaceMember {
  const { locals, file: parsed } = file;
  if (parsed.problem && locals.length === 0) return opaque(ANY, `locals of ${parsed.source.path}`);
  return file.argumentsOf(locals);
}

function exposedIncludes(config: Config): NamespaceMember {
  const exposed = config.includes.filter(({ isExposed }) => isExposed);
  const read = ({ name, scope }: Include): NamespaceMember => {
    if (!scope) return opaque(ANY, `include.${name}`);
    const sections = [{ scope, body: scope.file.body }];
    return membersOf(scope, sections, config, () => inputsOfFile(scope, config.evaluation));
  };
  const [first] = exposed;
  if (first?.name === "" && config.includes.length === 1) return read(first);
  return namespaceOf(
    exposed.map((include) => [include.name, include]),
    read,
  );
}

/** What `read_terragrunt_config` gives. */
export function configMembers(config: Config): Namespace {
  return membersOf(config.own, config.sections, config, () => inputsOf(config));
}

function membersOf(
  file: FileScope,
  sections: readonly Section[],
  config: Config,
  inputs: () => WrittenValues,
): Namespace {
  const members = new Map(
    sections.flatMap(({ scope, body }) => [...scope.argumentsOf(body.attributes)]),
  );
  const argumentsOf = ({ scope, body }: Section): Namespace => scope.argumentsOf(body.attributes);
  for (const type of ["terraform", "remote_state", "dependencies"]) {
    const blocks = blocksIn(sections, type);
    const all = new Map(blocks.flatMap((block) => [...argumentsOf(block)]));
    if (blocks.length > 0) members.set(type, () => all);
  }
  for (const type of ["generate", "feature", "unit", "stack"]) {
    const blocks = lastByLabel(blocksIn(sections, type));
    if (blocks.size > 0) members.set(type, () => namespaceOf(blocks, argumentsOf));
  }
  if (members.has("inputs") || file.file.problem)
    members.set("inputs", () => inputsValue(inputs(), file.file.source.path));
  members.set(isStackFile(file.path) ? "local" : "locals", () => localsOf(file));
  members.set("dependency", () => dependenciesOf(config));
  return members;
}

/** A flag has its default, since nothing in the repository says what a command line sets. */
function featuresOf(file: FileScope, config: Config): Namespace {
  const sections = file === config.own ? config.sections : [{ scope: file, body: file.file.body }];
  return namespaceOf(lastByLabel(blocksIn(sections, "feature")), ({ scope, body }) => {
    const value = (): Value => scope.argument(body, "default") ?? error("a flag has no default");
    return new Map([["value", value]]);
  });
}

/** Only the files in a unit's or a stack's own folder see its values. */
function valuesFor(file: FileScope, config: Config): NamespaceMember {
  const { evaluation } = config;
  const given = evaluation.mountAt(file.folder)?.values;
  if (given) return evaluation.use(given);
  const written = evaluation.parse(posix.join(file.folder, VALUES_FILE));
  return written ? file.argumentsOf(written.body.attributes) : error("there are no values");
}

/** A deep merge joins the `dependency` blocks of one label. Otherwise the last one stands alone. */
function dependenciesOf(config: Config): NamespaceMember {
  const byLabel = new Map<string, Section<Block>[]>();
  const isDeep = ({ scope }: Section): boolean =>
    config.includes.some((include) => include.scope === scope && include.strategy === "deep");
  for (const block of config.blocks("dependency")) {
    const label = block.body.labels[0] ?? "";
    byLabel.set(label, [...memo(byLabel, label, () => []).filter(isDeep), block]);
  }
  if (byLabel.size === 0 && config.isIncomplete) return opaque(ANY, "dependency");
  return namespaceOf(byLabel, (blocks) => dependency(blocks, config));
}

function dependency(blocks: readonly Section<Block>[], config: Config): Namespace {
  const allOf = (name: string): Value[] =>
    blocks.flatMap(({ scope, body }) => scope.argument(body, name) ?? []);
  const last = (name: string): Value | undefined => allOf(name).at(-1);
  const fromState = (member: string): Value => {
    const path = knownString(last("config_path"));
    const target = path && config.evaluation.realPath(posix.resolve(config.folder, path));
    return opaque(ANY, `${target ?? blocks[0]?.body.labels[0] ?? ""} ${member}`);
  };
  const outputs = (): Value => {
    const enabled = last("enabled");
    const usesMocks = isTrue(last("skip_outputs")) || (enabled?.kind === "bool" && !enabled.value);
    const mocks = usesMocks ? allOf("mock_outputs") : [];
    if (mocks.length === 0) return fromState("outputs");
    return mocks.reduce((earlier, later) => merged(earlier, later, "appendLists"));
  };
  return new Map([
    ...blocks.flatMap(({ scope, body }) => [...scope.argumentsOf(body.attributes)]),
    ["outputs", outputs],
    ["inputs", () => fromState("inputs")],
  ]);
}
