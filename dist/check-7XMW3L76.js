import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  check,
  checkRequest
} from "./chunk-T7QTFG7T.js";
import "./chunk-K5VC2WLI.js";
import "./chunk-BV35XTCA.js";
import "./chunk-E5MHZ2PK.js";
import "./chunk-LN3I3JRG.js";
import "./chunk-E6VBCNHV.js";
import "./chunk-CXSPKKRH.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-EKMWLMU3.js";
import "./chunk-HKXIWGE4.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  check,
  checkRequest
};
