// Keeps the IDE's shell, for a start while the service is out of reach. A page always comes from the network when it
// can, so an upgrade shows at the next load. Nothing of the API passes through here.
const scope = new URL(self.registration.scope);
const CACHE = `gadget-shell ${scope.pathname}`;
const PROXY_FAILURES = [502, 503, 504];

self.addEventListener("install", (event) => event.waitUntil(keepShell().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope.href)) return;
  const path = request.url.slice(scope.href.length);
  if (path.startsWith("assets/")) event.respondWith(kept(request).then((file) => file ?? fetch(request)));
  else if (path === "early.js") event.respondWith(fetchOr(request, request));
  else if (request.mode === "navigate" && !/^(api|healthz|metrics|join)\b/.test(path)) {
    const page = fetchOr(request, scope);
    event.respondWith(page);
    event.waitUntil(page.then(keepShell).catch(() => undefined));
  }
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.path));
});

function kept(key) {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function fetchOr(request, spareKey) {
  const response = await fetch(request).catch(() => Response.error());
  const hasFailed = response.type === "error" || PROXY_FAILURES.includes(response.status);
  return (hasFailed && (await kept(spareKey))) || response;
}

/** The page is stored after the files that it names, so that what is kept is always one whole version. */
async function keepShell() {
  const response = await fetch(scope, { redirect: "error" });
  if (!response.ok) throw new Error(`The IDE's page answered ${response.status}.`);
  // It will stand in for pages at any depth.
  const page = (await response.text()).replace(/<base href="[^"]*"/, `<base href="${scope.pathname}"`);
  if (page === (await (await kept(scope))?.text())) return;

  const files = [...page.matchAll(/"\.\/(assets\/[^"]+|early\.js)"/g)].map(([, path]) => scope.href + path);
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(files)]);
  await cache.put(scope, new Response(page, { headers: response.headers }));
  const outdated = (await cache.keys()).filter(({ url }) => url !== scope.href && !files.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}

/** In the tab that already shows it, or else in the one that was used last. */
async function openPage(path) {
  const address = scope.href + path.slice(1);
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.startsWith(address)) ?? tabs[0];
  if (!tab) return self.clients.openWindow(address);
  tab.postMessage({ path });
  return tab.focus();
}
