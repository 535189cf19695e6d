import { Directive, directive, noChange } from "../vendor/lit.js";

/** @typedef {Record<string, string | number>} Variables */

class VariablesDirective extends Directive {
  /** @param {Variables} _variables */
  render(_variables) {
    return noChange;
  }

  /** @param {import("../vendor/lit.js").ElementPart} part @param {[Variables]} values */
  update(part, [variables]) {
    const { style } = /** @type {HTMLElement} */ (part.element);
    for (const [name, value] of Object.entries(variables)) {
      style.setProperty(`--${name}`, String(value));
    }
    return noChange;
  }
}

/**
 * Sets CSS variables, since the content security policy forbids `style` attributes:
 * html`<div ${vars({ x: 3 })}>` sets `--x`.
 */
export const vars = directive(VariablesDirective);
