import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  changedMeanwhile,
  fixAll
} from "./chunk-SHARGXVN.js";
import "./chunk-I27MV54U.js";
import "./chunk-6ZB2O5FS.js";
import "./chunk-UAKU3TD7.js";
import "./chunk-SN43SHSQ.js";
import "./chunk-FAWV5GVS.js";
export {
  changedMeanwhile,
  fixAll
};
