// Byte-compiles folders with Pyodide's own Python: node compile.mjs PYODIDE OPTIMIZE FOLDER

import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [home, optimize, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(resolve(home, "pyodide.mjs")).href);
const pyodide = await loadPyodide({
  indexURL: resolve(home) + sep,
  env: { PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(`
import compileall, py_compile
assert compileall.compile_dir(
    "/sources", quiet=1, legacy=True, optimize=${optimize}, stripdir="/sources",
    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
)`);
