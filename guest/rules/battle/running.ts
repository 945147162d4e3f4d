import type { BattleContext } from "./context.ts";

/** `TryRunningFromBattle`, in a wild battle, at `speed`. Says whether the player got away. */
export function tryRunning(context: BattleContext, speed: number): boolean {
  if (!context.isGhost && !outruns(context, speedInTower(context) ?? speed)) {
    context.say("CantEscapeText");
    return false;
  }
  getAway(context);
  return true;
}

export function getAway(context: BattleContext): void {
  context.battle.result = 2;
  context.sound("SFX_RUN");
  context.say("GotAwayText");
  context.end("ran");
}

/** GLITCH: looking for the Silph Scope leaves the two bytes after it in the bag to be read as Speed. */
function speedInTower(
  { battle: { opponent, owner: { bag } }, battleData }: BattleContext,
): number | undefined {
  if (opponent.kind !== "wild" || !opponent.haunted && !opponent.restless) return undefined;
  const stack = bag.findIndex(({ item }) => item === battleData.find("item", "SILPH_SCOPE"));
  return stack < 0 ? undefined : bag[stack].count << 8 | (bag[stack + 1]?.item ?? 0xff);
}

function outruns({ battle, rng }: BattleContext, speed: number): boolean {
  const earlierAttempts = battle.runAttempts++;
  const pursuit = battle.enemy.stats.speed >> 2 & 0xff;
  if (speed >= battle.enemy.stats.speed || pursuit === 0) return true;
  const odds = (speed * 32 / pursuit | 0) + 30 * earlierAttempts;
  return odds > 0xff || rng.byte() <= odds;
}
