/** How the player leaves one map and appears on another. */

import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../schema/records/facing.ts";
import { FADE_BLACK, FADE_WHITE } from "../ui/display/display.ts";
import { delay, glide, type Script, together } from "../base/script.ts";
import type { Ui } from "../ui/context.ts";
import type { Mount } from "./creatures/mount.ts";
import { fieldSong } from "./travel.ts";
import { PLAYER_SPRITE } from "./walker.ts";
import type { WorldContext } from "./world.ts";
import { expectPartner } from "./partner.ts";

/** Calls `arrive`, which loads the other map, while the screen is blank. */
export type Transition = (game: WorldContext, arrive: () => void) => Script;

/** The lengths of `GBFadeOutToBlack` and `GBFadeOutToWhite`. */
const BLACK_FADE_TICKS = 32;
const WHITE_FADE_TICKS = 24;
/** The cartridge stays black this long while it loads, then cuts. Here the time is a fade. */
const LOADING_TICKS = 12;

/** `PlayerSpinWhileMovingUpOrDown`: five quarter turns, rising a cell with each. */
const SPIN_TICKS = 15;
const QUARTER_TURN_TICKS = 3;
const SPIN_PIXELS = 80;
const QUARTER_TURN: readonly Facing[] = [LEFT, RIGHT, UP, DOWN];

const MUSIC_FADE_INTERVAL = 4;
const SLOWEST_TURN_TICKS = 16;
const FLAP_TICKS = 36;
const FLIGHT_PIXELS = 144;
const FARTHEST_PIXELS = 240;
const HIGHEST_PIXELS = 100;

const SINK_TICKS = 8;
const FALL_TICKS = 50;

/** Fades the whole screen from its present level to another. */
export function* fade({ display }: Pick<Ui, "display">, level: number, ticks: number): Script {
  const from = display.fade;
  for (let tick = 1; tick <= ticks; tick++) {
    display.fade = from + ((level - from) * tick / ticks | 0);
    yield;
  }
}

/** A door, stairs or a ladder (`PlayMapChangeSound`). */
export const throughDoor: Transition = function* (game, arrive) {
  yield* fade(game, FADE_BLACK, BLACK_FADE_TICKS);
  arrive();
  yield* fade(game, 0, LOADING_TICKS);
};

/** `_LeaveMapAnim` and `EnterMapAnim` on a warp pad. */
export function* byWarpPad(game: WorldContext, arrive: () => void, lingers = false): Script {
  game.speaker.play("SFX_TELEPORT_EXIT_1");
  yield* spin(game, 0, SPIN_PIXELS);
  yield* fadeOutAndIn(game, arrive, lingers);
  yield* spin(game, SPIN_PIXELS, 0);
  game.speaker.play("SFX_TELEPORT_ENTER_2");
}

/** `LeaveMapThroughHoleAnim`, and `EnterMapAnim` after a dungeon warp. */
export const downHole: Transition = function* (game, arrive) {
  const { speaker, world } = game;
  for (let tick = 1; tick <= SINK_TICKS; tick++) {
    world.player.lift = -2 * tick;
    world.drawPlayer();
    yield;
  }
  speaker.keepsSong = true;
  expectPartner(game, "underfoot");
  yield* fadeOutAndIn(game, arrive);
  yield* delay(FALL_TICKS);
  yield* spin(game, SPIN_PIXELS, 0);
  speaker.keepsSong = false;
  speaker.playMapSong(fieldSong(game), 0);
};

/** `_LeaveMapAnim` for an Escape Rope, Dig and Teleport: a spin that gathers speed, then lifts. */
export const byEscape: Transition = function* (game, arrive) {
  const { speaker, world } = game;
  speaker.stop(MUSIC_FADE_INTERVAL);
  yield* speaker.finishMusic();
  for (let ticks = SLOWEST_TURN_TICKS; ticks > 0; ticks--) {
    if (ticks % 4 === 0) speaker.play("SFX_TELEPORT_EXIT_2");
    world.player.facing = QUARTER_TURN[world.player.facing];
    world.drawPlayer();
    yield* delay(ticks);
  }
  yield* byWarpPad(game, arrive, true);
};

/** The same for Fly: the player rides a creature off to the east, and lands from there. */
export const byFlight = (mount: Mount, species: number): Transition =>
  function* (game, arrive) {
    const { display, settings, speaker, world } = game;
    const { player } = world;
    display.pitch = settings.pitch;
    speaker.stop(MUSIC_FADE_INTERVAL);
    yield* speaker.finishMusic();
    mount.flier = species;
    player.sprite = PLAYER_SPRITE;
    yield* soar(game, 0, 0, FLAP_TICKS);
    speaker.play("SFX_FLY");
    yield* soar(game, 0, FLIGHT_PIXELS, FLAP_TICKS);
    yield* together(
      fade(game, FADE_WHITE, WHITE_FADE_TICKS),
      soar(game, FLIGHT_PIXELS, FARTHEST_PIXELS, WHITE_FADE_TICKS),
    );
    arrive();
    const { facing } = player;
    yield* together(
      fade(game, 0, WHITE_FADE_TICKS),
      soar(game, FARTHEST_PIXELS, FLIGHT_PIXELS, WHITE_FADE_TICKS),
    );
    speaker.play("SFX_FLY");
    yield* soar(game, FLIGHT_PIXELS, 0, FLAP_TICKS);
    mount.flier = 0;
    player.facing = facing;
    world.drawPlayer();
    display.pitch = undefined;
  };

/** Shows the player between two distances east of their cell, climbing in a curve. */
function soar({ world }: WorldContext, from: number, to: number, ticks: number): Script {
  const { player } = world;
  return glide(from, to, ticks, (east) => {
    player.facing = to >= from ? RIGHT : LEFT;
    player.lift = Math.min(east * east >> 8, HIGHEST_PIXELS);
    world.drawPlayer();
    const { x, y, hop } = player.billboard;
    player.billboard.move(x + east, y, hop);
  });
}

/** Leaves the player hidden. Unless it `lingers`, the sound of leaving refuses that of arriving. */
function* fadeOutAndIn(game: WorldContext, arrive: () => void, lingers = false): Script {
  game.world.player.visible = false;
  game.world.drawPlayer();
  yield* fade(game, FADE_WHITE, WHITE_FADE_TICKS);
  if (lingers) yield* game.speaker.finish();
  arrive();
  yield* fade(game, 0, WHITE_FADE_TICKS);
  game.speaker.play("SFX_TELEPORT_ENTER_1");
}

function* spin({ world }: WorldContext, fromLift: number, toLift: number): Script {
  const { player } = world;
  const { facing } = player;
  player.visible = true;
  for (let tick = 1; tick <= SPIN_TICKS; tick++) {
    player.lift = fromLift + ((toLift - fromLift) * tick / SPIN_TICKS | 0);
    if (tick === SPIN_TICKS) player.facing = facing;
    else if (tick % QUARTER_TURN_TICKS === 0) player.facing = QUARTER_TURN[player.facing];
    world.drawPlayer();
    yield;
  }
}
