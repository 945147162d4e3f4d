/** `GymTrashScript`: two switches under fifteen bins, which are numbered down each column. */

import type { Scene, Script } from "../map-script.ts";

const ROWS = 3;
export const BINS = 15;
/** Places in `trashCans`. */
const FIRST = 0;
const SECOND = 1;

/** The first switch is under a bin with an even number. */
export function hideFirstSwitch(scene: Scene): void {
  scene.progress.trashCans[FIRST] = scene.random() & 0xe;
}

export function neighboursOf(bin: number): number[] {
  const row = bin % ROWS;
  return [bin - ROWS, row > 0 ? bin - 1 : -1, row < ROWS - 1 ? bin + 1 : -1, bin + ROWS]
    .filter((other) => other >= 0 && other < BINS);
}

/**
 * The second is meant to be next to the first.
 * GLITCH: the roll is masked by the count of neighbours, which rules some of them out, and when
 * nothing is left of it the switch is under bin 0.
 */
export function secondSwitch(first: number, roll: number): number {
  const neighbours = neighboursOf(first);
  return neighbours[(roll >> 4 & neighbours.length) - 1] ?? 0;
}

export interface SecondSwitch {
  /** How many bins it is under. */
  readonly bins: number;
  hide(first: number, roll: number): number[];
}

export function* searchBin(
  scene: Scene,
  bin: number,
  second: SecondSwitch = { bins: 1, hide: (first, roll) => [secondSwitch(first, roll)] },
): Script {
  const { trashCans } = scene.progress;
  const isHalfOpen = scene.has("1ST_LOCK_OPENED");
  if (scene.has("2ND_LOCK_OPENED") || (!isHalfOpen && bin !== trashCans[FIRST])) {
    yield* scene.say("VermilionGymTrashText");
  } else if (!isHalfOpen) {
    scene.set("1ST_LOCK_OPENED");
    trashCans.set(second.hide(bin, scene.random()), SECOND);
    yield* scene.say("VermilionGymTrashSuccessText1");
    yield* scene.sound("SFX_SWITCH");
  } else if (trashCans.subarray(SECOND, SECOND + second.bins).includes(bin)) {
    scene.set("2ND_LOCK_OPENED");
    yield* scene.say("VermilionGymTrashSuccessText3");
    yield* scene.sound("SFX_GO_INSIDE");
    yield* scene.moveDoors();
  } else {
    scene.set("1ST_LOCK_OPENED", false);
    hideFirstSwitch(scene);
    yield* scene.say("VermilionGymTrashFailText");
    yield* scene.sound("SFX_DENIED");
  }
}
