/** What later releases change in battles, each played without and then with its fix. */

import type { Fix } from "../../../schema/fixes.ts";
import {
  battleData,
  creature,
  id,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../tests/support/battle/scripted-battle.ts";
import { ANIMATIONS } from "./events.ts";

const FIGHT = { kind: "fight", slot: 0 } as const;
const splasher = () => [creature("NEWT", 50, ["SPLASH_EFFECT"])];

function beforeAndAfter<T>(fix: Fix, play: (isFixed: boolean) => T): T[] {
  const { hasFix } = battleData;
  try {
    return [false, true].map((isFixed) => {
      battleData.hasFix = (asked) => isFixed && asked === fix;
      return play(isFixed);
    });
  } finally {
    battleData.hasFix = hasFix;
  }
}

Deno.test("a revised trainer takes no roll for an item in mid-move", () => {
  const said = beforeAndAfter("revisedTactics", (isFixed) => {
    const it = new ScriptedBattle({ party: splasher(), trainer: ["MISTY", 1] });
    it.enemy.volatile.raging = true;
    it.enemy.selected = id("move", "SPLASH_EFFECT");
    return it.choose(FIGHT, ...isFixed ? [] : [0])[0];
  });
  is(said, ["AIBattleUseItem", "NoEffect"]);
});

Deno.test("the screen shakes as the player's creature is burned", () => {
  const shakes = beforeAndAfter("ailmentShake", () => {
    const it = new ScriptedBattle();
    it.move(it.enemy, "BURN_SIDE_EFFECT1", ...STRIKE, 0);
    return it.events.some((event) => "id" in event && event.id === ANIMATIONS.screenShake);
  });
  is(shakes, [false, true]);
});

Deno.test("no ether is for the moves that Transform has copied", () => {
  const left = beforeAndAfter("transformedMoves", (isFixed) => {
    const it = new ScriptedBattle({ party: splasher(), bag: ["ETHER"] });
    it.player.volatile.transformed = true;
    it.owner.party[0].pp[0] = 0;
    it.choose({ kind: "item", stack: 0, slot: 0, moveSlot: 0 }, ...isFixed ? [] : [0, 0]);
    return it.owner.bag.length;
  });
  is(left, [0, 1]);
});

Deno.test("the flute says that it has woken a wild creature", () => {
  const said = beforeAndAfter("fluteWakesFoe", () => {
    const it = new ScriptedBattle({ bag: ["POKE_FLUTE"] });
    it.enemy.status = 3;
    return it.choose({ kind: "item", stack: 0 }, 0, 0)[0];
  });
  is(said, ["PlayedFluteNoEffect", "PlayedFluteHadEffect"]);
});
