import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);

// package.json
var package_default = {
  name: "planahead",
  version: "0.2.1",
  description: "Finds Terraform and OpenTofu plans that will fail in any environment, and edits that lose data, with no credentials",
  keywords: [
    "terraform",
    "opentofu",
    "lint",
    "code-review",
    "github-action"
  ],
  license: "MIT",
  type: "module",
  bin: {
    planahead: "dist/cli.js"
  },
  files: [
    "dist"
  ],
  engines: {
    node: ">=20.19"
  },
  scripts: {
    bundle: "node scripts/bundle.js",
    lint: "eslint .",
    typecheck: "tsc",
    test: "vitest run",
    benchmark: "node scripts/benchmark/main.js",
    differential: "tsx scripts/differential/run.js",
    "fix-differential": "tsx scripts/fix-differential/run.js",
    "differential:terragrunt": "tsx scripts/terragrunt-differential/run.js",
    format: "prettier --write .",
    "format:check": "prettier --check ."
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@cdktf/hcl2json": "^0.21.0",
    "@eslint/js": "^10.0.1",
    "@microsoft/jest-sarif": "^1.0.0-beta.0",
    "@msgpack/msgpack": "^3.1.3",
    "@octokit/graphql-schema": "^16.0.0",
    "@octokit/openapi": "^24.0.0",
    "@octokit/rest": "^22.0.1",
    "@types/node": "^20.19.43",
    "@types/picomatch": "^4.0.3",
    "@types/proxy-from-env": "^1.0.4",
    "@types/semver": "^7.8.0",
    ajv: "^8.21.0",
    "ajv-formats": "^3.0.1",
    "csv-parse": "^7.0.3",
    diff: "^10.0.1",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    "eslint-plugin-import-x": "^4.20.5",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    fflate: "^0.8.4",
    globals: "^17.15.1",
    graphql: "^16.16.0",
    "https-proxy-agent": "^7.0.7",
    ignore: "^7.0.19",
    "ipaddr.js": "^2.5.0",
    "jsonc-parser": "^3.3.1",
    "markdown-it": "^15.2.2",
    "modern-tar": "^0.8.7",
    nock: "^14.0.17",
    "p-limit": "^7.3.3",
    picomatch: "^4.0.7",
    prettier: "^3.10.3",
    protobufjs: "^8.8.1",
    "proxy-from-env": "^1.1.0",
    re2js: "^2.12.0",
    semver: "^7.8.6",
    tsx: "^4.23.18",
    typescript: "~6.0",
    "typescript-eslint": "^8.79.0",
    vitest: "^4.1.12",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

export {
  package_default
};
