import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/report/log-text.ts
function withoutWorkflowCommands(text) {
  return text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
}
function jsonText(value) {
  return `${JSON.stringify(value, void 0, 2).replaceAll("##[", "##\\u005b")}
`;
}

export {
  withoutWorkflowCommands,
  jsonText
};
