import type { Bout } from "./bout.ts";

/** `TryRunningFromBattle`, in a wild battle, at `speed`. Says whether the player got away. */
export function tryRunning(bout: Bout, speed: number): boolean {
  if (!bout.isGhost && !outruns(bout, speed)) {
    bout.say("CantEscapeText");
    return false;
  }
  getAway(bout);
  return true;
}

export function getAway(bout: Bout): void {
  bout.battle.result = 2;
  bout.sound("SFX_RUN");
  bout.say("GotAwayText");
  bout.end("ran");
}

function outruns({ battle, rng }: Bout, speed: number): boolean {
  const earlierAttempts = battle.runAttempts++;
  const pursuit = battle.enemy.stats.speed >> 2 & 0xff;
  if (speed >= battle.enemy.stats.speed || pursuit === 0) return true;
  const odds = (speed * 32 / pursuit | 0) + 30 * earlierAttempts;
  return odds > 0xff || rng.byte() <= odds;
}
