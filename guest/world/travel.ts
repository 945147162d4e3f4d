/** Going on foot, by bicycle or over water: the sprite, the song and the pace of each. */

import { BUTTONS } from "../../schema/host.ts";
import { STATUS_FLAGS, type Travel } from "../rules/progress.ts";
import { speciesKnowing } from "./creatures/mount.ts";
import { PLAYER_SPRITE, RIDE, WALK } from "./walker.ts";
import type { WorldContext } from "./world.ts";
import { expectPartner } from "./partner.ts";

const SPRITES = { bike: "PLAYER_BIKE", surf: "PLAYER_SURF" };
const SONGS = { bike: "MUSIC_BIKE_RIDING", surf: "MUSIC_SURFING" };

const UPHILL = BUTTONS.UP | BUTTONS.LEFT | BUTTONS.RIGHT;

/** `PlayDefaultMusic`: the number of the song that the field should have now. */
export function fieldSong(
  { data, progress, world }: WorldContext,
  travel = progress.travel,
): number {
  const { name, song } = world.area.map;
  if (travel === "walk" || travel === "bike" && data.pack.noBikeSong?.includes(name)) return song;
  return data.find("sound", SONGS[travel]) ?? song;
}

/** Changes how the player goes, with the sprite and the song. */
export function setTravel(game: WorldContext, travel: Travel): void {
  const { progress } = game;
  if (travel === "walk") {
    expectPartner(game, progress.travel === "surf" ? "underfootFacingDown" : "underfoot");
  }
  progress.travel = travel;
  updatePlayerSprite(game);
  game.speaker.playSong(fieldSong(game));
}

/** `LoadPlayerSpriteGraphics`. Its sprite for surfing is for a party in which nobody can. */
export function updatePlayerSprite(game: WorldContext): void {
  const { data, progress: { travel }, world } = game;
  const isPlain = travel === "walk" || travel === "surf" && speciesKnowing(game, "SURF") !== 0;
  const sprite = isPlain ? undefined : data.find("sprite", SPRITES[travel]);
  world.player.sprite = sprite ?? PLAYER_SPRITE;
  world.drawPlayer();
}

/** `ForcedBikeOrSurfMaps`: how a player who has arrived here must go on, if there is no choice. */
export function forcedTravel({ data, world: { area, player } }: WorldContext): Travel | undefined {
  const forced = data.pack.forcedTravel?.[area.map.name];
  if (forced?.at.some(([x, y]) => x === player.cellX && y === player.cellY)) return forced.travel;
}

/** On entering a map: gets off what it does not allow, and on what it demands. */
export function suitTravelToMap(game: WorldContext): void {
  const { progress, world: { area: { tileset } } } = game;
  const allowed = progress.travel === "bike" ? tileset.allowsBicycle : tileset.hasWater;
  if (!allowed) progress.travel = "walk";
  const forced = forcedTravel(game);
  progress.travel = forced ?? progress.travel;
  if (forced === "bike") progress.statusFlags.set(STATUS_FLAGS.alwaysOnBike, true);
  // A cycling road's gates are indoors, and let the player off.
  if (progress.travel !== "bike") progress.statusFlags.set(STATUS_FLAGS.alwaysOnBike, false);
  updatePlayerSprite(game);
}

/** Whether the bicycle rolls downhill when no button is held. */
export function isOnSlope({ data, progress, world }: WorldContext): boolean {
  return progress.travel === "bike" && world.area.map.name === data.pack.slope;
}

/** Whether the player hurries, on foot or afloat. On the bicycle B is the brake. */
export function isRunning({ joypad, progress, settings }: WorldContext): boolean {
  return settings.running && progress.travel !== "bike" && (joypad.down & BUTTONS.B) !== 0;
}

/** `DoBikeSpeedup`. */
export function paceOf(game: WorldContext): number {
  if (game.progress.travel !== "bike") return WALK;
  return isOnSlope(game) && game.joypad.onMap & UPHILL ? WALK : RIDE;
}

/** Goes back to the map's own song, after one that a scene played. */
export function resumeMapSong(game: WorldContext): void {
  game.speaker.keepsSong = false;
  game.speaker.playSong(fieldSong(game));
}
