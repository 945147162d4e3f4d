import { EVENT_BYTES, type NewGameRecord, STAGE_BYTES } from "../schema/records/new-game.ts";
import { Flags } from "./flags.ts";
import { newPlayer, type Player } from "./party/player.ts";

/** What a save holds besides the player's place, each part in the shape of the cartridge's RAM. */
export interface Progress extends Player {
  /** `wEventFlags`. */
  readonly events: Flags;
  /** `wToggleableObjectFlags`: a set bit hides its person. */
  readonly hiddenToggles: Flags;
  /** `wGameProgressFlags`: the script index of each map that has one. */
  readonly stages: Uint8Array;
  /** `wLastMap`. */
  lastMap: number;
  /** Whether a dark cave has been lit, which is `wMapPalOffset` being 0 there. */
  caveLit: boolean;
  /** `wPlayerStarter` and `wRivalStarter`: a species, or 0 until it is chosen. */
  playerStarter: number;
  rivalStarter: number;
  /** `wCompletedInGameTradeFlags`. */
  doneTrades: number;
}

export function newProgress(start: NewGameRecord): Progress {
  return {
    events: new Flags(new Uint8Array(EVENT_BYTES)),
    hiddenToggles: new Flags(start.hiddenToggles.slice()),
    stages: new Uint8Array(STAGE_BYTES),
    lastMap: start.lastMap,
    caveLit: false,
    playerStarter: 0,
    rivalStarter: 0,
    doneTrades: 0,
    ...newPlayer(start.playerName, start.rivalName),
  };
}
