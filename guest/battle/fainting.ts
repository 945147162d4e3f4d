/** What follows when a fighter falls, up to victory or defeat. */

import { hasItem } from "../party/bag.ts";
import { anyStanding, earn } from "../party/player.ts";
import type { Step, TrainerOpponent } from "./battle.ts";
import type { Bout } from "./bout.ts";
import type { Side } from "./events.ts";
import { divideSpoils } from "./experience.ts";
import { noVolatiles } from "./fighter.ts";

/** `HandlePlayerMonFainted` and `HandleEnemyMonFainted`. The other side may have fallen too. */
export function fainted(bout: Bout, side: Side): void {
  const { player, enemy, owner } = bout.battle;
  if (side === "player") {
    removePlayer(bout);
    bout.emit({ kind: "cry", species: player.species });
    bout.say("PlayerMonFaintedText");
    if (!anyStanding(owner.party)) return lose(bout);
    if (enemy.hp > 0) return bout.instead({ do: "replacePlayer" }, { do: "beginTurn" });
  }
  removeEnemy(bout);
  if (side === "enemy" && player.hp === 0) removePlayer(bout);
  if (!anyStanding(owner.party)) return lose(bout);
  bout.say("EnemyMonFaintedText");
  bout.battle.result = 0;
  const steps: Step[] = [{ do: "share", withAll: false }];
  if (hasItem(owner.bag, bout.almanac.find("item", "EXP_ALL"))) {
    divideSpoils(bout.battle, 2);
    steps.push({ do: "share", withAll: true });
  }
  bout.instead(...steps, { do: "afterEnemyFainted" });
}

function removePlayer(bout: Bout): void {
  const { battle } = bout;
  const { player, enemy } = battle;
  battle.gainers &= ~(1 << player.slot);
  battle.result = 1;
  battle.lastSpecies = player.species;
  enemy.volatile.multiHit = false;
  enemy.bideDamage = player.status = 0;
  bout.writeBack();
  bout.leave(player, "faint");
}

function removeEnemy(bout: Bout): void {
  const { player, enemy, enemyParty } = bout.battle;
  bout.writeBack();
  enemyParty[enemy.slot].hp = 0;
  player.volatile.multiHit = false;
  // GLITCH: only the high byte of what the player's Bide has stored is cleared.
  player.bideDamage &= 0xff;
  enemy.volatile = noVolatiles();
  bout.leave(enemy, "faint");
  if (bout.isWild) return bout.emit({ kind: "music", name: "MUSIC_DEFEATED_WILD_MON" });
  bout.sound("SFX_FAINT_FALL");
  bout.sound("SFX_FAINT_THUD");
}

export function afterEnemyFainted(bout: Bout): void {
  const { battle } = bout;
  const { player, opponent, enemyParty } = battle;
  if (player.hp > 0) battle.lastSpecies = player.species;
  if (opponent.kind === "wild") return bout.end("won");
  if (!anyStanding(enemyParty)) return beatTrainer(bout, opponent);
  bout.instead({ do: "replaceEnemy" }, { do: "beginTurn" });
  if (player.hp === 0) bout.next({ do: "replacePlayer" });
}

/** `DoUseNextMonDialogue`: from a wild creature, the player may run instead. */
export function replacePlayer(bout: Bout): void {
  if (bout.isWild) bout.say("UseNextMonText");
  bout.battle.request = { kind: bout.isWild ? "useNext" : "next" };
}

/** `TrainerBattleVictory`. */
function beatTrainer(bout: Bout, trainer: TrainerOpponent): void {
  const { enemyParty, owner } = bout.battle;
  const { name, moneyPerLevel } = bout.almanac.trainerClass(trainer.trainerClass);
  const prize = moneyPerLevel * enemyParty[enemyParty.length - 1].level;
  const isGreat = trainer.gym || name === "RIVAL3";
  bout.emit({
    kind: "music",
    name: isGreat ? "MUSIC_DEFEATED_GYM_LEADER" : "MUSIC_DEFEATED_TRAINER",
  });
  bout.say("TrainerDefeatedText");
  bout.emit({ kind: "trainerReturns" });
  bout.pause(40);
  bout.emit({ kind: "lastWords" });
  bout.say("MoneyForWinningText", { wAmountMoneyWon: prize });
  earn(owner, prize);
  bout.end("won");
}

/** `HandlePlayerBlackOut`. */
export function lose(bout: Bout): void {
  const { opponent } = bout.battle;
  bout.end("lost");
  if (opponent.kind === "trainer") {
    if (opponent.trainerClass === bout.almanac.find("trainer", "RIVAL1")) {
      bout.emit({ kind: "trainerReturns" });
      bout.pause(40);
      bout.say("Rival1WinText");
    }
    if (opponent.friendly) return;
  }
  bout.emit({ kind: "blackOut" });
  bout.say("PlayerBlackedOutText2");
}
