import type { Measured } from "./packed.ts";
import { holdsFor } from "./release.ts";
import { memberAt, type BlockSchema, type Planned } from "./schema.ts";

/** What is known of one resource type of one provider release. */
export interface Subject {
  readonly address: string;
  readonly release: string;
  readonly type: string;
  readonly block: BlockSchema;
  readonly measured: Measured;
}

interface PlannedRow {
  readonly provider: string;
  /** Default: every resource of the provider, except those measured to leave the value unknown. */
  readonly resource?: string;
  readonly paths: readonly string[];
  readonly from: readonly string[];
  /** Other releases leave the value unknown. */
  readonly versions?: string;
}

const [AWS, GOOGLE] = ["hashicorp/aws", "hashicorp/google"];

/** Values that depend on optional arguments or on the release, which measuring cannot see. scripts/provider-prove.js plans each row. */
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

/** The plugin SDK gives every resource an `id` that is optional and computed. */
export function isLegacySdk({ block, measured }: Subject): boolean {
  const id = block.attributes.get("id");
  return measured.framework === undefined
    ? id?.computed === true && id.optional
    : !measured.framework;
}

const own = (record: Record<string, string[]> | undefined, path: string): string[] | undefined =>
  record && Object.hasOwn(record, path) ? record[path] : undefined;

function measuredAsPlanned({ planned, plannedIfSet }: Measured, path: string): Planned | undefined {
  const [from, anyOf] = [own(planned, path), own(plannedIfSet, path)];
  if (from) return { from };
  return anyOf && (anyOf.length === 1 ? { from: anyOf, needsSet: true } : { from: [] });
}

export function plannedValue(subject: Subject, path: string): Planned | undefined {
  const { address, release, type, block, measured } = subject;
  const member = memberAt(block, path);
  if (!member || "block" in member) return undefined;
  const observed = measuredAsPlanned(measured, path);
  const row = PLANNED_ROWS.find(
    ({ provider, resource, paths }) =>
      provider === address &&
      paths.includes(path) &&
      (resource === undefined
        ? observed !== undefined || measured.framework === undefined
        : resource === type),
  );
  if (row)
    return holdsFor(release, row)
      ? { from: row.from.filter((name) => block.attributes.has(name)) }
      : undefined;
  // The plugin framework shows a default as optional and computed. Unless a plan said otherwise, silence is the cheaper mistake.
  const mayBeDefault =
    member.optional && !isLegacySdk(subject) && !measured.unknown?.includes(path);
  return observed ?? (mayBeDefault ? { from: [] } : undefined);
}
