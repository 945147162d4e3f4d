/** `GainExperience`: sharing out what the enemy was worth. */

import { hasItem } from "../party/bag.ts";
import type { Creature } from "../party/creature.ts";
import { addExperience, refreshStats } from "../party/growth.ts";
import { HIGHEST_STAT, statsFrom } from "../party/stats.ts";
import { levelOf } from "../party/experience-curve.ts";
import type { Battle, Step } from "./battle.ts";
import type { BattleContext } from "./context.ts";
import { learnLevelMove } from "./learning.ts";
import { atStage, boostByBadges, STAGED_STATS, weakenByStatus } from "./modifiers.ts";
import { scaledExperience } from "./scaled-experience.ts";
import { feel } from "../party/feelings.ts";

export function divideExperience(battle: Battle, ways: number): void {
  const { effort, experience } = battle.spoils;
  battle.spoils = {
    effort: statsFrom((stat) => effort[stat] / ways | 0),
    experience: experience / ways | 0,
  };
}

/**
 * Shares among those who fought or, for Exp. All, among the whole party.
 * GLITCH: Exp. All divides the share of one who fought, and the shares of the fainted are lost.
 */
export function share(context: BattleContext, withAll: boolean): void {
  const { battle } = context;
  const { party } = battle.owner;
  const slots = party.map((_, slot) => slot).filter((slot) =>
    withAll || battle.gainers >> slot & 1
  );
  divideExperience(battle, Math.max(1, slots.length));
  const canGain = ({ hp, species }: Creature) => hp > 0 && context.battleData.hasSpecies(species);
  // A mod may give something to those who did not fight.
  const asked = context.battleData.rules.experience ? [...party.keys()] : slots;
  const gains = asked.filter((slot) => canGain(party[slot])).map((slot): Step => ({
    do: "gain",
    slot,
    withAll,
  }));
  context.next(...gains, { do: "endSharing" });
}

export function endSharing({ battle }: BattleContext): void {
  battle.gainers = battle.veterans = 1 << battle.player.slot;
}

function pointsFor(
  { battle, battleData, isWild }: BattleContext,
  creature: Creature,
  isTraded: boolean,
  withAll: boolean,
): number {
  const { owner: { party, bag }, gainers, spoils, enemy } = battle;
  if (battleData.hasPatch("scaledExperience")) {
    const sharers = party.filter((_, slot) => withAll || gainers >> slot & 1).length;
    return scaledExperience({
      worth: battleData.species(enemy.species).scaledExperience,
      foeLevel: enemy.level,
      ownLevel: creature.level,
      isTrainers: !isWild,
      isTraded,
      ways: Math.max(1, sharers) * (hasItem(bag, battleData.find("item", "EXP_ALL")) ? 2 : 1),
    });
  }
  let points = spoils.experience * enemy.level / 7 | 0;
  if (isTraded) points += points >> 1;
  return isWild ? points : points + (points >> 1);
}

export function gain(context: BattleContext, slot: number, withAll: boolean): void {
  const { battle, battleData } = context;
  const { owner, spoils } = battle;
  const creature = owner.party[slot];
  const traded = creature.trainerId !== owner.playerId;
  let points = pointsFor(context, creature, traded, withAll);
  if (battleData.rules.experience) {
    const { name: species } = battleData.species(creature.species);
    const usual = withAll || battle.gainers >> slot & 1 ? points : 0;
    points = battleData.rules.experience({ species, level: creature.level, share: points }, usual);
    if (points === 0) return;
  }
  addExperience(battleData, creature, points, spoils.effort);
  battle.lastSpecies = creature.species;
  context.showChanges();
  const amount = withAll
    ? ["WithExpAllText", "ExpPointsText"]
    : [traded ? "BoostedText" : "ExpPointsText"];
  context.say(["GainedText", ...amount], {
    wNameBuffer: creature.nickname,
    wExpAmountGained: points,
  });

  const level = levelOf(battleData, creature);
  if (level === creature.level) return;
  const before = creature.stats;
  creature.level = level;
  refreshStats(battleData, creature);
  if (slot === battle.player.slot) growFighter(context);
  feel(battleData, owner, "level", creature);
  context.say("GrewLevelText", { wNameBuffer: creature.nickname, wCurEnemyLevel: level });
  context.emit({ kind: "levelUp", slot, level, before, stats: { ...creature.stats } });
  battle.grown |= 1 << slot;
  learnLevelMove(context, slot);
}

/** Works the fighter's stats out afresh, which sheds any boosts and penalties that had piled up. */
function growFighter(context: BattleContext): void {
  const { player, owner } = context.battle;
  const { level, hp, stats } = context.active;
  Object.assign(player, { level, hp, stats: { ...stats } });
  if (!player.volatile.transformed) player.unmodified = { ...stats };
  for (const stat of STAGED_STATS) {
    player.stats[stat] = Math.min(
      HIGHEST_STAT,
      atStage(player.unmodified[stat], player.stages[stat]),
    );
  }
  weakenByStatus(player);
  boostByBadges(player, owner.badges);
  context.showChanges();
}
