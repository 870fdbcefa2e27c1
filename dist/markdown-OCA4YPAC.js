import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  fit,
  renderMarkdown,
  tally,
  verdict
} from "./chunk-VLP5YATD.js";
import "./chunk-XTMZBANJ.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  fit,
  renderMarkdown,
  tally,
  verdict
};
