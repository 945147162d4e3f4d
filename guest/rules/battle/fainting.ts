/** What follows when a fighter falls, up to victory or defeat. */

import { hasItem } from "../party/bag.ts";
import { anyStanding, earn } from "../party/player.ts";
import type { Step, TrainerOpponent } from "./battle.ts";
import type { BattleContext } from "./context.ts";
import type { Side } from "./events.ts";
import { divideExperience } from "./experience.ts";
import { noVolatiles } from "./fighter.ts";
import { feel } from "../party/feelings.ts";
import { sampleOf } from "../party/partner.ts";

/** The partner takes it badly to fall to a foe with this many more levels. */
const OUTMATCHED_LEVELS = 30;

/** `HandlePlayerMonFainted` and `HandleEnemyMonFainted`. The other side may have fallen too. */
export function fainted(context: BattleContext, side: Side): void {
  const { player, enemy, owner } = context.battle;
  if (side === "player") {
    removePlayer(context);
    const { battleData, active } = context;
    const sample = sampleOf(battleData, owner, active, "fainted");
    context.emit({ kind: "cry", species: player.species, ...sample && { sample } });
    context.say("PlayerMonFaintedText");
    const isOutmatched = enemy.level - player.level >= OUTMATCHED_LEVELS;
    feel(battleData, owner, isOutmatched ? "outmatched" : "faint", active);
    if (!anyStanding(owner.party)) return lose(context);
    if (enemy.hp > 0) return context.instead({ do: "replacePlayer" }, { do: "beginTurn" });
  }
  removeEnemy(context);
  if (side === "enemy" && player.hp === 0) removePlayer(context);
  if (!anyStanding(owner.party)) return lose(context);
  context.say("EnemyMonFaintedText");
  context.battle.result = 0;
  const steps: Step[] = [{ do: "share", withAll: false }];
  if (hasItem(owner.bag, context.battleData.find("item", "EXP_ALL"))) {
    divideExperience(context.battle, 2);
    steps.push({ do: "share", withAll: true });
  }
  context.instead(...steps, { do: "afterEnemyFainted" });
}

function removePlayer(context: BattleContext): void {
  const { battle } = context;
  const { player, enemy } = battle;
  battle.gainers &= ~(1 << player.slot);
  battle.result = 1;
  battle.lastSpecies = player.species;
  enemy.volatile.multiHit = false;
  enemy.bideDamage = player.status = 0;
  context.writeBack();
  context.leave(player, "faint");
}

function removeEnemy(context: BattleContext): void {
  const { player, enemy, enemyParty } = context.battle;
  context.writeBack();
  enemyParty[enemy.slot].hp = 0;
  player.volatile.multiHit = false;
  // GLITCH: only the high byte of what the player's Bide has stored is cleared.
  player.bideDamage &= 0xff;
  enemy.volatile = noVolatiles();
  context.leave(enemy, "faint");
  if (context.isWild) return context.emit({ kind: "music", name: "MUSIC_DEFEATED_WILD_MON" });
  context.emit({ kind: "sound", name: "SFX_FAINT_FALL", tempo: 0 });
  context.sound("SFX_FAINT_THUD");
}

export function afterEnemyFainted(context: BattleContext): void {
  const { battle } = context;
  const { player, opponent, enemyParty } = battle;
  if (player.hp > 0) battle.lastSpecies = player.species;
  if (opponent.kind === "wild") return context.end("won");
  if (!anyStanding(enemyParty)) return beatTrainer(context, opponent);
  context.instead({ do: "replaceEnemy" }, { do: "beginTurn" });
  if (player.hp === 0) context.next({ do: "replacePlayer" });
}

/** `DoUseNextMonDialogue`: from a wild creature, the player may run instead. */
export function replacePlayer(context: BattleContext): void {
  if (context.isWild) context.say("UseNextMonText");
  context.battle.request = { kind: context.isWild ? "useNext" : "next" };
}

/** `TrainerBattleVictory`. */
function beatTrainer(context: BattleContext, trainer: TrainerOpponent): void {
  const { enemyParty, owner } = context.battle;
  const { moneyPerLevel } = context.battleData.trainerClass(trainer.trainerClass);
  const prize = moneyPerLevel * enemyParty[enemyParty.length - 1].level;
  const { defeatedSong = "MUSIC_DEFEATED_TRAINER" } = context.battleData.traitsOf(
    trainer.trainerClass,
  );
  context.emit({ kind: "music", name: trainer.gym ? "MUSIC_DEFEATED_GYM_LEADER" : defeatedSong });
  context.say("TrainerDefeatedText");
  context.emit({ kind: "trainerReturns" });
  context.pause(40);
  context.emit({ kind: "lastWords" });
  context.say("MoneyForWinningText", { wAmountMoneyWon: prize });
  earn(owner, prize);
  context.end("won");
}

/** `HandlePlayerBlackOut`. */
export function lose(context: BattleContext): void {
  const { opponent } = context.battle;
  context.end("lost");
  if (opponent.kind === "trainer") {
    const { winText } = context.battleData.traitsOf(opponent.trainerClass);
    if (winText) {
      context.emit({ kind: "trainerReturns" });
      context.pause(40);
      context.say(winText);
    }
    if (opponent.friendly) return;
  }
  context.emit({ kind: "blackOut" });
  context.say("PlayerBlackedOutText2");
}
