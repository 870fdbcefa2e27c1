// Builds a copy of the program that needs no node_modules, in dist/ or in PLANAHEAD_DIST.
import { build } from "esbuild";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, relative, resolve, sep } from "node:path";

const top = resolve(import.meta.dirname, "..");
const dist = resolve(process.env.PLANAHEAD_DIST || join(top, "dist"));
const read = (...path) => readFileSync(join(top, ...path), "utf8");

const ENTRIES = { cli: "src/cli.ts", action: "src/action.ts", worker: "src/run/worker.ts" };
const ASSETS = JSON.parse(read("src/support/assets.json"));
const MANIFEST = '{ "type": "module" }\n';
const GO_NOTICE = `hcl2json.wasm.gz and go-runtime.js come unchanged from @cdktf/hcl2json, which ships no licence texts. They include
the Go runtime (Copyright The Go Authors, BSD-3-Clause, https://go.dev/LICENSE) and HCL (Copyright HashiCorp, Inc., MPL-2.0,
https://github.com/hashicorp/hcl).

${read("scripts/licenses/Go.txt")}
${read("scripts/licenses/MPL-2.0.txt")}`;

function startAfresh() {
  const isOurs =
    existsSync(join(dist, "package.json")) &&
    readFileSync(join(dist, "package.json"), "utf8") === MANIFEST;
  if (!isOurs && existsSync(dist) && readdirSync(dist).length > 0)
    throw new Error(`${dist} is neither empty nor an earlier bundle`);
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist, { recursive: true });
  writeFileSync(join(dist, "package.json"), MANIFEST);
}

/** Returns the paths of the files that went into the output. */
async function bundle(options) {
  const { metafile } = await build({
    absWorkingDir: top,
    bundle: true,
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    // Keeps the paths in the output the same when node_modules is a link.
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
    ...options,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

/**
 * esbuild makes a chunk for each set of entry points and lazy modules that share a file, and each
 * chunk adds to Node's start-up. With all of them importing `check`, what it needs is one chunk.
 */
const checkInOneChunk = {
  name: "check-in-one-chunk",
  setup(builder) {
    builder.onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind === "import-statement") return undefined;
      const fromTop = relative(top, join(resolveDir, path)).replaceAll(sep, "/");
      return { namespace: "entry", path: fromTop };
    });
    builder.onLoad({ filter: /./, namespace: "entry" }, ({ path }) => ({
      contents: `import "./src/terminal/check.ts"; export * from "./${path}";`,
      resolveDir: top,
    }));
  },
};

/** Every chunk goes in the top folder, from which src/support/assets.ts finds the assets. */
function bundleProgram() {
  return bundle({
    entryPoints: ENTRIES,
    outdir: dist,
    format: "esm",
    splitting: true,
    plugins: [checkInOneChunk],
    chunkNames: "[name]-[hash]",
    define: { BUNDLED: "true" },
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
  });
}

function bundleLazyLibraries(sources) {
  const names = sources.flatMap((path) =>
    Array.from(read(path).matchAll(/\brequireLibrary\("([^"]+)"\)/g), ([, name]) => name),
  );
  return Promise.all(
    [...new Set(names)].map((name) =>
      bundle({
        stdin: { contents: `module.exports = require(${JSON.stringify(name)});`, resolveDir: top },
        outfile: join(dist, "libraries", `${name}.cjs`),
        format: "cjs",
      }),
    ),
  );
}

function makeExecutable(path) {
  writeFileSync(path, `#!/usr/bin/env node\n${readFileSync(path, "utf8")}`);
  chmodSync(path, 0o755);
}

function licenceOf(folder) {
  const { name, version, license, repository } = JSON.parse(read(folder, "package.json"));
  const files = readdirSync(join(top, folder))
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort();
  const texts = files.map((file) => read(folder, file).replaceAll("\r\n", "\n").trim());
  const heading = [
    `${name} ${version}`,
    `Licence: ${license} (https://spdx.org/licenses/)`,
    `Source: ${repository?.url ?? repository ?? name}`,
  ];
  return [heading.join("\n"), ...texts].join("\n\n");
}

function writeLicences(paths) {
  const folders = paths.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const licences = [...new Set(folders.map(licenceOf))].sort();
  writeFileSync(
    join(dist, "licenses.txt"),
    `${[...licences, GO_NOTICE].join(`\n\n${"-".repeat(80)}\n\n`)}\n`,
  );
}

startAfresh();
const inputs = await bundleProgram();
const libraryInputs = await bundleLazyLibraries(inputs.filter((path) => path.startsWith("src/")));
makeExecutable(join(dist, "cli.js"));
for (const [name, origin] of Object.entries(ASSETS))
  cpSync(join(top, origin), join(dist, name), { recursive: true });
writeLicences([...inputs, ...libraryInputs.flat(), ...Object.values(ASSETS)]);
