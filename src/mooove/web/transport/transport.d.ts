// All that the client knows of where its tables live. An edition hands one to `start`.

import type { Json } from "../board.js";

export interface Transport {
  /**
   * Asks a route of docs/http.md, whose path is given without `api/`: by default a POST if there is
   * a body, else a GET. An uploaded file is a Blob. Resolves with the parsed JSON, or with the text of a QR
   * code or a rule file. Throws an `ApiError`.
   */
  request(path: string, body?: object, token?: string | null, verb?: string): Promise<Json>;
  /** A link to a table's live messages. It is silent until its own `connect` is called. */
  connect(tableId: string, listener: Listener): Link;
  /** The address of a table's page, relative to the lobby's and with no fragment. */
  tablePath(id: string): string;
  /** The table whose page this is, if it is one. */
  tableIdOf(url: URL): string | undefined;
}

export interface Listener {
  /** The first message of each new connection. */
  greeting(): object;
  received(message: Json): void;
  /** The same greeting would be refused again, so the link has hung up. */
  refused(code: string): void;
  dropped(): void;
}

export interface Link {
  /** Lost, and trying to come back. */
  isDown: boolean;
  /** Greets the table afresh. */
  connect(): void;
  /** Checks now that the connection is alive. */
  probe(): void;
  /** Until the next `connect`. */
  hangUp(): void;
  /** For good. */
  close(): void;
}
