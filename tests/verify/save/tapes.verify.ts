import assert from "node:assert/strict";
import { GOLDEN_TAPES, type GoldenTape } from "../../../fixtures/tapes/mod.ts";
import { crc32 } from "../../../schema/crc32.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { packOf } from "../../../schema/releases.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { playLines } from "../../../headless/tape/lines.ts";
import { readTape } from "../../../headless/tape/mod.ts";
import { TestGame } from "../../support/test-game.ts";
import { cartridgeStory } from "../pack.ts";
import { records } from "../field/comparison.ts";
import { version } from "../reference.ts";
import { leadWithChampion, STORY_FOLDER } from "../story/kanto.ts";
import { assertWalks, carryBack, carryOver, continueHere, freeWays } from "./transfer.ts";
import { cartridgeFacts, type Facts, guestFacts } from "./facts.ts";
import { GameBoy } from "./game-boy.ts";

/** Long enough for a map's script to have looked around. */
const SETTLING_TICKS = 8;

/** Saves at each mark or, when it falls in a scene or a battle, as soon after as START works. */
class SavingTestGame extends TestGame {
  readonly taken: { name: string; save: Uint8Array; facts: Facts }[] = [];
  isTour = false;
  #marked: string | undefined;

  override mark(name: string): void {
    super.mark(name);
    if (this.isTour) leadWithChampion(this.game);
    this.#marked = name;
    this.#saveIfFree();
  }

  override hold(buttons: number, ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      super.hold(buttons);
      if (this.#marked) this.#saveIfFree();
    }
  }

  #saveIfFree(): void {
    const { game } = this;
    if (game.stack.depth > 1 || !game.field.isStill) return;
    this.taken.push({ name: this.#marked!, save: game.saves.toBytes(), facts: guestFacts(game) });
    this.#marked = undefined;
  }
}

/** The story's tapes that no other includes. Each plays from a new game. */
function storyTapes(): GoldenTape[] {
  const folder = fromRoot("fixtures", "tapes", STORY_FOLDER);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  const text = names.map((name) => Deno.readTextFileSync(`${folder}/${name}`)).join("\n");
  return names.filter((name) => !text.includes(`include ${name}`))
    .map((name) => ({ file: `${STORY_FOLDER}/${name}` }));
}

function check(save: Uint8Array, facts: Facts, gameBoy: GameBoy): void {
  const { game } = new TestGame(records, { saved: save });
  assert.deepEqual(guestFacts(game), facts);
  // There the cartridge sets script indices as it loads the map, and the guest in the map's script.
  if (game.scene.isTravelForced) gameBoy.continueFrom(save);
  else carryOver(game, gameBoy);

  // Both now run the map's script from the saved flags, and must make the same of them.
  const here = continueHere(save);
  // B is the brake on Cycling Road.
  here.hold(BUTTONS.B, SETTLING_TICKS);
  if (here.status().mode !== "field") return;
  gameBoy.cartridge.run(SETTLING_TICKS, BUTTONS.B);
  const [ours, theirs] = [guestFacts(here.game), cartridgeFacts(gameBoy.cartridge)];
  // This city's script rolls for the gym's first switch.
  if (here.game.scene.map === "VERMILION_CITY") theirs.trashCans[0] = ours.trashCans[0];
  assert.deepEqual({ ...theirs, playSeconds: 0 }, { ...ours, playSeconds: 0 });
  const [way] = freeWays(here.game, here.game.world.player.cellX, here.game.world.player.cellY);
  if (way !== undefined) assertWalks(gameBoy, way);
  carryBack(gameBoy);
}

Deno.test("a save at each mark of each tape continues on the cartridge", async (t) => {
  using gameBoy = new GameBoy();
  const seen = new Set<number>();
  for (const { file, start } of [...GOLDEN_TAPES[packOf(version)], ...storyTapes()]) {
    const testGame = new SavingTestGame(records, start, cartridgeStory);
    testGame.isTour = file.endsWith("/tour.tape");
    playLines(await readTape(fromRoot("fixtures", "tapes", file)), testGame);
    for (const { name, save, facts } of testGame.taken) {
      if (seen.has(crc32(save))) continue;
      seen.add(crc32(save));
      await t.step(`${file}, ${name}`, () => check(save, facts, gameBoy));
    }
  }
});
