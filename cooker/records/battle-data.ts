/** The records of species, moves, types, items, trainers and wildlife. */

import { fieldHeightOf } from "../../schema/figures.ts";
import type { Creature, Encounters } from "../../schema/gen/encounters.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { ItemRecord } from "../../schema/records/item.ts";
import { EFFECT_NAMES, MoveRecord, TypeRecord } from "../../schema/records/move.ts";
import type { BattleDataKind } from "../../schema/records/names.ts";
import { EVOLVES_BY, RoleRecord, SpeciesRecord } from "../../schema/records/species.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { TradeRecord } from "../../schema/records/trade.ts";
import {
  LeaderMoveRecord,
  TrainerClassRecord,
  trainerPartyId,
  TrainerPartyRecord,
} from "../../schema/records/trainer.ts";
import { WildlifeRecord } from "../../schema/records/wildlife.ts";
import { ROLES } from "../../schema/roles.ts";
import { byName, type Directory, find, type RecordSource, unsound } from "./directory.ts";
import { cookText } from "./texts.ts";

type Ids = Record<BattleDataKind, ReadonlyMap<string, number>>;

export function battleDataNames(gen: RecordSource): Ids {
  const ids = (kind: BattleDataKind, list: readonly { id: number; name: string }[] = []) =>
    new Map(Array.from(byName(kind, list), ([name, { id }]) => [name, id]));
  return {
    species: ids("species", gen.species),
    move: ids("move", gen.moves),
    type: ids("type", gen.types),
    item: ids("item", gen.items),
    trainer: ids("trainer", gen.trainers),
  };
}

export function cookBattleData(gen: RecordSource, directory: Directory): GameRecord[] {
  const ids = battleDataNames(gen);
  return [
    cookSpecies,
    cookMoves,
    cookTypes,
    cookItems,
    cookTrainers,
    cookWildlife,
    cookTrades,
    cookRoles,
  ]
    .flatMap((cookTable) => cookTable(gen, ids, directory));
}

/** Turns the names that `user` mentions into ids. */
function resolver(ids: Ids, user: string) {
  return (kind: BattleDataKind, name: string) => find(ids[kind], kind, name, user);
}

function specimen(ids: Ids, { species, level }: Creature, user: string) {
  return { species: find(ids.species, "species", species, user), level };
}

function cookSpecies({ cartridge, species = [] }: RecordSource, ids: Ids): GameRecord[] {
  return species.map((one) => {
    const id = resolver(ids, one.name);
    const moves = (names: string[]) => Uint8Array.from(names, (name) => id("move", name));
    const bytes = SpeciesRecord.encode({
      ...one.growth,
      ...one.baseStats,
      ...one,
      scaledExperience: one.scaledExperience ?? 0,
      type1: id("type", one.types[0]),
      type2: id("type", one.types[1]),
      fieldHeight: fieldHeightOf(one),
      cubicTimes: one.growth.cubic[0],
      cubicOver: one.growth.cubic[1],
      displayName: cookText(one.displayName, cartridge.language),
      firstMoves: moves(one.firstMoves),
      learnset: one.learnset.map(({ level, move }) => ({ level, move: id("move", move) })),
      machineMoves: moves(one.machineMoves),
      evolutions: one.evolutions.map((step) => ({
        by: EVOLVES_BY[step.by],
        needs: step.by === "level" ? step.level : step.by === "item" ? id("item", step.item) : 0,
        into: id("species", step.into),
      })),
    });
    return { table: TABLES.species, id: one.id, bytes };
  });
}

function cookMoves({ cartridge, moves = [], items = [] }: RecordSource, ids: Ids): GameRecord[] {
  return moves.map((move) => {
    const effect = EFFECT_NAMES.findIndex((name) => name === move.effect);
    if (effect < 0) {
      throw unsound(`${move.name} has the effect ${move.effect}, which does not exist`);
    }
    const bytes = MoveRecord.encode({
      ...move,
      effect,
      type: find(ids.type, "type", move.type, move.name),
      highCritical: Number(move.highCritical),
      hidden: Number(items.some(({ key, teaches }) => key && teaches === move.name)),
      displayName: cookText(move.displayName, cartridge.language),
    });
    return { table: TABLES.moves, id: move.id, bytes };
  });
}

