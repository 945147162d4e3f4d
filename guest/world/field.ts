import { BUTTONS } from "../../schema/host.ts";
import { OPS } from "../../schema/ops.ts";
import { DOWN, type Facing, LEFT, RIGHT, STEP_X, STEP_Y, UP } from "../../schema/records/facing.ts";
import type { Warp } from "../../schema/records/map.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import type { Game } from "../game.ts";
import { startMenu } from "../features/screens/start-menu.ts";
import { playScript } from "../script/script-state.ts";
import type { Script } from "../base/script.ts";
import { dueScene } from "../script/story.ts";
import type { State } from "../base/state-stack.ts";
import { hasRoomToRoll, roll } from "./boulder.ts";
import type { Person } from "./person.ts";
import { spin } from "./spinner.ts";
import { countStep } from "./step.ts";
import { talkAhead, talkTo } from "./talk.ts";
import { facesExit, passage, passageAfloat } from "./terrain.ts";
import { approach, watchingTrainer } from "./trainers.ts";
import { downHole, type Transition } from "./transitions.ts";
import { isOnSlope, paceOf, setTravel } from "./travel.ts";
import { WALK } from "./walker.ts";
import { takeWarp } from "./warp.ts";
import { stirWildlife } from "./wildlife.ts";
import type { Place } from "./world.ts";

const { A, B, START } = BUTTONS;
const PAD = BUTTONS.DOWN | BUTTONS.UP | BUTTONS.LEFT | BUTTONS.RIGHT;

/** One pass of the cartridge's loop, which is what a turn or a bump takes. */
const PASS_TICKS = 2;
/** What `IgnoreInputForHalfSecond` has left once a map is in view. */
const DEAF_TICKS = 22;
/** A hop is a pass that loads a shadow, two steps, and `_HandleMidJump`'s rest. */
const TAKE_OFF_TICKS = 3;
const HOP_TICKS = 32;
const HOP_PIXELS = 12;
const LANDING_TICKS = 3;

/**
 * Walking about: `OverworldLoop`. The cartridge reads the buttons every other tick. This reads them
 * on every tick that the player stands free, and each action then takes as long as it does there.
 */
export class Field implements State {
  readonly mode = "field";
  /** `wWarpedFromWhichMap` and `wWarpedFromWhichWarp`. */
  cameFrom: Pick<Warp, "map" | "warp"> | undefined;
  /** Steps after a battle, counted down, of which only the last can meet another. */
  calmSteps = 0;
  /** `BIT_STRENGTH_ACTIVE`, which lasts until a warp. */
  isStrong = false;
  /** `wLuckySlotHiddenEventIndex`: drawn when a slot machine is first played, until a warp. */
  luckyMachine: number | undefined;
  readonly #game: Game;
  /** The step under way is not the player's own. */
  #forced = false;
  /** `wStepCounter`, counting up. */
  #steps = 0;
  /** Poison has held up the end of a step. */
  #arrivalIsDue = false;
  /** `BIT_TRIED_PUSH_BOULDER`: a boulder moves at the second push. */
  #leaning = false;
  /** Ticks left of a turn, a bump or a landing. */
  #busyTicks = 0;
  /** Ticks left in which the buttons are ignored. */
  #deafTicks = 0;
  /** Steps that the game takes for the player, the way the player faces. */
  #forcedSteps = 0;
  #hopTicksLeft = 0;
  /** `BIT_STANDING_ON_WARP`. It outlasts a warp, so that a door can be left again at once. */
  onMat = false;
  /** `wCheckFor180DegreeTurn`: the pad has been let go since the last turn. */
  #mayTurn = true;
  /** `wPlayerMovingDirection` and `wPlayerLastStopDirection`. */
  #lastPushed: Facing = DOWN;
  #stoppedFacing: Facing = DOWN;

  constructor(game: Game) {
    this.#game = game;
  }

  get waiting(): boolean {
    const ticksLeft = this.#busyTicks + this.#deafTicks;
    return ticksLeft + this.#forcedSteps + this.#game.world.player.pace === 0;
  }

  /** Whether no script, step or arrival is under way. A scene may be due, as after Continue. */
  get isAtRest(): boolean {
    return this.#game.stack.top === this && this.waiting && !this.#arrivalIsDue;
  }

