import { Planner } from "../../src/analysis/planner.ts";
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
  const configuration = await loader.configuration(".");
  const planner = new Planner({ name: "", layers: [] }, configuration, new ProviderCatalog());
  return { findings, probe: planner.fresh().root.local("probe") };
}
