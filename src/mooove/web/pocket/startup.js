// Starting Python behind the lobby, with its progress where it is awaited, or why it failed.

import { hasMessage, t } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/button.js";
import { mascot } from "../ui/mascot.js";
import { html, nothing, render } from "../vendor/lit.js";

/**
 * @typedef {object} Python
 * @property {Promise<Worker>} worker never settles if Python cannot start: the page says why
 * @property {() => void} awaited says that a player is now waiting for it
 * @property {() => void} report draws how things stand
 */

const NEEDED = ["WebAssembly", "Worker", "DecompressionStream", "BroadcastChannel"];
const SILENCE_MS = 60_000;
const BOOTING = "booting";

/** Whether a page set the mark and died, unlike another tab that is booting now. */
async function diedLastTime() {
  if (!recall(BOOTING, false)) return false;
  const locks = await navigator.locks?.query().catch(() => null);
  return !locks?.held?.some(({ name }) => name === BOOTING);
}

/** A phone that is short of memory kills the tab, and then loads it again. Returns the way to unmark. */
function markBooting() {
  const unmarked = new AbortController();
  const done = new Promise((end) => unmarked.signal.addEventListener("abort", end));
  const unmark = () => {
    remember(BOOTING, false);
    unmarked.abort();
  };
  remember(BOOTING, true);
  navigator.locks?.request(BOOTING, { mode: "shared" }, () => done).catch(() => {});
  addEventListener("pagehide", unmark, { signal: unmarked.signal });
  return unmark;
}

/**
 * Chromium lets a tab's earlier pages pile up, 30 MB each, but collects them before it refuses a
 * buffer. This one is beyond what it can give, and within what it will try.
 */
function collectEarlierPages() {
  try {
    new ArrayBuffer(24e9);
  } catch {}
}

/** @returns {Python} */
export function startPython() {
  const now = { downloaded: 0, isReady: false, isAwaited: false, isFetching: false, failure: "" };
  const failed = Object.assign(document.createElement("dialog"), { className: "pocket-failure" });
  const bar = Object.assign(document.createElement("div"), { className: "pocket-progress" });
  let watchdog = 0;
  let endBoot = () => {};

  function report() {
    if (!hasMessage("pocket.starting")) return;
    bar.remove();
    if (now.failure) {
      render(failure(now.failure), failed);
      document.body.append(failed);
      if (!failed.open) failed.showModal();
    } else if (now.isReady ? now.isFetching : now.isAwaited) {
      render(progress(now.downloaded), bar);
      bar.popover = "manual";
      document.body.append(bar);
      bar.showPopover?.();
    }
  }

  /** @param {string} why */
  function fail(why) {
    clearTimeout(watchdog);
    endBoot();
    now.failure ||= why;
    report();
  }

  /** @param {(worker: Worker) => void} ready */
  async function begin(ready) {
    if (NEEDED.some((name) => !(name in globalThis))) return fail("too-old");
    if (await diedLastTime()) {
      remember(BOOTING, false);
      return fail("crashed");
    }
    const worker = new Worker(new URL("tables-worker.js", import.meta.url), { type: "module" });
    collectEarlierPages();
    // A page that the browser keeps for its Back button would keep a whole Python too.
    addEventListener("pagehide", () => worker.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    watchdog = setTimeout(() => fail("download"), SILENCE_MS);
    worker.addEventListener("error", () => fail(navigator.onLine ? "broken" : "download"));
    worker.addEventListener("message", ({ data }) => {
      if (data.failure) return fail(data.failure);
      if ("fetching" in data) {
        now.isFetching = data.fetching;
        report();
      }
      if (now.isReady) return;
      clearTimeout(watchdog);
      now.downloaded = data.downloaded ?? 1;
      now.isReady = Boolean(data.ready);
      if (data.booting) endBoot = markBooting();
      if (now.isReady) {
        endBoot();
        ready(worker);
      } else {
        watchdog = setTimeout(() => fail(now.downloaded < 1 ? "download" : "broken"), SILENCE_MS);
      }
      report();
    });
  }

  return {
    worker: new Promise(begin),
    awaited() {
      if (now.isAwaited) return;
      now.isAwaited = true;
      report();
    },
    report,
  };
}

/** @param {number} share of the download */
const progress = (share) => html`
  <label role="status">
    ${share < 1 ? t("pocket.downloading", { percent: Math.floor(share * 100) }) : t("pocket.starting")}
    <progress value=${share < 1 ? share : nothing}></progress>
  </label>`;

/** @param {string} why */
const failure = (why) => html`
  <div class="moment" role="alert">
    ${mascot("random")}
    <h1>${t("mishap.title")}</h1>
    <p>${t(`pocket.failure.${why}`)}</p>
    ${button(t("pocket.retry"), () => location.reload(), { look: "primary big" })}
  </div>`;
