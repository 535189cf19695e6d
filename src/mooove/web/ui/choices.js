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

/**
 * @param {string} name
 * @param {{ value: string, label: string }[]} offers
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function dropdown(name, offers, chosen, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const changed = ({ target }) => choose(target.value);
  return html`
    <select aria-label=${name} @change=${changed}>
      ${offers.map(
        ({ value, label }) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
      )}
    </select>`;
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} set */
export const toggle = (label, isOn, set) => html`
  <button type="button" class="toggle" role="switch" aria-checked=${isOn} @click=${() => set(!isOn)}>
    ${label}
  </button>`;
