/// <reference lib="dom" />
/** The cartridges that the page can play: the site's own, and those whose dumps are kept here. */

import { proxy } from "comlink";
import { createStore, delMany, get, getMany, setMany } from "idb-keyval";
import type { Dump } from "../../importer/intake/mod.ts";
import { crc32 } from "../../schema/crc32.ts";
import { InputError } from "../../schema/input-error.ts";
import { type CartridgeId, RELEASE_IDS, RELEASES } from "../../schema/releases.ts";
import { type Catalogue, download, type Label, pakFile } from "../catalogue.ts";
import { inWorker } from "../in-worker.ts";
import { notify } from "../page/notices.ts";
import type { CookDump } from "./cook-worker.ts";

export interface Cartridge extends Label {
  readonly pak: Uint8Array;
}

export type Report = (text: string, share: number) => void;

/** Under its id. Its dump and its pak are under `red/rom` and `red/pak`. */
interface Kept extends Label {
  /** What cooked its pak, and that pak's CRC-32. Neither is there before the first cook has ended. */
  readonly recipe?: string;
  readonly crc?: number;
}

export class Library {
  readonly #catalogue: Catalogue;
  readonly #store = createStore("voxelmon", "cartridges");
  readonly #kept = new Map<CartridgeId, Kept>();
  /** The dumps of this visit, which play even where nothing can be kept. */
  readonly #roms = new Map<CartridgeId, Uint8Array>();

  private constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  static async open(catalogue: Catalogue): Promise<Library> {
    const library = new Library(catalogue);
    try {
      for (const kept of await getMany<Kept | undefined>([...RELEASE_IDS], library.#store)) {
        if (kept) library.#kept.set(kept.id, kept);
      }
    } catch {
      // Where storage is blocked nothing was kept, and `keep` says so.
    }
    return library;
  }

  get labels(): Label[] {
    const kept = [...this.#kept.values()].filter(({ id }) => !this.isFromSite(id));
    return [...this.#catalogue.cartridges, ...kept];
  }

  labelOf(id: string): Label | undefined {
    return this.labels.find((label) => label.id === id);
  }

  isFromSite(id: CartridgeId): boolean {
    return this.#catalogue.cartridges.some((label) => label.id === id);
  }

  /** Keeps a dump for this visit and the next. It is cooked when it is first loaded. */
  async keep({ version: id, rom }: Dump): Promise<void> {
    this.#roms.set(id, rom);
    await this.#write({ ...this.#kept.get(id), id, title: RELEASES[id].title }, "rom", rom);
  }

  /** A pak that is missing, damaged or of an older version of the page is cooked again. */
  async load({ id, title }: Label, report: Report): Promise<Cartridge> {
    if (this.isFromSite(id)) return { id, title, pak: await download(pakFile(id)) };
    const { recipe } = this.#catalogue;
    const kept = this.#kept.get(id);
    const old = kept?.recipe === recipe ? await this.#read(id, "pak") : undefined;
    if (old && crc32(old) === kept?.crc) return { id, title, pak: old };

    const rom = this.#roms.get(id) ?? await this.#read(id, "rom");
    if (!rom) throw new InputError(`${title} is no longer in this browser. Give its ROM again.`);
    const pak = await inWorker<CookDump, Uint8Array>(
      "cook-worker.js",
      (cookDump) => cookDump(rom, proxy(report)),
    );
    await this.#write({ id, title, recipe, crc: crc32(pak) }, "pak", pak);
    return { id, title, pak };
  }

  /** Its saves stay. */
  async remove(id: CartridgeId): Promise<void> {
    this.#kept.delete(id);
    this.#roms.delete(id);
    await delMany([id, `${id}/pak`, `${id}/rom`], this.#store);
  }

  async #read(id: CartridgeId, part: "rom" | "pak"): Promise<Uint8Array | undefined> {
    try {
      return await get(`${id}/${part}`, this.#store);
    } catch {
      return undefined;
    }
  }

  async #write(kept: Kept, part: "rom" | "pak", bytes: Uint8Array): Promise<void> {
    const { id, title } = kept;
    this.#kept.set(id, kept);
    try {
      await setMany([[id, kept], [`${id}/${part}`, bytes]], this.#store);
    } catch (error) {
      const cause = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
      const text = `This browser's storage is ${cause}, so ${title} may need its ROM next time.`;
      notify("library", text, { isTrouble: true });
    }
  }
}
