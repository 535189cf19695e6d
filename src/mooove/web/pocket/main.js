// The entry point of the pocket edition, whose tables live in a web worker.

import { startPython } from "./startup.js";

// Python takes longest, so it starts before the rest of the client is loaded.
const python = startPython();
const [{ start }, { pocketAddon }, { keepOffline }, { workerTransport }] = await Promise.all([
  import("../start.js"),
  import("./addon.js"),
  import("./offline.js"),
  import("./transport.js"),
]);
document.getElementById("too-old")?.remove();
await start(workerTransport(python), pocketAddon);
python.report();
python.worker.then(keepOffline);
