/** Coins, prizes and the other counters, on the guest and on the cartridge. */

import assert from "node:assert/strict";
import type { Game } from "../../../support/test-game.ts";
import { cartridgeStory as story } from "../../pack.ts";
import { play, testAgainstRom } from "../../items/comparison.ts";
import { compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { gen } from "../kanto.ts";
import { playFrom } from "../setting.ts";
import { fillBox, FULL_BAG, FULL_PARTY, fullBagWith } from "../failure-setups.ts";

const CASE = "COIN_CASE:1";
const having = (coins: number) => ({ progress }: Game) => void (progress.coins = coins);
const withCoins = (warp: string, coins: number, more: Comparison = {}): Comparison => (
  { warp, bag: CASE, prepare: having(coins), ...more }
);

const TIPS = "talk 5 11\ntalk 14 11\ntalk 17 13\n";
const PURCHASE = "talk Clerk\nchoose YES\n";
const FLOOR = "GAME_CORNER:5,8";

compareWithRom(
  "gamblers give coins once",
  withCoins(FLOOR, 0),
  `${TIPS}mark tipped\n${TIPS}talk GymGuide`,
);
compareWithRom(
  "nobody gives coins without a case",
  withCoins(FLOOR, 0, { bag: "POTION:1" }),
  `${PURCHASE}${TIPS}talk 18 15`,
);
for (const coins of [9990, 9991]) {
  compareWithRom(`a case of ${coins} coins`, withCoins(FLOOR, coins), PURCHASE + TIPS);
}
compareWithRom(
  "the cashier wants 1,000",
  withCoins(FLOOR, 0, { money: 1999 }),
  `${PURCHASE}${PURCHASE}talk Clerk\nchoose NO`,
);
compareWithRom(
  "machines that cannot be played",
  withCoins(FLOOR, 0),
  "talk 6 12\ntalk 13 12\ngoto GAME_CORNER 17 10\ntalk 18 10\ntalk 18 15",
);

Deno.test("a sitting at the slots ends with the last coin, and leaves the screen clear", () => {
  const testGame = playFrom(withCoins("GAME_CORNER:17,15", 2));
  const bet = gen.texts.BetHowManySlotMachineText.split(/\n|\{cont\}/).at(-1);
  testGame.play("talk 18 15", "choose YES", "choose 3", `expect screen ${bet}`);
  assert.equal(testGame.game.progress.coins, 2);
  testGame.play(
    "choose 1",
    "until mode field",
    "press A",
    "read",
    `if screen ${bet}`,
    "choose 1",
    "end",
    "end",
  );
  assert.equal(testGame.game.progress.coins, 0);
  assert.equal(testGame.screen, "");
});

const COUNTER = "GAME_CORNER_PRIZE_ROOM:4,4";
const claim = (window: number) => `talk ${2 * window} 2\npress A\nread\npress A\nread\n`;
const UNNAMED = "press B\nread\n";

compareWithRom(
  "a prize from each window",
  withCoins(COUNTER, 9999),
  [1, 2].map((window) => claim(window) + UNNAMED).join("") + claim(3),
);
compareWithRom("a prize for too few coins", withCoins(COUNTER, 100), claim(1) + claim(3));
compareWithRom("a prize for no case", withCoins(COUNTER, 0, { bag: "POTION:1" }), "talk 2 2");
compareWithRom(
  "a prize goes to the box",
  withCoins(COUNTER, 999, { party: FULL_PARTY }),
  claim(1) + UNNAMED,
);
compareWithRom(
  "a prize that finds no room costs nothing",
  withCoins(COUNTER, 0, {
    bag: fullBagWith(CASE),
    party: FULL_PARTY,
    prepare(game) {
      fillBox(game);
      having(9999)(game);
    },
  }),
  claim(1) + claim(3),
);

compareWithRom(
  "a vending machine wants only 200",
  withCoins("CELADON_MART_ROOF:10,2", 0, { money: 200 }),
  `
  talk Vending
  choose LEMONADE
  expect item LEMONADE
  talk Vending
  choose FRESH_WATER
`,
);
compareWithRom(
  "a drink for a full bag",
  withCoins("CELADON_MART_ROOF:10,2", 0, { bag: FULL_BAG }),
  "talk Vending\nchoose LEMONADE",
);

testAgainstRom(
  "the cashier's screens",
  { story, warp: "GAME_CORNER:5,8", bag: CASE, prepare: having(7) },
  (screens) => {
    play(screens, "A", "A", "A", "B");
  },
);

testAgainstRom("a prize window's screens", {
  warp: "GAME_CORNER_PRIZE_ROOM:6,3",
  bag: CASE,
  prepare: having(6000),
}, (screens) => {
  play(screens, "A", "DOWN A", "B", "A", "A", "A", "A", "DOWN DOWN DOWN A");
});

testAgainstRom("a vending machine's screens", { warp: "CELADON_MART_ROOF:10,2" }, (screens) => {
  play(screens, "A", "DOWN A", "A", "DOWN DOWN DOWN A");
});

testAgainstRom("the diploma", {
  story,
  warp: "CELADON_MANSION_3F:2,4",
  prepare: ({ progress }) => void progress.dexOwned.fill(0xff, 0, 18).fill(0x3f, 18),
}, (screens) => play(screens, "A", "A"));

compareWithRom(
  "no diploma for 149 species",
  withCoins("CELADON_MANSION_3F:2,4", 0, {
    prepare: ({ progress }) => void progress.dexOwned.fill(0xff, 0, 18).fill(0x1f, 18),
  }),
  "talk GameDesigner",
);
