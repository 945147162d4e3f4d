/// <reference lib="dom" />
import { GameData } from "../guest/data/mod.ts";
import type { BootOptions, Guest } from "../schema/host.ts";
import { RUNGS } from "../schema/view.ts";
import type { Cartridge } from "./cartridges/library.ts";
import { CORE_FILE, download, guestFile, notLoaded } from "./catalogue.ts";
import { Core } from "./core.ts";
import { Game } from "./game.ts";
import { sandboxedGuest } from "./mods/guest.ts";
import { make } from "./page/elements.ts";
import type { Playthroughs } from "./saves/playthroughs.ts";
import type { PageStorage } from "./saves/storage.ts";

const DESKTOP_RUNG = RUNGS.findIndex(({ name }) => name === "desktop");

/** One cartridge, switched on. */
export class Session {
  readonly data: GameData;
  /** Set once it has thrown, after which it cannot go on. */
  hasFailed = false;

  private constructor(
    readonly cartridge: Cartridge,
    readonly playthroughs: Playthroughs,
    readonly game: Game,
  ) {
    this.data = new GameData(game.core);
  }

  /** Throws `InputError` if a file cannot be fetched, or the pak is damaged. */
  static async start(
    cartridge: Cartridge,
    playthroughs: Playthroughs,
    options: BootOptions = {},
  ): Promise<Session> {
    const [guest, { instance }] = await Promise.all([
      cartridge.modded
        ? sandboxedGuest(cartridge.modded.script)
        : loadGuest(guestFile(cartridge.id)),
      download(CORE_FILE).then((bytes) => WebAssembly.instantiate(bytes)),
    ]);
    const boot = { rung: DESKTOP_RUNG, seed: Date.now() & 0x7fffffff, ...options };
    const game = new Game(guest, new Core(instance, cartridge.pak), boot, playthroughs);
    return new Session(cartridge, playthroughs, game);
  }

  /** The files of the playthrough that the player has chosen. */
  get storage(): PageStorage {
    return this.playthroughs.at(this.game.guest.playthrough());
  }

  /** Whether the player is past the title. */
  get hasBegun(): boolean {
    return this.game.guest.save() !== null;
  }

  /** Whether a game is under way that `suspend` would not keep. */
  get hasUnkeptPlay(): boolean {
    return !this.hasFailed && this.hasBegun && !this.game.guest.settings().resuming;
  }

  /** Keeps a resume point, since no more ticks may come. Play can go on after it. */
  suspend(): void {
    if (!this.hasFailed) this.game.guest.suspend();
  }
}

/** Each run of the script makes a guest of its own. */
async function loadGuest(name: string): Promise<Guest> {
  const src = URL.createObjectURL(new Blob([await download(name)], { type: "text/javascript" }));
  return new Promise<Guest>((resolve, reject) => {
    const onload = () => resolve((globalThis as unknown as { voxelmon: Guest }).voxelmon);
    document.head.append(make("script", { src, onload, onerror: () => reject(notLoaded(name)) }));
  }).finally(() => URL.revokeObjectURL(src));
}
