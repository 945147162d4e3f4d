/** Each menu against the cartridge's, word by word, after every button. */

import assert from "node:assert/strict";
import { Flags } from "../../../guest/base/flags.ts";
import { newCreature } from "../../../guest/rules/party/creature.ts";
import { markSeen, receive } from "../../../guest/rules/party/player.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import { chooseTown, nestsOf, showTownMap } from "../../../guest/features/screens/town-map.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import type { Script } from "../../../guest/base/script.ts";
import { STRING_END } from "../../../schema/charmap.ts";
import { TestGame } from "../../support/test-game.ts";
import { isYellow, onlyIn } from "../pack.ts";
import { type Area, MAP_PICTURE, record, Screens } from "./screens.ts";

const MORE: Area = [14, 16, 6, 1];
/** Its cursor, which is on a title and not on a value, and its rows for sound and printing. */
const YELLOWS_OWN_OPTIONS: Area[] = [[1, 1, 1, 16], [2, 8, 17, 3]];
const AROUND_NOTICE: Area[] = [[0, 1, 20, 6], [0, 7, 1, 4], [18, 7, 2, 4], [0, 11, 20, 7]];
const ANSWERED_MAIN_MENU: Area = [0, 0, 15, 7];
const CARD_PORTRAIT: Area = [15, 1, 4, 6];

/** A game well under way, with something of every kind that a menu shows. */
function midGame(): Uint8Array {
  const { game } = new TestGame(record, { warp: "REDS_HOUSE_2F:3,6" });
  const { data, progress } = game;
  const party = { MAGNEMITE: 7, CHARIZARD: 100, CHANSEY: 42, GASTLY: 19 };
  progress.playerId = 472;
  for (const [name, level] of Object.entries(party)) {
    const creature = newCreature(
      data.battleData,
      data.id("species", name),
      level,
      0x9a7c,
      progress,
    );
    receive(data.battleData, progress, creature);
  }
  progress.party[0].status = STATUS.poison;
  progress.party[0].hp = 3;
  progress.party[3].hp = 0;
  progress.party[2].moves.splice(0, 2, data.id("move", "SOFTBOILED"), data.id("move", "FLASH"));
  for (const name of ["BULBASAUR", "PIDGEY"]) {
    markSeen(data.battleData, progress, data.id("species", name));
  }
  const bag = { POTION: 12, TOWN_MAP: 1, POKE_BALL: 99, HM_CUT: 1, TM_BIDE: 2 };
  for (const [name, count] of Object.entries(bag)) {
    progress.bag.push({ item: data.id("item", name), count });
  }
  Object.assign(progress, { money: 40_217, badges: 0b00100101, playTicks: (13 * 60 + 7) * 3600 });
  progress.events.set(data.id("event", "GOT_POKEDEX"), true);
  progress.visitedTowns.bytes[0] = 0b1011;
  return game.saves.toBytes();
}

const saved = midGame();

function inField(): Screens {
  const screens = new Screens(saved);
  screens.press("START");
  screens.ignored = [ANSWERED_MAIN_MENU];
  screens.press("A");
  screens.ignored = [];
  screens.pressUnseen("A");
  return screens;
}

/** Starts one screen on both, without the way that leads to it. */
function open(screens: Screens, routine: string, script: Script): void {
  screens.cartridge.call("LoadFontTilePatterns");
  screens.cartridge.reach(routine, ["JoypadLowSensitivity"]);
  screens.cartridge.run(4);
  playScript(screens.guest.game, script);
  screens.awaitGuest();
  screens.compare(routine);
}

function test(name: string, start: () => Screens, play: (screens: Screens) => void): void {
  Deno.test(name, () => {
    using screens = start();
    screens.forgetCues();
    play(screens);
    screens.compareCues();
    console.log(`${screens.count} screens`);
  });
}

test("the introduction and naming are the cartridge's", () => new Screens(), (screens) => {
  const { game } = screens.guest;
  const readOn = () => {
    while (screens.guest.status().mode === "text") screens.press("A");
  };
  screens.press("START");
  // The cartridge was started without its title's song.
  screens.forgetCues();
  screens.press("DOWN UP A");
  readOn();
  screens.press("DOWN UP A A RIGHT A SELECT DOWN A LEFT LEFT A B UP UP LEFT A DOWN A A A A A A");
  readOn();
  screens.press("DOWN DOWN A");
  while (screens.guest.status().mode === "text") screens.pressUnseen("A");
  assert.deepEqual(
    [...game.progress.playerName],
    screens.cartridge.list("wPlayerName", STRING_END),
  );
  assert.deepEqual([...game.progress.rivalName], screens.cartridge.list("wRivalName", STRING_END));
  screens.press("START UP DOWN A START");
});

test("the options are the cartridge's, and set the same bits", inField, (screens) => {
  screens.press("START UP UP");
  screens.ignored = isYellow ? YELLOWS_OWN_OPTIONS : [MORE];
  screens.press(
    isYellow
      ? "A LEFT RIGHT RIGHT DOWN RIGHT A DOWN RIGHT"
      : "A LEFT LEFT RIGHT RIGHT RIGHT DOWN LEFT A DOWN RIGHT DOWN DOWN UP A",
  );
  const { letterTicks, battleAnimations, battleShift } = screens.guest.game.settings;
  const bits = letterTicks | (battleAnimations ? 0 : 0x80) | (battleShift ? 0 : 0x40);
  assert.deepEqual([bits, screens.cartridge.read("wOptions")], [0xc5, 0xc5]);
});

