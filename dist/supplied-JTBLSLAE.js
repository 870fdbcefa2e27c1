import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  _enum,
  _maxLength,
  _minLength,
  _regex,
  array,
  boolean,
  checked,
  int,
  jsonTypeShape,
  literal,
  number,
  object,
  optional,
  readSchemaDump,
  record,
  refine,
  strictObject,
  string,
  tuple,
  union,
  unknown
} from "./chunk-UEB2H6XL.js";
import {
  INDEX_FORMAT,
  SCHEMA_MODES,
  parseJson,
  refuse,
  refuseDeepNesting
} from "./chunk-FAWV5GVS.js";

// src/providers/identity-fact.ts
var CLASH_OUTCOMES = ["refused", "overwritten"];

// src/providers/list-fact.ts
var OUTCOMES = [
  "cleared",
  "kept",
  "fails-at-plan",
  "fails-at-apply",
  "allows-all"
];
var PLACEHOLDER_OUTCOMES = [
  "legal",
  "passes-plan",
  "fails-at-plan",
  "fails-at-apply"
];

// src/providers/facts-file.ts
var VERSION = String.raw`\d+(\.\d+){0,2}`;
var BOUND = String.raw`\s*(=|!=|>=|<=|>|<|~>)?\s*${VERSION}\s*`;
var NAME = String.raw`[A-Za-z_][\w-]*`;
var MAX_SENTENCE_LENGTH = 500;
function matching(pattern, wanted) {
  return string().check(_regex(new RegExp(`^${pattern}$`), `expected ${wanted}`));
}
function oneOrMore(element) {
  return array(element).check(_minLength(1));
}
function testShape() {
  const literals = oneOrMore(union([string(), number(), boolean()]));
  return union(
    [_enum(["empty", "set"]), strictObject({ in: literals }), strictObject({ not: literals })],
    'expected "empty", "set", {"in": [...]} or {"not": [...]}'
  );
}
function saysSomething(row) {
  return [row.gone, row.empty, row.placeholders, row.standIns, row.takenOverBy].some(Boolean);
}
function commonShapes() {
  const provider = matching(
    String.raw`([^/\s]+/){1,2}[^/\s]+`,
    "a source address such as acme/firewall"
  );
  const resources = oneOrMore(matching(NAME, "a resource type"));
  const path = matching(String.raw`${NAME}(\.${NAME})*`, "names joined by dots, with no indexes");
  return { provider, resources, path };
}
function identityRowShape() {
  const { provider, resources, path } = commonShapes();
  const flag = optional(boolean());
  const row = strictObject({
    provider,
    resources,
    block: optional(matching(NAME, "a type of block")),
    when: optional(record(matching(NAME, "an argument"), string())),
    name: optional(path),
    scope: optional(array(path)),
    defaults: optional(record(path, string())),
    global: flag,
    ignoresCase: flag,
    ignoresFinalDot: flag,
    clash: optional(_enum(CLASH_OUTCOMES)),
    overwritesWith: optional(matching(NAME, "an argument")),
    holdsData: flag,
    evidence: optional(oneOrMore(string()))
  });
  return row.check(
    refine(
      ({ name, holdsData }) => (name ?? holdsData) !== void 0,
      "says nothing: give name or holdsData"
    )
  );
}
function listRowShape() {
  const { provider, resources, path } = commonShapes();
  const constraint = matching(`${BOUND}(,${BOUND})*`, "a version constraint such as >= 1.2, < 2.0");
  const conditions = optional(record(path, testShape()));
  const outcome = optional(_enum(OUTCOMES));
  const placeholder = optional(_enum(PLACEHOLDER_OUTCOMES));
  const sentence = optional(string().check(_minLength(1), _maxLength(MAX_SENTENCE_LENGTH)));
  const row = strictObject({
    provider,
    resources,
    paths: oneOrMore(path),
    versions: optional(constraint),
    seenOn: optional(matching(VERSION, "a version such as 1.2.0")),
    when: conditions,
    before: conditions,
    gone: outcome,
    empty: outcome,
    emptyReplaces: optional(boolean()),
    emptyBlockClears: optional(boolean()),
    placeholders: optional(
      strictObject({ null: placeholder, blank: placeholder, word: placeholder })
    ),
    standIns: optional(oneOrMore(path)),
    takenOverBy: optional(resources),
    takeoverReplacesAll: optional(boolean()),
    effect: sentence,
    cure: sentence,
    evidence: optional(oneOrMore(string()))
  });
  return row.check(
    refine(
      saysSomething,
      "says nothing: give gone, empty, placeholders, standIns or takenOverBy"
    )
  );
}
function rowLabel(row, index) {
  const resource = object({ resources: array(string()) }).safeParse(row).data?.resources[0];
  return resource === void 0 ? `row ${index + 1}` : `row ${index + 1} (${resource})`;
}
function readFactsFile(file) {
  const rows = optional(array(unknown()));
  const fileShape = object({ lists: rows, identities: rows }).check(refine(({ lists: lists2, identities: identities2 }) => Boolean(lists2 ?? identities2), "it has neither"));
  const expected = 'expected {"lists": [...]} or {"identities": [...]}';
  const { lists = [], identities = [] } = checked(fileShape, parseJson(file), file, expected);
  const read = (written, shape) => written.map((row, index) => checked(shape, row, file, rowLabel(row, index)));
  return { lists: read(lists, listRowShape()), identities: read(identities, identityRowShape()) };
}

