// A worker for one long job, such as a review. It is ended afterwards, which frees its memory.

import { loadPython } from "./python.js";

self.onmessage = async ({ data }) => {
  try {
    const { runtime, addNumpy } = await loadPython(() => {});
    await addNumpy();
    const report = (/** @type {number} */ share) => postMessage({ share });
    postMessage({ result: runtime.run_pickled(data, report).toJs() });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
