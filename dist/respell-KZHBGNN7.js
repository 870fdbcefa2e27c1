import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell,
  respellingFixes
} from "./chunk-QGAIQCS3.js";
import "./chunk-IAFG4PF6.js";
import "./chunk-JLR7IFSC.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  respell,
  respellingFixes
};