// src/providers/schema-file.ts
var MOST_MEMBERS = 1e6;
var MOST_NESTED_BLOCKS = 60;
var STARTS_AS_INDEX = /^\uFEFF?\{"format":/;
function readSchemaFile(file) {
  return STARTS_AS_INDEX.test(file.text) ? [readIndex(file)] : readSchemaDump(file);
}
function blocksShape() {
  const nesting = _enum(["single", "list", "set", "map"]);
  const member = union([
    string(),
    tuple([string(), jsonTypeShape]),
    tuple([string(), nesting, int()]),
    tuple([nesting, int(), int(), int()])
  ]);
  return object({ blocks: array(record(string(), member)).check(_minLength(1)) });
}
function readIndex(file) {
  const [header, ...lines] = file.text.trimEnd().split("\n").map((text, index) => parseJson({ name: `${file.name}:${index + 1}`, text }));
  const { provider, release } = checked(
    object({ format: literal(INDEX_FORMAT), provider: string(), release: string() }),
    header,
    file,
    "not an index that this release of planahead can read"
  );
  const entryShape = tuple([_enum(SCHEMA_MODES), string(), unknown()]);
  const entries = checked(array(entryShape), lines, file, "entries");
  const resources = new Map(entries.map(([mode, type, json]) => [`${mode} ${type}`, json]));
  const shape = blocksShape();
  return {
    source: provider,
    release,
    resource(mode, type) {
      const json = resources.get(`${mode} ${type}`);
      if (json === void 0) return void 0;
      refuseDeepNesting(json, file, type);
      const resource = checked(shape, json, file, type);
      const fault = faultInBlocks(resource);
      return fault ? refuse(file, `${type}: ${fault}`) : resource;
    }
  };
}
function innerPosition(member) {
  if (typeof member === "string" || member.length === 2) return void 0;
  return member.length === 3 ? member[2] : member[1];
}
function faultInBlocks({ blocks }) {
  const sizes = [];
  for (const block of blocks) {
    const size = { members: Object.keys(block).length, depth: 0 };
    for (const position of Object.values(block).map(innerPosition)) {
      if (position === void 0) continue;
      const inner = sizes[position];
      if (!inner) return `there is no block ${position}`;
      size.members += inner.members;
      size.depth = Math.max(size.depth, inner.depth + 1);
    }
    if (size.members > MOST_MEMBERS) return `over ${MOST_MEMBERS} attributes and blocks`;
    if (size.depth > MOST_NESTED_BLOCKS) return `nested over ${MOST_NESTED_BLOCKS} blocks deep`;
    sizes.push(size);
  }
  return void 0;
}

// src/providers/supplied.ts
function readSupplied({ schemas = [], facts = [] }) {
  const providers = schemas.toReversed().flatMap(readSchemaFile);
  const files = facts.toReversed().map(readFactsFile);
  return {
    providers,
    lists: files.flatMap(({ lists }) => lists),
    identities: files.flatMap(({ identities }) => identities)
  };
}
export {
  readSupplied
};
