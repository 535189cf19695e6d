// The table's menu: settings, the players, other devices, and the ways out.

import { ADDONS } from "../addons.js";
import { tableAddress } from "../addresses.js";
import { go } from "../app.js";
import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { invitation } from "../invite.js";
import { updateKeys } from "../keyring.js";
import { isPlayersToken } from "../players/device.js";
import { buzzSwitch, setting, settings } from "../settings.js";
import { button } from "../ui/button.js";
import { toggle } from "../ui/choices.js";
import { playerTag } from "../ui/seats.js";
import { confirmed, openSheet } from "../ui/sheet.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {string} title @param {string} text @param {Record<string, string>} secrets */
const showSeatLink = ({ id }, title, text, secrets) =>
  openSheet(
    title,
    () => html`<p>${text}</p>${invitation(tableAddress(id, new URLSearchParams(secrets)))}`,
  );

/** @param {Session} session @param {number} seat */
export function moveSeatButton(session, seat) {
  const token = session.tokens.get(seat);
  if (!token || server.pocket) return nothing;
  const { host, tokens } = session.keys;
  // On a device that several people share, the host is whoever sat down first.
  const movesHost = host && token === tokens[0] && !isPlayersToken(host);
  /** @param {{ token: string }} own */
  const show = ({ token }) =>
    showSeatLink(
      session,
      t("seat.move.title"),
      t("seat.move.text"),
      movesHost ? { token, host } : { token },
    );
  // A player's token opens all their hands, so the link gets one for this seat alone.
  const move = () =>
    isPlayersToken(token) ? session.ask("seat-token", token, {}, show) : show({ token });
  return button(t("seat.move"), move, { look: "quiet", icon: "phone" });
}

/** @param {Session} session @param {number} seat */
export function reissueButton(session, seat) {
  const { host } = session.keys;
  const isGuest = session.latest.table.seats[seat].kind === "human" && !session.tokens.has(seat);
  if (!host || !isGuest || server.pocket) return nothing;
  const { name } = session.players[seat];
  const title = t("seat.reissue.title", { name });
  const reissue = async () => {
    if (!(await confirmed(title, t("seat.reissue.warning", { name }), t("seat.reissue")))) return;
    await session.ask(`seats/${seat}/reissue`, host, {}, ({ claim }) => {
      showSeatLink(session, title, t("seat.reissue.text", { name }), { claim });
    });
  };
  return button(t("seat.reissue"), reissue, { look: "quiet", name: title });
}

/** Whether this device may do something about an absent player, now or soon. @param {Session} session @param {number} seat */
export function needsStandIn({ players, latest, anyToken }, seat) {
  const { away, bot } = players[seat];
  return (
    away && !bot && Boolean(anyToken) && latest.status === "playing" && !latest.table.turn_seconds
  );
}

/** @param {Session} session @param {number} seat */
export function standInButton(session, seat) {
  const { host } = session.keys;
  const token = host ?? session.anyToken;
  if (!needsStandIn(session, seat) || !(host || session.presence.isLongGone(seat))) return nothing;
  const standIn = () => session.ask(`seats/${seat}/stand-in`, token);
  return button(t("seat.stand-in"), standIn, { icon: "bot" });
}

/** @param {Session} session */
export function hintsSwitch(session) {
  const { host } = session.keys;
  if (!host) return nothing;
  const allow = (/** @type {boolean} */ hints) => session.ask("switches", host, { hints });
  return toggle(t("hints.allow"), session.latest.table.hints, allow);
}

/** @param {Session} session */
function headphonesSwitch({ narrator: { hasListeners, headphones }, latest: { seat } }) {
  if (!hasListeners || seat === null) return nothing;
  const set = (/** @type {boolean} */ isOn) =>
    isOn ? headphones.add(seat) : headphones.delete(seat);
  return setting("settings.headphones", headphones.has(seat), set);
}

/** @param {Session} session */
export function screenButton({ id, isScreen }) {
  if (server.pocket) return nothing;
  const change = () => {
    updateKeys(id, { screen: !isScreen });
    go(tableAddress(id));
  };
  return button(t(isScreen ? "screen.leave" : "screen.use"), change, { icon: "screen" });
}

/** @param {Session} session */
function inviteWatchers(session) {
  const { host } = session.keys;
  /** @param {string | null} code */
  const open = (code) =>
    openSheet(
      t("watch.invite"),
      () =>
        html`<p>${t(code ? "watch.text.code" : "watch.text")}</p>${invitation(tableAddress(session.id), code)}`,
    );
  return host ? session.ask("watch-code", host, {}, ({ code }) => open(code)) : open(null);
}

/** @param {Session} session */
const isInPlay = ({ latest, table }) => latest.status === "playing" && table.mode === "play";

/** @param {Session} session */
async function resign(session) {
  const { token, players, table } = session;
  const staying = players.filter(({ resigned }) => !resigned).length;
  const text = t(staying > 2 ? "resign.text.many" : "resign.text", {
    name: players[table.seat ?? 0].name,
    you: table.seat === session.you,
  });
  if (await confirmed(t("resign.title"), text, t("resign"))) await session.ask("resign", token);
}

/** @param {Session} session */
async function leave(session) {
  const mustAsk = isInPlay(session);
  if (!mustAsk || (await confirmed(t("leave.title"), t("leave.text"), t("leave.yes")))) go("");
}

/** @param {Session} session @param {number} seat */
const playerRow = (session, seat) => html`
  <li>
    ${playerTag(session.table, seat)}
    ${standInButton(session, seat)} ${reissueButton(session, seat)}
    ${seat === session.table.seat ? moveSeatButton(session, seat) : nothing}
  </li>`;

/** @param {Session} session */
export const openMenu = (session) =>
  openSheet(
    () => t("menu.title"),
    (sheet) => {
      /** @param {(session: Session) => unknown} action */
      const closeAnd = (action) => () => {
        sheet.close();
        action(session);
      };
      return html`
        <div class="menu-buttons">
          ${button(t("lobby.back"), closeAnd(leave), { icon: "home" })}
          ${isInPlay(session) ? button(t("resign"), closeAnd(resign), { icon: "flag" }) : nothing}
        </div>
        ${settings(headphonesSwitch(session), [hintsSwitch(session), ADDONS.map((addon) => addon.switches?.(session))])}
        <div class="field">
          <span>${t("menu.players")}</span>
          <ul class="plain-list seats">${session.players.map((_, seat) => playerRow(session, seat))}</ul>
        </div>
        <details>
          <summary>${t("menu.more")}</summary>
          <div class="stack">
            <div class="menu-buttons">
              ${server.pocket ? nothing : button(t("watch.invite"), closeAnd(inviteWatchers), { icon: "eye" })}
              ${screenButton(session)}
              ${ADDONS.map((addon) => addon.menu?.(session))}
            </div>
            ${buzzSwitch()}
            <p class="soft key-help">${t("menu.keys")} ${t(`${session.game.name}.keys`)}</p>
          </div>
        </details>`;
    },
  );
