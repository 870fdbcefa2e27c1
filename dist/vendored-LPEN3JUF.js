import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  SourceFile,
  VENDOR_FILE,
  ancestorsOf,
  fieldOf,
  isLocalSource,
  parseYamlData,
  scalarText,
  stringAttribute,
  textAt
} from "./chunk-FAWV5GVS.js";

// src/config/vendored.ts
import { posix } from "node:path";
function vendoredAt(path, root) {
  const [, key, folder = "."] = /(?:^|\/)\.terraform\/modules\/([^/]+)(?:\/(.+))?$/.exec(path) ?? [];
  if (key === void 0) return inTerrafile(path, root.revision);
  const block = root.calls.get(key)?.block;
  const source = block && stringAttribute(block, "source");
  if (!block || source === void 0 || isLocalSource(source)) return void 0;
  return { source, version: stringAttribute(block, "version"), key, folder };
}
function inTerrafile(path, revision) {
  for (const top of ancestorsOf(posix.dirname(path))) {
    const file = posix.join(top, VENDOR_FILE);
    const inside = /^(?:vendor\/)?modules\/([^/]+)(?:\/(.+))?$/.exec(
      posix.relative(`/${top}`, `/${path}`)
    );
    if (!inside) continue;
    const [, key = "", folder = "."] = inside;
    const entries = parseYamlData(new SourceFile(file, textAt(revision, file)));
    const entry = entries.kind === "invalid" ? void 0 : fieldOf(entries, key);
    const source = scalarText(fieldOf(entry, "source"));
    if (source === void 0) continue;
    const version = scalarText(fieldOf(entry, "version"));
    const isInRegistry = /^[\w-]+\/[\w-]+\/\w+$/.test(source);
    if (isInRegistry) return { source, version, key, folder };
    const reference = version === void 0 ? "" : `?ref=${version}`;
    return {
      source: `git::${source.replace(/^git::/, "")}${reference}`,
      version: void 0,
      key,
      folder
    };
  }
  return void 0;
}
export {
  vendoredAt
};
