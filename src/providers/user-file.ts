// Reads the JSON files in which users describe providers.
import { UserError } from "../source/errors.ts";
import { printable } from "../support/wording.ts";

export interface UserFile {
  readonly name: string;
  readonly text: string;
}

export function refuse(file: UserFile, cause: string): never {
  throw new UserError(printable(`${file.name}: ${cause.replace(/\s+/g, " ")}`));
}

export function parseJson(file: UserFile): unknown {
  try {
    return JSON.parse(file.text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return refuse(file, `not valid JSON (${(error as Error).message})`);
  }
}

/** Reading is recursive, and a real resource schema stays under 60 levels of JSON. */
const MOST_LEVELS = 200;

function isDeeperThan(json: unknown, levels: number): boolean {
  if (typeof json !== "object" || json === null) return false;
  return levels === 0 || Object.values(json).some((inner) => isDeeperThan(inner, levels - 1));
}

export function refuseDeepNesting(data: unknown, file: UserFile, where: string): void {
  if (isDeeperThan(data, MOST_LEVELS))
    refuse(file, `${where}: nested too deeply (over ${MOST_LEVELS} levels of JSON)`);
}
