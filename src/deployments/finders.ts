import type { FinderEntry } from "./finder.ts";

const ATMOS_FILE = /(^|\/)\.?atmos\.ya?ml$/;

/**
 * Every tool whose files declare deployments. A root that has such deployments is not searched for
 * variable files.
 */
export const FINDERS: readonly FinderEntry[] = [
  {
    marker: /(^|\/)terragrunt(\.hcl|\.hcl\.json|\.stack\.hcl)$/,
    async open(repository) {
      const { TerragruntFinder } = await import("./terragrunt/finder.ts");
      return new TerragruntFinder(repository);
    },
  },
  {
    marker: ATMOS_FILE,
    async open(repository) {
      const { AtmosFinder } = await import("./atmos/finder.ts");
      const settingsFiles = repository.files.filter((path) => ATMOS_FILE.test(path));
      return new AtmosFinder(repository, settingsFiles);
    },
  },
];
