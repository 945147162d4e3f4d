/**
 * What a game says of itself, from the guest's state and from the cartridge's RAM. The cartridge is
 * read by its own labels, so this shares no offset with the code that it checks.
 */

import { Flags } from "../../../guest/base/flags.ts";
import type { Stack } from "../../../guest/rules/party/bag.ts";
import type { BoxedCreature } from "../../../guest/rules/party/creature.ts";
import { statsFrom } from "../../../guest/rules/party/stats.ts";
import { STATUS_FLAGS, TRAVELS } from "../../../guest/rules/progress.ts";
import { boxNumber } from "../../../guest/rules/save/mod.ts";
import { STRING_END } from "../../../schema/charmap.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import type { Game } from "../../support/test-game.ts";

export type Facts = ReturnType<typeof guestFacts>;

const NAME_BYTES = 11;
const STAT_LABELS = {
  hp: "HP",
  attack: "Attack",
  defense: "Defense",
  speed: "Speed",
  special: "Special",
};
const STATUS_BITS = {
  gotOldRod: ["wStatusFlags1", 3],
  gotGoodRod: ["wStatusFlags1", 4],
  gotSuperRod: ["wStatusFlags1", 5],
  gaveGuardsDrink: ["wStatusFlags1", 6],
  gotLapras: ["wStatusFlags4", 0],
  usedCenter: ["wStatusFlags4", 2],
  alwaysOnBike: ["wStatusFlags6", 5],
  startedEliteFour: ["wElite4Flags", 1],
} as const;
const STATUS_NAMES = Object.keys(STATUS_BITS) as (keyof typeof STATUS_BITS)[];

/** The numbers of the set bits, which make a difference easy to read. */
function setBits(bytes: Uint8Array): number[] {
  const flags = new Flags(bytes);
  return Array.from({ length: bytes.length * 8 }, (_, bit) => bit).filter((bit) => flags.has(bit));
}

export function guestFacts({ progress, settings, world: { area, player } }: Game) {
  const { playerName, rivalName, playerId, box, dayCare, bag, pcItems } = progress;
  const party = progress.party.map(({ boxLevel: _, ...creature }) => creature);
  const { money, coins, badges, lastMap, healingMap, travel, playerStarter } = progress;
  const { rivalStarter, doneTrades, fossilItem, fossilSpecies, hallOfFameTeams } = progress;
  const { safariSteps, safariBalls, trashCans } = progress;
  return structuredClone({
    place: [area.map.id, player.cellX, player.cellY],
    ...{ playerName, rivalName, playerId, party, box, dayCare, bag, pcItems, money, coins, badges },
    ...{ lastMap, healingMap, travel, playerStarter, rivalStarter, doneTrades, trashCans },
    ...{ fossilItem, fossilSpecies, hallOfFameTeams, safariSteps, safariBalls },
    boxNumber: boxNumber(progress),
    dark: area.dark && !progress.caveLit,
    playSeconds: Math.floor(progress.playTicks / 60),
    options: [settings.letterTicks, settings.battleShift, settings.battleAnimations],
    seen: setBits(progress.dexSeen),
    owned: setBits(progress.dexOwned),
    events: setBits(progress.events.bytes),
    toggles: setBits(progress.hiddenToggles.bytes),
    hiddenItems: setBits(progress.hiddenItems.bytes),
    hiddenCoins: setBits(progress.hiddenCoins.bytes),
    towns: setBits(progress.visitedTowns.bytes),
    stages: [...progress.stages],
    status: STATUS_NAMES.filter((name) => progress.statusFlags.has(STATUS_FLAGS[name])),
  });
}

