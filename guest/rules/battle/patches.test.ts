/** Each randomiser's patch to the rules, played on the same rolls with and without it. */

import type { Patch } from "../../../schema/patches.ts";
import {
  battleData,
  FULL_DAMAGE,
  HIT,
  id,
  is,
  MISS,
  ScriptedBattle,
  withRolls,
} from "../../../tests/support/battle/scripted-battle.ts";
import { STATUS } from "../party/status.ts";
import { update } from "./mod.ts";
import { scaledExperience } from "./scaled-experience.ts";

function patchedWith(patch: Patch, play: () => void): void {
  const { hasPatch } = battleData;
  battleData.hasPatch = (asked) => asked === patch;
  try {
    play();
  } finally {
    battleData.hasPatch = hasPatch;
  }
}

Deno.test("the flat rate of critical hits is 16 in 256, and goes by the player's focus for both", () => {
  // The rolls are turned to 15, 16 and 31.
  const isCritical = (side: "player" | "enemy", roll: number, focus: boolean) => {
    const it = new ScriptedBattle();
    it.move(it.player, "NO_ADDITIONAL_EFFECT", 255, FULL_DAMAGE, HIT);
    it.player.volatile.focusEnergy = focus;
    it.move(it[side], "NO_ADDITIONAL_EFFECT", roll, FULL_DAMAGE, HIT);
    return it.said.includes("CriticalHit");
  };
  const all = () => [
    isCritical("player", 0xe1, false),
    isCritical("player", 0x02, false),
    isCritical("player", 0xe3, true),
  ];
  is(all(), [true, true, false]);
  patchedWith("flatCriticalRate", () => {
    is(all(), [true, false, true]);
    is([false, true].map((focus) => isCritical("enemy", 0xe3, focus)), [false, true]);
  });
});

Deno.test("the weaker X Accuracy does not help a move that puts to sleep", () => {
  const sleeps = (...rolls: number[]) => {
    const it = new ScriptedBattle();
    it.player.volatile.xAccuracy = true;
    it.move(it.player, "SLEEP_EFFECT", ...rolls);
    return (it.enemy.status & STATUS.sleep) !== 0;
  };
  is(sleeps(MISS), true);
  patchedWith("weakerXAccuracy", () => is(sleeps(MISS), false));
});

Deno.test("with sure catches, the worst roll catches", () => {
  patchedWith("sureCatch", () => {
    const { battle, owner } = new ScriptedBattle({ bag: ["GREAT_BALL"] });
    is(owner.bag[0].item, id("item", "GREAT_BALL"));
    withRolls([255], (rng) => update(battle, { kind: "item", stack: 0 }, battleData, rng));
    is(battle.request?.kind, "nickname");
  });
});

Deno.test("scaled experience is more for one below its foe, and is shared and boosted", () => {
  const even = {
    worth: 100,
    foeLevel: 20,
    ownLevel: 20,
    isTrainers: false,
    isTraded: false,
    ways: 1,
  };
  const changes = [{}, { ownLevel: 6 }, { ownLevel: 70 }, { ways: 2 }, { isTraded: true }];
  is(changes.map((change) => scaledExperience({ ...even, ...change })), [401, 909, 71, 201, 601]);
});
