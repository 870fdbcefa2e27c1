// Generates random expressions of a wanted type.
import { ANY_TYPE, FORMS, LITERALS } from "./forms.js";
import { RISKY_FORMS } from "./mistakes.js";

const PRIMITIVES = ["string", "string", "string", "number", "bool"];
const TYPES = [
  ...PRIMITIVES,
  "record",
  "list string",
  "list string",
  "set string",
  "map string",
  "list record",
  "map record",
  "map list string",
];

/** A value of each type that a resource hands back, unknown until apply. */
export const SAMPLES = {
  string: '"a"',
  number: "1",
  bool: "true",
  record: '{ name = "a", size = 1, tags = tolist(["a"]) }',
  "list string": 'tolist(["a", "b"])',
  "set string": 'toset(["a"])',
  "map string": 'tomap({ a = "b" })',
  "list number": "[1, 2]",
};

export const attributeFor = (type) => type.replaceAll(" ", "_");
export const someType = (random) => random.pick(TYPES);

/** Splits "list set string" into "list" and "set string". */
export function parts(type) {
  const [kind, ...element] = type.split(" ");
  return [kind, element.join(" ")];
}

function literal(context, type, depth) {
  const { random } = context;
  const [kind, element] = parts(type);
  const inner = (innerType) => expression(context, innerType, random.chance(25) ? depth : 0);
  if (kind in LITERALS) return random.pick(LITERALS[kind]);
  if (kind === "record")
    return `{ name = ${inner("string")}, size = ${inner("number")}, tags = ${inner("list string")} }`;
  const items = random
    .times(random.chance(15) ? 0 : 1, 3, (index) =>
      kind === "map" ? `${"abc"[index]} = ${inner(element)}` : inner(element),
    )
    .join(", ");
  const written = kind === "map" ? `{ ${items} }` : `[${items}]`;
  return kind === "set" || random.chance(element in LITERALS ? 30 : 6)
    ? `to${kind}(${written})`
    : written;
}

function leaf(context, type, depth) {
  const { random, names, unknowns } = context;
  const named = Object.keys(names).filter((name) => names[name] === type);
  if (named.length > 0 && random.chance(65)) return random.pick(named);
  if (!random.chance(unknowns)) return literal(context, type, depth);
  if (random.chance(5)) return "jsondecode(terraform_data.seed.output.string)";
  if (type === "string" && random.chance(30))
    return random.pick(["terraform_data.seed.id", '"p-${terraform_data.seed.id}"']);
  if (!(type in SAMPLES)) return literal(context, type, depth);
  // The output has no type yet in validation, which many expressions do not survive.
  return random.chance(25)
    ? `terraform_data.seed.output.${attributeFor(type)}`
    : `(terraform_data.seed.output.bool ? ${SAMPLES[type]} : null)`;
}

/** Fills the holes of a form, as described in forms.js. */
export function filled(context, form, depth, wanted = "string") {
  const { random } = context;
  const bound = { T: wanted, A: someType(random), P: random.pick(PRIMITIVES) };
  const resolved = (type) => type.replace(/\b[TAP]\b/, (letter) => bound[letter]);
  return form.replace(/#\{([^}]*)\}/g, (_, hole) => {
    if (hole.includes("|")) return random.pick(hole.split("|"));
    const [type, scope = ""] = hole.split("; ");
    const added = scope
      .split(" ")
      .filter(Boolean)
      .map((binding) => binding.split("="))
      .map(([name, written]) => [name, resolved(written)]);
    return expression(
      { ...context, names: { ...context.names, ...Object.fromEntries(added) } },
      resolved(type),
      depth,
    );
  });
}

/**
 * `context` has `random`, the `names` in scope with their types, `unknowns`, the percentage of
 * leaves that are unknown, and `risks`, the percentage of forms that may fail.
 */
export function expression(context, type, depth) {
  const { random, risks } = context;
  if (depth > 0 && risks && random.chance(risks))
    return filled(context, random.pick(RISKY_FORMS), depth - 1, type);
  if (depth <= 0 || random.chance(20)) return leaf(context, type, Math.max(0, depth - 1));
  if (random.chance(25)) return filled(context, random.pick(ANY_TYPE), depth - 1, type);
  const [kind, element] = parts(type);
  return filled(
    context,
    random.pick(type in FORMS && random.chance(35) ? FORMS[type] : FORMS[kind]),
    depth - 1,
    element || type,
  );
}
