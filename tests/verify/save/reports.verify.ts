/** What players of other ports have reported of their saves. */

import assert from "node:assert/strict";
import { BOX_SIZE } from "../../../guest/rules/party/player.ts";
import { STATUS_FLAGS } from "../../../guest/rules/progress.ts";
import { seal } from "../../../guest/rules/save/image.ts";
import { BOXES, boxNumber, changeBox, readSave } from "../../../guest/rules/save/mod.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../../schema/records/facing.ts";
import { AT, SAVE_BYTES } from "../../../schema/save/layout.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { type Game, TestGame } from "../../support/test-game.ts";
import { Pad, startNewGame } from "../../emulators/game-boy/mod.ts";
import { gen, records } from "../field/comparison.ts";
import { isYellow } from "../pack.ts";
import {
  assertKeptWhole,
  assertSameFacts,
  assertWalks,
  carryBack,
  carryOver,
  changedOffsets,
} from "./transfer.ts";
import { cartridgeFacts, guestFacts } from "./facts.ts";
import { GameBoy } from "./game-boy.ts";

const CHANGE_BOX = 3;
const ONLY_YELLOWS = /Pikachu|Surfing|Printer/;

function lateGameAt(warp: string): Game {
  const { game } = new TestGame(records, { warp });
  fillLateGame(game, 1);
  return game;
}

Deno.test("the layout has the cartridge's own addresses", () => {
  using gameBoy = new GameBoy();
  const place = (label: string) => gameBoy.cartridge.place(label);
  const inFile = (label: string) => place(label).bank * 0x2000 + place(label).address - 0xa000;
  const copies = [
    ["wPlayerName", "wPartyDataStart", "sPlayerName"],
    ["wPartyDataStart", "wPartyDataEnd", "sPartyData"],
    ["wMainDataStart", "wMainDataEnd", "sMainData"],
    ["wBoxDataStart", "wBoxDataEnd", "sCurBoxData"],
    ["wSpriteDataStart", "wSpriteDataEnd", "sSpriteData"],
  ];
  for (const [label, offset] of Object.entries(AT)) {
    if (!isYellow && ONLY_YELLOWS.test(label)) continue;
    const { address } = place(label);
    const copy = copies.find(([from, to]) =>
      address >= place(from).address && address < place(to).address
    );
    const expected = copy ? inFile(copy[2]) + address - place(copy[0]).address : inFile(label);
    assert.equal(offset, expected, label);
  }
});

Deno.test("with twelve full boxes, the cartridge opens the PC and changes to each as we do", () => {
  using gameBoy = new GameBoy();
  const { cartridge } = gameBoy;
  const game = lateGameAt("VIRIDIAN_POKECENTER:13,5");
  carryOver(game, gameBoy);
  assertWalks(gameBoy, UP);
  game.world.player.place(13, 4);
  gameBoy.pressUntil("PCMainMenu");
  gameBoy.pressUntil("BillsPCMenu");
  for (let change = 0; change < BOXES; change++) {
    const box = (boxNumber(game.progress) + 1) % BOXES;
    gameBoy.pointAt(CHANGE_BOX);
    gameBoy.pressUntil("DisplayChangeBoxMenu");
    gameBoy.pointAt(box);
    gameBoy.pressUntil("SaveGameData");
    assert.ok(cartridge.runUntil(["BillsPCMenu"]));

    assert.ok(changeBox(game.progress, box));
    assert.equal(game.progress.box.length, BOX_SIZE);
    assert.deepEqual(cartridgeFacts(cartridge).box, guestFacts(game).box);
    const banks = (save: Uint8Array) => save.subarray(AT.sBox1, SAVE_BYTES);
    assert.deepEqual(changedOffsets(banks(cartridge.sram), banks(game.saves.toBytes())), []);
  }
});

Deno.test("a save made afloat or on the bicycle goes on that way, there and here", () => {
  using gameBoy = new GameBoy();
  const rides = [
    ["ROUTE_21:8,20", "surf", DOWN],
    ["PALLET_TOWN:9,7", "bike", RIGHT],
    ["ROUTE_17:4,4", "bike", DOWN],
  ] as const;
  for (const [warp, travel, way] of rides) {
    const game = lateGameAt(warp);
    game.progress.travel = travel;
    game.progress.statusFlags.set(STATUS_FLAGS.alwaysOnBike, warp.startsWith("ROUTE_17"));
    carryOver(game, gameBoy);
    assertWalks(gameBoy, way);
    assert.equal(carryBack(gameBoy).game.progress.travel, travel);
  }
});

Deno.test("a cave stays dark or lit", () => {
  using gameBoy = new GameBoy();
  for (const lit of [false, true]) {
    const game = lateGameAt("ROCK_TUNNEL_1F:15,4");
    game.progress.caveLit = lit;
    carryOver(game, gameBoy);
    assert.equal(carryBack(gameBoy).game.progress.caveLit, lit);
  }
});

