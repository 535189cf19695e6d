// The bar that says what to do next, with the buttons that do it.

import { t } from "../../i18n.js";
import { icon } from "../../ui/icons.js";
import { about } from "../../ui/seats.js";
import { vars } from "../../ui/vars.js";
import { html, keyed, nothing } from "../../vendor/lit.js";
import { cardPicture, cowPicture } from "./art/pictures.js";
import { button, cancelButton, stepButton, titled } from "./buttons.js";
import { breedOf, familyOf, isCross, isPart } from "./cards.js";
import {
  aimFreeWild,
  cancel,
  choose,
  discardFields,
  discardPicked,
  endNow,
  endTurn,
  layCow,
  layPicked,
  play,
  UNDO_MS,
  weighAttack,
} from "./gestures.js";
import { offeredCow } from "./ready-cow.js";
import {
  aimed,
  canAct,
  canPlayCard,
  canStartCow,
  cardStep,
  cardsAfter,
  FREE_WILD_STEP,
  inLayingOrder,
  isBuilding,
  isFreeWild,
  isGiving,
  isMisfit,
  missingEnd,
} from "./steps.js";
import { givePrompt, tradeButton } from "./trade.js";
import { cardHelp, cardName, text } from "./words.js";
import { browsePile } from "./yard.js";

/** @import { Prompt } from "./buttons.js" */
/** @import { Table } from "./types.js" */

/** @type {Prompt} */
const SILENCE = { name: "waiting", words: nothing };

/** @param {Table} table @returns {Prompt} */
function drawPrompt(table) {
  const canTake = cardsAfter(table.legal, "take").length > 0;
  const draw = text("button.draw", { count: Math.min(2, table.view.deck) });
  const take = button(text("button.take"), () => browsePile(table), {
    advised: cardsAfter(table.advice, "take").length > 0,
    key: "P",
  });
  const ways = table.view.may_trade
    ? ["draw-or-trade", "draw-take-or-trade"]
    : ["draw", "draw-or-take"];
  return {
    name: "draw",
    words: text(`prompt.${ways[Number(canTake)]}`),
    buttons: [
      table.view.may_trade ? tradeButton(table) : nothing,
      canTake ? take : nothing,
      stepButton(table, "draw", draw, play, { look: "go", first: true }),
    ],
  };
}

/** Ending the turn is the big button only when nothing else is left. @param {Table} table @returns {Prompt} */
function playPrompt(table) {
  const canPlay = canPlayCard(table);
  const cow = offeredCow(table);
  const end = stepButton(table, "end", text("button.end"), endTurn, {
    look: canPlay ? "quiet" : "primary",
    first: !cow,
    key: "E",
  });
  if (!cow)
    return {
      name: "play",
      words: text(canPlay ? "prompt.play" : "prompt.nothing"),
      buttons: [end],
    };
  const label = text("button.lay-ready", { count: cow.filter(isPart).length });
  const lay = button(label, () => layCow(table, cow), {
    look: "go",
    first: true,
    advised: isAdvice(table, cow.map(cardStep)),
  });
  return { name: "play", words: text("prompt.cow"), buttons: [end, lay] };
}

/** @param {Table} table @param {string[]} steps */
const isAdvice = ({ advice }, steps) => steps.toSorted().join() === advice.toSorted().join();

/** @param {Table} table @returns {Prompt} */
const endingPrompt = (table) => ({
  name: "ending",
  words: text(canStartCow(table) ? "prompt.ending" : "prompt.ending-card"),
  buttons: [
    button(text("button.end-now"), () => endNow(table), { key: "E" }),
    button(html`${icon("undo")}${text("button.undo")}`, () => cancel(table), {
      look: "go",
      first: true,
    }),
  ],
});

