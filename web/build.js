// Bundles src/ into dist/, beside a copy of Pyodide. The site's build runs this when it has to.

import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const about = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
const pyodide = `pyodide-${about("pyodide").version}/`;

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { live: "src/live.ts", player: "src/player.ts", worker: "src/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  define: { PYODIDE_FOLDER: JSON.stringify(pyodide) },
});
await build({
  entryPoints: { live: "src/styles/live.css", offline: "src/offline/worker.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
});
for (const file of PYODIDE_FILES) cpSync(`node_modules/pyodide/${file}`, `dist/${pyodide}${file}`);

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [],
);
const notices = [...new Set(["pyodide", ...packages])].map((name) => {
  const { version, license, homepage = "" } = about(name);
  const file = ["LICENSE", "license"].map((each) => `node_modules/${name}/${each}`).find(existsSync);
  return `${name} ${version} (${license}) ${homepage}\n\n${file ? readFileSync(file) : ""}`;
});
writeFileSync("dist/licences.txt", notices.join("\n"));
