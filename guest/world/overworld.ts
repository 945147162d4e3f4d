import { BUTTONS } from "../../schema/host.ts";
import { DOWN, type Facing, LEFT, RIGHT, STEP_X, STEP_Y, UP } from "../../schema/records/facing.ts";
import type { Warp } from "../../schema/records/map.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import { TOWNS } from "../rules/progress.ts";
import { playScript } from "./script-state.ts";
import type { Script } from "../base/script.ts";
import type { State } from "../base/state-stack.ts";
import { LoneTap } from "../base/lone-tap.ts";
import { hasRoomToRoll, roll } from "./boulder.ts";
import { spin } from "./spinner.ts";
import { countStep } from "./step.ts";
import { talkAhead } from "./talk.ts";
import { facesExit, passage, passageAfloat } from "./terrain.ts";
import { approach, watchingTrainer } from "./trainers.ts";
import { downHole } from "./transitions.ts";
import { fieldSong, isOnSlope, isRunning, paceOf, setTravel, suitTravelToMap } from "./travel.ts";
import { RIDE, WALK } from "./walker.ts";
import { takeWarp } from "./warp.ts";
import { encounterAfterStep, encounterAhead } from "./encounters.ts";
import type { Person } from "./area.ts";
import { relight } from "./light.ts";
import type { FieldContext } from "./context.ts";
import { isPartnerAt } from "./partner.ts";

const { A, B, START } = BUTTONS;

/** One pass of the cartridge's loop, which is what a turn or a bump takes. */
const PASS_TICKS = 2;
/** A hop is a pass that loads a shadow, two steps, and `_HandleMidJump`'s rest. */
const TAKE_OFF_TICKS = 3;
const HOP_TICKS = 32;
const HOP_PIXELS = 12;
const LANDING_TICKS = 3;
/** After a turn, the partner gives way at this push. */
const PUSHES_PAST_PARTNER = 8;
/** How much sooner a step ends when it is run. */
const RUN_GAIN_TICKS = 8;

/**
 * Walking about: `OverworldLoop`. The cartridge reads the buttons every other tick. This reads them
 * on every tick that the player stands free, and each action then takes as long as it does there.
 */
export class Overworld implements State {
  readonly mode = "field";
  readonly #game: FieldContext;
  /** The step under way is not the player's own. */
  #forced = false;
  /** `BIT_TRIED_PUSH_BOULDER`: a boulder moves at the second push. */
  #leaning = false;
  #hopTicksLeft = 0;
  /** `wCheckFor180DegreeTurn`: the pad has been let go since the last turn. */
  #mayTurn = true;
  /** `wPikachuCollisionCounter`. */
  #pushesLeft = 0;
  #running = false;
  readonly #select = new LoneTap(BUTTONS.SELECT);

  constructor(game: FieldContext) {
    this.#game = game;
  }

  get waiting(): boolean {
    const { field } = this.#game;
    return field.isStill && !field.arrivalIsDue;
  }

