/// <reference lib="dom" />
import type { BootOptions } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { type CartridgeId, cartridgeOf } from "../../schema/releases.ts";
import { missingModsNote } from "../../schema/save/mod-notes.ts";
import type { Loop } from "../loop.ts";
import type { Curtain } from "../page/curtain.ts";
import { focusGame } from "../page/elements.ts";
import { attempt, dismiss, notify } from "../page/notices.ts";
import { latestIn } from "../saves/latest.ts";
import { Playthroughs } from "../saves/playthroughs.ts";
import type { PageStorage } from "../saves/storage.ts";
import type { SaveStore } from "../saves/store.ts";
import { cartridgeFreed, lockCartridge } from "../saves/tab-lock.ts";
import { warnOfClash, warnOfTrouble } from "../saves/warnings.ts";
import { Session } from "../session.ts";
import { t } from "../words/mod.ts";
import type { Cartridge, Library } from "./library.ts";

/** A cartridge whose lock this tab holds. */
interface Held {
  readonly playthroughs: Playthroughs;
  session?: Session;
  unlock(): void;
}

/** Changes the cartridge that is being played. One that is taken out waits where it was. */
export class Slot {
  readonly #held = new Map<CartridgeId, Held>();
  readonly #report = (text: string, share: number) => this.curtain.show(text, share);
  #turn: Promise<unknown> = Promise.resolve();
  /** What the curtain says while there is no game. */
  #absence = t("No game is loaded.");
  /** Called as soon as a cartridge is asked for, which may be long before it plays. */
  onChoice = (_id: CartridgeId) => {};
  /** Called when the session, or what is in the library, has changed. */
  onChange = () => {};
  onPlay = (_session: Session) => {};
  onSave = (_storage: PageStorage) => {};

  constructor(
    readonly library: Library,
    readonly store: SaveStore,
    readonly loop: Loop,
    readonly curtain: Curtain,
  ) {}

  titleOf(id: CartridgeId): string {
    return this.library.labelOf(id)?.title ?? cartridgeOf(id).shortTitle;
  }

  /** A cartridge's files. They may only be read, unless it is being played. */
  async playthroughsOf(id: CartridgeId): Promise<Playthroughs> {
    return this.#held.get(id)?.playthroughs ?? await Playthroughs.read(id, this.store);
  }

