import { expect, test } from "vitest";
import { FileReader } from "../src/config/file-reader.ts";
import { Loader } from "../src/config/loader.ts";
import { Planner } from "../src/analysis/planner.ts";
import { autoLoadedIn, layerOf } from "../src/deployments/layers.ts";
import { ProviderCatalog } from "../src/providers/catalog.ts";
import { analyse } from "../src/run/analyse.ts";
import { commit, folderWith, revisionWith, write } from "./source/repositories.js";

const asFiles = (files) => (typeof files === "string" ? { "main.tf": files } : files);

/** The report on a set of files, or on one `main.tf`. */
export function check(files, request = {}) {
  return analyse({ head: { kind: "directory", top: folderWith(asFiles(files)) }, ...request });
}

/** The report on a change. In `changed`, null deletes a file. */
export function checkChange(before, changed, request = {}) {
  const top = folderWith();
  const base = commit(top, asFiles(before));
  return analyse({ head: commit(write(top, asFiles(changed))), base, ...request });
}

export const brief = ({ findings }) =>
  findings.map(({ file, line, rule, severity }) => `${file}:${line} ${rule}/${severity}`);

/** The findings that `# want: rule/severity` comments in the files ask for, in the form of `brief`. */
export function wanted(files) {
  return Object.entries(asFiles(files))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([file, text]) =>
      (typeof text === "string" ? text : "")
        .split("\n")
        .flatMap((line, at) =>
          (/# want: (.+)$/.exec(line.trimEnd())?.[1].split(", ") ?? []).map(
            (want) => `${file}:${at + 1} ${want}`,
          ),
        ),
    );
}

/** A planner of the root module that these files make, with its auto-loaded variable files. It can read no remote module. */
export async function rootWith(files, tool = undefined) {
  const loader = new Loader(new FileReader(revisionWith(asFiles(files))), {
    tool,
    locateRemote: async () => ({ reason: "it is remote" }),
  });
  const configuration = await loader.configuration(".");
  const { reader } = loader;
  const layers = (await reader.readAll(autoLoadedIn(reader.revision, "."))).map(layerOf);
  return new Planner({ name: "", layers }, configuration, new ProviderCatalog());
}

/** The value of an expression in a fresh plan of a root module that has these other files. */
export async function evaluate(expression, files = {}, tool = undefined) {
  const probe = `locals {\n  probe = (\n${expression}\n)\n}\n`;
  const planner = await rootWith({ ...asFiles(files), "probe.tf": probe }, tool);
  return planner.fresh().root.local("probe");
}

/** Runs a table of `[name, files, request?]`, each of which must give exactly the findings that its comments want. */
export function wantTests(table) {
  test.each(table)("%s", async (_, files, request = {}) => {
    expect(brief(await check(files, request))).toEqual(wanted(files));
  });
}
