// The entry point of the server's edition.

import { ROOT } from "./addresses.js";
import { start } from "./start.js";
import { httpTransport } from "./transport/http.js";

await start(httpTransport(ROOT));
