import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  check,
  checkRequest
} from "./chunk-A6BC6CGL.js";
import "./chunk-K5VC2WLI.js";
import "./chunk-CDEDZOW3.js";
import "./chunk-E5MHZ2PK.js";
import "./chunk-LN3I3JRG.js";
import "./chunk-7TZEQQAY.js";
import "./chunk-FC35RVEV.js";
import "./chunk-CVHCIHDW.js";
import "./chunk-EK2257XX.js";
import "./chunk-CHUE4CAL.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  check,
  checkRequest
};
