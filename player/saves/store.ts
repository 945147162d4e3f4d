/// <reference lib="dom" />
/** Where a playthrough's files are kept for good: in the browser, or in a folder under `play`. */

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import type { CartridgeId } from "../../schema/releases.ts";
import { ownerNamed } from "../../schema/save/storage.ts";
import { SAVES_KEY_HEADER, SAVES_PATH, savesPath } from "../catalogue.ts";
import { t } from "../words/mod.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
/** By role, such as `save` or `resume-1`. */
export type Files = Map<string, Bytes>;

/** A playthrough is named as `red` or `red-2`. */
export interface SaveStore {
  /** Completes "Saves are kept in …". */
  readonly place: string;
  readonly isInBrowser: boolean;
  /** Those that may have files. */
  cartridges(): Promise<CartridgeId[]>;
  roles(playthrough: string): Promise<string[]>;
  get(playthrough: string, role: string): Promise<Bytes | undefined>;
  /** All or nothing, and on the disk by the time that it answers. */
  put(playthrough: string, role: string, bytes: Bytes): Promise<unknown>;
  remove(playthrough: string, role: string): Promise<unknown>;
}

export async function filesIn(store: SaveStore, playthrough: string): Promise<Files> {
  const read = async (role: string) => {
    const bytes = await store.get(playthrough, role);
    return bytes ? [[role, bytes] as const] : [];
  };
  return new Map((await Promise.all((await store.roles(playthrough)).map(read))).flat());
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
    place: t("this browser"),
    isInBrowser: true,
    cartridges: async () =>
      (await keys<string>(table)).flatMap((key) => ownerNamed(key.split("/")[0])?.cartridge ?? []),
    roles: async (playthrough) =>
      (await keys<string>(table)).map((key) => key.split("/"))
        .flatMap(([owner, role]) => owner === playthrough ? [role] : []),
    get: (playthrough, role) => get(`${playthrough}/${role}`, table),
    put: (playthrough, role, bytes) => set(`${playthrough}/${role}`, bytes, table),
    remove: (playthrough, role) => del(`${playthrough}/${role}`, table),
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
    cartridges: async () => (await ask("GET", SAVES_PATH)).json(),
    roles: async (playthrough) => (await ask("GET", savesPath(playthrough))).json(),
    async get(playthrough, role) {
      const response = await ask("GET", savesPath(playthrough, role));
      return response.status === 200 ? new Uint8Array(await response.arrayBuffer()) : undefined;
    },
    put: (playthrough, role, bytes) => ask("PUT", savesPath(playthrough, role), bytes),
    remove: (playthrough, role) => ask("DELETE", savesPath(playthrough, role)),
  };
}
