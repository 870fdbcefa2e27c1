/**
 * Unpacks a module's zip or tar archive. Only plain files are written, so no link leads outside.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { unpackTar } from "modern-tar";
import { isForbiddenName, MEGABYTE, PACKAGE_SIZE_LIMIT } from "../source/store.ts";
import { code } from "../support/wording.ts";
import { Unavailable } from "./unavailable.ts";

const MOST_ENTRIES = 20_000;
const TOO_LARGE = `it unpacks to more than the limit of ${PACKAGE_SIZE_LIMIT / MEGABYTE} MB`;

/** The errors that an archive's own names cause, as when one name is both a file and a folder. */
const BAD_NAME_ERRORS = new Set(["EEXIST", "EISDIR", "ENOTDIR", "ENAMETOOLONG"]);

type ArchivedFile = readonly [path: string, content: Uint8Array];

export async function unpackArchive(archive: Buffer, folder: string): Promise<void> {
  for (const [path, content] of await filesIn(archive)) {
    const names = path.split(/[/\\]/);
    if (names.includes(".."))
      throw new Unavailable(`its archive holds ${code(path)}, which leads outside it`);
    if (names.some(isForbiddenName)) continue;
    const location = join(folder, ...names);
    try {
      mkdirSync(dirname(location), { recursive: true });
      writeFileSync(location, content);
    } catch (error) {
      if (!BAD_NAME_ERRORS.has((error as NodeJS.ErrnoException).code ?? "")) throw error;
      throw new Unavailable(`its archive holds ${code(path)}, which cannot be a file's name`);
    }
  }
}

async function filesIn(archive: Buffer): Promise<ArchivedFile[]> {
  const start = archive.toString("latin1", 0, 2);
  try {
    if (start === "PK") return filesInZip(archive);
    if (start !== "\x1f\x8b") return await filesInTar(archive);
    return await filesInTar(gunzipSync(archive, { maxOutputLength: PACKAGE_SIZE_LIMIT }));
  } catch (error) {
    if (error instanceof Unavailable) throw error;
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      throw new Unavailable(TOO_LARGE);
    throw new Unavailable("its download is damaged, or is not a zip, tar or tar.gz archive");
  }
}

function filesInZip(archive: Buffer): ArchivedFile[] {
  const count = entryCounter();
  const files = unzipSync(archive, {
    filter: ({ name, size, originalSize }) => {
      count(Math.max(size, originalSize));
      return !/[/\\]$/.test(name);
    },
  });
  return Object.entries(files);
}

async function filesInTar(archive: Buffer): Promise<ArchivedFile[]> {
  const count = entryCounter();
  const entries = await unpackTar(archive, {
    strict: true,
    filter: ({ type, size }) => {
      count(size);
      return type === "file";
    },
  });
  return entries.map(({ header, data }) => [header.name, data ?? new Uint8Array()]);
}

/** Returns a function to call before each entry is unpacked. It throws once a limit is passed. */
function entryCounter(): (size: number) => void {
  let entries = 0;
  let total = 0;
  return (size) => {
    entries++;
    total += size;
    if (total > PACKAGE_SIZE_LIMIT) throw new Unavailable(TOO_LARGE);
    if (entries > MOST_ENTRIES)
      throw new Unavailable(`its archive has more than the limit of ${MOST_ENTRIES} entries`);
  };
}
