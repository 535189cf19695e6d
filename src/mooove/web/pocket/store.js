// The tables' log and key-values, in IndexedDB. The log's key settles races between tabs.

/** @typedef {[table: string, sequence: number, written: number, body: string]} Row */
/** @typedef {Record<string, string | null>} Values null is no value */

const STORES = ["entries", "values"];
const LAST = "\uffff";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("mooove", STORES.length);
    request.onupgradeneeded = ({ oldVersion }) => {
      for (const name of STORES.slice(oldVersion)) request.result.createObjectStore(name);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => resolve(request.result);
  });
  return opening;
}

/**
 * Resolves once the transaction is on disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore, values: IDBObjectStore) => T | Promise<T>} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await database()).transaction(STORES, mode, { durability: "strict" });
    const isOnDisk = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [entries, values] = STORES.map((name) => transaction.objectStore(name));
    return (await Promise.all([work(entries, values), isOnDisk]))[0];
  } catch (error) {
    // Safari drops the connection of a page that has slept.
    if (!isNamed(error, "ConstraintError")) opening = undefined;
    throw error;
  }
}

/** A request that fails aborts its transaction. @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

/** @param {unknown} error @param {string} name */
export const isNamed = (error, name) => error instanceof DOMException && error.name === name;

/** @param {IDBObjectStore} store @param {Values} values */
function change(store, values) {
  for (const [key, value] of Object.entries(values)) {
    if (value === null) store.delete(key);
    else store.put([key, value], key);
  }
}

/** All or none: false if a row is there already. @param {Row[]} rows @param {Values} values */
export const append = (rows, values) =>
  transact("readwrite", (entries, store) => {
    for (const row of rows) entries.add(row, [row[0], row[1]]);
    change(store, values);
    return true;
  }).catch((error) => (isNamed(error, "ConstraintError") ? false : Promise.reject(error)));

/** @param {Row[]} rows */
export const rewrite = (rows) =>
  transact("readwrite", (entries) => {
    for (const row of rows) entries.put(row, [row[0], row[1]]);
  });

/** @param {string} table @param {number} start @returns {Promise<Row[]>} */
export const rowsOf = (table, start) =>
  transact("readonly", (entries) =>
    resultOf(entries.getAll(IDBKeyRange.bound([table, start], [table, Infinity]))),
  );

/** @returns {Promise<Row[]>} */
export const allRows = () => transact("readonly", (entries) => resultOf(entries.getAll()));

/** @param {IDBObjectStore} store @param {string[]} keys @returns {Promise<[string, string][]>} */
const pairsIn = async (store, keys) =>
  (await Promise.all(keys.map((key) => resultOf(store.get(key))))).filter(Boolean);

/** @param {string[]} keys */
export const valuesOf = (keys) => transact("readonly", (_, store) => pairsIn(store, keys));

/** @param {string} prefix @param {number} [limit] @returns {Promise<[string, string][]>} */
export const scan = (prefix, limit, after = "") =>
  transact("readonly", (_, store) =>
    resultOf(store.getAll(IDBKeyRange.bound(prefix + after, prefix + LAST, true), limit)),
  );

/** Only if each key of `values` is still as in `old`. @param {Values} old @param {Values} values */
export const swap = (old, values) =>
  transact("readwrite", async (_, store) => {
    const keys = Object.keys(values);
    const now = new Map(await pairsIn(store, keys));
    const isUnchanged = keys.every((key) => now.get(key) === (old[key] ?? undefined));
    if (isUnchanged) change(store, values);
    return isUnchanged;
  });
