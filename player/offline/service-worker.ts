/** Keeps one whole version of the site, and answers from it. A new one waits for the old tabs. */

/** Written before this script by tasks/commands/site/static.ts. */
declare const SITE: {
  readonly version: string;
  readonly files: readonly string[];
  /** Those of them that are kept only once they have been asked for. */
  readonly onDemand: readonly string[];
};

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Other sites on the same host share its caches. */
const PREFIX = `voxelmon ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function install(): Promise<void> {
  const requests = SITE.files.filter((file) => !SITE.onDemand.includes(file)).map((file) =>
    new Request(file, { cache: "no-cache" })
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && SITE.onDemand.some((file) => url === worker.registration.scope + file)) {
    // Where there is no room, it is fetched again next time.
    await cache.put(url, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
