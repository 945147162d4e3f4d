/// <reference lib="dom" />
/** The mods that the page has, the site's and the player's, and which of them are on. */

import { createStore, get, set } from "idb-keyval";
import { checkModSize, type ModLabel, type Switches } from "../../modding/running/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { type CartridgeId, regionOf } from "../../schema/releases.ts";
import type { CookWorker } from "../cartridges/cook-worker.ts";
import { type Catalogue, download, downloadText, modFile, QUICKJS_FILE } from "../catalogue.ts";
import { inWorker } from "../in-worker.ts";
import { bytesOf } from "../page/files.ts";
import { notify } from "../page/notices.ts";
import { t } from "../words/mod.ts";
import type { GivenMod } from "./cook.ts";

interface Kept {
  /** The player's own, each with the text of its file. */
  readonly added: readonly { readonly label: ModLabel; readonly text: string }[];
  /** In the order that they were switched on, which is the order that they apply in. */
  readonly on: readonly string[];
  /** As `MOD/SWITCH`, those that the player has set. */
  readonly switches: Readonly<Record<string, boolean | undefined>>;
}

const KEY = "mods";

export const fits = ({ games }: ModLabel, id: CartridgeId) => games?.includes(regionOf(id)) ?? true;

export class ModCollection {
  readonly #shipped: readonly ModLabel[];
  readonly #store = createStore("voxelmon", "cartridges");
  #kept: Kept = { added: [], on: [], switches: {} };

  private constructor(shipped: readonly ModLabel[]) {
    this.#shipped = shipped;
  }

  static async open({ mods }: Catalogue): Promise<ModCollection> {
    const collection = new ModCollection(mods);
    try {
      collection.#kept = await get(KEY, collection.#store) ?? collection.#kept;
    } catch {
      // Where storage is blocked nothing was kept, and a change says so.
    }
    return collection;
  }

  get labels(): ModLabel[] {
    const added = this.#kept.added.map(({ label }) => label);
    return [...this.#shipped, ...added.filter(({ name }) => !this.isShipped(name))];
  }

  isShipped(name: string): boolean {
    return this.#shipped.some((label) => label.name === name);
  }

  isOn(name: string): boolean {
    return this.#kept.on.includes(name);
  }

  switchesOf({ name: mod, switches }: ModLabel): Switches {
    return Object.fromEntries(
      switches.map(({ name, on }) => [name, this.#kept.switches[`${mod}/${name}`] ?? on]),
    );
  }

  /** Those that are on and are for a cartridge, in order. */
  chosenFor(id: CartridgeId): ModLabel[] {
    return this.#kept.on.flatMap((name) => this.labels.find((label) => label.name === name) ?? [])
      .filter((label) => fits(label, id));
  }

  async given(label: ModLabel): Promise<GivenMod> {
    const { name } = label;
    const text = this.isShipped(name)
      ? await downloadText(modFile(name))
      : this.#kept.added.find((each) => each.label.name === name)!.text;
    return { title: name, text, switches: this.switchesOf(label) };
  }

  turn(name: string, isOn: boolean): Promise<void> {
    const others = this.#kept.on.filter((each) => each !== name);
    return this.#change({ on: isOn ? [...others, name] : others });
  }

  turnSwitch(mod: string, name: string, isOn: boolean): Promise<void> {
    return this.#change({ switches: { ...this.#kept.switches, [`${mod}/${name}`]: isOn } });
  }

  /** Keeps a file in place of any earlier version of its mod, and switches it on. */
  async add(file: File): Promise<ModLabel> {
    checkModSize(file.size, "This");
    const [text, quickJs] = [
      new TextDecoder().decode(await bytesOf(file)),
      await download(QUICKJS_FILE),
    ];
    const label = await inWorker<CookWorker, ModLabel>(
      "cook-worker.js",
      (worker) => worker.examineMod(file.name, text, quickJs),
    );
    if (this.isShipped(label.name)) {
      throw new InputError(
        t("This page has a mod called {0}. Give yours another name.", label.name),
      );
    }
    await this.#change({ added: [...this.#without(label.name), { label, text }] });
    if (!this.isOn(label.name)) await this.turn(label.name, true);
    return label;
  }

  async remove(name: string): Promise<void> {
    await Promise.all([this.turn(name, false), this.#change({ added: this.#without(name) })]);
  }

  #without(name: string): Kept["added"] {
    return this.#kept.added.filter(({ label }) => label.name !== name);
  }

  async #change(changes: Partial<Kept>): Promise<void> {
    this.#kept = { ...this.#kept, ...changes };
    try {
      await set(KEY, this.#kept, this.#store);
    } catch {
      notify(
        "library",
        t("This browser will not remember your mods: its storage is full or blocked."),
      );
    }
  }
}