onlyIn("yellow", "the printer", () => {
  test("printing a page of the Pokédex fails as the cartridge's does", inField, (screens) => {
    screens.press("START A A DOWN DOWN DOWN");
    screens.pressUnseen("A");
    assert.ok(screens.cartridge.runUntil(["GBPrinter_CheckForErrors.error2"]));
    screens.cartridge.run(2);
    screens.ignored = [[0, 0, 20, 5], [0, 17, 20, 1]];
    screens.compare("PRNT");
    assert.match(screens.guest.screen, /Error 2/);
    screens.ignored = [];
    screens.press("B");
  });
});

test("the party, its summaries and its order are the cartridge's", inField, (screens) => {
  screens.press("START DOWN A");
  screens.press("A A A A DOWN A A A A DOWN A DOWN DOWN A A A DOWN A A A A");
  screens.press("A DOWN A UP UP A A DOWN DOWN A");
  const { party } = screens.guest.game.progress;
  assert.deepEqual(
    party.map(({ species }) => species),
    screens.cartridge.bytes("wPartySpecies", 4),
  );
});

test("the bag tosses and reorders as the cartridge's does", inField, (screens) => {
  screens.press("START DOWN DOWN A A DOWN A DOWN DOWN UP UP UP A A A A");
  screens.press("DOWN A DOWN A A SELECT DOWN DOWN DOWN SELECT DOWN DOWN UP B");
  const bag = screens.guest.game.progress.bag.flatMap(({ item, count }) => [item, count]);
  assert.deepEqual(bag, screens.cartridge.list("wBagItems", 0xff));
});

test("the trainer card and SAVE are the cartridge's", inField, (screens) => {
  screens.press("START DOWN DOWN DOWN");
  screens.ignored = [CARD_PORTRAIT];
  screens.press("A");
  screens.ignored = [];
  screens.press("A DOWN A DOWN A");
});

test("the Pokédex and its entries are the cartridge's", inField, (screens) => {
  screens.press("START A A A A DOWN A DOWN DOWN DOWN DOWN A DOWN A UP A A A");
  screens.press(`DOWN DOWN DOWN RIGHT LEFT LEFT UP ${"RIGHT ".repeat(16)}DOWN A A A A A DOWN DOWN`);
  screens.ignored = [MAP_PICTURE];
  screens.press("A");
  screens.ignored = [];
  screens.press(`A ${"LEFT ".repeat(16)}${"UP ".repeat(6)}A DOWN DOWN`);
  screens.ignored = AROUND_NOTICE;
  screens.press("A");
  screens.ignored = [];
  screens.press("A B");
});

test("every species' entry and nests are the cartridge's", inField, (screens) => {
  const { cartridge, guest: { game } } = screens;
  const field = cartridge.snapshot();
  for (const slow of ["PlayCry", "LoadFlippedFrontSpriteByMonIndex"]) cartridge.stub(slow);
  for (const species of game.data.menus().dexOrder) {
    cartridge.restore(field);
    cartridge.write("wShadowOAM", new Uint8Array(160));
    cartridge.set({ wPokedexNum: species, wUpdateSpritesEnabled: 0xff });
    cartridge.ask("DisplayWildLocations");
    const objects = Array.from({ length: 36 }, (_, n) => cartridge.bytes("wShadowOAM", 2, n * 4));
    const theirs = objects.filter(([y]) => y > 0).map(([y, x]) => `${x / 8 - 1},${y / 8 - 2}`);
    const ours = nestsOf(game, species).map(({ column, row }) => `${column},${row}`);
    assert.deepEqual(new Set(ours), new Set(theirs), game.data.battleData.species(species).name);

    cartridge.restore(field);
    const bit = game.data.battleData.species(species).dexNumber - 1;
    new Flags(game.progress.dexOwned).set(bit, true);
    cartridge.write("wPokedexOwned", game.progress.dexOwned);
    cartridge.write("wPokedexNum", species);
    open(screens, "ShowPokedexData", game.scene.showDexEntry(species));
    screens.press("A");
    screens.guest.play("press A");
  }
  // Its cries were stubbed.
  screens.forgetCues();
});

test("the town map and Fly's choice are the cartridge's", inField, (screens) => {
  const { cartridge, guest: { game } } = screens;
  const field = cartridge.snapshot();
  screens.ignored = [MAP_PICTURE];
  open(screens, "DisplayTownMap", showTownMap(game));
  screens.press("UP UP UP DOWN DOWN DOWN DOWN DOWN");
  screens.compareCues();
  screens.guest.play("press B");
  screens.forgetCues();
  cartridge.restore(field);
  const fly = function* () {
    yield* chooseTown(game);
  };
  open(screens, "LoadTownMap_Fly", fly());
  screens.press("UP UP UP DOWN DOWN");
});

test("a nickname is asked for and spelled as on the cartridge", inField, (screens) => {
  const { cartridge, guest: { game } } = screens;
  const [creature] = game.progress.party;
  cartridge.write("wCurPartySpecies", creature.species);
  open(screens, "AskName", game.scene.nickname(creature));
  screens.press(`A A ${"A ".repeat(10)}B DOWN A DOWN LEFT A`);
});

test("a wrong word, figure or entry is noticed", inField, (screens) => {
  const { game } = screens.guest;
  game.progress.playerName = Uint8Array.of(0x80);
  assert.throws(() => screens.press("START"), /we lack "\w+"/);
  screens.guest.play("press DOWN");
  assert.throws(() => screens.compare("a planted fault"), /its cursor is on "POKéDEX"/);
  game.progress.party[0].hp++;
  screens.guest.play("press UP");
  screens.pressUnseen("DOWN");
  assert.throws(() => screens.press("A"), /we lack "3"/);
});
