// A press that is held, in place of a tap.

const HELD_MS = 450;

/**
 * A `pointerdown` listener. The click that ends a long press is dropped.
 * @param {() => void} action
 * @returns {(event: PointerEvent) => void}
 */
export const onLongPress =
  (action) =>
  ({ currentTarget: control, button }) => {
    if (!control || button) return;
    const pressing = new AbortController();
    const until = { signal: pressing.signal, capture: true };
    const timer = setTimeout(() => {
      control.addEventListener("click", (click) => click.stopImmediatePropagation(), until);
      action();
    }, HELD_MS);
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      control.addEventListener(end, () => clearTimeout(timer), until);
    }
    control.addEventListener("contextmenu", (menu) => menu.preventDefault(), until);
    for (const next of ["pointerdown", "keydown"]) {
      addEventListener(next, () => pressing.abort(), until);
    }
  };
