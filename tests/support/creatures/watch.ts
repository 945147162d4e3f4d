/** A follower and wildlife change what is seen, and nothing else. For any cartridge. */

import assert from "node:assert/strict";
import { FADE_BLACK, FADE_WHITE } from "../../../guest/ui/display/display.ts";
import type { Game, TestGame } from "../test-game.ts";

/** A figure may come or go at this size, in 256ths, and move this many pixels in a tick. */
const SPECK = 32;
const LONGEST_MOVE = 12;
/** How long the follower may take to clear a cell that somebody has come to. */
const LONGEST_IN_THE_WAY_TICKS = 4;

/** Gives a function to call after each tick, which throws if a creature has misbehaved in it. */
export function watchCreatures({ creatures: { follower, wildlife }, display, world }: Game) {
  const watched = [follower.figure, ...wildlife.creatures]
    .map(({ billboard }) => ({ billboard, picture: 0, size: 0, x: 0, y: 0 }));
  const ticksSeen = { follower: 0, wildlife: 0 };
  let ticksInTheWay = 0;
  let wasHidden = true;
  function check(): void {
    const isHidden = display.showsArena || display.fade === FADE_BLACK ||
      display.fade === FADE_WHITE;
    const fail = (fault: string) =>
      assert.fail(`${fault} at ${world.area.map.name}:${world.player.cellX},${world.player.cellY}`);
    for (const was of watched) {
      const { sprite: picture, size } = was.billboard;
      const [x, y] = [was.billboard.x - display.cameraX, was.billboard.y - display.cameraY];
      if (!isHidden && !wasHidden) {
        const largest = Math.max(picture && size, was.picture && was.size);
        if (picture !== was.picture && largest > SPECK) fail("A creature popped");
        const pixels = Math.max(Math.abs(x - was.x), Math.abs(y - was.y));
        if (picture && was.picture && pixels > LONGEST_MOVE) fail("A creature jumped");
      }
      Object.assign(was, { picture, size, x, y });
    }
    wasHidden = isHidden;
    const { isOut, cellX, cellY } = follower.figure;
    ticksInTheWay = isOut && world.crowd.at(cellX, cellY) ? ticksInTheWay + 1 : 0;
    if (ticksInTheWay > LONGEST_IN_THE_WAY_TICKS) fail("The follower stayed in somebody's way");
    if (isOut) ticksSeen.follower++;
    if (wildlife.creatures.some(({ isInSight }) => isInSight)) ticksSeen.wildlife++;
  }
  return { check, ticksSeen };
}

/** Replays buttons with both on, and returns the share of the ticks for which each was seen. */
export function assertCreaturesSaveTheSame(
  boot: (set: string[]) => TestGame,
  buttons: readonly number[],
  save: Uint8Array,
) {
  const { game } = boot(["follower=on", "wildlife=on"]);
  const { check, ticksSeen } = watchCreatures(game);
  for (const held of buttons) {
    game.frame(held);
    check();
  }
  const ours = game.saves.toBytes();
  assert.equal(ours.length, save.length);
  assert.equal(ours.findIndex((byte, at) => byte !== save[at]), -1);
  return {
    follower: ticksSeen.follower / buttons.length,
    wildlife: ticksSeen.wildlife / buttons.length,
  };
}
