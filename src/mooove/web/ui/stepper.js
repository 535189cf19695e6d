import { t } from "../i18n.js";
import { html } from "../vendor/lit.js";
import { iconButton } from "./button.js";

/**
 * @param {string} label
 * @param {{ value: number, standard?: number, minimum?: number, maximum?: number }} number
 * @param {(value: number) => void} set
 */
export function stepper(
  label,
  { value, standard = value, minimum = -Infinity, maximum = Infinity },
  set,
) {
  /** @param {number} wanted */
  const choose = (wanted) =>
    set(Number.isFinite(wanted) ? Math.min(maximum, Math.max(minimum, Math.round(wanted))) : value);
  /** @param {{ target: HTMLInputElement }} event */
  const typed = ({ target }) => choose(target.valueAsNumber);
  return html`
    <div class="stepper ${value === standard ? "" : "changed"}">
      <span>${label}</span>
      <div>
        ${iconButton("minus", t("house.less", { label }), () => choose(value - 1))}
        <input type="number" aria-label=${label} .value=${String(value)} @change=${typed}
          @blur=${(/** @type {{ target: HTMLInputElement }} */ { target }) => (target.value = String(value))} />
        ${iconButton("plus", t("house.more", { label }), () => choose(value + 1))}
      </div>
    </div>`;
}
