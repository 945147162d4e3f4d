import assert from "node:assert/strict";
import { outing } from "../../fixtures/outing.ts";
import type { Start } from "../../tasks/tape/start.ts";
import { recordsOf, Trial } from "../../tasks/tape/trial.ts";
import { BAG_STACKS, type Stack } from "../party/bag.ts";
import { STATUS } from "../party/status.ts";
import { boxCount, boxNumber } from "../save/mod.ts";

const records = recordsOf(outing());
const inShop = (start: Start = {}) => new Trial(records, { warp: "CHANDLERY:2,4", ...start });
const choose = (...entries: string[]) => entries.map((entry) => `choose ${entry}`);
const listed = ({ game }: Trial, stacks: Stack[] = game.progress.bag) =>
  stacks.map(({ item, count }) => `${game.data.almanac.item(item).name}:${count}`).join();

function fillBag({ game: { progress, data } }: Trial): void {
  const item = data.id("item", "ELIXER");
  while (progress.bag.length < BAG_STACKS) progress.bag.push({ item, count: 99 });
}

function assertScreenIsClear(trial: Trial): void {
  const { grid } = trial.game.display;
  assert.deepEqual([trial.status().mode, grid.foldedRow, grid.tiles.some(Boolean)], [
    "field",
    0,
    false,
  ]);
}

Deno.test("a shop sells by the count, buys at half price, and leaves the screen clear", () => {
  const trial = inShop({ bag: "NUGGET:1" });
  trial.play("talk Chandler", ...choose("BUY", "COCOA"), "press UP", "press UP");
  assert.match(trial.textRow(10), /×03 +¥900$/);
  trial.play(
    "press A",
    "choose YES",
    "press B",
    ...choose("SELL", "PEARL"),
    "press A",
    "choose YES",
  );
  assert.match(trial.textRow(1), /¥3100$/);
  trial.play("press B", "choose LEAVE");
  assert.deepEqual([listed(trial), trial.game.progress.money], ["POTION:3", 3100]);
  assertScreenIsClear(trial);
});

Deno.test("a deal that cannot be made changes nothing", () => {
  const trial = inShop({ bag: "BICYCLE:1" });
  trial.play("talk Chandler", ...choose("BUY", "COCOA"), "press DOWN", "press A", "choose YES");
  trial.play(...choose("SELL", "BICYCLE"));
  assert.deepEqual([listed(trial), trial.game.progress.money], ["BICYCLE:1", 3000]);
  fillBag(trial);
  trial.play(...choose("BUY", "COCOA"), "press A", "choose YES");
  assert.deepEqual([trial.status().menu?.name, trial.game.progress.money], ["mart", 3000]);
});

Deno.test("a nurse heals only when asked, and her town becomes the place to return to", () => {
  const trial = inShop({ party: "DEWDAB:5,GULLET:3" });
  const { progress, data } = trial.game;
  const healthy = structuredClone(progress.party);
  progress.healingMap = data.id("map", "GULL_WALK");
  Object.assign(progress.party[1], { hp: 0, status: STATUS.burn, pp: [0, 0, 0, 0] });
  trial.play("talk Apothecary", "choose NO");
  assert.deepEqual([progress.party[1].hp, progress.healingMap], [0, data.id("map", "GULL_WALK")]);
  const songs = trial.play("talk Apothecary", "choose PLEASE").filter(([op]) => op === "music");
  assert.deepEqual([progress.party, progress.healingMap], [healthy, data.id("map", "WICKHAVEN")]);
  const expected = ["MUSIC_PKMN_HEALED", "MUSIC_HEARTH"].map((song) => data.id("sound", song));
  assert.deepEqual(songs.map(([, song]) => song), expected);
  assertScreenIsClear(trial);
});

Deno.test("items move between the bag and the PC, which never tosses a key item", () => {
  const trial = new Trial(records, { warp: "KEEPERS_HOUSE_2F:0,3", bag: "POTION:5,BICYCLE:1" });
  const { pcItems } = trial.game.progress;
  trial.play("press UP", "press A", ...choose("STOW", "COCOA"), "press DOWN", "press A");
  trial.play(...choose("BICYCLE", "CANCEL", "TAKE OUT", "COCOA"), "press UP", "press A");
  trial.play(
    ...choose("CANCEL", "DROP", "BICYCLE", "COCOA"),
    "press A",
    ...choose("YES", "CANCEL"),
  );
  assert.deepEqual([listed(trial), listed(trial, pcItems)], ["POTION:2", "POTION:2,BICYCLE:1"]);
  fillBag(trial);
  trial.play(...choose("TAKE OUT", "BICYCLE", "CANCEL", "SHUT"));
  assert.equal(listed(trial, pcItems), "POTION:2,BICYCLE:1");
  assertScreenIsClear(trial);
});

const atPens = ["goto CHANDLERY 5 3", "press UP", "press A", "choose THE PENS"];

Deno.test("a creature comes back from a box as it went in, and the last cannot be left", () => {
  const trial = inShop({ party: "DEWDAB:5,GULLET:7" });
  const { progress } = trial.game;
  const [dewdab, gullet] = structuredClone(progress.party);
  trial.play(...atPens, ...choose("BOARD", "DEWDAB", "LOOK"), "press A", "read", "press A");
  trial.play(...choose("BOARD", "BOARD"));
  assert.deepEqual([progress.party, progress.box.length], [[gullet], 1]);
  trial.play(...choose("FETCH", "DEWDAB", "FETCH", "SHUT", "SHUT"));
  assert.deepEqual([progress.party, progress.box], [[gullet, { ...dewdab, boxLevel: 5 }], []]);
  assertScreenIsClear(trial);
});

Deno.test("changing box saves the game, and a release must be confirmed", () => {
  const trial = inShop({ party: "DEWDAB:5,GULLET:7" });
  const { progress, saves } = trial.game;
  trial.play(...atPens, ...choose("BOARD", "GULLET", "BOARD", "OTHER PEN", "YES", "PEN12"));
  const saved = saves.find().saved!.progress;
  assert.deepEqual([boxNumber(saved), boxCount(saved, 0), saved.party.length], [11, 1, 1]);
  trial.play(...choose("OTHER PEN", "YES"), ...Array(11).fill("press UP"), "press A");
  trial.play(...choose("SET FREE", "GULLET", "NO"));
  assert.equal(progress.box.length, 1);
  trial.play(...choose("GULLET", "YES"));
  assert.equal(progress.box.length, 0);
});

Deno.test("an item ball and a hidden item wait for room, and are found once", () => {
  const trial = new Trial(records, { warp: "GULL_WALK:3,8" });
  const { progress, world } = trial.game;
  const search = () => trial.play("goto GULL_WALK 6 4", "press UP", "press A", "read");
  fillBag(trial);
  trial.play("talk Parcel");
  search();
  assert.deepEqual([!!world.crowd.at(2, 8), progress.hiddenItems.has(0)], [true, false]);
  progress.bag.length = 0;
  trial.play("talk Parcel");
  search();
  search();
  assert.deepEqual([listed(trial), world.crowd.at(2, 8)], ["RARE_CANDY:1,NUGGET:1", undefined]);
});

Deno.test("hidden coins need a case", () => {
  const coins = [undefined, "COIN_CASE:1"].map((bag) => {
    const trial = new Trial(records, { warp: "WICKHAVEN:15,8", bag });
    trial.play("press UP", "press A", "read", "press A", "read");
    return trial.game.progress.coins;
  });
  assert.deepEqual(coins, [0, 60]);
});
