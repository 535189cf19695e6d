// Files to and from the player's device.

import { topLayer } from "./sheet.js";

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Calls `use` if a file is picked. @param {(file: File) => unknown} use */
export function pickFile(use) {
  document.querySelector("input[type=file]")?.remove();
  // No `accept`: an iPhone greys out files whose extension it does not know, such as .toml.
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  // An iPhone may never answer an input that is not in the page.
  topLayer().append(input);
  input.click();
}
