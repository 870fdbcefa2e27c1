// Reads and checks a file of provider facts. docs/own-providers.md describes the format.
import * as z from "zod/mini";
import { checked } from "./checked.ts";
import { CLASH_OUTCOMES, type IdentityFact } from "./identity-fact.ts";
import { OUTCOMES, PLACEHOLDER_OUTCOMES, type ListBehaviour, type Test } from "./list-fact.ts";
import { parseJson, type UserFile } from "./user-file.ts";

/** One row of a shipped or a team's file. It holds for each path of each resource that it names. */
export interface FactRow extends ListBehaviour {
  readonly provider: string;
  readonly resources: readonly string[];
  readonly paths: readonly string[];
  /** A version constraint. For other releases the row is ignored. */
  readonly versions?: string;
  /** The release that the evidence is about. */
  readonly seenOn?: string;
}

export interface FactsFile {
  readonly lists: readonly FactRow[];
  readonly identities: readonly IdentityFact[];
}

const VERSION = String.raw`\d+(\.\d+){0,2}`;
const BOUND = String.raw`\s*(=|!=|>=|<=|>|<|~>)?\s*${VERSION}\s*`;
const NAME = String.raw`[A-Za-z_][\w-]*`;
const MAX_SENTENCE_LENGTH = 500;

/** A string that matches `pattern` from start to end. `wanted` describes it in the error. */
function matching(pattern: string, wanted: string): z.ZodMiniString {
  return z.string().check(z.regex(new RegExp(`^${pattern}$`), `expected ${wanted}`));
}

function oneOrMore<T>(element: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  return z.array(element).check(z.minLength(1));
}

function testShape(): z.ZodMiniType<Test> {
  const literals = oneOrMore(z.union([z.string(), z.number(), z.boolean()]));
  return z.union(
    [z.enum(["empty", "set"]), z.strictObject({ in: literals }), z.strictObject({ not: literals })],
    'expected "empty", "set", {"in": [...]} or {"not": [...]}',
  );
}

function saysSomething(row: FactRow): boolean {
  return [row.gone, row.empty, row.placeholders, row.standIns, row.takenOverBy].some(Boolean);
}

/** The shapes are built on demand, since most runs are given no file. */
function commonShapes(): {
  provider: z.ZodMiniString;
  resources: z.ZodMiniType<string[]>;
  path: z.ZodMiniString;
} {
  const provider = matching(
    String.raw`([^/\s]+/){1,2}[^/\s]+`,
    "a source address such as acme/firewall",
  );
  const resources = oneOrMore(matching(NAME, "a resource type"));
  const path = matching(String.raw`${NAME}(\.${NAME})*`, "names joined by dots, with no indexes");
  return { provider, resources, path };
}

function identityRowShape(): z.ZodMiniType<IdentityFact> {
  const { provider, resources, path } = commonShapes();
  const flag = z.optional(z.boolean());
  const row = z.strictObject({
    provider,
    resources,
    block: z.optional(matching(NAME, "a type of block")),
    when: z.optional(z.record(matching(NAME, "an argument"), z.string())),
    name: z.optional(path),
    scope: z.optional(z.array(path)),
    defaults: z.optional(z.record(path, z.string())),
    global: flag,
    ignoresCase: flag,
    ignoresFinalDot: flag,
    clash: z.optional(z.enum(CLASH_OUTCOMES)),
    overwritesWith: z.optional(matching(NAME, "an argument")),
    holdsData: flag,
    evidence: z.optional(oneOrMore(z.string())),
  });
  return row.check(
    z.refine(
      ({ name, holdsData }) => (name ?? holdsData) !== undefined,
      "says nothing: give name or holdsData",
    ),
  );
}

function listRowShape(): z.ZodMiniType<FactRow> {
  const { provider, resources, path } = commonShapes();
  const constraint = matching(`${BOUND}(,${BOUND})*`, "a version constraint such as >= 1.2, < 2.0");
  const conditions = z.optional(z.record(path, testShape()));
  const outcome = z.optional(z.enum(OUTCOMES));
  const placeholder = z.optional(z.enum(PLACEHOLDER_OUTCOMES));
  const sentence = z.optional(z.string().check(z.minLength(1), z.maxLength(MAX_SENTENCE_LENGTH)));
  const row = z.strictObject({
    provider,
    resources,
    paths: oneOrMore(path),
    versions: z.optional(constraint),
    seenOn: z.optional(matching(VERSION, "a version such as 1.2.0")),
    when: conditions,
    before: conditions,
    gone: outcome,
    empty: outcome,
    emptyReplaces: z.optional(z.boolean()),
    emptyBlockClears: z.optional(z.boolean()),
    placeholders: z.optional(
      z.strictObject({ null: placeholder, blank: placeholder, word: placeholder }),
    ),
    standIns: z.optional(oneOrMore(path)),
    takenOverBy: z.optional(resources),
    takeoverReplacesAll: z.optional(z.boolean()),
    effect: sentence,
    cure: sentence,
    evidence: z.optional(oneOrMore(z.string())),
  });
  return row.check(
    z.refine(
      saysSomething,
      "says nothing: give gone, empty, placeholders, standIns or takenOverBy",
    ),
  );
}

/** Names a row in an error, by its number and, if that is readable, its first resource type. */
function rowLabel(row: unknown, index: number): string {
  const resource = z.object({ resources: z.array(z.string()) }).safeParse(row).data?.resources[0];
  return resource === undefined ? `row ${index + 1}` : `row ${index + 1} (${resource})`;
}

export function readFactsFile(file: UserFile): FactsFile {
  const rows = z.optional(z.array(z.unknown()));
  const fileShape = z
    .object({ lists: rows, identities: rows })
    .check(z.refine(({ lists, identities }) => Boolean(lists ?? identities), "it has neither"));
  const expected = 'expected {"lists": [...]} or {"identities": [...]}';
  const { lists = [], identities = [] } = checked(fileShape, parseJson(file), file, expected);
  const read = <Row>(written: unknown[], shape: z.ZodMiniType<Row>): Row[] =>
    written.map((row, index) => checked(shape, row, file, rowLabel(row, index)));
  return { lists: read(lists, listRowShape()), identities: read(identities, identityRowShape()) };
}
