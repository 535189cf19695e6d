// The worker that holds the tables: it joins the page, Python, the log and the other tabs.

import { addRows, isNamed, rowsOf } from "./log.js";
import { DownloadFailed, loadPython } from "./python.js";

const otherTabs = new BroadcastChannel("mooove");

/** @param {unknown} error */
const refusalFor = (error) =>
  isNamed(error, "QuotaExceededError") ? "disk-full" : "storage-unavailable";

/** The `Browser` of pocket/runtime.py. */
const browser = {
  /** @param {import("./log.js").Row} row */
  append: (...row) =>
    addRows([row]).then(
      () => {
        otherTabs.postMessage(row[0]);
        return "stored";
      },
      (error) => {
        if (isNamed(error, "ConstraintError")) return "taken";
        // A bot's move has no request whose answer could say so.
        postMessage({ unsaved: refusalFor(error) });
        return refusalFor(error);
      },
    ),
  /** @param {string} table @param {number} start */
  read: (table, start) =>
    rowsOf(table, start)
      .then((rows) => rows.map(([, ...stored]) => stored), refusalFor)
      .then((result) => JSON.stringify(result)),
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
  self.onmessage = async ({ data: { from, path, data, token, table, hello, hangUp, changed } }) => {
    if (path) {
      const body = pyodide.toPy(new Uint8Array(data));
      browser.post(from, await pocket.request(path, body, token ?? undefined));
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
