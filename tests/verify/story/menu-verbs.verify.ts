/** The tapes' verbs work the cartridge's own menus too, to the same end. */

import { compareWithRom } from "./compare-with-rom.ts";
import { CHAMPION } from "./setting.ts";

const party = `${CHAMPION},MEW:50`;

compareWithRom(
  "buy, toss, use, teach and heal",
  {
    warp: "PEWTER_MART:3,6",
    party,
    bag: "ANTIDOTE:5,HM_STRENGTH:1,RARE_CANDY:1,TM_ICE_BEAM:1",
  },
  `
  buy POTION 3
  expect item POTION 3
  toss ANTIDOTE
  expect not item ANTIDOTE
  use RARE_CANDY MEW
  expect not item RARE_CANDY
  teach HM_STRENGTH BLASTOISE
  expect knows STRENGTH
  heal
  expect at PEWTER_POKECENTER
`,
);

compareWithRom(
  "goto cuts, flies and surfs",
  {
    warp: "VIRIDIAN_CITY:9,22",
    party,
    moves: ["CUT", "FLY", "SURF"],
    badges: ["cascade", "thunder", "soul"],
    events: ["FOLLOWED_OAK_INTO_LAB"],
    prepare: ({ progress }) => progress.visitedTowns.set(0, true),
  },
  `
  goto VIRIDIAN_CITY 7 22
  mark cut
  fly PALLET_TOWN
  goto ROUTE_21 5 2
  mark afloat
  goto PALLET_TOWN 5 8
`,
);

compareWithRom("push rolls a boulder round a corner", {
  warp: "VICTORY_ROAD_1F:8,16",
  party,
  moves: ["STRENGTH"],
  badges: ["rainbow"],
}, "push 5 15 9 14");

compareWithRom("goto keeps its footing on Cycling Road", {
  warp: "ROUTE_17:2,4",
  bag: "BICYCLE:1",
  prepare: ({ progress }) => progress.travel = "bike",
}, "goto ROUTE_17 5 8\ngoto ROUTE_17 3 2");
