import type { ModState } from "../../schema/records/mods.ts";
import { EVENT_BYTES, type NewGameRecord, STAGE_BYTES } from "../../schema/records/new-game.ts";
import { Flags } from "../base/flags.ts";
import type { Stack } from "./party/bag.ts";
import type { BoxedCreature } from "./party/creature.ts";
import { newPlayer, type Player } from "./party/player.ts";
import { newImage } from "./save/image.ts";

/** In the order of `wWalkBikeSurfState`. */
export const TRAVELS = ["walk", "bike", "surf"] as const;
export type Travel = typeof TRAVELS[number];

export const PC_STACKS = 50;
/** Maps with a lower id are towns, and have a bit in `visitedTowns`. */
export const TOWNS = 11;
/** The clock stops at 255 hours (`TrackPlayTime`). */
export const MOST_PLAY_TICKS = 255 * 60 * 60 * 60;

/** The bits of `statusFlags` that outlast a scene. */
export const STATUS_FLAGS = {
  gotOldRod: 3,
  gotGoodRod: 4,
  gotSuperRod: 5,
  gaveGuardsDrink: 6,
  gotLapras: 48,
  usedCenter: 50,
  gotStarter: 51,
  alwaysOnBike: 85,
  beatEliteFour: 96,
  startedEliteFour: 97,
} as const;

/** What a save holds besides the player's place, each part in the shape of the cartridge's RAM. */
export interface Progress extends Player {
  /** `wEventFlags`. */
  readonly events: Flags;
  /** `wToggleableObjectFlags`: a set bit hides its person. */
  readonly hiddenToggles: Flags;
  /** `wGameProgressFlags`: the script index of each map that has one. */
  readonly stages: Uint8Array;
  /** `wStatusFlags1` to `wElite4Flags`, by `STATUS_FLAGS`. */
  readonly statusFlags: Flags;
  /** Those that have been taken, by a hidden event's `flag`. */
  readonly hiddenItems: Flags;
  readonly hiddenCoins: Flags;
  /** By map id. */
  readonly visitedTowns: Flags;
  /** The two cans of a gym that hide a switch. */
  readonly trashCans: Uint8Array;
  /** `wLastMap`. */
  lastMap: number;
  /** `wLastBlackoutMap`: the outdoor map of the last healing. Its `flyTo` is the cell. */
  healingMap: number;
  /** Whether a dark cave has been lit, which is `wMapPalOffset` being 0 there. */
  caveLit: boolean;
  travel: Travel;
  playTicks: number;
  /** At most `PC_STACKS`. */
  pcItems: Stack[];
  coins: number;
  /** Species, or 0 before the choice. */
  playerStarter: number;
  rivalStarter: number;
  /** `wCompletedInGameTradeFlags`: a bit for each trade, from the lowest. */
  doneTrades: number;
  safariSteps: number;
  /** The fossil left at the lab, and the species that it will become. */
  fossilItem: number;
  fossilSpecies: number;
  dayCare: BoxedCreature | undefined;
  hallOfFameTeams: number;
  /** Only in a game with mods, whose flags then follow the cartridge's `events`. */
  readonly mods?: {
    readonly states: Readonly<Record<string, ModState>>;
    /** The last place that the plain game has too, and how the player was there. */
    readonly plainPlace: Record<"map" | "cellX" | "cellY" | "lastMap", number> & { travel: Travel };
  };
  /**
   * The save that this was read from, or a new one. It keeps every byte that is not modelled above:
   * the closed boxes (see `save/boxes.ts`) and the Hall of Fame among them.
   */
  readonly image: Uint8Array;
}

/** A copy that later play leaves as it is. Names are shared, since they are only ever replaced. */
export function copyProgress(progress: Progress): Progress {
  const flags = ({ bytes }: Flags) => new Flags(bytes.slice());
  const stacks = (list: Stack[]) => list.map((stack) => ({ ...stack }));
  return {
    ...progress,
    events: flags(progress.events),
    hiddenToggles: flags(progress.hiddenToggles),
    stages: progress.stages.slice(),
    statusFlags: flags(progress.statusFlags),
    hiddenItems: flags(progress.hiddenItems),
    hiddenCoins: flags(progress.hiddenCoins),
    visitedTowns: flags(progress.visitedTowns),
    trashCans: progress.trashCans.slice(),
    dexSeen: progress.dexSeen.slice(),
    dexOwned: progress.dexOwned.slice(),
    bag: stacks(progress.bag),
    pcItems: stacks(progress.pcItems),
    party: progress.party.map((one) => ({ ...copyCreature(one), stats: { ...one.stats } })),
    box: progress.box.map(copyCreature),
    dayCare: progress.dayCare && copyCreature(progress.dayCare),
    partner: { ...progress.partner },
    image: progress.image.slice(),
    ...progress.mods && { mods: JSON.parse(JSON.stringify(progress.mods)) },
  };
}

function copyCreature(creature: BoxedCreature): BoxedCreature {
  const { types, moves, pp, statExperience } = creature;
  return {
    ...creature,
    types: [types[0], types[1]],
    moves: moves.slice(),
    pp: pp.slice(),
    statExperience: { ...statExperience },
  };
}

export function newProgress(start: NewGameRecord): Progress {
  const flags = (bytes: number) => new Flags(new Uint8Array(bytes));
  return {
    events: flags(EVENT_BYTES),
    hiddenToggles: new Flags(start.hiddenToggles.slice()),
    stages: new Uint8Array(STAGE_BYTES),
    statusFlags: flags(13),
    hiddenItems: flags(14),
    hiddenCoins: flags(2),
    visitedTowns: flags(2),
    trashCans: new Uint8Array(3),
    lastMap: start.lastMap,
    healingMap: start.lastMap,
    caveLit: false,
    travel: "walk",
    playTicks: 0,
    pcItems: [],
    coins: 0,
    playerStarter: 0,
    rivalStarter: 0,
    doneTrades: 0,
    safariSteps: 0,
    fossilItem: 0,
    fossilSpecies: 0,
    dayCare: undefined,
    hallOfFameTeams: 0,
    image: newImage(start.printerSettings),
    ...newPlayer(start.playerName, start.rivalName),
  };
}
