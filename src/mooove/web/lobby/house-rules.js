// Every option of a game, and the TOML file that holds them.

import { api, attempt } from "../api.js";
import { t } from "../i18n.js";
import { sum } from "../numbers.js";
import { optionLabel, splitOptions } from "../rules.js";
import { button } from "../ui/button.js";
import { toggle } from "../ui/choices.js";
import { pickFile, saveFile } from "../ui/files.js";
import { openSheet } from "../ui/sheet.js";
import { stepper } from "../ui/stepper.js";
import { say } from "../ui/toast.js";
import { html, nothing } from "../vendor/lit.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {string} option */
function numberOption(draft, option) {
  const { game, chosen: options } = draft;
  const { minimum, maximum } = game.schema.properties[option] ?? {};
  const number = { value: options[option], standard: game.defaults[option], minimum, maximum };
  return stepper(optionLabel(game, option), number, (value) => draft.change({ [option]: value }));
}

/** @param {Draft} draft @param {string} option */
const switchOption = (draft, option) =>
  toggle(optionLabel(draft.game, option), draft.chosen[option], (isOn) =>
    draft.change({ [option]: isOn }),
  );

/** A list, such as where the cows start, or a table of counts, such as the deck. @param {Draft} draft @param {string} option */
function groupOption(draft, option) {
  const { game, chosen: options } = draft;
  // An empty list stands for a nought a seat.
  const group = options[option].length === 0 ? draft.seats.map(() => 0) : options[option];
  const isList = Array.isArray(group);
  const entries = Object.entries(group).map(([entry, value]) => {
    const number = {
      value,
      standard: game.defaults[option][entry] ?? 0,
      minimum: isList ? game.schema.properties[option]?.items?.minimum : 0,
    };
    return stepper(game.board.entryLabel(option, entry), number, (next) =>
      draft.change({ [option]: Object.assign(structuredClone(group), { [entry]: next }) }),
    );
  });
  const total = sum(Object.values(group));
  return html`
    <details>
      <summary>${optionLabel(game, option)} ${isList ? nothing : html`<span class="badge">${total}</span>`}</summary>
      <div class="steppers">${entries}</div>
    </details>`;
}

/** @param {Draft} draft */
const load = (draft) =>
  pickFile((file) =>
    attempt("load-rules", async () => {
      const read = api(`games/${draft.game.name}/rules/read`, file);
      const { options, given } = (await read.catch((error) => say(draft.explain(error)))) ?? {};
      if (!options) return;
      // Most files say nothing of the number of players, which then stays as it was chosen.
      if (!given.includes("players")) delete options.players;
      await draft.change(splitOptions(draft.game, options));
      say(t("house.loaded", { file: file.name }));
    }),
  );

/** @param {Draft} draft */
const save = ({ game, options }) =>
  attempt("save-rules", async () => {
    const text = await api(`games/${game.name}/rules/write`, { options });
    saveFile(new Blob([text], { type: "application/toml" }), `${game.name}-rules.toml`);
  });

/** @param {Draft} draft */
export const problemWith = (draft) =>
  draft.problem ? html`<p class="problem" role="alert">${draft.problem}</p>` : nothing;

/** @param {Draft} draft */
export function openHouseRules(draft) {
  const { players: _, ...standard } = draft.game.defaults;
  const [switches, numbers, groups] = ["boolean", "number", "object"].map((kind) =>
    Object.keys(standard).filter((option) => typeof standard[option] === kind),
  );
  return openSheet(
    t("house.title"),
    (sheet) => html`
      <div class="row">
        ${button(t("house.load"), () => load(draft), { icon: "upload" })}
        ${button(t("house.save"), () => save(draft), { icon: "download" })}
        ${button(t("house.reset"), () => draft.change(standard), { icon: "undo", look: "quiet" })}
      </div>
      ${switches.map((option) => switchOption(draft, option))}
      <div class="steppers">${numbers.map((option) => numberOption(draft, option))}</div>
      ${groups.map((option) => groupOption(draft, option))}
      <div class="stack sheet-foot">
        ${problemWith(draft)} ${button(t("done"), () => sheet.close(), { look: "primary" })}
      </div>`,
    { wide: true },
  );
}
