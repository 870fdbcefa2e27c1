import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell,
  respellingFixes
} from "./chunk-OD4I5ED7.js";
import "./chunk-IAFG4PF6.js";
import "./chunk-6CL3HISM.js";
import "./chunk-QIZNEYCY.js";
export {
  respell,
  respellingFixes
};
