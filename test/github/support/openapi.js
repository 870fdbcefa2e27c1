import { readFileSync } from "node:fs";
import Ajv from "ajv";

const DESCRIPTION_FILE = new URL(
  "../../../node_modules/@octokit/openapi/generated/api.github.com.json",
  import.meta.url,
);

let description;
const checks = new Map();

/**
 * Throws unless GitHub's OpenAPI description allows the request. A field that it does not name
 * counts as a fault.
 */
export function validateRequest({ name, method, path }, { query, body }) {
  description ??= JSON.parse(readFileSync(DESCRIPTION_FILE, "utf8"));
  if (!checks.has(name)) checks.set(name, compile(description.paths[path][method.toLowerCase()]));
  for (const [check, value] of [
    [checks.get(name).query, { ...query }],
    [checks.get(name).body, body],
  ]) {
    if (!check(value)) throw new Error(JSON.stringify(check.errors));
  }
}

function compile({ parameters = [], requestBody }) {
  const inQuery = resolved(parameters).filter((parameter) => parameter.in === "query");
  const query = {
    type: "object",
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    additionalProperties: false,
  };
  const options = { strict: false, validateFormats: false };
  return {
    query: new Ajv({ ...options, coerceTypes: true }).compile(query),
    body: new Ajv(options).compile(resolved(requestBody?.content["application/json"].schema ?? {})),
  };
}

function resolved(node) {
  if (node === null || typeof node !== "object") return node;
  if (Array.isArray(node)) return node.map(resolved);
  if (node.$ref)
    return resolved(
      node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], description),
    );
  const copy = Object.fromEntries(
    Object.entries(node).map(([key, value]) => [key, resolved(value)]),
  );
  return copy.type === "object" && copy.properties
    ? { additionalProperties: false, ...copy }
    : copy;
}
