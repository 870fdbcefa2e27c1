import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderJson
} from "./chunk-CEGNKE35.js";
import "./chunk-XTMZBANJ.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  renderJson
};
