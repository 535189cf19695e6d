// Links and QR codes that bring other devices here.

import { api, attempt, ROOT, request } from "./api.js";
import { redraw } from "./app.js";
import { server } from "./catalogue.js";
import { t } from "./i18n.js";
import { button } from "./ui/button.js";
import { say } from "./ui/toast.js";
import { html, nothing } from "./vendor/lit.js";

/** Pictures by the text that they hold; "" until one arrives. @type {Map<string, string>} */
const pictures = new Map();

/** An address as other devices must type it. @param {string} path */
export const publicAddress = (path) => new URL(path, server.url ?? ROOT).href;

/** The lobby's address, as short as it can be typed. */
export const shortAddress = () => publicAddress("").replace(/^http:\/\/|\/$/g, "");

export const onlyThisMachine = () => server.owner && !server.url;

/** @param {string} text */
async function fetchQrCode(text) {
  pictures.set(text, "");
  try {
    pictures.set(text, URL.createObjectURL(await (await request("qr", { text })).blob()));
    redraw();
  } catch {
    pictures.delete(text);
  }
}

/** @param {string} address */
export function qrCode(address) {
  if (!pictures.has(address)) fetchQrCode(address);
  const picture = pictures.get(address);
  return html`<div class="qr">${picture ? html`<img src=${picture} alt=${t("invite.qr")} />` : nothing}</div>`;
}

export const openToPhones = () =>
  attempt("lan", async () => {
    Object.assign(server, await api("server/lan", {}));
    redraw();
  });

/** On plain HTTP there is no `navigator.clipboard`. @param {Event} event */
async function copyLink(event) {
  const field = /** @type {Element} */ (event.target).closest(".link-row")?.querySelector("input");
  if (!field) return;
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  say(t(copied || document.execCommand("copy") ? "invite.copied" : "invite.copy-by-hand"));
}

/** @param {string} address */
const linkRow = (address) => html`
  <div class="link-row">
    <input type="text" readonly aria-label=${t("invite.link")} .value=${address} />
    ${button(t("invite.copy"), copyLink, { icon: "copy" })}
  </div>`;

/** @param {string} code */
export const codeToType = (code) => html`
  <p class="typed-code">
    ${t("invite.type-code", { address: shortAddress() })}
    <b class="code" translate="no">${code}</b>
  </p>`;

/** Every way to reach an address from another device. @param {string} path @param {string | null} [code] */
export function invitation(path, code) {
  const address = publicAddress(path);
  if (onlyThisMachine()) {
    return html`
      <div class="invitation stack">
        <p>${t("invite.closed")}</p>
        ${button(t("invite.phones"), openToPhones, { icon: "phone", look: "primary big" })}
        <p class="soft">${t("invite.this-machine")}</p>
        ${linkRow(address)}
      </div>`;
  }
  return html`
    <div class="invitation stack">
      ${qrCode(address)} ${code ? codeToType(code) : nothing} ${linkRow(address)}
      <details>
        <summary>${t("invite.trouble")}</summary>
        <p class="soft">${t("invite.trouble.text")}</p>
      </details>
    </div>`;
}
