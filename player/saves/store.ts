/// <reference lib="dom" />
/** Where a cartridge's files are kept for good: in the browser, or in a folder under `play`. */

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { CartridgeId } from "../../schema/releases.ts";
import { SAVES_KEY_HEADER, savesPath } from "../catalogue.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
/** By role, such as `save` or `resume-1`. */
export type Files = Map<string, Bytes>;

export interface SaveStore {
  /** Completes "Saves are kept in …". */
  readonly place: string;
  readonly isInBrowser: boolean;
  roles(cartridge: CartridgeId): Promise<string[]>;
  get(cartridge: CartridgeId, role: string): Promise<Bytes | undefined>;
  /** All or nothing, and on the disk by the time that it answers. */
  put(cartridge: CartridgeId, role: string, bytes: Bytes): Promise<unknown>;
  remove(cartridge: CartridgeId, role: string): Promise<unknown>;
}

export async function filesIn(store: SaveStore, cartridge: CartridgeId): Promise<Files> {
  const read = async (role: string) => {
    const bytes = await store.get(cartridge, role);
    return bytes ? [[role, bytes] as const] : [];
  };
  return new Map((await Promise.all((await store.roles(cartridge)).map(read))).flat());
}

/** IndexedDB, under keys such as `red/save`. */
export function browserStore(): SaveStore {
  const relaxed = createStore("voxelmon-saves", "files");
  const table: UseStore = async (mode, use) =>
    await relaxed(
      "readonly",
      ({ name, transaction: { db } }) =>
        use(db.transaction(name, mode, { durability: "strict" }).objectStore(name)),
    );
  return {
    place: "this browser",
    isInBrowser: true,
    roles: async (cartridge) =>
      (await keys<string>(table)).map((key) => key.split("/"))
        .flatMap(([owner, role]) => owner === cartridge ? [role] : []),
    get: (cartridge, role) => get(`${cartridge}/${role}`, table),
    put: (cartridge, role, bytes) => set(`${cartridge}/${role}`, bytes, table),
    remove: (cartridge, role) => del(`${cartridge}/${role}`, table),
  };
}

/** The folder that `play` serves. tasks/commands/play/saves.ts answers. */
export function folderStore({ folder, key }: { folder: string; key: string }): SaveStore {
  async function ask(method: string, path: string, body?: Bytes): Promise<Response> {
    const response = await fetch(path, { method, body, headers: { [SAVES_KEY_HEADER]: key } });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  return {
    place: folder,
    isInBrowser: false,
    roles: async (cartridge) => (await ask("GET", savesPath(cartridge))).json(),
    async get(cartridge, role) {
      const response = await ask("GET", savesPath(cartridge, role));
      return response.status === 200 ? new Uint8Array(await response.arrayBuffer()) : undefined;
    },
    put: (cartridge, role, bytes) => ask("PUT", savesPath(cartridge, role), bytes),
    remove: (cartridge, role) => ask("DELETE", savesPath(cartridge, role)),
  };
}
