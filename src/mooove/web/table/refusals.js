import { explain } from "../api.js";
import { ApiError } from "../api-error.js";

/** @import { Board, Table } from "../board.js" */

/** Why a move failed, in the game's own words if its rules refused it. @param {unknown} error @param {Board} board @param {Table} table */
export function explainMove(error, board, table) {
  const isRule = error instanceof ApiError && error.code === "illegal-action";
  const refusal = isRule && { code: error.reason, message: error.message, fields: error.fields };
  return (refusal && board.refusal(refusal, table)) || explain(error);
}
