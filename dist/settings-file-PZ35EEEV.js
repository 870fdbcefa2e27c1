import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  RULE_IDS,
  SEVERITIES,
  UserError,
  printable,
  requireLibrary
} from "./chunk-FAWV5GVS.js";

// src/settings/settings-file.ts
var { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } = requireLibrary(
  "yaml"
);
var SETTINGS = ["version", "rules", "ignore", "var-files"];
var DEPLOYMENT_KEYS = ["workspace", "files"];
var LEVELS = [...SEVERITIES, "off"];
var MAX_FILE_LENGTH = 1e5;
var MAX_VALUES = 5e4;
function parseSettings(file) {
  const reader = new SettingsReader(file);
  const settings = new Map(
    reader.entries(reader.top, "the file").map(([key, value]) => [reader.oneOf(key, SETTINGS, "a setting"), value])
  );
  const version = settings.get("version");
  if (settings.has("version") && reader.scalar(version) !== 1) {
    reader.fail(version, "this release of planahead reads only version 1 of the format");
  }
  return {
    rules: reader.entries(settings.get("rules"), '"rules"').map(([key, value]) => ({
      rule: reader.oneOf(key, RULE_IDS, "a rule"),
      severity: reader.oneOf(value, LEVELS, "a severity"),
      line: reader.lineOf(key)
    })),
    ignore: reader.items(settings.get("ignore"), '"ignore"').map((item) => ({ pattern: pattern(reader, item), line: reader.lineOf(item) })),
    varFiles: reader.entries(settings.get("var-files"), '"var-files"').map(([key, value]) => ({
      root: pattern(reader, key),
      deployments: deployments(reader, value),
      line: reader.lineOf(key)
    }))
  };
}
function deployments(reader, node) {
  if (!reader.isList(node))
    reader.fail(node, "a root's variable files must be a list; write [] for none");
  return reader.items(node, "a root's variable files").flatMap((item) => {
    if (!reader.isMapping(item)) return [{ files: oneOrMore(reader, item) }];
    const fields = new Map(
      reader.entries(item, "a deployment").map(([key, value]) => [reader.oneOf(key, DEPLOYMENT_KEYS, "part of a deployment"), value])
    );
    const files = fields.has("files") ? oneOrMore(reader, fields.get("files")) : [];
    if (!fields.has("workspace")) return [{ files }];
    return oneOrMore(reader, fields.get("workspace")).map((workspace) => ({ files, workspace }));
  });
}
function oneOrMore(reader, node) {
  const items = reader.isList(node) ? reader.items(node, "a deployment") : [node];
  return items.map((item) => reader.path(item));
}
function pattern(reader, node) {
  const text = reader.path(node);
  return text.startsWith("!") ? reader.fail(node, 'a pattern cannot be negated with "!"') : text;
}
var SettingsReader = class {
  constructor(file) {
    this.file = file;
    if (file.text.length > MAX_FILE_LENGTH)
      throw new UserError(
        `${file.path}: the file is longer than the limit of ${MAX_FILE_LENGTH} characters`
      );
    this.#document = parseDocument(file.text, { prettyErrors: false });
    this.top = this.#document.contents;
    const [problem] = [...this.#document.errors, ...this.#document.warnings];
    if (problem) this.failAt(file.lineAt(problem.pos[0]), `invalid YAML: ${problem.message}`);
  }
  file;
  top;
  #document;
  #aliases = /* @__PURE__ */ new Map();
  #values = 0;
  entries(node, subject) {
    const map = this.resolve(node);
    if (isMap(map)) return map.items.map(({ key, value }) => [key, value ?? key]);
    return this.scalar(node) === null ? [] : this.fail(node, `${subject} must hold "name: value" pairs`);
  }
  items(node, subject) {
    const list = this.resolve(node);
    if (isSeq(list)) return list.items;
    return this.scalar(node) === null ? [] : this.fail(node, `${subject} must be a list`);
  }
  isMapping(node) {
    return isMap(this.resolve(node));
  }
  isList(node) {
    return isSeq(this.resolve(node));
  }
  /** This is undefined for a collection, and null for a value that is left out. */
  scalar(node) {
    const resolved = this.resolve(node);
    if (!resolved) return null;
    return isScalar(resolved) ? resolved.value : void 0;
  }
  path(node) {
    const value = this.scalar(node);
    return typeof value === "string" && value !== "" ? value : this.fail(node, "expected a path; quote one that looks like a number");
  }
  oneOf(node, choices, subject) {
    const value = this.scalar(node);
    const written = typeof value === "string" ? `"${value.slice(0, 80)}"` : "this";
    return choices.find((choice) => choice === value) ?? this.fail(node, `${written} is not ${subject}; use one of: ${choices.join(", ")}`);
  }
  lineOf(node) {
    return this.file.lineAt((isNode(node) ? node.range?.[0] : void 0) ?? 0);
  }
  fail(node, message) {
    return this.failAt(this.lineOf(node), message);
  }
  failAt(line, message) {
    throw new UserError(`${this.file.path}:${line}: ${printable(message)}`);
  }
  resolve(node) {
    if (++this.#values > MAX_VALUES)
      this.fail(node, "there are too many values, counting those that aliases repeat");
    if (!isAlias(node)) return node;
    if (!this.#aliases.has(node)) this.#aliases.set(node, node.resolve(this.#document));
    return this.#aliases.get(node) ?? this.fail(node, 'this alias has no anchor; quote a pattern that starts with "*"');
  }
};
export {
  parseSettings
};
