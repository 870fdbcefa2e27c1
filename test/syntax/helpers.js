import { SourceFile, textOf } from "../../src/source/source-file.ts";

export const fileOf = (text, path = "main.tf") => new SourceFile(path, text);

const quoted = (text) => JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");

/** An expression as HCL that leaves nothing to precedence, stripping or escapes. `@` is a splat's item. */
export function show(node) {
  const list = (nodes) => nodes.map(show).join(", ");
  switch (node.kind) {
    case "literal":
      return typeof node.value === "string" ? quoted(node.value) : String(node.value);
    case "longNumber":
      return `long(${textOf(node)})`;
    case "template":
      return `text(${list(node.parts)})`;
    case "templateLoop":
      return `text(${show(node.loop)}...)`;
    case "wrapped":
      return `same(${show(node.inner)})`;
    case "tuple":
      return `[${list(node.items)}]`;
    case "object":
      return `{${node.entries.map(({ key, value }) => `${show(key)} = ${show(value)}`).join(", ")}}`;
    case "variable":
      return node.name;
    case "attribute":
      return `${show(node.source)}.${node.name}`;
    case "index":
      return `${show(node.source)}[${show(node.key)}]`;
    case "splat":
      return `splat(${show(node.source)}, ${show(node.each)})`;
    case "splatItem":
      return "@";
    case "call":
      return `${node.name}(${list(node.args)}${node.spread ? "..." : ""})`;
    case "unary":
      return `(${node.operator}${show(node.operand)})`;
    case "binary":
      return `(${show(node.left)} ${node.operator} ${show(node.right)})`;
    case "conditional":
      return `(${show(node.condition)} ? ${show(node.whenTrue)} : ${show(node.whenFalse)})`;
    case "for": {
      const head = `for ${node.keyName ? `${node.keyName}, ` : ""}${node.valueName} in ${show(node.collection)} :`;
      const tail = `${show(node.value)}${node.grouped ? "..." : ""}${node.filter ? ` if ${show(node.filter)}` : ""}`;
      return node.key ? `{${head} ${show(node.key)} => ${tail}}` : `[${head} ${tail}]`;
    }
    default:
      return node.kind;
  }
}

export function showBody({ attributes, blocks }) {
  return [
    ...attributes.map(({ name, value }) => `${name} = ${show(value)}`),
    ...blocks.map((block) => `${[block.type, ...block.labels].join(" ")} { ${showBody(block)} }`),
  ].join("; ");
}
