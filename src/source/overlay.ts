import type { Revision } from "./revision.ts";

/** The revision with new text in some of its files, under whichever name they are read. */
export function withFiles(revision: Revision, files: ReadonlyMap<string, string>): Revision {
  const replacements = new Map(
    [...files].map(([path, text]) => [revision.realPath(path), Buffer.from(text)]),
  );
  return {
    files: () => revision.files(),
    omissions: () => revision.omissions(),
    hasOmissionIn: (folder) => revision.hasOmissionIn(folder),
    links: () => revision.links(),
    list: (folder) => revision.list(folder),
    read: (path, sizeLimit) =>
      replacements.get(revision.realPath(path)) ?? revision.read(path, sizeLimit),
    realPath: (path) => revision.realPath(path),
    prefetch: (paths) => revision.prefetch(paths),
  };
}
