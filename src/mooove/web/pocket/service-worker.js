// Keeps one whole build for use with no network. The build puts `const BUILD` above this line.

/** @type {any} */
const scope = globalThis;
/** @type {{ name: string, files: string[] }} */
// @ts-expect-error: it is declared by the build
const { name: build, files } = BUILD;
/** Other sites may share this origin's caches. */
const PREFIX = `mooove ${scope.registration.scope} `;
const CACHE = PREFIX + build;

/** All or nothing. A host that has moved on meanwhile gives another build's page. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    files.map((file) => new Request(file, { cache: file === "./" ? "reload" : "default" })),
  );
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(build)) throw new Error("The page is of another build.");
}

async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.registration.scope.length).split(/[?#]/)[0];
  const wanted = path === "" || path === "index.html" ? "./" : request;
  return (await caches.match(wanted, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** The page that asks is between games. Another might not be. */
async function takeOverIfAlone() {
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter((/** @type {any} */ { url }) =>
    url.startsWith(scope.registration.scope),
  );
  if (ours.length <= 1) await scope.skipWaiting();
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
scope.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone());
