import assert from "node:assert/strict";
import { itemFixture } from "../../../fixtures/item-fixture.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { mostPp } from "../../rules/party/moves.ts";
import { STATUS } from "../../rules/party/status.ts";
import { seededRng } from "../../base/rng.ts";
import { bite, biteByChance } from "./fishing.ts";

const records = recordsOf(itemFixture());

/** A game with two of an item, and a way to use it and make the choices that follow. */
function holding(item: string, warp = "WICKHAVEN:10,9", party = "SPRIGLET:9,GULLET:5") {
  const testGame = new TestGame(records, { warp, party, bag: `${item}:2` });
  const { progress } = testGame.game;
  const use = (...choices: string[]) => {
    testGame.play("press START", "choose KITBAG", "press A", "read");
    if (testGame.status().menu?.name === "itemAction") testGame.play("choose TRY");
    testGame.play(
      ...choices.map((choice) => choice === "A" ? "press A" : `choose ${choice}`),
      "read",
    );
    testGame.play(...Array(4).fill("press B\nread"));
    assert.equal(testGame.screen, "", "the screen is clear again");
    return progress.bag[0]?.count ?? 0;
  };
  return { testGame, use, first: progress.party[0], ...testGame.game };
}

Deno.test("medicine is spent only when it helps", () => {
  const { use, first } = holding("POTION");
  assert.equal(use("SPRIGLET"), 2);
  first.hp = 1;
  assert.deepEqual([use("SPRIGLET"), first.hp], [1, 21]);
});

Deno.test("an ether restores the move chosen, and a PP Up lengthens it three times", () => {
  const ether = holding("ETHER");
  ether.first.pp.fill(0);
  assert.deepEqual([ether.use("SPRIGLET", "A"), ether.first.pp], [1, [10, 0, 0, 0]]);

  const { use, first, progress, data } = holding("PP_UP");
  const [base] = first.pp;
  progress.bag[0].count = 4;
  assert.deepEqual([1, 2, 3, 4].map(() => use("SPRIGLET", "A")), [3, 2, 1, 1]);
  const most = base + 3 * Math.min(7, Math.floor(base / 5));
  assert.deepEqual([mostPp(data.battleData, first, 0), first.pp[0]], [most, 0xc0 + most]);
});

Deno.test("a vitamin adds 2,560 stat experience below 25,600, and leaves the HP alone", () => {
  const { use, first } = holding("HP_UP", undefined, "GULLET:100");
  const { hp } = first;
  first.statExperience.hp = 25_599;
  assert.deepEqual([use("GULLET"), use("GULLET"), first.statExperience.hp], [1, 1, 28_159]);
  assert.deepEqual([first.hp, first.stats.hp], [hp, hp + 42]);
});

Deno.test("a Rare Candy brings a level and its evolution, but nothing past level 100", () => {
  const { use, first, data } = holding("RARE_CANDY", undefined, "SPRIGLET:9,GULLET:100");
  first.moves.fill(0, 1);
  assert.deepEqual([use("GULLET"), use("SPRIGLET", "A")], [2, 1]);
  assert.deepEqual([first.level, first.species], [10, data.id("species", "MOSSBACK")]);
});

Deno.test("a stone evolves only the species that it suits", () => {
  const { use, first, data } = holding("LEAF_STONE");
  assert.deepEqual([use("GULLET"), use("SPRIGLET")], [2, 1]);
  assert.equal(first.species, data.id("species", "GLOWL"));
});

for (const [item, left] of [["TM_CUT", 1], ["HM_SURF", 2]] as const) {
  Deno.test(`${item} teaches one who is able, once, and ${left} are left`, () => {
    const { use, first, progress, data } = holding(item, undefined, "SPRIGLET:2,GULLET:5");
    const move = data.id("move", item.slice(3));
    assert.deepEqual([use("YES", "GULLET", "SPRIGLET"), use("YES", "SPRIGLET")], [left, left]);
    assert.equal(first.moves.filter((known) => known === move).length, 1);
    assert.ok(!progress.party[1].moves.includes(move));
  });
}

