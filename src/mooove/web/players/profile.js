// What can be done with a player: changing, moving, exporting, deleting, and handing one back.

import { api, attempt } from "../api.js";
import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { invitation } from "../invite.js";
import { allKeys, forgetTable, ownerKey } from "../keyring.js";
import { button } from "../ui/button.js";
import { choices } from "../ui/choices.js";
import { saveFile } from "../ui/files.js";
import { mascot } from "../ui/mascot.js";
import { colourMark } from "../ui/seats.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { say } from "../ui/toast.js";
import { html } from "../vendor/lit.js";
import { COLOURS, COWS, dropPlayer, keepPlayer, playerCalled } from "./device.js";

/** @import { DevicePlayer, Looks } from "./device.js" */

/** @param {"colour" | "cow"} look @param {number} count @param {(value: number) => unknown} draw */
const offers = (look, count, draw) =>
  Array.from({ length: count }, (_, value) => ({
    value,
    label: html`${draw(value)}<span class="sr-only">${t(`players.${look}s`).split(", ")[value]}</span>`,
  }));

/** @param {DevicePlayer} player */
export function changePlayer(player) {
  const { colour, cow } = player;
  const looks = { colour, cow };
  return openSheet(t("players.change"), (sheet) => {
    /** @param {keyof typeof looks} look */
    const choose = (look) => (/** @type {number} */ value) => {
      looks[look] = value;
      sheet.redraw();
    };
    /** @param {SubmitEvent} event */
    const save = (event) => {
      event.preventDefault();
      const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
      if ((playerCalled(name) ?? player).id !== player.id) return say(t("players.name-taken"));
      return attempt("player", async () => {
        const changes = name === player.name ? looks : { ...looks, name };
        keepPlayer({ ...player, ...(await api("players/me", changes, player.token)) });
        sheet.close();
      });
    };
    return html`
      <form class="stack looks" @submit=${save}>
        ${nameField(player.name)}
        ${choices(t("players.cow"), offers("cow", COWS, mascot), looks.cow, choose("cow"))}
        ${choices(t("players.colour"), offers("colour", COLOURS, colourMark), looks.colour, choose("colour"))}
        <button class="button go big">${t("done")}</button>
      </form>`;
  });
}

/** @param {string} name */
export const nameField = (name) => html`
  <label class="field">
    <span>${t("name")}</span>
    <input type="text" name="name" required maxlength=${server.max_name} autocomplete="off" value=${name} />
  </label>`;

/** @param {DevicePlayer} player */
export const movePlayer = ({ name, token }) =>
  openSheet(
    t("players.move"),
    () => html`<p>${t("players.move.text", { name })}</p>${invitation(`#player=${token}`)}`,
  );

/** @param {DevicePlayer} player */
export async function exportPlayer({ token }) {
  const whole = await api("players/me/export", undefined, token);
  while (whole.next) {
    const page = await api(`players/me/export?after=${whole.next}`, undefined, token);
    Object.assign(whole, { next: page.next, tables: [...whole.tables, ...page.tables] });
  }
  const text = JSON.stringify({ ...whole, next: undefined }, null, 1);
  saveFile(new Blob([text], { type: "application/json" }), "mooove-player.json");
}

/** @param {DevicePlayer} player */
export async function deletePlayer({ name, token }) {
  const warning = t("players.delete.text", { name });
  if (!(await confirmed(t("players.delete.title", { name }), warning, t("players.delete")))) return;
  await api("players/me", undefined, token, "DELETE");
  dropPlayer(token);
  for (const { id, tokens } of allKeys()) if (`${tokens}` === token) forgetTable(id);
}

/** @param {Looks & { id: string }} player */
async function handBack({ id, name }) {
  const title = t("players.hand-back.title", { name });
  if (!(await confirmed(title, t("players.hand-back.warning", { name }), t("seat.reissue"))))
    return;
  const { claim } = await api(`server/players/${id}/hand-back`, {}, ownerKey());
  const link = `#player-claim=${claim}`;
  openSheet(title, () => html`<p>${t("seat.reissue.text", { name })}</p>${invitation(link)}`);
}

/** For the owner of a home server. */
export async function openEveryPlayer() {
  const { players } = await api("server/players", undefined, ownerKey());
  /** @param {Looks & { id: string }} player */
  const row = (player) => html`
    <li>
      ${mascot(player.cow)}<b><bdi>${player.name}</bdi></b>
      ${button(t("seat.reissue"), () => attempt("hand-back", () => handBack(player)), {
        name: t("seat.reissue.title", player),
      })}
    </li>`;
  openSheet(
    t("players.lost"),
    () =>
      html`<p>${t("players.lost.text")}</p><ul class="plain-list standings">${players.map(row)}</ul>`,
  );
}
