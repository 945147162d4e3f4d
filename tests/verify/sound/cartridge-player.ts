/** The cartridge's own driver, given the same cues as ours. */

import { labelsOf, namesIn } from "../../../importer/manifest/mod.ts";
import { Rom } from "../../../importer/rom.ts";
import { importSounds } from "../../../importer/sound/mod.ts";
import type { Sounds } from "../../../schema/gen/sound.ts";
import type { Cue } from "../../../headless/sound/cues.ts";
import { type CallOptions, Cartridge } from "../../emulators/game-boy/mod.ts";
import { rom, version } from "../reference.ts";

const labels = labelsOf(version);

export const sounds: Sounds = importSounds(new Rom(rom, labels, version, namesIn(version)));

export const ROM_BANKS = sounds.banks.map((_, index) =>
  labels.get(`SFX_Headers_${index + 1}`).bank
);
export const STOP = 0xff;
const ALARM_ON = 0x80;
const ALARM_CLOSING = 0xff;
const NO_AUDIO_FADE_OUT = 0x02;
export const MASTER_VOLUME = 0xff24;
const DUCKED = 0x33;

/** The routines that start sounds which have no header. */
export const VARIANT_ROUTINES: Record<string, string | undefined> = {
  MUSIC_MEET_RIVAL_ALTERNATE_START: "Music_RivalAlternateStart",
  MUSIC_MEET_RIVAL_ALTERNATE_TEMPO: "Music_RivalAlternateTempo",
  MUSIC_MEET_RIVAL_ALTERNATE_START_AND_TEMPO: "Music_RivalAlternateStartAndTempo",
  MUSIC_CITIES1_ALTERNATE_TEMPO: "Music_Cities1AlternateTempo",
  SFX_POKEFLUTE_IN_BATTLE: "Music_PokeFluteInBattle",
};

export class CartridgePlayer implements Disposable {
  readonly cartridge = new Cartridge(rom, (name) => labels.get(name));
  #writes: number[] = [];
  #isSurfing = false;

  constructor() {
    this.cartridge.runUntil(["PlayIntro"]);
    this.cartridge.onWrite(0xff10, 0x30, (at, value) => this.#writes.push(at & 0xff, value));
    this.#call("StopAllSounds");
  }

  /** Whether an effect holds a voice that `WaitForSoundToFinish` looks at. */
  get isBusy(): boolean {
    return [4, 5, 7].some((voice) => this.cartridge.read("wChannelSoundIDs", voice) !== 0);
  }

  /** Gives the writes of each tick, in the form of `writesOf`. */
  *play(cues: readonly Cue[], tick = () => this.quickTick()): Generator<Uint8Array> {
    for (const cue of cues) {
      if (typeof cue !== "number") this.obey(cue);
      else {
        for (let count = 0; count < cue; count++) {
          tick();
          yield Uint8Array.from(this.#writes.splice(0));
        }
      }
    }
  }

  /** A whole frame, with the cartridge's own `VBlank`. */
  realTick(): void {
    this.cartridge.call("DelayFrame");
  }

  /** Only the routines that `VBlank` calls for sound, which is many times faster. */
  quickTick(): void {
    if (this.#isSurfing) this.#call("SurfingMinigame_UpdateMusicTempo");
    this.#call("FadeOutAudio");
    const { sharesDriver, banks } = sounds;
    if (sharesDriver || banks[this.#bank].isBattle) this.#call("Music_DoLowHealthAlarm");
    this.#call(`Audio${sharesDriver ? 1 : this.#bank + 1}_UpdateMusic`);
  }

  obey(cue: Exclude<Cue, number>): void {
    if ("music" in cue) this.#changeSong(cue.music, cue.fadeInterval ?? 0);
    else if ("cry" in cue) {
      this.#call("PlaySound", { a: this.#call("GetCryData", { a: cue.cry.speciesId }).a });
    } else if ("effect" in cue) {
      if (cue.shift) this.cartridge.write("wFrequencyModifier", [cue.shift.pitch, cue.shift.tempo]);
      const { rank } = sounds.banks[this.#bank].sounds.find(({ name }) => name === cue.effect)!;
      this.#call(VARIANT_ROUTINES[cue.effect] ?? "PlaySound", { a: rank });
    } else if (cue.set === "alarm") {
      const state = this.cartridge.read("wLowHealthAlarm");
      const on = state === ALARM_CLOSING ? ALARM_ON : state | ALARM_ON;
      this.cartridge.write("wLowHealthAlarm", cue.to ? on : state && ALARM_CLOSING);
    } else if (cue.set === "pauseMusic") this.cartridge.write("wMuteAudioAndPauseMusic", cue.to);
    else if (cue.set === "tempo") {
      // The surfing game has a tempo for each 128 of its speed.
      const tempos = this.cartridge.readBytes("SurfingMinigame_UpdateMusicTempo.Tempos", 10);
      const speed = tempos.indexOf(cue.to) / 2 << 7;
      this.cartridge.write("wSurfingMinigamePikachuSpeed", [speed & 0xff, speed >> 8]);
      this.cartridge.write("wSurfingMinigameMusicTempoEnabled", 1);
      this.#isSurfing = true;
    } else if (cue.set === "duckMusic") {
      // The status screen and the Pokédex do this inline, so there is no routine to call.
      this.cartridge.write("wStatusFlags2", cue.to ? NO_AUDIO_FADE_OUT : 0);
      if (!cue.to) return;
      this.cartridge.write(MASTER_VOLUME, DUCKED);
      this.#writes.push(MASTER_VOLUME & 0xff, DUCKED);
    }
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }

  get #bank(): number {
    return ROM_BANKS.indexOf(this.cartridge.read("wAudioROMBank"));
  }

  #changeSong(song: string | null, fadeInterval: number): void {
    const { cartridge } = this;
    const bank = sounds.banks.findIndex((bank) => bank.sounds.some(({ name }) => name === song));
    const rank = sounds.banks[bank]?.sounds.find(({ name }) => name === song)?.rank ?? STOP;
    const romBank = ROM_BANKS[song ? bank : this.#bank];
    if (fadeInterval === 0) {
      // One variant begins with a fade and a wait, which are the guest's to make.
      const remove = cartridge.onExecute("DelayFrames", () => cartridge.returnNow());
      this.#call(VARIANT_ROUTINES[song ?? ""] ?? "PlayMusic", { a: rank, c: romBank });
      return remove();
    }
    cartridge.write("wAudioSavedROMBank", romBank);
    cartridge.write("wAudioFadeOutControl", fadeInterval);
    cartridge.write("wLastMusicSoundID", 0);
    cartridge.write("wNewSoundID", rank);
    this.#call("PlaySound", { a: rank });
  }

  #call(routine: string, registers: CallOptions = {}) {
    return this.cartridge.call(routine, { ...registers, interrupts: false });
  }
}
