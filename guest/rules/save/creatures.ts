/** `box_struct`, `party_struct`, and the lists that hold them. */

import { AT } from "../../../schema/save/layout.ts";
import { ANY_TRAINER, type BoxedCreature, type Creature } from "../party/creature.ts";
import { MOVE_SLOTS } from "../party/moves.ts";
import { BOX_SIZE, PARTY_SIZE } from "../party/player.ts";
import { STAT_NAMES, type Stats, statsFrom } from "../party/stats.ts";
import type { Script } from "../../base/script.ts";
import {
  LIST_END,
  NAME_BYTES,
  readNickname,
  readPersonName,
  TRIPLE,
  WORD,
  writeName,
} from "./encodings.ts";

/** Offsets in a creature. The last two are the party's alone, whose `boxLevel` is stale. */
const FIELD = {
  species: 0,
  hp: 1,
  boxLevel: 3,
  status: 4,
  types: 5,
  catchRate: 7,
  moves: 8,
  trainerId: 12,
  experience: 14,
  statExperience: 17,
  dvs: 27,
  pp: 29,
  level: 33,
  stats: 34,
} as const;

/** A list is a count, its species with a terminator, the creatures, and two tables of names. */
interface ListShape {
  readonly room: number;
  readonly creatureBytes: number;
}

const PARTY: ListShape = { room: PARTY_SIZE, creatureBytes: 44 };
const BOX: ListShape = { room: BOX_SIZE, creatureBytes: 33 };

/** Where the parts of one creature lie. */
interface Slot {
  /** Its entry among the list's species. */
  readonly listed: number;
  readonly at: number;
  readonly trainerName: number;
  readonly nickname: number;
}

const DAY_CARE: Slot = {
  listed: AT.wDayCareMon + FIELD.species,
  at: AT.wDayCareMon,
  trainerName: AT.wDayCareMonOT,
  nickname: AT.wDayCareMonName,
};

/** How many creatures a console reads or writes in a tick. */
const CREATURES_A_TICK = 3;

export function readingParty(image: Uint8Array): Script<Creature[]> {
  return eachInTurn(slotsInUse(image, AT.wPartyCount, PARTY), (slot) => {
    const stats = readStats(image, slot.at + FIELD.stats);
    const creature: Creature = { ...readCreature(image, slot, FIELD.level), stats };
    const boxLevel = image[slot.at + FIELD.boxLevel];
    if (boxLevel !== 0) creature.boxLevel = boxLevel;
    return creature;
  });
}

export function writingParty(image: Uint8Array, party: readonly Creature[]): Script {
  return writingList(image, AT.wPartyCount, PARTY, party, (slot, creature) => {
    writeCreature(image, slot, FIELD.level, creature);
    writeStats(image, slot.at + FIELD.stats, creature.stats);
    image[slot.at + FIELD.boxLevel] = creature.boxLevel ?? 0;
  });
}

export function readingBox(image: Uint8Array, at: number): Script<BoxedCreature[]> {
  const read = (slot: Slot) => readCreature(image, slot, FIELD.boxLevel);
  return eachInTurn(slotsInUse(image, at, BOX), read);
}

export function writingBox(image: Uint8Array, at: number, box: readonly BoxedCreature[]): Script {
  const write = (slot: Slot, one: BoxedCreature) => writeCreature(image, slot, FIELD.boxLevel, one);
  return writingList(image, at, BOX, box, write);
}

export function readDayCare(image: Uint8Array): BoxedCreature | undefined {
  return image[AT.wDayCareInUse] === 0 ? undefined : readCreature(image, DAY_CARE, FIELD.boxLevel);
}

export function writeDayCare(image: Uint8Array, creature: BoxedCreature | undefined): void {
  image[AT.wDayCareInUse] = creature ? image[AT.wDayCareInUse] || 1 : 0;
  if (creature) writeCreature(image, DAY_CARE, FIELD.boxLevel, creature);
}

function slotOf(list: number, { room, creatureBytes }: ListShape, index: number): Slot {
  const creatures = list + room + 2;
  const trainerName = creatures + room * creatureBytes + index * NAME_BYTES;
  const nickname = trainerName + room * NAME_BYTES;
  return { listed: list + 1 + index, at: creatures + index * creatureBytes, trainerName, nickname };
}

