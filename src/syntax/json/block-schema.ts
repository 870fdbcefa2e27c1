/**
 * JSON does not show what is a block, nor how a string is meant, so the language's own blocks are
 * listed here.
 */
export interface JsonBlockLayout {
  readonly labels?: number;
  readonly blocks?: readonly string[];
  /** Arguments whose strings hold a bare expression, such as an address or a type. */
  readonly bare?: readonly string[];
  /** Arguments whose strings are not templates. */
  readonly literal?: readonly string[] | "all";
  /** A provider defines further blocks here. They are read as arguments, which they look like. */
  readonly open?: boolean;
}

const META_ARGUMENTS = ["provider", "depends_on"];

export const VARIABLE_FILE: JsonBlockLayout = { literal: "all" };

/** A nested block that a provider defines. */
export const PROVIDER_BLOCK: JsonBlockLayout = { blocks: ["dynamic"], open: true };

export const CONFIGURATION_FILE: JsonBlockLayout = {
  blocks: [
    "terraform",
    "provider",
    "variable",
    "locals",
    "output",
    "module",
    "resource",
    "data",
    "ephemeral",
    "action",
    "check",
    "moved",
    "import",
    "removed",
  ],
};

/** A block that is not here has no labels, and only ordinary arguments. */
export const BLOCKS: Readonly<Record<string, JsonBlockLayout>> = {
  terraform: {
    blocks: ["required_providers", "backend", "cloud", "provider_meta"],
    literal: "all",
  },
  required_providers: { literal: "all" },
  backend: { labels: 1, literal: "all" },
  cloud: { blocks: ["workspaces"], literal: "all" },
  workspaces: { literal: "all" },
  provider_meta: { labels: 1, literal: "all" },
  provider: { labels: 1, blocks: ["dynamic"], open: true },
  variable: {
    labels: 1,
    blocks: ["validation"],
    bare: ["type"],
    literal: ["default", "description"],
  },
  output: {
    labels: 1,
    blocks: ["precondition"],
    bare: ["depends_on", "type"],
    literal: ["description"],
  },
  module: { labels: 1, blocks: ["lifecycle"], bare: ["depends_on", "providers"] },
  resource: {
    labels: 2,
    blocks: ["lifecycle", "connection", "provisioner", "dynamic"],
    bare: META_ARGUMENTS,
    open: true,
  },
  data: { labels: 2, blocks: ["lifecycle", "dynamic"], bare: META_ARGUMENTS, open: true },
  ephemeral: { labels: 2, blocks: ["lifecycle", "dynamic"], bare: META_ARGUMENTS, open: true },
  action: { labels: 2, blocks: ["config"], bare: META_ARGUMENTS },
  config: { blocks: ["dynamic"], open: true },
  check: { labels: 1, blocks: ["data", "assert"] },
  moved: { bare: ["from", "to"] },
  import: { bare: ["to", "provider"] },
  removed: { blocks: ["lifecycle", "connection", "provisioner"], bare: ["from"] },
  lifecycle: {
    blocks: ["precondition", "postcondition", "action_trigger"],
    bare: ["ignore_changes", "replace_triggered_by"],
  },
  action_trigger: { bare: ["events", "actions"] },
  provisioner: { labels: 1, blocks: ["connection", "dynamic"], bare: ["when", "on_failure"] },
  dynamic: { labels: 1, blocks: ["content"], bare: ["iterator"] },
  content: { blocks: ["dynamic"], open: true },
};
