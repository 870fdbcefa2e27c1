import { posix } from "node:path";
import type { Analyser, Found } from "../../analysis/analyser.ts";
import type { Root } from "../../analysis/root.ts";
import { isLocalSource, resolvePath } from "../../config/file-names.ts";
import type { Layout } from "../../config/layout.ts";
import { stringAttribute, type Module } from "../../config/module.ts";
import type { RuleId } from "../../findings/finding.ts";
import type { CallSite, Workshop } from "./proposal.ts";

const CONCERNS_CALLERS = new Set<RuleId>([
  "unknown-count",
  "unknown-for-each",
  "duplicate-key",
  "duplicate-for-key",
  "count-index-shift",
]);

/** Loads the callers of the modules whose interface or instance keys a fix for this finding may change. */
export async function workshopFor(
  found: Found,
  root: Root,
  { loader, revision }: Analyser,
  layout: Layout,
): Promise<Workshop> {
  const calls = new Map<string, CallSite[]>();
  const scopes = found.scope ? [found.scope, ...found.scope.callers.map(({ scope }) => scope)] : [];
  const folders = [
    ...scopes
      .filter(({ module }) => module.remote === undefined)
      .map(({ module }) => module.folder),
    ...found.trace.map(({ span }) => posix.dirname(span.file.path)),
  ];
  for (const folder of new Set(found.scope && CONCERNS_CALLERS.has(found.rule) ? folders : [])) {
    const callers = await Promise.all(
      [...(layout.get(folder)?.callers ?? [])].map(({ path }) =>
        loader.module({ revision, folder: path }),
      ),
    );
    calls.set(
      folder,
      callers.flatMap((module) =>
        [...module.calls.values()]
          .filter(({ block }) => {
            const source = stringAttribute(block, "source") ?? "";
            return isLocalSource(source) && resolvePath(module.folder, source) === folder;
          })
          .map((call) => ({ module, call })),
      ),
    );
  }
  return {
    root,
    callsOf: ({ folder, remote }: Module) => (remote === undefined ? calls.get(folder) : undefined),
  };
}
