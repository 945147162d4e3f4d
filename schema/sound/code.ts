/** A bank's code, between the bytes that tracks are read from and the text that gen JSON holds. */

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Cry, SoundBank } from "../gen/sound.ts";
import { CODE_ADDRESS } from "./format.ts";
import { timeTracks } from "./timing.ts";

export const toHex = (bytes: Iterable<number>): string => bytesToHex(Uint8Array.from(bytes));
export const fromHex = (hex: string): Uint8Array => hexToBytes(hex);

/** Completes cries with their lengths, from the base sounds in `bank`. */
export function timeCries(bank: SoundBank, cries: readonly Omit<Cry, "ticks">[]): Cry[] {
  const code = fromHex(bank.code);
  return cries.map((cry) => {
    const base = bank.sounds.find(({ name }) => name === cry.sound);
    if (!base) throw new Error(`The cry of ${cry.species} needs ${cry.sound}, which is missing`);
    const { ticks } = timeTracks((address) => code[address - CODE_ADDRESS], base.tracks, cry.tempo);
    return { ...cry, ticks };
  });
}
