import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Facing } from "../../../schema/records/facing.ts";
import type { Deck } from "../verbs.ts";
import { settle, step } from "../walk.ts";
import { playOut, type Stance } from "./play-out.ts";
import { Router, type Spot, type Stride } from "./route.ts";

/** The button of each facing. */
export const PAD = [BUTTONS.DOWN, BUTTONS.UP, BUTTONS.LEFT, BUTTONS.RIGHT] as const;

/** How often one spot may stop the player before the way counts as barred. */
const MOST_SETBACKS = 40;
/** About one step of someone who is in the way. */
const PATIENCE_TICKS = 32;
/** A turn and a step. */
const HELD_TICKS = 19;

export interface Goal {
  /** For errors. */
  readonly name: string;
  isAt(spot: Spot): boolean;
}

export const sameSpot = (a: Spot, b: Spot) => a.mapId === b.mapId && a.x === b.x && a.y === b.y;

export function placeOf(deck: Deck): string {
  const { mapId, x, y } = deck.status();
  return `${deck.data.map(mapId).name} ${x} ${y}`;
}

/**
 * Walks until the player has stood on a goal, and plays out whatever interrupts or ends the walk.
 * It plans afresh after each surprise, a black-out included.
 */
export function travel(deck: Deck, goal: Goal, stance: Stance): void {
  const setbacks = new Map<string, number>();
  for (;;) {
    if (!playOut(deck, stance)) {
      throw new InputError(
        `A menu is open at ${placeOf(deck)}. Answer it with choose, or press B.`,
      );
    }
    const strides = plan(deck, goal);
    if (follow(deck, strides, stance)) break;
    const place = placeOf(deck);
    setbacks.set(place, (setbacks.get(place) ?? 0) + 1);
    if (setbacks.get(place)! > MOST_SETBACKS) {
      throw new InputError(`Something at ${place} bars the way to ${goal.name}.`);
    }
  }
  playOut(deck, stance);
}

/** Turns on the spot. The pad has been let go, so this takes no step. */
export function face(deck: Deck, facing: Facing): void {
  deck.hold(0);
  deck.hold(PAD[facing]);
  settle(deck);
}

function plan(deck: Deck, goal: Goal): Stride[] {
  for (const throughWalkers of [false, true]) {
    const router = new Router(deck.data, deck.status(), deck.survey(), throughWalkers);
    const strides = router.find(goal.isAt);
    if (strides) return strides;
  }
  throw new InputError(`There is no way on foot from ${placeOf(deck)} to ${goal.name}.`);
}

/** Says whether every stride went as planned. */
function follow(deck: Deck, strides: readonly Stride[], stance: Stance): boolean {
  for (const stride of strides) {
    if (stride.held) deck.hold(PAD[stride.facing], HELD_TICKS);
    const free = stride.held ? settle(deck) : step(deck, PAD[stride.facing]);
    if (!sameSpot(deck.status(), stride)) {
      if (settle(deck)) deck.hold(0, PATIENCE_TICKS);
      return false;
    }
    if (free || stride === strides.at(-1)) continue;
    if (!playOut(deck, stance) || !sameSpot(deck.status(), stride)) return false;
  }
  return true;
}
