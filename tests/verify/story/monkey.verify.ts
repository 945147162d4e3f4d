import assert from "node:assert/strict";
import { FIELD_MOVES } from "../../../fixtures/item-fixture.ts";
import { teach } from "../../../guest/rules/party/moves.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { playLines } from "../../../headless/tape/lines.ts";
import { runMonkey } from "../../support/monkey.ts";
import { CHAPTERS, savesOf } from "./chain.ts";
import { gen, OPENING, Playthrough, storyTape } from "./kanto.ts";

const PRESSES = 1_000_000;
const PRESSES_A_RUN = 10_000;
const PRESSES_A_MAP = 1000;

Deno.test("a million random buttons, from the story's saves, find no exception and no lock", async () => {
  const story = new Playthrough();
  playLines(await storyTape(OPENING), story);
  const saves = [undefined, ...story.saves.values()];
  const [maps, states] = [new Set<number>(), new Set<string>()];
  let presses = 0;
  for (let seed = 0; presses < PRESSES; seed++) {
    const driver = new Playthrough({ saved: saves[seed % saves.length], seed });
    const report = runMonkey(driver, seed, PRESSES_A_RUN);
    presses += report.presses;
    report.maps.forEach((map) => maps.add(map));
    report.states.forEach((state) => states.add(state));
  }
  console.log(
    `${presses} presses, ${saves.length} starts, ${maps.size} maps: ${[...states].join(" ")}`,
  );
  for (const state of ["field", "text", "battle", "yesNo"]) assert.ok(states.has(state), state);
});

Deno.test("nor do they from each chapter's closing save, and from each of its marks", async () => {
  const maps = new Set<number>();
  let [presses, seed] = [0, 0];
  for (const chapter of CHAPTERS.slice(1)) {
    const { marked, closing } = await savesOf(chapter);
    for (const saved of [...marked, closing, closing]) {
      const report = runMonkey(new Playthrough({ saved, seed }), seed++, PRESSES_A_RUN);
      presses += report.presses;
      report.maps.forEach((map) => maps.add(map));
    }
  }
  console.log(`${presses} presses, ${seed} starts, ${maps.size} maps`);
});

Deno.test("nor does a late game with every field move and badge, set down on each map", () => {
  let presses = 0;
  for (const { id: seed, name, warps: [door] } of gen.maps) {
    if (!door) continue;
    const driver = new Playthrough({ warp: `${name}:${door.cellX},${door.cellY}`, seed });
    const { progress, data } = driver.game;
    fillLateGame(driver.game, seed);
    progress.badges = 0xff;
    FIELD_MOVES.forEach((move, index) => {
      teach(data.battleData, progress.party[index >> 2], index & 3, data.id("move", move));
    });
    presses += runMonkey(driver, seed, PRESSES_A_MAP, { onFoot: false }).presses;
  }
  console.log(`${presses} presses`);
});
