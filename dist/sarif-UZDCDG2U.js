import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  renderSarif
} from "./chunk-3WXOSYFA.js";
import "./chunk-QIZNEYCY.js";
export {
  renderSarif
};
