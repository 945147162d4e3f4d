/** Every animation, as the cartridge plays it on the player's turn and on the enemy's. */

import { mirrorFor, placeTiles } from "../../../../guest/features/battle/animation/frames.ts";
import type { AnimationStep } from "../../../../schema/gen/animation.ts";
import type { Gen } from "../../../../schema/gen/mod.ts";
import { ANIMATION_EFFECTS } from "../../../../schema/records/animation.ts";
import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { addressOf, inMemory, type Probe } from "./probe.ts";

const SIDES = ["player", "enemy"] as const;
const FIRST_EFFECT = 0xd8;
const FIRST_TILE = 0x31;
const FLIPS = 0x60;
/** Yellow adds it by where a tile is on the screen. */
const COLOUR_PALETTE = isYellow ? 0x03 : 0;

/** What it does, in order. Nothing waits, no effect is run, and no cry stands in for a sound. */
function played(probe: Probe, id: number, turn: number): unknown[] {
  const acts: unknown[] = [];
  for (const routine of ["DelayFrames", "AnimationCleanOAM", "LoadMoveAnimationTiles"]) {
    probe.stub(routine);
  }
  probe.stub("IsCryMove", () => probe.setRegister("af", 0));
  probe.stub("PlaySound", () => {
    acts.push([
      probe.register("a"),
      probe.read("wFrequencyModifier"),
      probe.read("wTempoModifier"),
    ]);
  });
  probe.on("PlayAnimation.foundMatch", () => {
    acts.push(ANIMATION_EFFECTS[probe.register("c") - FIRST_EFFECT]);
  });
  const effects = addressOf("SpecialEffectPointers");
  const { bank } = probe.place("SpecialEffectPointers");
  const routines = range(ANIMATION_EFFECTS.length).map((n) =>
    probe.word({ bank, address: effects }, 3 * n + 1)
  );
  for (const address of new Set(routines)) probe.stub({ bank, address });

  let first = 0;
  probe.on("DrawFrameBlock", () => first = probe.read("wFBDestAddr", 1));
  probe.stub("DoSpecialEffectByAnimationId", () => {
    const tiles = range(probe.read("wNumFBTiles")).map((n) => {
      const [y, x, tile, flags] = probe.bytes("wShadowOAM", 4, first + 4 * n);
      return { x, y, tile: tile - FIRST_TILE, flips: flags & FLIPS };
    });
    const [sheet, ticks, mode] = ["wWhichBattleAnimTileset", "wSubAnimFrameDelay", "wFBMode"].map((
      label,
    ) => probe.read(label));
    const isPlain = probe.read("wSubAnimTransform") === 0;
    const flags = tiles.map((_, n) =>
      isPlain && probe.read("wShadowOAM", first + 4 * n + 3) & ~COLOUR_PALETTE
    );
    acts.push({ sheet: sheet & 1, ticks, mode, tiles, flags });
  });
  probe.set({ wAnimationID: id, hWhoseTurn: turn }).ask("PlayAnimation");
  return acts;
}

function claimed(step: AnimationStep, side: typeof SIDES[number], gen: Gen): unknown[] {
  const { sound } = step;
  const rank = gen.sounds.banks[1].sounds.find(({ name }) => name === sound?.name)?.rank;
  const heard = sound ? [[rank, sound.pitch, sound.tempo]] : [];
  if ("effect" in step) return [step.effect, ...heard];
  const { sheet, ticks } = step;
  const mirror = mirrorFor(step.mirror, side);
  const frames = (mirror === "reversed" ? step.frames.toReversed() : step.frames).map((frame) => {
    const block = Uint8Array.from(
      frame.tiles.flatMap(({ x, y, tile, flags }) => [x, y, tile, flags]),
    );
    const flags = frame.tiles.map(({ flags }) => mirror === "none" && flags);
    return { sheet, ticks, mode: frame.mode, tiles: placeTiles(block, frame, mirror), flags };
  });
  return [...heard, ...frames];
}

export const animationCheck = inMemory(
  "animations",
  "sounds, effects and every tile of every frame, for both sides",
  (probe, _, index) => [index + 1, SIDES.map((_, turn) => played(probe.reset(), index + 1, turn))],
  (
    { id, steps },
    gen,
  ) => [id, SIDES.map((side) => steps.flatMap((step) => claimed(step, side, gen)))],
);
