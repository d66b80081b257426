// Compiles the Python in some zips with Pyodide, since bytecode suits only the version that made it.
//
//     node compile.js beside|instead NAME...    reads compiled/source/NAME, writes compiled/NAME

import { readFileSync, writeFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";

const [how, ...names] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
// Bytecode that is not checked against its source does not mind the dates that unpacking gives.
const compile = pyodide.runPython(`
import py_compile
def compile_file(name):
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/a.py", "/tmp/a.pyc", name, doraise=True, invalidation_mode=unchecked)
compile_file`);
// Node would quote the line of Pyodide that threw, and that line is a megabyte long.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});
const tag = pyodide.runPython("import sys; sys.implementation.cache_tag");

for (const name of names) {
  const files = unzipSync(readFileSync(`compiled/source/${name}`));
  for (const path of Object.keys(files).filter((path) => path.endsWith(".py"))) {
    pyodide.FS.writeFile("/tmp/a.py", files[path]);
    compile(path);
    const cached = path.replace(/([^/]+)\.py$/, `__pycache__/$1.${tag}.pyc`);
    files[how === "beside" ? cached : `${path}c`] = pyodide.FS.readFile("/tmp/a.pyc");
    if (how === "instead") delete files[path];
  }
  writeFileSync(`compiled/${name}`, zipSync(files, { mtime: new Date(1980, 0, 2) }));
}
