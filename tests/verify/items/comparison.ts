/** The guest and the cartridge, continued from one save and compared after every button. */

import assert from "node:assert/strict";
import type { Story } from "../../../guest/script/mod.ts";
import { type Facing, UP } from "../../../schema/records/facing.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import type { Start } from "../../../headless/tape/start.ts";
import { record, Screens } from "../menus/screens.ts";
import { cartridgeFacts, guestFacts } from "../save/facts.ts";

/** `PLAYER_DIR_*` for each facing. */
const PLAYER_DIRECTIONS = [4, 8, 2, 1];

export interface Situation extends Pick<Start, "warp" | "party" | "bag"> {
  /** Up, unless given. */
  readonly facing?: Facing;
  /** None, unless given. */
  readonly story?: Story;
  /** Changes the game before it is saved. */
  prepare?(game: Game): void;
}

/** Both, standing in the field. */
export function startBoth(start: Situation): Screens {
  const { game } = new TestGame(record, start);
  start.prepare?.(game);
  const screens = new Screens(game.saves.toBytes(), start.story);
  for (const button of ["START", "A", "A"] as const) screens.pressUnseen(button);
  screens.cartridge.run(40);
  const { facing = UP } = start;
  screens.guest.game.field.face(facing);
  screens.cartridge.write("wSpritePlayerStateData1FacingDirection", 4 * facing);
  screens.cartridge.write("wPlayerDirection", PLAYER_DIRECTIONS[facing]);
  screens.cartridge.run(4);
  screens.count = 0;
  screens.forgetCues();
  return screens;
}

/** A test that plays both from the same save, and then compares their cues, and what each player has. */
export function testAgainstRom(
  name: string,
  start: Situation,
  act: (screens: Screens) => void,
): void {
  Deno.test(name, () => {
    using screens = startBoth(start);
    act(screens);
    assertSameFacts(screens);
    screens.compareCues();
    console.log(`${screens.count} screens`);
  });
}

/** Presses each run of buttons, and after each presses A until the texts are over. */
export function play(screens: Screens, ...runs: string[]): void {
  for (const buttons of runs) {
    screens.press(buttons);
    while (screens.guest.status().mode === "text") screens.press("A");
  }
}

/** Everything that a save holds, but the clock. */
function assertSameFacts({ cartridge, guest }: Screens): void {
  const [ours, theirs] = [guestFacts(guest.game), cartridgeFacts(cartridge)];
  assert.deepEqual({ ...ours, playSeconds: 0 }, { ...theirs, playSeconds: 0 });
}
