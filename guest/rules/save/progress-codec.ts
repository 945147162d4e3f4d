/** `Progress` and the cartridge's options, to and from their bytes. */

import { EVENT_BYTES } from "../../../schema/records/new-game.ts";
import { AT } from "../../../schema/save/layout.ts";
import { Flags } from "../../base/flags.ts";
import type { GameData } from "../../data/game-data.ts";
import { BAG_STACKS } from "../party/bag.ts";
import {
  MOST_PLAY_TICKS,
  newProgress,
  PC_STACKS,
  type Progress,
  STATUS_FLAGS,
  type Travel,
  TRAVELS,
} from "../progress.ts";
import type { Script } from "../../base/script.ts";
import type { Options } from "../settings.ts";
import * as creatures from "./creatures.ts";
import {
  BYTE,
  decimal,
  type Encoding,
  FLAG_WORD,
  readPersonName,
  WORD,
  writeName,
} from "./encodings.ts";
import { readItems, writeItems } from "./items.ts";

/** Hours, whether the clock has stopped for good, minutes, seconds and ticks. */
const PLAY_TIME: Encoding = {
  read(image, at) {
    const ticks = ((image[at] * 60 + image[at + 2]) * 60 + image[at + 3]) * 60 + image[at + 4];
    return Math.min(ticks, MOST_PLAY_TICKS);
  },
  write(image, at, ticks) {
    if (image[at + 1] !== 0 || ticks === this.read(image, at)) return;
    const stopped = ticks >= MOST_PLAY_TICKS ? 0xff : 0;
    image.set([ticks / 216_000, stopped, ticks / 3600 % 60, ticks / 60 % 60, ticks % 60], at);
  },
};

const NUMBERS = [
  ["playerId", AT.wPlayerID, WORD],
  ["money", AT.wPlayerMoney, decimal(3)],
  ["coins", AT.wPlayerCoins, decimal(2)],
  ["badges", AT.wObtainedBadges, BYTE],
  ["lastMap", AT.wLastMap, BYTE],
  ["healingMap", AT.wLastBlackoutMap, BYTE],
  ["playTicks", AT.wPlayTimeHours, PLAY_TIME],
  ["playerStarter", AT.wPlayerStarter, BYTE],
  ["rivalStarter", AT.wRivalStarter, BYTE],
  ["doneTrades", AT.wCompletedInGameTradeFlags, FLAG_WORD],
  ["safariSteps", AT.wSafariSteps, WORD],
  ["safariBalls", AT.wNumSafariBalls, BYTE],
  ["fossilItem", AT.wFossilItem, BYTE],
  ["fossilSpecies", AT.wFossilMon, BYTE],
  ["hallOfFameTeams", AT.wNumHoFTeams, BYTE],
] as const;

/** The parts that are bytes already. */
function arraysOf(progress: Progress): [at: number, bytes: Uint8Array][] {
  return [
    [AT.wPokedexOwned, progress.dexOwned],
    [AT.wPokedexSeen, progress.dexSeen],
    [AT.wEventFlags, progress.events.bytes.subarray(0, EVENT_BYTES)],
    [AT.wToggleableObjectFlags, progress.hiddenToggles.bytes],
    [AT.wGameProgressFlags, progress.stages],
    [AT.wStatusFlags1, progress.statusFlags.bytes],
    [AT.wObtainedHiddenItemsFlags, progress.hiddenItems.bytes],
    [AT.wObtainedHiddenCoinsFlags, progress.hiddenCoins.bytes],
    [AT.wTownVisitedFlag, progress.visitedTowns.bytes],
    [AT.wFirstLockTrashCanIndex, progress.trashCans],
  ];
}

const BAG = { at: AT.wNumBagItems, room: BAG_STACKS };
const PC = { at: AT.wNumBoxItems, room: PC_STACKS };

/** The result keeps `image`. `caveLit` is the place's to read. */
export function* readingProgress(image: Uint8Array, data: GameData): Script<Progress> {
  const progress: Progress = {
    ...newProgress(data.newGame()),
    image,
    playerName: readPersonName(image, AT.wPlayerName),
    rivalName: readPersonName(image, AT.wRivalName),
    party: yield* creatures.readingParty(image),
    box: yield* creatures.readingBox(image, AT.wBoxCount),
    dayCare: creatures.readDayCare(image),
    bag: readItems(image, BAG),
    pcItems: readItems(image, PC),
    travel: readTravel(image),
  };
  yield;
  for (const [key, at, encoding] of NUMBERS) progress[key] = encoding.read(image, at);
  for (const [at, bytes] of arraysOf(progress)) bytes.set(image.subarray(at, at + bytes.length));
  return progress;
}

function readTravel(image: Uint8Array): Travel {
  return TRAVELS[image[AT.wWalkBikeSurfState]] ?? "walk";
}

export function* writingProgress(image: Uint8Array, progress: Progress): Script {
  const newBadges = progress.badges & ~image[AT.wObtainedBadges];
  const newStarter = progress.playerStarter !== image[AT.wPlayerStarter];
  for (const [key, at, encoding] of NUMBERS) encoding.write(image, at, progress[key]);
  for (const [at, bytes] of arraysOf(progress)) image.set(bytes, at);
  // The cartridge keeps these two facts twice.
  if (newStarter) new Flags(image.subarray(AT.wStatusFlags1)).set(STATUS_FLAGS.gotStarter, true);
  image[AT.wBeatGymFlags] |= newBadges;
  if (progress.travel !== readTravel(image)) {
    image[AT.wWalkBikeSurfState] = TRAVELS.indexOf(progress.travel);
  }
  writeName(image, AT.wPlayerName, progress.playerName);
  writeName(image, AT.wRivalName, progress.rivalName);
  yield* creatures.writingParty(image, progress.party);
  yield* creatures.writingBox(image, AT.wBoxCount, progress.box);
  creatures.writeDayCare(image, progress.dayCare);
  writeItems(image, BAG, progress.bag);
  writeItems(image, PC, progress.pcItems);
  yield;
}

/** The bits of `wOptions`. */
const LETTER_TICKS = 0x07;
const NO_SHIFT = 0x40;
const NO_ANIMATIONS = 0x80;

export function readOptions(image: Uint8Array): Options {
  const bits = image[AT.wOptions];
  return {
    letterTicks: bits & LETTER_TICKS,
    battleShift: !(bits & NO_SHIFT),
    battleAnimations: !(bits & NO_ANIMATIONS),
  };
}

export function writeOptions(image: Uint8Array, options: Options): void {
  image[AT.wOptions] = image[AT.wOptions] & ~(LETTER_TICKS | NO_SHIFT | NO_ANIMATIONS) |
    options.letterTicks | (options.battleShift ? 0 : NO_SHIFT) |
    (options.battleAnimations ? 0 : NO_ANIMATIONS);
}
