/**
 * What a player hears and presses, as a list of names that the guest and the cartridge both give.
 * A sound that the driver refuses, for a fade or for a more important one, is not in it.
 */

import assert from "node:assert/strict";
import type { GameData } from "../../../guest/data/game-data.ts";
import { soundsStarted } from "../../../headless/sound/started.ts";
import {
  FIRST_BATTLE_RANK,
  FIRST_CRY_RANK,
  LAST_BATTLE_RANK,
} from "../../../schema/sound/format.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import type { Game } from "../../support/test-game.ts";
import { isYellow } from "../pack.ts";
import { MASTER_VOLUME, ROM_BANKS, sounds, STOP, VARIANT_ROUTINES } from "./cartridge-player.ts";
import { isMeant } from "./meant.ts";

/** The cue of a wait that A or B has ended. */
export const BUTTON = "button";

export class CueLog {
  heard: string[] = [];

  note(cue: string): void {
    this.heard.push(cue);
  }
}

/** Longer than any effect or fade. */
const HUSH_TICKS = 600;
const [FIRST_EFFECT_VOICE, EFFECT_VOICES] = [4, 4];

const BATTLE_EFFECTS = new Set(
  sounds.banks.find(({ isBattle }) => isBattle)!.sounds
    .filter(({ rank }) => rank >= FIRST_BATTLE_RANK && rank <= LAST_BATTLE_RANK)
    .map(({ name }) => name),
);
const isShifted = (name: string) => name.startsWith("SFX_CRY") || BATTLE_EFFECTS.has(name);

/** A cry or a battle's effect is named with its pitch and tempo. */
export function guestCues(words: Int32Array, data: GameData): string[] {
  return soundsStarted(words, data).map(({ name, shift }) =>
    shift && isShifted(name) ? `${name}(${shift})` : name
  );
}

/** Names a number by what it means in the bank at a label. A drum or a stop has no name. */
export function soundNamer(cartridge: Cartridge): (romBank: string, rank: number) => string[] {
  let variant: string | undefined;
  for (const [name, routine] of Object.entries(VARIANT_ROUTINES)) {
    cartridge.onExecute(routine!, () => variant ??= name);
  }
  return (romBank, rank) => {
    if (rank < FIRST_CRY_RANK || rank === STOP) return [];
    const bank = ROM_BANKS.indexOf(cartridge.read(romBank));
    const name = variant ?? sounds.banks[bank].sounds.find((sound) => sound.rank === rank)?.name ??
      `sound ${rank} of bank ${bank + 1}`;
    variant = undefined;
    const shift = [cartridge.read("wFrequencyModifier"), cartridge.read("wTempoModifier")];
    return [isShifted(name) ? `${name}(${shift})` : name];
  };
}

/** Notes each sound that starts. A song is taken back if the very next cuts short the fade to it. */
export function listenToCartridge(cartridge: Cartridge, log: () => CueLog): void {
  const nameOf = soundNamer(cartridge);
  let awaited: string | undefined;
  let wasNoted = false;
  const start = (romBank: string, rank: number) => {
    const [cue] = nameOf(romBank, rank);
    if (cue === undefined) return;
    if (awaited !== undefined && log().heard.at(-1) === awaited) log().heard.pop();
    awaited = undefined;
    log().note(cue);
    return cue;
  };
  // As in the guest's ops, a song counts from the start of the fade that leads to it.
  cartridge.onExecute(
    "PlaySound.fadeOut",
    () => awaited = start("wAudioSavedROMBank", cartridge.register("b")),
  );
  cartridge.onExecute("FadeOutAudio.fadeOutComplete", () => {
    awaited = undefined;
    wasNoted = cartridge.read("wAudioFadeOutControl") !== STOP;
  });
  for (let engine = 1; engine <= ROM_BANKS.length; engine++) {
    cartridge.onExecute(`Audio${engine}_PlaySound.playSoundCommon`, () => {
      if (!wasNoted) start("wAudioROMBank", cartridge.read("wSoundID"));
      wasNoted = false;
    });
  }
  if (!isYellow) return;
  cartridge.onExecute(
    "PlayPikachuSoundClip",
    () => log().note(`PikachuCry${cartridge.register("e") + 1}`),
  );
}

/** Whether a fade or an effect could refuse another sound. */
export function isSounding(cartridge: Cartridge): boolean {
  return cartridge.read("wAudioFadeOutControl") !== 0 ||
    cartridge.readBytes("wChannelSoundIDs", EFFECT_VOICES, FIRST_EFFECT_VOICE)
      .some((rank) => rank >= FIRST_CRY_RANK);
}

/**
 * Ends its effects, and its fade by the next frame. With both sides hushed before each press, what
 * is heard does not depend on how soon the press comes.
 */
export function hushCartridge(cartridge: Cartridge): void {
  cartridge.write("wChannelSoundIDs", new Uint8Array(EFFECT_VOICES), FIRST_EFFECT_VOICE);
  if (cartridge.read("wAudioFadeOutControl") === 0) return;
  cartridge.write("wAudioFadeOutCounter", 0);
  cartridge.write(MASTER_VOLUME, 0);
}

export function hushGuest({ speaker }: Game): void {
  for (let left = HUSH_TICKS; left > 0; left--) speaker.tick();
}

/** The first difference that is not meant, with a little of what surrounds it. */
export function cueDifference(
  guest: readonly string[],
  cartridge: readonly string[],
): string | undefined {
  const around = (cues: readonly string[], at: number) =>
    cues.slice(Math.max(0, at - 4), at + 4).join(" ");
  for (let ours = 0, theirs = 0; ours < guest.length || theirs < cartridge.length; ours++) {
    if (isSame(guest[ours], cartridge[theirs])) theirs++;
    else if (!isMeant(guest[ours], guest[ours - 1])) {
      return `The guest plays: ${around(guest, ours)}\nThe cartridge:   ${
        around(cartridge, theirs)
      }`;
    }
  }
}

/** A battle's effect that is sent with no pitch and tempo takes the latest, as the cartridge's does. */
function isSame(ours: string | undefined, theirs: string | undefined): boolean {
  return ours === theirs || theirs?.startsWith(`${ours}(`) === true;
}

export function assertSameCues(guest: readonly string[], cartridge: readonly string[]): void {
  const difference = cueDifference(guest, cartridge);
  assert.ok(!difference, difference);
}
