// Keeps one whole release, so that the hosted course opens with no network.

/** Each file's address, with its hash. An address with a query belongs to one release alone. */
declare const FILES: Record<string, string>;
declare const RELEASE: string;

// TypeScript's types for a service worker cannot be loaded beside those for a page.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

/** A weak signal is given this long before the stored copy is used. */
const PATIENCE_MS = 3000;
const home = new URL('.', location.href).href;
/** Caches belong to a whole origin, which may hold other sites and other copies of this one. */
const PREFIX = `likelihood-lab ${home} `;
const CURRENT = PREFIX + RELEASE;
const names = new Set(Object.keys(FILES).map((address) => address.replace(/\?.*/, '')));

/** All or nothing: a missing file, or one from another release, leaves the old release in charge. */
async function store(): Promise<void> {
  const requests = Object.entries(FILES).map(
    ([address, integrity]) => new Request(address, { integrity, cache: 'no-cache' }),
  );
  const existed = await caches.has(CURRENT);
  try {
    await (await caches.open(CURRENT)).addAll(requests);
  } catch (error) {
    if (!existed) await caches.delete(CURRENT);
    throw error;
  }
  await worker.skipWaiting();
}

/** The release before this one stays, since a tab that is still open may ask for its chunks. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function newest(request: Request, name: string): Promise<Response> {
  const stored = await caches.match(name, { cacheName: CURRENT, ignoreVary: true });
  if (!stored) return fetch(request);
  // A copy, since a browser refuses a redirected response for a page, and some hosts redirect pages.
  const copy = new Response(stored.body, stored);
  const fetched = fetch(request).then(
    (response) => (response.status < 400 ? response : copy),
    () => copy,
  );
  return Promise.race([fetched, new Promise<Response>((use) => setTimeout(use, PATIENCE_MS, copy))]);
}

const exact = async (request: Request): Promise<Response> =>
  (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

worker.addEventListener('install', (event) => event.waitUntil(store()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(home, '');
  // Some hosts redirect x.html to x, and that is then the address that a reader comes back to.
  const name = [path, `${path}.html`, `${path}index.html`].find((each) => names.has(each));
  if (event.request.method !== 'GET' || !name) return;
  event.respondWith(name in FILES ? newest(event.request, name) : exact(event.request));
});
