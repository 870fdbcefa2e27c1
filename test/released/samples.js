// Reads the samples that are kept beside this file.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export function sampleText(path) {
  return readFileSync(join(import.meta.dirname, path), "utf8");
}

/** Maps each path in a sample folder to its text. A folder that does not exist has no files. */
export function sampleFiles(folder) {
  const top = join(import.meta.dirname, folder);
  if (!existsSync(top)) return {};
  const paths = readdirSync(top, { recursive: true });
  const files = paths.filter((path) => statSync(join(top, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, sampleText(join(folder, path))]));
}
