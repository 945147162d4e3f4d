/** What each choice does to the request that it answers. */

import { moveCount } from "../party/moves.ts";
import { goOnLearning } from "../party/learning.ts";
import type { BattleContext } from "./context.ts";
import { copyMove } from "./effects/borrow.ts";
import { settleEvolution } from "./ending.ts";
import type { Choice, Request } from "./events.ts";
import { adopt, throwBall } from "./items/ball.ts";
import { useItem } from "./items/mod.ts";
import { stepLearning } from "./learning.ts";
import { getAway, tryRunning } from "./running.ts";
import { throwBait, throwRock } from "./safari.ts";
import { announceEnemy, canSendOut, sendOut, shiftTo, switchTo } from "./switching.ts";
import { chooseMove, hover, leaveMenu, planTurn } from "./turn.ts";

const ANSWERS: Record<Request["kind"], readonly Choice["kind"][]> = {
  action: ["fight", "hover", "switch", "item", "run"],
  safari: ["ball", "bait", "rock", "run"],
  lesson: ["ball"],
  locked: ["yes"],
  useNext: ["yes", "no"],
  next: ["pick"],
  shift: ["pick", "no"],
  mimic: ["pick"],
  makeRoom: ["yes", "no"],
  forget: ["pick", "no"],
  abandon: ["yes", "no"],
  nickname: ["name", "no"],
  evolve: ["yes", "no"],
  over: [],
};

/** Throws on a choice that no menu could make, before anything has changed. */
export function checkChoice(
  { battle: { owner, player } }: BattleContext,
  request: Request,
  choice: Choice,
): void {
  if (!ANSWERS[request.kind].includes(choice.kind)) {
    throw new RangeError(`"${choice.kind}" is no answer to the request "${request.kind}"`);
  }
  const within = (what: string, index: number | undefined, count: number) => {
    if (index === undefined || Number.isInteger(index) && index >= 0 && index < count) return;
    throw new RangeError(`Expected a ${what} from 0 to ${count - 1}, found ${index}`);
  };
  if (choice.kind === "item") {
    within("stack", choice.stack, owner.bag.length);
    within("party slot", choice.slot, owner.party.length);
    within("move slot", choice.moveSlot, moveCount(owner.party[choice.slot ?? player.slot]));
  } else if (choice.kind === "fight" || choice.kind === "hover") {
    if (request.kind === "action" && request.picksMove) {
      within("move slot", choice.slot, moveCount(player));
    }
  } else if ("slot" in choice) {
    if (request.kind === "mimic") within("move slot", choice.slot, request.moves.length);
    else if (request.kind === "forget") {
      within("move slot", choice.slot, moveCount(owner.party[request.slot]));
    } else within("party slot", choice.slot, owner.party.length);
  }
}

/** Says whether the choice was accepted. If not, the request stands. */
export function answer(context: BattleContext, request: Request, choice: Choice): boolean {
  const { battle } = context;
  const yes = choice.kind === "yes";
  const slot = choice.kind === "pick" ? choice.slot : undefined;
  switch (request.kind) {
    case "action":
      return takeAction(context, choice, request.picksMove);
    case "safari":
    case "lesson":
      return throwSomething(context, choice, request.kind);
    case "locked":
      planTurn(context);
      break;
    case "useNext":
      // GLITCH: it is the first of the party that runs, whichever has fainted.
      if (yes || !tryRunning(context, battle.owner.party[0].stats.speed)) {
        battle.request = { kind: "next" };
      }
      break;
    case "next":
      if (!canSendOut(context, slot!)) return false;
      sendOut(context, slot!);
      break;
    case "shift":
      if (slot !== undefined) return shiftTo(context, slot);
      announceEnemy(context);
      break;
    case "mimic":
      copyMove(context, battle.player, battle.cursor, request.moves[slot!]);
      break;
    case "makeRoom":
    case "forget":
    case "abandon":
      stepLearning(context, request, (learner) => goOnLearning(learner, request.kind, slot ?? yes));
      break;
    case "nickname":
      adopt(context, choice.kind === "name" ? choice.name : undefined);
      break;
    case "evolve":
      settleEvolution(context, request.slot, request.into, yes);
      break;
  }
  return true;
}

function takeAction(context: BattleContext, choice: Choice, picksMove: boolean): boolean {
  const { battle } = context;
  if (choice.kind === "hover") {
    battle.runAttempts = 0;
    if (picksMove) hover(context, choice.slot);
    return false;
  }
  if (choice.kind === "fight") {
    if (!chooseMove(context, choice.slot)) return false;
  } else if (choice.kind === "switch") {
    if (!canSendOut(context, choice.slot)) return false;
    switchTo(context, choice.slot);
  } else if (choice.kind === "item") {
    if (!useItem(context, choice)) return false;
    context.showChanges();
  } else if (context.isWild) tryRunning(context, battle.player.stats.speed);
  else {
    context.say("NoRunningText");
    return false;
  }
  battle.turnSpent = choice.kind !== "fight";
  if (!isEnding(context)) leaveMenu(context);
  return true;
}

function throwSomething(
  context: BattleContext,
  choice: Choice,
  style: "safari" | "lesson",
): boolean {
  const { battleData, battle: { owner } } = context;
  if (choice.kind === "run") getAway(context);
  else if (choice.kind === "bait") throwBait(context);
  else if (choice.kind === "rock") throwRock(context);
  else {
    const ball = battleData.find("item", style === "safari" ? "SAFARI_BALL" : "POKE_BALL");
    if (ball === undefined || !throwBall(context, ball)) return false;
    if (style === "safari") owner.safariBalls = Math.max(0, owner.safariBalls - 1);
  }
  if (!isEnding(context)) context.instead({ do: "beginSafariTurn" });
  return true;
}

function isEnding({ battle }: BattleContext): boolean {
  return battle.pendingSteps[0]?.do === "finish";
}