export function cartridgeFacts(cartridge: Cartridge): Facts {
  const byte = (label: string, offset = 0) => cartridge.read(label, offset);
  const bytes = (label: string, length: number, offset = 0) =>
    cartridge.readBytes(label, length, offset);
  const number = (label: string, length: number, offset = 0) =>
    bytes(label, length, offset).reduce((sum, next) => sum * 256 + next, 0);
  const decimal = (label: string, length: number) => +number(label, length).toString(16);
  const distance = (from: string, to: string) =>
    cartridge.place(to).address - cartridge.place(from).address;
  const between = (from: string, to: string) => bytes(from, distance(from, to));
  const list = <T>(label: string, entry: (index: number) => T) =>
    Array.from({ length: byte(label) }, (_, index) => entry(index));
  const stacks = (label: string): Stack[] =>
    list(label, (i) => ({ item: byte(label, 1 + 2 * i), count: byte(label, 2 + 2 * i) }));

  function name(label: string, index = 0): Uint8Array {
    const all = bytes(label, NAME_BYTES, index * NAME_BYTES);
    return all.slice(0, all.indexOf(STRING_END));
  }

  /** The creature `offset` bytes after the one whose labels start with `first`. */
  function creature(first: string, offset: number, names: Uint8Array[]): BoxedCreature {
    const field = (label: string, length = 1) => number(first + label, length, offset);
    return {
      species: field("Species"),
      level: field("BoxLevel"),
      hp: field("HP", 2),
      status: field("Status"),
      types: [field("Type1"), field("Type2")],
      catchRate: field("CatchRate"),
      moves: [...bytes(`${first}Moves`, 4, offset)],
      pp: [...bytes(`${first}PP`, 4, offset)],
      trainerId: field("OTID", 2),
      experience: field("Exp", 3),
      statExperience: statsFrom((stat) => field(`${STAT_LABELS[stat]}Exp`, 2)),
      dvs: field("DVs", 2),
      trainerName: names[0],
      nickname: names[1],
    };
  }

  const options = byte("wOptions");
  return {
    place: [byte("wCurMap"), byte("wXCoord"), byte("wYCoord")],
    playerName: name("wPlayerName"),
    rivalName: name("wRivalName"),
    playerId: number("wPlayerID", 2),
    party: list("wPartyCount", (i) => {
      const offset = i * distance("wPartyMon1", "wPartyMon2");
      const label = (stat: keyof typeof STAT_LABELS) => stat === "hp" ? "MaxHP" : STAT_LABELS[stat];
      return {
        ...creature("wPartyMon1", offset, [name("wPartyMonOT", i), name("wPartyMonNicks", i)]),
        level: byte("wPartyMon1Level", offset),
        stats: statsFrom((stat) => number(`wPartyMon1${label(stat)}`, 2, offset)),
      };
    }),
    box: list("wBoxCount", (i) => {
      const names = [name("wBoxMonOT", i), name("wBoxMonNicks", i)];
      return creature("wBoxMon1", i * distance("wBoxMon1", "wBoxMon2"), names);
    }),
    dayCare: byte("wDayCareInUse")
      ? creature("wDayCareMon", 0, [name("wDayCareMonOT"), name("wDayCareMonName")])
      : undefined,
    bag: stacks("wNumBagItems"),
    pcItems: stacks("wNumBoxItems"),
    money: decimal("wPlayerMoney", 3),
    coins: decimal("wPlayerCoins", 2),
    badges: byte("wObtainedBadges"),
    lastMap: byte("wLastMap"),
    healingMap: byte("wLastBlackoutMap"),
    travel: TRAVELS[byte("wWalkBikeSurfState")],
    playerStarter: byte("wPlayerStarter"),
    rivalStarter: byte("wRivalStarter"),
    doneTrades: byte("wCompletedInGameTradeFlags") | byte("wCompletedInGameTradeFlags", 1) << 8,
    trashCans: Uint8Array.of(
      byte("wFirstLockTrashCanIndex"),
      ...bytes("wSecondLockTrashCanIndex", 2),
    ),
    fossilItem: byte("wFossilItem"),
    fossilSpecies: byte("wFossilMon"),
    hallOfFameTeams: byte("wNumHoFTeams"),
    safariSteps: number("wSafariSteps", 2),
    safariBalls: byte("wNumSafariBalls"),
    boxNumber: byte("wCurrentBoxNum") & 0x7f,
    dark: byte("wMapPalOffset") !== 0,
    playSeconds: (byte("wPlayTimeHours") * 60 + byte("wPlayTimeMinutes")) * 60 +
      byte("wPlayTimeSeconds"),
    options: [options & 7, !(options & 0x40), !(options & 0x80)],
    seen: setBits(between("wPokedexSeen", "wPokedexSeenEnd")),
    owned: setBits(between("wPokedexOwned", "wPokedexOwnedEnd")),
    events: setBits(between("wEventFlags", "wGrassRate")),
    toggles: setBits(between("wToggleableObjectFlags", "wToggleableObjectFlagsEnd")),
    hiddenItems: setBits(between("wObtainedHiddenItemsFlags", "wObtainedHiddenCoinsFlags")),
    hiddenCoins: setBits(between("wObtainedHiddenCoinsFlags", "wWalkBikeSurfState")),
    towns: setBits(between("wTownVisitedFlag", "wSafariSteps")),
    stages: [...between("wGameProgressFlags", "wGameProgressFlagsEnd")],
    status: STATUS_NAMES.filter((name) => byte(STATUS_BITS[name][0]) >> STATUS_BITS[name][1] & 1),
  };
}