  update(): void {
    const { field, world, stack } = this.#game;
    const { player } = world;
    this.#select.watch(this.#game.joypad);
    if (field.arrivalIsDue) {
      field.arrivalIsDue = false;
      return this.#arrive();
    }
    const betweenSteps = player.pace === 0;
    if (field.busyTicks > 0) field.busyTicks--;
    else if (betweenSteps) {
      this.#act();
      if (stack.top !== this) return;
    }
    if (field.deafTicks > 0) field.deafTicks--;
    if (this.#hopTicksLeft > 0 && player.pace !== 0) {
      const left = --this.#hopTicksLeft;
      player.lift = (4 * HOP_PIXELS * left * (HOP_TICKS - left)) >> 10;
      if (left === 0) field.busyTicks = LANDING_TICKS;
    }
    if (this.#running) player.strideTicks++;
    // Nobody may step into the cell where a hop will land.
    if (world.update(betweenSteps && this.#hopTicksLeft === 0)) this.#endStep();
  }

  #act(): void {
    const game = this.#game;
    const { field, hooks, joypad, world: { player } } = game;
    this.#forced = field.forcedSteps > 0;
    if (this.#forced) {
      field.forcedSteps--;
      if (this.#hopTicksLeft > 0) player.startStep(player.facing, WALK);
      else this.#push(player.facing);
      return;
    }
    const scene = hooks.story().dueScene();
    if (scene && this.#play(scene)) return;
    const trainer = watchingTrainer(game);
    if (trainer) return this.#beChallenged(trainer);

    game.saves.moment.mark();
    game.saves.points.keepIfDue();
    joypad.poll();
    const held = field.deafTicks > 0 ? 0 : joypad.held;
    if (held & joypad.pressed & START) this.#play(hooks.startMenu());
    else if (field.deafTicks === 0 && this.#select.take() && game.settings.selectItem) {
      this.#play(hooks.useRegistered());
    } else if (held & joypad.pressed & A) {
      const talk = talkAhead(game) ?? encounterAhead(game);
      if (!talk || !this.#play(talk)) this.#pause();
    } else if (field.deafTicks === 0 && joypad.onMap !== 0) {
      this.#steer(facingOfPad(joypad.onMap));
    } else if (isOnSlope(game) && !(held & (A | B))) {
      this.#steer(DOWN);
    } else {
      player.strideTicks = 0;
      this.#mayTurn = true;
      this.#pushesLeft = 0;
      field.stoppedFacing = field.lastPushed;
    }
  }

  /** From a standstill, a new direction turns the player before it moves them. */
  #steer(facing: Facing): void {
    const { field, world } = this.#game;
    world.player.facing = field.lastPushed = facing;
    if (!this.#mayTurn || facing === field.stoppedFacing) return this.#push(facing);
    this.#mayTurn = false;
    this.#pushesLeft = PUSHES_PAST_PARTNER;
    this.#pause();
  }

  /** Steps, hops or bumps. */
  #push(facing: Facing): void {
    const { field, world, speaker, progress } = this.#game;
    const { player, crowd, area } = world;
    const { cellX, cellY } = player;
    const blocked = crowd.at(cellX + STEP_X[facing], cellY + STEP_Y[facing]);
    const afloat = progress.travel === "surf";
    const way = blocked || progress.partner.isOut && this.#isHeldUp(facing)
      ? "blocked"
      : (afloat ? passageAfloat : passage)(world, cellX, cellY, facing);
    if (this.#shove(blocked, facing)) return;
    const meeting = this.#forced ? undefined : encounterAhead(this.#game);
    if (meeting) return void this.#play(meeting);
    if (way === "shore") setTravel(this.#game, "walk");
    if (way === "open" || way === "shore") {
      this.#pushesLeft = 0;
      this.#running = !this.#forced && isRunning(this.#game);
      return player.startStep(facing, this.#running ? RIDE : paceOf(this.#game));
    }

    this.#pause();
    player.strideTicks += PASS_TICKS;
    if (way === "ledge") {
      field.busyTicks = TAKE_OFF_TICKS - 1;
      field.forcedSteps = 2;
      this.#pushesLeft = 0;
      this.#hopTicksLeft = HOP_TICKS;
      return speaker.play("SFX_LEDGE");
    }
    if (!speaker.isPlaying("SFX_COLLISION")) speaker.play("SFX_COLLISION");
    if (field.onMat && !afloat && facesExit(world, cellX, cellY, facing)) {
      const warp = area.warpAt(cellX, cellY);
      if (warp) this.#warp(warp);
    }
  }

  /** `CollisionCheckOnLand`: whether the partner is in the way. B or patience gets past it. */
  #isHeldUp(facing: Facing): boolean {
    const { joypad, progress: { partner }, world: { player: { cellX, cellY } } } = this.#game;
    if (this.#forced || !isPartnerAt(partner, cellX + STEP_X[facing], cellY + STEP_Y[facing])) {
      return false;
    }
    return partner.isStaying ||
      !(joypad.held & B) && this.#pushesLeft > 0 && --this.#pushesLeft > 0;
  }

  /** Says whether a boulder has begun to roll. */
  #shove(person: Person | undefined, facing: Facing): boolean {
    const leant = this.#leaning;
    this.#leaning = !leant && this.#game.field.isStrong && person?.entry.boulder === 1;
    return leant && person?.entry.boulder === 1 && hasRoomToRoll(this.#game.world, facing) &&
      this.#play(roll(this.#game, person, facing));
  }

  #endStep(): void {
    const { field, world } = this.#game;
    // People then draw their random numbers between the same steps as if the player had walked.
    if (this.#running) world.crowd.shortenRests(RUN_GAIN_TICKS);
    this.#running = false;
    const event = this.#forced ? undefined : countStep(this.#game, ++field.steps);
    field.arrivalIsDue = event !== undefined;
    if (event) this.#play(event);
    else this.#arrive();
  }

  /** After each step: `CheckWarpsNoCollision`, and `IsPlayerOnDungeonWarp`. */
  #arrive(): void {
    const { field, world, joypad } = this.#game;
    const { area, player: { cellX, cellY, facing } } = world;
    const warp = area.warpAt(cellX, cellY);
    field.feelForMat();
    if (!warp) {
      const fall = area.fallAt(cellX, cellY);
      if (fall) this.#play(field.travel(fall, downHole));
      else if (area.spinAt(cellX, cellY)) this.#play(spin(this.#game));
      else if (!this.#forced) this.#meetWildlife();
      return;
    }
    if (area.has(cellX, cellY, TRAITS.door | TRAITS.warp)) return this.#warp(warp);
    if (!facesExit(world, cellX, cellY, facing)) return;
    joypad.poll();
    const heeded = field.deafTicks + field.busyTicks + this.#hopTicksLeft === 0;
    if (heeded && joypad.onMap !== 0) this.#warp(warp);
  }

  #meetWildlife(): void {
    const meeting = encounterAfterStep(this.#game);
    if (meeting) this.#play(meeting);
  }

  #beChallenged(trainer: Person): void {
    this.#play(
      approach(this.#game, trainer, () => this.#game.hooks.story().talk(trainer.entry.textId)),
    );
  }

  #warp(warp: Warp): void {
    const { field, world } = this.#game;
    field.busyTicks =
      field.forcedSteps =
      this.#hopTicksLeft =
      world.player.lift =
        0;
    this.#play(takeWarp(this.#game, warp));
  }

  /** Spends the rest of this pass. */
  #pause(): void {
    this.#game.field.busyTicks = PASS_TICKS - 1;
  }

  /** Says whether the script outlasts this tick. */
  #play(script: Script): boolean {
    const { saves, world } = this.#game;
    saves.moment.hold();
    if (!playScript(this.#game, script)) return false;
    this.#select.forget();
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

/** What follows when a map has become the current one. */
export function enterMap(game: FieldContext): void {
  const { progress, world: { area } } = game;
  if (!area.dark) progress.caveLit = false;
  if (area.map.id < TOWNS) progress.visitedTowns.set(area.map.id, true);
  game.saves.points.makeDueSoon();
  relight(game);
  suitTravelToMap(game);
  game.speaker.playMapSong(fieldSong(game));
  game.hooks.story().enterMap();
}
