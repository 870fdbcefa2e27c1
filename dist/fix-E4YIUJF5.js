import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-F5SITW3P.js";
import "./chunk-UA44WAQS.js";
import "./chunk-ALQO4UI4.js";
import "./chunk-UAKU3TD7.js";
import "./chunk-6CL3HISM.js";
import "./chunk-QIZNEYCY.js";
export {
  changedMeanwhile,
  fixAll
};
