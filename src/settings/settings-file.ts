import type * as Yaml from "yaml";
import { type RuleId, SEVERITIES, type Severity } from "../findings/finding.ts";
import { RULE_IDS } from "../rules/index.ts";
import { requireLibrary } from "../support/assets.ts";
import { UserError } from "../source/errors.ts";
import type { SourceFile } from "../source/source-file.ts";
import { printable } from "../support/wording.ts";
import type { NamedDeployment } from "./settings.ts";

const { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = requireLibrary(
  "yaml",
) as typeof Yaml;

const SETTINGS = ["version", "rules", "ignore", "var-files"] as const;
const DEPLOYMENT_KEYS = ["workspace", "files"] as const;
const LEVELS = [...SEVERITIES, "off"] as const;
const MAX_FILE_LENGTH = 100_000;
const MAX_VALUES = 50_000;

/** The settings as they are written, each with its line. */
export interface WrittenSettings {
  readonly rules: readonly { rule: RuleId; severity: Severity | "off"; line: number }[];
  readonly ignore: readonly { pattern: string; line: number }[];
  readonly varFiles: readonly { root: string; deployments: NamedDeployment[]; line: number }[];
}

/**
 * Throws a `UserError` that names the line. docs/planahead.schema.json describes the same format.
 */
export function parseSettings(file: SourceFile): WrittenSettings {
  const reader = new SettingsReader(file);
  const settings = new Map(
    reader
      .entries(reader.top, "the file")
      .map(([key, value]) => [reader.oneOf(key, SETTINGS, "a setting"), value]),
  );
  const version = settings.get("version");
  if (settings.has("version") && reader.scalar(version) !== 1) {
    reader.fail(version, "this release of planahead reads only version 1 of the format");
  }
  return {
    rules: reader.entries(settings.get("rules"), '"rules"').map(([key, value]) => ({
      rule: reader.oneOf(key, RULE_IDS, "a rule"),
      severity: reader.oneOf(value, LEVELS, "a severity"),
      line: reader.lineOf(key),
    })),
    ignore: reader
      .items(settings.get("ignore"), '"ignore"')
      .map((item) => ({ pattern: pattern(reader, item), line: reader.lineOf(item) })),
    varFiles: reader.entries(settings.get("var-files"), '"var-files"').map(([key, value]) => ({
      root: pattern(reader, key),
      deployments: deployments(reader, value),
      line: reader.lineOf(key),
    })),
  };
}

function deployments(reader: SettingsReader, node: unknown): NamedDeployment[] {
  if (!reader.isList(node))
    reader.fail(node, "a root's variable files must be a list; write [] for none");
  return reader.items(node, "a root's variable files").flatMap((item) => {
    if (!reader.isMapping(item)) return [{ files: oneOrMore(reader, item) }];
    const fields = new Map(
      reader
        .entries(item, "a deployment")
        .map(([key, value]) => [reader.oneOf(key, DEPLOYMENT_KEYS, "part of a deployment"), value]),
    );
    const files = fields.has("files") ? oneOrMore(reader, fields.get("files")) : [];
    if (!fields.has("workspace")) return [{ files }];
    return oneOrMore(reader, fields.get("workspace")).map((workspace) => ({ files, workspace }));
  });
}

function oneOrMore(reader: SettingsReader, node: unknown): string[] {
  const items = reader.isList(node) ? reader.items(node, "a deployment") : [node];
  return items.map((item) => reader.path(item));
}

function pattern(reader: SettingsReader, node: unknown): string {
  const text = reader.path(node);
  return text.startsWith("!") ? reader.fail(node, 'a pattern cannot be negated with "!"') : text;
}

/**
 * Takes values of an expected shape from the YAML tree. A section with nothing in it counts as
 * empty.
 */
class SettingsReader {
  readonly top: unknown;
  readonly #document: Yaml.Document;
  readonly #aliases = new Map<unknown, unknown>();
  #values = 0;

  constructor(private readonly file: SourceFile) {
    if (file.text.length > MAX_FILE_LENGTH)
      throw new UserError(
        `${file.path}: the file is longer than the limit of ${MAX_FILE_LENGTH} characters`,
      );
    this.#document = parseDocument(file.text, { prettyErrors: false });
    this.top = this.#document.contents;
    const [problem] = [...this.#document.errors, ...this.#document.warnings];
    if (problem) this.failAt(file.lineAt(problem.pos[0]), `invalid YAML: ${problem.message}`);
  }

  entries(node: unknown, subject: string): [key: unknown, value: unknown][] {
    const map = this.resolve(node);
    if (isMap(map)) return map.items.map(({ key, value }) => [key, value ?? key]);
    return this.scalar(node) === null
      ? []
      : this.fail(node, `${subject} must hold "name: value" pairs`);
  }

  items(node: unknown, subject: string): unknown[] {
    const list = this.resolve(node);
    if (isSeq(list)) return list.items;
    return this.scalar(node) === null ? [] : this.fail(node, `${subject} must be a list`);
  }

  isMapping(node: unknown): boolean {
    return isMap(this.resolve(node));
  }

  isList(node: unknown): boolean {
    return isSeq(this.resolve(node));
  }

  /** This is undefined for a collection, and null for a value that is left out. */
  scalar(node: unknown): unknown {
    const resolved = this.resolve(node);
    if (!resolved) return null;
    return isScalar(resolved) ? resolved.value : undefined;
  }

  path(node: unknown): string {
    const value = this.scalar(node);
    return typeof value === "string" && value !== ""
      ? value
      : this.fail(node, "expected a path; quote one that looks like a number");
  }

  oneOf<Choice extends string>(node: unknown, choices: readonly Choice[], subject: string): Choice {
    const value = this.scalar(node);
    const written = typeof value === "string" ? `"${value.slice(0, 80)}"` : "this";
    return (
      choices.find((choice) => choice === value) ??
      this.fail(node, `${written} is not ${subject}; use one of: ${choices.join(", ")}`)
    );
  }

  lineOf(node: unknown): number {
    return this.file.lineAt((isNode(node) ? node.range?.[0] : undefined) ?? 0);
  }

  fail(node: unknown, message: string): never {
    return this.failAt(this.lineOf(node), message);
  }

  private failAt(line: number, message: string): never {
    throw new UserError(`${this.file.path}:${line}: ${printable(message)}`);
  }

  private resolve(node: unknown): unknown {
    if (++this.#values > MAX_VALUES)
      this.fail(node, "there are too many values, counting those that aliases repeat");
    if (!isAlias(node)) return node;
    if (!this.#aliases.has(node)) this.#aliases.set(node, node.resolve(this.#document));
    return (
      this.#aliases.get(node) ??
      this.fail(node, 'this alias has no anchor; quote a pattern that starts with "*"')
    );
  }
}
