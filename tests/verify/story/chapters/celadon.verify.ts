/** Celadon City and the Rocket Hideout, on the guest and on the cartridge. */

import { isYellow, onlyIn } from "../../pack.ts";
import { at, compareAcrossSaves, compareWithRom } from "../compare-with-rom.ts";
import { fillBox, FULL_PARTY, fullBagWith, LOSER } from "../failure-setups.ts";

compareWithRom(
  "Erika can be the first leader beaten",
  at("CELADON_GYM:4,4"),
  `
  talk Erika
  expect badges 1
  expect event BEAT_CELADON_GYM_TRAINER_6
`,
);

const DRINKS = "FRESH_WATER:2,SODA_POP:1,LEMONADE:1";
const offer = (drink: string) => `talk LittleGirl\nchoose YES\nchoose ${drink}`;

compareWithRom(
  "the girl swaps each drink once",
  at("CELADON_MART_ROOF:6,5", { bag: DRINKS }),
  `
  talk LittleGirl
  choose NO
  ${["LEMONADE", "FRESH_WATER", "SODA_POP", "FRESH_WATER"].map(offer).join("\n")}
  expect item FRESH_WATER
  toss FRESH_WATER
  talk LittleGirl
`,
);

compareWithRom(
  "the girl drinks even when her gift finds no room",
  at("CELADON_MART_ROOF:6,5", { bag: fullBagWith("LEMONADE:2") }),
  `${offer("LEMONADE")}\nexpect not event GOT_TM49\nmark full\n${offer("LEMONADE")}`,
);

const PENTHOUSE = "CELADON_MANSION_ROOF_HOUSE:4,4";
for (const [where, more] of Object.entries({ party: {}, box: { party: FULL_PARTY } })) {
  compareWithRom(`Eevee joins the ${where}`, { warp: PENTHOUSE, ...more }, "talk Eevee\nchoose NO");
}
compareWithRom(
  "Eevee waits for room",
  at(PENTHOUSE, { party: FULL_PARTY, prepare: fillBox }),
  "talk Eevee",
);

compareWithRom(
  "the store's lift",
  at("CELADON_MART_1F:1,2"),
  `
  goto CELADON_MART_ELEVATOR
  talk Elevator
  choose 4F
  goto CELADON_MART_ELEVATOR 1 3
  walk DOWN 1
  expect at CELADON_MART_4F
`,
);

for (const cell of ["9,6", "8,5", "10,5"]) {
  compareWithRom(
    `the poster's guard leaves, past ${cell}`,
    at(`GAME_CORNER:${cell}`),
    `
    talk Rocket
    mark gone
    talk Poster
    mark open
    goto ROCKET_HIDEOUT_B1F
  `,
  );
}

compareWithRom(
  "the first floor's door opens",
  at("ROCKET_HIDEOUT_B1F:24,18"),
  "mark shut\ntalk Rocket5",
);

compareWithRom(
  "a Rocket drops the Lift Key",
  at("ROCKET_HIDEOUT_B4F:11,4"),
  `
  goto ROCKET_HIDEOUT_B4F 11 3
  mark beaten
  talk 11 2
  talk 10 2
  expect item LIFT_KEY
  talk 11 2
`,
);

compareWithRom(
  "the lift needs its key",
  at("ROCKET_HIDEOUT_B2F:24,18"),
  "goto ROCKET_HIDEOUT_ELEVATOR\ntalk Elevator",
);

compareWithRom(
  "the lift goes down, and Giovanni leaves the Silph Scope",
  at("ROCKET_HIDEOUT_B2F:24,18", { bag: "LIFT_KEY:1" }),
  `
  goto ROCKET_HIDEOUT_ELEVATOR
  talk Elevator
  choose B4F
  goto ROCKET_HIDEOUT_B4F
  ${isYellow ? "" : "talk Rocket2\nmark one\ntalk Rocket1"}
  mark guards
  talk Giovanni
  talk 25 2
  expect item SILPH_SCOPE
`,
);

onlyIn("red-blue", "the office's two guards", () => {
  for (const [first, second] of [[1, 2], [2, 1]]) {
    compareAcrossSaves(
      `the office opens to guard ${first}, a save, and guard ${second}`,
      at("ROCKET_HIDEOUT_B4F:24,14"),
      `talk Rocket${first}\nexpect not event ROCKET_HIDEOUT_4_DOOR_UNLOCKED`,
      `talk Rocket${second}\nexpect event ROCKET_HIDEOUT_4_DOOR_UNLOCKED`,
      "goto ROCKET_HIDEOUT_B4F 24 3",
    );
  }
});

const LOSSES = {
  Erika: "CELADON_GYM:4,4",
  Rocket: "GAME_CORNER:9,6",
  ...!isYellow && { Rocket1: "ROCKET_HIDEOUT_B4F:24,14" },
  "11 2": "ROCKET_HIDEOUT_B4F:12,2",
  Giovanni: "ROCKET_HIDEOUT_B4F:24,3",
};
for (const [foe, warp] of Object.entries(LOSSES)) {
  compareWithRom(`losing to ${foe}`, { warp, ...LOSER }, `talk ${foe}\nexpect at PALLET_TOWN`);
}
