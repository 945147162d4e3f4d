/** Glitched saves, made from one of our own and from each public save that suits. */

import assert from "node:assert/strict";
import { battle } from "../../../guest/world/battles.ts";
import { GameData } from "../../../guest/data/game-data.ts";
import { readSave, SaveFault, writeSave } from "../../../guest/rules/save/mod.ts";
import { ratePokedex } from "../../../guest/features/screens/dex-rating.ts";
import { showHallOfFame } from "../../../guest/features/screens/ending/hall-of-fame.ts";
import { pokedex } from "../../../guest/features/screens/pokedex.ts";
import { visitDayCare } from "../../../guest/features/services/day-care.ts";
import { viewHallOfFame } from "../../../guest/features/services/league-pc.ts";
import { visitNameRater } from "../../../guest/features/services/name-rater.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { DOWN, type Facing } from "../../../schema/records/facing.ts";
import { AT } from "../../../schema/save/layout.ts";
import { ACTIVITIES, playGlitched } from "../../support/saves/glitched-play.ts";
import { type Edit, edited, glitchesOf, UNPLAYABLE } from "../../support/saves/glitches.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import { cartridgeStory as story } from "../pack.ts";
import { records as record } from "../field/comparison.ts";
import { changedOffsets, continueHere, freeWays } from "./transfer.ts";
import { GameBoy } from "./game-boy.ts";
import { publicSaves } from "./public-saves.ts";

const FEWEST_SAVES = 50;
const PLACE = "PEWTER_CITY:13,26";
const data = new GameData({ record });

function meetChampion(game: Game) {
  const { rivalStarter } = game.progress;
  const trainerClass = data.id("trainer", "RIVAL3");
  return battle(game, { kind: "trainer", trainerClass, party: 1, rivalStarter });
}

function reviveFossil({ progress, scene }: Game) {
  progress.box.pop();
  return scene.giveCreature(progress.fossilSpecies, 30);
}

/** The demo has none of these. */
const ALL_ACTIVITIES: typeof ACTIVITIES = {
  ...ACTIVITIES,
  "day care": [(game) => (game.progress.party.splice(5), visitDayCare(game)), 60],
  "name rater": [visitNameRater, 60],
  "Hall of Fame": [viewHallOfFame, 30],
  Pokédex: [pokedex, 20],
  rating: [ratePokedex, 30],
  champion: [meetChampion, 200],
  ceremony: [showHallOfFame, 350],
  fossil: [reviveFossil, 60],
};

/** A game in Pewter with full lists. Of a public save, all else is kept, unused bytes included. */
function startingSave(saved?: Uint8Array): Uint8Array {
  const { game } = new TestGame(record, { saved, warp: PLACE });
  const { progress } = game;
  const own = { ...progress };
  fillLateGame(game, 1);
  progress.party.splice(0, own.party.length, ...own.party);
  return game.saves.toBytes();
}

function loads(file: Uint8Array): boolean {
  try {
    return readSave(file, data).progress.party.length > 0;
  } catch (error) {
    if (error instanceof SaveFault) return false;
    throw error;
  }
}

/** What the cartridge saves after continuing and taking a step, or nothing if it cannot. */
function afterStepThere(
  gameBoy: GameBoy,
  save: Uint8Array,
  way: Facing = DOWN,
): Uint8Array | undefined {
  try {
    gameBoy.continueFrom(save);
  } catch (error) {
    if (error instanceof assert.AssertionError) return;
    throw error;
  }
  return gameBoy.step(PAD[way]) ? gameBoy.save() : undefined;
}

/** The party, the open box, the bag, the PC's items and the closed boxes. */
function listsOf(save: Uint8Array): Uint8Array[] {
  return [
    save.slice(AT.wPartyCount, AT.sTileAnimations),
    save.slice(AT.wNumBagItems, AT.wPlayerMoney),
    save.slice(AT.wNumBoxItems, AT.wCurrentBoxNum),
    save.slice(AT.sBox1),
  ];
}

function checkPlayed(gameBoy: GameBoy, save: Uint8Array, theirs: Uint8Array, edits: Edit[]) {
  assert.deepEqual(changedOffsets(save, writeSave(readSave(save, data), data)), []);
  const testGame = continueHere(save);
  testGame.play("walk DOWN 1");
  assert.equal(testGame.place, "PEWTER_CITY:13,27");
  const ours = testGame.game.saves.toBytes();
  assert.deepEqual(listsOf(ours), listsOf(theirs));

  const back = afterStepThere(gameBoy, ours, freeWays(testGame.game, 13, 27)[0]);
  assert.ok(back, "The cartridge does not walk from our save");
  const glitched = edits.flatMap(([at, ...bytes]) => bytes.map((_, index) => at + index));
  const lost = glitched.filter((at) => theirs[at] === save[at] && back[at] !== save[at]);
  assert.deepEqual(lost, [], "Bytes were lost that the cartridge keeps");
}

function checkRandomPlay(gameBoy: GameBoy, save: Uint8Array, seed: number): void {
  const { battle, bag, "box PC": boxes } = playGlitched(
    { record, story },
    save,
    seed,
    ALL_ACTIVITIES,
  );
  for (const played of [battle, bag, boxes]) {
    gameBoy.continueFrom(played);
    assert.deepEqual(listsOf(gameBoy.save()), listsOf(played));
  }
}

Deno.test("a glitched save that the cartridge walks from plays here, and goes back", async (t) => {
  using gameBoy = new GameBoy();
  const others = publicSaves().map(([, file]) => file).filter(loads);
  const starts = [undefined, ...others].map(startingSave);
  const names = Object.keys(glitchesOf(starts[0], data));
  const stuck: string[] = [];
  for (const [index, name] of names.entries()) {
    await t.step(name, () => {
      const start = starts[index % starts.length];
      const edits = glitchesOf(start, data)[name];
      const save = edited(start, edits);
      const theirs = afterStepThere(gameBoy, save);
      if (!theirs) return void stuck.push(name);
      checkPlayed(gameBoy, save, theirs, edits);
      checkRandomPlay(gameBoy, save, index);
    });
  }
  const walked = names.length - stuck.length;
  console.log(`${walked} of ${names.length} walk, from ${starts.length} saves. Not: [${stuck}]`);
  assert.ok(walked >= FEWEST_SAVES);
});

Deno.test("a save with nowhere to stand is refused with its place and its cure", () => {
  for (const [edit, message] of Object.values(UNPLAYABLE)) {
    assert.throws(() => readSave(edited(startingSave(), [edit]), data), { message });
  }
});