/** A wild middle, picked alone, may begin a new cow or lengthen an old one. @param {Table} table @returns {Prompt} */
function freeWildPrompt(table) {
  const add = button(text("button.add-wild"), () => aimFreeWild(table, table.ui.picked[0]), {
    look: "go",
    first: true,
    advised: table.advice.includes(FREE_WILD_STEP),
  });
  return { name: "wild", words: text("prompt.wild"), buttons: [cancelButton(table), add] };
}

/** @param {Table} table @returns {Prompt} */
function buildPrompt(table) {
  const { picked } = table.ui;
  if (picked.length === 1 && isFreeWild(table, picked[0].card)) return freeWildPrompt(table);
  const missing = missingEnd(picked);
  const misfit = isMisfit(table);
  const last = picked[picked.length - 1].card;
  const steps = inLayingOrder(picked).map(cardStep);
  const next = text(misfit ? "prompt.misfit" : missing ? `prompt.add-${missing}` : "prompt.ready");
  const lay = button(text("button.lay"), () => layPicked(table), {
    look: "go",
    first: true,
    off: misfit || missing !== undefined,
    advised: isAdvice(table, steps),
  });
  return {
    name: "build",
    words: isCross(last) && missing ? titled(last, cardHelp(last)) : next,
    buttons: [cancelButton(table), lay],
  };
}

/** @param {string} middle */
const middleLabel = (middle) => html`
  <span class="lc-middle" role="img" aria-label=${cardName(middle)}>
    ${cardPicture(middle)}${text(`breed.${breedOf(middle)}`)}
  </span>`;

/** @param {Table} table @param {string} card */
function choices(table, card) {
  const { view, legal } = aimed(table);
  if (view.phase === "auction") {
    return ["deck", "players"].map((source, index) =>
      stepButton(table, `from ${source}`, text(`button.from-${source}`), choose, {
        look: "go",
        first: index === 0,
      }),
    );
  }
  if (view.phase === "remove") {
    return cardsAfter(legal, "remove").map((middle, index) =>
      stepButton(table, `remove ${middle}`, middleLabel(middle), choose, {
        first: index === 0,
      }),
    );
  }
  if (view.phase !== "play" || table.ui.steps.length === 0) return [];
  return [
    stepButton(table, cardStep(card), text("button.play"), play, {
      look: "go",
      off: false,
      first: true,
    }),
  ];
}

/** @param {Table} table */
function notYet(table) {
  const { to_act } = table.view;
  if (table.mode !== "play" || to_act === null || to_act === table.seat) return nothing;
  return html`<span class="soft">${text("why.wait", about(table, to_act))}</span>`;
}

/** A card that is being read or aimed. @param {Table} table @param {string} card @returns {Prompt} */
function cardPrompt(table, card) {
  const phase = canAct(table) ? aimed(table).view.phase : "";
  const aim = card === "lasso" ? card : familyOf(card);
  const usual = phase === "target" && isPart(card) ? text("help.free-wild") : cardHelp(card);
  const help = ["feed", "remove"].includes(phase) ? text(`prompt.${phase}`) : usual;
  const next = phase === "target" ? html` <b>${text(`prompt.aim-${aim}`)}</b>` : nothing;
  return {
    name: "card",
    words: html`${titled(card, help)}${next} ${notYet(table)}`,
    buttons: [
      table.ui.open ? cancelButton(table) : nothing,
      ...(canAct(table) ? choices(table, card) : []),
    ],
  };
}

