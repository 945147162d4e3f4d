/** The round of a battle: choosing, who goes first, and what lingers (`MainInBattleLoop`). */

import { moveCount, PP_BITS } from "../party/moves.ts";
import { isHelpless, STATUS } from "../party/status.ts";
import type { Step } from "./battle.ts";
import type { Bout } from "./bout.ts";
import { ANIMATIONS, type Side } from "./events.ts";
import { CANNOT_MOVE, type Fighter, loadMove } from "./fighter.ts";
import { takeTurn } from "./move.ts";
import { mustStruggle } from "./pp.ts";
import { chooseEnemyMove } from "./trainer/move-choice.ts";
import { trainerActs } from "./trainer/tactics.ts";

/** The cartridge can leave the player without a menu for ever. Here it returns after this long. */
export const MOST_LOCKED_TURNS = 100;

export function beginTurn(bout: Bout): void {
  const { battle } = bout;
  const { player, enemy } = battle;
  const { volatile } = player;
  bout.writeBack();
  const fallen = [player, enemy].find(({ hp }) => hp === 0);
  if (fallen) return bout.instead({ do: "fainted", side: fallen.side });
  battle.turnSpent = false;
  if (battle.lockedTurns === MOST_LOCKED_TURNS) {
    volatile.recharging =
      volatile.raging =
      volatile.thrashing =
      volatile.charging =
        false;
  }
  // GLITCH: while the player recharges or rages, a flinch is carried into the next turn.
  if (!volatile.recharging && !volatile.raging) volatile.flinched = enemy.volatile.flinched = false;
  if (volatile.recharging || volatile.raging || volatile.thrashing || volatile.charging) {
    battle.lockedTurns++;
    battle.request = { kind: "locked" };
  } else {
    battle.lockedTurns = 0;
    battle.request = {
      kind: "action",
      picksMove: hasSay(bout) && !mustStruggle(bout.almanac, player),
    };
  }
}

/** GLITCH: one that has no say keeps its last choice, and uses that if it thaws before it moves. */
function hasSay({ battle: { player, enemy } }: Bout): boolean {
  return !keepsChoice(player) && !enemy.volatile.trapping;
}

function keepsChoice({ status, volatile }: Fighter): boolean {
  return isHelpless(status) || volatile.biding || volatile.trapping;
}

/** Rests the move menu's cursor on a slot. GLITCH: that alone selects the move, and loads it. */
export function hover({ battle, almanac }: Bout, slot: number): void {
  const { player } = battle;
  // The cursor opens where it was left, and loads nothing while it is on a disabled move.
  const loaded = slot === player.volatile.disabled?.slot ? player.selectedSlot : slot;
  battle.cursor = player.selectedSlot = slot;
  battle.cursorLimit = moveCount(player) + 1;
  if (loaded === player.volatile.disabled?.slot || player.moves[loaded] === 0) return;
  loadMove(almanac, player, player.selected = player.moves[loaded]);
}

/** FIGHT. Says whether the choice was accepted. */
export function chooseMove(bout: Bout, slot: number): boolean {
  const { battle, almanac } = bout;
  const { player } = battle;
  battle.runAttempts = battle.cursor = 0;
  battle.cursorLimit = 1;
  if (!hasSay(bout)) return true;
  if (mustStruggle(almanac, player)) {
    player.selected = almanac.find("move", "STRUGGLE") ?? CANNOT_MOVE;
    bout.say("NoMovesLeftText");
    bout.pause(60);
    return true;
  }
  hover(bout, slot);
  if (!almanac.hasMove(player.moves[slot])) bout.say("MoveDisabledText");
  else if (!(player.pp[slot] & PP_BITS)) bout.say("MoveNoPPText");
  else if (slot === player.volatile.disabled?.slot) bout.say("MoveDisabledText");
  else return true;
  return false;
}

/** Plans the turn once the player has been through the menu. */
export function leaveMenu(bout: Bout): void {
  const { player, enemy } = bout.battle;
  if (!keepsChoice(player) && enemy.volatile.trapping) player.selected = CANNOT_MOVE;
  planTurn(bout);
}

export function planTurn(bout: Bout): void {
  chooseEnemyMove(bout);
  const order: Side[] = playerGoesFirst(bout) ? ["player", "enemy"] : ["enemy", "player"];
  const moves = order.flatMap((side): Step[] => [{ do: "act", side }, { do: "suffer", side }]);
  bout.instead(...moves, { do: "endTurn" }, { do: "beginTurn" });
}

/** GLITCH: a player who has switched or used an item is placed by the move that they last chose. */
function playerGoesFirst(bout: Bout): boolean {
  const { player, enemy } = bout.battle;
  const priority = ({ selected }: Fighter) =>
    Number(selected === bout.almanac.find("move", "QUICK_ATTACK")) -
    Number(selected === bout.almanac.find("move", "COUNTER"));
  const lead = priority(player) - priority(enemy) || player.stats.speed - enemy.stats.speed;
  return lead === 0 ? bout.chance(128) : lead > 0;
}

export function act(bout: Bout, fighter: Fighter): void {
  if (fighter.side === "player" || !trainerActs(bout)) takeTurn(bout, fighter);
}

/** `HandlePoisonBurnLeechSeed`, which follows each fighter's own move. */
export function suffer(bout: Bout, fighter: Fighter): void {
  if (fighter.status & (STATUS.burn | STATUS.poison)) {
    bout.tell(fighter, fighter.status & STATUS.burn ? "HurtByBurnText" : "HurtByPoisonText");
    bout.animate(fighter, ANIMATIONS.hurt);
    sap(bout, fighter);
  }
  if (fighter.volatile.seeded) {
    const foe = bout.foe(fighter);
    bout.animate(foe, ANIMATIONS.sap);
    // GLITCH: the foe gains the whole amount, however little there was left to take.
    bout.changeHp(foe, sap(bout, fighter));
    bout.tell(fighter, "HurtByLeechSeedText");
  }
  if (fighter.hp > 0) return;
  bout.pause(20);
  bout.instead({ do: "fainted", side: fighter.side });
}

/** GLITCH: Toxic's count multiplies a burn and Leech Seed too, and they add to it. */
function sap(bout: Bout, fighter: Fighter): number {
  const times = fighter.volatile.badlyPoisoned ? ++fighter.toxicTurns : 1;
  const amount = Math.max(1, fighter.stats.hp >> 4) * times;
  bout.changeHp(fighter, -amount);
  return amount;
}

/** `CheckNumAttacksLeft`. */
export function endTurn({ battle }: Bout): void {
  for (const { attacksLeft, volatile } of [battle.player, battle.enemy]) {
    if (attacksLeft === 0) volatile.trapping = false;
  }
}
