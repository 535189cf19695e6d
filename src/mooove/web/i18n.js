// The message catalogue: every area of the client has a folder with one JSON file a language.

import { ApiError } from "./api-error.js";
import { recall, remember } from "./storage.js";

/** @typedef {string | Partial<Record<string, string>>} Message */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", es: "Español", fr: "Français", de: "Deutsch" };

/** @type {Set<string>} */
const folders = new Set();
/** @type {Record<string, Message>} */
const messages = {};
let current = preferredLanguage();
let isBrief = false;

function preferredLanguage() {
  const wishes = [recall("language", ""), ...navigator.languages];
  const codes = wishes.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

export const language = () => current;

/** @param {boolean} isPreferred whether `<key>.brief` is used where there is one */
export function preferBrief(isPreferred) {
  isBrief = isPreferred;
}

/** @param {string} folder @param {string} code */
async function fetchMessages(folder, code) {
  const response = await fetch(new URL(`${folder}/${code}.json`, import.meta.url)).catch(
    () => null,
  );
  if (!response?.ok) throw new ApiError({ code: "offline" });
  return response.json();
}

/** @param {string} folder such as "games/long-cow/messages" */
export async function loadMessages(folder) {
  folders.add(folder);
  Object.assign(messages, await fetchMessages(folder, current));
  document.documentElement.lang = current;
}

/** @param {string} code */
export async function setLanguage(code) {
  const areas = await Promise.all([...folders].map((folder) => fetchMessages(folder, code)));
  Object.assign(messages, ...areas);
  current = code;
  document.documentElement.lang = code;
  remember("language", code);
}

/** @param {string} key */
export const hasMessage = (key) => Object.hasOwn(messages, key);

/**
 * The message `key`, with each `{field}` filled in. A message may have forms: `fields.count`
 * chooses among "=0", "=1", … and the language's plural categories ("one", "other", …).
 * With `fields.you` true, the message `<key>.you` is preferred where there is one.
 * @param {string} key
 * @param {Record<string, string | number | boolean>} [fields]
 * @returns {string}
 */
export function t(key, fields = {}) {
  const message =
    (fields.you && messages[`${key}.you`]) ||
    (isBrief && messages[`${key}.brief`]) ||
    messages[key];
  if (message === undefined) {
    console.error(`No message ${key}`);
    return key;
  }
  const text = typeof message === "string" ? message : pluralForm(message, Number(fields.count));
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = fields[name];
    if (value === undefined) console.error(`No field ${name} for message ${key}`);
    return typeof value === "number" ? value.toLocaleString(current) : String(value ?? "");
  });
}

/** @param {Partial<Record<string, string>>} forms @param {number} count */
function pluralForm(forms, count) {
  const category = new Intl.PluralRules(current).select(count);
  return forms[`=${count}`] ?? forms[category] ?? forms.other ?? "";
}

/** "Ana, Ben and Cy". @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(current).format(items);
