import { expect, test } from "vitest";
import { SourceFile } from "../../src/source/source-file.ts";
import { check } from "../helpers.js";

test.each(["\n", "\r\n", "\r"])("lines end in %j", (ending) => {
  const file = new SourceFile("a.yaml", ["a: 1", "b: 2", "c: 3"].join(ending));
  expect(file.positionAt(file.text.indexOf("2"))).toEqual({ line: 2, column: 4 });
  expect(file.lineText(2)).toBe("b: 2");
});

test("a stray CR among other endings starts no line", () => {
  const file = new SourceFile("a.yaml", "a: 1\rb: 2\nc: 3");
  expect(file.lineAt(file.text.indexOf("c"))).toBe(2);
});

test("YAML with bare CR endings has its findings and suppressions on the right lines", async () => {
  const lines = ["a: 1", "b: 1", "a: 1", "# planahead-ignore: duplicate-key", "b: 2", ""];
  const { findings } = await check({
    "main.tf": `
      output "data" {
        value = yamldecode(file("data.yaml"))
      }
    `,
    "data.yaml": lines.join("\r"),
  });
  expect(findings).toMatchObject([{ file: "data.yaml", line: 3, fixes: [] }]);
});
