/** Lavender Town and its tower, on the guest and on the cartridge. */

import assert from "node:assert/strict";
import { decodeCharacters } from "../../../../schema/charmap.ts";
import { cartridgeStory as story, onlyIn } from "../../pack.ts";
import { play, testAgainstRom } from "../../items/comparison.ts";
import { at, compareWithRom } from "../compare-with-rom.ts";
import { playFrom } from "../setting.ts";
import { FULL_BAG, LOSER, MAKE_ROOM } from "../failure-setups.ts";

for (const events of [[], ["RESCUED_MR_FUJI"]] as const) {
  compareWithRom(
    `the town's talk, after ${events[0] ?? "nothing"}`,
    at("LAVENDER_TOWN:9,10", { events }),
    `
    talk LittleGirl
    choose ${events[0] ? "YES" : "NO"}
    goto LAVENDER_MART
    talk CooltrainerM
    goto LAVENDER_CUBONE_HOUSE
    talk CuboneText
    talk BrunetteGirl
    goto MR_FUJIS_HOUSE
    talk SuperNerd
    talk LittleGirl
    talk Psyduck
  `,
  );
}

const RATER = "NAME_RATERS_HOUSE:5,4";

testAgainstRom("the name rater renames", { story, warp: RATER, party: "PIDGEY:5" }, (screens) => {
  play(screens, "A", "A", "B", "A", "A", "A", "A", "START", "A", "A", "A", "A", "A RIGHT A START");
  assert.equal(decodeCharacters(screens.guest.game.progress.party[0].nickname), "AB");
});

compareWithRom(
  "the name rater leaves another trainer's alone",
  at(RATER, {
    prepare: ({ progress }) => progress.party[0].trainerId ^= 1,
  }),
  "talk Rater\nchoose YES\npress A",
);

for (const [cell, way] of [["16,5", "LEFT"], ["14,7", "UP"]]) {
  compareWithRom(
    `the rival is met from ${cell}`,
    at(`POKEMON_TOWER_2F:${cell}`),
    `
    walk ${way} 1
    read
    expect event BEAT_POKEMON_TOWER_RIVAL
  `,
  );
}

compareWithRom(
  "the purified zone speaks once a visit",
  at("POKEMON_TOWER_5F:10,10", {
    events: ["BEAT_POKEMONTOWER_5_TRAINER_2"],
  }),
  `
  goto POKEMON_TOWER_5F 10 9
  goto POKEMON_TOWER_5F 11 8
  mark inside
  goto POKEMON_TOWER_5F 10 10
  mark outside
  goto POKEMON_TOWER_5F 10 9
`,
);

const STAIRS = "POKEMON_TOWER_6F:11,16";
const SCOPE = { bag: "SILPH_SCOPE:1" };
const STEP = "walk LEFT 1\nread";

compareWithRom("the ghost is calmed", { warp: STAIRS, ...SCOPE }, `${STEP}\ngoto POKEMON_TOWER_7F`);

Deno.test("whoever runs from the ghost is turned back, but a doll gets past it", () => {
  const testGame = playFrom({ warp: STAIRS, bag: "POKE_DOLL:1,SILPH_SCOPE:1" });
  const meet = ["walk LEFT 1", "until mode battle", "press A", "end"];
  testGame.play(...meet, "fight fleeing", "read", "expect at POKEMON_TOWER_6F 11 16");
  testGame.play("expect not event BEAT_GHOST_MAROWAK");
  testGame.play(...meet, "fight using POKE_DOLL", "read", "expect event BEAT_GHOST_MAROWAK");
});

onlyIn("red-blue", "the tower's three Rockets", () => {
  for (const column of [10, 11]) {
    compareWithRom(
      `three Rockets leave, past column ${column}`,
      at(`POKEMON_TOWER_7F:${column},12`, { party: "ALAKAZAM:100" }),
      `
      goto POKEMON_TOWER_7F ${column} 11
      mark first
      goto POKEMON_TOWER_7F ${column} 9
      goto POKEMON_TOWER_7F ${column} 7
    `,
    );
  }
});

compareWithRom(
  "Mr. Fuji goes home, and keeps the flute for a full bag",
  at("POKEMON_TOWER_7F:10,4", { bag: FULL_BAG }),
  `
  talk MrFuji
  mark home
  talk MrFujisHouseMrFujiText
  mark full
  ${MAKE_ROOM}
  talk MrFujisHouseMrFujiText
  talk MrFujisHouseMrFujiText
  expect item POKE_FLUTE
  goto LAVENDER_TOWN
`,
);

/** It has an attack, so a tape does not run from a wild creature. */
const TOO_WEAK = "RATTATA:2";
const LOSSES = {
  "the ghost": STAIRS,
  "a captor": "POKEMON_TOWER_7F:11,13",
};
for (const [foe, warp] of Object.entries(LOSSES)) {
  const step = foe === "a captor" ? "walk UP 2\nread" : STEP;
  compareWithRom(
    `losing to ${foe}`,
    { warp, ...SCOPE, ...LOSER, party: TOO_WEAK },
    `${step}\nexpect at PALLET_TOWN`,
  );
}
