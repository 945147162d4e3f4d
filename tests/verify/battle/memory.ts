/** Our battle in the cartridge's terms: what each part of its RAM should hold. */

import type { Fighter } from "../../../guest/rules/battle/fighter.ts";
import type { Battle } from "../../../guest/rules/battle/mod.ts";
import type { BoxedCreature, Creature } from "../../../guest/rules/party/creature.ts";
import type { Player } from "../../../guest/rules/party/player.ts";
import { STAT_NAMES, type Stats } from "../../../guest/rules/party/stats.ts";
import { STRING_END } from "../../../schema/charmap.ts";
import { IMPRESSIONS } from "../../../guest/data/partner-data.ts";
import { isYellow } from "../pack.ts";

export type Memory = [label: string, bytes: readonly number[], offset?: number][];

const NAME_BYTES = 11;
export const PARTY_STRUCT_BYTES = 44;
const BOX_STRUCT_BYTES = 33;
const LIST_END = 0xff;

const word = (value: number) => [value >> 8, value & 0xff];
const words = (stats: Stats) => STAT_NAMES.flatMap((stat) => word(stats[stat]));
const bits = (...flags: boolean[]) =>
  flags.reduce((byte, flag, bit) => byte | Number(flag) << bit, 0);
export const named = (name: Uint8Array) => [...name, STRING_END];

function bcd(value: number): number[] {
  return String(value).padStart(6, "0").match(/../g)!.map((pair) => parseInt(pair, 16));
}

function boxStruct(creature: BoxedCreature, boxLevel: number): number[] {
  const { species, hp, status, types, catchRate, moves, trainerId, experience, dvs, pp } = creature;
  return [
    ...[species, ...word(hp), boxLevel, status, ...types, catchRate, ...moves, ...word(trainerId)],
    ...[experience >> 16, ...word(experience & 0xffff), ...words(creature.statExperience)],
    ...[...word(dvs), ...pp],
  ];
}

const partyStruct = (one: Creature) => [...boxStruct(one, 0), one.level, ...words(one.stats)];

/** The save's part, which is both written before a battle and compared during it. */
export function ownerMemory(owner: Player): Memory {
  const { party, box, bag } = owner;
  return [
    ["wPartyCount", [party.length, ...party.map(({ species }) => species), LIST_END]],
    ...party.flatMap((creature, slot): Memory => [
      ["wPartyMon1", partyStruct(creature), slot * PARTY_STRUCT_BYTES],
      ["wPartyMonNicks", named(creature.nickname), slot * NAME_BYTES],
    ]),
    ["wBoxCount", [box.length, ...box.map(({ species }) => species), LIST_END]],
    ...box.slice(0, 1).flatMap((creature, slot): Memory => [
      ["wBoxMon1", boxStruct(creature, creature.level), slot * BOX_STRUCT_BYTES],
      ["wBoxMonNicks", named(creature.nickname)],
    ]),
    ["wNumBagItems", [bag.length, ...bag.flatMap(({ item, count }) => [item, count]), LIST_END]],
    ["wPlayerMoney", bcd(owner.money)],
    ["wPokedexOwned", [...owner.dexOwned, ...owner.dexSeen]],
    ["wNumSafariBalls", [owner.safariBalls]],
    ...isYellow ? partnerMemory(owner) : [],
  ];
}

/** The partner is known by its trainer's name too. */
function partnerMemory({ party, partner: { happiness, mood, impression } }: Player): Memory {
  return [
    ...party.map((
      one,
      slot,
    ): Memory[0] => ["wPartyMonOT", named(one.trainerName), slot * NAME_BYTES]),
    ["wPikachuHappiness", [happiness, mood]],
    ["wPikachuEmotionModifier", [IMPRESSIONS.indexOf(impression)]],
  ];
}

/** What no battle changes. */
export function fixedMemory(owner: Player): Memory {
  return [
    ["wPlayerID", word(owner.playerId)],
    ["wPlayerName", named(owner.playerName)],
    ["wRivalName", named(owner.rivalName)],
    ["wObtainedBadges", [owner.badges]],
  ];
}

function fighterMemory(fighter: Fighter): Memory {
  const [mon, side] = fighter.side === "player"
    ? ["wBattleMon", "wPlayer"]
    : ["wEnemyMon", "wEnemy"];
  const { volatile: is, stages } = fighter;
  const { disabled } = is;
  const memory: Memory = [
    [`${mon}Species`, [fighter.species, ...word(fighter.hp)]],
    [`${mon}Status`, [fighter.status, ...fighter.types]],
    [`${mon}Moves`, [...fighter.moves, ...word(fighter.dvs)]],
    [`${mon}Level`, [fighter.level, ...words(fighter.stats)]],
    [`${mon}PP`, fighter.pp],
    [`${side}MonUnmodifiedAttack`, words(fighter.unmodified).slice(2)],
    [`${side}MonAttackMod`, Object.values(stages).map((stage) => stage + 7)],
    [`${side}BattleStatus1`, [
      bits(
        is.biding,
        is.thrashing,
        is.multiHit,
        is.flinched,
        is.charging,
        is.trapping,
        is.invulnerable,
        is.confused,
      ),
      bits(
        is.xAccuracy,
        is.mist,
        is.focusEnergy,
        false,
        is.substitute,
        is.recharging,
        is.raging,
        is.seeded,
      ),
      bits(is.badlyPoisoned, is.lightScreen, is.reflect, is.transformed),
    ]],
    [`${side}DisabledMove`, [disabled ? disabled.slot + 1 << 4 | disabled.turns : 0]],
  ];
  if (is.substitute) memory.push([`${side}SubstituteHP`, [fighter.substituteHp]]);
  return memory;
}

/** Everything that is compared whenever the battle waits for the player. */
export function battleMemory(battle: Battle): Memory {
  const { owner, player, enemy, request } = battle;
  // The cartridge asks for a nickname half-way through adding the catch, and then reloads the enemy.
  if (request?.kind === "nickname") return [];
  if (request?.kind === "over" && request.outcome === "caught") return ownerMemory(owner);
  // It also finishes an evolution only once the new move is settled. The next request checks both.
  const isEvolving = battle.pendingSteps.some((step) => step.do === "close");
  if (isEvolving && request && "move" in request) return [];
  return [
    ...ownerMemory(owner),
    ...player.slot < 0 ? [] : fighterMemory(player),
    ...fighterMemory(enemy),
    ["wDamage", word(battle.damage)],
    ["wBattleResult", [battle.result]],
  ];
}
