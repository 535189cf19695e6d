// The few things that players can say to each other, and the mooer. There is no free chat.

import { server } from "../catalogue.js";
import { t } from "../i18n.js";
import { button, iconButton } from "../ui/button.js";
import { playerTag } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { playSound } from "../ui/sound.js";
import { speak } from "../ui/speech.js";
import { announce } from "../ui/toast.js";
import { html, nothing, render } from "../vendor/lit.js";

/** @import { Session } from "./session.js" */

const SHOWN_MS = 3200;

/** @type {Record<string, string>} */
const FACES = {
  hello: "👋",
  wow: "😮",
  laugh: "😂",
  oops: "🙈",
  "well-played": "👏",
  "good-game": "🤝",
};

const MOOER = html`
  <svg class="mooer" viewBox="0 0 40 40" aria-hidden="true" stroke="#33241c" stroke-width="2">
    <path d="M7 10v21c0 8 26 8 26 0V10z" fill="#fff" />
    <path d="M8 19c8-3 11 7 4 10l-4-1zM32 22c-9-2-12 8-5 12l5-3z" fill="#33241c" stroke="none" />
    <ellipse cx="20" cy="10" rx="13" ry="6" fill="#ec6a7a" />
    <path d="M14 10h.1M20 8h.1M20 12h.1M26 10h.1" stroke-width="2.6" stroke-linecap="round" />
  </svg>`;

/** @param {string} name */
const face = (name) =>
  html`<span class="face" aria-hidden="true">${name === "moo" ? MOOER : FACES[name]}</span>`;

/** @param {Session} session @param {{ seat: number, name: string }} reaction */
export function showReaction({ players }, { seat, name }) {
  const text = t(`reaction.${name}`);
  const bubble = Object.assign(document.createElement("div"), { className: `reaction ${name}` });
  render(html`${face(name)}<span>${playerTag({ players }, seat)}<b>${text}</b></span>`, bubble);
  document.querySelector(".reactions")?.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  const said = t("reaction.said", { name: players[seat].name, text });
  announce(said);
  speak(said);
  playSound(name === "moo" ? "moo" : "pop");
}

/** @param {Session} session */
async function chooseReaction(session) {
  const reaction = await openSheet(
    t("reaction.title"),
    (sheet) => html`
      <div class="reaction-offers">
        ${server.reactions.map((name) =>
          button(html`${face(name)}${t(`reaction.${name}`)}`, () => sheet.close(name)),
        )}
      </div>`,
  );
  if (reaction) session.ask("reactions", session.token, { reaction });
}

/** @param {Session} session */
export function reactionButtons(session) {
  const holder = session.game.board.mooer?.(session.stage.picture) ?? null;
  const mooerToken = holder === null ? undefined : session.tokens.get(holder);
  const squeeze = () => session.ask("reactions", mooerToken, { reaction: "moo" });
  const label = t("reaction.squeeze");
  return [
    mooerToken
      ? html`<button class="icon-button" aria-label=${label} title=${label} @click=${squeeze}>${MOOER}</button>`
      : nothing,
    session.token && !server.pocket
      ? iconButton("smile", t("reaction.title"), () => chooseReaction(session))
      : nothing,
  ];
}
