/** The animations of moves, ailments and throws. */

import type { Animation, AnimationStep } from "../../schema/gen/animation.ts";
import type { Sounds } from "../../schema/gen/sound.ts";
import { ANIMATION_EFFECTS, MIRRORS } from "../../schema/records/animation.ts";
import type { Cursor, Rom } from "../rom.ts";

const ANIMATIONS = 202;
const END = 0xff;
const NO_SOUND = 0xff;
const FIRST_EFFECT = 0xd8;
/** Battles play from the second bank of sounds. */
const BATTLE_BANK = 1;

/** A row of `MoveSoundTable`. */
export function moveSound(rom: Rom, sounds: Sounds, row: number) {
  const [rank, pitch, tempo] = rom.at("MoveSoundTable").skip(3 * row).bytes(3);
  const { name } = sounds.banks[BATTLE_BANK].sounds.find((sound) => sound.rank === rank)!;
  return { name, pitch, tempo };
}

export function importAnimations(rom: Rom, sounds: Sounds): Animation[] {
  const soundOf = (move: number) => move === NO_SOUND ? null : moveSound(rom, sounds, move);
  const pointers = rom.at("AttackAnimationPointers");
  return pointers.times(ANIMATIONS, (index) => {
    const script = pointers.pointer();
    const steps = script.until(END, (): AnimationStep => {
      const [command, sound] = [script.byte(), soundOf(script.byte())];
      if (command >= FIRST_EFFECT) {
        return { sound, effect: ANIMATION_EFFECTS[command - FIRST_EFFECT] };
      }
      // The third sheet is the first, cut short.
      const [sheet, ticks] = [command >> 6 & 1, command & 0x3f];
      return {
        sound,
        sheet,
        ticks,
        ...readFrames(rom, entry(rom, "SubanimationPointers", script)),
      };
    });
    return { id: index + 1, steps };
  });
}

/** Follows the pointer of a table that the next byte numbers. */
function entry(rom: Rom, table: string, index: Cursor): Cursor {
  return rom.at(table).skip(2 * index.byte()).pointer();
}

function readFrames(rom: Rom, from: Cursor) {
  const header = from.byte();
  const frames = from.times(header & 0x1f, () => {
    const block = entry(rom, "FrameBlockPointers", from);
    const [y, x] = rom.at("FrameBlockBaseCoords").skip(2 * from.byte()).bytes(2);
    const tiles = block.times(block.byte(), () => {
      const [y, x, tile, flags] = block.bytes(4);
      return { x, y, tile, flags };
    });
    return { x, y, mode: from.byte(), tiles };
  });
  return { mirror: MIRRORS[header >> 5], frames };
}
