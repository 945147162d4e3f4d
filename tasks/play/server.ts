import { extname } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import { unlessMissing } from "../runner/missing.ts";

/** All that a server will give out: the path of each file, by the name it is asked for. */
export type Site = ReadonlyMap<string, string>;

export interface Server extends AsyncDisposable {
  readonly url: string;
}

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Serves a site on loopback, at the first of `ports` that is free. Port 0 is any free one. */
export function serve(site: Site, ports: readonly number[]): Server {
  for (const port of ports) {
    try {
      const options = { hostname: LOOPBACK, port, onListen() {} };
      const server = Deno.serve(options, (request) => respond(site, request));
      const url = `http://${LOOPBACK}:${server.addr.port}/`;
      return { url, [Symbol.asyncDispose]: () => server.shutdown() };
    } catch (error) {
      const { AddrInUse, PermissionDenied } = Deno.errors;
      if (!(error instanceof AddrInUse || error instanceof PermissionDenied)) throw error;
    }
  }
  throw new InputError(`Port ${ports.join(", ")} is in use or reserved. Choose another --port.`);
}

async function respond(site: Site, request: Request): Promise<Response> {
  // Any web page can point a name of its own at loopback, and would then read what the ROM became.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.get("host") ?? "")) {
    return new Response("This server answers only to localhost.\n", { status: 403 });
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const name = new URL(request.url).pathname.slice(1) || "index.html";
  const path = site.get(name);
  const body = path && await unlessMissing(Deno.readFile(path));
  if (!body) return new Response("Not found.\n", { status: 404 });
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  return new Response(body, { headers: { ...HEADERS, "content-type": type } });
}
