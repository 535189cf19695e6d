// The panel above a Long Cow table that is being entered, for advice or for its score.

import { button } from "../../ui/button.js";
import { html } from "../../vendor/lit.js";

/**
 * The way in, or what is still to be settled, or else the answer.
 * @template Answer
 * @param {import("../../games/long-cow/editor/editor.js").Editor} editor
 * @param {import("./latest-answer.js").LatestAnswer<Answer>} answer
 * @param {{ begin: string, enter: string, waiting: string }} words
 * @param {(value: Answer) => unknown} draw
 */
export function answerPanel(editor, { value, refusal, isFresh, trouble }, words, draw) {
  if (editor.isEmpty) {
    return html`
      <p>${words.begin}</p>
      <div class="row centre">
        ${button(words.enter, () => editor.enterCards(), { look: "primary big", icon: "plus" })}
      </div>`;
  }
  const question = editor.question(isFresh ? refusal : undefined);
  if (question) return question;
  if (value && isFresh) return draw(value);
  return html`<p role="status">${(isFresh && trouble) || words.waiting}</p>`;
}
