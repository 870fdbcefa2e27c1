import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { importX } from "eslint-plugin-import-x";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Each folder of src/ imports only from those before it. */
const LAYERS = [
  "support",
  "source",
  "findings",
  "syntax",
  "config",
  "remote",
  "value",
  "providers",
  "eval",
  "plan-diff",
  "rules",
  "settings",
  "deployments",
  "analysis",
  "secrets",
  "fixes",
  "run",
  "report",
  "terminal",
  "github",
];

const importDirection = LAYERS.map((layer, position) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...LAYERS.slice(position + 1), "cli", "action"].join("|")})(/|\\.ts$)`,
            message: `src/${layer} may import only from the layers before it.`,
          },
        ],
      },
    ],
  },
}));

const importCycles = {
  files: ["src/**/*.ts"],
  // Expressions, scopes and resources evaluate each other, so the evaluator is recursive.
  ignores: ["src/eval/**"],
  plugins: { "import-x": importX },
  settings: { "import-x/extensions": [".ts"] },
  rules: {
    // A rule loads its fixes with `import()`, long after both have been evaluated.
    "import-x/no-cycle": [
      "error",
      { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true },
    ],
  },
};

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { "no-nested-ternary": "error" },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ["error", { max: 15, variant: "modified" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  importDirection,
  importCycles,
);
