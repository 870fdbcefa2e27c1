import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-JOY2H42L.js";
import "./chunk-IH7YQCNS.js";
import "./chunk-FF4YNQ2W.js";
import "./chunk-7TZEQQAY.js";
import "./chunk-FC35RVEV.js";
import "./chunk-EK2257XX.js";
import "./chunk-CHUE4CAL.js";
import "./chunk-LM2JH2KG.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  changedMeanwhile,
  fixAll
};
