/** A battle's menus against the cartridge's. A Magikarp that only splashes leaves nothing to chance. */

import assert from "node:assert/strict";
import { meetWild } from "../../../guest/world/encounters.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import { startBoth } from "../items/comparison.ts";
import type { Area, Screens } from "./screens.ts";

/** The fighters and their plates, which are not on our grid. */
const ARENA: Area = [0, 0, 20, 12];
const ABOVE_THE_BAG: Area[] = [[0, 0, 20, 2], [0, 2, 4, 10]];
/** The cartridge leaves the text box's corner, and the foot of the move's type, beside the list. */
const BESIDE_THE_MOVES: Area[] = [ARENA, [0, 12, 11, 1], [0, 13, 4, 5]];
const LEVEL = 5;

function meetMagikarp(screens: Screens): void {
  const { cartridge, guest: { game } } = screens;
  const species = game.data.id("species", "MAGIKARP");
  cartridge.set({ wCurOpponent: species, wCurEnemyLevel: LEVEL });
  assert.ok(cartridge.runUntil(["JoypadLowSensitivity"]));
  playScript(game, meetWild(game, { kind: "wild", species, level: LEVEL }));
  screens.awaitGuest();
  screens.ignored = [ARENA];
  screens.compare("the meeting");
}

Deno.test("a battle's actions, moves, bag and party are the cartridge's", () => {
  using screens = startBoth({
    warp: "ROUTE_1:10,30",
    party: "PIDGEOT:50,ABRA:9",
    bag: "POTION:3,X_ATTACK:2,TOWN_MAP:1,MASTER_BALL:1",
  });
  const press = (ignored: Area[], buttons: string) => {
    screens.ignored = ignored;
    screens.press(buttons);
  };
  meetMagikarp(screens);
  press([ARENA], "A RIGHT DOWN LEFT UP");
  press(BESIDE_THE_MOVES, "A DOWN SELECT DOWN SELECT UP UP UP");
  press([ARENA], "B DOWN");
  press(ABOVE_THE_BAG, "A DOWN DOWN DOWN DOWN UP UP");
  press([ARENA], "A");
  // How many pages the refusal has depends on the language.
  while (!screens.guest.status().menu) press(ABOVE_THE_BAG, "A");
  press(ABOVE_THE_BAG, "UP");
  press([ARENA], "B UP RIGHT");
  press([], "A A DOWN A A A DOWN A DOWN DOWN");
  press([ARENA], "B");
  screens.compareCues();
  console.log(`${screens.count} screens`);
});

Deno.test("the Safari Zone's menu and count of steps are the cartridge's", () => {
  using screens = startBoth({
    warp: "SAFARI_ZONE_CENTER:15,24",
    party: "MEW:50",
    prepare({ progress, scene }) {
      scene.set("IN_SAFARI_ZONE");
      Object.assign(progress, { safariSteps: 87, safariBalls: 9 });
    },
  });
  screens.press("START");
  screens.press("B");
  meetMagikarp(screens);
  screens.press("A RIGHT DOWN LEFT UP RIGHT DOWN A");
  screens.compareCues();
  console.log(`${screens.count} screens`);
});
