import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-PSJYTCAM.js";
import "./chunk-KGRZD5PL.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  renderSarif
};
