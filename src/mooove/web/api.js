// Requests, through the transport that the client was started with.

import { ApiError } from "./api-error.js";
import { hasMessage, t } from "./i18n.js";
import { say } from "./ui/toast.js";

/** @import { Transport } from "./transport/transport.js" */

/** @type {Transport} */
export let transport;

/** @param {Transport} chosen */
export function useTransport(chosen) {
  transport = chosen;
}

/** @type {Transport["request"]} */
export const api = (...request) => transport.request(...request);

/** A failed request in the player's language. Any other error is thrown on. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  const key = `error.${error.code}`;
  return t(hasMessage(key) ? key : "error.other", { detail: error.message });
}

/** @type {Set<string>} */
const underWay = new Set();

const showIfBusy = () => document.body.classList.toggle("busy", underWay.size > 0);

/**
 * Does what a tap asked for, or says why not and answers false. A second tap meanwhile does nothing.
 * @param {string} name
 * @param {() => Promise<unknown>} task
 */
export async function attempt(name, task) {
  if (underWay.has(name)) return false;
  underWay.add(name);
  showIfBusy();
  try {
    await task();
    return true;
  } catch (error) {
    say(explain(error));
    return false;
  } finally {
    underWay.delete(name);
    showIfBusy();
  }
}
