import { isCollectionType } from "../value/type.ts";
import type { ListFact } from "./list-fact.ts";
import type { Subject } from "./planned.ts";
import { innerBlock, typeAt, type BlockSchema } from "./schema.ts";

type DerivedFact = Omit<ListFact, "otherRelease">;

/** The provider's merge of `tags` with its default tags, which nobody means to set. */
const MERGED_TAGS = "tags_all";

/** Endings of names that choose where or how something runs. Lists of rules, principals, groups and addresses have none of them. */
const SETTING_ENDINGS = [
  "zones",
  "zone_ids",
  "zone_identifier",
  "locations",
  "regions",
  "architectures",
  "types",
  "families",
  "versions",
  "licenses",
  "os_features",
  "protocols",
  "transports",
  "mode",
  "modes",
  "methods",
  "auth_flows",
  "days_of_week",
  "hours_of_day",
  "weeks_of_month",
  "months",
  "times",
  "window",
  "configuration",
  "settings",
  "strategy",
  "scale_up",
  "scale_down",
  "target_failover",
  "target_health_state",
  // The service fills these in when they are left out.
  "default_documents",
  "thumbprint_list",
  "assignable_scopes",
  "pod_cidrs",
  "service_cidrs",
  "cluster_ips",
];

/** Rules are members even where only one is allowed. */
const RULES = /(rule|policies)[^.]*$/;

/** A map, such as `app_settings`, has entries to lose whatever its name. */
function isNamedAsSetting(block: BlockSchema, path: string): boolean {
  const [type, words] = [typeAt(block, path), `_${path.replaceAll(".", "_")}`];
  return type?.kind !== "map" && SETTING_ENDINGS.some((ending) => words.endsWith(`_${ending}`));
}

/** Blocks are shared, thousands of times over in some schemas, so each is searched once. */
function computedCollections(
  block: BlockSchema,
  found = new Map<BlockSchema, string[]>(),
): string[] {
  const paths =
    found.get(block) ??
    [...block.attributes, ...block.blocks].flatMap(([name, member]) => {
      const inner = innerBlock(member);
      const counts =
        "type" in member &&
        member.optional &&
        member.computed &&
        isCollectionType(member.type) &&
        name !== MERGED_TAGS;
      return [
        ...(counts ? [name] : []),
        ...(inner ? computedCollections(inner, found).map((path) => `${name}.${path}`) : []),
      ];
    });
  found.set(block, paths);
  return paths;
}

/** What measured plans, and then the schema, tell about a resource's collections. */
export function derivedFacts({ block, measured }: Subject): DerivedFact[] {
  const facts = (
    origin: "plan" | "schema",
    paths: readonly string[] | undefined,
    behaviour: Partial<DerivedFact>,
  ): DerivedFact[] =>
    (paths ?? []).map((path) => ({ ...behaviour, path, origin, evidence: [origin] }));
  const computed = computedCollections(block);
  return [
    ...facts("plan", measured.refusesBlank, { placeholders: { blank: "fails-at-plan" } }),
    ...facts("plan", measured.refusesEmpty, { empty: "fails-at-plan" }),
    ...facts(
      "plan",
      measured.holdsOne?.filter((path) => !RULES.test(path)),
      { isSetting: true },
    ),
    ...facts("plan", measured.replacedWhenEmpty, { emptyReplaces: true }),
    ...facts("plan", measured.keptWhenEmpty, { empty: "kept" }),
    ...facts("plan", measured.clearedWhenEmpty, { empty: "cleared" }),
    ...facts("plan", measured.kept, { gone: "kept" }),
    ...facts("plan", measured.cleared, { gone: "cleared" }),
    ...facts("schema", computed, { gone: "kept", empty: "cleared" }),
    ...facts(
      "schema",
      [...computed, ...(measured.kept ?? [])].filter((path) => isNamedAsSetting(block, path)),
      { isSetting: true },
    ),
  ];
}