Deno.test("a save on a doormat can be left by it, and one in a lift by the way it came", () => {
  using gameBoy = new GameBoy();
  const exits = [
    ["PALLET_TOWN:5,6", "walk UP 1", "PALLET_TOWN"],
    ["CELADON_MART_3F:1,2", "walk UP 1", "CELADON_MART_3F"],
  ];
  for (const [warp, line, outside] of exits) {
    const testGame = new TestGame(records, { warp });
    testGame.play(line);
    assert.notEqual(testGame.game.world.area.map.name, outside);
    carryOver(testGame.game, gameBoy);
    assert.ok(gameBoy.cartridge.runUntil(["EnterMap"], { buttons: Pad.DOWN, maxFrames: 120 }));
    assert.equal(gameBoy.cartridge.read("wCurMap"), testGame.game.data.id("map", outside));
  }
});

Deno.test("a boulder that was moved stays moved, there and here", () => {
  using gameBoy = new GameBoy();
  const game = lateGameAt("VICTORY_ROAD_1F:8,16");
  const index = gen.maps.find(({ name }) => name === "VICTORY_ROAD_1F")!.people
    .findIndex(({ range }) => range === "boulder");
  game.world.area.people[index].place(7, 16);
  carryOver(game, gameBoy);
  gameBoy.cartridge.run(8);
  assert.equal(gameBoy.step(Pad.LEFT), false);
  const { world } = carryBack(gameBoy).game;
  assert.equal(world.crowd.at(7, 16), world.area.people[index]);
});

Deno.test("an item taken on the cartridge stays taken", () => {
  using gameBoy = new GameBoy();
  const ball = gen.maps.find(({ name }) => name === "VIRIDIAN_FOREST")!.people
    .find(({ item }) => item === "POKE_BALL")!;
  const { game } = new TestGame(records, {
    warp: `VIRIDIAN_FOREST:${ball.cellX},${ball.cellY - 1}`,
  });
  assert.ok(game.world.crowd.at(ball.cellX, ball.cellY));
  carryOver(game, gameBoy);
  gameBoy.pressUntil("CloseTextDisplay");
  const { world, progress, data } = carryBack(gameBoy).game;
  assert.equal(world.crowd.at(ball.cellX, ball.cellY), undefined);
  assert.deepEqual(progress.bag, [{ item: data.id("item", "POKE_BALL"), count: 1 }]);
});

Deno.test("a save whose map an editor changed loads, and is then fit for the cartridge", () => {
  using gameBoy = new GameBoy();
  const { saves, data } = lateGameAt("REDS_HOUSE_2F:3,6");
  const saved = saves.toBytes();
  saved[AT.wCurMap] = data.id("map", "PALLET_TOWN");
  seal(saved);
  const here = new TestGame(records, { saved });
  assert.equal(here.place, "PALLET_TOWN:3,6");
  carryOver(here.game, gameBoy);
  assertWalks(gameBoy, RIGHT);
});

Deno.test("a save whose pointers an editor changed goes by its starters, and is fit for the cartridge", () => {
  using gameBoy = new GameBoy();
  const { progress, saves, data } = lateGameAt("PALLET_TOWN:9,7");
  const [reds, yellows] = [["SQUIRTLE", 0x99] as const, ["PIKACHU", 2] as const].map((starters) => {
    [progress.playerStarter, progress.rivalStarter] = [
      data.id("species", starters[0]),
      starters[1],
    ];
    const saved = saves.toBytes();
    saved[AT.wCurMapDataPtr]++;
    seal(saved);
    return saved;
  });
  assert.throws(() => readSave(isYellow ? reds : yellows, data), /made with (Yellow|Red or Blue)/);
  carryOver(new TestGame(records, { saved: isYellow ? yellows : reds }).game, gameBoy);
});

Deno.test("a champion continues from home, there and here", () => {
  using gameBoy = new GameBoy();
  const game = lateGameAt("HALL_OF_FAME:4,2");
  game.progress.hallOfFameTeams = 1;
  const saved = game.saves.toBytes();
  gameBoy.continueFrom(saved);
  const here = new TestGame(records, { saved });
  assert.equal(here.place, "PALLET_TOWN:5,6");
  assertSameFacts(here.game, gameBoy);
});

Deno.test("the cartridge's new game, saved from its START menu, is ours with its bytes kept", () => {
  using gameBoy = new GameBoy();
  const { cartridge } = gameBoy;
  startNewGame(cartridge);
  cartridge.run(60);
  assertWalks(gameBoy, LEFT);
  gameBoy.pressUntil("DisplayStartMenu", Pad.START);
  gameBoy.pointAt(3);
  gameBoy.pressUntil("SaveGameData");
  const facts = cartridgeFacts(cartridge);
  cartridge.run(30);
  const saved = cartridge.sram.slice(0, SAVE_BYTES);
  const here = new TestGame(records, { saved });
  assert.deepEqual(guestFacts(here.game), facts);
  assertKeptWhole(saved, here.game);
  assert.deepEqual(changedOffsets(saved, here.game.saves.toBytes()), []);
});
