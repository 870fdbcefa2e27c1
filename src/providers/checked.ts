import en from "zod/v4/locales/en.js";
import type * as z from "zod/mini";
import { refuse, type UserFile } from "./user-file.ts";

/** Refuses data that lacks the shape. `where` names the part of the file that the data is. */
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
