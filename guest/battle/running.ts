import type { Bout } from "./bout.ts";

/** `TryRunningFromBattle`, in a wild battle, at `speed`. Says whether the player got away. */
export function tryRunning(bout: Bout, speed: number): boolean {
  if (!bout.isGhost && !outruns(bout, speedInTower(bout) ?? speed)) {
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

/** GLITCH: looking for the Silph Scope leaves the two bytes after it in the bag to be read as Speed. */
function speedInTower({ battle: { opponent, owner: { bag } }, almanac }: Bout): number | undefined {
  if (opponent.kind !== "wild" || !opponent.haunted && !opponent.restless) return undefined;
  const stack = bag.findIndex(({ item }) => item === almanac.find("item", "SILPH_SCOPE"));
  return stack < 0 ? undefined : bag[stack].count << 8 | (bag[stack + 1]?.item ?? 0xff);
}

function outruns({ battle, rng }: Bout, speed: number): boolean {
  const earlierAttempts = battle.runAttempts++;
  const pursuit = battle.enemy.stats.speed >> 2 & 0xff;
  if (speed >= battle.enemy.stats.speed || pursuit === 0) return true;
  const odds = (speed * 32 / pursuit | 0) + 30 * earlierAttempts;
  return odds > 0xff || rng.byte() <= odds;
}
