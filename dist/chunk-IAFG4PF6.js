import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/fixes/engine/proposal.ts
var unsafe = (title, effect, changes) => ({
  title,
  safe: false,
  effect,
  changes
});

export {
  unsafe
};
