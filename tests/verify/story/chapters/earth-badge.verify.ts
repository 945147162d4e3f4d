/** The last gym, the badge gates and Victory Road. */

import { compareAcrossSaves, compareWithRom } from "../compare-with-rom.ts";
import { ACE, type Setting } from "../setting.ts";
import { FULL_BAG, LOSER, MAKE_ROOM } from "../failure-setups.ts";

const SIX = ["boulder", "cascade", "thunder", "rainbow", "soul", "marsh"] as const;
const SEVEN = [...SIX, "volcano"] as const;
const EIGHT = [...SEVEN, "earth"] as const;
const BY_GIOVANNI = "VIRIDIAN_GYM:2,2";

compareWithRom(
  "the gym is locked to six badges",
  { warp: "VIRIDIAN_CITY:31,8", badges: SIX },
  "walk RIGHT 1\nread\nexpect not event VIRIDIAN_GYM_OPEN",
);

compareWithRom(
  "the gym opens to seven, and its arrows spin",
  { ...ACE, warp: "VIRIDIAN_CITY:31,8", badges: SEVEN },
  "goto VIRIDIAN_GYM\ntalk Guide\ngoto VIRIDIAN_GYM 14 16\nwalk LEFT 1\nread",
);

compareWithRom(
  "Giovanni gives his badge and leaves",
  { ...ACE, warp: BY_GIOVANNI, badges: SEVEN },
  "talk Giovanni\nmark beaten\ntalk Giovanni\ntalk Guide",
);

compareAcrossSaves(
  "Giovanni waits until there is room for his TM",
  { ...ACE, warp: BY_GIOVANNI, bag: FULL_BAG },
  "talk Giovanni\nexpect badges 1\ntalk Giovanni\nexpect not item TM_FISSURE",
  `${MAKE_ROOM}\ntalk Giovanni\nexpect item TM_FISSURE`,
);

compareWithRom(
  "losing to Giovanni",
  { warp: BY_GIOVANNI, ...LOSER },
  "talk Giovanni\nexpect not badges",
);

const RIVAL_WAITS = {
  events: ["2ND_ROUTE22_RIVAL_BATTLE", "ROUTE22_RIVAL_WANTS_BATTLE"],
  shown: ["ROUTE_22_RIVAL_2"],
} as const satisfies Setting;

for (const row of [4, 5]) {
  const setting = { ...RIVAL_WAITS, warp: `ROUTE_22:30,${row}` };
  const meeting = `goto ROUTE_22 29 ${row}`;
  compareWithRom(
    `the rival's last warning, on row ${row}`,
    { ...setting, ...ACE },
    meeting,
  );
  compareWithRom(`losing to him on row ${row}`, { ...setting, ...LOSER }, meeting);
}

compareWithRom(
  "every guard on Route 23 knows his badge",
  { ...ACE, warp: "ROUTE_22_GATE:4,4", badges: EIGHT },
  "goto ROUTE_23 4 33\nexpect event PASSED_EARTHBADGE_CHECK\ntalk Guard1",
);

for (const [x, y] of [[9, 137], [11, 57], [5, 36]]) {
  compareWithRom(
    `the guard at ${y - 1} turns away a player without the badge`,
    { warp: `ROUTE_23:${x},${y}` },
    `walk UP 1\nread\nexpect at ROUTE_23 ${x} ${y}`,
  );
}

compareAcrossSaves(
  "Victory Road's switches, with a save at each",
  { ...ACE, badges: EIGHT, warp: "VICTORY_ROAD_1F:8,16" },
  "push 5 15 9 14",
  "push 9 14 17 13",
  "goto VICTORY_ROAD_2F\nexpect not event VICTORY_ROAD_1_BOULDER_ON_SWITCH\npush 4 14 1 16",
  "goto VICTORY_ROAD_3F 23 6\npush 22 3 3 5",
  "goto VICTORY_ROAD_3F 21 15\npush 22 15 23 15",
  "goto VICTORY_ROAD_2F 24 16\npush 23 16 9 16",
  `goto ROUTE_23
  mark outside
  goto VICTORY_ROAD_2F
  expect not event VICTORY_ROAD_2_BOULDER_ON_SWITCH2`,
);

compareWithRom("the first barrier stays down for a player who only steps outside", {
  warp: "VICTORY_ROAD_1F:8,16",
  events: ["VICTORY_ROAD_1_BOULDER_ON_SWITCH"],
}, "goto ROUTE_23\ngoto VICTORY_ROAD_1F");
