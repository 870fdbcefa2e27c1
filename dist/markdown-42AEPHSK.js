import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  fit,
  renderMarkdown,
  tally,
  verdict
} from "./chunk-QIZNEYCY.js";
export {
  fit,
  renderMarkdown,
  tally,
  verdict
};
