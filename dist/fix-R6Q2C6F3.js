import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-GXHKU7CI.js";
import "./chunk-SBPOBN4O.js";
import "./chunk-DII72YKG.js";
import "./chunk-E6VBCNHV.js";
import "./chunk-CXSPKKRH.js";
import "./chunk-EKMWLMU3.js";
import "./chunk-HKXIWGE4.js";
import "./chunk-BKGUEXMZ.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  changedMeanwhile,
  fixAll
};
