// The worker that holds the tables: it joins the page, Python, the log and the other tabs.

import { DownloadFailed, loadPython } from "./python.js";
import { append, isNamed, rewrite, rowsOf, scan, swap, valuesOf } from "./store.js";

/** @type {Record<string, Function>} */
const STORE = { append, rewrite, rowsOf, scan, swap, valuesOf };
const otherTabs = new BroadcastChannel("mooove");

/** @param {unknown} error */
const refusalFor = (error) =>
  isNamed(error, "QuotaExceededError") ? "disk-full" : "storage-unavailable";

/** The `Browser` of pocket/runtime.py. */
const browser = {
  /** @param {string} method @param {string} json its arguments */
  async store(method, json) {
    const values = JSON.parse(json);
    try {
      const result = await STORE[method](...values);
      if (method === "append" && result)
        for (const [table] of values[0]) otherTabs.postMessage(table);
      return JSON.stringify({ result });
    } catch (error) {
      // A bot's move has no request whose answer could say so.
      if (method === "append") postMessage({ unsaved: refusalFor(error) });
      return JSON.stringify({ refusal: refusalFor(error) });
    }
  },
  /** @param {number} to @param {string} json */
  post: (to, json) => postMessage({ to, json }),
};

/** A failure is tried again at the next need. @param {() => Promise<void>} add */
function fetchedOnce(add) {
  let isThere = false;
  /** @type {Promise<unknown> | undefined} */
  let coming;
  return async (/** @type {boolean} */ isAwaited) => {
    if (isThere) return true;
    if (isAwaited) postMessage({ fetching: true });
    coming ??= add();
    isThere = await coming.then(
      () => true,
      () => false,
    );
    coming = undefined;
    postMessage({ fetching: false });
    return isThere;
  };
}

async function serve() {
  const { pyodide, runtime, addNumpy } = await loadPython(postMessage);
  pyodide._api.on_fatal = () => postMessage({ failure: "broken" });
  const pocket = runtime.Pocket({ ...browser, add_numpy: fetchedOnce(addNumpy) });
  otherTabs.onmessage = async ({ data }) => await pocket.changed(data);
  self.onmessage = async ({
    data: { from, route, data, token, table, hello, hangUp, changed },
  }) => {
    if (route) {
      const body = pyodide.toPy(new Uint8Array(data));
      browser.post(from, await pocket.request(route, body, token ?? undefined));
      body.destroy();
    }
    if (hello) await pocket.connect(from, table, hello);
    if (changed) await pocket.changed(changed);
    if (hangUp) await pocket.hang_up(hangUp);
  };
  postMessage({ ready: true });
}

rowsOf("", 0).catch(() => postMessage({ failure: "storage" }));
serve().catch((error) => {
  console.warn(error);
  const cause = error instanceof WebAssembly.CompileError ? "too-old" : "broken";
  postMessage({ failure: error instanceof DownloadFailed ? "download" : cause });
});
