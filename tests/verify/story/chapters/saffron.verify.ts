import { cartridgeStory } from "../../pack.ts";
import { gen, Playthrough } from "../kanto.ts";
import { at, compareAcrossSaves, compareWithRom, type Comparison } from "../compare-with-rom.ts";
import { fillBox, FULL_PARTY, LOSER } from "../failure-setups.ts";
import { RIVAL_STARTERS } from "../setting.ts";

const GATES = [
  { from: "ROUTE_5_GATE:3,2", way: "DOWN", bag: "LEMONADE:1,FRESH_WATER:2" },
  { from: "ROUTE_6_GATE:4,3", way: "UP", bag: "LEMONADE:1,SODA_POP:1" },
  { from: "ROUTE_7_GATE:2,4", way: "RIGHT", bag: "LEMONADE:1" },
  { from: "ROUTE_8_GATE:3,3", way: "LEFT", bag: "FRESH_WATER:1" },
];
for (const { from, way, bag } of GATES) {
  compareWithRom(
    `a thirsty guard turns the player back to ${from}`,
    at(from),
    `
    walk ${way} 1
    read
    expect at ${from.replace(/[:,]/g, " ")}
  `,
  );
  compareWithRom(
    `the guard takes one drink of ${bag}`,
    at(from, { bag }),
    `walk ${way} 1\ntalk Guard`,
  );
}

compareWithRom(
  "Copycat without a doll, and her PC",
  at("COPYCATS_HOUSE_2F:0,2"),
  `
  talk PCText
  talk CopycatText
`,
);

const BATTLES = {
  "the karate master": ["FIGHTING_DOJO:4,2", "walk DOWN 1"],
  "Giovanni in Silph Co.": ["SILPH_CO_11F:6,11", "goto SILPH_CO_11F 7 11\nwalk DOWN 1"],
  "Sabrina": ["SAFFRON_GYM:9,9", "talk Sabrina"],
};
for (const [foe, [warp, lines]] of Object.entries(BATTLES)) {
  const setting = at(warp, { ...LOSER, events: ["SILPH_CO_11_UNLOCKED_DOOR"] });
  compareWithRom(`losing to ${foe}`, setting, `${lines}\nread\nexpect at PALLET_TOWN`);
}

for (const [prize, other, x] of [["Hitmonlee", "Hitmonchan", 5], ["Hitmonchan", "Hitmonlee", 4]]) {
  compareWithRom(
    `the dojo gives ${prize}, and nothing more`,
    at("FIGHTING_DOJO:4,2"),
    `
    walk DOWN 1
    talk Master
    mark beaten
    talk ${other}
    choose NO
    talk ${prize}
    choose YES
    choose NO
    goto FIGHTING_DOJO ${x} 2
    talk ${other}
    talk Master
    expect party ${prize}
  `,
  );
}

const CREATURES = [
  ["the dojo's prize", "FIGHTING_DOJO:4,2", "talk Hitmonlee\nchoose YES"],
  ["Lapras", "SILPH_CO_7F:1,4", "talk WorkerM1"],
];
for (const [gift, warp, lines] of CREATURES) {
  const setting = at(warp, { party: FULL_PARTY, events: ["BEAT_KARATE_MASTER"] });
  compareWithRom(`${gift} goes to the box when the party is full`, setting, `${lines}\nchoose NO`);
  compareWithRom(`${gift} waits when the box is full too`, { ...setting, prepare: fillBox }, lines);
}

for (const [y, starter] of [[2, RIVAL_STARTERS[2]], [3, RIVAL_STARTERS[1]]]) {
  const setting = at(`SILPH_CO_7F:4,${y}`, {
    prepare: ({ progress }) => progress.rivalStarter = starter,
  });
  compareWithRom(
    `the rival waits in Silph Co., on row ${y}, beside Lapras`,
    setting,
    `
    walk LEFT 1
    read
    expect event BEAT_SILPH_CO_RIVAL
    mark beaten
    talk WorkerM1
    choose NO
    talk WorkerM1
  `,
  );
}

for (const x of [6, 7]) {
  const setting = at(`SILPH_CO_11F:${x},14`, { bag: "CARD_KEY:1" });
  compareWithRom(
    `Giovanni leaves with his men, from column ${x}`,
    setting,
    `
    talk ${x} 13
    mark open
    walk UP 2
    read
    expect event BEAT_SILPH_CO_GIOVANNI
  `,
  );
}

compareWithRom(
  "the receptionist comes back",
  at("SILPH_CO_2F:24,1", { events: ["BEAT_SILPH_CO_GIOVANNI"] }),
  `
  goto SILPH_CO_1F
  talk Receptionist
`,
);

compareWithRom(
  "the lift goes to the floor that is chosen",
  at("SILPH_CO_1F:20,1"),
  `
  goto SILPH_CO_ELEVATOR
  talk Elevator
  choose 11F
  goto SILPH_CO_11F
`,
);

compareWithRom(
  "a door stays shut without the Card Key",
  at("SILPH_CO_11F:6,14"),
  "talk 6 13\nwalk UP 1",
);

compareAcrossSaves(
  "an opened door stays open after a save, and leads to the next",
  at("SILPH_CO_3F:18,8", { bag: "CARD_KEY:1" }),
  "talk 17 8",
  "mark reloaded\ntalk 9 8",
);

compareAcrossSaves(
  "the gym's pads lead to Sabrina and back, with a save in her room",
  at("SAFFRON_GYM:9,16", { prepare: ({ scene }) => scene.retireTrainers() }),
  "talk Guide\ngoto SAFFRON_GYM 9 9",
  "talk Sabrina\nexpect badges 1\ntalk Guide",
);

const FLOORS = gen.maps.filter(({ name }) =>
  cartridgeStory.get(name)?.doors && /^SILPH/.test(name)
);

/** With its trainers beaten, so that nobody interrupts. */
const quietly = (warp: string, more: Comparison) =>
  at(warp, { prepare: ({ scene }) => scene.retireTrainers(), ...more });

/** Where to stand, and what to play, to press A on the first of some cells that is in the way. */
function beside(map: string, cells: readonly (readonly number[])[]) {
  const { area } = new Playthrough({ warp: `${map}:1,1` }).game.world;
  const isFree = (x: number, y: number) =>
    area.isWalkable(x, y) && !area.warpAt(x, y) &&
    !area.people.some((one) => one.cellX === x && one.cellY === y);
  const ways = cells.filter(([x, y]) => !isFree(x, y)).flatMap(([x, y]) =>
    [[x, y + 1], [x, y - 1], [x + 1, y], [x - 1, y]].filter(([x, y]) => isFree(x, y))
      .map((cell) => ({ warp: `${map}:${cell}`, lines: `talk ${x} ${y}` }))
  );
  return ways[0];
}

for (const { name } of FLOORS) {
  const { doors = [] } = cartridgeStory.get(name)!;
  for (const { at: [blockX, blockY] } of doors) {
    const { warp, lines } = beside(
      name,
      [0, 1, 2, 3].map((n) => [blockX * 2 + n % 2, blockY * 2 + (n >> 1)]),
    );
    compareWithRom(
      `the Card Key opens the door by ${warp}`,
      quietly(warp, { bag: "CARD_KEY:1" }),
      lines,
    );
  }
}
