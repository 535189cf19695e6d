// The transport of the server's edition: HTTP requests, and a socket to each table.

import { ApiError } from "../api-error.js";
import { Link } from "./link.js";

const PATIENCE_MS = 30_000;

/** @param {Response} response */
const contentOf = (response) =>
  response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();

/**
 * @param {URL} root the lobby's address, with any path prefix
 * @returns {import("./transport.js").Transport}
 */
export const httpTransport = (root) => ({
  async request(path, body, token, method = body ? "POST" : "GET") {
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    const isJson = body !== undefined && !(body instanceof Blob);
    if (isJson) headers.set("Content-Type", "application/json");
    const response = await fetch(new URL(`api/${path}`, root), {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    }).catch(() => null);
    const content = response && (await contentOf(response).catch(() => null));
    if (response?.ok && content !== null) return content;
    throw new ApiError(content?.error ?? { code: "offline" });
  },
  connect: (tableId, listener) =>
    new Link(new URL(`api/tables/${tableId}/live`, root).href.replace(/^http/, "ws"), listener),
  tablePath: (id) => `t/${id}`,
  tableIdOf: ({ pathname }) => pathname.slice(root.pathname.length).match(/^t\/([^/]+)/)?.[1],
});
