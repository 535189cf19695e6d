// The places where a folder such as coach/ adds to the client's screens.

import { coach } from "./coach/addon.js";
import { players } from "./players/addon.js";

/** @import { Screen } from "./app.js" */
/** @import { Game, Summary } from "./protocol.js" */
/** @import { Session } from "./table/session.js" */

/**
 * @typedef {object} Addon
 * @property {string} folder holds `messages/<language>.json` and `style.css`
 * @property {(fragment: URLSearchParams) => Screen | undefined} [screen] its own screen for an address
 * @property {(game: Game) => unknown} [gameLinks] on a game's card in the lobby
 * @property {(summaries: Summary[]) => unknown} [lobby] below "Your games"
 * @property {(summary: Summary) => unknown} [finishedGame] in a finished game's row there
 * @property {(session: Session) => unknown} [tools] buttons in the strip above the board
 * @property {(session: Session) => unknown} [panel] between that strip and the board
 * @property {(session: Session) => unknown} [switches] among those of the table's menu
 * @property {(session: Session) => unknown} [menu] buttons under "More" there
 * @property {(session: Session) => unknown} [ending] buttons on the end screen
 * @property {(session: Session, steps: string[]) => Promise<boolean>} [maySend] false holds a move back
 */

/** @type {Addon[]} */
export const ADDONS = [players, coach];
