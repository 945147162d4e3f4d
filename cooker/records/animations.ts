import type { GameRecord } from "../../schema/record-section.ts";
import {
  ANIMATION_EFFECTS,
  type AnimationFrame,
  AnimationRecord,
  MIRRORS,
  NO_EFFECT,
} from "../../schema/records/animation.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { remember } from "../remember.ts";
import type { Directory, RecordSource } from "./directory.ts";

const NO_FRAMES = { sheet: 0, ticks: 0, mirror: 0, firstFrame: 0, frameCount: 0 };

export function cookAnimations(
  { animations = [] }: RecordSource,
  directory: Directory,
): GameRecord[] {
  const blocks: GameRecord[] = [];
  const blockIds = new Map<string, number>();
  const blockOf = (bytes: number[]) =>
    remember(blockIds, bytes.join(), () => {
      const id = blocks.length;
      blocks.push({ table: TABLES.frameBlocks, id, bytes: Uint8Array.from(bytes) });
      return id;
    });

  const records = animations.map(({ id, steps: source }) => {
    const frames: AnimationFrame[] = [];
    const steps = source.map((step) => {
      const { name, pitch = 0, tempo = 0 } = step.sound ?? {};
      const heard = {
        sound: name ? directory.soundNumber(name, `animation ${id}`) : 0,
        pitch,
        tempo,
      };
      if ("effect" in step) {
        return { ...heard, ...NO_FRAMES, effect: ANIMATION_EFFECTS.indexOf(step.effect) };
      }
      const [firstFrame, frameCount] = [frames.length, step.frames.length];
      for (const { tiles, ...frame } of step.frames) {
        const block = blockOf(tiles.flatMap(({ x, y, tile, flags }) => [x, y, tile, flags]));
        frames.push({ ...frame, block });
      }
      const mirror = MIRRORS.indexOf(step.mirror);
      return { ...step, ...heard, effect: NO_EFFECT, mirror, firstFrame, frameCount };
    });
    return { table: TABLES.animations, id, bytes: AnimationRecord.encode({ id, steps, frames }) };
  });
  return [...records, ...blocks];
}