function cookTypes({ cartridge, types = [], matchups = [] }: RecordSource, ids: Ids): GameRecord[] {
  const id = resolver(ids, "a matchup");
  const chart = matchups.map(({ attacker, defender, tenths }) => {
    return { attacker: id("type", attacker), defender: id("type", defender), tenths };
  });
  return types.map((type) => {
    const bytes = TypeRecord.encode({
      name: type.name,
      special: Number(type.special),
      displayName: cookText(type.displayName, cartridge.language),
      matchups: chart.filter(({ attacker }) => attacker === type.id),
    });
    return { table: TABLES.types, id: type.id, bytes };
  });
}

function cookItems({ cartridge, items = [] }: RecordSource, ids: Ids): GameRecord[] {
  return items.map((item) => {
    const bytes = ItemRecord.encode({
      ...item,
      key: Number(item.key),
      teaches: item.teaches ? find(ids.move, "move", item.teaches, item.name) : 0,
      displayName: cookText(item.displayName, cartridge.language),
    });
    return { table: TABLES.items, id: item.id, bytes };
  });
}

function cookTrainers(
  { cartridge, trainers = [], leaderMoves = [] }: RecordSource,
  ids: Ids,
): GameRecord[] {
  const classes = trainers.flatMap((trainer) => [
    {
      table: TABLES.trainerClasses,
      id: trainer.id,
      bytes: TrainerClassRecord.encode({
        ...trainer,
        aiUses: trainer.ai.uses,
        aiRoutine: trainer.ai.routine,
        teamMove: trainer.teamMove ? find(ids.move, "move", trainer.teamMove, trainer.name) : 0,
        displayName: cookText(trainer.displayName, cartridge.language),
        moveChoices: Uint8Array.from(trainer.moveChoices),
      }),
    },
    ...trainer.parties.map(({ ownLevels, members, ownMoves = [], picture = "" }, index) => ({
      table: TABLES.trainerParties,
      id: trainerPartyId(trainer.id, index + 1),
      bytes: TrainerPartyRecord.encode({
        ownLevels: Number(ownLevels),
        members: members.map((member) => specimen(ids, member, trainer.name)),
        ownMoves: ownMoves.map((own) => (
          { ...own, move: find(ids.move, "move", own.move, trainer.name) }
        )),
        picture,
      }),
    })),
  ]);
  const gyms = leaderMoves.map(({ member, move }, index) => ({
    table: TABLES.leaderMoves,
    id: index + 1,
    bytes: LeaderMoveRecord.encode({ member, move: find(ids.move, "move", move, "a gym leader") }),
  }));
  return [...classes, ...gyms];
}

function cookWildlife({ encounters }: RecordSource, ids: Ids, directory: Directory): GameRecord[] {
  if (!encounters) return [];
  const total = encounters.slotChances.reduce((sum, chance) => sum + chance);
  if (total !== 256) throw unsound(`the chances of the wild slots add up to ${total}, not 256`);
  return encounters.maps.map(({ map: name, grass, water }) => {
    const map = directory.map(name, "a list of wild creatures");
    const slots = (habitat: Encounters["maps"][number]["grass"]) => {
      let highestRoll = -1;
      return (habitat?.slots ?? []).map((creature, slot) => {
        highestRoll += encounters.slotChances[slot];
        return { ...specimen(ids, creature, `the wildlife of ${name}`), highestRoll };
      });
    };
    const bytes = WildlifeRecord.encode({
      grassRate: grass?.rate ?? 0,
      waterRate: water?.rate ?? 0,
      cave: Number(!map.outside && !map.forest),
      haunted: Number(map.haunted ?? false),
      grass: slots(grass),
      water: slots(water),
    });
    return { table: TABLES.wildlife, id: map.id, bytes };
  });
}

function cookTrades({ cartridge, trades = [] }: RecordSource, ids: Ids): GameRecord[] {
  return trades.map(({ wants, gives, dialogue, nickname }, index) => {
    const id = resolver(ids, `trade ${index}`);
    const trade = { wants: id("species", wants), gives: id("species", gives), dialogue };
    const bytes = TradeRecord.encode({
      ...trade,
      nickname: cookText(nickname, cartridge.language),
    });
    return { table: TABLES.trades, id: index, bytes };
  });
}

function cookRoles({ roles = {} }: RecordSource, ids: Ids): GameRecord[] {
  return ROLES.flatMap((role, id) => {
    if (!roles[role]) return [];
    const creature = specimen(ids, { level: 0, ...roles[role] }, `the role ${role}`);
    return { table: TABLES.roles, id, bytes: RoleRecord.encode(creature) };
  });
}
