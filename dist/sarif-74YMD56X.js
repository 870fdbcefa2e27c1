import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-IISKZWE4.js";
import "./chunk-FAWV5GVS.js";
export {
  renderSarif
};
