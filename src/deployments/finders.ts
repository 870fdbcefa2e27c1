import type { FinderEntry } from "./finder.ts";

/** Every tool whose files declare deployments. Those of a root replace the search for its variable files. */
export const FINDERS: readonly FinderEntry[] = [];
