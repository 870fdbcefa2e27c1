import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderJson
} from "./chunk-VRQCHN2M.js";
import "./chunk-KGRZD5PL.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  renderJson
};
