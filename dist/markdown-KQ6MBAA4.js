import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  fit,
  renderMarkdown,
  tally,
  verdict
} from "./chunk-AQID4QEE.js";
import "./chunk-FYPWIFDX.js";
import "./chunk-KJRHYUAB.js";
import "./chunk-EX7LBTYG.js";
export {
  fit,
  renderMarkdown,
  tally,
  verdict
};
