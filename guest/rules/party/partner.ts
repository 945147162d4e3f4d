/** The partner: the player's own creature of one species, which walks with them and has feelings. */

import { DOWN, type Facing } from "../../../schema/records/facing.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { BoxedCreature, Creature, Owner } from "./creature.ts";
import type { Entrance, Impression, Occasion } from "../../data/partner-data.ts";

export const CALM_MOOD = 128;
const FIRST_HAPPINESS = 90;
/** Only so many letters of its trainer's name are compared with the player's. */
const NAME_LETTERS = 5;

/** What a save holds of it. A game that has no partner leaves this as it is. */
export interface PartnerState {
  /** From 0 to 255. Happiness lasts, and each step brings the mood nearer to `CALM_MOOD`. */
  happiness: number;
  mood: number;
  impression: Impression;
  /** It has stopped following, until a scene or a warp ends that. */
  isStaying: boolean;
  /** It follows unseen, and is in nobody's way. */
  isInBall: boolean;
  /** `BIT_PIKACHU_MAP_SCRIPT_ACTIVE`: the player is in one of its haunts, where no step counts. */
  isVisiting: boolean;
  entrance: Entrance;
  /** Whether it has a cell of the current map. */
  isOut: boolean;
  cellX: number;
  cellY: number;
  facing: Facing;
}

export interface PartnerOwner extends Owner {
  readonly party: readonly Creature[];
  readonly partner: PartnerState;
}

export function newPartnerState(): PartnerState {
  return {
    happiness: FIRST_HAPPINESS,
    mood: CALM_MOOD,
    impression: "none",
    isStaying: false,
    isInBall: false,
    isVisiting: false,
    entrance: "underfoot",
    isOut: false,
    cellX: 0,
    cellY: 0,
    facing: DOWN,
  };
}

/** `IsThisPartyMonStarterPikachu`. */
export function isPartner(
  { partnerSpecies }: BattleData,
  { playerId, playerName }: Owner,
  { species, trainerId, trainerName }: BoxedCreature,
): boolean {
  if (species !== partnerSpecies || trainerId !== playerId) return false;
  for (let index = 0; index < NAME_LETTERS; index++) {
    if (trainerName[index] !== playerName[index]) return false;
  }
  return true;
}

/** What a creature says in place of its cry, if it is the partner. */
export function sampleOf(
  battleData: BattleData,
  owner: Owner,
  creature: BoxedCreature,
  occasion: Occasion,
): string | undefined {
  if (isPartner(battleData, owner, creature)) return battleData.partner!.voice[occasion];
}

/** The first of the party that is the partner, fainted or not. Looking makes no object. */
export function partnerOf(battleData: BattleData, player: PartnerOwner): Creature | undefined {
  const { party } = player;
  for (let slot = 0; slot < party.length; slot++) {
    if (isPartner(battleData, player, party[slot])) return party[slot];
  }
}

/** `IsStarterPikachuAliveInOurParty`. */
export function hasPartner(battleData: BattleData, player: PartnerOwner): boolean {
  return (partnerOf(battleData, player)?.hp ?? 0) > 0;
}
