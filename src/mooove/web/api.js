// Requests to the server. Every address is relative to ROOT, so a path prefix survives.

import { ApiError } from "./api-error.js";
import { hasMessage, t } from "./i18n.js";
import { say } from "./ui/toast.js";

/** @import { Json } from "./board.js" */

export const ROOT = new URL("../", import.meta.url);
const PATIENCE_MS = 30_000;

export { ApiError };

/**
 * A POST if there is a body, else a GET. Throws an `ApiError`.
 * @param {string} path
 * @param {object} [body] sent as JSON, unless it is a file
 * @param {string | null} [token]
 */
export async function request(path, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const response = await fetch(new URL(`api/${path}`, ROOT), {
    method: body ? "POST" : "GET",
    headers,
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new ApiError(answer?.error ?? { code: "offline" });
}

/** The same, for an answer in JSON. @type {(...args: Parameters<typeof request>) => Promise<Json>} */
export const api = async (path, body, token) => (await request(path, body, token)).json();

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
