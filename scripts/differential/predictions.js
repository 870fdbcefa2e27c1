import { Root } from "../../src/analysis/root.ts";
import { FileReader } from "../../src/config/file-reader.ts";
import { Loader } from "../../src/config/loader.ts";
import { parseToolChoice } from "../../src/config/tool.ts";
import { ProviderCatalog } from "../../src/providers/catalog.ts";
import { analyse } from "../../src/run/analyse.ts";
import { openRevision } from "../../src/source/open.ts";

/**
 * What `planahead check` finds in a folder, and the value of `local.probe` in a fresh plan of it.
 */
export async function prediction(top, tool) {
  const head = { kind: "directory", top };
  const { findings } = await analyse({ head, tool, workers: 1 });
  const loader = new Loader(new FileReader(openRevision(head)), { tool: parseToolChoice(tool) });
  const root = await Root.load(
    loader,
    ".",
    { variableFiles: [], terragruntFiles: [], vars: new Map() },
    new ProviderCatalog(),
  );
  return { findings, probe: root.fresh(root.variables.environments[0]).root.local("probe") };
}
