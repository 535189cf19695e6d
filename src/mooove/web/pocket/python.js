// Downloads and starts Pyodide, with mooove and its libraries, in a worker.

const FOLDER = new URL("../python/", import.meta.url);
const BLOCK = 512;

export class DownloadFailed extends Error {}

/** @param {string} name @param {(bytes: number) => void} arrived */
async function download(name, arrived) {
  const { body, ok } = await fetch(new URL(name, FOLDER));
  if (!ok || !body) throw new Error(`No ${name}`);
  const counting = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  // Gzip's own checksum refuses a file that is damaged or cut short.
  const whole = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(whole).arrayBuffer());
}

/** @param {(share: number) => void} report */
async function downloadAll(report) {
  const { sizes, pyodide } = await (await fetch(new URL("index.json", FOLDER))).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let got = 0;
  const arrived = (/** @type {number} */ bytes) => {
    got += bytes;
    report(got / total);
  };
  const [{ loadPyodide }, { default: createPyodideModule }, ...bundles] = await Promise.all([
    import(new URL("pyodide.js", FOLDER).href),
    import(new URL("pyodide.asm.js", FOLDER).href),
    ...Object.keys(sizes).map((name) => download(name, arrived)),
  ]);
  return { loadPyodide, createPyodideModule, info: pyodide, bundles };
}

/** Python's own tarfile would take a second. @param {any} FS @param {Uint8Array} tar @param {string} folder */
function unpack(FS, tar, folder) {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at]; ) {
    const field = (/** @type {number} */ start, /** @type {number} */ length) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const path = [folder, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = Number.parseInt(field(124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}

/**
 * Resolves with Pyodide, the module `mooove.pocket.runtime`, and the way to add NumPy to them.
 * @param {(news: { downloaded: number, booting?: true }) => void} report
 * @returns {Promise<{ pyodide: any, runtime: any, addNumpy(): Promise<void> }>}
 */
export async function loadPython(report) {
  const { loadPyodide, createPyodideModule, info, bundles } = await downloadAll((downloaded) =>
    report({ downloaded }),
  ).catch((cause) => {
    throw new DownloadFailed("", { cause });
  });
  report({ downloaded: 1, booting: true });
  // Pyodide fetches the first two by name, and takes them in no other way.
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bundles[String(address).endsWith(".wasm") ? 0 : 1], { headers });
  };
  const pyodide = await loadPyodide({
    indexURL: FOLDER.href,
    createPyodideModule,
    lockFileContents: { info, packages: {} },
    fsInit: (/** @type {any} */ FS, /** @type {{ sitePackages: string }} */ { sitePackages }) => {
      for (const tar of bundles.slice(2)) unpack(FS, tar, sitePackages);
    },
  });
  globalThis.fetch = fetch;
  bundles.length = 0; // Pyodide keeps `fsInit`, and so would keep these
  // Imports make little garbage, so none is sought meanwhile.
  pyodide.runPython(
    "import gc; gc.disable(); import mooove.pocket.runtime; gc.freeze(); gc.enable()",
  );
  async function addNumpy() {
    const [sitePackages] = pyodide.runPython("import site; site.getsitepackages()");
    unpack(pyodide.FS, await download("numpy.bin", () => {}), sitePackages);
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }
  return { pyodide, runtime: pyodide.pyimport("mooove.pocket.runtime"), addNumpy };
}
