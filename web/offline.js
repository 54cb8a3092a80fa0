// A service worker that keeps one whole build, so that the game opens with no network.
// `./dev web` puts two constants above this text: BUILD, a hash of the files, and FILES, their names. So each new build
// has a different worker, which takes over once the game has been closed.

const PREFIX = `onikiri ${registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepThisBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
