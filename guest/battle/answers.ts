/** What each choice does to the request that it answers. */

import { moveCount } from "../party/moves.ts";
import type { Bout } from "./bout.ts";
import { copyMove } from "./effects/borrow.ts";
import { settleEvolution } from "./ending.ts";
import type { Choice, Request } from "./events.ts";
import { adopt, throwBall } from "./items/ball.ts";
import { useItem } from "./items/mod.ts";
import { abandon, ask, forget } from "./learning.ts";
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
  { battle: { owner, player } }: Bout,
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
export function answer(bout: Bout, request: Request, choice: Choice): boolean {
  const { battle } = bout;
  const yes = choice.kind === "yes";
  const slot = choice.kind === "pick" ? choice.slot : undefined;
  switch (request.kind) {
    case "action":
      return takeAction(bout, choice, request.picksMove);
    case "safari":
    case "lesson":
      return throwSomething(bout, choice, request.kind);
    case "locked":
      planTurn(bout);
      break;
    case "useNext":
      // GLITCH: it is the first of the party that runs, whichever has fainted.
      if (yes || !tryRunning(bout, battle.owner.party[0].stats.speed)) {
        battle.request = { kind: "next" };
      }
      break;
    case "next":
      if (!canSendOut(bout, slot!)) return false;
      sendOut(bout, slot!);
      break;
    case "shift":
      if (slot !== undefined) return shiftTo(bout, slot);
      announceEnemy(bout);
      break;
    case "mimic":
      copyMove(bout, battle.player, battle.cursor, request.moves[slot!]);
      break;
    case "makeRoom":
      ask(bout, yes ? "forget" : "abandon", request);
      break;
    case "forget":
      if (slot === undefined) ask(bout, "abandon", request);
      else forget(bout, request, slot);
      break;
    case "abandon":
      if (yes) abandon(bout, request);
      else ask(bout, "makeRoom", request);
      break;
    case "nickname":
      adopt(bout, choice.kind === "name" ? choice.name : undefined);
      break;
    case "evolve":
      settleEvolution(bout, request.slot, request.into, yes);
      break;
  }
  return true;
}

function takeAction(bout: Bout, choice: Choice, picksMove: boolean): boolean {
  const { battle } = bout;
  if (choice.kind === "hover") {
    battle.runAttempts = 0;
    if (picksMove) hover(bout, choice.slot);
    return false;
  }
  if (choice.kind === "fight") {
    if (!chooseMove(bout, choice.slot)) return false;
  } else if (choice.kind === "switch") {
    if (!canSendOut(bout, choice.slot)) return false;
    switchTo(bout, choice.slot);
  } else if (choice.kind === "item") {
    if (!useItem(bout, choice)) return false;
    bout.showChanges();
  } else if (bout.isWild) tryRunning(bout, battle.player.stats.speed);
  else {
    bout.say("NoRunningText");
    return false;
  }
  battle.turnSpent = choice.kind !== "fight";
  if (!isEnding(bout)) leaveMenu(bout);
  return true;
}

function throwSomething(bout: Bout, choice: Choice, style: "safari" | "lesson"): boolean {
  const { almanac, battle: { owner } } = bout;
  if (choice.kind === "run") getAway(bout);
  else if (choice.kind === "bait") throwBait(bout);
  else if (choice.kind === "rock") throwRock(bout);
  else {
    const ball = almanac.find("item", style === "safari" ? "SAFARI_BALL" : "POKE_BALL");
    if (ball === undefined || !throwBall(bout, ball)) return false;
    if (style === "safari") owner.safariBalls = Math.max(0, owner.safariBalls - 1);
  }
  if (!isEnding(bout)) bout.instead({ do: "beginSafariTurn" });
  return true;
}

function isEnding({ battle }: Bout): boolean {
  return battle.agenda[0]?.do === "finish";
}
