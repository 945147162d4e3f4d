/** The round of a battle: choosing, who goes first, and what lingers (`MainInBattleLoop`). */

import { moveCount, PP_BITS } from "../party/moves.ts";
import { isHelpless, STATUS } from "../party/status.ts";
import type { Step } from "./battle.ts";
import type { BattleContext } from "./context.ts";
import { ANIMATIONS, type Side } from "./events.ts";
import { CANNOT_MOVE, type Fighter, loadMove } from "./fighter.ts";
import { takeTurn } from "./move.ts";
import { mustStruggle } from "./pp.ts";
import { chooseEnemyMove } from "./trainer/move-choice.ts";
import { trainerActs } from "./trainer/tactics.ts";

/** The cartridge can leave the player without a menu for ever. Here it returns after this long. */
export const MOST_LOCKED_TURNS = 100;

export function beginTurn(context: BattleContext): void {
  const { battle } = context;
  const { player, enemy } = battle;
  const { volatile } = player;
  context.writeBack();
  const fallen = [player, enemy].find(({ hp }) => hp === 0);
  if (fallen) return context.instead({ do: "fainted", side: fallen.side });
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
      picksMove: hasSay(context) && !mustStruggle(context.battleData, player),
    };
  }
}

/** GLITCH: one that has no say keeps its last choice, and uses that if it thaws before it moves. */
function hasSay({ battle: { player, enemy } }: BattleContext): boolean {
  return !keepsChoice(player) && !enemy.volatile.trapping;
}

function keepsChoice({ status, volatile }: Fighter): boolean {
  return isHelpless(status) || volatile.biding || volatile.trapping;
}

/** Rests the move menu's cursor on a slot. GLITCH: that alone selects the move, and loads it. */
export function hover({ battle, battleData }: BattleContext, slot: number): void {
  const { player } = battle;
  // The cursor opens where it was left, and loads nothing while it is on a disabled move.
  const loaded = slot === player.volatile.disabled?.slot ? player.selectedSlot : slot;
  battle.cursor = player.selectedSlot = slot;
  battle.cursorLimit = moveCount(player) + 1;
  if (loaded === player.volatile.disabled?.slot || player.moves[loaded] === 0) return;
  loadMove(battleData, player, player.selected = player.moves[loaded]);
}

/** FIGHT. Says whether the choice was accepted. */
export function chooseMove(context: BattleContext, slot: number): boolean {
  const { battle, battleData } = context;
  const { player } = battle;
  battle.runAttempts = battle.cursor = 0;
  battle.cursorLimit = 1;
  if (!hasSay(context)) return true;
  if (mustStruggle(battleData, player)) {
    player.selected = battleData.find("move", "STRUGGLE") ?? CANNOT_MOVE;
    context.say("NoMovesLeftText");
    context.pause(60);
    return true;
  }
  hover(context, slot);
  if (!battleData.hasMove(player.moves[slot])) context.say("MoveDisabledText");
  else if (!(player.pp[slot] & PP_BITS)) context.say("MoveNoPPText");
  else if (slot === player.volatile.disabled?.slot) context.say("MoveDisabledText");
  else return true;
  return false;
}

/** Plans the turn once the player has been through the menu. */
export function leaveMenu(context: BattleContext): void {
  const { player, enemy } = context.battle;
  if (!keepsChoice(player) && enemy.volatile.trapping) player.selected = CANNOT_MOVE;
  planTurn(context);
}

export function planTurn(context: BattleContext): void {
  chooseEnemyMove(context);
  const order: Side[] = playerGoesFirst(context) ? ["player", "enemy"] : ["enemy", "player"];
  const moves = order.flatMap((side): Step[] => [{ do: "act", side }, { do: "suffer", side }]);
  context.instead(...moves, { do: "endTurn" }, { do: "beginTurn" });
}

/** GLITCH: a player who has switched or used an item is placed by the move that they last chose. */
function playerGoesFirst(context: BattleContext): boolean {
  const { player, enemy } = context.battle;
  const priority = ({ selected }: Fighter) =>
    Number(selected === context.battleData.find("move", "QUICK_ATTACK")) -
    Number(selected === context.battleData.find("move", "COUNTER"));
  const lead = priority(player) - priority(enemy) || player.stats.speed - enemy.stats.speed;
  return lead === 0 ? context.chance(128) : lead > 0;
}

export function act(context: BattleContext, fighter: Fighter): void {
  if (fighter.side === "player" || !trainerActs(context)) takeTurn(context, fighter);
}

/** `HandlePoisonBurnLeechSeed`, which follows each fighter's own move. */
export function suffer(context: BattleContext, fighter: Fighter): void {
  if (fighter.status & (STATUS.burn | STATUS.poison)) {
    context.tell(fighter, fighter.status & STATUS.burn ? "HurtByBurnText" : "HurtByPoisonText");
    context.animate(fighter, ANIMATIONS.hurt);
    sap(context, fighter, !(fighter.status & STATUS.burn));
  }
  if (fighter.volatile.seeded) {
    const foe = context.foe(fighter);
    context.animate(foe, ANIMATIONS.sap);
    // GLITCH: the foe gains the whole amount, however little there was left to take.
    context.changeHp(foe, sap(context, fighter, false));
    context.tell(fighter, "HurtByLeechSeedText");
  }
  if (fighter.hp > 0) return;
  context.pause(20);
  context.instead({ do: "fainted", side: fighter.side });
}

/** GLITCH: Toxic's count multiplies a burn and Leech Seed too, and they add to it. */
function sap(context: BattleContext, fighter: Fighter, isPoison: boolean): number {
  const counts = isPoison || !context.battleData.mends("toxicCount");
  const times = fighter.volatile.badlyPoisoned && counts ? ++fighter.toxicTurns : 1;
  const amount = Math.max(1, fighter.stats.hp >> 4) * times;
  context.changeHp(fighter, -amount);
  return amount;
}

/** `CheckNumAttacksLeft`. */
export function endTurn({ battle }: BattleContext): void {
  for (const { attacksLeft, volatile } of [battle.player, battle.enemy]) {
    if (attacksLeft === 0) volatile.trapping = false;
  }
}
