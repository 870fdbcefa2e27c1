import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderJson
} from "./chunk-M4LXPDEJ.js";
import "./chunk-FYPWIFDX.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  renderJson
};
