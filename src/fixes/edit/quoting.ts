const isIdentifier = (name: string): boolean => /^[a-z_][\w-]*$/i.test(name);

/** JSON has these two escapes, and HCL does not. */
const JSON_ESCAPES = new Map([
  ["\\b", "\\u0008"],
  ["\\f", "\\u000c"],
]);

/** The HCL string literal for a text. */
export function quoted(text: string): string {
  return JSON.stringify(text)
    .replace(/\\./g, (escape) => JSON_ESCAPES.get(escape) ?? escape)
    .replace(/([$%])\{/g, "$1$1{");
}

/** `object.name`, or `object["name"]` where the name needs quotes. */
export const member = (object: string, name: string): string =>
  isIdentifier(name) ? `${object}.${name}` : `${object}[${quoted(name)}]`;

/** A name as the key of an object. A bare `for` would start a loop. */
export const objectKey = (name: string): string =>
  isIdentifier(name) && name !== "for" ? name : quoted(name);
