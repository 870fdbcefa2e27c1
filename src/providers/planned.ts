// Decides which computed attributes are already known in the plan that creates a resource.
import type { Measured } from "./packed.ts";
import { holdsFor } from "./release.ts";
import { isLegacySdk, type ResourceProfile } from "./resource-profile.ts";
import { memberAt, type PlannedValue } from "./schema.ts";

interface PlannedRow {
  readonly provider: string;
  /** Without it, the row is about every resource not measured to leave the value unknown. */
  readonly resource?: string;
  readonly paths: readonly string[];
  readonly from: readonly string[];
  /** Other releases leave the value unknown. */
  readonly versions?: string;
}

const AWS = "hashicorp/aws";
const GOOGLE = "hashicorp/google";

/**
 * These values depend on optional arguments or on the release, which measuring cannot see.
 * scripts/providers/prove.js plans each row.
 */
export const PLANNED_ROWS: readonly PlannedRow[] = [
  { provider: AWS, paths: ["tags_all"], from: ["tags"] },
  { provider: AWS, paths: ["region"], from: [], versions: ">= 6.0" },
  {
    provider: AWS,
    resource: "aws_acm_certificate",
    paths: ["domain_validation_options"],
    from: ["domain_name", "subject_alternative_names"],
  },
  {
    provider: AWS,
    resource: "aws_acm_certificate",
    paths: ["subject_alternative_names"],
    from: ["domain_name"],
  },
  { provider: GOOGLE, paths: ["project", "region", "zone"], from: [], versions: ">= 5.0" },
  { provider: GOOGLE, paths: ["effective_labels", "terraform_labels"], from: ["labels"] },
  { provider: GOOGLE, paths: ["effective_annotations"], from: ["annotations"] },
  {
    provider: GOOGLE,
    resource: "google_service_account",
    paths: ["email", "member"],
    from: ["account_id", "project"],
    versions: ">= 6.13",
  },
  {
    provider: "hashicorp/helm",
    resource: "helm_release",
    paths: ["status", "manifest", "resources"],
    from: [],
  },
];

function ownEntry(
  record: Record<string, string[]> | undefined,
  path: string,
): string[] | undefined {
  return record && Object.hasOwn(record, path) ? record[path] : undefined;
}

function measuredAsPlanned(measured: Measured, path: string): PlannedValue | undefined {
  const from = ownEntry(measured.planned, path);
  if (from) return { from };
  const anyOf = ownEntry(measured.plannedIfSet, path);
  if (!anyOf) return undefined;
  return anyOf.length === 1 ? { from: anyOf, needsSet: true } : { from: [] };
}

function rowAbout(
  { address, type, measured }: ResourceProfile,
  path: string,
): PlannedRow | undefined {
  const isMeasuredUnknown = measured.framework !== undefined && !measuredAsPlanned(measured, path);
  return PLANNED_ROWS.find(({ provider, resource, paths }) => {
    if (provider !== address || !paths.includes(path)) return false;
    return resource === undefined ? !isMeasuredUnknown : resource === type;
  });
}

/**
 * Whether an optional and computed attribute may only have a default, which is how the plugin
 * framework shows one. Unless a plan showed otherwise, it is taken to be known, since a missed
 * finding costs less than a false one.
 */
function mayBeDefault(profile: ResourceProfile, path: string): boolean {
  // The plugin SDK makes `id` optional, but never gives it a default.
  if (profile.isApproximate) return path !== "id";
  return !isLegacySdk(profile) && !profile.measured.unknown?.includes(path);
}

export function plannedValue(profile: ResourceProfile, path: string): PlannedValue | undefined {
  const { release, block, measured } = profile;
  const member = memberAt(block, path);
  if (!member || "block" in member) return undefined;

  const row = rowAbout(profile, path);
  if (row && !holdsFor(release, row)) return undefined;
  if (row) return { from: row.from.filter((name) => block.attributes.has(name)) };

  const observed = measuredAsPlanned(measured, path);
  if (observed) return observed;
  return member.optional && mayBeDefault(profile, path) ? { from: [] } : undefined;
}
