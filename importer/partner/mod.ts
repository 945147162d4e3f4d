/** What Yellow's Pikachu does when it is spoken to. */

import type { EmotionStep, Partner } from "../../schema/gen/partner.ts";
import type { Picture } from "../../schema/gen/picture.ts";
import type { Sounds } from "../../schema/gen/sound.ts";
import { bubbleName } from "../graphics/sprites.ts";
import type { Cursor, Rom } from "../rom.ts";
import { Portraits, speech } from "./portraits.ts";

const EMOTIONS = 33;
const MOODS = 5;
const END = 0xff;

/** Of `StarterPikachuEmotionsJumptable`. */
const COMMANDS = { speak: 2, bubble: 3, move: 4, portrait: 5, other: 6, none: 8, attend: 9 };
/** The `other` commands before these only load tiles. Each is for the one map that has its emotion. */
const REJOINS = { pewter: 4, fanClub: 5, bill: 6 };

/** Of `PikachuMovementDatabase`. */
const MOVES = { start: 0x00, turn: 0x39, hop: 0x3c, wait: 0x3e, end: 0x3f };
const MOVE_PASS_TICKS = 2;

/** With the sheets of its portraits. */
export function importPartner(
  rom: Rom,
  sounds: Sounds,
): { partner: Partner | null; sheets: Record<string, Picture> } {
  if (rom.game !== "yellow") return { partner: null, sheets: {} };
  const portraits = new Portraits(rom, sounds);
  const table = rom.at("PikachuEmotionTable");
  const emotions = table.times(EMOTIONS, () => {
    const script = table.pointer();
    return script.until(END, () => readCommand(script, portraits)).flat();
  });
  const moods = rowsUpTo255(rom.at("PikachuMoodLookupTable"), 2);
  const rows = rowsUpTo255(rom.at("PikaPicAnimationScriptPointerLookupTable"), 1 + MOODS);
  const partner = {
    emotions,
    moodLimits: moods.map(([limit]) => limit),
    happinessLimits: rows.map(([limit]) => limit),
    usual: rows.map((row) => moods.map(([, column]) => row[column])),
  };
  return { partner, sheets: portraits.sheets };
}

function rowsUpTo255(table: Cursor, width: number): number[][] {
  return [...table.rows(width), table.skip(-1).bytes(width)];
}

/** `DoStarterPikachuEmotions`. */
function readCommand(script: Cursor, portraits: Portraits): EmotionStep[] {
  const command = script.byte();
  switch (command) {
    case COMMANDS.speak:
      return speech(script.byte());
    case COMMANDS.bubble:
      return [{ kind: "bubble", sprite: bubbleName(script.byte()) }];
    case COMMANDS.move: {
      const moves = script.pointer();
      return moves.until(MOVES.end, () => readMove(moves)).flat();
    }
    case COMMANDS.portrait:
      return portraits.play(script.byte());
    case COMMANDS.other: {
      const which = script.byte();
      if (which === REJOINS.bill) return [{ kind: "rejoin" }];
      return which >= REJOINS.pewter ? [{ kind: "rejoin" }, { kind: "attend" }] : [];
    }
    case COMMANDS.attend:
      return [{ kind: "attend" }];
    case COMMANDS.none:
      return [];
  }
  throw new Error(`An emotion has the unknown command ${command}.`);
}

function readMove(moves: Cursor): EmotionStep[] {
  const move = moves.byte();
  if (move === MOVES.start) return [{ kind: "wait", ticks: MOVE_PASS_TICKS }];
  const passes = (moves.byte() & 0x1f) + 1;
  const ticks = passes * MOVE_PASS_TICKS;
  if (move === MOVES.wait) return [{ kind: "wait", ticks }];
  if (move === MOVES.hop) return [{ kind: "hop", pixels: (moves.byte() & 0x0f) + 1, ticks }];
  if (move !== MOVES.turn) throw new Error(`An emotion has the unknown move ${move}.`);
  return Array.from({ length: passes }, () => ({ kind: "turn", ticks: MOVE_PASS_TICKS }));
}
