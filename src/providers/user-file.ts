import en from "zod/v4/locales/en.js";
import type * as z from "zod/mini";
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

/** `where` names the part of the file that `data` is. */
export function checked<T>(
  shape: z.ZodMiniType<T>,
  data: unknown,
  file: UserFile,
  where: string,
): T {
  const result = shape.safeParse(data, { error: en().localeError });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse(file, [where, issue?.path.join("."), issue?.message].filter(Boolean).join(": "));
}
