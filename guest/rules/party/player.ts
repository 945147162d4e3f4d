import { Flags } from "../../base/flags.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Stack } from "./bag.ts";
import { boxed, type BoxedCreature, type Creature, heal } from "./creature.ts";
import { newPartnerState, type PartnerState } from "./partner.ts";

export const PARTY_SIZE = 6;
export const BOX_SIZE = 20;
export const MOST_MONEY = 999_999;
const DEX_BYTES = 19;
const TWISTED_SPOON = 0x60;

/** The bits of `wObtainedBadges`. */
export const BADGES = {
  boulder: 0x01,
  cascade: 0x02,
  thunder: 0x04,
  rainbow: 0x08,
  soul: 0x10,
  marsh: 0x20,
  volcano: 0x40,
  earth: 0x80,
} as const;

/** The part of a save that battles read and change. */
export interface Player {
  playerId: number;
  /** Tiles of the font, without a terminator. */
  playerName: Uint8Array;
  rivalName: Uint8Array;
  party: Creature[];
  /** The box that is open, newest first. */
  box: BoxedCreature[];
  bag: Stack[];
  money: number;
  badges: number;
  /** `wPokedexSeen` and `wPokedexOwned`: a bit for each Pokédex number, less one. */
  readonly dexSeen: Uint8Array;
  readonly dexOwned: Uint8Array;
  safariBalls: number;
  repelSteps: number;
  partner: PartnerState;
}

export function newPlayer(playerName: Uint8Array, rivalName: Uint8Array): Player {
  return {
    playerId: 0,
    playerName,
    rivalName,
    party: [],
    box: [],
    bag: [],
    money: 3000,
    badges: 0,
    dexSeen: new Uint8Array(DEX_BYTES),
    dexOwned: new Uint8Array(DEX_BYTES),
    safariBalls: 0,
    repelSteps: 0,
    partner: newPartnerState(),
  };
}

export function earn(player: Player, money: number): void {
  player.money = Math.min(MOST_MONEY, player.money + money);
}

export function markSeen(battleData: BattleData, player: Player, species: number): void {
  new Flags(player.dexSeen).set(battleData.species(species).dexNumber - 1, true);
}

export function isOwned(battleData: BattleData, player: Player, species: number): boolean {
  return new Flags(player.dexOwned).has(battleData.species(species).dexNumber - 1);
}

/** Marks it seen too, and says whether it is new to the Pokédex. */
export function markOwned(battleData: BattleData, player: Player, species: number): boolean {
  const [owned, bit] = [new Flags(player.dexOwned), battleData.species(species).dexNumber - 1];
  const isNew = !owned.has(bit);
  owned.set(bit, true);
  markSeen(battleData, player, species);
  return isNew;
}

export function hasRoom({ party, box }: Player): boolean {
  return party.length < PARTY_SIZE || box.length < BOX_SIZE;
}

/** Takes a creature into the party, or else into the box, where there must be room. */
export function receive(
  battleData: BattleData,
  player: Player,
  creature: Creature,
): "party" | "box" {
  if (battleData.hasSpecies(creature.species)) markOwned(battleData, player, creature.species);
  const isKadabra = creature.species === battleData.find("species", "KADABRA");
  if (isKadabra && battleData.hasFix("twistedSpoon")) creature.catchRate = TWISTED_SPOON;
  if (player.party.length < PARTY_SIZE) {
    player.party.push(creature);
    return "party";
  }
  player.box.unshift(boxed(creature));
  return "box";
}

export function anyStanding(party: readonly Creature[]): boolean {
  return party.some(({ hp }) => hp > 0);
}

/** `ResetStatusAndHalveMoneyOnBlackout`. The way back to safety is the field's. */
export function blackOut(battleData: BattleData, player: Player): void {
  player.money >>= 1;
  for (const creature of player.party) heal(battleData, creature);
}

export type Badge = keyof typeof BADGES;

export function hasBadge({ badges }: Player, badge: Badge): boolean {
  return (badges & BADGES[badge]) !== 0;
}

/** Takes the money if the player has that much, and says whether. */
export function pay(player: Player, price: number): boolean {
  if (player.money < price) return false;
  player.money -= price;
  return true;
}

export function healParty(battleData: BattleData, { party }: Player): void {
  for (const creature of party) heal(battleData, creature);
}
