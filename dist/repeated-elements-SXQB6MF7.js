import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  removal
} from "./chunk-SVMPGSZ4.js";
import "./chunk-SN43SHSQ.js";
import "./chunk-FAWV5GVS.js";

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
