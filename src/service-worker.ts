/// <reference lib="webworker" />
/**
 * Keeps one whole version of the site, and serves every page and file from that version alone.
 * A newer one is stored beside it, and waits until no tab is using the older.
 */
import { base } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;
/** `scripts/offline.js` puts this in front of the bundle: each file's path, with its hash. */
declare const RELEASE: { version: string; files: Record<string, string> };

// Several copies of the course can share an origin, under different paths.
const FAMILY = `turnwise ${base}/ `;
const CACHE = FAMILY + RELEASE.version;
const HOME_PAGE = '/index.html';
const NOT_FOUND_PAGE = '/404.html';

const requestFor = (path: string): Request =>
  new Request(base + path, { integrity: RELEASE.files[path], cache: 'no-cache' });

/**
 * The hashes make this fail if the site changes half way. The browser tries again at the next
 * visit, and until then `UpdateOffer.svelte` offers the new version online.
 */
async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = Object.keys(RELEASE.files).filter((path) => path !== NOT_FOUND_PAGE);
  await cache.addAll(paths.map(requestFor));
  // Some hosts send this page with status 404, which `addAll` refuses, and some send their own.
  const notFound = await fetch(requestFor(NOT_FOUND_PAGE)).catch(() => undefined);
  if (notFound) await cache.put(base + NOT_FOUND_PAGE, notFound);
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function fileFor({ pathname }: URL): string | undefined {
  const path = pathname.slice(base.length).replace(/\/$/, '') || '/index';
  return [path, `${path}.html`].find((candidate) => Object.hasOwn(RELEASE.files, candidate));
}

async function stored(path: string, status: number = 200): Promise<Response | undefined> {
  const kept = await caches.match(base + path, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect `solve.html` to `solve`, and a browser refuses such a response as a page.
  return kept && new Response(kept.body, { status, headers: kept.headers });
}

async function answer(request: Request): Promise<Response> {
  const file = fileFor(new URL(request.url));
  const kept = file && (await stored(file));
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch {
    return (request.mode === 'navigate' && (await stored(NOT_FOUND_PAGE, 404))) || Response.error();
  }
}

/** `addAll` stores every file or none, so one page stands for them all. */
const isStored = async (): Promise<boolean> => (await stored(HOME_PAGE)) !== undefined;

/**
 * In a private window, WebKit empties the cache when the reader leaves the site, but keeps this
 * worker. It then drops whatever is put in that cache, so a new one is needed.
 */
async function storeAgain(): Promise<void> {
  await caches.delete(CACHE);
  await store();
}

let storing: Promise<void> | undefined;

async function checkCopy(asker: MessagePort): Promise<void> {
  if (!(await isStored())) {
    asker.postMessage('storing');
    storing ??= storeAgain().finally(() => (storing = undefined));
    await storing.catch(() => undefined);
  }
  asker.postMessage((await isStored()) ? 'ready' : 'failed');
}

/** Another tab would be left running the old code with none of its files. */
async function takeOverIfAlone(asker: MessagePort): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (isAlone) await self.skipWaiting();
  asker.postMessage(isAlone);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOthers().then(() => self.clients.claim())),
);
self.addEventListener('message', (event) => {
  const [asker] = event.ports;
  event.waitUntil(event.data === 'take over' ? takeOverIfAlone(asker) : checkCopy(asker));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(self.registration.scope)) {
    event.respondWith(answer(request));
  }
});
