import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-76VKFZMM.js";
import "./chunk-XTMZBANJ.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  renderSarif
};
