// Links and QR codes that bring other devices here.

import { ROOT } from "./addresses.js";
import { api, attempt } from "./api.js";
import { redraw } from "./app.js";
import { refreshServer, server } from "./catalogue.js";
import { t } from "./i18n.js";
import { ownerKey } from "./keyring.js";
import { button } from "./ui/button.js";
import { dropdown } from "./ui/choices.js";
import { openSheet } from "./ui/sheet.js";
import { say } from "./ui/toast.js";
import { html, nothing } from "./vendor/lit.js";

const NETWORK_CHECK_MS = 3000;
const LONGEST_IN_A_QR_CODE = 500;

let isWatchingNetwork = false;
/** Pictures by the text that they hold; "" until one arrives. @type {Map<string, string>} */
const pictures = new Map();

/** An address as other devices must type it. @param {string} path */
export const publicAddress = (path) => new URL(path, server.url ?? ROOT).href;

/** The lobby's address, as short as it can be typed. */
export const shortAddress = () => publicAddress("").replace(/^http:\/\/|\/$/g, "");

export const onlyThisMachine = () => server.local && !server.url;

/** The computer may change networks, or the server restart, while an invitation is on show. */
async function watchNetwork() {
  if (isWatchingNetwork) return;
  isWatchingNetwork = true;
  do {
    if (await refreshServer().catch(() => false)) redraw();
    await new Promise((resolve) => setTimeout(resolve, NETWORK_CHECK_MS));
  } while (document.querySelector(".invitation, .qr"));
  isWatchingNetwork = false;
}

/** @param {string} text */
async function fetchQrCode(text) {
  pictures.set(text, "");
  try {
    const picture = new Blob([await api("qr", { text })], { type: "image/svg+xml" });
    pictures.set(text, URL.createObjectURL(picture));
    redraw();
  } catch {
    pictures.delete(text);
  }
}

/** @param {string} address */
export function qrCode(address) {
  watchNetwork();
  if (!pictures.has(address)) fetchQrCode(address);
  const picture = pictures.get(address);
  return html`<div class="qr">${picture ? html`<img src=${picture} alt=${t("invite.qr")} />` : nothing}</div>`;
}

/** @param {string} [address] one of the computer's; by default the likeliest */
export const openToPhones = (address) =>
  attempt("lan", async () => {
    Object.assign(server, await api("server/lan", { address }, ownerKey()));
    redraw();
  });

function otherNetworks() {
  const chosen = new URL(publicAddress("")).hostname;
  const offers = server.addresses.map(({ address, adapter }) => ({
    value: address,
    label: `${address} (${adapter})`,
  }));
  if (!server.local || offers.length < 2) return nothing;
  return html`<p class="soft">${t("invite.other-network")}</p>
    ${dropdown(t("invite.network"), offers, chosen, openToPhones)}`;
}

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
export const linkRow = (address) => html`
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
    watchNetwork();
    const open = button(t("invite.phones"), () => openToPhones(), {
      icon: "phone",
      look: "primary big",
    });
    return html`
      <div class="invitation stack">
        <p>${t("invite.closed")}</p>
        ${server.owner ? open : html`<p><b>${t("invite.no-key")}</b></p>`}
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
        ${otherNetworks()}
      </details>
    </div>`;
}

/** A page that is the same on any device. A QR code needs a server, and a short address. @param {string} title @param {string} path */
export function sharePage(title, path) {
  const address = publicAddress(path);
  const hasCode = !server.pocket && address.length <= LONGEST_IN_A_QR_CODE;
  openSheet(title, () => (hasCode ? invitation(path) : linkRow(address)));
}
