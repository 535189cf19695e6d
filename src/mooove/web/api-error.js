/** @import { Json } from "./board.js" */

/** The server's refusal, or "offline" when no answer comes from the server itself. */
export class ApiError extends Error {
  /** @param {{ code: string, message?: string, reason?: string, fields?: Json }} error */
  constructor({ code, message = "", reason = "", fields = {} }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.fields = fields;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.code);
