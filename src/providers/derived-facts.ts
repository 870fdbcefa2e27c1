// Works out list facts from measured plans and schemas, for collections that no row describes.
import { isCollectionType } from "../value/type.ts";
import type { ListFact } from "./list-fact.ts";
import type { ResourceProfile } from "./resource-profile.ts";
import { innerBlock, memberAt, typeAt, type BlockSchema } from "./schema.ts";

type DerivedFact = Omit<ListFact, "otherRelease">;

/** The provider's merge of `tags` with its default tags, which nobody means to set. */
const MERGED_TAGS = "tags_all";

/**
 * Endings of names that choose where or how something runs. Lists of rules, principals, groups and
 * addresses have none of them.
 */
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

/** A collection of rules has members to lose, even where it may hold only one. */
const NAMED_AS_RULES = /(rule|policies)[^.]*$/;

/** Many services refuse to be left with no security group, which no plan can show. */
const SECURITY_GROUPS = /security_group(s|_ids)$/;

function isNamedAsSetting(block: BlockSchema, path: string): boolean {
  // A map, such as `app_settings`, has entries to lose whatever its name.
  if (typeAt(block, path)?.kind === "map") return false;
  const words = `_${path.replaceAll(".", "_")}`;
  return SETTING_ENDINGS.some((ending) => words.endsWith(`_${ending}`));
}

/**
 * The paths of the collections that are optional and computed, at any depth. Some schemas share one
 * block thousands of times, so `searched` remembers each block's paths.
 */
function computedCollections(
  block: BlockSchema,
  searched = new Map<BlockSchema, string[]>(),
): string[] {
  const known = searched.get(block);
  if (known) return known;

  const paths: string[] = [];
  for (const [name, member] of [...block.attributes, ...block.blocks]) {
    const isCollection = "type" in member && isCollectionType(member.type);
    if (isCollection && member.optional && member.computed && name !== MERGED_TAGS)
      paths.push(name);
    const inner = innerBlock(member);
    if (!inner) continue;
    for (const path of computedCollections(inner, searched)) paths.push(`${name}.${path}`);
  }
  searched.set(block, paths);
  return paths;
}

function factsFrom(
  origin: "plan" | "schema",
  paths: readonly string[] | undefined,
  behaviour: Partial<DerivedFact>,
): DerivedFact[] {
  return (paths ?? []).map((path) => ({ ...behaviour, path, origin, evidence: [origin] }));
}

function measuredFacts({ measured }: ResourceProfile): DerivedFact[] {
  const singleChoices = measured.holdsOne?.filter((path) => !NAMED_AS_RULES.test(path));
  const clearedWhenEmpty = measured.clearedWhenEmpty?.filter((path) => !SECURITY_GROUPS.test(path));
  return [
    ...factsFrom("plan", measured.refusesBlank, { placeholders: { blank: "fails-at-plan" } }),
    ...factsFrom("plan", measured.refusesEmpty, { empty: "fails-at-plan" }),
    ...factsFrom("plan", singleChoices, { isSetting: true }),
    ...factsFrom("plan", measured.replacedWhenEmpty, { emptyReplaces: true }),
    ...factsFrom("plan", measured.keptWhenEmpty, { empty: "kept" }),
    ...factsFrom("plan", clearedWhenEmpty, { empty: "cleared" }),
    ...factsFrom("plan", measured.kept, { gone: "kept" }),
    ...factsFrom("plan", measured.cleared, { gone: "cleared" }),
  ];
}

/** A block that may be written only once is a group of settings, and has no members to lose. */
function isRepeatedBlock(block: BlockSchema, path: string): boolean {
  const member = memberAt(block, path);
  return member !== undefined && "block" in member && member.maxItems !== 1;
}

function schemaFacts({ block, measured, declared }: ResourceProfile): DerivedFact[] {
  const computed = computedCollections(block).filter((path) => !declared.mayReset?.includes(path));
  // Where there are plans, they have already shown what becomes of computed blocks.
  const unmeasured = measured.framework === undefined ? declared.computedBlocks : undefined;
  const computedBlocks = (unmeasured ?? []).filter((path) => isRepeatedBlock(block, path));
  const keptWhenGone = [...computed, ...computedBlocks, ...(measured.kept ?? [])];
  const settings = keptWhenGone.filter((path) => isNamedAsSetting(block, path));
  return [
    ...factsFrom("schema", computed, { gone: "kept", empty: "cleared" }),
    ...factsFrom("schema", computedBlocks, { gone: "kept" }),
    ...factsFrom("schema", settings, { isSetting: true }),
  ];
}

/** Measured plans come first, since they outrank a guess from the schema. */
export function derivedFacts(profile: ResourceProfile): DerivedFact[] {
  return [...measuredFacts(profile), ...schemaFacts(profile)];
}
