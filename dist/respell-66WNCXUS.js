import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  respell,
  respellingFixes
} from "./chunk-CA6WN75F.js";
import "./chunk-IAFG4PF6.js";
import "./chunk-LM2JH2KG.js";
import "./chunk-YJWLLAQU.js";
import "./chunk-EX7LBTYG.js";
export {
  respell,
  respellingFixes
};
