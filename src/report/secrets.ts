import type { Finding, Fix } from "../findings/finding.ts";

/** Whether the lines that a finding's fix takes away and writes may be shown. */
export function mayQuoteEdits({ secret }: Finding, fix: Fix): boolean {
  return !secret && fix.secret !== true;
}
