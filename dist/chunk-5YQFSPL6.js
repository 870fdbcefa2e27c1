import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// src/fixes/edit/all-of.ts
function allOf(items) {
  const present = items.filter((item) => item !== void 0);
  return present.length === items.length ? present : void 0;
}

export {
  allOf
};
