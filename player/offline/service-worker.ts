/** Keeps one whole version of the site, and answers from it. A new one waits for the old tabs. */

/** Written before this script by tasks/commands/site/static.ts. */
declare const SITE: { readonly version: string; readonly files: readonly string[] };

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
  const requests = SITE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return await (await caches.open(CACHE)).match(url) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
