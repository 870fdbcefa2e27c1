import * as z from "zod/mini";
import { OUTCOMES, PLACEHOLDER_OUTCOMES, type ListBehaviour } from "./list-fact.ts";
import { checked, parseJson, type UserFile } from "./user-file.ts";

/** One row of the shipped table or of a team's file. It speaks of every path of every resource that it names. */
export interface FactRow extends ListBehaviour {
  readonly provider: string;
  readonly resources: readonly string[];
  readonly paths: readonly string[];
  /** A version constraint. For other releases the row is ignored. */
  readonly versions?: string;
  /** The release that the evidence is about. */
  readonly seenOn?: string;
}

const BOUND = String.raw`\s*(=|!=|>=|<=|>|<|~>)?\s*\d+(\.\d+){0,2}\s*`;

function rowShape(): z.ZodMiniType<FactRow> {
  const matching = (pattern: RegExp, wanted: string): z.ZodMiniString =>
    z.string().check(z.regex(pattern, `expected ${wanted}`));
  const some = <T>(element: z.ZodMiniType<T>): z.ZodMiniType<T[]> =>
    z.array(element).check(z.minLength(1));
  const path = matching(
    /^[A-Za-z_][\w-]*(\.[A-Za-z_][\w-]*)*$/,
    "names joined by dots, with no indexes",
  );
  const resources = some(matching(/^[A-Za-z_][\w-]*$/, "a resource type"));
  const literals = some(z.union([z.string(), z.number(), z.boolean()]));
  const test = z.union(
    [z.enum(["empty", "set"]), z.strictObject({ in: literals }), z.strictObject({ not: literals })],
    'expected "empty", "set", {"in": [...]} or {"not": [...]}',
  );
  const [conditions, outcome] = [z.optional(z.record(path, test)), z.optional(z.enum(OUTCOMES))];
  const placeholder = z.optional(z.enum(PLACEHOLDER_OUTCOMES));
  const sentence = z.optional(z.string().check(z.minLength(1), z.maxLength(500)));
  return z
    .strictObject({
      provider: matching(/^([^/\s]+\/){1,2}[^/\s]+$/, "a source address such as acme/firewall"),
      resources,
      paths: some(path),
      versions: z.optional(
        matching(
          new RegExp(`^${BOUND}(,${BOUND})*$`),
          "a version constraint such as >= 1.2, < 2.0",
        ),
      ),
      seenOn: z.optional(matching(/^\d+(\.\d+){0,2}$/, "a version such as 1.2.0")),
      when: conditions,
      before: conditions,
      gone: outcome,
      empty: outcome,
      emptyReplaces: z.optional(z.boolean()),
      emptyBlockClears: z.optional(z.boolean()),
      placeholders: z.optional(
        z.strictObject({ null: placeholder, blank: placeholder, word: placeholder }),
      ),
      standIns: z.optional(some(path)),
      takenOverBy: z.optional(resources),
      effect: sentence,
      cure: sentence,
      evidence: z.optional(some(z.string())),
    })
    .check(
      z.refine(
        (row) =>
          [row.gone, row.empty, row.placeholders, row.standIns, row.takenOverBy].some(Boolean),
        "says nothing: give gone, empty, placeholders, standIns or takenOverBy",
      ),
    );
}

export function readFactsFile(file: UserFile): FactRow[] {
  const { lists } = checked(
    z.object({ lists: z.array(z.unknown()) }),
    parseJson(file),
    file,
    'expected {"lists": [...]}',
  );
  const [shape, labelled] = [rowShape(), z.object({ resources: z.array(z.string()) })];
  return lists.map((row, position) => {
    const resource = labelled.safeParse(row).data?.resources[0];
    return checked(
      shape,
      row,
      file,
      `row ${position + 1}${resource === undefined ? "" : ` (${resource})`}`,
    );
  });
}
