import { expect, test } from "vitest";
import { withoutWorkflowCommands, jsonText } from "../../src/report/log-text.ts";

test("no line of text is a workflow command", () => {
  expect(withoutWorkflowCommands("a::b\n  ::error::x\nsay ##[error]y")).toBe(
    "a::b\n  \\::error::x\nsay ##\\[error]y",
  );
});

test("JSON holds no workflow command, and reads back the same", () => {
  const value = { key: "\\##[error]x" };
  expect(jsonText(value)).not.toContain("##[");
  expect(JSON.parse(jsonText(value))).toEqual(value);
});
