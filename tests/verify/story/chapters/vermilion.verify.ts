import assert from "node:assert/strict";
import { secondSwitch } from "../../../../games/red-blue/story/vermilion/bins.ts";
import { secondSwitches } from "../../../../games/yellow/story/vermilion/bins.ts";
import { parseTape } from "../../../../headless/tape/mod.ts";
import { isYellow } from "../../pack.ts";
import { CartridgeDriver } from "../cartridge-driver.ts";
import { at, compareWithRom, type Comparison, perform } from "../compare-with-rom.ts";
import { playFrom, saveFor } from "../setting.ts";
import { LOSER } from "../failure-setups.ts";

compareWithRom(
  "the pier is closed without a ticket",
  at("VERMILION_CITY:18,29"),
  `
  walk DOWN 1
  read
  expect at VERMILION_CITY 18 29
  goto VERMILION_CITY 19 29
  talk Sailor1
  talk Gambler1
  talk Machop
  goto VERMILION_CITY 28 14
`,
);

compareWithRom(
  "a ticket lets the player aboard, and ashore again",
  at("VERMILION_CITY:18,29", { bag: "S_S_TICKET:1" }),
  `
  walk DOWN 1
  read
  mark shown
  talk Sailor1
  goto SS_ANNE_1F
  mark aboard
  goto VERMILION_CITY 18 28
  expect not event SS_ANNE_LEFT
`,
);

for (const x of [36, 37]) {
  compareWithRom(
    `the rival leaves the captain, past ${x}`,
    at(`SS_ANNE_2F:${x},9`),
    "walk UP 1\nread\nwalk DOWN 1\nwalk UP 1",
  );
}

compareWithRom(
  "the ship sails, and the pier closes",
  at("VERMILION_CITY:18,29", { bag: "S_S_TICKET:1", events: ["GOT_HM01"] }),
  `
  goto SS_ANNE_1F
  walk UP 1
  read
  expect event SS_ANNE_LEFT
  mark ashore
  goto VERMILION_CITY 18 29
  walk DOWN 1
  read
  talk Gambler1
`,
);

compareWithRom(
  "the fans outdo each other",
  at("POKEMON_FAN_CLUB:2,6"),
  `
  talk 6 3
  mark piqued
  talk SeelFan
  talk SeelFan
  talk 6 3
  talk 6 4
  talk Chairman
  choose NO
`,
);

compareWithRom(
  "the lookout's aide counts, and its binoculars face north",
  at("ROUTE_11_GATE_2F:3,6"),
  `
  talk Aide
  choose NO
  talk Aide
  choose YES
  goto ROUTE_11_GATE_2F 1 3
  talk LeftBinoculars
  goto ROUTE_11_GATE_2F 6 3
  talk RightBinoculars
`,
);

compareWithRom(
  "losing to Lt. Surge",
  at("VERMILION_GYM:5,2", LOSER),
  "talk Surge\nexpect at PALLET_TOWN",
);

const GYM: Comparison = at("VERMILION_GYM:2,7", {
  events: [
    "BEAT_VERMILION_GYM_TRAINER_0",
    "BEAT_VERMILION_GYM_TRAINER_1",
    "BEAT_VERMILION_GYM_TRAINER_2",
  ],
  prepare: ({ progress }) => progress.trashCans.fill(0),
});

compareWithRom(
  "a wrong bin shuts the first lock again",
  GYM,
  `
  talk 3 7
  goto VERMILION_GYM 1 8
  talk 1 7
  expect event 1ST_LOCK_OPENED
  mark first
  talk 5 7
  expect not event 1ST_LOCK_OPENED
`,
);

Deno.test("a save between the switches opens the door, here and on the cartridge", () => {
  const before = playFrom(GYM);
  before.play("talk 1 7", "expect event 1ST_LOCK_OPENED", "mark half");
  const second = before.game.progress.trashCans[1];
  const bin = `${1 + 2 * Math.floor(second / 3)} ${7 + 2 * (second % 3)}`;
  const lines =
    `talk ${bin}\nexpect event 2ND_LOCK_OPENED\nmark open\ntalk Surge\ntalk Guide\nexpect badges 1`;
  perform({ saved: before.saves.get("half") }, parseTape(lines, "bins"));
});

Deno.test("the second switch is where the cartridge puts it, after every bin and roll", () => {
  using driver = new CartridgeDriver();
  const { cartridge } = driver;
  driver.start(saveFor(GYM));
  let roll = 0;
  cartridge.onExecute("Random", () => {
    cartridge.setRegister("a", roll);
    cartridge.returnNow();
  });
  cartridge.onExecute("PrintPredefTextID", () => cartridge.returnNow());
  const start = cartridge.snapshot();
  for (let first = 0; first < 15; first += 2) {
    for (roll = 0; roll < 256; roll += isYellow ? 1 : 7) {
      cartridge.restore(start);
      cartridge.write("wFirstLockTrashCanIndex", first);
      cartridge.write("wHiddenEventFunctionArgument", first);
      cartridge.call("GymTrashScript", { interrupts: false });
      const ours = isYellow ? secondSwitches(first, roll) : [secondSwitch(first, roll)];
      const theirs = [...cartridge.readBytes("wSecondLockTrashCanIndex", ours.length)];
      assert.deepEqual(ours, theirs, `bin ${first}, roll ${roll}`);
    }
  }
});
