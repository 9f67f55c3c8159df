// Keeps the site, but for the zips and other people's languages, so that it opens with no network.

declare const self: ServiceWorkerGlobalScope;
// vite.config.ts puts this in front of the built file.
declare const SITE: { version: string; files: string[] };

// Other sites, and other copies of this one, may share the host.
const PREFIX = `pocket-snake ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const LANGUAGE = new URL(self.location.href).searchParams.get('language');

/** A language's pack is the only file with that ending. */
function isKept(file: string): boolean {
  return !file.endsWith('.bin') || file.startsWith(`assets/${LANGUAGE}-`);
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function install(): Promise<void> {
  const fetched = SITE.files.filter(isKept).map(async (file) => {
    // An asset has its content's hash in its name, so the browser's own copy will do.
    const response = await fetch(file, {
      cache: file.startsWith('assets/') ? 'default' : 'reload',
    });
    if (!response.ok) throw new Error(`${file} could not be fetched (${response.status})`);
    // A new response, because one that was redirected cannot answer for a page.
    const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
    return [file, new Response(await response.blob(), { headers })] as const;
  });
  const responses = await Promise.all(fetched);
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([file, response]) => cache.put(file, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  // The version before this one stays, for the pages of it that are still open.
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname.replace(/\/$/, '/index.html');
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    // Some hosts take the ending off a page's address.
    for (const candidate of [url, `${url}.html`]) {
      const kept = await caches.match(candidate, { cacheName });
      if (kept) return kept;
    }
  }
  return fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

export {};