Deno.test("a repel counts down with each step", () => {
  const { use, testGame, progress } = holding("MAX_REPEL");
  assert.equal(use(), 1);
  testGame.play("walk UP 3");
  assert.equal(progress.repelSteps, 247);
});

Deno.test("an Escape Rope leads from a cave to the last healing, and is kept elsewhere", () => {
  const { use, testGame } = holding("ESCAPE_ROPE", "KEEPERS_HOUSE_2F:3,3");
  assert.deepEqual([use(), use(), testGame.place], [1, 1, "WICKHAVEN:13,7"]);
  assert.ok(testGame.game.world.player.visible);
});

Deno.test("a bicycle halves a step, and is left at the door", () => {
  const { use, testGame, progress } = holding("BICYCLE", "WICKHAVEN:10,4");
  use();
  testGame.play("hold DOWN 32");
  assert.equal(testGame.place, "WICKHAVEN:10,8");
  testGame.play("goto CHANDLERY");
  assert.equal(progress.travel, "walk");
  use();
  assert.equal(progress.travel, "walk");
});

Deno.test("the Itemfinder beeps only near what is still hidden", () => {
  const beeps = (warp: string, found = false) => {
    const { testGame, progress, data } = holding("ITEMFINDER", warp);
    progress.hiddenItems.set(0, found);
    return testGame.play("press START", "choose KITBAG", "press A", "choose TRY")
      .filter(([op, sound]) => /effect|cry/.test(op) && sound === data.id("sound", "SFX_PURCHASE"))
      .length;
  };
  assert.deepEqual(
    [beeps("GULL_WALK:8,7"), beeps("GULL_WALK:8,8"), beeps("GULL_WALK:8,7", true)],
    [4, 0, 0],
  );
});

Deno.test("a rod needs water, and what it hooks is fought", () => {
  const fought = ["WICKHAVEN:10,8", "WICKHAVEN:10,9"].map((warp) => {
    const { use, first } = holding("OLD_ROD", warp, "SPRIGLET:8");
    const { experience } = first;
    use();
    return first.experience > experience;
  });
  assert.deepEqual(fought, [false, true]);
});

Deno.test("a rod with chances picks its fish by them, and then lands it on an odd roll", () => {
  const shoal = [1, 2, 3].map((species) => ({ species, level: 5 }));
  const hooked = (...rolls: number[]) =>
    biteByChance(Uint8Array.of(100, 100, 50, 6), shoal, {
      ...seededRng(0),
      byte: () => rolls.shift()!,
    })?.species;
  assert.deepEqual(
    [hooked(99, 1), hooked(100, 1), hooked(249, 3), hooked(255, 1), hooked(0, 2)],
    [1, 2, 3, 1, undefined],
  );
});

Deno.test("a better rod bites on an even roll, and rolls again for a fish that is not there", () => {
  const shoal = [1, 2, 3].map((species) => ({ species, level: 5 }));
  const hooked = (...rolls: number[]) =>
    bite("superRod", shoal, { ...seededRng(0), byte: () => rolls.shift()! })?.species;
  assert.deepEqual([hooked(1), hooked(0), hooked(4), hooked(6, 2), hooked(6, 3)], [
    undefined,
    1,
    3,
    2,
    undefined,
  ]);
});

Deno.test("poison takes a point every fourth step, and ends in a black-out", () => {
  const { testGame, first, progress } = holding("POTION", "WICKHAVEN:10,1", "GULLET:5");
  Object.assign(first, { hp: 2, status: STATUS.poison });
  testGame.play("walk DOWN 7");
  assert.equal(first.hp, 1);
  testGame.play("walk DOWN 1", "read");
  assert.deepEqual(
    [testGame.place, progress.money, first.hp, first.status],
    ["WICKHAVEN:13,7", 1500, first.stats.hp, 0],
  );
});

Deno.test("poison does not stop a door from opening", () => {
  const { testGame, first } = holding("POTION", "WICKHAVEN:10,7");
  first.status = STATUS.poison;
  testGame.play("walk RIGHT 3", "walk UP 1", "read");
  assert.deepEqual([testGame.place, first.stats.hp - first.hp], ["CHANDLERY:2,5", 1]);
});
