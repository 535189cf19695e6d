import { html, live } from "../vendor/lit.js";

/**
 * A row of radio buttons that look like chips.
 * @template T
 * @param {string} legend
 * @param {{ value: T, label: unknown }[]} offers
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const choices = (legend, offers, chosen, choose) => html`
  <fieldset class="field">
    <legend>${legend}</legend>
    <div class="choices">
      ${offers.map(
        ({ value, label }) => html`
          <label class="choice ${value === chosen ? "chosen" : ""}">
            <input type="radio" name=${legend} .checked=${live(value === chosen)}
              @change=${() => choose(value)} />
            ${label}
          </label>`,
      )}
    </div>
  </fieldset>`;
