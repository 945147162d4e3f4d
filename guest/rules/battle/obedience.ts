/** `CheckForDisobedience`: a creature from another trainer may not do as it is told. */

import { PP_BITS } from "../party/moves.ts";
import { BADGES } from "../party/player.ts";
import { STATUS } from "../party/status.ts";
import type { BattleContext } from "./context.ts";
import { hurtItself } from "./damage.ts";
import { type Fighter, loadMove } from "./fighter.ts";

const EXCUSES = ["LoafingAroundText", "WontObeyText", "TurnedAwayText", "IgnoredOrdersText"];

const swapNybbles = (roll: number) => (roll << 4 | roll >> 4) & 0xff;

export function highestObedientLevel(badges: number): number {
  if (badges & BADGES.earth) return 101;
  if (badges & BADGES.marsh) return 70;
  if (badges & BADGES.rainbow) return 50;
  return badges & BADGES.cascade ? 30 : 10;
}

/** `improvises` has loaded another move in place of the one chosen. */
export function testObedience(
  context: BattleContext,
  user: Fighter,
): "obeys" | "improvises" | "refuses" {
  const { owner } = context.battle;
  const limit = highestObedientLevel(owner.badges);
  if (context.active.trainerId === owner.playerId || user.level <= limit) return "obeys";
  const inRange = (value: number) => value < Math.min(255, limit + user.level);
  if (context.rollUntil(inRange, swapNybbles) < limit) return "obeys";
  if (context.rollUntil(inRange) < limit) {
    if (improvise(context, user)) return "improvises";
    idle(context);
  } else refuse(context, user, user.level - limit);
  return "refuses";
}

function refuse(context: BattleContext, user: Fighter, levelsOver: number): void {
  const mood = swapNybbles(context.rng.byte());
  if (mood < levelsOver) {
    // GLITCH: the nap takes the place of any other status.
    user.status = context.rollUntil((turns) => turns > 0, (roll) => roll >> 3 & STATUS.sleep);
    context.say("BeganToNapText");
  } else if (mood < levelsOver * 2) {
    context.say("WontObeyText");
    hurtItself(context, user);
  } else idle(context);
}

function idle(context: BattleContext): void {
  context.say(EXCUSES[context.rng.byte() & 3]);
}

/** GLITCH: the move that was chosen pays the PP. */
function improvise(context: BattleContext, user: Fighter): boolean {
  const { battle, battleData } = context;
  const { moves, pp } = user;
  if (moves[1] === 0 || user.volatile.disabled) return false;
  if (user.selected === battleData.find("move", "STRUGGLE")) return false;
  if (pp.every((points, slot) => slot === battle.cursor || !(points & PP_BITS))) return false;
  const usable = (slot: number) =>
    slot < battle.cursorLimit && slot !== battle.cursor && pp[slot] !== 0 && moves[slot] !== 0;
  // With none to be had, the cartridge rolls for ever.
  if (!moves.some((_, slot) => usable(slot))) return false;
  battle.cursor = context.rollUntil(usable, (roll) => roll & 3);
  loadMove(battleData, user, user.selected = moves[battle.cursor]);
  return true;
}
