import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell,
  respellingFixes
} from "./chunk-VDSIL2DL.js";
import "./chunk-IAFG4PF6.js";
import "./chunk-BKGUEXMZ.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  respell,
  respellingFixes
};
