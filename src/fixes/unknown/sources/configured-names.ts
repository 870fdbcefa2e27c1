import { textOf } from "../../../source/source-file.ts";
import { code, term } from "../../../support/wording.ts";
import type { Attribute, GetAttribute } from "../../../syntax/ast.ts";
import { walk } from "../../../syntax/walk.ts";
import { hasUnknown } from "../../../value/value.ts";
import { valueAt, type Cursor } from "../../edit/cursor.ts";
import { replace } from "../../edit/text-edits.ts";
import { attributeRead } from "../identifying-attributes.ts";
import type { PartialFix, UnknownTrace } from "../unknown-trace.ts";

/** Resource types whose `id` is one of their own arguments. */
const ID_IS: Readonly<Record<string, string>> = {
  name: `aws_autoscaling_group aws_cloudwatch_log_group aws_db_parameter_group aws_db_subnet_group
    aws_dynamodb_table aws_ecr_repository aws_eks_cluster aws_iam_group aws_iam_instance_profile
    aws_iam_role aws_iam_user aws_kms_alias aws_ssm_parameter github_repository
    google_storage_bucket`,
  bucket: "aws_s3_bucket",
  cluster_id: "aws_elasticache_cluster",
  cluster_identifier: "aws_rds_cluster",
  function_name: "aws_lambda_function",
  key_name: "aws_key_pair",
};

/**
 * Resource types whose `id` and `name` are both this path, with their arguments in place of the
 * braces.
 */
const ID_PATHS = new Map([
  ["google_organization_iam_custom_role", "organizations/{org_id}/roles/{role_id}"],
  ["google_project_iam_custom_role", "projects/{project}/roles/{role_id}"],
]);
const ARGUMENT_IN_PATH = /\{(\w+)\}/g;

function pathOf(type: string, attribute: string): string | undefined {
  return attribute === "id" || attribute === "name" ? ID_PATHS.get(type) : undefined;
}

/** The argument that a computed attribute will turn out equal to. */
function equalArgumentOf(type: string, attribute: string): string | undefined {
  if (type === "terraform_data") return attribute === "output" ? "input" : undefined;
  if (attribute !== "id") return undefined;
  return Object.keys(ID_IS).find((name) => ID_IS[name]?.split(/\s+/).includes(type));
}

/** Reads the configured argument in place of the computed attribute that repeats it. */
export function* configuredNameFixes(trace: UnknownTrace): Generator<PartialFix> {
  for (const node of candidateReads(trace)) {
    const cursor = trace.unknownAt(node);
    const read = cursor && attributeRead(cursor);
    if (!read) continue;
    const path = pathOf(read.type, read.name);
    if (path !== undefined) yield* spelledOut({ ...cursor, node }, path);
    const name = equalArgumentOf(read.type, read.name);
    if (name === undefined) continue;
    const configured = valueAt({ ...cursor, node: { ...node, name } });
    if (configured.kind === "null" || configured.kind === "unknown") continue;
    if (read.name === "id" && hasUnknown(configured)) continue;
    yield {
      title: `Read the configured ${code(name)}, not the computed ${term(read.name)}`,
      effect: `${code(textOf(node))} will equal ${code(name)}, which the plan already knows.`,
      changes: [replace({ ...node, start: node.end - read.name.length }, name)],
    };
  }
}

/** Writes a computed path from its arguments. Its value stays the same, and so does every key. */
function* spelledOut(cursor: Cursor<GetAttribute>, path: string): Generator<PartialFix> {
  const { node } = cursor;
  const names = [...path.matchAll(ARGUMENT_IN_PATH)].map(([, name = ""]) => name);
  const values = names.map((name) => valueAt({ ...cursor, node: { ...node, name } }));
  if (values.some(({ kind }) => kind !== "string" && kind !== "opaque")) return;
  const owner = textOf(node.source);
  const template = path.replace(ARGUMENT_IN_PATH, (_, name: string) => `\${${owner}.${name}}`);
  yield {
    title: `Build the ${term(node.name)} from the configured arguments`,
    effect: `${code(textOf(node))} will equal ${code(path)}, whose parts the plan already knows.`,
    changes: [replace(node, `"${template}"`)],
  };
}

/** The places on the unknown's way that read an attribute which only repeats some arguments. */
function candidateReads(trace: UnknownTrace): GetAttribute[] {
  const names = trace.sources
    .filter(({ subject, attribute }) => {
      const [type = ""] = subject.split(".");
      return equalArgumentOf(type, attribute) ?? pathOf(type, attribute);
    })
    .map(({ attribute }) => attribute);
  if (names.length === 0) return [];
  const carriers = trace.steps
    .filter(({ kind }) => ["local", "argument", "output", "configured"].includes(kind))
    .map(({ span }) => span as Attribute);
  const reads: GetAttribute[] = [];
  for (const { value } of new Set([trace.repetition.attribute, ...carriers])) {
    walk(value, (node) => {
      if (node.kind === "attribute" && names.includes(node.name)) reads.push(node);
    });
  }
  return reads;
}
