import assert from "node:assert/strict";
import { STATUS_FLAGS } from "../../../guest/rules/progress.ts";
import { AT } from "../../../schema/save/layout.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import { gen, records } from "../field/comparison.ts";
import { isYellow } from "../pack.ts";
import { assertWalks, carryBack, carryOver, changedOffsets, freeWays } from "./transfer.ts";
import { GameBoy } from "./game-boy.ts";

/** The link rooms have no SAVE, and a scene has the buttons all the while in the other two. */
const NO_SAVING = ["TRADE_CENTER", "COLOSSEUM", "CHAMPIONS_ROOM", "HALL_OF_FAME"];
const PARCEL_GIVEN = 2;

/** A game on a cell that a step can be taken from. Each map has a party of its own. */
function lateGameOn(map: typeof gen.maps[number]): Game {
  const { game } = new TestGame(records, { warp: `${map.name}:0,0` });
  fillLateGame(game, map.id);
  // Nobody comes up to the player: no trainer, no thirsty guard, and no clerk with a parcel.
  game.progress.statusFlags.set(STATUS_FLAGS.gaveGuardsDrink, true);
  game.progress.stages[game.data.map(game.data.id("map", "VIRIDIAN_MART")).stage] = PARCEL_GIVEN;
  for (const [name, bit] of Object.entries(gen.flags.events)) {
    if (/BEAT_/.test(name)) game.progress.events.set(bit, true);
  }
  const { area, crowd, player } = game.world;
  const cells = Array.from({ length: area.widthCells * area.heightCells }, (_, index) => {
    return [index % area.widthCells, Math.floor(index / area.widthCells)];
  }).filter(([x, y]) =>
    area.isWalkable(x, y) && !area.warpAt(x, y) && !area.fallAt(x, y) && !crowd.at(x, y) &&
    freeWays(game, x, y).length > 0
  );
  const [cellX, cellY] = cells[cells.length >> 1];
  player.place(cellX, cellY);
  return game;
}

/** Checks the saved state of a map against the cartridge's own loading of it. */
function assertLoadsAlike(cartridge: Cartridge): void {
  const length = AT.wNumBoxItems - AT.wCurMapHeader;
  // Yellow keeps Pikachu's state among these and in the last sprite, and loading a map starts it afresh.
  const partners = isYellow
    ? [AT.wDestinationWarpID + 1, AT.wNumSigns].map((at) => at - AT.wCurMapHeader)
    : [0, 0];
  const read = () => [
    cartridge.readBytes("wCurMapHeader", length).fill(0, ...partners),
    cartridge.readBytes("wMapMusicSoundID", 2),
    cartridge.readBytes("wGrassRate", 50),
    cartridge.readBytes("hTileAnimations", 1),
    ...["1PictureID", "2MapY", "2MapX", "2MovementByte1"].map((field) =>
      Uint8Array.from(
        { length: isYellow ? 14 : 15 },
        (_, i) => cartridge.read(`wSprite01StateData${field}`, i * 16),
      )
    ),
  ];
  const before = cartridge.snapshot();
  const saved = read();
  cartridge.call("LoadMapHeader", { interrupts: false });
  read().forEach((loaded, part) => assert.deepEqual(changedOffsets(saved[part], loaded), []));
  cartridge.restore(before);
}

Deno.test("a save from each map continues and walks on the cartridge, and comes back", () => {
  using gameBoy = new GameBoy();
  const maps = gen.maps.filter(({ name }) => !NO_SAVING.includes(name));
  const failures = maps.flatMap((map) => {
    const game = lateGameOn(map);
    const { cellX, cellY } = game.world.player;
    try {
      carryOver(game, gameBoy);
      assertLoadsAlike(gameBoy.cartridge);
      assertWalks(gameBoy, freeWays(game, cellX, cellY)[0]);
      carryBack(gameBoy);
      return [];
    } catch (error) {
      return `${map.name}:${cellX},${cellY}: ${(error as Error).message}`;
    }
  });
  assert.equal(failures.length, 0, failures.join("\n"));
  console.log(`${maps.length} maps`);
});
