import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const TOP = join(import.meta.dirname, "../..");
const inDocs = readdirSync(join(TOP, "docs"), { recursive: true }).map((it) => join("docs", it));
const PAGES = ["README.md", "CHANGELOG.md", ...inDocs].filter((path) => path.endsWith(".md"));

const proseOf = (path) => readFileSync(path, "utf8").replace(/^ *(`{3,}).*?^ *\1$/gms, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  return Array.from(proseOf(path).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(link, page) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("every link in %s leads to a file or a heading", (name) => {
  const page = join(TOP, name);
  const links = proseOf(page).match(/(?<=\]\()(?!https:)[\w./#-]+(?=\))/g) ?? [];
  expect(links.filter((link) => !leadsSomewhere(link, page))).toEqual([]);
});
