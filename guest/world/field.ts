import { OPS } from "../../schema/ops.ts";
import { DOWN, type Facing } from "../../schema/records/facing.ts";
import type { Warp } from "../../schema/records/map.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import type { Script } from "../base/script.ts";
import type { Place } from "../rules/save/whereabouts.ts";
import type { StateStack } from "../base/state-stack.ts";
import type { Battle } from "../rules/battle/battle.ts";
import { throughDoor, type Transition } from "./transitions.ts";
import type { WorldContext } from "./world.ts";

/** What `IgnoreInputForHalfSecond` has left once a map is in view. */
const DEAF_TICKS = 22;

type FieldParts = WorldContext & { readonly stack: StateStack };

/** How the player stands in the field, and the ways to put them somewhere. `Overworld` walks them. */
export class Field {
  /** `wWarpedFromWhichMap` and `wWarpedFromWhichWarp`. */
  cameFrom: Pick<Warp, "map" | "warp"> | undefined;
  /** Steps after a battle, counted down, of which only the last can meet another. */
  calmSteps = 0;
  /** `BIT_STRENGTH_ACTIVE`, which lasts until a warp. */
  isStrong = false;
  /** `wLuckySlotHiddenEventIndex`: drawn when a slot machine is first played, until a warp. */
  luckyMachine: number | undefined;
  /** `BIT_STANDING_ON_WARP`. It outlasts a warp, so that a door can be left again at once. */
  onMat = false;
  /** Set from the start of a battle's transition until its end. */
  battle: Battle | undefined;
  /** Set while a transition takes the player to another map. */
  isTravelling = false;
  /** Set while they go by anything but a door, with the partner put away. */
  isAloft = false;
  /** `wStepCounter`, counting up from the last warp or battle. */
  steps = 0;
  /** Poison has held up the end of a step. */
  arrivalIsDue = false;
  /** Ticks left of a turn, a bump or a landing. */
  busyTicks = 0;
  /** Ticks left in which the buttons are ignored. */
  deafTicks = 0;
  /** Steps that the game takes for the player, the way the player faces. */
  forcedSteps = 0;
  /** `wPlayerMovingDirection` and `wPlayerLastStopDirection`. */
  lastPushed: Facing = DOWN;
  stoppedFacing: Facing = DOWN;
  readonly #game: FieldParts;
  readonly #onStart: () => void;

  /** `onStart` is called when `start` has left the player standing free. */
  constructor(game: FieldParts, onStart: () => void) {
    this.#game = game;
    this.#onStart = onStart;
  }

  get isStill(): boolean {
    const ticksLeft = this.busyTicks + this.deafTicks;
    return ticksLeft + this.forcedSteps + this.#game.world.player.pace === 0;
  }

  /** Whether no script, step or arrival is under way. A scene may be due, as after Continue. */
  get isAtRest(): boolean {
    return this.#game.stack.depth === 1 && this.isStill && !this.arrivalIsDue;
  }

  /** Puts the player somewhere at once, standing free. */
  start(place: Place, facing: Facing): void {
    const { world } = this.#game;
    this.face(facing);
    this.#load(place);
    this.onMat = world.area.warpAt(place.cellX, place.cellY) !== undefined;
    this.#onStart();
  }

  /** `CheckWarpsNoCollision`, after any step: of the tiles that warp by themselves, only doors count. */
  feelForMat(): void {
    const { area, player: { cellX, cellY } } = this.#game.world;
    this.onMat = area.warpAt(cellX, cellY) !== undefined &&
      (area.has(cellX, cellY, TRAITS.door) || !area.has(cellX, cellY, TRAITS.warp));
  }

  /** Turns the player, as if by the pad. */
  face(facing: Facing): void {
    this.#game.world.player.facing = this.lastPushed = this.stoppedFacing = facing;
    this.#game.world.drawPlayer();
  }

  /** `StartSimulatingJoypadStates`: takes the player's next step for them. */
  force(facing: Facing): void {
    this.face(facing);
    this.forcedSteps = 1;
  }

  /** Takes the player to another map, and out of its door if the place is one. */
  *travel(place: Place, transition: Transition): Script {
    const { display, world } = this.#game;
    display.ops.write(OPS.expectMap, place.map);
    world.player.strideTicks = 0;
    world.drawPlayer();
    this.isTravelling = true;
    this.isAloft = transition !== throughDoor;
    yield* transition(this.#game, () => {
      this.#load(place);
      // `PlayerStepOutFromDoor`.
      if (!world.area.has(place.cellX, place.cellY, TRAITS.door)) return;
      world.player.facing = this.lastPushed = DOWN;
      world.drawPlayer();
      this.forcedSteps = 1;
    });
    this.isTravelling = this.isAloft = false;
    this.deafTicks = DEAF_TICKS;
  }

  #load(place: Place): void {
    this.isStrong = this.arrivalIsDue = false;
    this.luckyMachine = undefined;
    this.steps = 0;
    this.#game.world.load(place);
  }
}
