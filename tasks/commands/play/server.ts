import { extname } from "node:path";
import { FAILED_BUILD } from "../../../player/catalogue.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { LiveSite } from "./live.ts";
import type { SaveFolder } from "./saves.ts";

export interface Server extends AsyncDisposable {
  readonly url: string;
}

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Serves a site on loopback, at the first of `ports` that is free. Port 0 is any free one. */
export function serve(site: LiveSite, saves: SaveFolder, ports: readonly number[]): Server {
  for (const port of ports) {
    try {
      const options = { hostname: LOOPBACK, port, onListen() {} };
      const server = Deno.serve(options, (request) => respond(site, saves, request));
      const url = `http://${LOOPBACK}:${server.addr.port}/`;
      return { url, [Symbol.asyncDispose]: () => (site.close(), server.shutdown()) };
    } catch (error) {
      const { AddrInUse, PermissionDenied } = Deno.errors;
      if (!(error instanceof AddrInUse || error instanceof PermissionDenied)) throw error;
    }
  }
  throw new InputError(`Port ${ports.join(", ")} is in use or reserved. Choose another --port.`);
}

async function respond(site: LiveSite, saves: SaveFolder, request: Request): Promise<Response> {
  // Any web page can point a name of its own at loopback, and would then read what the ROM became.
  const host = request.headers.get("host") ?? "";
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) || !URL.canParse(request.url)) {
    return new Response("This server answers only to localhost.\n", { status: 403 });
  }
  const name = new URL(request.url).pathname.slice(1) || "index.html";
  if (name.startsWith("saves/")) {
    const response = await saves.respond(request, name);
    for (const header of Object.entries(HEADERS)) response.headers.set(...header);
    return response;
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const answer = (body: BodyInit, type: string) =>
    new Response(body, { headers: { ...HEADERS, "content-type": type } });
  if (name === "changes") return answer(site.changes(), "text/event-stream");
  const file = site.files.get(name);
  if (!file) return new Response("Not found.\n", { status: 404 });
  try {
    return answer(await file(), TYPES[extname(name)] ?? "application/octet-stream");
  } catch (error) {
    // A console's runtime is built only now, and its compiler may be missing.
    const { message } = error as Error;
    console.error(message);
    return new Response(message, { status: FAILED_BUILD, headers: HEADERS });
  }
}
