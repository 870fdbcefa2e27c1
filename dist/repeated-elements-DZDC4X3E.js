import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  removal
} from "./chunk-QHT433PE.js";
import "./chunk-BKGUEXMZ.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";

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
