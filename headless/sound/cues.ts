/** Plays a cartridge's sounds by name, with no game around them. */

import { soundNames, soundSection } from "../../cooker/mod.ts";
import type { Cry, Sounds } from "../../schema/gen/sound.ts";
import { OPS } from "../../schema/ops.ts";
import { writePak } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, PALETTE_COLOURS } from "../../schema/pak.ts";
import { writeRecords } from "../../schema/record-section.ts";
import type { Renderer } from "../sim/renderer.ts";
import { listen, registerWrites, type Ticks } from "./listen.ts";

/** Something to do before the next tick, or a number of ticks to let pass. */
export type Cue =
  | number
  | { readonly music: string | null; readonly fadeInterval?: number }
  | { readonly effect: string; readonly shift?: Pick<Cry, "pitch" | "tempo"> }
  | { readonly cry: Cry }
  | {
    readonly set: "alarm" | "pauseMusic" | "duckMusic" | "tempo" | "volume";
    readonly to: number;
  };

/** The least pak that the core will open, with these sounds in it. */
export function soundPak(sounds: Sounds): Uint8Array {
  return writePak([
    soundSection(sounds),
    writeRecords([]),
    { kind: "palettes", id: 0, bytes: new Uint8Array(2 * PALETTE_COLOURS * 4) },
    { kind: "sprites", id: 0, bytes: new Uint8Array() },
    // Two headers that count nothing.
    { kind: "lighting", id: 0, bytes: new Uint8Array(2 * ARRAY_ALIGNMENT) },
  ]);
}

/** The ops that a guest would send for these cues. */
export function ticksOf(sounds: Sounds, cues: readonly Cue[]): Ticks {
  const names = soundNames(sounds);
  const number = (name: string) => {
    if (!names.includes(name)) throw new Error(`There is no sound named ${name}`);
    return names.indexOf(name);
  };
  const ticks: number[][] = [];
  let words: number[] = [];
  const op = ({ code }: { code: number }, ...args: number[]) =>
    words.push(code | args.length << 16, ...args);

  for (const cue of cues) {
    if (typeof cue === "number") {
      for (let tick = 0; tick < cue; tick++, words = []) ticks.push(words);
    } else if ("music" in cue) {
      if (cue.music === null) op(OPS.stopSound, cue.fadeInterval ?? 0);
      else op(OPS.music, number(cue.music), cue.fadeInterval ?? 0);
    } else if ("effect" in cue) {
      if (cue.shift) op(OPS.cry, number(cue.effect), cue.shift.pitch, cue.shift.tempo);
      else op(OPS.effect, number(cue.effect));
    } else if ("cry" in cue) op(OPS.cry, number(cue.cry.sound), cue.cry.pitch, cue.cry.tempo);
    else op(OPS[cue.set], cue.to);
  }
  return ticks;
}

export function samplesOf(render: Renderer, sounds: Sounds, cues: readonly Cue[]) {
  return listen(render, soundPak(sounds), ticksOf(sounds, cues));
}

export function writesOf(render: Renderer, sounds: Sounds, cues: readonly Cue[]) {
  return registerWrites(render, soundPak(sounds), ticksOf(sounds, cues));
}