  /**
   * Plays a cartridge of the library, or else says why not and gives nothing. With `resume` it goes
   * on from the latest that is stored, and not from its title.
   */
  insert(id: CartridgeId, { steal = false, resume = false } = {}): Promise<Session | undefined> {
    this.onChoice(id);
    return this.#change(async () => {
      const held = this.#held.get(id) ?? await this.#take(id, steal);
      if (!held) return undefined;
      if (!held.session || held.session.hasFailed) {
        held.session = await this.#start(id, held, resume);
      }
      return this.#play(held);
    });
  }

  /** Has every cartridge start afresh with the mods that are now on. A game goes on where it was. */
  applyMods(): Promise<Session | undefined> {
    return this.#change(async () => {
      const playing = this.loop.session;
      const question = t(
        "Start again with these mods? With no resume points, play since SAVE is lost.",
      );
      if (playing?.hasUnkeptPlay && !confirm(question)) return undefined;
      for (const held of this.#held.values()) {
        if (held.session === playing || !held.session?.hasUnkeptPlay) held.session = undefined;
      }
      this.loop.session = undefined;
      if (!playing) return undefined;
      const { id } = playing.cartridge;
      const held = this.#held.get(id)!;
      held.session = await this.#start(id, held, playing.hasFailed || playing.hasBegun);
      return this.#play(held);
    });
  }

  /** Where the page's mods do not fit, it says why, and the plain game plays. */
  async #start(id: CartridgeId, { playthroughs }: Held, resume: boolean): Promise<Session> {
    const plain = await this.library.load(this.library.labelOf(id)!, this.#report);
    const { image, options } = latestIn(playthroughs.remembered);
    const start = (cartridge: Cartridge) =>
      Session.start(cartridge, playthroughs, resume ? options : {});
    dismiss("mods");
    let session: Session;
    try {
      session = await start(await this.library.withMods(plain, this.#report));
    } catch (error) {
      const hasOwn = !this.library.givenMods(id) && this.library.mods.chosenFor(id).length > 0;
      if (!hasOwn || !(error instanceof InputError)) throw error;
      notify("mods", t("{0} The game is playing without mods.", error.message), {
        isTrouble: true,
      });
      return await start(plain);
    }
    const { names = [], clashes = [] } = session.cartridge.modded ?? {};
    const notes = [...clashes, image && missingModsNote(image, names)].filter(Boolean);
    if (notes.length > 0) notify("mods", notes.join(" "));
    return session;
  }

  /** Switches a cartridge off and on, in the same playthrough. With no options it starts at the title. */
  restart(
    { cartridge, storage: { playthrough } }: Session,
    options?: BootOptions,
  ): Promise<Session | undefined> {
    // Whatever the old game kept from now on would be newer than the files that replace it.
    const held = this.#held.get(cartridge.id)!;
    held.session = this.loop.session = undefined;
    return this.#change(async () => {
      held.session = await Session.start(cartridge, held.playthroughs, { ...options, playthrough });
      return this.#play(held);
    });
  }

  /** Its saves stay, with a resume point of the game as it stands. */
  async remove(id: CartridgeId): Promise<void> {
    await this.#change(async () => {
      await this.#release(id);
      await this.library.remove(id);
    });
    if (!this.loop.session) await this.insert("demo");
  }

  async #take(id: CartridgeId, steal: boolean): Promise<Held | undefined> {
    const unlock = await lockCartridge(id, steal, () => {
      this.#held.get(id)?.playthroughs.stop();
      this.#change(async () => (await this.#release(id), this.#yieldTo(id)));
    });
    if (!unlock) return void this.#yieldTo(id);
    dismiss("tab");
    const held: Held = { playthroughs: await Playthroughs.read(id, this.store), unlock };
    this.#held.set(id, held);
    held.playthroughs.start((storage) => ({
      onTrouble: () => this.#warn(held),
      onSave: () => this.onSave(storage),
      onClash: () => warnOfClash(this.titleOf(id)),
    }));
    return held;
  }

  /** Says that another tab has a cartridge, and takes it when that tab closes if there is no game. */
  #yieldTo(id: CartridgeId): void {
    this.#absence = t("{0} is open in another tab.", this.titleOf(id));
    notify("tab", t("{0} Play there, close it, or move the game to this one.", this.#absence), {
      action: { label: t("Play here"), run: () => this.insert(id, { steal: true }) },
    });
    cartridgeFreed(id).then(() => {
      if (!this.loop.session && this.library.labelOf(id)) this.insert(id);
    });
  }

  async #release(id: CartridgeId): Promise<void> {
    const held = this.#held.get(id);
    if (!held) return;
    if (this.loop.session === held.session) this.loop.session = undefined;
    await held.playthroughs.stop();
    held.unlock();
    this.#held.delete(id);
  }

  #play(held: Held): Session {
    this.loop.play(held.session!);
    this.onPlay(held.session!);
    this.#warn(held);
    focusGame();
    return held.session!;
  }

  #warn({ session }: Held): void {
    if (session && session === this.loop.session) warnOfTrouble(session, this.store);
  }

  /** Changes take turns behind the curtain. After one that fails, the last game goes on. */
  #change<T>(work: () => Promise<T>): Promise<T | undefined> {
    const turn = this.#turn.then(async () => {
      this.loop.session?.suspend();
      this.curtain.show(t("Loading…"));
      this.onChange();
      let result: T | undefined;
      await attempt("cartridge", async () => result = await work());
      if (this.loop.session) this.curtain.hide();
      else this.curtain.show(this.#absence);
      this.onChange();
      return result;
    });
    this.#turn = turn;
    return turn;
  }
}
