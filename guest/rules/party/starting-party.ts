import type { BootOptions } from "../../../schema/host.ts";
import type { Rng } from "../../base/rng.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { addItem } from "./bag.ts";
import { newCreature, rollDvs } from "./creature.ts";
import { type Player, receive } from "./player.ts";

/** Gives the player the party and the bag that a host asks to start with, in place of their own. */
export function giveStartingParty(
  battleData: BattleData,
  player: Player,
  { party, bag }: BootOptions,
  rng: Rng,
): void {
  if (party) player.party = [];
  for (const { species, level } of party ?? []) {
    receive(battleData, player, newCreature(battleData, species, level, rollDvs(rng), player));
  }
  if (bag) player.bag = [];
  for (const { item, count } of bag ?? []) addItem(player.bag, item, count);
}
