// Reads the deployments of one root, with their values and workspaces.
import type { Loader } from "../config/loader.ts";
import type { ConfigFile } from "../config/module.ts";
import type { VariableLayer } from "../eval/root-inputs.ts";
import { SourceFile } from "../source/source-file.ts";
import type { Deployment } from "./deployment.ts";
import type { Inventory } from "./inventory.ts";
import { autoLoadedIn, isTemplate, layerOf, readVariableFiles } from "./layers.ts";
import { isUnusedModule } from "./unused-module.ts";
import type { FileSet } from "./variable-files/file-set.ts";
import { withWorkspaces } from "./workspaces/expand.ts";

const BARE_DEFAULTS: FileSet = { name: "", source: "defaults", definedIn: [], files: [] };

/** There is always at least one, since a root with no other is planned with its defaults. */
export async function loadDeployments(
  root: string,
  inventory: Inventory,
  loader: Loader,
): Promise<Deployment[]> {
  const { vars } = inventory.given;
  const sets = inventory.fileSetsOf(root);
  const declared = sets.length > 0 ? [] : inventory.declarations.of(root);
  const commandLine = layerOfTexts([...vars]);
  const withCommandLine = (deployment: Deployment): Deployment =>
    vars.size === 0 ? deployment : { ...deployment, layers: [...deployment.layers, commandLine] };
  if (declared.length > 0) return declared.map(withCommandLine);

  const read = await Promise.all(sets.map((set) => fromFiles(set, root, loader)));
  const real = read.filter((deployment) => !isMadeOfTemplates(deployment));
  // No unit that we found runs this root, but one may from another repository or through a tag.
  const bare = {
    ...withCommandLine(await fromFiles(BARE_DEFAULTS, root, loader)),
    declaredElsewhere: inventory.declarations.addedNames,
    isUnusedModule: isUnusedModule(root, inventory),
  };
  const configuration = await loader.configuration(root);
  return withWorkspaces(
    real.map(withCommandLine),
    bare,
    configuration,
    inventory.repository.catalog,
  );
}

function layerOfTexts(texts: readonly (readonly [string, SourceFile])[]): VariableLayer {
  return { assignments: new Map(texts.map(([name, text]) => [name, { kind: "text", text }])) };
}

function isMadeOfTemplates({ source, definedIn, inputFiles }: Deployment): boolean {
  const own = inputFiles.filter((file) => definedIn.includes(file.source.path));
  return source === "variable files" && own.every(isTemplate);
}

async function fromFiles(
  { files, vars = [], ...identity }: FileSet,
  root: string,
  { reader }: Loader,
): Promise<Deployment> {
  const inputFiles: ConfigFile[] = [];
  for (const file of [...autoLoadedIn(reader.revision, root), ...files])
    inputFiles.push(
      ...(typeof file === "string" ? await readVariableFiles(reader, [file]) : [file]),
    );
  const texts = vars.map(([name, text]) => [name, new SourceFile("", text, "a workflow")] as const);
  return {
    ...identity,
    root,
    inputFiles,
    layers: [...inputFiles.map(layerOf), layerOfTexts(texts)],
  };
}
