/** Whether a step meets a wild creature (`TryDoWildEncounter`). */

import { GROUNDS, type TilesetRecord } from "../../../schema/records/tileset.ts";
import type { WildlifeRecord } from "../../../schema/records/wildlife.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { GameData } from "../../data/game-data.ts";
import { hasItem } from "../party/bag.ts";
import type { Player } from "../party/player.ts";
import type { Rng } from "../../base/rng.ts";
import type { WildOpponent } from "./battle.ts";

export type Ground = typeof GROUNDS[number];
type Slots = WildlifeRecord["grass"];

/** The two lower tiles of the cell that the player has stepped on. */
export interface EncounterTiles {
  map: number;
  left: Ground;
  right: Ground;
}

/** The tiles of a cell of `map` that lies in `block`. A step gives `tiles` to be filled in. */
export function encounterTilesOf(
  map: number,
  tileset: TilesetRecord,
  block: number,
  cellX: number,
  cellY: number,
  tiles: EncounterTiles = { map, left: "floor", right: "floor" },
): EncounterTiles {
  const grounds = tileset.cellGrounds[block << 2 | (cellY & 1) << 1 | cellX & 1];
  tiles.map = map;
  tiles.left = GROUNDS[grounds >> 2];
  tiles.right = GROUNDS[grounds & 3];
  return tiles;
}

/** Call it on the tiles of one who surfs. A release that mends the shores takes the list for water. */
export function floatOn(data: Pick<GameData, "hasFix">, tiles: EncounterTiles): void {
  if (data.hasFix("shoreEncounters")) tiles.left = "water";
}

/**
 * Call it after each step that the player takes freely, other than onto a door or a warp, or in the
 * three steps after a battle. It counts a Repel down, and `repelWoreOff` asks for that text.
 */
export function meetWildlife(
  battleData: BattleData,
  player: Player,
  { map, left, right }: EncounterTiles,
  rng: Rng,
): WildOpponent | "repelWoreOff" | undefined {
  if (wearRepel(player)) return "repelWoreOff";
  const wildlife = battleData.wildlife(map);
  if (!wildlife || right === "floor" && !wildlife.cave) return undefined;
  // GLITCH: the right tile gives the rate and the left the list, so a shore yields land creatures.
  if (rng.byte() >= (right === "water" ? wildlife.waterRate : wildlife.grassRate)) return undefined;
  // With no such list, the cartridge reads what another map, or the player's name, left behind.
  const [wanted, other] = left === "water"
    ? [wildlife.water, wildlife.grass]
    : [wildlife.grass, wildlife.water];
  const slot = rollSlot(wanted.length > 0 ? wanted : other, rng);
  return isRepelled(player, slot.level)
    ? undefined
    : opponentOf(battleData, player, wildlife, slot);
}

/** Counts a Repel down by a step, and says whether that was its last. */
export function wearRepel(player: Player): boolean {
  return player.repelSteps > 0 && --player.repelSteps === 0;
}

/** One of a list, at its odds. It takes one roll, and makes no object. */
export function rollSlot(slots: Slots, rng: Rng): Slots[number] {
  const roll = rng.byte();
  for (let index = 0; index < slots.length; index++) {
    if (roll <= slots[index].highestRoll) return slots[index];
  }
  return slots[0];
}

export function isRepelled({ party, repelSteps }: Player, level: number): boolean {
  return repelSteps > 0 && party.length > 0 && level < party[0].level;
}

/** Whether a map's creatures cannot be made out. */
export function isGhostly(battleData: BattleData, { bag }: Player, map: WildlifeRecord): boolean {
  return map.haunted !== 0 && !hasItem(bag, battleData.find("item", "SILPH_SCOPE"));
}

export function opponentOf(
  battleData: BattleData,
  player: Player,
  map: WildlifeRecord,
  { species, level }: Pick<WildOpponent, "species" | "level">,
): WildOpponent {
  const ghost = isGhostly(battleData, player, map);
  return { kind: "wild", species, level, haunted: map.haunted !== 0, ghost };
}
