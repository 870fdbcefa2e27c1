import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  fit,
  renderMarkdown,
  tally,
  verdict
} from "./chunk-5DWD5KMJ.js";
import "./chunk-KGRZD5PL.js";
import "./chunk-APSXQKAO.js";
import "./chunk-EX7LBTYG.js";
export {
  fit,
  renderMarkdown,
  tally,
  verdict
};