/** A count past the list's room names bytes that are no creatures. */
function lengthOf(image: Uint8Array, list: number, { room }: ListShape): number {
  return Math.min(image[list], room);
}

function slotsInUse(image: Uint8Array, list: number, shape: ListShape): Slot[] {
  const length = lengthOf(image, list, shape);
  return Array.from({ length }, (_, index) => slotOf(list, shape, index));
}

function* eachInTurn<T, Result>(
  items: readonly T[],
  work: (item: T, index: number) => Result,
): Script<Result[]> {
  const results = [];
  for (const [index, item] of items.entries()) {
    if (index % CREATURES_A_TICK === 0) yield;
    results.push(work(item, index));
  }
  if (results.length > 0) yield;
  return results;
}

function* writingList<C extends BoxedCreature>(
  image: Uint8Array,
  list: number,
  shape: ListShape,
  creatures: readonly C[],
  write: (slot: Slot, creature: C) => void,
): Script {
  if (creatures.length !== lengthOf(image, list, shape)) {
    image[list] = creatures.length;
    image[list + 1 + creatures.length] = LIST_END;
  }
  yield* eachInTurn(creatures, (creature, index) => write(slotOf(list, shape, index), creature));
}

function readCreature(image: Uint8Array, slot: Slot, levelField: number): BoxedCreature {
  const { at } = slot;
  const four = (field: number) => Array.from(image.subarray(at + field, at + field + MOVE_SLOTS));
  const creature: BoxedCreature = {
    species: image[slot.listed],
    level: image[at + levelField],
    hp: WORD.read(image, at + FIELD.hp),
    status: image[at + FIELD.status],
    types: [image[at + FIELD.types], image[at + FIELD.types + 1]],
    catchRate: image[at + FIELD.catchRate],
    moves: four(FIELD.moves),
    pp: four(FIELD.pp),
    trainerId: WORD.read(image, at + FIELD.trainerId),
    trainerName: readPersonName(image, slot.trainerName),
    nickname: readNickname(image, slot.nickname),
    experience: TRIPLE.read(image, at + FIELD.experience),
    statExperience: readStats(image, at + FIELD.statExperience),
    dvs: WORD.read(image, at + FIELD.dvs),
  };
  const innerSpecies = image[at + FIELD.species];
  if (innerSpecies !== creature.species) creature.innerSpecies = innerSpecies;
  if (image[slot.trainerName] === ANY_TRAINER) creature.trainerName[0] = ANY_TRAINER;
  return creature;
}

function writeCreature(
  image: Uint8Array,
  slot: Slot,
  levelField: number,
  creature: BoxedCreature,
): void {
  const { at } = slot;
  image[slot.listed] = creature.species;
  image[at + FIELD.species] = creature.innerSpecies ?? creature.species;
  image[at + levelField] = creature.level;
  WORD.write(image, at + FIELD.hp, creature.hp);
  image[at + FIELD.status] = creature.status;
  image.set(creature.types, at + FIELD.types);
  image[at + FIELD.catchRate] = creature.catchRate;
  image.set(creature.moves, at + FIELD.moves);
  image.set(creature.pp, at + FIELD.pp);
  WORD.write(image, at + FIELD.trainerId, creature.trainerId);
  writeName(image, slot.trainerName, creature.trainerName);
  writeName(image, slot.nickname, creature.nickname);
  TRIPLE.write(image, at + FIELD.experience, creature.experience);
  writeStats(image, at + FIELD.statExperience, creature.statExperience);
  WORD.write(image, at + FIELD.dvs, creature.dvs);
}

function readStats(image: Uint8Array, at: number): Stats {
  return statsFrom((stat) => WORD.read(image, at + 2 * STAT_NAMES.indexOf(stat)));
}

function writeStats(image: Uint8Array, at: number, stats: Stats): void {
  STAT_NAMES.forEach((stat, index) => WORD.write(image, at + 2 * index, stats[stat]));
}
