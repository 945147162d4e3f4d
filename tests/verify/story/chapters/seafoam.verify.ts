/** The islands' boulders and currents, and the creatures that stand in the way as trainers do. */

import { compareAcrossSaves, compareWithRom } from "../compare-with-rom.ts";
import { ACE, type Setting } from "../setting.ts";
import { LOSER } from "../failure-setups.ts";

const DIVER = { ...ACE, badges: ["rainbow", "soul"] } as const satisfies Setting;

const UPPER_DAM = {
  events: ["SEAFOAM3_BOULDER1_DOWN_HOLE", "SEAFOAM3_BOULDER2_DOWN_HOLE"],
  shown: ["SEAFOAM_ISLANDS_B3F_BOULDER_3", "SEAFOAM_ISLANDS_B3F_BOULDER_4"],
} as const satisfies Setting;

compareAcrossSaves(
  "one boulder goes down three floors, and is no dam",
  { ...DIVER, warp: "SEAFOAM_ISLANDS_1F:18,11" },
  "push 18 10 18 6",
  "push 18 6 17 6\ngoto SEAFOAM_ISLANDS_B1F 18 7",
  "push 17 6 18 6\ngoto SEAFOAM_ISLANDS_B2F 19 7\npush 18 6 19 6",
  "goto SEAFOAM_ISLANDS_B2F 19 7\nwalk UP 1\nread\nexpect at SEAFOAM_ISLANDS_B4F 20 15",
);

compareWithRom(
  "the other goes down the eastern holes",
  { ...DIVER, warp: "SEAFOAM_ISLANDS_1F:26,8" },
  `
  push 26 7 24 6
  goto SEAFOAM_ISLANDS_B1F 23 7
  push 22 6 23 6
  goto SEAFOAM_ISLANDS_B2F 22 7
  push 23 6 22 6
  mark down
  walk LEFT 2
  read
  expect at SEAFOAM_ISLANDS_B4F
`,
);

compareWithRom("a pair that has made no dam is back once the player has been outside", {
  warp: "SEAFOAM_ISLANDS_1F:4,15",
  events: ["SEAFOAM1_BOULDER1_DOWN_HOLE", "SEAFOAM4_BOULDER1_DOWN_HOLE"],
  hidden: ["SEAFOAM_ISLANDS_1F_BOULDER_1", "SEAFOAM_ISLANDS_B3F_BOULDER_1"],
  shown: ["SEAFOAM_ISLANDS_B1F_BOULDER_1", "SEAFOAM_ISLANDS_B4F_BOULDER_1"],
}, "goto ROUTE_20");

compareWithRom("a dam stays", { ...UPPER_DAM, warp: "SEAFOAM_ISLANDS_1F:4,15" }, "goto ROUTE_20");

compareWithRom(
  "the current by the steps takes a swimmer downstairs, and bars the way back",
  { ...DIVER, warp: "SEAFOAM_ISLANDS_B3F:15,6" },
  `
  walk DOWN 1
  perform SURF
  expect at SEAFOAM_ISLANDS_B4F 20 15
  walk DOWN 1
  read
  expect at SEAFOAM_ISLANDS_B4F 20 15
  mark barred
  goto SEAFOAM_ISLANDS_B3F 25 4
`,
);

compareAcrossSaves(
  "behind the upper dam the water is still",
  { ...DIVER, ...UPPER_DAM, warp: "SEAFOAM_ISLANDS_B2F:19,7" },
  "walk UP 1\nread\nexpect at SEAFOAM_ISLANDS_B3F 18 7",
  "goto SEAFOAM_ISLANDS_B3F 15 8\ngoto SEAFOAM_ISLANDS_B3F 15 6",
);

for (const [x, way] of [[2, "RIGHT"], [7, "LEFT"]]) {
  compareWithRom(
    `a fall from ${x} 16 into the lower current washes the player ashore`,
    { ...DIVER, warp: `SEAFOAM_ISLANDS_B3F:${x},16` },
    `walk ${way} 1\nread\nexpect at SEAFOAM_ISLANDS_B4F 7 10`,
  );
}

compareAcrossSaves(
  "the lower dam opens the way to Articuno",
  { ...DIVER, warp: "SEAFOAM_ISLANDS_B3F:6,15" },
  "push 5 14 2 14\npush 3 15 3 16",
  "push 9 14 9 12\npush 8 14 6 16\ngoto SEAFOAM_ISLANDS_B4F 5 14\nmark fallen\ntalk Articuno",
);

/** A tape runs from a wild creature that it cannot hurt. */
const TOO_PROUD_TO_RUN = "RATTATA:2";
const LEGENDS = [
  ["Articuno", "SEAFOAM_ISLANDS_B4F:6,2", "UP"],
  ["Zapdos", "POWER_PLANT:4,10", "UP"],
  ["a Voltorb", "POWER_PLANT:9,21", "UP"],
  ["Moltres", "VICTORY_ROAD_2F:11,4", "DOWN"],
  ["Mewtwo", "CERULEAN_CAVE_B1F:27,14", "UP"],
];

for (const [who, warp, way] of LEGENDS) {
  const meeting = `walk ${way} 1\ntalk`;
  compareWithRom(`beating ${who}`, { ...ACE, warp }, meeting);
  compareWithRom(
    `losing to ${who}`,
    { warp, ...LOSER, party: TOO_PROUD_TO_RUN },
    `${meeting}\nexpect at PALLET_TOWN`,
  );
}
