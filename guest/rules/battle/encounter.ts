/** Whether a step meets a wild creature (`TryDoWildEncounter`). */

import { GROUNDS, type TilesetRecord } from "../../../schema/records/tileset.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { hasItem } from "../party/bag.ts";
import type { Player } from "../party/player.ts";
import type { Rng } from "../../base/rng.ts";
import type { WildOpponent } from "./battle.ts";

export type Ground = typeof GROUNDS[number];

/** The two lower tiles of the cell that the player has stepped on. */
export interface EncounterTiles {
  readonly map: number;
  readonly left: Ground;
  readonly right: Ground;
}

/** The tiles of a cell of `map` that lies in `block`. */
export function encounterTilesOf(
  map: number,
  tileset: TilesetRecord,
  block: number,
  cellX: number,
  cellY: number,
): EncounterTiles {
  const grounds = tileset.cellGrounds[block << 2 | (cellY & 1) << 1 | cellX & 1];
  return { map, left: GROUNDS[grounds >> 2], right: GROUNDS[grounds & 3] };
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
  if (player.repelSteps > 0 && --player.repelSteps === 0) return "repelWoreOff";
  const wildlife = battleData.wildlife(map);
  if (!wildlife || right === "floor" && !wildlife.cave) return undefined;
  // GLITCH: the right tile gives the rate and the left the list, so a shore yields land creatures.
  if (rng.byte() >= (right === "water" ? wildlife.waterRate : wildlife.grassRate)) return undefined;
  // With no such list, the cartridge reads what another map, or the player's name, left behind.
  const [wanted, other] = left === "water"
    ? [wildlife.water, wildlife.grass]
    : [wildlife.grass, wildlife.water];
  const slots = wanted.length > 0 ? wanted : other;
  const roll = rng.byte();
  const { species, level } = slots.find(({ highestRoll }) => roll <= highestRoll) ?? slots[0];
  if (player.repelSteps > 0 && level < (player.party[0]?.level ?? 0)) return undefined;
  const haunted = wildlife.haunted !== 0;
  const ghost = haunted && !hasItem(player.bag, battleData.find("item", "SILPH_SCOPE"));
  return { kind: "wild", species, level, haunted, ghost };
}
