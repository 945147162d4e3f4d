/** Carries a save from the guest to the cartridge, and back. */

import assert from "node:assert/strict";
import { passage } from "../../../guest/world/terrain.ts";
import { readSave, writeSave } from "../../../guest/rules/save/mod.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import { cartridgeStory } from "../pack.ts";
import { FACINGS } from "../field/approaches.ts";
import { records, SPRITE_BYTES } from "../field/comparison.ts";
import { cartridgeFacts, guestFacts } from "./facts.ts";
import type { GameBoy } from "./game-boy.ts";

/** The lower left tile of the player's cell, on the cartridge's screen. */
const PLAYER_TILE = { column: 8, row: 9 };
const SCREEN_COLUMNS = 20;

export function continueHere(saved: Uint8Array): TestGame {
  return new TestGame(records, { saved }, cartridgeStory);
}

/** The ways in which a plain step can be taken from a cell, with nobody near enough to get there. */
export function freeWays({ world }: Game, cellX: number, cellY: number): Facing[] {
  return FACINGS.filter((facing) => {
    const [x, y] = [cellX + STEP_X[facing], cellY + STEP_Y[facing]];
    return world.area.isWalkable(x, y) && passage(world, cellX, cellY, facing) === "open" &&
      !world.area.warpAt(x, y) && !world.area.fallAt(x, y) && !world.crowd.at(x, y) &&
      world.area.people.every(({ entry, cellX, cellY }) =>
        !entry.walks || Math.abs(cellX - x) + Math.abs(cellY - y) > 1
      );
  });
}

/** Continues on the cartridge from the guest's save, and checks its facts, its view and its people. */
export function carryOver(game: Game, gameBoy: GameBoy): void {
  const { cartridge } = gameBoy;
  gameBoy.continueFrom(game.saves.toBytes());
  assertSameFacts(game, gameBoy);

  const { area, player } = game.world;
  for (let y = player.cellY - 4; y <= player.cellY + 4; y++) {
    for (let x = player.cellX - 4; x <= player.cellX + 5; x++) {
      if (!area.contains(x, y)) continue;
      const row = PLAYER_TILE.row + 2 * (y - player.cellY);
      const column = PLAYER_TILE.column + 2 * (x - player.cellX);
      // Scripts have not yet replaced any block there.
      const block = area.map.blocks[(y >> 1) * area.map.widthBlocks + (x >> 1)];
      const tile = cartridge.read("wTileMap", row * SCREEN_COLUMNS + column);
      assert.equal(tile, area.tileOf(block, x, y), `The view differs at ${x},${y}`);
    }
  }
  const theirs = area.people.map((_, index) =>
    ["MapX", "MapY"].map((axis) =>
      cartridge.read(`wSprite01StateData2${axis}`, index * SPRITE_BYTES) - 4 & 0xff
    )
  );
  assert.deepEqual(theirs, area.people.map(({ cellX, cellY }) => [cellX & 0xff, cellY & 0xff]));
}

/** Takes a step on the cartridge, which must end on the next cell. */
export function assertWalks(gameBoy: GameBoy, facing: Facing): void {
  const place = () => ["wCurMap", "wXCoord", "wYCoord"].map((at) => gameBoy.cartridge.read(at));
  const [map, x, y] = place();
  assert.ok(gameBoy.step(PAD[facing]), "The cartridge did not walk");
  assert.deepEqual(place(), [map, x + STEP_X[facing], y + STEP_Y[facing]]);
}

/** Checks that a save of the cartridge's is read and written back with no byte changed. */
export function assertKeptWhole(save: Uint8Array, { data }: Game): void {
  assert.deepEqual(changedOffsets(save, writeSave(readSave(save, data), data)), []);
}

/** Saves on the cartridge, and checks that the guest continues with the same facts. */
export function carryBack(gameBoy: GameBoy): TestGame {
  const save = gameBoy.save();
  // With no story, no script of ours can change a flag on entering.
  const testGame = new TestGame(records, { saved: save });
  assertKeptWhole(save, testGame.game);
  assertSameFacts(testGame.game, gameBoy);
  return testGame;
}

export function changedOffsets(before: Uint8Array, after: Uint8Array): string[] {
  const changed: string[] = [];
  after.forEach((byte, at) => byte === before[at] || changed.push(at.toString(16)));
  return changed;
}

/** The cartridge's clock starts a few frames before its map is loaded. */
export function assertSameFacts(game: Game, { cartridge }: GameBoy): void {
  const [ours, theirs] = [guestFacts(game), cartridgeFacts(cartridge)];
  assert.ok([0, 1].includes(theirs.playSeconds - ours.playSeconds), "The clocks differ");
  assert.deepEqual({ ...theirs, playSeconds: 0 }, { ...ours, playSeconds: 0 });
}
