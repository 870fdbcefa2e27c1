import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-DM537BMH.js";
import "./chunk-FYPWIFDX.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  renderSarif
};