/** @param {Table} table @param {string} card @returns {Prompt} */
function defendPrompt(table, card) {
  weighAttack(table);
  const { view, legal, ui } = table;
  const { target, cow, middle } = view.pending;
  const parts = target !== null && cow !== null ? view.players[target].herd[cow].parts : null;
  const threat = text(`threat.${parts ? card : "calf"}`, {
    name: table.players[view.turn].name,
    card: middle ? cardName(middle) : "",
  });
  const defences = cardsAfter(legal, "play").map((defence, index) => {
    const label = html`${cardPicture(defence)}${text("button.defend", { card: cardName(defence) })}`;
    return stepButton(table, cardStep(defence), label, play, { look: "go", first: index === 0 });
  });
  const isHelpless = defences.length === 0;
  const allow = stepButton(
    table,
    "allow",
    text(isHelpless ? "button.oh-no" : "button.allow"),
    play,
    {
      look: isHelpless ? "primary" : "",
      first: isHelpless,
    },
  );
  return {
    name: "defend",
    picture: html`${cardPicture(card)}${icon("next")}${parts ? cowPicture(parts) : cardPicture("calf")}`,
    words: html`<b>${threat}</b> <span>${ui.stake ? text("threat.cost", { count: ui.stake }) : nothing}</span>
      ${isHelpless ? text("threat.helpless") : nothing}`,
    buttons: [allow, ...defences],
  };
}

/** @param {Table} table @returns {Prompt} */
function discardPrompt(table) {
  const { picked } = table.ui;
  const last = picked.at(-1)?.card;
  const fields = discardFields(table);
  const discard = button(
    text("button.discard", { count: picked.length }),
    () => discardPicked(table),
    {
      look: "primary",
      off: picked.length === 0,
      first: picked.length === fields.count,
      advised: picked.some(({ card }) => table.advice.includes(`discard ${card}`)),
    },
  );
  const isEnough = last && picked.length === fields.count;
  return {
    name: "discard",
    words: isEnough ? titled(last, cardHelp(last)) : text("prompt.discard", fields),
    buttons: [discard],
  };
}

/** @param {Table} table @returns {Prompt} */
function waitingPrompt(table) {
  const { phase, to_act, turn } = table.view;
  const seat = to_act ?? turn;
  if (phase === "over") return { name: "waiting", words: text("event.game-over") };
  if (seat === table.seat || phase === "deal") return SILENCE;
  if (phase === "defend" && table.event && table.event.code !== "attacked") return SILENCE;
  if (phase === "give") return { name: "waiting", words: text("prompt.given") };
  const key = phase === "defend" ? "prompt.defending" : "prompt.waiting";
  return { name: "waiting", words: text(key, about(table, seat)) };
}

/** @param {Table} table */
const hurryButtons = ({ hurry }) =>
  hurry ? [button(html`${icon("hurry")}${t("hurry")}`, hurry, { first: true })] : [];

/** @param {Table} table @returns {Prompt} */
function currentPrompt(table) {
  const { view, ui } = table;
  const { card } = view.pending;
  if (canAct(table) && view.phase === "defend" && card) return defendPrompt(table, card);
  if (isGiving(table)) return givePrompt(table);
  if (ui.open) return cardPrompt(table, ui.open.card);
  if (!canAct(table)) return { ...waitingPrompt(table), buttons: hurryButtons(table) };
  if (ui.ending !== undefined) return endingPrompt(table);
  if (isBuilding(table)) return buildPrompt(table);
  if (view.phase === "draw") return drawPrompt(table);
  if (view.phase === "discard") return discardPrompt(table);
  if (view.phase === "build") return { name: "finish", words: text("prompt.finish") };
  return view.phase !== "play" && card ? cardPrompt(table, card) : playPrompt(table);
}

/** Buttons are keyed by prompt, so that the focus never stays on one whose meaning has changed. @param {Table} table */
export function prompt(table) {
  const { name, words, buttons = [], picture } = currentPrompt(table);
  const isWaiting = name === "waiting";
  return html`
    <div class="lc-prompt row" data-prompt=${name} role="group" aria-label=${text("prompt")}
      ${vars({ undo: `${UNDO_MS}ms` })}>
      ${picture ? html`<div class="lc-threat">${picture}</div>` : nothing}
      <div class="lc-words">
        <p aria-live="polite">${isWaiting ? nothing : words}</p>
        ${isWaiting ? html`<p>${words}</p>` : nothing}
      </div>
      ${keyed(`${name} ${buttons.length}`, html`<div class="lc-buttons">${buttons}</div>`)}
    </div>`;
}
