/// <reference lib="dom" />
/** The cartridges that the page can play: the site's own, and those whose dumps are kept here. */

import { proxy, type Remote } from "comlink";
import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import type { Dump } from "../../importer/intake/mod.ts";
import { link } from "../../modding/running/mod.ts";
import { crc32 } from "../../schema/crc32.ts";
import { InputError } from "../../schema/input-error.ts";
import {
  type CartridgeId,
  dumpOf,
  hasWholeManifest,
  isCartridgeId,
  releaseOf,
} from "../../schema/releases.ts";
import {
  type Catalogue,
  download,
  downloadText,
  guestFile,
  type Label,
  LIVE_GUEST_FILE,
  manifestFile,
  pakFile,
  QUICKJS_FILE,
  sourceFile,
} from "../catalogue.ts";
import { inWorker } from "../in-worker.ts";
import { ModCollection } from "../mods/collection.ts";
import { notify } from "../page/notices.ts";
import { t } from "../words/mod.ts";
import type { CookWorker, Source } from "./cook-worker.ts";

export interface Cartridge extends Label {
  readonly pak: Uint8Array;
  /** With mods: their names, their clashes, and the guest that has their code. */
  readonly modded?: {
    readonly names: readonly string[];
    readonly clashes: readonly string[];
    readonly script: string;
  };
}

type CookedMods = Awaited<ReturnType<CookWorker["cookMods"]>>;

/** The last that was cooked with mods, under `red/modded`. */
interface KeptMods extends CookedMods {
  /** All that it was made from. */
  readonly recipe: string;
  readonly crc: number;
}

export type Report = (text: string, share: number) => void;

/** Under its id. Its dump and its pak are under `red/rom` and `red/pak`. */
interface Kept extends Label {
  /** What cooked its pak, and that pak's CRC-32. Neither is there before the first cook has ended. */
  readonly recipe?: string;
  readonly crc?: number;
}

const inCookWorker = <Result>(job: (worker: Remote<CookWorker>) => Promise<Result>) =>
  inWorker("cook-worker.js", job);

export class Library {
  readonly #catalogue: Catalogue;
  readonly #store = createStore("voxelmon", "cartridges");
  readonly #kept = new Map<CartridgeId, Kept>();
  /** The dumps of this visit, which play even where nothing can be kept. */
  readonly #roms = new Map<CartridgeId, Uint8Array>();

  private constructor(catalogue: Catalogue, readonly mods: ModCollection) {
    this.#catalogue = catalogue;
  }

  static async open(catalogue: Catalogue): Promise<Library> {
    const library = new Library(catalogue, await ModCollection.open(catalogue));
    try {
      const ids = (await keys<string>(library.#store)).filter(isCartridgeId);
      for (const kept of await getMany<Kept | undefined>(ids, library.#store)) {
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
    await this.#write({ ...this.#kept.get(id), id, title: dumpOf(id).title }, "rom", rom);
  }

  /** Those that `play` serves a cartridge with. The page's own are not added to them. */
  givenMods(id: CartridgeId): readonly string[] | undefined {
    return this.#catalogue.live === id ? this.#catalogue.liveMods : undefined;
  }

  /** A cartridge that has been loaded, with the mods that are on. Throws `InputError`. */
  async withMods(plain: Cartridge, report: Report): Promise<Cartridge> {
    const given = this.givenMods(plain.id);
    if (given) {
      const script = await downloadText(LIVE_GUEST_FILE);
      return { ...plain, modded: { names: given, clashes: [], script } };
    }
    if (this.mods.chosenFor(plain.id).length === 0) return plain;
    const { pak, linked, clashes } = await this.#cookMods(plain, report);
    const script = link(await downloadText(guestFile(plain.id)), linked);
    return { ...plain, pak, modded: { names: linked.map(({ name }) => name), clashes, script } };
  }

  async #cookMods({ id, title, pak }: Cartridge, report: Report): Promise<CookedMods> {
    const mods = await Promise.all(this.mods.chosenFor(id).map((label) => this.mods.given(label)));
    const recipe = JSON.stringify([this.#catalogue.recipe, crc32(pak), mods]);
    const old = await this.#read<KeptMods>(id, "modded");
    if (old?.recipe === recipe && crc32(old.pak) === old.crc) return old;

    const source = this.isFromSite(id)
      ? await downloadText(sourceFile(id))
      : await this.#sourceOf({ id, title });
    const quickJs = await download(QUICKJS_FILE);
    const cooked = await inCookWorker(
      (worker) => worker.cookMods(source, pak, mods, quickJs, proxy(report)),
    );
    const kept: KeptMods = { ...cooked, recipe, crc: crc32(cooked.pak) };
    // Where there is no room, it is cooked again next time.
    await Promise.resolve().then(() => set(`${id}/modded`, kept, this.#store)).catch(() => {});
    return cooked;
  }

  /** A pak that is missing, damaged or of an older version of the page is cooked again. */
  async load({ id, title }: Label, report: Report): Promise<Cartridge> {
    if (this.isFromSite(id)) return { id, title, pak: await download(pakFile(id)) };
    const { recipe } = this.#catalogue;
    const kept = this.#kept.get(id);
    const old = kept?.recipe === recipe ? await this.#read(id, "pak") : undefined;
    if (old && crc32(old) === kept?.crc) return { id, title, pak: old };

    const source = await this.#sourceOf({ id, title });
    const elsewhere = (game: string) => inCookWorker((worker) => worker.cookContents(game));
    const pak = await inCookWorker((worker) =>
      worker.cookDump(source, proxy(report), proxy(elsewhere))
    );
    await this.#write({ id, title, recipe, crc: crc32(pak) }, "pak", pak);
    return { id, title, pak };
  }

  /** Its saves stay. */
  async remove(id: CartridgeId): Promise<void> {
    this.#kept.delete(id);
    this.#roms.delete(id);
    await delMany([id, `${id}/pak`, `${id}/rom`, `${id}/modded`], this.#store);
  }

  async #sourceOf({ id, title }: Label): Promise<Source> {
    const file = this.#roms.get(id) ?? await this.#read(id, "rom");
    if (!file) {
      throw new InputError(t("{0} is no longer in this browser. Give its ROM again.", title));
    }
    if (id === "demo" || hasWholeManifest(releaseOf(id))) return { file };
    return { file, changes: JSON.parse(await downloadText(manifestFile(releaseOf(id)))) };
  }

  async #read<Part = Uint8Array>(
    id: CartridgeId,
    part: "rom" | "pak" | "modded",
  ): Promise<Part | undefined> {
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
      const text = (error as Error | null)?.name === "QuotaExceededError"
        ? t("This browser's storage is full, so {0} may need its ROM next time.", title)
        : t("This browser's storage is blocked, so {0} may need its ROM next time.", title);
      notify("library", text, { isTrouble: true });
    }
  }
}
