import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-2YZYJQDD.js";
import "./chunk-B7AUXJUI.js";
import "./chunk-S5NCZCBP.js";
import "./chunk-XSSNQLQA.js";
import "./chunk-WLFFMBJJ.js";
import "./chunk-ME23OWQH.js";
import "./chunk-YDWYUH4Z.js";
import "./chunk-JLR7IFSC.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  changedMeanwhile,
  fixAll
};