  /** Puts the player somewhere at once, standing free. */
  start(place: Place, facing: Facing): void {
    const { saves, world } = this.#game;
    this.face(facing);
    this.#load(place);
    this.onMat = world.area.warpAt(place.cellX, place.cellY) !== undefined;
    saves.moment.mark();
  }

  /** Turns the player, as if by the pad. */
  face(facing: Facing): void {
    this.#game.world.player.facing = this.#lastPushed = this.#stoppedFacing = facing;
    this.#game.world.drawPlayer();
  }

  /** `StartSimulatingJoypadStates`: takes the player's next step for them. */
  force(facing: Facing): void {
    this.face(facing);
    this.#forcedSteps = 1;
  }

  /** Takes the player to another map, and out of its door if the place is one. */
  *travel(place: Place, transition: Transition): Script {
    const { display, world } = this.#game;
    display.ops.write(OPS.expectMap, place.map);
    world.player.strideTicks = 0;
    world.drawPlayer();
    yield* transition(this.#game, () => {
      this.#load(place);
      // `PlayerStepOutFromDoor`.
      if (!world.area.has(place.cellX, place.cellY, TRAITS.door)) return;
      world.player.facing = this.#lastPushed = DOWN;
      world.drawPlayer();
      this.#forcedSteps = 1;
    });
    this.#deafTicks = DEAF_TICKS;
  }

  update(): void {
    const { world, stack } = this.#game;
    const { player } = world;
    if (this.#arrivalIsDue) {
      this.#arrivalIsDue = false;
      return this.#arrive();
    }
    const betweenSteps = player.pace === 0;
    if (this.#busyTicks > 0) this.#busyTicks--;
    else if (betweenSteps) {
      this.#act();
      if (stack.top !== this) return;
    }
    if (this.#deafTicks > 0) this.#deafTicks--;
    if (this.#hopTicksLeft > 0 && player.pace !== 0) {
      const left = --this.#hopTicksLeft;
      player.lift = (4 * HOP_PIXELS * left * (HOP_TICKS - left)) >> 10;
      if (left === 0) this.#busyTicks = LANDING_TICKS;
    }
    // Nobody may step into the cell where a hop will land.
    if (world.update(betweenSteps && this.#hopTicksLeft === 0)) this.#endStep();
  }

  #load(place: Place): void {
    this.isStrong = this.#arrivalIsDue = false;
    this.luckyMachine = undefined;
    this.#steps = 0;
    this.#game.world.load(place);
  }

  #act(): void {
    const game = this.#game;
    const { joypad, world: { player } } = game;
    this.#forced = this.#forcedSteps > 0;
    if (this.#forced) {
      this.#forcedSteps--;
      if (this.#hopTicksLeft > 0) player.startStep(player.facing, WALK);
      else this.#push(player.facing);
      return;
    }
    const scene = game.mapScript && dueScene(game.mapScript, game.scene);
    if (scene && this.#play(scene)) return;
    const trainer = watchingTrainer(game);
    if (trainer) return this.#beChallenged(trainer);

    game.saves.moment.mark();
    game.saves.points.keepIfDue();
    joypad.poll();
    const held = this.#deafTicks > 0 ? 0 : joypad.held;
    if (held & joypad.pressed & START) this.#play(startMenu(game));
    else if (held & joypad.pressed & A) {
      const talk = talkAhead(game);
      if (!talk || !this.#play(talk)) this.#pause();
    } else if (held & PAD) {
      this.#steer(facingOfPad(held));
    } else if (isOnSlope(game) && !(held & (A | B))) {
      this.#steer(DOWN);
    } else {
      player.strideTicks = 0;
      this.#mayTurn = true;
      this.#stoppedFacing = this.#lastPushed;
    }
  }

  /** From a standstill, a new direction turns the player before it moves them. */
  #steer(facing: Facing): void {
    this.#game.world.player.facing = this.#lastPushed = facing;
    if (!this.#mayTurn || facing === this.#stoppedFacing) return this.#push(facing);
    this.#mayTurn = false;
    this.#pause();
  }

  /** Steps, hops or bumps. */
  #push(facing: Facing): void {
    const { world, speaker, progress } = this.#game;
    const { player, crowd, area } = world;
    const { cellX, cellY } = player;
    const blocked = crowd.at(cellX + STEP_X[facing], cellY + STEP_Y[facing]);
    const afloat = progress.travel === "surf";
    const way = blocked
      ? "blocked"
      : (afloat ? passageAfloat : passage)(world, cellX, cellY, facing);
    if (this.#shove(blocked, facing)) return;
    if (way === "shore") setTravel(this.#game, "walk");
    if (way === "open" || way === "shore") return player.startStep(facing, paceOf(this.#game));

    this.#pause();
    player.strideTicks += PASS_TICKS;
    if (way === "ledge") {
      this.#busyTicks = TAKE_OFF_TICKS - 1;
      this.#forcedSteps = 2;
      this.#hopTicksLeft = HOP_TICKS;
      return speaker.play("SFX_LEDGE");
    }
    if (!speaker.isPlaying("SFX_COLLISION")) speaker.play("SFX_COLLISION");
    if (this.onMat && !afloat && facesExit(world, cellX, cellY, facing)) {
      const warp = area.warpAt(cellX, cellY);
      if (warp) this.#warp(warp);
    }
  }

  /** Says whether a boulder has begun to roll. */
  #shove(person: Person | undefined, facing: Facing): boolean {
    const leant = this.#leaning;
    this.#leaning = !leant && this.isStrong && person?.entry.boulder === 1;
    return leant && person?.entry.boulder === 1 && hasRoomToRoll(this.#game.world, facing) &&
      this.#play(roll(this.#game, person, facing));
  }

  #endStep(): void {
    const event = this.#forced ? undefined : countStep(this.#game, ++this.#steps);
    this.#arrivalIsDue = event !== undefined;
    if (event) this.#play(event);
    else this.#arrive();
  }

  /** After each step: `CheckWarpsNoCollision`, and `IsPlayerOnDungeonWarp`. */
  #arrive(): void {
    const { world, joypad } = this.#game;
    const { area, player: { cellX, cellY, facing } } = world;
    const warp = area.warpAt(cellX, cellY);
    this.onMat = warp !== undefined;
    if (!warp) {
      const fall = area.fallAt(cellX, cellY);
      if (fall) this.#play(this.travel(fall, downHole));
      else if (area.spinAt(cellX, cellY)) this.#play(spin(this.#game));
      else if (!this.#forced) this.#meetWildlife();
      return;
    }
    if (area.has(cellX, cellY, TRAITS.door | TRAITS.warp)) {
      this.onMat = area.has(cellX, cellY, TRAITS.door);
      return this.#warp(warp);
    }
    if (!facesExit(world, cellX, cellY, facing)) return;
    joypad.poll();
    const heeded = this.#deafTicks + this.#busyTicks + this.#hopTicksLeft === 0;
    if (heeded && joypad.held & PAD) this.#warp(warp);
  }

  #meetWildlife(): void {
    const meeting = stirWildlife(this.#game);
    if (meeting) this.#play(meeting);
  }

  #beChallenged(trainer: Person): void {
    this.#play(approach(this.#game, trainer, () => talkTo(this.#game, trainer.entry.textId)));
  }

  #warp(warp: Warp): void {
    this.#busyTicks =
      this.#forcedSteps =
      this.#hopTicksLeft =
      this.#game.world.player.lift =
        0;
    this.#play(takeWarp(this.#game, warp));
  }

  /** Spends the rest of this pass. */
  #pause(): void {
    this.#busyTicks = PASS_TICKS - 1;
  }

  /** Says whether the script outlasts this tick. */
  #play(script: Script): boolean {
    const { saves, world } = this.#game;
    saves.moment.hold();
    if (!playScript(this.#game, script)) return false;
    if (world.player.pace === 0) world.player.strideTicks = 0;
    world.drawPlayer();
    return true;
  }
}

/** With several directions held, the cartridge takes the first in this order. */
function facingOfPad(held: number): Facing {
  if (held & BUTTONS.DOWN) return DOWN;
  if (held & BUTTONS.UP) return UP;
  return held & BUTTONS.LEFT ? LEFT : RIGHT;
}
