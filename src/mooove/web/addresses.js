// The addresses of the client's screens. Each is relative to ROOT, so a path prefix survives.

import { transport } from "./api.js";

/** The lobby's address. */
export const ROOT = new URL("../", import.meta.url);

/** @param {string} id @param {string | URLSearchParams} [fragment] */
export function tableAddress(id, fragment = "") {
  const path = transport.tablePath(id);
  return fragment ? `${path}${path.includes("#") ? "&" : "#"}${fragment}` : path;
}

/** The table whose page is open, if one is. */
export const currentTableId = () => transport.tableIdOf(new URL(location.href));

/** Leaves only what says which table this is. */
export function dropFragment() {
  const id = currentTableId();
  history.replaceState(null, "", new URL(id ? tableAddress(id) : "", ROOT));
}
