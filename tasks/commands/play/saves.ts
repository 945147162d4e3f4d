/** The saves of the page that `play` serves, as files named as on a console. */

import { join } from "node:path";
import { SAVES_KEY_HEADER, SAVES_PATH } from "../../../player/catalogue.ts";
import { isCartridgeId } from "../../../schema/releases.ts";
import { fileName, isRole, ownerNamed } from "../../../schema/save/storage.ts";
import { unlessMissing } from "../../runner/missing.ts";
import { replaceFile } from "../../files/disk-storage.ts";

/** Twice the largest padded save. */
const LARGEST_FILE_BYTES = 256 * 1024;

export class SaveFolder {
  /** The page has it from its catalogue, which no other site can read. */
  readonly key: string = crypto.randomUUID();

  constructor(readonly folder: string) {}

  /** `saves/` lists the cartridges, `saves/PLAYTHROUGH/` the roles, and each of those is a file. */
  async respond(request: Request, path: string): Promise<Response> {
    const { headers, method, url } = request;
    const origin = headers.get("origin") ?? new URL(url).origin;
    if (headers.get(SAVES_KEY_HEADER) !== this.key || origin !== new URL(url).origin) {
      return new Response("Only the page that this server gave out may ask.\n", { status: 403 });
    }
    if (path === SAVES_PATH) {
      const names = await namesIn(this.folder).catch(() => []);
      return Response.json(names?.filter(isCartridgeId) ?? []);
    }
    const [, name = "", role] = /^saves\/([^/]*)\/(.*)$/.exec(path) ?? [];
    const owner = ownerNamed(name);
    if (!owner || role && !isRole(role)) {
      return new Response("Not found.\n", { status: 404 });
    }
    const folder = join(this.folder, owner.cartridge);
    try {
      if (!role) return Response.json(await rolesIn(folder, owner.playthrough));
      const file = join(folder, fileName(role, owner.playthrough));
      if (method === "PUT") return await write(file, request);
      if (method === "DELETE") await unlessMissing(Deno.remove(file));
      const bytes = await unlessMissing(Deno.readFile(file));
      return new Response(bytes, { status: bytes ? 200 : 204 });
    } catch (error) {
      const { message } = error as Error;
      console.error(`The saves in ${folder} cannot be used: ${message}`);
      return new Response(message, { status: 500 });
    }
  }
}

const namesIn = (folder: string) =>
  unlessMissing(Array.fromAsync(Deno.readDir(folder), ({ name }) => name));

async function rolesIn(folder: string, playthrough: number): Promise<string[]> {
  const names = await namesIn(folder);
  const roles = ["save", "settings", ...names?.map((name) => name.split(".")[1] ?? "") ?? []];
  return [...new Set(roles)].filter((role) =>
    isRole(role) && names?.includes(fileName(role, playthrough))
  );
}

async function write(file: string, request: Request): Promise<Response> {
  if (!(Number(request.headers.get("content-length") ?? NaN) <= LARGEST_FILE_BYTES)) {
    return new Response("That is too large to be a save.\n", { status: 413 });
  }
  // A link keeps pointing at the save, which may be an emulator's.
  replaceFile(await unlessMissing(Deno.realPath(file)) ?? file, await request.bytes());
  return new Response(null, { status: 204 });
}
