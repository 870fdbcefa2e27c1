import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell,
  respellingFixes
} from "./chunk-WKKE6CJT.js";
import "./chunk-IAFG4PF6.js";
import "./chunk-SN43SHSQ.js";
import "./chunk-FAWV5GVS.js";
export {
  respell,
  respellingFixes
};
