import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  check,
  checkRequest
} from "./chunk-IWOQCAJX.js";
import "./chunk-K5VC2WLI.js";
import "./chunk-CBDCECRG.js";
import "./chunk-E5MHZ2PK.js";
import "./chunk-LN3I3JRG.js";
import "./chunk-XSSNQLQA.js";
import "./chunk-WLFFMBJJ.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-ME23OWQH.js";
import "./chunk-YDWYUH4Z.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  check,
  checkRequest
};
