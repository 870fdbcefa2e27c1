import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  removal
} from "./chunk-KIGHNB6R.js";
import "./chunk-6CL3HISM.js";
import "./chunk-QIZNEYCY.js";

// src/fixes/duplicates/repeated-elements.ts
function* repeatedElementFixes({
  evidence
}) {
  const changes = removal(evidence.later, evidence.list);
  if (changes)
    yield {
      title: "Delete the repeated element",
      safe: true,
      effect: "The set stays the same.",
      changes
    };
}
export {
  repeatedElementFixes
};
