// Opening the host's new link for a seat, which works once.

import { tableAddress } from "../addresses.js";
import { api, explain } from "../api.js";
import { go, redraw } from "../app.js";
import { addToken, updateKeys } from "../keyring.js";
import { loading, mishap } from "../ui/page.js";

/** @param {string} id @param {string} claim @returns {import("../app.js").Screen} */
export function claimScreen(id, claim) {
  let problem = "";
  let isShown = true;
  api(`tables/${id}/claim`, { claim }).then(
    ({ token }) => {
      addToken(id, token);
      updateKeys(id, { screen: false, followed: false });
      if (isShown) go(tableAddress(id), { replace: true });
    },
    (error) => {
      problem = explain(error);
      redraw();
    },
  );
  return {
    title: () => "",
    draw: () => (problem ? mishap(problem) : loading()),
    leave() {
      isShown = false;
    },
  };
}
