/** The songs, effects and cries that a game's ops start. */

import type { GameData } from "../../guest/mod.ts";
import { OPS } from "../../schema/ops.ts";

export interface StartedSound {
  readonly name: string;
  /** For a cry or an effect of a battle: its pitch and its tempo. */
  readonly shift?: readonly [pitch: number, tempo: number];
}

const STARTS: readonly number[] = [OPS.music.code, OPS.effect.code, OPS.cry.code];

/** Those of one tick, in order. A song counts from the start of the fade that leads to it. */
export function soundsStarted(words: Int32Array, data: GameData): StartedSound[] {
  const sounds: StartedSound[] = [];
  for (let at = 0; at < words.length; at += 1 + (words[at] >> 16)) {
    const code = words[at] & 0xffff;
    if (!STARTS.includes(code)) continue;
    const { name } = data.sound(words[at + 1])!;
    sounds.push(code === OPS.cry.code ? { name, shift: [words[at + 2], words[at + 3]] } : { name });
  }
  return sounds;
}
