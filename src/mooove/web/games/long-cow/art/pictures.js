// Whole pictures, ready to go on the page. They are decoration: whatever holds one gives it a name.
import { html, nothing, svg } from "../../../vendor/lit.js";
import { breedOf, isPart, sectionOf } from "../cards.js";
import { ACTION_PICTURE, saucer } from "./actions.js";
import { INK } from "./faces.js";
import { calf, PART, PART_WIDTH } from "./parts.js";
import { cardBack, fannedCards, RIBBON_PICTURE } from "./prizes.js";

/**
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @param {unknown} drawing
 * @param {string} [fit] its `preserveAspectRatio`
 */
const picture = (name, width, height, drawing, fit = "xMidYMid") =>
  html`<svg class="lc-art lc-art-${name}" viewBox="0 0 ${width} ${height}" width=${width} height=${height}
    preserveAspectRatio=${fit} aria-hidden="true" fill="none" stroke=${INK} stroke-width="2.4" stroke-linecap="round"
    stroke-linejoin="round">${drawing}</svg>`;

/** @param {string} card */
const part = (card) => PART[sectionOf(card)](breedOf(card));

/** @param {string[]} parts */
const joined = (parts) =>
  parts.map(
    (card, index) => svg`<g transform="translate(${index * PART_WIDTH})">${part(card)}</g>`,
  );

/** @param {string[]} parts */
export const cowPicture = (parts) => picture("cow", parts.length * PART_WIDTH, 100, joined(parts));

/** In a narrow space her middles bunch up, and her head and tail keep their size. @param {string[]} parts */
export function springyCow(parts) {
  const middles = parts.slice(1, -1);
  return html`
    <span class="lc-art lc-springy">
      ${picture("end", PART_WIDTH, 100, part(parts[0]))}
      ${middles.length ? picture("middles", middles.length * PART_WIDTH, 100, joined(middles), "none") : nothing}
      ${picture("end", PART_WIDTH, 100, joined(parts.slice(-1)))}
    </span>`;
}

/** On a card of any shape, the body runs on to the edges where it would join. @param {string} card */
function partToTheEdges(card) {
  const sides = { head: [1], middle: [-1, 1], tail: [-1] }[sectionOf(card)];
  const more = PART.middle(breedOf(card));
  return [
    sides.map((side) => svg`<g transform="translate(${side * PART_WIDTH})">${more}</g>`),
    part(card),
  ];
}

/** @param {string} card */
export function cardPicture(card) {
  if (isPart(card)) return picture("part", PART_WIDTH, 100, partToTheEdges(card));
  if (card === "calf") return picture("calf", PART_WIDTH, 100, calf);
  return picture("action", 100, 80, ACTION_PICTURE[card]);
}

/** @param {keyof typeof RIBBON_PICTURE} ribbon */
export const ribbonPicture = (ribbon) => picture("ribbon", 60, 60, RIBBON_PICTURE[ribbon]);

export const backPicture = () => picture("back", 60, 84, cardBack);

export const handPicture = () => picture("hand", 26, 24, fannedCards);

export const saucerPicture = () =>
  picture(
    "saucer",
    100,
    100,
    svg`<path class="lc-beam" d="M38 30h24l34 70h-92z" fill="#fff59a" opacity=".45" stroke="none" />${saucer}`,
  );

const LOBBY_COW = [
  "holstein-head",
  "holstein-middle",
  "highland-middle",
  "wild-middle",
  "longhorn-tail",
];

export const lobbyPicture = () =>
  picture(
    "lobby",
    400,
    220,
    svg`<g stroke="none">
        <path d="M0 0h400v220H0z" fill="#bfe8ff" /><circle cx="338" cy="40" r="24" fill="#ffe14d" />
        <path d="M52 52a14 14 0 0 1 14-18a18 18 0 0 1 34 2q16 2 14 16z" fill="#fff" />
        <path d="M0 128q90-50 200-14t200-16v122H0z" fill="#a5dd7a" />
      </g>
      <g transform="translate(228 70) scale(.7)">${ACTION_PICTURE.barn}</g>
      <path d="M0 160q200-36 400 0v60H0z" fill="#7cc85a" stroke="none" />
      <g transform="translate(10 102) scale(.95)">${joined(LOBBY_COW)}</g>`,
  );
