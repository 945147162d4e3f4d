import assert from "node:assert/strict";
import { playScript } from "../../../guest/world/script-state.ts";
import { importRom } from "../../../importer/mod.ts";
import { LEFT, UP } from "../../../schema/records/facing.ts";
import { TestGame } from "../../support/test-game.ts";
import { record } from "../menus/screens.ts";
import { rom } from "../reference.ts";

/** The routines that belong to a chapter of the story, or to the link cable. */
const NOT_THE_ENGINES =
  /^(Mansion\d|FanClub|CableClub|BillsHousePC|GymTrash|StartSlot|PrintCinnabarQuiz)/;

Deno.test("every hidden event that needs no story does something, and can be left", () => {
  const events = importRom(rom).hiddenEvents.filter(({ map, routine }) =>
    !NOT_THE_ENGINES.test(routine) && !map.startsWith("UNUSED_")
  );
  const silent = events.filter(({ map, cellX, cellY, routine }) => {
    const testGame = new TestGame(record, { warp: `${map}:0,0`, bag: "COIN_CASE:1" });
    testGame.game.field.face(routine === "PrintBenchGuyText" ? LEFT : UP);
    const acts = playScript(testGame.game, testGame.game.hooks.story().examine(cellX, cellY)!);
    testGame.play("read", "press B", "read");
    assert.equal(testGame.status().mode, "field", `${routine} of ${map}`);
    return !acts;
  });
  console.log(`${events.length} events`);
  // Their benches are not in `BenchGuyTextPointers`, and one heap of coins lies under a slot machine.
  assert.deepEqual(silent.map(({ map }) => map).filter((map) => !map.endsWith("_REST_HOUSE")), [
    "GAME_CORNER",
  ]);
});
