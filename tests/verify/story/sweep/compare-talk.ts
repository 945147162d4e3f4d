/** Presses A on one target, on the guest and on the cartridge, and answers its menus alike. */

import type { Driver } from "../../../../headless/tape/driver.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { InputError } from "../../../../schema/input-error.ts";
import { DIRECTIONS, type Facing } from "../../../../schema/records/facing.ts";
import { face } from "../../../../headless/tape/intent/goto.ts";
import { playOut } from "../../../../headless/tape/intent/play-out.ts";
import { talkAhead } from "../../../../headless/tape/intent/talk.ts";
import { press, rest } from "../../../../headless/tape/walk.ts";
import { type Comparison, perform } from "../compare-with-rom.ts";
import type { Stand, Target } from "./targets.ts";

const { A, B, START } = BUTTONS;
/** Out of any menu. Only START leaves the naming screen. */
const WAY_OUT = [B, B, B, B, START, B, B, B];
/** On the cartridge, a trainer takes a few passes after CONTINUE to notice the player. */
const NOTICE_TICKS = 4;
/** At each visit, for those who speak at random and for the bins. */
const ROLLS = [0, 127, 255];
const [DECLINE, AGREE] = [[], [A, A]];

/** The answers at each visit. A second one finds the trainer beaten, or the item gone. */
function visitsTo({ kind, label }: Target): number[][] {
  // A sitting at the slots has a check of its own.
  if (kind === "plain" || label === "StartSlotMachine") return [DECLINE];
  return ["trainer", "item", "buried"].includes(kind)
    ? [DECLINE, DECLINE]
    : [DECLINE, AGREE, DECLINE];
}

/** Throws if the two differ. Says whether A found anything. */
export function compareTalk(saved: Uint8Array, target: Target, stand: Stand): boolean {
  let [answered, roll] = [false, 0];
  const tape = visitsTo(target).map((answers, visit) => ({
    where: `visit ${visit + 1}`,
    action(driver: Driver) {
      roll = ROLLS[visit];
      answered = address(driver, stand.facing, answers) || answered;
      driver.mark(`visit ${visit + 1}`);
    },
  }));
  perform({
    saved,
    warp: `${target.map}:${stand.cellX},${stand.cellY}`,
    prepare({ progress, settings }) {
      progress.travel = stand.afloat ? "surf" : "walk";
      settings.battleAnimations = false;
    },
    ...["script", "hidden"].includes(target.kind) && loadedDice(() => roll),
  }, tape);
  return answered;
}

function loadedDice(roll: () => number): Comparison {
  return {
    coach: ({ scene }) => void (scene.random = roll),
    alter: ({ cartridge }) =>
      cartridge.onExecute("Random_", () => {
        cartridge.write("hRandomAdd", roll());
        cartridge.returnNow();
      }),
  };
}

function address(driver: Driver, facing: Facing, answers: readonly number[]): boolean {
  rest(driver, NOTICE_TICKS);
  playOut(driver, "fight");
  if (driver.status().facing !== DIRECTIONS[facing]) face(driver, facing);
  const answered = talkAhead(driver);
  answerMenus(driver, answers);
  return answered;
}

/** Gives each menu its answer, and then backs out to the field. */
export function answerMenus(driver: Driver, answers: readonly number[]): void {
  for (const button of [...answers, ...WAY_OUT]) {
    if (playOut(driver, "fight")) return;
    press(driver, button);
  }
  throw new InputError("A menu would not close.");
}
