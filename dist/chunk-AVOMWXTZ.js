import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  git
} from "./chunk-FAWV5GVS.js";

// src/source/scratch-repository.ts
var SHA256_DIGITS = 64;
function objectFormatOf(commit) {
  return commit.length === SHA256_DIGITS ? "sha256" : "sha1";
}
function initScratchRepository(folder, format) {
  git(folder, ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`, ".git"]);
}

export {
  objectFormatOf,
  initScratchRepository
};
