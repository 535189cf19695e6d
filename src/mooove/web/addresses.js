// The addresses of the client's screens. Each is relative to ROOT, so a path prefix survives.

import { transport } from "./api.js";

/** The lobby's address. */
export const ROOT = new URL("../", import.meta.url);

/** @param {string} id @param {string | URLSearchParams} [fragment] */
export const tableAddress = (id, fragment = "") =>
  transport.tablePath(id) + (fragment ? `#${fragment}` : "");

/** The table whose page is open, if one is. */
export const currentTableId = () => transport.tableIdOf(new URL(location.href));

export const dropFragment = () => history.replaceState(null, "", location.href.split("#")[0]);
