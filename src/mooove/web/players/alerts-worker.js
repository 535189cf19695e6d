// Shows a "your turn" alert, and opens its table.

const worker = /** @type {any} */ (self);
const words = new URLSearchParams(location.search);

worker.addEventListener("push", (/** @type {import("../board.js").Json} */ event) => {
  const { table, game, name } = event.data.json();
  const shown = worker.registration.showNotification(words.get(game) ?? "mooove", {
    body: words.get("text")?.replace("{name}", () => name),
    icon: new URL("../icons/icon-192.png", location.href).href,
    tag: table,
    renotify: true,
  });
  event.waitUntil(shown);
});

worker.addEventListener("notificationclick", (/** @type {import("../board.js").Json} */ event) => {
  event.notification.close();
  const address = new URL(`../../t/${event.notification.tag}`, location.href);
  event.waitUntil(worker.clients.openWindow(address.href));
});
