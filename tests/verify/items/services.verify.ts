/** Marts, Centers, PCs and hidden events against the cartridge, word by word. */

import assert from "node:assert/strict";
import { LEFT } from "../../../schema/records/facing.ts";
import { play, testAgainstRom } from "./comparison.ts";

testAgainstRom("a mart buys and sells as the cartridge's does", {
  warp: "PEWTER_MART:2,5",
  bag: "POTION:12,TOWN_MAP:1,NUGGET:1",
  facing: LEFT,
}, (screens) => {
  play(screens, "A", "A", "A UP UP A", "A", "DOWN DOWN DOWN DOWN A DOWN A", "A");
  play(screens, "DOWN A", "A UP A", "A", "DOWN DOWN A A", "A", "DOWN A", "B");
  assert.equal(screens.guest.game.progress.money, 3000 - 3 * 200 + 2 * 150 + 5000);
});

testAgainstRom("a nurse heals as the cartridge's does", {
  warp: "PEWTER_POKECENTER:3,3",
  party: "PIDGEY:5,MEW:9",
  prepare(game) {
    Object.assign(game.progress.party[1], { hp: 1, status: 8, pp: [0, 0, 0, 0] });
  },
}, (screens) => {
  play(screens, "A", "DOWN A", "A", "A");
  assert.equal(screens.guest.game.progress.party[1].status, 0);
});

testAgainstRom("the bedroom's PC keeps items as the cartridge's does", {
  warp: "REDS_HOUSE_2F:0,2",
  bag: "POTION:12,TOWN_MAP:1,NUGGET:3",
  prepare: ({ scene }) => scene.stage = 1,
}, (screens) => {
  play(screens, "A", "A", "DOWN A A UP UP A", "DOWN A", "DOWN A DOWN A", "B UP A", "A A", "B");
  play(screens, "DOWN DOWN A", "DOWN A", "DOWN A A", "A", "B B");
  assert.deepEqual(screens.guest.game.progress.pcItems.map(({ count }) => count), [2, 1, 2]);
});

testAgainstRom("a Center's PC keeps creatures as the cartridge's does", {
  warp: "PEWTER_POKECENTER:13,4",
  party: "PIDGEY:5,MEW:100,ONIX:14",
  prepare(game) {
    game.scene.set("GOT_POKEDEX");
  },
}, (screens) => {
  // Tall enough to show all twelve boxes at once.
  screens.guest.setInput("width", 390);
  screens.guest.setInput("height", 800);
  play(screens, "A", "A", "A", "DOWN A DOWN A A", "A A DOWN A A A UP A", "A", "UP A A A");
  play(screens, "DOWN DOWN A A", "A", "DOWN A", "A DOWN A", "A", "A B B DOWN DOWN A", "A", "B");
  assert.equal(screens.guest.game.progress.party.length, 2);
});

testAgainstRom("the professor's PC rates the Pokédex as the cartridge's does", {
  warp: "PEWTER_POKECENTER:13,4",
  party: "MEW:50",
  prepare({ scene, progress }) {
    scene.set("GOT_POKEDEX");
    progress.dexSeen.fill(0xff, 0, 14);
    progress.dexOwned.fill(0x7f, 0, 9);
  },
}, (screens) => {
  play(screens, "A", "DOWN DOWN A", "A", "B");
  assert.ok(screens.count > 10);
});

for (
  const [what, warp] of Object.entries({
    "an item ball": "VIRIDIAN_FOREST:12,30",
    "a hidden item": "VIRIDIAN_FOREST:1,19",
    "a sculpture": "CELADON_MANSION_1F:2,4",
    "a gym's statue": "PEWTER_GYM:3,11",
  })
) {
  testAgainstRom(`${what} does what the cartridge's does`, { warp }, (screens) => {
    const before = screens.guest.game.progress.bag.length;
    play(screens, "A");
    assert.ok(screens.count > 1 || screens.guest.game.progress.bag.length > before);
  });
}

testAgainstRom("the school's blackboard is the cartridge's", {
  warp: "VIRIDIAN_SCHOOL_HOUSE:3,1",
}, (screens) => {
  play(screens, "A", "DOWN RIGHT A", "LEFT DOWN A", "RIGHT A");
  assert.ok(screens.count > 20);
});
